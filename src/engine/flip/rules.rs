//! The game as players know it: Dark and Light, moves and passes.

use super::bits::{bit, squares};
use super::board::Board;
use super::notation;
use crate::engine::game::{Cell, Game, Outcome, Refusal, Side, Verdict};
use crate::engine::search::mix;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    mover: Side,
}

/// A square, counted from a1 to h8, or the pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub(super) u8);

impl Move {
    pub const PASS: Move = Move(64);

    /// The move that puts a disc on `cell`, if that is on the board.
    pub fn at(cell: Cell) -> Option<Move> {
        (cell.column < 8 && cell.row < 8).then(|| Move(cell.row * 8 + cell.column))
    }

    /// Where the disc goes. Nowhere, for the pass.
    pub fn cell(self) -> Option<Cell> {
        (self != Move::PASS).then(|| cell_of(self.0))
    }
}

pub(super) fn cell_of(square: u8) -> Cell {
    Cell::new(square % 8, square / 8)
}

impl Default for Position {
    fn default() -> Self {
        Position::new(Board::START, Side::First)
    }
}

impl Position {
    /// `board` with `mover` owning the discs that it calls its own.
    pub fn new(board: Board, mover: Side) -> Self {
        Position { board, mover }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    fn discs(&self, side: Side) -> u64 {
        if side == self.mover { self.board.mine } else { self.board.theirs }
    }

    /// Whose disc is on `cell`.
    pub fn at(&self, cell: Cell) -> Option<Side> {
        let Move(square) = Move::at(cell)?;
        Side::BOTH.into_iter().find(|&side| self.discs(side) & bit(square) != 0)
    }

    /// The discs of Dark and of Light.
    pub fn counts(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.discs(side).count_ones())
    }
}

impl Game for Position {
    type Move = Move;

    fn mover(&self) -> Side {
        self.mover
    }

    fn legal_moves(&self) -> Vec<Move> {
        squares(self.board.moves()).map(Move).chain(self.forced_pass()).collect()
    }

    fn play(&self, mv: Move) -> Self {
        let board = if mv == Move::PASS { self.board.pass() } else { self.board.play(mv.0) };
        Position::new(board, self.mover.other())
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        if mv == Move::PASS {
            self.forced_pass().map(drop).ok_or(Refusal("flip.refusal.cannot-pass"))
        } else if self.board.empty() & bit(mv.0) == 0 {
            Err(Refusal("flip.refusal.taken"))
        } else if self.board.flips(mv.0) == 0 {
            Err(Refusal("flip.refusal.flips-nothing"))
        } else {
            Ok(())
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_over().then(|| match Verdict::of_score(self.board.lead()) {
            Verdict::Win => Outcome::Win(self.mover),
            Verdict::Draw => Outcome::Draw,
            Verdict::Loss => Outcome::Win(self.mover.other()),
        })
    }

    fn forced_pass(&self) -> Option<Move> {
        (self.board.moves() == 0 && self.board.pass().moves() != 0).then_some(Move::PASS)
    }

    fn key(&self) -> u64 {
        mix(mix(mix(self.board.mine) ^ self.board.theirs) ^ self.mover as u64)
    }

    fn split_move<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        notation::split_move(text)
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn parse_setup<'a>(&self, text: &'a str) -> Option<Result<(Self, &'a str), Phrase>> {
        notation::opens_with_board(text).then(|| notation::parse_setup(text))
    }

    fn setup_text(&self) -> Option<String> {
        (*self != Position::default()).then(|| notation::setup_text(self))
    }

    fn cell_name(&self, cell: Cell) -> String {
        Move::at(cell).map(|mv| mv.to_string()).unwrap_or_default()
    }

    fn move_cells(&self, mv: Move) -> Vec<Cell> {
        mv.cell().into_iter().collect()
    }
}
