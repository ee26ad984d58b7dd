//! Follows a text from piece to piece, and hands over its games as they are settled.

use super::block::{Block, Gap};
use super::columns::Habit;
use super::layout::Part;
use super::pieces::{self, Piece};
use super::words::Word;
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::import::cursor::Cursor;
use crate::engine::import::details::Details;
use crate::engine::import::error::{ImportError, Step};
use crate::engine::import::formats::picture::Picture;
use crate::engine::import::formats::{board, link, logistello, pgn, record};
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;

mod lines;

/// A block is read when it has this many rows, so that an error is met soon and memory stays flat.
const MOST_ROWS: usize = 4096;
/// Its last rows wait for the next reading: far more of them than any game has.
const UNSETTLED_ROWS: usize = 512;

/// The strongest break since the last row of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Since {
    Nothing,
    BlankLine,
    Title,
}

pub struct Reader<'a, 'take> {
    output: &'a mut Output<'take>,
    habit: Habit,
    block: Block,
    /// The line of the last row of moves.
    last_row: usize,
    since_row: Since,
    /// Whether that row was part of a numbered game.
    numbered: bool,
    /// Whether it had Connect Four moves in groups.
    grouped: bool,
    /// Whether its game was given up as damaged.
    spoilt: bool,
    /// What is known of the next game. Its rows are one game, however they are laid out.
    heading: Option<Details>,
    /// The line of the tags that gave the heading.
    tags: Option<usize>,
}

impl<'a, 'take> Reader<'a, 'take> {
    pub fn new(habit: Habit, output: &'a mut Output<'take>) -> Self {
        let (block, since_row) = (Block::new(output.game), Since::Nothing);
        let (last_row, numbered, grouped, spoilt, heading, tags) = Default::default();
        Reader {
            output,
            habit,
            block,
            last_row,
            since_row,
            numbered,
            grouped,
            spoilt,
            heading,
            tags,
        }
    }

    pub fn headed(self, details: Details) -> Self {
        Reader { heading: Some(details), ..self }
    }

    pub fn read(mut self, text: Cursor) -> Step {
        pieces::split(text, &mut |line, piece| self.take(line, piece))?;
        self.close()?;
        let cut_short = self.tags.map(|line| ImportError::plain("import.tags-only").on_line(line));
        cut_short.map_or(Ok(()), |why| self.output.skip(why))
    }

    fn take(&mut self, line: usize, piece: Piece) -> Step {
        match piece {
            Piece::BlankLine => self.since_row = self.since_row.max(Since::BlankLine),
            Piece::Text("-") => self.take_dash()?,
            Piece::Text(text) => self.take_text(line, text)?,
            Piece::Tags(cursor) => self.take_tags(cursor)?,
            Piece::Board(text) => {
                self.close()?;
                match self.output.claim(GameId::Flip).and_then(|()| board::read(text)) {
                    Ok(board) => self.start_from(line, board.into()),
                    Err(why) => self.spoil(line, why.on_line(line))?,
                }
            }
            Piece::Picture(picture) => self.take_picture(line, &picture)?,
            Piece::Record(cursor) => {
                self.close()?;
                let record = record::read(cursor, self.output);
                self.output.add_or_skip(record)?;
            }
            Piece::Logistello(text) => {
                self.close()?;
                let game = logistello::read(text, self.output);
                self.output.add_or_skip(game.map_err(|why| why.on_line(line)))?;
            }
            Piece::Link(text) => match link::read(text, self.output) {
                Some(game) => {
                    self.close()?;
                    self.emit(game.map_err(|why| why.on_line(line)))?;
                }
                None => {
                    self.output.skip(ImportError::foreign("import.bare-link", &[]).on_line(line))?
                }
            },
            Piece::Fault(why) => {
                let in_game = line == self.last_row || self.heading.is_some() || self.numbered;
                let mut why = Some(why);
                self.close_unless(|_| why.take_if(|_| in_game))?;
                why.map_or(Ok(()), |why| self.spoil(line, why))?;
            }
        }
        Ok(())
    }

    /// A lone dash is the game with no moves, unless it is a pass in a column of moves.
    fn take_dash(&mut self) -> Step {
        if self.output.game != GameId::Flip || !self.block.ends_in_column() {
            self.close()?;
            self.emit(Ok(Replay::new(self.output.game.start())))?;
        }
        Ok(())
    }

