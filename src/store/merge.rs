//! Merging a backup into the save.
//!
//! Records are totals, and may include games that are no longer kept. So nothing is ever added to
//! them: each total becomes the largest of the save's, the backup's, and a count of all the games
//! that either has. However often that is done, no game can be counted twice.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::archive::Archive;
use super::backend::{Backend, BackendError};
use super::files::encode;
use super::matching::{adopt_ids, is_blank};
use super::notes::Notes;
use super::profile::{ANIMALS, Member, ProfileId};
use super::records::Records;
use super::save::{Kept, Save};
use super::saved_game::{SavedGame, WrittenGame};
use super::settings::Settings;
use crate::engine::game::{Game, Verdict};
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::text;

/// What a past game needs besides its text: its key, and its line in the index.
const BYTES_BESIDE_A_GAME: usize = 128;
/// Room under a quota for the save and its last good copy to grow, and for the next few games.
const BYTES_KEPT_FREE: usize = 64 << 10;

/// What a backup brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The games that were not here, or had not gone as far.
    pub games: usize,
    /// The oldest past games, for which a browser had no room. Their results are in the records.
    pub left_out: usize,
}

impl Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let key = match self {
            Restored { left_out: 1.., .. } => "store.backup-partly-restored",
            Restored { games: 0, .. } => "store.backup-no-new-games",
            _ => "store.backup-restored",
        };
        f.write_str(&text::say(key, &[("games", &self.games), ("left", &self.left_out)]))
    }
}

pub(super) struct Merge {
    backup: Save,
    pub notes: Notes,
    /// The bytes that past games may take without pushing out the player's own.
    room: usize,
}

impl Merge {
    pub fn new(mut backup: Save, archive: &Archive) -> Self {
        let backend = &*archive.files.backend;
        let room = if backend.has_quota() {
            let all = backup.recent.iter().chain(&backup.unfinished).map(bytes).sum::<usize>();
            let free = room_up_to(all + BYTES_KEPT_FREE, backend) + archive.bytes_of_reviews();
            free.saturating_sub(BYTES_KEPT_FREE)
        } else {
            usize::MAX
        };
        Merge { notes: std::mem::take(&mut backup.notes), backup, room }
    }

    pub fn apply(&self, save: &mut Save, archive: &Archive) -> Restored {
        let here = save.newest_first(archive.numbers(save).into_iter(), archive);
        let here = here.filter(|kept| save.member(kept.game.owner()).is_some());
        let mut all: BTreeMap<_, _> = here.map(|kept| (kept.game.id, kept)).collect();
        let mut backup = self.backup.clone();
        adopt_ids(&mut backup, save, &all);
        // A new machine goes on with whoever was playing on the old one.
        if matches!(&save.profiles[..], [only] if is_blank(only, &all)) {
            save.current = backup.current;
        }
        let mut device = Settings { window: None, ..backup.settings.clone() };
        device.merge(&Settings::default(), &save.settings);
        save.settings = device;
        let mut stayed = Vec::new();
        for theirs in &backup.profiles {
            stayed
                .extend(merge_member(save, theirs).into_iter().map(|game| (theirs.id, game.id())));
        }

        let mut new = Vec::new();
        for theirs in backup.held().cloned().collect::<Vec<_>>() {
            for mut game in settle(&theirs, all.get(&theirs.id), save, &mut backup) {
                if stayed.contains(&(game.owner(), &game.game)) {
                    (game.rung_step, game.on_ladder) = (0, false);
                }
                if game.id == theirs.id || !all.contains_key(&game.id) {
                    all.insert(game.id, Kept { game: game.clone(), number: None });
                    new.push(game);
                }
            }
        }

        let mut recount = Save::default();
        for Kept { game, .. } in all.values() {
            game.replay().inspect(|saved| recount.count(game.owner(), saved));
        }
        for member in &mut save.profiles {
            let [theirs, counted] =
                [&mut backup, &mut recount].map(|it| &it.member_mut(member.id).records);
            member.records.raise_to(theirs, counted);
        }
        save.scores.raise_to(&backup.scores);
        save.scores.raise_to(&recount.scores);
        self.put_games(save, &backup.unfinished, new)
    }

