//! Works out where one game ends and the next begins.
//!
//! A line break may wrap a long game or part two games. Both readings are put to the rules, and as
//! a rule only one is legal. Where both are, the shape of the lines decides, or the text is refused.

use std::ops::Range;

use super::ImportError;
use super::replay::Replay;
use super::words::{Token, Word, are_run_together};
use crate::engine::game::{Game, Refusal};
use crate::engine::games::{AnyPosition, GameId};

/// Nobody wraps a line of column digits that is shorter than this.
const NARROWEST_WRAP: u8 = 10;
const ROWS_IN_FOUR: u8 = 6;

/// What lies between a row and the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// Nothing: move numbers or tags show that the game goes on.
    None,
    LineBreak,
    BlankLine,
}

/// A line of moves. It is small, since a file may have millions.
struct Row {
    line: u32,
    tokens: Range<u32>,
    moves: u8,
    /// Whether its moves are run together.
    compact: bool,
    gap: Gap,
}

/// Rows of moves with no title, tag or result between them.
pub struct Block {
    game: GameId,
    /// Where the first game starts, if a board was given.
    setup: Option<AnyPosition>,
    rows: Vec<Row>,
    tokens: Vec<Token>,
    /// The text of the first slip.
    slip: Option<String>,
}

/// Why a reading failed.
pub struct Failure {
    pub error: ImportError,
    /// How many of the block's tokens were read first.
    pub reached: usize,
    ambiguous: bool,
}

/// The rows of each game.
type Reading = Result<Vec<Range<usize>>, Failure>;

impl Block {
    pub fn new(game: GameId) -> Self {
        Block { game, setup: None, rows: Vec::new(), tokens: Vec::new(), slip: None }
    }

    pub fn from_board(line: usize, board: AnyPosition) -> Self {
        let mut block = Block { setup: Some(board), ..Block::new(board.game()) };
        block.add_row(line, Gap::BlankLine, &[]);
        block
    }

