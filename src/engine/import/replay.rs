//! One game on its way through the rules.

use std::fmt::Write;

use super::ImportError;
use crate::engine::flip;
use crate::engine::game::{Cell, Game, Refusal, Side};
use crate::engine::games::{AnyMove, AnyPosition, GameId};

/// It keeps no position between the first and the last, since a file may have a million games.
#[derive(Clone)]
pub struct Replay {
    start: AnyPosition,
    position: AnyPosition,
    text: String,
    /// How many moves have been played, without passes.
    moves: usize,
    passes: usize,
    set_up: bool,
    over: bool,
    /// Whether the rules have just made a pass that the text has yet to mention.
    pass_unwritten: bool,
}

impl Replay {
    pub fn new(position: AnyPosition) -> Self {
        let setup = position.setup_text();
        let (set_up, text) = (setup.is_some(), setup.unwrap_or_else(|| String::with_capacity(120)));
        let mut replay = Replay {
            start: position,
            position,
            text,
            moves: 0,
            passes: 0,
            set_up,
            over: false,
            pass_unwritten: false,
        };
        replay.settle();
        replay
    }

    pub fn start(&self) -> AnyPosition {
        self.start
    }

    pub fn position(&self) -> AnyPosition {
        self.position
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn is_pass_unwritten(&self) -> bool {
        self.pass_unwritten
    }

    /// The number of the next move, counting from 1 and without passes.
    pub fn next_number(&self) -> usize {
        self.moves + 1
    }

    /// The game so far, as [`crate::engine::line::Line`] would write it.
    pub fn text(&self) -> &str {
        if self.text.is_empty() { "-" } else { &self.text }
    }

    pub fn play(&mut self, mv: AnyMove) -> Result<(), Refusal> {
        if self.over {
            return Err(Refusal::GAME_OVER);
        }
        let gap = match self.moves {
            0 if self.set_up => " ",
            0 => "",
            _ => self.position.separator(),
        };
        // The large collections are all of Flip Discs, so its moves take the short way.
        if let (AnyPosition::Flip(before), AnyMove::Flip(mv)) = (self.position, mv)
            && let Some(cell) = mv.cell()
        {
            let (board, square) = (before.board(), cell.row * 8 + cell.column);
            let flips = board.flips(square);
            if flips == 0 || board.empty() >> square & 1 == 0 {
                return before.check(mv);
            }
            let after = flip::Position::new(board.after(square, flips), before.mover().other());
            if !gap.is_empty() {
                self.text += gap;
            }
            self.text.push((b'a' + cell.column).into());
            self.text.push((b'1' + cell.row).into());
            (self.position, self.pass_unwritten) = (after.into(), false);
            if after.board().moves() == 0 {
                self.settle();
            }
        } else {
            self.position = self.position.try_play(mv)?;
            write!(self.text, "{gap}{mv}").expect("a string takes any text");
            self.settle();
        }
        self.moves += 1;
        Ok(())
    }

    /// Makes the pass that is due, and sees whether the game has ended.
    fn settle(&mut self) {
        let pass = self.position.forced_pass();
        self.pass_unwritten = pass.is_some();
        if let Some(pass) = pass {
            self.position = self.position.play(pass);
            self.passes += 1;
        }
        self.over = self.position.outcome().is_some();
    }

    /// Takes note of a written pass. Some programs close a game with two.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        let due = std::mem::take(&mut self.pass_unwritten) || self.over;
        due.then_some(()).ok_or(Refusal("import.no-pass"))
    }

    /// Plays one word of a record: a move in any case, or a pass. The record may name its `side`.
    pub fn play_word(&mut self, word: &str, side: Option<Side>) -> Result<(), ImportError> {
        if let (AnyPosition::Flip(position), &[column, row]) = (self.position, word.as_bytes())
            && let Some(mv) = flip::Move::at(Cell::new(
                (column | 0x20).wrapping_sub(b'a'),
                row.wrapping_sub(b'1'),
            ))
            && side != Some(position.mover().other())
            && self.play(mv.into()).is_ok()
        {
            return Ok(());
        }
        let lower = &*word.to_ascii_lowercase();
        let played = match lower {
            "" | "-" | "--" | "pa" | "ps" | "pass" => self.pass(),
            _ if side == Some(self.position.mover().other()) && !self.over => {
                Err(Refusal("import.wrong-side"))
            }
            _ => self.position.parse_move(lower).and_then(|mv| self.play(mv)),
        };
        played.map_err(|cause| self.refuse(if word.is_empty() { "pass" } else { lower }, cause))
    }

    /// Checks a written move number, which may count moves or pairs, with or without passes.
    /// A line that went missing often leaves a legal game, and then only the numbers show it.
    pub fn check_number(&self, number: usize) -> Result<(), Refusal> {
        let (moves, plies) = (self.moves, self.moves + self.passes);
        let counts = |per: usize| (moves / per + 1..=plies / per + 1).contains(&number);
        let fits = counts(1) || counts(2) || self.over || self.set_up;
        fits.then_some(()).ok_or(Refusal("import.wrong-number"))
    }

    /// The error for `word`, written where the next move should be.
    pub fn refuse(&self, word: &str, cause: Refusal) -> ImportError {
        let opens_mirrored = |mv| {
            let mirrored = flip::board::Board::START.turned(1);
            flip::Position::new(mirrored, Side::First).check(mv).is_ok()
        };
        let mirrored = self.position == GameId::Flip.start()
            && cause != Refusal("import.wrong-side")
            && word.parse().is_ok_and(opens_mirrored);
        let cause = if mirrored { Refusal("import.mirrored") } else { cause };
        ImportError::at_move(self.next_number(), word, cause)
    }
}
