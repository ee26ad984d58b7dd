//! The aims of Isolate. Most are about one half of the turn, and ask for good sense in the other.

use super::Finding;
use super::counting::Counter;
use crate::engine::game::{Cell, Game};
use crate::engine::isolate::tiles::{Square, Tiles};
use crate::engine::isolate::{Move, Position};
use crate::engine::reason::Role;

/// No ending that the course counts out is longer.
const LONGEST: i32 = 9;
const COUNTER: Counter<Position> = Counter { moves: turns, margin: Counter::result };

pub fn judge(aim: &str, position: &Position, mv: Move) -> Option<Finding> {
    let tried = Tried { before: *position, mv, after: position.play(mv) };
    let finding = match aim {
        "any" => return Some(Finding::right("any")),
        "exit" => {
            tried.and_an_exit(Finding::right("exit").marking(Role::Reply, tried.their_exits()))
        }
        "trap" => tried.trap(),
        "block" => tried.block(),
        "room" => tried.and_an_exit(tried.best_step("room", |it| [it.steps(), Tiles::NONE])),
        "best-exit" => tried.best_exit(),
        "safe" => tried.and_an_exit(Finding::right("safe").marking(Role::Mine, tried.my_exits())),
        "range" => tried.and_an_exit(tried.best_step("range", |it| [range(it), Tiles::NONE])),
        "ice" => tried.and_an_exit(tried.best_step("ice", Position::territories)),
        "wall" => tried.wall(),
        "bridge" => tried.bridge(),
        "two-turns" => tried.two_turns(),
        "wait" => tried.wait(),
        "count" => tried.count(),
        _ => return None,
    };
    Some(tried.loses_at_once().unwrap_or(finding))
}

fn cells(tiles: Tiles) -> impl Iterator<Item = Cell> {
    tiles.squares().map(Square::cell)
}

/// The free tiles within two steps of the mover.
fn range(position: &Position) -> Tiles {
    position.passed().near_them(2)
}

/// Every turn that matters, those that sink an exit first. Tiles out of reach are all alike.
fn turns(position: &Position) -> Vec<Move> {
    if let Some(trap) = position.trap() {
        return vec![trap];
    }
    let steps = position.steps().squares().flat_map(|step| {
        let stepped = position.stepped(step);
        let tiles = stepped.in_reach() | (stepped.free - stepped.in_reach()).take(1);
        tiles.squares().map(move |removal| Move { step, removal })
    });
    let mut turns: Vec<_> = steps.collect();
    turns.sort_by_key(|turn| !position.them.neighbours().contains(turn.removal));
    turns
}

#[derive(Clone, Copy)]
struct Tried {
    before: Position,
    mv: Move,
    /// With Crest to move.
    after: Position,
}

impl Tried {
    fn stepped(self) -> Position {
        self.before.stepped(self.mv.step)
    }

    fn my_exits(self) -> impl Iterator<Item = Cell> {
        cells(self.after.their_steps())
    }

    fn their_exits(self) -> impl Iterator<Item = Cell> {
        cells(self.after.steps())
    }

    fn loses_at_once(self) -> Option<Finding> {
        let trap = self.after.trap().filter(|_| self.after.outcome().is_none())?;
        let finding = Finding::wrong("trapped").marking(Role::Danger, self.my_exits());
        Some(finding.then([trap]))
    }

    fn trap(self) -> Finding {
        let exits = self.after.steps();
        let finding = Finding::new(exits.is_empty(), "trap").marking(Role::Reply, cells(exits));
        finding.with("reply", exits.first().unwrap_or_default())
    }

    fn block(self) -> Finding {
        let (exits, left) = (self.before.their_steps(), self.after.steps().len());
        let finding =
            Finding::new(exits.contains(self.mv.step) && left + 2 == exits.len(), "block");
        finding.with("count", left).marking(Role::Reply, self.their_exits())
    }

    /// Whether no step gives the mover more tiles, less the other side's, by `measure`.
    fn best_step(self, name: &'static str, measure: fn(&Position) -> [Tiles; 2]) -> Finding {
        let lead = |[mine, theirs]: [Tiles; 2]| mine.len() as i32 - theirs.len() as i32;
        let [mine, theirs] = measure(&self.stepped());
        let mut others = self.before.steps().squares().map(|step| self.before.stepped(step));
        let is_best = others.all(|other| lead(measure(&other)) <= lead([mine, theirs]));
        let finding = Finding::new(is_best, name).with("count", mine.len());
        let finding = finding.with("theirs", theirs.len());
        finding.marking(Role::Mine, cells(mine)).marking(Role::Theirs, cells(theirs))
    }

    fn and_an_exit(self, step: Finding) -> Finding {
        if !step.is_right || self.stepped().their_steps().contains(self.mv.removal) {
            return step;
        }
        Finding::wrong("no-exit").marking(Role::Reply, self.their_exits())
    }

    fn best_exit(self) -> Finding {
        let step = self.and_an_exit(self.best_step("room", |it| [it.steps(), Tiles::NONE]));
        if !step.is_right {
            return step;
        }
        let theirs = self.stepped().passed();
        let (room, sunk) = (|exit| theirs.room(exit), self.mv.removal);
        let best = theirs.steps().squares().max_by_key(|&exit| room(exit)).unwrap_or(sunk);
        let finding = Finding::new(room(sunk) >= room(best), "best-exit").with("count", room(sunk));
        finding.marking(Role::Theirs, cells(theirs.stepped(sunk).steps()))
    }

    fn wall(self) -> Finding {
        let [theirs, mine] = self.after.regions();
        if !self.after.cut_off() {
            return Finding::wrong("open").marking(Role::Theirs, cells(theirs));
        }
        let finding = Finding::new(mine.len() > theirs.len(), "wall");
        let finding = finding.with("count", mine.len()).with("theirs", theirs.len());
        finding.marking(Role::Mine, cells(mine)).marking(Role::Theirs, cells(theirs))
    }

    fn bridge(self) -> Finding {
        let left = |mv| self.before.play(mv).regions()[0];
        let theirs = left(self.mv);
        let is_least =
            self.before.legal_moves().into_iter().all(|mv| left(mv).len() >= theirs.len());
        let finding = Finding::new(is_least, "bridge").with("count", theirs.len());
        finding.marking(Role::Theirs, cells(theirs))
    }

    fn two_turns(self) -> Finding {
        let (margin, line) = COUNTER.best(&self.after, 2);
        let reply = line.first().map(|reply| reply.step).unwrap_or_default();
        let finding = Finding::new(margin > 0, "two-turns").with("reply", reply);
        let shown = if margin > 0 { 2 } else { 1 };
        finding.marking(Role::Reply, self.their_exits()).then(line.into_iter().take(shown))
    }

    fn wait(self) -> Finding {
        let (count, far) = (self.count(), self.stepped().free - self.stepped().in_reach());
        let waiting = far.first().map(|removal| self.before.play(Move { removal, ..self.mv }));
        // If the step loses even with a far tile, the tile is not to blame.
        if waiting.is_none_or(|after| COUNTER.quickest(&after, LONGEST).0 <= 0) {
            return Finding { is_right: false, ..count };
        }
        Finding { is_right: far.contains(self.mv.removal), name: "wait", ..count }
    }

    fn count(self) -> Finding {
        let (margin, line) = COUNTER.quickest(&self.after, LONGEST);
        Finding::new(margin > 0, "count").with("count", line.len().div_ceil(2)).then(line)
    }
}
