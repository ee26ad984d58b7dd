//! The rules once more, on a plain array, with no bit tricks and no code of the engine's.

use std::collections::{HashMap, VecDeque};

use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::isolate::{Move, Position};

const FAR: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// By row and column, with or without a penguin.
    afloat: [[bool; 7]; 7],
    pub mover: Cell,
    pub other: Cell,
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..7).flat_map(|row| (0..7).map(move |column| Cell::new(column, row)))
}

pub fn touch(a: Cell, b: Cell) -> bool {
    a != b && a.column.abs_diff(b.column) <= 1 && a.row.abs_diff(b.row) <= 1
}

pub fn name(cell: Cell) -> String {
    format!("{}{}", char::from(b'a' + cell.column), 7 - cell.row)
}

impl Board {
    pub fn start() -> Board {
        Board { afloat: [[true; 7]; 7], mover: Cell::new(3, 6), other: Cell::new(3, 0) }
    }

    pub fn of(position: &Position) -> Board {
        let row = |row| {
            std::array::from_fn(|column| position.has_tile(Cell::new(column as u8, row as u8)))
        };
        let (mover, other) = (position.mover(), position.mover().other());
        Board {
            afloat: std::array::from_fn(row),
            mover: position.penguin(mover),
            other: position.penguin(other),
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.afloat[usize::from(cell.row)][usize::from(cell.column)]
            && cell != self.mover
            && cell != self.other
    }

    pub fn exits(&self, from: Cell) -> Vec<Cell> {
        let around = |middle: u8| middle.saturating_sub(1)..=(middle + 1).min(6);
        let near = around(from.row)
            .flat_map(|row| around(from.column).map(move |column| Cell::new(column, row)));
        near.filter(|&cell| cell != from && self.is_free(cell)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.exits(self.mover).is_empty()
    }

    pub fn stepped(&self, to: Cell) -> Board {
        Board { mover: to, ..*self }
    }

    pub fn turns_by(&self, step: Cell) -> impl Iterator<Item = Move> + use<> {
        let stepped = self.stepped(step);
        cells().filter(move |&cell| stepped.is_free(cell)).map(move |cell| Move::new(step, cell))
    }

    pub fn turns(&self) -> Vec<Move> {
        self.exits(self.mover).into_iter().flat_map(|step| self.turns_by(step)).collect()
    }

    pub fn play(&self, mv: Move) -> Board {
        let (mut afloat, hole) = (self.afloat, mv.removal.cell());
        afloat[usize::from(hole.row)][usize::from(hole.column)] = false;
        Board { afloat, mover: self.other, other: mv.step.cell() }
    }

    pub fn can_trap(&self) -> bool {
        // A turn fills one exit and sinks one.
        self.exits(self.other).len() <= 2
            && self.turns().into_iter().any(|mv| self.play(mv).is_over())
    }

    /// The same board with the other side to move.
    pub fn turned(&self) -> Board {
        Board { mover: self.other, other: self.mover, ..*self }
    }

    /// The same ice with just one penguin.
    pub fn alone_on(&self, cell: Cell) -> Board {
        Board { mover: cell, other: cell, ..*self }
    }

    /// The mover's exits after `step`.
    pub fn room(&self, step: Cell) -> usize {
        self.stepped(step).exits(step).len()
    }

    pub fn roomy_exits(&self) -> Vec<Cell> {
        self.exits(self.mover).into_iter().filter(|&step| self.room(step) >= 4).collect()
    }

    pub fn safe_steps(&self) -> Vec<Cell> {
        let is_safe = |&step: &Cell| self.turns_by(step).any(|mv| !self.play(mv).can_trap());
        self.exits(self.mover).into_iter().filter(is_safe).collect()
    }

    /// The longest walk onward from the end of `path` that uses no tile twice, up to `most` steps.
    pub fn walk(&self, path: &[Cell], most: usize) -> usize {
        let mut longest = 0;
        for step in self.exits(path[path.len() - 1]) {
            if longest < most && !path.contains(&step) {
                longest = longest.max(1 + self.walk(&[path, &[step]].concat(), most - 1));
            }
        }
        longest
    }

    /// The tiles that either penguin can walk to.
    pub fn in_reach(&self) -> Vec<Cell> {
        let regions = [self.region(self.mover), self.region(self.other)].concat();
        cells().filter(|cell| regions.contains(cell)).collect()
    }

    /// The steps from `from` to each free tile, by row and column. Out of reach is `FAR`.
    fn distances(&self, from: Cell) -> impl Fn(Cell) -> u32 + use<> {
        let (mut found, mut queue) = ([[FAR; 7]; 7], VecDeque::from([(from, 0)]));
        while let Some((cell, steps)) = queue.pop_front() {
            for next in self.exits(cell) {
                let distance = &mut found[usize::from(next.row)][usize::from(next.column)];
                if *distance == FAR {
                    *distance = steps + 1;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        move |cell| found[usize::from(cell.row)][usize::from(cell.column)]
    }

    pub fn within(&self, from: Cell, steps: u32) -> Vec<Cell> {
        let distance = self.distances(from);
        cells().filter(|&cell| distance(cell) <= steps).collect()
    }

    pub fn region(&self, from: Cell) -> Vec<Cell> {
        self.within(from, FAR - 1)
    }

    /// The tiles that the penguin on `own` reaches strictly before the one on `rival`.
    pub fn territory(&self, own: Cell, rival: Cell) -> Vec<Cell> {
        let [own, rival] = [own, rival].map(|from| self.distances(from));
        cells().filter(|&cell| own(cell) < rival(cell)).collect()
    }

    pub fn share_ice(&self) -> bool {
        let theirs = self.region(self.other);
        self.region(self.mover).iter().any(|cell| theirs.contains(cell))
    }

    pub fn cut_off(&self) -> bool {
        !self.share_ice() && !touch(self.mover, self.other)
    }
}

/// Who wins, by trying every turn.
#[derive(Default)]
pub struct Oracle(HashMap<(Board, u32), bool>);

impl Oracle {
    /// Whether the mover can force a trap with at most `turns` turns of its own.
    pub fn traps_within(&mut self, board: &Board, turns: u32) -> bool {
        if turns <= 1 {
            return turns == 1 && board.can_trap();
        }
        if let Some(&known) = self.0.get(&(*board, turns)) {
            return known;
        }
        let traps = board.turns().into_iter().any(|mv| self.is_trapped(&board.play(mv), turns - 1));
        self.0.insert((*board, turns), traps);
        traps
    }

    /// Whether the other side can trap the mover with at most `turns` more turns.
    pub fn is_trapped(&mut self, board: &Board, turns: u32) -> bool {
        board.turns().into_iter().all(|mv| self.traps_within(&board.play(mv), turns))
    }

    /// The turns, `mv` among them, in which it forces a trap.
    pub fn forces(&mut self, board: &Board, mv: Move, most: u32) -> Option<u32> {
        (1..=most).find(|turns| self.is_trapped(&board.play(mv), turns - 1))
    }

    pub fn wins_with(&mut self, board: &Board, mv: Move) -> bool {
        self.is_trapped(&board.play(mv), 30)
    }
}