    pub fn add_row(&mut self, line: usize, gap: Gap, words: &[Word]) {
        let start = self.tokens.len() as u32;
        self.tokens.extend(words.iter().filter_map(Word::token));
        if self.slip.is_none() {
            let slip = words.iter().find(|word| word.token() == Some(Token::Slip));
            self.slip = slip.map(|word| word.text.to_owned());
        }
        let moves = words.iter().filter(|word| word.is_move()).count();
        self.rows.push(Row {
            line: line as u32,
            tokens: start..self.tokens.len() as u32,
            moves: moves.try_into().unwrap_or(u8::MAX),
            compact: are_run_together(words),
            gap,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn token_count(&self) -> usize {
        self.tokens.len()
    }

    pub fn has_slip(&self) -> bool {
        self.slip.is_some()
    }

    /// Whether the last row is a single move.
    pub fn ends_in_column(&self) -> bool {
        self.rows.last().is_some_and(|row| row.moves == 1)
    }

    /// Hands over each game of the block.
    pub fn read(&self, keep: &mut dyn FnMut(Replay)) -> Result<(), Failure> {
        for rows in self.games(0..self.rows.len())? {
            keep(self.replay(rows)?);
        }
        Ok(())
    }

    fn games(&self, range: Range<usize>) -> Reading {
        let rows = &self.rows[range.clone()];
        let in_columns = self.in_columns(rows);
        let joined = self.reading(range.clone(), |row, so_far| {
            so_far.is_over() && row.moves > 0 && (!in_columns || row.gap == Gap::BlankLine)
        });
        let breaks = || rows.iter().skip(1).filter(|row| row.gap != Gap::None);
        if let Ok(games) = &joined {
            let nothing_joined = games.len() > breaks().count();
            if nothing_joined || in_columns || games.iter().all(|game| self.is_wrapped_whole(game))
            {
                return joined;
            }
        }
        let blank_lines = breaks().filter(|row| row.gap == Gap::BlankLine).count();
        let double_spaced = blank_lines == breaks().count();
        let apart = match blank_lines {
            _ if in_columns && (blank_lines == 0 || double_spaced) => return joined,
            0 => self.reading(range.clone(), |_, _| true),
            _ => self.paragraphs(range.clone()),
        };
        match (joined, apart) {
            (Ok(games), Ok(_)) if blank_lines == 0 && !self.is_list(rows) => {
                Err(self.ambiguity(&games))
            }
            (_, Ok(games)) => Ok(games),
            (_, Err(failure)) if failure.ambiguous => Err(failure),
            (Ok(games), Err(_)) => Ok(games),
            (Err(joined), Err(apart)) => {
                Err(if apart.reached > joined.reached { apart } else { joined })
            }
        }
    }

    /// Reads the rows between blank lines on their own.
    fn paragraphs(&self, range: Range<usize>) -> Reading {
        let (mut games, mut start) = (Vec::new(), range.start);
        for paragraph in self.rows[range].chunk_by(|_, next| next.gap != Gap::BlankLine) {
            games.extend(self.games(start..start + paragraph.len())?);
            start += paragraph.len();
        }
        Ok(games)
    }

    /// Plays the rows in turn, starting a new game wherever `parts` says so and a gap allows.
    fn reading(&self, range: Range<usize>, parts: impl Fn(&Row, &Replay) -> bool) -> Reading {
        let (mut games, mut start) = (Vec::new(), range.start);
        let mut replay = self.start(start);
        for at in range.clone() {
            let row = &self.rows[at];
            if at > start && row.gap != Gap::None && parts(row, &replay) {
                games.push(start..at);
                (start, replay) = (at, self.start(at));
            }
            self.play_row(&mut replay, row)?;
        }
        games.extend((start < range.end).then_some(start..range.end));
        Ok(games)
    }

    /// One move to a line, or one pair with a space, is how a single game is written down.
    fn in_columns(&self, rows: &[Row]) -> bool {
        // In Isolate's own notation, two turns with a space between are a whole game as well.
        let pairs = self.game.start().separator().is_empty();
        let short = |row: &Row| row.moves <= 1 || (row.moves == 2 && pairs && !row.compact);
        rows.iter().all(short) && rows.iter().all(|row| !row.tokens.is_empty())
    }

    /// Whether `game` is in lines of one width and ends exactly where they do, which is no chance.
    fn is_wrapped_whole(&self, game: &Range<usize>) -> bool {
        let over = || self.replay(game.clone()).is_ok_and(|replay| replay.is_over());
        is_wrapped(&self.rows[game.clone()]) && over()
    }

    /// Whether the rows are plainly one game each. Almost any columns make a legal game, so for
    /// Connect Four it is no surprise that they also read as one.
    fn is_list(&self, rows: &[Row]) -> bool {
        let wrapped = is_wrapped(rows) && rows[0].moves >= NARROWEST_WRAP;
        self.game == GameId::Four && rows.iter().all(|row| row.compact) && !wrapped
    }

    /// The failure for the first row that `games` took to carry on from the one above.
    fn ambiguity(&self, games: &[Range<usize>]) -> Failure {
        let mut joins =
            games.iter().flat_map(|game| (game.start + 1..game.end).map(|at| (game.start, at)));
        let (start, at) = joins.find(|&(_, at)| self.rows[at].gap != Gap::None).unwrap_or_default();
        let row = &self.rows[at];
        let number =
            1 + self.rows[start..at].iter().map(|row| usize::from(row.moves)).sum::<usize>();
        let word = self.written(self.tokens[row.tokens.start as usize]);
        let cause = Refusal("import.ambiguous");
        let error = ImportError::at_move(row.line as usize, number, &word, cause);
        Failure { error, reached: self.tokens.len(), ambiguous: true }
    }

    fn start(&self, row: usize) -> Replay {
        Replay::new(self.setup.filter(|_| row == 0).unwrap_or(self.game.start()))
    }

    fn replay(&self, rows: Range<usize>) -> Result<Replay, Failure> {
        let mut replay = self.start(rows.start);
        self.rows[rows].iter().try_for_each(|row| self.play_row(&mut replay, row))?;
        Ok(replay)
    }

    fn play_row(&self, replay: &mut Replay, row: &Row) -> Result<(), Failure> {
        for at in row.tokens.start as usize..row.tokens.end as usize {
            let token = self.tokens[at];
            self.play(replay, token).map_err(|cause| Failure {
                error: replay.refuse(row.line as usize, &self.written(token), cause),
                reached: at,
                ambiguous: false,
            })?;
        }
        Ok(())
    }

    fn play(&self, replay: &mut Replay, token: Token) -> Result<(), Refusal> {
        match token {
            Token::Move(mv) => replay.play(mv),
            Token::Drop(mv, row) => match replay.position().move_cells(mv)[..] {
                [cell] if ROWS_IN_FOUR - cell.row != row && !replay.is_over() => {
                    Err(Refusal("import.wrong-row"))
                }
                _ => replay.play(mv),
            },
            Token::Pass => replay.pass(),
            Token::Number(number) => replay.check_number(number.into()),
            Token::Slip => {
                let cause = self.game.start().parse_move(&self.written(token)).err();
                Err(cause.unwrap_or(Refusal("import.not-a-move")))
            }
        }
    }

    /// A token as a message names it.
    fn written(&self, token: Token) -> String {
        match token {
            Token::Move(mv) => mv.to_string(),
            Token::Drop(mv, row) => {
                let letter = mv
                    .to_string()
                    .bytes()
                    .map(|digit| char::from(digit - b'1' + b'a'))
                    .collect::<String>();
                format!("{letter}{row}")
            }
            Token::Pass => "pass".to_owned(),
            Token::Number(number) => format!("{number}."),
            Token::Slip => {
                let slip = self.slip.as_deref().unwrap_or("?");
                // Of a long run, only the start is at fault.
                let short = slip.chars().count() <= 3 && self.game != GameId::Four;
                if short { slip } else { self.game.start().split_move(slip).0 }.to_owned()
            }
        }
    }
}

/// Whether all rows are equally long, but for a last one that may be shorter.
fn is_wrapped(rows: &[Row]) -> bool {
    let Some((last, full)) = rows.split_last() else { return false };
    full.iter().all(|row| row.moves == rows[0].moves && row.moves >= last.moves)
}
