//! What a move does, worked out square by square with none of the engine's rules.

use std::collections::BTreeSet;

use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::reason::{Mark, Role};

/// A column and a row, from the top left.
pub type Square = (i8, i8);
pub type Squares = BTreeSet<Square>;
/// 1 for the mover's discs, -1 for the other side's and 0 for none, by column and row.
type Grid = [[i8; 8]; 8];

const STEPS: [Square; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
pub const CORNERS: [Square; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];

pub fn square(name: &str) -> Square {
    ((name.as_bytes()[0] - b'a') as i8, (name.as_bytes()[1] - b'1') as i8)
}

pub fn marked(marks: &[Mark], role: Role) -> Squares {
    let cells = marks.iter().filter(|mark| mark.role == role).map(|mark| mark.cell);
    cells.map(|cell| (cell.column as i8, cell.row as i8)).collect()
}

fn every_square() -> impl Iterator<Item = Square> {
    (0..8).flat_map(|x| (0..8).map(move |y| (x, y)))
}

fn at(grid: &Grid, (x, y): Square) -> Option<i8> {
    grid.get(x as usize)?.get(y as usize).copied()
}

/// The discs of `owner` in an unbroken line from just past `from`, and what ends the line.
fn run(grid: &Grid, from: Square, step: Square, owner: i8) -> (Vec<Square>, Option<i8>) {
    let nth = |n: i8| (from.0 + n * step.0, from.1 + n * step.1);
    let discs: Vec<_> = (1..).map(nth).take_while(|&next| at(grid, next) == Some(owner)).collect();
    let end = at(grid, nth(discs.len() as i8 + 1));
    (discs, end)
}

fn flips(grid: &Grid, square: Square, side: i8) -> Squares {
    let runs = STEPS.iter().map(|&step| run(grid, square, step, -side));
    runs.filter(|(_, end)| *end == Some(side)).flat_map(|(discs, _)| discs).collect()
}

fn moves(grid: &Grid, side: i8) -> Squares {
    let is_legal = |&to: &Square| at(grid, to) == Some(0) && !flips(grid, to, side).is_empty();
    every_square().filter(is_legal).collect()
}

fn empty_beside(grid: &Grid, squares: &Squares) -> Squares {
    let around = squares.iter().flat_map(|&(x, y)| STEPS.map(|(dx, dy)| (x + dx, y + dy)));
    around.filter(|&square| at(grid, square) == Some(0)).collect()
}

pub struct Facts {
    pub square: Square,
    pub flipped: Squares,
    pub replies: Squares,
    /// Before the move.
    pub empties: usize,
    after: Grid,
}

impl Facts {
    /// Of every legal move.
    pub fn of(position: &Position) -> Vec<Facts> {
        let mut grid = Grid::default();
        for (x, y) in every_square() {
            let disc = position.at(Cell::new(x as u8, y as u8));
            let owner = disc.map_or(0, |side| if side == position.mover() { 1 } else { -1 });
            grid[x as usize][y as usize] = owner;
        }
        Facts::of_grid(&grid)
    }

    fn of_grid(grid: &Grid) -> Vec<Facts> {
        let empties = every_square().filter(|&square| at(grid, square) == Some(0)).count();
        let facts = |square| {
            let (flipped, mut after) = (flips(grid, square, 1), *grid);
            flipped.iter().chain([&square]).for_each(|&(x, y)| after[x as usize][y as usize] = 1);
            Facts { square, flipped, replies: moves(&after, -1), empties, after }
        };
        moves(grid, 1).into_iter().map(facts).collect()
    }

    /// Of every reply.
    pub fn answers(&self) -> Vec<Facts> {
        Facts::of_grid(&self.after.map(|column| column.map(|owner| -owner)))
    }

    /// Where the mover could play if it went again.
    pub fn next_moves(&self) -> Squares {
        moves(&self.after, 1)
    }

    pub fn forces_pass(&self) -> bool {
        self.replies.is_empty() && !self.next_moves().is_empty()
    }

    pub fn wins(&self) -> bool {
        let lead: i8 = self.after.as_flattened().iter().sum();
        lead > 0 && self.replies.is_empty() && self.next_moves().is_empty()
    }

    pub fn wipes_out(&self) -> bool {
        !self.after.as_flattened().contains(&-1)
    }

    pub fn touched(&self) -> Squares {
        empty_beside(&self.after, &self.flipped)
    }

    pub fn is_corner(&self) -> bool {
        CORNERS.contains(&self.square)
    }

    pub fn opens_a_corner(&self) -> bool {
        CORNERS.iter().any(|corner| self.replies.contains(corner))
    }

    pub fn is_beside_empty(&self, corner: Square) -> bool {
        CORNERS.contains(&corner)
            && empty_beside(&self.after, &[self.square].into()).contains(&corner)
    }

    pub fn is_diagonal_to_empty(&self, corner: Square) -> bool {
        self.is_beside_empty(corner) && corner.0 != self.square.0 && corner.1 != self.square.1
    }

    pub fn is_risky(&self) -> bool {
        self.opens_a_corner() || CORNERS.iter().any(|&corner| self.is_diagonal_to_empty(corner))
    }

    /// The mover's discs that join `corner` along its edges, if the corner is the mover's.
    pub fn joined_to(&self, corner: Square) -> Squares {
        let edges = STEPS[..4].iter().filter(|_| at(&self.after, corner) == Some(1));
        edges.flat_map(|&step| run(&self.after, corner, step, 1).0).collect()
    }

    pub fn joins_a_corner(&self) -> bool {
        CORNERS.iter().any(|&corner| self.joined_to(corner).contains(&self.square))
    }

    /// The empty area that the move enters.
    pub fn area(&self) -> Squares {
        let mut area = Squares::from([self.square]);
        loop {
            let size = area.len();
            area.append(&mut empty_beside(&self.after, &area));
            if area.len() == size {
                return area;
            }
        }
    }
}
