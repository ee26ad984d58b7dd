//! Follows a text from piece to piece, gathering its lines of moves into blocks.

use super::ImportError;
use super::layout::{Block, Gap};
use super::pieces::{self, Piece};
use super::records;
use super::replay::Replay;
use super::sentence::{self, Sentence};
use super::table::Table;
use super::words::{self, Kind, MAX_WORDS, Token, Word};
use crate::engine::game::Refusal;
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::line::Line;
use crate::text;

type Step = Result<(), ImportError>;

/// How much of a text made sense as one game's, to compare with the other games.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// Moves, numbers and records that were accepted.
    read: usize,
    /// Whether the text is in this game's notation as far as it was looked at, legal or not.
    well_formed: bool,
    /// Whether it had anything that looks like this game's moves.
    attempted: bool,
}

/// Gives `keep` each game in `text`, which comes from [`super::decode::plain_text`].
pub fn read(game: GameId, text: &str, keep: &mut dyn FnMut(Line<AnyPosition>)) -> (Fit, Step) {
    let mut reader = Reader {
        game,
        table: if game == GameId::Four { Table::of(text) } else { Table::None },
        keep,
        games: 0,
        fit: Fit::default(),
        block: Block::new(game),
        last_row: 0,
        since_row: Since::Nothing,
        numbered: false,
        tags: None,
    };
    let result = pieces::split(text, &mut |line, piece| reader.take(line, piece));
    let result = result.and_then(|()| reader.finish());
    (reader.fit, result)
}

/// The strongest break since the last row of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Since {
    Nothing,
    BlankLine,
    Title,
}

struct Reader<'a> {
    game: GameId,
    table: Table,
    keep: &'a mut dyn FnMut(Line<AnyPosition>),
    games: usize,
    fit: Fit,
    block: Block,
    /// The line of the last row of moves.
    last_row: usize,
    since_row: Since,
    /// Whether that row was part of a numbered game.
    numbered: bool,
    /// The line of the tags that head the present game.
    tags: Option<usize>,
}

