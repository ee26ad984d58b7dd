//! From format 1, where everyone shared one set of records, to a profile for each name.
//!
//! Only `save.ron` changes, in one write: a past game of format 1 stays as it is, and belongs to the
//! profile whose id follows from the name in it. The same files always give the same result, so it
//! does not matter how often a kill makes this start again.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::archive::Archive;
use super::files::{Found, decode, decode_with_version};
use super::names::clean_name;
use super::profile::ProfileId;
use super::progress::Progress;
use super::records::{Records, Score};
use super::save::Save;
use super::saved_game::WrittenGame;
use super::settings::Settings;
use super::written_settings;
use crate::engine::games::GameId;
use crate::engine::level::Level;

/// Where format 1 began the ladder. It moved one rung at a time.
const FIRST_RUNG: u8 = 3;

/// A save as it was read, in either format.
pub(super) struct Stored {
    pub save: Save,
    shared: Option<(Shared, Names)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Shared {
    #[serde(with = "written_settings::own")]
    settings: Settings,
    records: Records,
    progress: BTreeMap<String, Progress>,
}

/// The rest of the same two fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Names {
    settings: Players,
    records: Leaderboard,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Players {
    player: String,
    players: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Leaderboard {
    leaderboard: BTreeMap<String, Score>,
}

impl Stored {
    pub fn decode(text: &str) -> Found<Stored> {
        match decode_with_version(text) {
            Found::Good((1, save)) => match decode(text).good().zip(decode(text).good()) {
                None => Found::Damaged,
                shared => Found::Good(Stored { save, shared }),
            },
            found => found.map(|(_, save)| Stored { save, shared: None }),
        }
    }

    pub fn is_old(&self) -> bool {
        self.shared.is_some()
    }

    /// A backup has no archive. For format 1 this reads every past game.
    pub fn upgraded(self, archive: Option<&Archive>) -> Save {
        let mut save = self.save;
        if let Some((shared, names)) = self.shared {
            share_out(&mut save, &shared, &names, archive);
        }
        save.mend_family();
        save
    }
}

fn enrol(save: &mut Save, name: &str) -> ProfileId {
    let name = clean_name(name);
    save.member_named(ProfileId::of(&name), &name).id
}

fn share_out(save: &mut Save, shared: &Shared, names: &Names, archive: Option<&Archive>) {
    save.profiles.clear();
    for name in names.settings.players.iter().filter(|name| !clean_name(name).is_empty()) {
        enrol(save, name);
    }
    save.current = enrol(save, &names.settings.player);
    let mut unread = Vec::new();
    for number in archive.map(|archive| archive.numbers(save)).unwrap_or_default() {
        match archive.and_then(|archive| archive.game(number)) {
            Some(game) => {
                count(save, &game);
                save.member_mut(game.owner()).past.insert(number);
            }
            None => unread.push(number),
        }
    }
    for game in save.held().cloned().collect::<Vec<_>>() {
        count(save, &game);
    }
    save.profiles.iter_mut().for_each(|member| member.records.score = Score::default());
    for (name, score) in &names.records.leaderboard {
        let id = enrol(save, name);
        save.member_mut(id).records.score.add(score);
    }

    // What no game accounts for goes to the guest, if there was one, or else to the first name.
    let heir = save.profiles.iter().position(|it| it.id == ProfileId::FIRST).unwrap_or_default();
    unread.into_iter().for_each(|number| save.profiles[heir].past.insert(number));
    let mut records: Vec<_> = save.profiles.iter_mut().map(|member| &mut member.records).collect();
    shared.records.share_out(&mut records, heir);
    for &game in GameId::ALL {
        if shared.records.tally(game, Some(Level::Adaptive(0))).wins > 0 {
            let climbed = (FIRST_RUNG..shared.settings.game(game).rung).map(Level::Adaptive);
            let unclaimed = |level: &Level| !records.iter().any(|it| it.has_beaten(game, *level));
            for level in climbed.filter(unclaimed).collect::<Vec<_>>() {
                records[heir].note_beaten(game, level);
            }
        }
    }
    // Nothing tells whose these were, so everyone keeps them.
    for member in &mut save.profiles {
        member.settings = shared.settings.clone();
        for (game, progress) in &shared.progress {
            member.progress.entry(game.clone()).or_default().merge(progress);
        }
    }
}

fn count(save: &mut Save, written: &WrittenGame) {
    let id = enrol(save, &written.player);
    let Some(game) = written.replay() else { return };
    save.count(id, &game);
    if let Some((Level::Adaptive(rung), _)) = game.result() {
        save.member_mut(id).progress_mut(game.game()).note_rung(rung);
    }
}
