//! Which of a backup's profiles are the same people as this machine's.

use std::collections::BTreeMap;

use super::names::is_same_name;
use super::profile::{Member, ProfileId, is_default};
use super::progress::Progress;
use super::save::{Kept, Save};
use super::saved_game::WrittenGame;

/// Gives the backup's profiles the ids that they have here, or free ones. `games` are this machine's.
pub(super) fn adopt_ids(backup: &mut Save, save: &Save, games: &BTreeMap<u64, Kept>) {
    let ids = pair_up(backup, save, games);
    let adopt = |id: &mut ProfileId| *id = ids.get(id).copied().unwrap_or(*id);
    backup.profiles.iter_mut().for_each(|member| adopt(&mut member.id));
    backup.scores.players_mut().for_each(adopt);
    adopt(&mut backup.current);
    for game in backup.recent.iter_mut().chain(&mut backup.unfinished) {
        adopt(game.profile.insert(game.owner()));
        game.bout.iter_mut().flat_map(|bout| &mut bout.players).flatten().for_each(adopt);
    }
}

fn pair_up(
    backup: &Save,
    save: &Save,
    games: &BTreeMap<u64, Kept>,
) -> BTreeMap<ProfileId, ProfileId> {
    let owners = |game: &WrittenGame| Some((game.owner(), games.get(&game.id)?.game.owner()));
    let share_a_game: Vec<_> = backup.held().filter_map(owners).collect();
    // The surest sign first. Every machine has a first profile, so that id alone says nothing.
    let signs: [&dyn Fn(&Member, &Member) -> bool; 6] = [
        &|theirs, ours| share_a_game.contains(&(theirs.id, ours.id)),
        &|theirs, ours| is_same_name(&theirs.name, &ours.name) && theirs.deleted == ours.deleted,
        &|theirs, ours| is_same_name(&theirs.name, &ours.name),
        &|theirs, ours| theirs.id == ours.id && theirs.id != ProfileId::FIRST,
        &|theirs, ours| {
            (theirs.name.is_empty() && ours.name.is_empty())
                && (theirs.id == ours.id || theirs.profile().animal == ours.profile().animal)
        },
        &|theirs, ours| theirs.id == backup.current && is_blank(ours, games),
    ];
    let mut ids = BTreeMap::new();
    for (sign, theirs) in
        signs.iter().flat_map(|sign| backup.profiles.iter().map(move |it| (sign, it)))
    {
        let is_free = |ours: &&Member| !ids.values().any(|&id| id == ours.id);
        if let Some(ours) = save.profiles.iter().filter(is_free).find(|ours| sign(theirs, ours)) {
            ids.entry(theirs.id).or_insert(ours.id);
        }
    }
    for theirs in &backup.profiles {
        let id =
            theirs.id.or_next(|id| save.member(id).is_some() || ids.values().any(|&it| it == id));
        ids.entry(theirs.id).or_insert(id);
    }
    ids
}

/// Whether it is the first profile, and nobody has done more with it than look round.
pub(super) fn is_blank(member: &Member, games: &BTreeMap<u64, Kept>) -> bool {
    let has_learnt =
        |it: &Progress| !it.lessons.is_empty() || it.days_solved().max(it.rating.solved) > 0;
    member.id == ProfileId::FIRST
        && member.name.is_empty()
        && is_default(&member.records)
        && !member.progress.values().any(has_learnt)
        && !games.values().any(|kept| kept.game.owner() == member.id)
}
