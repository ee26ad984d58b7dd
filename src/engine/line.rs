//! A run of legal moves from a start, and its notation.

use std::fmt::{self, Display};

use super::game::{Game, Refusal};
use super::test_sets::{moves_after_board, without_score};
use crate::text::{Phrase, phrase};

/// Moves with the positions between them. A pass that falls due is recorded at once, so the last
/// position is over or offers a real move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<G: Game> {
    positions: Vec<G>,
    moves: Vec<G::Move>,
}

impl<G: Game> Line<G> {
    pub fn new(start: G) -> Self {
        let mut line = Line { positions: vec![start], moves: Vec::new() };
        line.record_pass();
        line
    }

    /// Reads a game in any case, with any spaces. `-` is the game with no moves. The answer on a
    /// line of a standard test set is passed over.
    pub fn parse(start: G, text: &str) -> Result<Self, Phrase> {
        let lower = text.trim_start_matches('\u{feff}').trim().to_lowercase();
        if lower == "-" {
            return Ok(Line::new(start));
        }
        let lower = match lower.split_once(';') {
            Some((board, tail)) if start.parse_setup(board).is_some() => {
                format!("{board} {}", moves_after_board(tail))
            }
            _ => without_score(&lower, false).unwrap_or(&lower).to_owned(),
        };
        let (start, rest) = start.parse_setup(&lower).unwrap_or(Ok((start, &lower)))?;
        let mut line = Line::new(start);
        let mut rest = rest.trim_start();
        let mut number = 1;
        while !rest.is_empty() {
            let (word, after) = start.split_move(rest);
            let played = start.parse_move(word).and_then(|mv| line.push(mv));
            played.map_err(|cause| describe_refusal(number, word, cause))?;
            rest = after.trim_start();
            number += 1;
        }
        Ok(line)
    }

    pub fn push(&mut self, mv: G::Move) -> Result<(), Refusal> {
        self.positions.push(self.position().try_play(mv)?);
        self.moves.push(mv);
        self.record_pass();
        Ok(())
    }

    fn record_pass(&mut self) {
        if let Some(pass) = self.position().forced_pass() {
            self.positions.push(self.position().play(pass));
            self.moves.push(pass);
        }
    }

    /// The first `plies` moves, and the pass after them if one is due.
    pub fn prefix(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        let mut line = Line {
            positions: self.positions[..=plies].to_vec(),
            moves: self.moves[..plies].to_vec(),
        };
        line.record_pass();
        line
    }

    pub fn position(&self) -> G {
        self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[G] {
        &self.positions
    }

    /// Every move, passes included. An index into this is called a ply.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    pub fn is_pass(&self, ply: usize) -> bool {
        ply < self.moves.len() && self.positions[ply].forced_pass().is_some()
    }

    /// The ply, the position before and the move, for each move that is not a pass.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = (usize, G, G::Move)> + '_ {
        (0..self.moves.len())
            .filter(|&ply| !self.is_pass(ply))
            .map(|ply| (ply, self.positions[ply], self.moves[ply]))
    }
}

/// The canonical text, without passes.
impl<G: Game> Display for Line<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let start = self.positions[0];
        let moves: Vec<_> = self.choices().map(|(_, _, mv)| mv.to_string()).collect();
        let moves = moves.join(start.separator());
        match (start.setup_text(), moves.is_empty()) {
            (None, true) => f.write_str("-"),
            (None, false) => f.write_str(&moves),
            (Some(setup), true) => f.write_str(&setup),
            (Some(setup), false) => write!(f, "{setup} {moves}"),
        }
    }
}

/// "move 7, c9, is not a square"
pub fn describe_refusal(number: usize, word: &str, cause: Refusal) -> Phrase {
    cause.of(phrase("error.move", &[("number", &number), ("move", &shorten(word))]))
}

/// No more of `word` than fits a message, with nothing that a terminal would act on.
pub fn shorten(word: &str) -> String {
    const LONGEST: usize = 16;
    let start = word.chars().take(LONGEST).flat_map(char::escape_debug);
    start.chain(word.chars().nth(LONGEST).map_or("", |_| "...").chars()).collect()
}