impl Reader<'_> {
    fn take(&mut self, line: usize, piece: Piece) -> Step {
        match piece {
            Piece::BlankLine => self.since_row = self.since_row.max(Since::BlankLine),
            Piece::Text("-") => self.take_dash()?,
            Piece::Text(text) => self.take_text(line, text)?,
            Piece::Tag { name, value } => {
                if self.block.token_count() > 0 || self.tags.is_none() {
                    self.close()?;
                    self.tags = Some(line);
                }
                if name == "fen" {
                    self.take_board(line, value)?;
                }
            }
            Piece::Board(board) => {
                if !self.block.is_empty() {
                    self.close()?;
                }
                self.take_board(line, board)?;
            }
            Piece::Record(record) => {
                self.close()?;
                self.claim(line, GameId::Flip.id())?;
                self.emit(records::ggf(line, record)?);
            }
            Piece::Link(link) => self.take_link(line, link)?,
        }
        Ok(())
    }

    /// A lone dash is the game with no moves, unless it is a pass in a column of moves.
    fn take_dash(&mut self) -> Step {
        if self.game != GameId::Flip || !self.block.ends_in_column() {
            self.close()?;
            self.emit(Line::new(self.game.start()));
        }
        Ok(())
    }

    fn take_board(&mut self, line: usize, board: &str) -> Step {
        self.claim(line, GameId::Flip.id())?;
        self.block = Block::from_board(line, records::board(line, board)?);
        (self.last_row, self.since_row) = (line, Since::Nothing);
        Ok(())
    }

    fn take_link(&mut self, line: usize, link: &str) -> Step {
        let Some(link) = records::link(link) else { return Ok(()) };
        self.close()?;
        if let Some(game) = link.game {
            self.claim(line, game)?;
        }
        let game = Line::parse(self.game.start(), &link.moves.replace(',', " "));
        let game = game.map_err(|cause| ImportError::at_line(line, cause))?;
        self.fit.read += game.moves().len();
        self.emit(game);
        Ok(())
    }

    /// Takes the text's own word for which game it is.
    fn claim(&mut self, line: usize, game: &str) -> Step {
        records::expect_game(line, game, self.game)?;
        self.fit.read += 1;
        Ok(())
    }

    fn take_text(&mut self, line: usize, written: &str) -> Step {
        let plain = self.table.plain(written);
        let words =
            words::scan(self.game, plain.as_deref().unwrap_or(written)).ok_or_else(|| {
                ImportError::at_line(line, text::say("import.long-line", &[("limit", &MAX_WORDS)]))
            })?;
        self.take_words(line, &words)
    }

    fn take_words<'a>(&mut self, line: usize, mut words: &'a [Word<'a>]) -> Step {
        loop {
            let Sentence { lead, moves, tail, labelled } = sentence::parse(self.game, words);
            self.take_lead(line, lead, moves, labelled)?;
            if moves.is_empty() {
                return Ok(());
            }
            self.take_row(line, moves)?;
            let Some(first) = tail.first() else { return Ok(()) };
            let next_game = sentence::long_run(self.game, tail);
            let remark = &tail[..next_game.unwrap_or(tail.len())];
            if first.kind == Kind::Prose && (remark.len() == 1 || next_game.is_some()) {
                // One odd word may be a mistyped move, and more moves after it belong to this game.
                self.close_if_over(line, first, Refusal("import.not-a-move"))?;
            } else if let Some(stray) = sentence::stray_move(remark) {
                let (word, cause) = match first.kind {
                    Kind::Prose => (first, "import.not-a-move"),
                    _ => (stray, "import.move-or-note"),
                };
                self.close_if_over(line, word, Refusal(cause))?;
            } else if first.kind != Kind::Prose {
                self.close()?;
            }
            match next_game {
                Some(start) => words = &tail[start..],
                None => return Ok(()),
            }
        }
    }

    /// Takes the words that come before `moves` on a line, or that are the whole line.
    fn take_lead(&mut self, line: usize, lead: &[Word], moves: &[Word], labelled: bool) -> Step {
        let has = |kind| lead.iter().any(|word| word.kind == kind);
        let in_game = self.since_row == Since::Nothing && !labelled;
        if let Some(stray) = sentence::stray_move(lead).filter(|_| in_game) {
            let cause = if stray.is_move() { "import.move-or-note" } else { "import.not-a-move" };
            self.close_if_over(line, stray, Refusal(cause))?;
        }
        if has(Kind::Score) {
            if self.tags.is_some() && self.block.is_empty() && lead.len() == 1 {
                self.emit(Line::new(self.game.start()));
                self.tags = None;
            } else if !self.block.is_empty() {
                self.close()?;
            }
        }
        // "Ann: f5" and "Ben: d6" are one game.
        let speaker = labelled && (1..=2).contains(&moves.len()) && lead[0].text != "game";
        if (has(Kind::Prose) || has(Kind::Ending)) && !speaker {
            self.since_row = Since::Title;
        }
        Ok(())
    }

    fn take_row(&mut self, line: usize, mut words: &[Word]) -> Step {
        let number = |word: &Word| match word.token() {
            Some(Token::Number(number)) => Some(number),
            _ => None,
        };
        let numbers = words.iter().filter_map(number).count();
        let mut first_number = words.first().and_then(number);
        // One number before a run of moves counts games, or lines.
        if numbers == 1
            && first_number.is_some()
            && words.iter().filter(|w| w.is_move()).count() > 2
        {
            words = &words[1..];
            first_number = first_number.filter(|&number| number == 1);
        }
        let numbered = words.iter().any(|word| number(word).is_some());
        let restarts = first_number == Some(1) && self.block.token_count() > 0;
        let goes_on = numbered
            || self.tags.is_some()
            || line == self.last_row
            || (self.numbered && self.since_row == Since::Nothing);
        let gap = match self.since_row {
            _ if restarts => None,
            _ if goes_on => Some(Gap::None),
            Since::Nothing => Some(Gap::LineBreak),
            Since::BlankLine => Some(Gap::BlankLine),
            Since::Title => None,
        };
        if gap.is_none() {
            self.close()?;
        }
        self.block.add_row(line, gap.unwrap_or(Gap::BlankLine), words);
        (self.last_row, self.since_row, self.numbered) = (line, Since::Nothing, numbered);
        // No reading gets past a slip, so there is no need to look further.
        if self.block.has_slip() { self.close().map(drop) } else { Ok(()) }
    }

    /// Ends the block at a word that might be a move. That is safe only if its last game is over.
    fn close_if_over(&mut self, line: usize, word: &Word, cause: Refusal) -> Step {
        match self.close()? {
            Some(number) => Err(ImportError::at_move(line, number, word.text, cause)),
            None => Ok(()),
        }
    }

    /// Hands over the block's games. If the last is unfinished, gives the number of its next move.
    fn close(&mut self) -> Result<Option<usize>, ImportError> {
        let block = std::mem::replace(&mut self.block, Block::new(self.game));
        if block.is_empty() {
            return Ok(None);
        }
        (self.tags, self.numbered) = (None, false);
        let mut next_number = None;
        let result = block.read(&mut |replay: Replay| {
            next_number = (!replay.is_over()).then(|| replay.next_number());
            self.emit(replay.finish());
        });
        self.fit.attempted = true;
        self.fit.well_formed = !block.has_slip();
        self.fit.read += result.as_ref().map_or_else(|e| e.reached, |()| block.token_count());
        result.map(|()| next_number).map_err(|failure| failure.error)
    }

    fn emit(&mut self, game: Line<AnyPosition>) {
        self.games += 1;
        (self.keep)(game);
    }

    fn finish(&mut self) -> Step {
        self.close()?;
        match (self.tags, self.games) {
            (Some(line), _) => Err(ImportError::at_line(line, text::tr("import.tags-only"))),
            (None, 0) => Err(ImportError::whole("import.no-game", &[])),
            _ => Ok(()),
        }
    }
}
