//! What a move does, worked out square by square with none of the engine's rules.

use std::collections::BTreeSet;

use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::reason::{Mark, Role};

/// A column and a row, from the top left.
pub type Square = (i8, i8);
pub type Squares = BTreeSet<Square>;

const STEPS: [Square; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
pub const CORNERS: [Square; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];

pub fn square(name: &str) -> Square {
    ((name.as_bytes()[0] - b'a') as i8, (name.as_bytes()[1] - b'1') as i8)
}

pub fn name((x, y): Square) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

pub fn marked(marks: &[Mark], role: Role) -> Squares {
    let cells = marks.iter().filter(|mark| mark.role == role).map(|mark| mark.cell);
    cells.map(|cell| (cell.column as i8, cell.row as i8)).collect()
}

pub fn on_edge(&(x, y): &Square) -> bool {
    x % 7 == 0 || y % 7 == 0
}

pub fn touch(a: Square, b: Square) -> bool {
    a != b && (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1
}

/// The six squares between `corner` and the one opposite, the nearest first.
pub fn diagonal((x, y): Square) -> Vec<Square> {
    (1..7).map(|n| ((x - n).abs(), (y - n).abs())).collect()
}

fn every_square() -> impl Iterator<Item = Square> {
    (0..8).flat_map(|x| (0..8).map(move |y| (x, y)))
}

/// By column and row: 1 for the mover's discs, -1 for the other side's and 0 for none.
#[derive(Clone, Copy)]
pub struct Grid([[i8; 8]; 8]);

impl Grid {
    pub fn of(position: &Position) -> Grid {
        let owner = |x: usize, y: usize| match position.at(Cell::new(x as u8, y as u8)) {
            Some(side) if side == position.mover() => 1,
            Some(_) => -1,
            None => 0,
        };
        Grid(std::array::from_fn(|x| std::array::from_fn(|y| owner(x, y))))
    }

    pub fn at(&self, (x, y): Square) -> Option<i8> {
        self.0.get(x as usize)?.get(y as usize).copied()
    }

    pub fn all(&self, owner: i8) -> Squares {
        every_square().filter(|&square| self.at(square) == Some(owner)).collect()
    }

    /// The same discs with the other side to move.
    pub fn pass(&self) -> Grid {
        Grid(self.0.map(|column| column.map(|owner| -owner)))
    }

    pub fn lead(&self) -> i32 {
        self.0.as_flattened().iter().map(|&owner| i32::from(owner)).sum()
    }

    /// The discs of `owner` in an unbroken line from just past `from`, and the square after them.
    fn run(
        &self,
        from: Square,
        step: Square,
        owner: i8,
    ) -> (impl Iterator<Item = Square> + use<>, Square) {
        let nth = move |n: i8| (from.0 + n * step.0, from.1 + n * step.1);
        let end = (1..).find(|&n| self.at(nth(n)) != Some(owner)).unwrap();
        ((1..end).map(nth), nth(end))
    }

    fn flips(&self, to: Square) -> impl Iterator<Item = Square> {
        let runs = STEPS.into_iter().map(move |step| self.run(to, step, -1));
        runs.filter(|run| self.at(run.1) == Some(1)).flat_map(|run| run.0)
    }

    pub fn allows(&self, to: Square) -> bool {
        self.at(to) == Some(0) && self.flips(to).next().is_some()
    }

    pub fn moves(&self) -> Squares {
        every_square().filter(|&to| self.allows(to)).collect()
    }

    pub fn is_stuck(&self) -> bool {
        !every_square().any(|to| self.allows(to))
    }

    pub fn is_over(&self) -> bool {
        self.is_stuck() && self.pass().is_stuck()
    }

    pub fn play(&self, to: Square) -> Facts {
        assert!(self.allows(to), "{} is not legal", name(to));
        let mut after = *self;
        self.flips(to).chain([to]).for_each(|(x, y)| after.0[x as usize][y as usize] = 1);
        Facts { square: to, before: *self, after: after.pass() }
    }

    pub fn plays(self) -> impl Iterator<Item = Facts> {
        every_square().filter(move |&to| self.allows(to)).map(move |to| self.play(to))
    }

    pub fn empty_beside(&self, squares: &Squares) -> Squares {
        let around = squares.iter().flat_map(|&(x, y)| STEPS.map(|(dx, dy)| (x + dx, y + dy)));
        around.filter(|&square| self.at(square) == Some(0)).collect()
    }

    /// The empty area that `square` is in.
    pub fn area(&self, square: Square) -> Squares {
        let mut area = Squares::from([square]);
        while !self.empty_beside(&area).is_subset(&area) {
            area.append(&mut self.empty_beside(&area));
        }
        area
    }

    /// The discs of `owner` that on each of their four lines have a full line, or the rim or
    /// another such disc beside them.
    pub fn safe(&self, owner: i8) -> Squares {
        let mut safe = Squares::new();
        loop {
            let is_safe = |&(x, y): &Square| {
                [(1, 0), (0, 1), (1, 1), (1, -1)].iter().all(|(dx, dy)| {
                    let nth = |n: i8| (x + n * dx, y + n * dy);
                    let props = |n| self.at(nth(n)).is_none() || safe.contains(&nth(n));
                    props(1) || props(-1) || (-7..=7).all(|n| self.at(nth(n)) != Some(0))
                })
            };
            let grown: Squares = self.all(owner).into_iter().filter(is_safe).collect();
            if grown == safe {
                return safe;
            }
            safe = grown;
        }
    }

    /// The mover's final margin with best play, if that is between `floor` and `ceiling`.
    pub fn margin(&self, mut floor: i32, ceiling: i32) -> i32 {
        if self.is_over() {
            return self.lead() + self.lead().signum() * self.all(0).len() as i32;
        } else if self.is_stuck() {
            return -self.pass().margin(-ceiling, -floor);
        }
        for play in self.plays() {
            if floor < ceiling {
                floor = floor.max(-play.after.margin(-ceiling, -floor));
            }
        }
        floor
    }
}

#[derive(Clone, Copy)]
pub struct Facts {
    pub square: Square,
    pub before: Grid,
    /// With the other side to move.
    pub after: Grid,
}

impl Facts {
    pub fn empties(&self) -> usize {
        self.before.all(0).len()
    }

    pub fn flipped(&self) -> Squares {
        self.before.flips(self.square).collect()
    }

    pub fn replies(&self) -> Squares {
        self.after.moves()
    }

    pub fn new_replies(&self) -> Squares {
        &self.replies() - &self.before.pass().moves()
    }

    /// Where the mover could play if it went again.
    pub fn next_moves(&self) -> Squares {
        self.after.pass().moves()
    }

    pub fn forces_pass(&self) -> bool {
        self.after.is_stuck() && !self.after.is_over()
    }

    pub fn wins(&self) -> bool {
        self.after.lead() < 0 && self.after.is_over()
    }

    pub fn touched(&self) -> Squares {
        self.after.empty_beside(&self.flipped())
    }

    pub fn made_safe(&self) -> Squares {
        &self.after.safe(-1) - &self.before.safe(1)
    }

    pub fn is_corner(&self) -> bool {
        CORNERS.contains(&self.square)
    }

    pub fn opens_a_corner(&self) -> bool {
        CORNERS.iter().any(|&corner| self.after.allows(corner))
    }

    pub fn is_beside_empty(&self, corner: Square) -> bool {
        CORNERS.contains(&corner) && touch(corner, self.square) && self.after.at(corner) == Some(0)
    }

    pub fn is_diagonal_to_empty(&self, corner: Square) -> bool {
        self.is_beside_empty(corner) && !on_edge(&self.square)
    }

    pub fn is_risky(&self) -> bool {
        self.opens_a_corner() || CORNERS.iter().any(|&corner| self.is_diagonal_to_empty(corner))
    }

    /// The mover's discs that join `corner` along its edges, if the corner is the mover's.
    pub fn joined_to(&self, corner: Square) -> Squares {
        let edges = STEPS[..4].iter().filter(|_| self.after.at(corner) == Some(-1));
        edges.flat_map(|&step| self.after.run(corner, step, -1).0).collect()
    }

    /// Whether the disc is between two of the other side's on an edge, and theirs lead to `corner`.
    pub fn wedges_towards(&self, corner: Square) -> bool {
        let (x, y) = self.square;
        self.after.at(corner) == Some(0)
            && STEPS[..4].iter().any(|&(dx, dy)| {
                let is_theirs = |n: i8| self.after.at((x + n * dx, y + n * dy)) == Some(1);
                is_theirs(1)
                    && is_theirs(-1)
                    && self.after.run(self.square, (dx, dy), 1).1 == corner
            })
    }

    /// The empty area that the move enters, late in a game with several.
    pub fn area(&self) -> Option<Squares> {
        let area = self.before.area(self.square);
        (area.len() + 1..=24).contains(&self.empties()).then_some(area)
    }
}
