//! The ideas that are true of a move, the one that teaches most first.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::attack::Style;
use super::reasons::{Kind, Rows};
use super::tactics::Play;
use crate::engine::four::bits::{self, Cells, ODD_ROWS};
use crate::engine::four::lookahead::Lookahead;
use crate::engine::four::rules::{Move, Position};
use crate::engine::game::Verdict;

/// Up to here the centre is reason enough. Later, what the disc does there says more.
pub const OPENING_PLIES: u32 = 12;
/// How far ahead to look for a runner-up when the search did not name one.
const RUNNER_UP_DEPTH: u32 = 3;

/// `worse` are the moves that may be warned of, the most tempting first.
pub fn all(play: &Play, worse: &[Move]) -> Vec<Kind> {
    let at_once = [play.wins().then_some(Kind::WinsNow), play.blocks().then_some(Kind::Blocks)];
    let mut kinds: Vec<_> = at_once.into_iter().flatten().collect();
    if play.is_safe() {
        let worse: Vec<_> = worse.iter().map(|&mv| Play::new(&play.before, mv)).collect();
        kinds.extend(winning(play).into_iter().flatten());
        kinds.extend(saving(play, &worse).into_iter().flatten());
        kinds.extend(lasting(play, &worse).into_iter().flatten());
        kinds.extend(building(play).into_iter().flatten());
    }
    // With no lines left there, or the game about to end, the middle is nothing special.
    if play.mv() == Move::CENTRE && play.is_safe() && play.own_lines().next().is_some() {
        let is_general = |kind: &Kind| {
            matches!(
                kind,
                Kind::MostLines { .. } | Kind::SpoilsLine | Kind::BuildsLine | Kind::Threat { .. }
            )
        };
        let early = kinds.iter().position(is_general).filter(|_| play.before.ply() < OPENING_PLIES);
        kinds.insert(early.unwrap_or(kinds.len()), Kind::Centre);
    }
    kinds
}

/// Ideas that decide the game.
fn winning(play: &Play) -> [Option<Kind>; 8] {
    let stack = play.sound_stack();
    let stacked = column(stack).map(|column| Kind::StackedThreats { column });
    let soon = Style::Any.length(&play.after);
    // A long run of threes is no lesson where there is a quicker win.
    let forcing = Style::Forcing.length(&play.after).filter(|&n| soon.is_none_or(|soon| soon == n));
    let starves = soon.is_some() && Style::Waiting.length(&play.after) == soon;
    [
        (play.double_threat() != 0).then_some(Kind::DoubleThreat),
        column(stack).filter(|_| play.is_seven()).map(|column| Kind::Seven { column }),
        stacked.filter(|_| play.is_trap()),
        forcing.map(|moves| Kind::ForcingSequence { moves }),
        starves.then_some(Kind::Zugzwang),
        stacked.filter(|_| !play.is_trap()),
        soon.map(|moves| Kind::ForcesWin { moves }),
        play.follow_up().filter(|plan| plan.1).map(|_| Kind::FollowUp { wins: true }),
    ]
}

/// Ideas that keep off a quick loss. Each tells only if every failing move walks into one.
fn saving(play: &Play, worse: &[Play]) -> [Option<Kind>; 7] {
    let instead = |flaw: fn(&Play) -> bool| {
        worse.iter().find(|other| !flaw(play) && flaw(other)).map(Play::mv)
    };
    let allows_trap = |play: &Play| play.is_safe() && play.traps_allowed() != 0;
    let is_needed = || play.alternatives().any(|other| allows_trap(&other));
    let has_choice = bits::several(play.before.playable());
    let is_under_own_gap = play.cell << 1 & play.before.my_threats() != 0;
    [
        instead(Play::gives_away).map(|instead| Kind::AvoidsGiveaway { instead }),
        (play.before.safe() == play.cell && has_choice && !play.blocks())
            .then_some(Kind::OnlySafeMove),
        (play.traps_stopped() != 0 && is_needed()).then_some(Kind::StopsTrap),
        instead(allows_trap).map(|instead| Kind::AvoidsTrap { instead }),
        instead(|play| play.is_safe() && play.wastes_threat())
            .filter(|_| !is_under_own_gap)
            .map(|instead| Kind::KeepsThreat { instead }),
        instead(|play| play.is_safe() && Style::Any.quickest(&play.after).is_some())
            .map(|instead| Kind::AvoidsAttack { instead }),
        stops_attack(play).then_some(Kind::StopsAttack),
    ]
}

/// Whether the other side was ready to force a win, and now is not. A three only puts that off.
fn stops_attack(play: &Play) -> bool {
    play.before.blocks() | play.after.blocks() == 0
        && Style::Any.quickest(&play.before.passed()).is_some()
        && Style::Any.quickest(&play.after).is_none()
}

