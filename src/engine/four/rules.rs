//! The position, the moves and their notation.

use std::fmt::{self, Display};

use super::bits::{self, BOARD, BOTTOM, COLUMNS, Cells, SIZE};
use crate::engine::game::{Cell, Game, Outcome, Refusal, Side};
use crate::engine::search::mix;

/// A column to drop a disc into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    pub const CENTRE: Move = Move(3);
    /// Middle columns are in more lines, so they are the likelier to be good.
    pub const CENTRE_FIRST: [Move; 7] =
        [Move(3), Move(2), Move(4), Move(1), Move(5), Move(0), Move(6)];

    /// The move in a column counted from 0, if there is such a column.
    pub fn new(column: u8) -> Option<Move> {
        (column < COLUMNS).then_some(Move(column))
    }

    /// The move in the column of the first of `cells`, which must not be empty.
    pub(super) fn at(cells: Cells) -> Move {
        Move(bits::column_of(cells))
    }

    /// The moves in the columns of `cells`, from the centre outwards.
    pub(super) fn among(cells: Cells) -> impl Iterator<Item = Move> + Clone {
        Move::CENTRE_FIRST.into_iter().filter(move |mv| mv.cells() & cells != 0)
    }

    /// Counted from 0.
    pub fn column(self) -> u8 {
        self.0
    }

    pub fn mirrored(self) -> Move {
        Move(COLUMNS - 1 - self.0)
    }

    pub(super) fn cells(self) -> Cells {
        bits::column(self.0)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&(self.0 + 1), f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the side to move.
    pub(super) mine: Cells,
    pub(super) theirs: Cells,
}

impl Position {
    /// Whose disc is in `cell`.
    pub fn at(&self, cell: Cell) -> Option<Side> {
        let bit = bits::from_cell(cell);
        let owner = if self.mine & bit != 0 { self.mover() } else { self.mover().other() };
        (self.discs() & bit != 0).then_some(owner)
    }

    /// Every cell of every winning line.
    pub fn winning_cells(&self) -> Vec<Cell> {
        bits::to_cells(bits::in_fours(self.theirs)).collect()
    }

    /// The number of discs played.
    pub fn ply(&self) -> u32 {
        self.discs().count_ones()
    }

    pub fn mirrored(&self) -> Position {
        Position { mine: bits::mirror(self.mine), theirs: bits::mirror(self.theirs) }
    }

    pub(super) fn discs(&self) -> Cells {
        self.mine | self.theirs
    }

    pub(super) fn empty(&self) -> Cells {
        BOARD & !self.discs()
    }

    /// The lowest gap of each column.
    pub(super) fn playable(&self) -> Cells {
        (self.discs() + BOTTOM) & BOARD
    }

    pub(super) fn landing(&self, mv: Move) -> Cells {
        self.playable() & mv.cells()
    }

    /// The position after the mover takes a playable `cell`.
    pub(super) fn fill(&self, cell: Cells) -> Position {
        Position { mine: self.theirs, theirs: self.mine | cell }
    }

    /// The position as if it were the other side's turn.
    pub(super) fn passed(&self) -> Position {
        Position { mine: self.theirs, theirs: self.mine }
    }

    /// The rows that fall to the mover if the board fills up in pairs.
    #[inline(always)]
    pub(super) fn own_rows(&self) -> Cells {
        if self.ply().is_multiple_of(2) { bits::ODD_ROWS } else { bits::EVEN_ROWS }
    }

    /// The empty cells that would give the mover four.
    #[inline(always)]
    pub(super) fn my_threats(&self) -> Cells {
        bits::completions(self.mine) & self.empty()
    }

    /// The empty cells that would give the other side four.
    #[inline(always)]
    pub(super) fn their_threats(&self) -> Cells {
        bits::completions(self.theirs) & self.empty()
    }

    /// The playable cells that win at once.
    pub(super) fn wins(&self) -> Cells {
        self.my_threats() & self.playable()
    }

    /// The playable cells where the other side would win at once.
    pub(super) fn blocks(&self) -> Cells {
        self.their_threats() & self.playable()
    }

    /// The playable cells after which the other side cannot win at once.
    pub(super) fn safe(&self) -> Cells {
        self.safe_from(self.their_threats())
    }

    /// [`Position::safe`], for a caller that already has the other side's `threats`.
    #[inline(always)]
    pub(super) fn safe_from(&self, threats: Cells) -> Cells {
        let urgent = threats & self.playable();
        let choices = if urgent == 0 { self.playable() } else { urgent };
        if bits::several(urgent) { 0 } else { choices & !(threats >> 1) }
    }

    /// The playable cells worth a thought: wins, else safe cells, else blocks, else any.
    pub(super) fn sensible(&self) -> Cells {
        let choices = [self.wins(), self.safe(), self.blocks()];
        choices.into_iter().find(|&cells| cells != 0).unwrap_or(self.playable())
    }

    /// The number of move sequences of length `depth`. A finished game is not continued.
    pub(super) fn count_leaves(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ if bits::has_four(self.theirs) => 0,
            1 => self.playable().count_ones().into(),
            _ => bits::each(self.playable())
                .map(|cell| self.fill(cell).count_leaves(depth - 1))
                .sum(),
        }
    }
}

impl Game for Position {
    type Move = Move;

    fn mover(&self) -> Side {
        Side::BOTH[self.ply() as usize % 2]
    }

    fn legal_moves(&self) -> Vec<Move> {
        let open = if self.outcome().is_some() { 0 } else { self.playable() };
        bits::each(open).map(Move::at).collect()
    }

    fn play(&self, mv: Move) -> Self {
        self.fill(self.landing(mv))
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        if self.landing(mv) == 0 { Err(Refusal("four.refusal.full")) } else { Ok(()) }
    }

    fn outcome(&self) -> Option<Outcome> {
        if bits::has_four(self.theirs) {
            Some(Outcome::Win(self.mover().other()))
        } else {
            (self.ply() == SIZE).then_some(Outcome::Draw)
        }
    }

    fn key(&self) -> u64 {
        mix(self.mine + self.discs())
    }

    fn split_move<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        text.split_at(text.chars().next().map_or(0, char::len_utf8))
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        match text.as_bytes() {
            [digit @ b'1'..=b'7'] => Ok(Move(digit - b'1')),
            [b'0'] => Err(Refusal("four.refusal.zero")),
            _ => Err(Refusal("four.refusal.not-a-column")),
        }
    }

    fn cell_name(&self, cell: Cell) -> String {
        (u32::from(cell.column) + 1).to_string()
    }

    fn move_cells(&self, mv: Move) -> Vec<Cell> {
        bits::to_cells(self.landing(mv)).collect()
    }
}
