//! One game, and how it is written down and replayed.

use serde::{Deserialize, Serialize};

use super::bouts::Bout;
use super::names::{clean_name, shown_name};
use super::profile::{ProfileId, is_default};
use super::settings::{level_name, side_named};
use crate::engine::game::{Game, Side, Verdict};
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::history::{History, Seats};
use crate::engine::level::Level;
use crate::engine::line::Line;
use crate::text::Phrase;

const TWO_PLAYERS: &str = "two-players";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Unique to this game, and the same in every save of it.
    pub id: u64,
    pub history: History<AnyPosition>,
    /// The name of the profile that first saved it, and whose it stays. The store fills it in.
    pub player: String,
    /// In Unix seconds.
    pub started: i64,
    /// False for practice: a game played on from a pasted or given position.
    pub counts: bool,
    /// The owl's lines, by ply.
    pub comments: Vec<(usize, Phrase)>,
    /// For two players.
    pub bout: Option<Bout>,
}

impl SavedGame {
    /// A game that counts.
    pub fn new(id: u64, history: History<AnyPosition>, started: i64) -> SavedGame {
        let (player, comments) = (String::new(), Vec::new());
        SavedGame { id, history, player, started, counts: true, comments, bout: None }
    }

    pub fn game(&self) -> GameId {
        self.history.position().game()
    }

    pub fn is_finished(&self) -> bool {
        self.history.position().outcome().is_some()
    }

    /// Whose game it is, as the player reads it.
    pub fn player_name(&self) -> String {
        shown_name(&self.player)
    }

    /// Whether it begins with every move of `line`.
    pub(super) fn continues(&self, line: &Line<AnyPosition>) -> bool {
        self.history.whole_line().positions().starts_with(line.positions())
    }

    /// The same moves as practice, under an id that follows from them.
    pub(super) fn copy(&self) -> SavedGame {
        let id = self.id ^ (self.history.whole_line().position().key() | 1);
        SavedGame { id, counts: false, bout: None, ..self.clone() }
    }

    /// What goes into the records, if anything does.
    pub(super) fn result(&self) -> Option<(Level, Verdict)> {
        match self.history.seats {
            Seats::Computer { level, .. } if self.counts => Some((level, self.history.verdict()?)),
            _ => None,
        }
    }
}

/// A game as names and notation. No board is ever written, so none can be forged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct WrittenGame {
    pub id: u64,
    /// Format 1 has only the name.
    pub profile: Option<ProfileId>,
    pub game: String,
    level: String,
    side: String,
    seed: u64,
    /// Every move, with those that redo would bring back.
    pub moves: String,
    /// How many plies at the end of `moves` are taken back.
    undone: u64,
    #[serde(skip_serializing_if = "is_default")]
    given: u64,
    helped: bool,
    pub counts: bool,
    pub player: String,
    started: i64,
    /// How far its result moved the adaptive level, so that an undo can move it back.
    pub rung_step: i8,
    /// Whether it is in the history of rungs.
    #[serde(skip_serializing_if = "is_default")]
    pub on_ladder: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub bout: Option<Bout>,
    pub comments: Vec<(u64, Phrase)>,
}

impl WrittenGame {
    pub fn new(saved: &SavedGame, owner: ProfileId) -> Self {
        let (game, history) = (saved.game(), &saved.history);
        let (level, side) = match history.seats {
            Seats::Computer { player, level } => (level_name(game, level), player),
            Seats::TwoPlayers => (TWO_PLAYERS.into(), Side::First),
        };
        WrittenGame {
            id: saved.id,
            profile: Some(owner),
            game: game.id().into(),
            level,
            side: side.id().into(),
            seed: history.seed,
            moves: history.whole_line().to_string(),
            undone: (history.whole_line().moves().len() - history.ply()) as u64,
            given: history.given as u64,
            helped: history.helped,
            counts: saved.counts,
            player: clean_name(&saved.player),
            started: saved.started,
            rung_step: 0,
            on_ladder: false,
            bout: saved.bout,
            comments: saved
                .comments
                .iter()
                .map(|(ply, line)| (*ply as u64, line.clone()))
                .collect(),
        }
    }

    pub fn owner(&self) -> ProfileId {
        self.profile.unwrap_or_else(|| ProfileId::of(&clean_name(&self.player)))
    }

    /// Plays the moves through the rules. `None` if this is no possible game.
    pub fn replay(&self) -> Option<SavedGame> {
        let game: GameId = self.game.parse().ok()?;
        let player = if self.side.is_empty() { Side::First } else { side_named(&self.side)? };
        let seats = match self.level.as_str() {
            TWO_PLAYERS => Seats::TwoPlayers,
            "" => Seats::Computer { player, level: Level::Middle },
            name => Seats::Computer { player, level: Level::parse(game, name).ok()? },
        };
        let line = Line::parse(game.start(), &self.moves).ok()?;
        let plies = line.moves().len() as u64;
        let ply = plies.checked_sub(self.undone)? as usize;
        let given = self.given.min(plies) as usize;
        let mut history = History::new(line, seats, self.seed).with_given(given).rewound(ply);
        history.helped = self.helped;
        let comments = self.comments.iter().filter(|(ply, _)| *ply <= plies);
        Some(SavedGame {
            id: self.id,
            history,
            player: clean_name(&self.player),
            started: self.started,
            counts: self.counts,
            bout: self.bout.filter(|_| seats == Seats::TwoPlayers),
            comments: comments.map(|(ply, line)| (*ply as usize, line.clone())).collect(),
        })
    }

    pub fn has_moves(&self) -> bool {
        match self.given {
            0 => !matches!(self.moves.trim(), "" | "-"),
            _ => self.replay().is_some_and(|game| game.history.has_own_moves()),
        }
    }

    /// Whether it is worth a place among the past games: not if the computer has merely opened.
    pub fn was_played(&self) -> bool {
        let a_person_moved = |game: SavedGame| game.history.choices_of_people().next().is_some();
        self.has_moves() && (!self.counts || self.replay().is_some_and(a_person_moved))
    }
}
