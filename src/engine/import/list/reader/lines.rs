//! What the reader does with a line of text: which of it is moves, and which game they belong to.

use std::borrow::Cow;

use super::{Reader, Since};
use crate::engine::game::Refusal;
use crate::engine::games::GameId;
use crate::engine::import::decode;
use crate::engine::import::error::{ImportError, Step};
use crate::engine::import::formats::picture;
use crate::engine::import::list::block::Gap;
use crate::engine::import::list::columns::{self, Numbers};
use crate::engine::import::list::numbers;
use crate::engine::import::list::sentence::{self, Sentence};
use crate::engine::import::list::words::{self, Kind, MAX_WORDS, Token, Word};
use crate::engine::import::replay::Replay;

/// A line of text, in lower case.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Reader<'_, '_> {
    pub(super) fn take_text(&mut self, number: usize, written: &str) -> Step {
        let game = self.output.game;
        let plain = decode::plain(written);
        let plain = match (game, self.habit.numbered(&plain)) {
            (_, Some(numbered)) => Ok(numbered.into()),
            (GameId::Four, None) => numbers::restore(&plain, false),
            _ => Ok(Cow::from(&*plain)),
        };
        let why = match plain {
            Ok(plain) => {
                let text = &plain.to_ascii_lowercase();
                match words::scan(game, text, &plain) {
                    Some(words) => return self.take_words(Line { number, text }, &words),
                    None => ImportError::new("import.long-line", &[("limit", &MAX_WORDS)]),
                }
            }
            Err(why) => why,
        };
        self.refuse_line(number, why)
    }

    fn refuse_line(&mut self, line: usize, why: ImportError) -> Step {
        self.close()?;
        self.output.fit.read += 1;
        self.spoil(line, why.on_line(line))
    }

    fn take_words<'a>(&mut self, line: Line, mut words: &'a [Word<'a>]) -> Step {
        loop {
            let Sentence { lead, moves, tail, labelled } = sentence::parse(self.output.game, words);
            self.take_lead(line, lead, moves, labelled)?;
            if moves.is_empty() {
                return Ok(());
            }
            self.take_row(line, moves)?;
            let Some(first) = tail.first() else { return Ok(()) };
            let next_game = sentence::long_run(self.output.game, tail);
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
    fn take_lead(&mut self, line: Line, lead: &[Word], moves: &[Word], labelled: bool) -> Step {
        let has = |kind| lead.iter().any(|word| word.kind == kind);
        let in_game = self.since_row == Since::Nothing && !labelled;
        let is_caption = || line.text.contains(' ') && picture::caption(line.text).is_some();
        if let Some(stray) = sentence::stray_move(lead).filter(|_| in_game && !is_caption()) {
            let cause = if stray.is_move() { "import.move-or-note" } else { "import.not-a-move" };
            self.close_if_over(line, stray, Refusal(cause))?;
        }
        if has(Kind::Score) {
            if self.tags.is_some() && self.block.rows.is_empty() && lead.len() == 1 {
                self.emit(Ok(Replay::new(self.output.game.start())))?;
            }
            self.close()?;
        }
        // "Ann: f5" and "Ben: d6" are one game.
        let speaker = labelled && (1..=2).contains(&moves.len()) && lead[0].text != "game";
        if (has(Kind::Prose) || has(Kind::Ending)) && !speaker {
            self.since_row = Since::Title;
        }
        Ok(())
    }

    fn take_row(&mut self, line: Line, mut words: &[Word]) -> Step {
        let number = |word: &Word| match word.token() {
            Some(Token::Number(number)) => Some(number),
            _ => None,
        };
        let numbers = words.iter().filter_map(number).count();
        let mut first_number = words.first().and_then(number);
        // One number before a run of moves counts games, or lines.
        let counted = numbers == 1
            && first_number.is_some()
            && words.iter().filter(|w| w.is_move()).count() > 2;
        if counted {
            words = &words[1..];
            first_number = first_number.filter(|&number| number == 1);
        }
        let numbered = words.iter().any(|word| number(word).is_some());
        let restarts = first_number == Some(1) && (self.spoilt || self.block.has_tokens());
        let goes_on = numbered
            || self.heading.is_some()
            || line.number == self.last_row
            || (self.numbered && self.since_row == Since::Nothing);

        let columns = match self.output.game {
            GameId::Four => columns::numbers(line.text, words, self.habit),
            _ => Numbers::Moves,
        };
        let after_groups = self.grouped && self.since_row == Since::Nothing;
        let scored = match columns {
            Numbers::Labels => return Ok(()),
            Numbers::Unclear => {
                return self.refuse_line(line.number, ImportError::plain("import.other-numbers"));
            }
            Numbers::Scored(moves) if !after_groups => {
                words = &words[..moves];
                true
            }
            _ => false,
        };
        let gap = match self.since_row {
            _ if restarts => None,
            _ if goes_on => Some(Gap::None),
            // Nobody numbers the lines of a wrapped game that is itself digits.
            _ if scored || (counted && self.output.game == GameId::Four) => None,
            Since::Nothing => Some(Gap::LineBreak),
            Since::BlankLine => Some(Gap::BlankLine),
            Since::Title => None,
        };
        if gap.is_none() {
            self.close()?;
        }
        self.spoilt &= gap == Some(Gap::None);
        (self.last_row, self.since_row) = (line.number, Since::Nothing);
        (self.numbered, self.grouped) = (numbered, columns == Numbers::Groups);
        if !self.spoilt {
            self.add_row(line.number, gap.unwrap_or(Gap::BlankLine), words)?;
        }
        if scored { self.close() } else { Ok(()) }
    }

    /// Ends the block at a word that might be a move. That is safe only if its last game is over.
    fn close_if_over(&mut self, line: Line, word: &Word, cause: Refusal) -> Step {
        let doubt = |game: &Replay| Some(game.refuse(word.text, cause).on_line(line.number));
        self.close_unless(doubt).map(drop)
    }
}
