//! Where every reader puts what it finds.

use super::details::Details;
use super::error::{ImportError, Step};
use super::replay::Replay;
use crate::engine::export;
use crate::engine::games::GameId;

/// One part of a file.
pub enum Found<'a> {
    /// A game in canonical text.
    Game(&'a str, &'a Details),
    /// Something sound that is no game here, such as a game on another board.
    LeftOut(&'a ImportError),
    /// A game that cannot be read. Only a reading that keeps going gets past one.
    Damaged(&'a ImportError),
}

/// How much of a text made sense as one game's, to compare with the other games.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// Moves, numbers and records that were accepted.
    pub read: usize,
    /// Whether the text is in this game's notation as far as it was looked at, legal or not.
    pub well_formed: bool,
    /// Whether it had anything that looks like this game's moves.
    pub attempted: bool,
}

pub struct Output<'a> {
    pub game: GameId,
    pub keep_going: bool,
    pub fit: Fit,
    take: &'a mut dyn FnMut(Found) -> Step,
    games: usize,
    skipped: usize,
    /// The first part that was skipped, if it came before any game. If nothing follows, it is the
    /// error, and is not named twice.
    held: Option<ImportError>,
    /// The games that were refused for a column 0, and whether any game had a column 7.
    zeros: usize,
    sevens: bool,
}

impl<'a> Output<'a> {
    pub fn new(game: GameId, keep_going: bool, take: &'a mut dyn FnMut(Found) -> Step) -> Self {
        let (fit, games, skipped, held, zeros, sevens) = Default::default();
        Output { game, keep_going, fit, take, games, skipped, held, zeros, sevens }
    }

    /// How many parts there have been, of any kind.
    pub fn parts(&self) -> usize {
        self.games + self.skipped
    }

    /// The board has the last word on the result of a finished game.
    pub fn add(&mut self, game: &Replay, mut details: Details) -> Step {
        self.release()?;
        if game.is_over() {
            details.result = export::result(game.position());
        }
        self.games += 1;
        self.fit.read += game.next_number();
        self.sevens = self.sevens || game.text().contains('7');
        (self.take)(Found::Game(game.text(), &details))
    }

    /// Passes over a part if that is allowed, and otherwise ends the reading with `why`.
    pub fn skip(&mut self, why: ImportError) -> Step {
        if !why.foreign && !self.keep_going {
            return Err(why);
        }
        self.zeros += usize::from(why.refusal.is_some_and(|it| it.0 == "four.refusal.zero"));
        self.release()?;
        self.skipped += 1;
        if self.parts() == 1 {
            self.held = Some(why);
            return Ok(());
        }
        self.name(&why)
    }

    pub fn add_or_skip(&mut self, part: Result<(Replay, Details), ImportError>) -> Step {
        match part {
            Ok((game, details)) => self.add(&game, details),
            Err(why) => self.skip(why),
        }
    }

    fn release(&mut self) -> Step {
        self.held.take().map_or(Ok(()), |why| self.name(&why))
    }

    fn name(&mut self, why: &ImportError) -> Step {
        (self.take)(if why.foreign { Found::LeftOut(why) } else { Found::Damaged(why) })
    }

    /// Takes a part's own word for which game it is. The error leaves it out.
    pub fn claim(&mut self, found: GameId) -> Step {
        if found != self.game {
            let (found, wanted) = (found.name(), self.game.name());
            let args: crate::text::Args = &[("found", &found), ("wanted", &wanted)];
            return Err(ImportError::foreign("import.other-game", args));
        }
        self.fit.read += 1;
        Ok(())
    }

    pub fn finish(&mut self) -> Step {
        // Such a list's games that happen to have no 0 are legal, and each is another game.
        if self.zeros >= 2 && self.zeros * 2 >= self.games && !self.sevens {
            return Err(ImportError::plain("import.from-zero"));
        }
        match (self.games, self.held.take()) {
            (1.., _) => Ok(()),
            (0, Some(why)) => Err(why),
            (0, None) if self.skipped == 0 => Err(ImportError::plain("import.no-game")),
            (0, None) => Err(ImportError::new("import.none-left", &[("count", &self.skipped)])),
        }
    }
}
