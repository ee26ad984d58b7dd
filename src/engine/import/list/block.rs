//! Lines of moves that wait to be parted into games.

use std::ops::Range;

use super::words::{Token, Word, are_run_together};
use crate::engine::game::{Game, Refusal};
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::import::ImportError;
use crate::engine::import::formats::order::ROWS;
use crate::engine::import::replay::Replay;

/// What lies between a row and the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// Nothing: move numbers or tags show that the game goes on.
    None,
    LineBreak,
    BlankLine,
}

/// A line of moves.
pub struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
    pub moves: usize,
    /// Whether its moves are run together.
    pub compact: bool,
    pub gap: Gap,
    /// The text of its first slip.
    slip: Option<String>,
}

/// Rows of moves with no title, tag or result between them.
pub struct Block {
    pub game: GameId,
    /// Where the first game starts, if a board was given.
    setup: Option<AnyPosition>,
    pub rows: Vec<Row>,
    /// Where a reading is to stop, if the game there may go on.
    pub open_end: Option<usize>,
}

/// Why a reading failed.
pub struct Failure {
    pub error: ImportError,
    /// The row, and how many of its tokens were read first.
    pub reached: (usize, usize),
    pub ambiguous: bool,
}

impl Block {
    pub fn new(game: GameId) -> Self {
        Block { game, setup: None, rows: Vec::new(), open_end: None }
    }

    pub fn from_board(line: usize, board: AnyPosition) -> Self {
        let mut block = Block { setup: Some(board), ..Block::new(board.game()) };
        block.add_row(line, Gap::BlankLine, &[]);
        block
    }

    pub fn add_row(&mut self, line: usize, gap: Gap, words: &[Word]) {
        let slip = words.iter().find(|word| word.token() == Some(Token::Slip));
        // A slip takes the rest of its word, which in Connect Four is a move for each letter.
        let width = |word: &Word| match word.token() {
            Some(Token::Slip) if self.game == GameId::Four => word.text.chars().count(),
            _ => 1,
        };
        let mut tokens = Vec::with_capacity(words.len());
        tokens.extend(words.iter().filter_map(Word::token));
        self.rows.push(Row {
            line,
            tokens,
            moves: words.iter().filter(|word| word.is_move()).map(width).sum(),
            compact: are_run_together(words),
            gap,
            slip: slip.map(|word| word.text.to_owned()),
        });
    }

    /// Forgets the first `count` rows.
    pub fn drain(&mut self, count: usize) {
        self.rows.drain(..count);
        (self.setup, self.open_end) = (None, None);
    }

    /// How many tokens come before a place that [`Failure::reached`] names.
    pub fn tokens_before(&self, (row, token): (usize, usize)) -> usize {
        self.rows[..row].iter().map(|row| row.tokens.len()).sum::<usize>() + token
    }

    pub fn has_tokens(&self) -> bool {
        self.rows.iter().any(|row| !row.tokens.is_empty())
    }

    pub fn has_slip(&self) -> bool {
        self.rows.iter().any(|row| row.slip.is_some())
    }

    /// Whether the last row is a single move.
    pub fn ends_in_column(&self) -> bool {
        self.rows.last().is_some_and(|row| row.moves == 1)
    }

    /// A game that begins at `row`.
    pub fn start(&self, row: usize) -> Replay {
        Replay::new(self.setup.filter(|_| row == 0).unwrap_or(self.game.start()))
    }

    pub fn play_rows(&self, replay: &mut Replay, rows: Range<usize>) -> Result<(), Failure> {
        for (row, place) in self.rows[rows.clone()].iter().zip(rows) {
            for (at, &token) in row.tokens.iter().enumerate() {
                self.play(replay, row, token).map_err(|cause| Failure {
                    error: replay.refuse(&self.written(row, token), cause).on_line(row.line),
                    reached: (place, at),
                    ambiguous: false,
                })?;
            }
        }
        Ok(())
    }

    fn play(&self, replay: &mut Replay, row: &Row, token: Token) -> Result<(), Refusal> {
        match token {
            Token::Move(mv) => replay.play(mv),
            Token::Drop(mv, height) => match replay.position().move_cells(mv)[..] {
                [cell] if ROWS as u8 - cell.row != height && !replay.is_over() => {
                    Err(Refusal("import.wrong-row"))
                }
                _ => replay.play(mv),
            },
            Token::Pass => replay.pass(),
            Token::Number(number) => replay.check_number(number.into()),
            Token::Slip => {
                let cause = self.game.start().parse_move(&self.written(row, token)).err();
                Err(cause.unwrap_or(Refusal("import.not-a-move")))
            }
        }
    }

    /// A token as a message names it.
    pub fn written(&self, row: &Row, token: Token) -> String {
        match token {
            Token::Move(mv) => mv.to_string(),
            Token::Drop(mv, height) => {
                let letter = mv
                    .to_string()
                    .bytes()
                    .map(|digit| char::from(digit - b'1' + b'a'))
                    .collect::<String>();
                format!("{letter}{height}")
            }
            Token::Pass => "pass".to_owned(),
            Token::Number(number) => format!("{number}."),
            Token::Slip => {
                let slip = row.slip.as_deref().unwrap_or("?");
                // Of a long run, only the start is at fault.
                let short = slip.chars().count() <= 3 && self.game != GameId::Four;
                if short { slip } else { self.game.start().split_move(slip).0 }.to_owned()
            }
        }
    }
}