/// Ideas about the gaps that will decide the game when the board fills up.
fn lasting(play: &Play, worse: &[Play]) -> [Option<Kind>; 10] {
    let is_strong = |play: &Play| play.strong_gaps() != 0;
    let is_quiet = play.after.blocks() == 0;
    let denies = is_quiet && !play.replies().any(|reply| is_strong(&reply));
    let allows = |other: &&Play| other.is_safe() && other.replies().any(|reply| is_strong(&reply));
    let strong = column(play.strong_gaps()).map(|column| {
        let row = bits::row_of(play.strong_gaps()) + 1;
        if play.rows == ODD_ROWS {
            Kind::OddThreat { column, row }
        } else {
            Kind::EvenThreat { column, row }
        }
    });
    let takes_spot = play.forestalled().any(|their| their.cell == play.cell && is_strong(&their));
    let stopped = play.forestalled().find(is_strong).filter(|_| denies);
    let then = play.after_block().find(|next| is_strong(next) || next.sound_stack() != 0);
    let readied = play.second_moves().find(is_strong).filter(|_| is_quiet);
    [
        strong,
        column(play.undercutting_gaps()).map(|column| Kind::Undercuts { column }),
        play.follow_up().filter(|plan| !plan.1).map(|_| Kind::FollowUp { wins: false }),
        takes_spot.then_some(Kind::TakesSpot),
        stopped.map(|their| Kind::StopsThreat { column: their.mv() }),
        then.map(|next| Kind::GainsTime { then: next.mv() }),
        Move::among(play.traps_readied()).next().map(|column| Kind::ReadiesTrap { column }),
        column(play.waiting_gaps()).map(|column| Kind::WaitingThreat { column }),
        worse
            .iter()
            .find(allows)
            .filter(|_| denies)
            .map(|o| Kind::AvoidsThreat { instead: o.mv() }),
        readied.map(|next| Kind::ReadiesThreat { column: next.mv() }),
    ]
}

/// Ideas about open lines, which are true of many moves.
fn building(play: &Play) -> [Option<Kind>; 4] {
    let lines = play.own_lines().count();
    let has_most = lines >= 2 && play.alternatives().all(|other| other.own_lines().count() < lines);
    [
        (play.spoilt_lines() != 0).then_some(Kind::SpoilsLine),
        has_most.then_some(Kind::MostLines { lines: lines as u8 }),
        threat(play),
        (play.built_lines() != 0).then_some(Kind::BuildsLine),
    ]
}

fn threat(play: &Play) -> Option<Kind> {
    let gap = play.main_threat();
    let playable = gap & play.after.playable() != 0;
    let then = column(play.trap_after_block()).filter(|_| playable);
    let rows = if play.rows == ODD_ROWS { Rows::Odd } else { Rows::Even };
    let rows = (!playable && gap & play.rows != 0).then_some(rows);
    Some(Kind::Threat { column: column(gap)?, playable, then, rows })
}

/// The column of the first of `cells`, if there are any.
pub fn column(cells: Cells) -> Option<Move> {
    (cells != 0).then(|| Move::at(cells))
}

/// The idea for a comment, which has no survey to go by: one that the runner-up lacks, if any is.
pub fn for_comment(play: &Play, runner_up: Option<Move>, verdict: Option<Verdict>) -> Option<Kind> {
    // A move that loses soon is known to fail only if this one is known not to lose.
    let loses_soon =
        |other: &Play| !other.wins() && (!other.is_safe() || other.traps_allowed() != 0);
    let worse =
        play.alternatives().filter(|other| verdict > Some(Verdict::Loss) && loses_soon(other));
    let worse: Vec<_> = worse.map(|other| other.mv()).collect();
    let mut kinds = all(play, &worse);
    kinds.retain(|kind| match kind {
        Kind::GainsTime { .. } => false,
        Kind::FollowUp { wins: false } => verdict != Some(Verdict::Win),
        _ => true,
    });

    let value =
        |other: &Play| Lookahead::default().value(&play.before, other.mv(), RUNNER_UP_DEPTH);
    let rival = runner_up.map(|mv| Play::new(&play.before, mv));
    let rival = rival.or_else(|| play.alternatives().min_by_key(|other| Reverse(value(other))));
    let shared: Vec<_> = rival.iter().flat_map(|rival| all(rival, &worse)).collect();
    let is_own = |kind: &&Kind| {
        matches!(kind, Kind::WinsNow | Kind::Blocks | Kind::DoubleThreat | Kind::StopsTrap)
            || shared.iter().all(|other| discriminant(other) != discriminant(*kind))
    };
    kinds.iter().find(is_own).or(kinds.first()).copied()
}

/// How plainly the point of a move shows on the board, for choosing among equals. A three that is
/// simply blocked comes last: it is the habit that the owl wants to cure.
pub fn clarity(position: &Position, mv: Move) -> u8 {
    let play = Play::new(position, mv);
    match () {
        () if play.is_trap() || play.trap_after_block() != 0 => 5,
        () if play.is_idle_three() => 0,
        () if play.sound_stack() != 0 || play.traps_stopped() != 0 => 4,
        () if play.waiting_gaps() != 0 => 3,
        () if mv == Move::CENTRE && position.ply() < OPENING_PLIES => 2,
        () => 1,
    }
}
