//! Games between two people, and their running scores.

use serde::{Deserialize, Serialize};

use super::profile::ProfileId;
use super::saved_game::SavedGame;
use crate::engine::game::{Game, Outcome, Side};
use crate::engine::games::GameId;

/// The match that a game for two belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bout {
    /// By side. `None` is a guest.
    pub players: [Option<ProfileId>; 2],
    /// 1, 3 or 5.
    pub best_of: u8,
    /// Before this game, by side.
    pub wins: [u8; 2],
    pub head_start: Option<(Side, u8)>,
}

impl Default for Bout {
    fn default() -> Self {
        Bout { players: [None; 2], best_of: 1, wins: [0; 2], head_start: None }
    }
}

type Pair = [Option<ProfileId>; 2];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Score {
    game: String,
    players: Pair,
    wins: [u32; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Scores(Vec<Score>);

impl Scores {
    /// Where the pair's score is, and the place there of the first of them.
    fn find(&self, game: &str, [one, other]: Pair) -> Option<(usize, usize)> {
        let scores = self.0.iter().enumerate().filter(|(_, score)| score.game == game);
        let place =
            |score: &Score| [[one, other], [other, one]].iter().position(|&it| it == score.players);
        scores.into_iter().find_map(|(at, score)| Some((at, place(score)?)))
    }

    pub fn of(&self, game: GameId, players: Pair) -> [u32; 2] {
        let wins = |(at, first): (usize, usize)| [first, 1 - first].map(|it| self.0[at].wins[it]);
        self.find(game.id(), players).map_or([0; 2], wins)
    }

    fn wins(&mut self, game: &str, players: Pair, side: usize) -> &mut u32 {
        let (at, first) = self.find(game, players).unwrap_or_else(|| {
            self.0.push(Score { game: game.into(), players, wins: [0; 2] });
            (self.0.len() - 1, 0)
        });
        &mut self.0[at].wins[first ^ side]
    }

    /// Adds the game's win, if it has one, or with -1 takes it back.
    pub fn add(&mut self, saved: &SavedGame, step: i32) {
        if let (Some(bout), Some(Outcome::Win(side))) =
            (saved.bout, saved.history.position().outcome())
        {
            let wins = self.wins(saved.game().id(), bout.players, side as usize);
            *wins = wins.saturating_add_signed(step);
        }
    }

    pub fn raise_to(&mut self, other: &Scores) {
        for (score, side) in other.0.iter().flat_map(|score| [(score, 0), (score, 1)]) {
            let wins = self.wins(&score.game, score.players, side);
            *wins = score.wins[side].max(*wins);
        }
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut ProfileId> {
        self.0.iter_mut().flat_map(|score| &mut score.players).flatten()
    }

    pub fn forget(&mut self, id: ProfileId) {
        self.0.retain(|score| !score.players.contains(&Some(id)));
    }
}