    fn take_tags(&mut self, cursor: &mut Cursor) -> Step {
        self.close()?;
        if let Some(line) = self.tags.take() {
            self.output.skip(ImportError::foreign("import.no-moves", &[]).on_line(line))?;
        }
        let line = cursor.line;
        (self.heading, self.spoilt) = (None, false);
        let tags = match pgn::tags(cursor, self.output) {
            Ok(tags) => tags,
            Err(why) => return self.output.skip(why),
        };
        if let Some(game) = pgn::moves(cursor, tags.start.unwrap_or(self.output.game.start())) {
            return self.output.add(&game, tags.details);
        }
        (self.heading, self.tags) = (Some(tags.details), Some(line));
        if let Some(board) = tags.start {
            self.start_from(line, board);
        }
        Ok(())
    }

    fn take_picture(&mut self, line: usize, picture: &Picture) -> Step {
        let moves_above = self.close_unless(|_| None)?;
        let game = picture.game().and_then(|game| self.output.claim(game));
        match game.and_then(|()| picture.read(moves_above)) {
            Ok(None) => {}
            Ok(Some(game)) if self.output.game == GameId::Four => self.emit(Ok(game))?,
            Ok(Some(game)) => self.start_from(line, game.start()),
            Err(why) => self.spoil(line, why.on_line(line))?,
        }
        Ok(())
    }

    /// Begins a game at `board`, for moves that may follow.
    fn start_from(&mut self, line: usize, board: AnyPosition) {
        self.block = Block::from_board(line, board);
        (self.last_row, self.since_row, self.spoilt) = (line, Since::Nothing, false);
    }

    /// Gives up the game on `line`, with any rows that plainly belong to it.
    fn spoil(&mut self, line: usize, why: ImportError) -> Step {
        (self.last_row, self.since_row, self.spoilt) = (line, Since::Nothing, true);
        self.emit(Err(why))
    }

    fn add_row(&mut self, line: usize, gap: Gap, words: &[Word]) -> Step {
        self.block.add_row(line, gap, words);
        let rows = &self.block.rows;
        if rows.len() < MOST_ROWS {
            return Ok(());
        }
        let is_paragraph = |&at: &usize| rows[at].gap == Gap::BlankLine;
        let end = (MOST_ROWS - UNSETTLED_ROWS / 2..MOST_ROWS).rfind(is_paragraph);
        self.block.open_end = end.or(Some(MOST_ROWS));
        let mut parts = self.parts()?;
        let settled = parts.partition_point(|(rows, _)| rows.end <= MOST_ROWS - UNSETTLED_ROWS);
        if settled == 0 && parts[0].1.is_ok() {
            parts[0].1 = Err(ImportError::plain("import.long-game").on_line(line));
        }
        parts.truncate(settled.max(1));
        self.block.drain(parts[parts.len() - 1].0.end);
        parts.into_iter().try_for_each(|(_, game)| self.emit(game))
    }

    fn parts(&mut self) -> Result<Vec<Part>, ImportError> {
        let (block, fit) = (&self.block, &mut self.output.fit);
        let end = block.open_end.unwrap_or(block.rows.len());
        let parts = block.parts(0..end, self.output.keep_going);
        (fit.attempted, fit.well_formed) = (true, !block.has_slip());
        fit.read += block.tokens_before(parts.as_ref().map_or_else(|it| it.reached, |_| (end, 0)));
        parts.map_err(|failure| failure.error)
    }

    /// Hands over the block's games.
    fn close(&mut self) -> Step {
        self.close_unless(|_| None).map(drop)
    }

    /// The same, but `doubt` may find a fault with the last game if that is unfinished. Gives the
    /// position after that game's moves, if it has any.
    fn close_unless(
        &mut self,
        doubt: impl FnOnce(&Replay) -> Option<ImportError>,
    ) -> Result<Option<AnyPosition>, ImportError> {
        if self.block.rows.is_empty() {
            return Ok(None);
        }
        let mut parts = self.parts()?;
        self.block = Block::new(self.output.game);
        let mut end = None;
        if let Some((_, last)) = parts.last_mut()
            && let Ok(game) = last
        {
            end = (game.next_number() > 1).then(|| game.position());
            if let Some(why) = Some(&*game).filter(|game| !game.is_over()).and_then(doubt) {
                *last = Err(why);
            }
        }
        self.spoilt = parts.last().is_some_and(|(_, game)| game.is_err());
        self.numbered &= self.spoilt;
        parts.into_iter().try_for_each(|(_, game)| self.emit(game)).map(|()| end)
    }

    fn emit(&mut self, game: Result<Replay, ImportError>) -> Step {
        self.tags = None;
        let details = self.heading.take().unwrap_or_default();
        self.output.add_or_skip(game.map(|game| (game, details)))
    }
}
