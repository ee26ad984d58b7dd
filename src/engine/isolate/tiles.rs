//! Squares, and sets of them as bitboards.
//!
//! A rank takes eight bits. The eighth is never a tile, so a sideways shift cannot wrap.
//!
//! ```text
//! 7 | 48 49 50 51 52 53 54 .
//! : |
//! 2 |  8  9 10 11 12 13 14 .
//! 1 |  0  1  2  3  4  5  6 .
//!      a  b  c  d  e  f  g
//! ```

use std::fmt::{self, Display};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::engine::game::Cell;

/// Tiles along each side of the board.
pub const SIZE: u8 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Stands for any cell beyond the edge. It never holds a tile.
    pub const OFF_BOARD: Square = Square(SIZE);

    /// Both count from 0 and are below [`SIZE`].
    pub const fn new(file: u8, rank: u8) -> Square {
        Square(rank * 8 + file)
    }

    pub fn of_cell(cell: Cell) -> Square {
        if cell.column < SIZE && cell.row < SIZE {
            Square::new(cell.column, SIZE - 1 - cell.row)
        } else {
            Square::OFF_BOARD
        }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.file(), SIZE - 1 - self.rank())
    }

    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn tile(self) -> Tiles {
        Tiles(1 << self.0)
    }

    /// The squares that touch this one, sideways or at a corner.
    pub fn neighbours(self) -> Tiles {
        self.tile().spread() - self.tile()
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles(pub u64);

impl Tiles {
    pub const NONE: Tiles = Tiles(0);
    pub const ALL: Tiles = Tiles(0x007f_7f7f_7f7f_7f7f);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, square: Square) -> bool {
        self.meets(square.tile())
    }

    pub fn meets(self, other: Tiles) -> bool {
        self.0 & other.0 != 0
    }

    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))
    }

    pub fn without_first(self) -> Tiles {
        Tiles(self.0 & self.0.wrapping_sub(1))
    }

    pub fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// The first `count` squares.
    pub fn take(self, count: u32) -> Tiles {
        self - (0..count).fold(self, |rest, _| rest.without_first())
    }

    pub fn squares(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let square = self.first()?;
            self = self.without_first();
            Some(square)
        })
    }

    /// These squares and all that touch them.
    pub fn spread(self) -> Tiles {
        let wide = self.0 | self.0 << 1 | self.0 >> 1;
        Tiles(wide | wide << 8 | wide >> 8) & Tiles::ALL
    }

    /// The tiles of `ice` that a walk from these squares can reach.
    pub fn flood(self, ice: Tiles) -> Tiles {
        let mut reached = self.spread() & ice;
        loop {
            let further = reached.spread() & ice;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }
}

impl FromIterator<Square> for Tiles {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Tiles {
        squares.into_iter().fold(Tiles::NONE, |tiles, square| tiles | square.tile())
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Tiles {
            type Output = Tiles;

            fn $op(self, other: Tiles) -> Tiles {
                let ($a, $b) = (self.0, other.0);
                Tiles($bits)
            }
        }

        impl $Assign for Tiles {
            fn $assign(&mut self, other: Tiles) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