    fn put_games(
        &self,
        save: &mut Save,
        unfinished: &[WrittenGame],
        mut new: Vec<WrittenGame>,
    ) -> Restored {
        let mut games = 0;
        for theirs in unfinished {
            let is_in_the_way = |ours: &WrittenGame| {
                ours.shares_slot_with(theirs)
                    && ours.was_played()
                    && (ours.counts || !theirs.counts)
            };
            if !save.unfinished.iter().any(is_in_the_way)
                && let Some(at) = new.iter().position(|game| game.id == theirs.id)
            {
                save.make_current(new.remove(at));
                games += 1;
            }
        }
        new.retain(WrittenGame::was_played);
        let mut needed = 0;
        let left_out = new.iter().rposition(|game| {
            needed += bytes(game);
            needed > self.room
        });
        let left_out = new.drain(..left_out.map_or(0, |last| last + 1)).count();
        games += new.len();
        save.restored.extend(new.iter().map(|game| game.id));
        save.recent.splice(..0, new);
        Restored { games, left_out }
    }
}

/// Merges all but the records. Choices that were made here stand, and the backup gives the others.
/// Returns the games in which the rung stays this machine's.
fn merge_member(save: &mut Save, theirs: &Member) -> Vec<GameId> {
    let name = save.free_name(theirs.id, &theirs.name);
    if save.member(theirs.id).is_none() {
        let (deleted, new) = (theirs.deleted, Member::new(theirs.id, "", &theirs.animal));
        save.profiles.push(Member { deleted, ..new });
    }
    let ours = save.member_mut(theirs.id);
    if ours.name.is_empty() {
        if ours.id == ProfileId::FIRST && ours.animal == ANIMALS[0] {
            ours.animal.clone_from(&theirs.animal);
        }
        ours.name = name;
    }
    ours.mistakes.merge(&theirs.mistakes);
    if ours.records == Records::default() {
        ours.to_review.clone_from(&theirs.to_review);
    }
    for (game, progress) in &theirs.progress {
        ours.progress.entry(game.clone()).or_default().merge(progress);
    }
    let (mut settings, mut stayed) = (theirs.settings.clone(), Vec::new());
    settings.merge(&Settings::default(), &ours.settings);
    for &game in GameId::ALL {
        // The rung is no choice. It goes with the longer climb.
        let climb = |records: &Records| records.tally(game, Some(Level::Adaptive(0))).games();
        if climb(&theirs.records) > climb(&ours.records) {
            settings.game_mut(game).rung = theirs.settings.game(game).rung;
            if let Some(progress) = theirs.progress.get(game.id()) {
                ours.progress_mut(game).rungs.clone_from(&progress.rungs);
            }
        } else if climb(&ours.records) > 0 {
            settings.game_mut(game).rung = ours.settings.game(game).rung;
            stayed.push(game);
        }
    }
    ours.settings = settings;
    if ours.deleted && !theirs.deleted {
        save.undelete(theirs.id);
    }
    stayed
}

/// What to add for the backup's game `theirs`. If the save has it too, one of the two stands and the
/// other's result is withdrawn. Moves that only the other has are kept as a copy.
fn settle(
    theirs: &WrittenGame,
    ours: Option<&Kept>,
    save: &mut Save,
    backup: &mut Save,
) -> Vec<WrittenGame> {
    let Some(kept) = ours else { return vec![theirs.clone()] };
    let (Some(here), Some(there)) = (kept.game.replay(), theirs.replay()) else { return vec![] };
    let is_won = |game: &SavedGame| game.history.verdict() == Some(Verdict::Win);
    let has_all = |game: &SavedGame, other: &SavedGame| game.continues(other.history.whole_line());
    // A win is final, so it is the later of the two.
    let is_later = is_won(&there) || (has_all(&there, &here) && !has_all(&here, &there));
    let (mut new, stands, yields) = if is_later && !is_won(&here) {
        save.withdraw(kept.game.owner(), &here);
        save.remove(kept);
        (vec![theirs.clone()], there, here)
    } else {
        let ending = |game: &SavedGame| (game.result(), game.history.position().outcome());
        if ending(&here) != ending(&there) {
            backup.withdraw(theirs.owner(), &there);
        }
        (vec![], here, there)
    };
    if !has_all(&stands, &yields) {
        new.insert(0, WrittenGame::new(&yields.copy(), theirs.owner()));
    }
    new
}

fn bytes(game: &WrittenGame) -> usize {
    encode(game).len() + BYTES_BESIDE_A_GAME
}

/// A browser does not say how much of its storage is free, so this tries it, to the kilobyte.
fn room_up_to(wanted: usize, backend: &dyn Backend) -> usize {
    const PROBE: &str = "room.tmp";
    let (mut fits, mut too_much, mut size) = (0, wanted, wanted);
    while too_much - fits > 1 << 10 {
        match backend.write(PROBE, &" ".repeat(size)) {
            Err(BackendError::Full) => too_much = size,
            _ => fits = size,
        }
        backend.remove(PROBE).ok();
        size = fits.midpoint(too_much);
    }
    fits
}
