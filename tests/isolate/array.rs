//! The rules once more, on a plain array, with no bit tricks and no code of the engine's.

use std::collections::{HashMap, VecDeque};

use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::isolate::{Move, Position};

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
        self.turns().into_iter().any(|mv| self.play(mv).is_over())
    }

    /// The steps from `from` to each free tile that it can reach.
    fn distances(&self, from: Cell) -> HashMap<Cell, u32> {
        let (mut found, mut queue) = (HashMap::new(), VecDeque::from([(from, 0)]));
        while let Some((cell, steps)) = queue.pop_front() {
            for next in self.exits(cell) {
                found.entry(next).or_insert_with(|| {
                    queue.push_back((next, steps + 1));
                    steps + 1
                });
            }
        }
        found
    }

    pub fn within(&self, from: Cell, steps: u32) -> Vec<Cell> {
        let distances = self.distances(from);
        cells().filter(|cell| distances.get(cell).is_some_and(|&far| far <= steps)).collect()
    }

    pub fn region(&self, from: Cell) -> Vec<Cell> {
        self.within(from, u32::MAX)
    }

    /// The tiles that the penguin on `own` reaches strictly before the one on `rival`.
    pub fn territory(&self, own: Cell, rival: Cell) -> Vec<Cell> {
        let [own, rival] = [own, rival].map(|from| self.distances(from));
        let far =
            |distances: &HashMap<_, _>, cell| distances.get(&cell).copied().unwrap_or(u32::MAX);
        cells().filter(|&cell| far(&own, cell) < far(&rival, cell)).collect()
    }

    pub fn share_ice(&self) -> bool {
        let theirs = self.region(self.other);
        self.region(self.mover).iter().any(|cell| theirs.contains(cell))
    }

    pub fn cut_off(&self) -> bool {
        !self.share_ice() && !touch(self.mover, self.other)
    }
}
