//! One game on its way through the rules.

use super::ImportError;
use crate::engine::game::{Game, Refusal};
use crate::engine::games::{AnyMove, AnyPosition};
use crate::engine::line::Line;

pub struct Replay {
    line: Line<AnyPosition>,
    /// How many moves have been played, without passes.
    moves: usize,
    /// Whether the rules have just made a pass that the text has yet to mention.
    pass_unwritten: bool,
}

impl Replay {
    pub fn new(start: AnyPosition) -> Self {
        let line = Line::new(start);
        Replay { pass_unwritten: line.is_pass(0), moves: 0, line }
    }

    pub fn position(&self) -> AnyPosition {
        self.line.position()
    }

    pub fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    /// The number of the next move, counting from 1 and without passes.
    pub fn next_number(&self) -> usize {
        self.moves + 1
    }

    pub fn play(&mut self, mv: AnyMove) -> Result<(), Refusal> {
        let ply = self.line.moves().len();
        self.line.push(mv)?;
        self.moves += 1;
        self.pass_unwritten = self.line.is_pass(ply + 1);
        Ok(())
    }

    /// Takes note of a written pass. Some programs close a game with two.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        let due = std::mem::take(&mut self.pass_unwritten) || self.is_over();
        due.then_some(()).ok_or(Refusal("import.no-pass"))
    }

    /// Checks a written move number, which may count moves or pairs, with or without passes.
    /// A line that went missing often leaves a legal game, and then only the numbers show it.
    pub fn check_number(&self, number: usize) -> Result<(), Refusal> {
        let (moves, plies) = (self.moves, self.line.moves().len());
        let counts = |per: usize| (moves / per + 1..=plies / per + 1).contains(&number);
        let set_up = || self.line.positions()[0].setup_text().is_some();
        let fits = counts(1) || counts(2) || self.is_over() || set_up();
        fits.then_some(()).ok_or(Refusal("import.wrong-number"))
    }

    /// The error for `word`, written on `line` where the next move should be.
    pub fn refuse(&self, line: usize, word: &str, cause: Refusal) -> ImportError {
        ImportError::at_move(line, self.next_number(), word, cause)
    }

    pub fn finish(self) -> Line<AnyPosition> {
        self.line
    }
}
