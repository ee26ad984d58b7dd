//! Plays on after a worse move until the first harm that lasts is on the board.

use super::attack::Style;
use super::harm::Harm;
use super::ideas::{OPENING_PLIES, column};
use super::lines::Guide;
use super::marks::{self, MINE, THEIRS, marks};
use super::tactics::Play;
use crate::engine::four::bits;
use crate::engine::four::rules::{Move, Position};
use crate::engine::game::{Game, Verdict};
use crate::engine::owl::Refutation;
use crate::engine::reason::{Mark, Role};

/// How many of the other side's moves are tried before a missed chance is named, and after.
const NEAR: u8 = 2;
const FAR: u8 = 5;

type Shown = (Harm, Vec<Mark>);

pub fn refute(played: &Play, better: &Play, guide: &mut Guide) -> Refutation<Position> {
    let (line, shown) = match quick_loss(played) {
        Some((line, _)) if better.wins() => (line, missed_win(played, better)),
        Some((line, shown)) => (line, Some(shown)),
        None => slow_harm(played, better, guide),
    };
    let (harm, marks) = shown.unzip();
    let marks = marks::tidy(played, played.cell | better.cell, marks.unwrap_or_default());
    Refutation { line, harm, marks }
}

/// A loss that can be played to the end.
fn quick_loss(played: &Play) -> Option<(Vec<Move>, Shown)> {
    let after = &played.after;
    if after.outcome().is_some() {
        return None;
    }
    if let Some(any) = column(after.wins()) {
        let open = column(after.wins() & played.before.blocks());
        let harm = open.map_or(Harm::Giveaway, |column| Harm::MissedBlock { column });
        let reply = open.unwrap_or(any);
        return Some((vec![reply], (harm, marks::blocked(played, after.landing(reply)))));
    }
    let wins = [Style::Forcing, Style::Waiting, Style::Any].into_iter();
    let wins = wins.filter_map(|style| Some((style, style.quickest(after)?)));
    let (style, (reply, moves)) = wins.min_by_key(|&(_, (_, moves))| moves)?;
    let first = Play::new(after, reply);
    let line = [vec![reply], style.line(&first.after)].concat();
    let four = || marks::final_four(played, &line, THEIRS);
    let shown = match style {
        Style::Forcing if moves == 2 => {
            (Harm::AllowsTrap { column: reply }, marks::trap(&first, THEIRS))
        }
        Style::Forcing => (Harm::AllowsForcing { moves }, four()),
        Style::Waiting => (Harm::AllowsZugzwang { moves }, four()),
        Style::Any => (Harm::AllowsAttack { moves }, four()),
    };
    Some((line, shown))
}

fn slow_harm(played: &Play, better: &Play, guide: &mut Guide) -> (Vec<Move>, Option<Shown>) {
    let Some((reply, verdict)) = guide.reply(&played.after) else {
        return (Vec::new(), missed_win(played, better).or_else(|| missed_plan(played, better)));
    };
    let with_reply = |shown: Option<Shown>| Some((vec![reply], shown?));
    let mut walk =
        Walk { played: *played, position: played.after, line: Vec::new(), verdict, reply };
    let found = with_reply(missed_win(played, better))
        .or_else(|| walk.until_harm(NEAR, guide))
        .or_else(|| with_reply(missed_plan(played, better)))
        .or_else(|| walk.until_harm(FAR, guide))
        .or_else(|| step_up(played, verdict, guide))
        .or_else(|| with_reply(small_thing(played, better)));
    found.map_or((vec![reply], None), |(line, shown)| (line, Some(shown)))
}

/// Best play after the move, in which the other side prefers a move that does visible harm.
struct Walk {
    played: Play,
    position: Position,
    line: Vec<Move>,
    /// The other side's result.
    verdict: Verdict,
    reply: Move,
}

impl Walk {
    fn until_harm(&mut self, most: u8, guide: &mut Guide) -> Option<(Vec<Move>, Shown)> {
        // A gap is no harm to a side that is winning all the same.
        while self.verdict != Verdict::Loss && self.line.len() < 2 * usize::from(most) {
            self.position.outcome().is_none().then_some(())?;
            let is_first = self.line.is_empty();
            let mut harmful = Play::each(self.position, self.position.own_rows())
                .filter_map(|play| Some((play.mv(), self.harm(&play)?)));
            let found = harmful.find(|&(mv, _)| {
                is_first && mv == self.reply || guide.keeps(&self.position, mv, self.verdict)
            });
            if let Some((mv, shown)) = found {
                return Some(([&self.line[..], &[mv]].concat(), shown));
            }
            let theirs = if is_first { self.reply } else { guide.best(&self.position)?.0 };
            let mine = guide.best(&self.position.play(theirs))?.0;
            self.position = self.position.play(theirs).play(mine);
            self.line.extend([theirs, mine]);
        }
        None
    }

