//! The rules on a plain array, with no bit tricks and nothing from the engine.

use std::sync::LazyLock;

/// A column and a row, from 0 at the bottom left.
pub type Spot = (usize, usize);

/// All 69 lines of four.
pub static LINES: LazyLock<Vec<[Spot; 4]>> = LazyLock::new(|| {
    let line = |(column, row): Spot, (right, up): (usize, isize)| {
        let spots =
            [0, 1, 2, 3].map(|n| (column + n * right, row.wrapping_add_signed(n as isize * up)));
        spots.iter().all(|&(column, row)| column < 7 && row < 6).then_some(spots)
    };
    let steps = [(0, 1), (1, 0), (1, 1), (1, -1)];
    spots().flat_map(|spot| steps.into_iter().filter_map(move |step| line(spot, step))).collect()
});

pub fn spots() -> impl Iterator<Item = Spot> {
    (0..7).flat_map(|column| (0..6).map(move |row| (column, row)))
}

/// The sides are 0 and 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Board {
    pub cells: [[Option<u8>; 6]; 7],
    pub mover: u8,
    pub discs: i32,
}

impl Board {
    pub fn at(&self, (column, row): Spot) -> Option<u8> {
        self.cells[column][row]
    }

    pub fn landing(&self, column: usize) -> Option<Spot> {
        self.cells[column].iter().position(Option::is_none).map(|row| (column, row))
    }

    pub fn legal(&self) -> Vec<usize> {
        (0..7).filter(|&column| self.landing(column).is_some()).collect()
    }

    pub fn play(mut self, column: usize) -> Board {
        let (_, row) = self.landing(column).unwrap();
        self.cells[column][row] = Some(self.mover);
        Board { discs: self.discs + 1, ..self.passed() }
    }

    pub fn passed(self) -> Board {
        Board { mover: 1 - self.mover, ..self }
    }

    /// Whether `spot` is on the board and empty, and would give `side` four.
    pub fn is_gap(&self, side: u8, (column, row): Spot) -> bool {
        let owner =
            |column: isize, row: isize| *self.cells.get(column as usize)?.get(row as usize)?;
        let run = |right: isize, up: isize| {
            let own =
                |n: &isize| owner(column as isize + n * right, row as isize + n * up) == Some(side);
            (1..4).take_while(own).count()
        };
        let four = |&(right, up): &(isize, isize)| run(right, up) + run(-right, -up) >= 3;
        row < 6
            && self.at((column, row)).is_none()
            && [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(four)
    }

    pub fn wins(&self, column: usize) -> bool {
        self.landing(column).is_some_and(|spot| self.is_gap(self.mover, spot))
    }

    pub fn winning_columns(&self) -> Vec<usize> {
        (0..7).filter(|&column| self.wins(column)).collect()
    }

    /// Whether the game goes on after the move, and the other side cannot win at once.
    pub fn is_safe(&self, column: usize) -> bool {
        !self.wins(column) && self.play(column).winning_columns().is_empty()
    }

    /// Whether the other side can win on top of the move.
    pub fn gives_away(&self, column: usize) -> bool {
        self.landing(column).is_some() && !self.wins(column) && self.play(column).wins(column)
    }

    /// How many discs `side` has in `line`, unless the other side has any.
    pub fn share(&self, side: u8, line: &[Spot; 4]) -> Option<usize> {
        let count = |side| line.iter().filter(|&&spot| self.at(spot) == Some(side)).count();
        (count(1 - side) == 0).then(|| count(side))
    }

    /// The score of a win with the mover's next disc.
    pub fn win_score(&self) -> i32 {
        21 - self.discs / 2
    }

    /// The exact score of a move, by negamax with alpha-beta and nothing else.
    pub fn score(&self, column: usize) -> i32 {
        if self.wins(column) { self.win_score() } else { -self.play(column).negamax(-21, 21) }
    }

    fn negamax(&self, mut alpha: i32, beta: i32) -> i32 {
        if self.discs == 42 {
            return 0;
        }
        if (0..7).any(|column| self.wins(column)) {
            return self.win_score();
        }
        for column in [3, 2, 4, 1, 5, 0, 6] {
            if alpha < beta && self.landing(column).is_some() {
                alpha = alpha.max(-self.play(column).negamax(-beta, -alpha));
            }
        }
        alpha
    }
}
