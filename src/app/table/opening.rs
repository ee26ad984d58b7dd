//! Putting a game on the table.

use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::{GameSettings, SavedGame};

use super::{Effect, Mode, Motion, Speech, Table};
use crate::host::Host;
use crate::saves::Saves;

/// What is fixed when a game starts.
#[derive(Clone, Copy)]
pub struct Terms {
    pub seats: Seats,
    /// Without one, each game gets its own.
    pub seed: Option<u64>,
}

impl Terms {
    pub fn chosen(choices: GameSettings) -> Terms {
        let level = on_rung(choices.level, choices.rung);
        let computer = Seats::Computer { player: choices.side, level };
        Terms { seats: if choices.two_players { Seats::TwoPlayers } else { computer }, seed: None }
    }
}

fn on_rung(level: Level, rung: u8) -> Level {
    if matches!(level, Level::Adaptive(_)) { Level::Adaptive(rung) } else { level }
}

impl Table {
    pub(super) fn new(game: SavedGame, mode: Mode, saves: &Saves) -> Table {
        Table {
            hints: saves.settings().game(game.game()).hints,
            pace: saves.settings().pace,
            game,
            mode,
            draft: None,
            speech: Speech::default(),
            note: None,
            motion: Some(Motion::Jump),
            stalled: false,
            hint_wanted: false,
            reply: None,
            wait: 0.0,
            last_pick: None,
            effects: Vec::new(),
        }
    }

    /// A new game from the end of `line`. It counts only if that is the usual start.
    pub fn start(line: Line<AnyPosition>, terms: Terms, saves: &Saves, host: &Host) -> Table {
        let id = line.position().game();
        let game = SavedGame {
            id: (host.random)(),
            counts: line == Line::new(id.start()),
            history: History::new(line, terms.seats, terms.seed.unwrap_or_else(host.random)),
            player: saves.settings().player.clone(),
            started: (host.now)(),
            comments: Vec::new(),
        };
        let replaced = saves.unfinished(id).filter(|game| game.history.ply() > 0);
        Table::new(game, Mode::Match { replaced, seed: terms.seed }, saves).opened()
    }

    pub fn resume(game: SavedGame, saves: &Saves) -> Table {
        Table::new(game, Mode::Match { replaced: None, seed: None }, saves).opened()
    }

    fn opened(mut self) -> Table {
        self.wait = self.beat();
        self.effects.push(Effect::Announce(format!("{}. {}.", self.title(), self.subtitle())));
        self.recall();
        self.announce_state();
        if !self.game.is_finished() {
            self.save();
        }
        self
    }

    /// The same game again from the start. Match me goes on from the rung that it has reached.
    pub(super) fn again(&self, saves: &Saves, host: &Host) -> Table {
        let choices = saves.settings().game(self.game_id());
        let terms = match (&self.mode, self.game.history.seats) {
            (&Mode::Match { seed, .. }, Seats::Computer { player, level }) => {
                let level = on_rung(level, choices.rung);
                Terms { seats: Seats::Computer { player, level }, seed }
            }
            (Mode::Match { .. }, seats) => Terms { seats, seed: None },
            _ => Terms::chosen(choices),
        };
        Table::start(Line::new(self.game_id().start()), terms, saves, host)
    }

    /// A game against the computer from the board as it is. At the end of an unfinished game of
    /// the player's own, that game itself.
    pub(super) fn play_on(&self, saves: &Saves, host: &Host) -> Option<Table> {
        let (studied, player) = self.studied()?;
        let line = self.game.history.played();
        if line.position().outcome().is_some() {
            return None;
        }
        if studied.id != 0 && studied.history.played() == line {
            return Some(Table::resume(studied.clone(), saves));
        }
        let choices = saves.settings().game(self.game_id());
        let level = match studied.history.seats {
            Seats::Computer { level, .. } => level,
            Seats::TwoPlayers => on_rung(choices.level, choices.rung),
        };
        let terms = Terms { seats: Seats::Computer { player, level }, seed: None };
        Some(Table::start(line, terms, saves, host))
    }

    /// The game under study, and the side that the player would take.
    fn studied(&self) -> Option<(&SavedGame, Side)> {
        match &self.mode {
            Mode::Study(study) => Some((&study.game, self.position().mover())),
            Mode::Exercise(exercise) => exercise.retried(),
            Mode::Match { .. } => None,
        }
    }
}

/// A game that has no id and is never saved, in which a person moves for both sides.
pub fn scratch(line: Line<AnyPosition>) -> SavedGame {
    let history = History::new(line, Seats::TwoPlayers, 0);
    SavedGame { id: 0, history, player: String::new(), started: 0, counts: false, comments: vec![] }
}