    /// What the other side's `play` does to the mover.
    fn harm(&self, play: &Play) -> Option<Shown> {
        let moves = self.line.len() as u8 / 2 + 1;
        let is_won = self.verdict == Verdict::Win;
        let before = &self.played.before;
        if play.cell & before.my_threats() & !before.playable() != 0 {
            let harm = Harm::WastesThreat { column: play.mv(), moves };
            Some((harm, marks::gaps(&self.played, play.cell, [Role::Danger, Role::Mine])))
        } else if let Some(column) = column(play.sound_stack()).filter(|_| is_won) {
            Some((
                Harm::AllowsStack { column, moves },
                marks::gaps(play, play.sound_stack(), THEIRS),
            ))
        } else if let Some(column) = column(play.strong_gaps()) {
            let gap = bits::first(play.strong_gaps());
            let harm = Harm::AllowsThreat { column, row: bits::row_of(gap) + 1, moves };
            Some((harm, marks::gaps(play, gap, THEIRS)))
        } else {
            let (_, wins) = play.follow_up().filter(|&(_, wins)| wins == is_won)?;
            Some((Harm::AllowsFollowUp { wins, moves }, marks::followed_up(play, THEIRS)))
        }
    }
}

/// A win that the better move had in sight.
fn missed_win(played: &Play, better: &Play) -> Option<Shown> {
    if better.wins() {
        return Some((Harm::MissedWin, marks::gaps(better, better.cell, MINE)));
    }
    let quickest = |play: &Play| {
        [Style::Any, Style::Forcing].into_iter().find_map(|s| Some((s.length(&play.after)?, s)))
    };
    let (moves, style) = quickest(better)?;
    let harm = if better.is_trap() { Harm::MissedTrap } else { Harm::MissedAttack { moves } };
    let is_slower = quickest(played).is_none_or(|own| own.0 > moves);
    is_slower.then(|| (harm, marks::final_four(better, &style.line(&better.after), MINE)))
}

/// A plan for the end of the game that the better move had.
fn missed_plan(played: &Play, better: &Play) -> Option<Shown> {
    let (stack, gap) = (better.sound_stack(), bits::first(better.strong_gaps()));
    let follows_up = |play: &Play| play.follow_up().is_some_and(|plan| plan.1);
    if stack != 0 && played.sound_stack() == 0 {
        Some((Harm::MissedStack { column: Move::at(stack) }, marks::gaps(better, stack, MINE)))
    } else if gap != 0 && played.waiting_gaps() == 0 {
        Some((Harm::MissedThreat { column: Move::at(gap) }, marks::gaps(better, gap, MINE)))
    } else if follows_up(better) && !follows_up(played) {
        Some((Harm::MissedFollowUp, marks::followed_up(better, MINE)))
    } else {
        let is_early = played.before.ply() < OPENING_PLIES / 2;
        (is_early && better.mv() == Move::CENTRE).then(|| (Harm::MissedCentre, Vec::new()))
    }
}

/// The other side makes a new gap by playing on top of the disc.
fn step_up(played: &Play, verdict: Verdict, guide: &mut Guide) -> Option<(Vec<Move>, Shown)> {
    let on_top = played.replies().find(|reply| reply.cell == played.cell << 1)?;
    let gap = on_top.main_threat();
    let column = column(gap).filter(|_| verdict != Verdict::Loss)?;
    let shown = (Harm::StepUp { column }, marks::gaps(&on_top, gap, THEIRS));
    guide.keeps(&played.after, on_top.mv(), verdict).then(|| (vec![on_top.mv()], shown))
}

fn small_thing(played: &Play, better: &Play) -> Option<Shown> {
    let [lines, against] = [played, better].map(|play| play.own_lines().count() as u8);
    let gap = bits::first(better.waiting_gaps());
    if played.is_idle_three() && !better.is_idle_three() {
        let gap = played.after.blocks();
        Some((Harm::IdleThree { column: Move::at(gap) }, marks::gaps(played, gap, MINE)))
    } else if gap != 0 && played.waiting_gaps() == 0 {
        Some((Harm::MissedThreat { column: Move::at(gap) }, marks::gaps(better, gap, MINE)))
    } else if better.spoilt_lines() != 0 && played.spoilt_lines() == 0 {
        Some((Harm::MissedSpoil, marks(better.spoilt_lines() & better.before.theirs, Role::Theirs)))
    } else {
        (lines + 2 <= against).then(|| (Harm::FewerLines { lines, against }, Vec::new()))
    }
}
