//! A player's own turning points, and when each comes back as a puzzle.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::profile::digest;
use crate::engine::game::Game;
use crate::engine::games::GameId;
use crate::engine::line::Line;

/// In days: before the first try, and after each right answer but the last.
const WAITS: [i64; 4] = [1, 3, 7, 14];
/// For each game, with those that have been learnt.
pub const MOST_MISTAKES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: u64,
    pub game: GameId,
    /// The moves before it.
    pub moves: String,
    pub played: String,
    /// The kind of its harm, or of the better move's reason.
    pub idea: String,
    /// A day, counted from 1970.
    pub due: i64,
}

impl Mistake {
    /// One that was made today.
    pub fn new(game: GameId, moves: String, played: String, idea: String, today: i64) -> Mistake {
        Mistake { id: id(game.id(), &moves), game, moves, played, idea, due: wait(today, 0) }
    }
}

fn id(game: &str, moves: &str) -> u64 {
    digest(&format!("{game} {moves}"))
}

fn wait(today: i64, solved: u8) -> i64 {
    today.saturating_add(WAITS[usize::from(solved).min(WAITS.len() - 1)])
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Card {
    game: String,
    moves: String,
    played: String,
    idea: String,
    /// The id of the game that it was last made in.
    from: u64,
    due: i64,
    /// Right answers since the last miss.
    solved: u8,
    /// Every answer and repeat, to tell the later of two copies.
    tries: u32,
}

impl Card {
    fn id(&self) -> u64 {
        id(&self.game, &self.moves)
    }

    fn is_learnt(&self) -> bool {
        usize::from(self.solved) >= WAITS.len()
    }

    fn is_possible(&self) -> bool {
        let line =
            self.game.parse().and_then(|game: GameId| Line::parse(game.start(), &self.moves));
        line.is_ok_and(|mut line| {
            line.position().parse_move(&self.played).and_then(|mv| line.push(mv)).is_ok()
        })
    }
}

/// Oldest first. Learnt ones stay while there is room, so that no backup brings them back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Card>", into = "Vec<Card>")]
pub(super) struct Mistakes(Vec<Card>);

impl From<Vec<Card>> for Mistakes {
    fn from(cards: Vec<Card>) -> Mistakes {
        Mistakes(cards.into_iter().filter(Card::is_possible).collect())
    }
}

impl From<Mistakes> for Vec<Card> {
    fn from(Mistakes(cards): Mistakes) -> Vec<Card> {
        cards
    }
}

impl Mistakes {
    /// Those not yet learnt, the soonest first.
    pub fn open(&self) -> Vec<Mistake> {
        let read = |card: &Card| {
            let Card { moves, played, idea, due, .. } = card.clone();
            Some(Mistake { id: card.id(), game: card.game.parse().ok()?, moves, played, idea, due })
        };
        let mut open: Vec<_> =
            self.0.iter().filter(|it| !it.is_learnt()).filter_map(read).collect();
        open.sort_by_key(|mistake| mistake.due);
        open
    }

    /// False if it is already known from that game. Making it again in another starts it again.
    pub fn add(&mut self, mistake: &Mistake, from: u64) -> bool {
        let Mistake { game, moves, played, idea, due, .. } = mistake.clone();
        let game = game.id().into();
        let mut card = Card { game, moves, played, idea, from, due, ..Card::default() };
        if !card.is_possible() {
            return false;
        }
        if let Some(at) = self.0.iter().position(|other| other.id() == card.id()) {
            if self.0[at].from == from {
                return false;
            }
            card.tries = self.0.remove(at).tries.saturating_add(1);
        }
        self.0.push(card);
        self.trim();
        true
    }

    /// A right answer before its day earns nothing: the point is to remember it.
    pub fn answer(&mut self, id: u64, solved: bool, today: i64) {
        if let Some(card) = self.0.iter_mut().find(|card| card.id() == id)
            && (!solved || card.due <= today)
        {
            card.solved = if solved { card.solved.saturating_add(1) } else { 0 };
            (card.due, card.tries) = (wait(today, card.solved), card.tries.saturating_add(1));
        }
    }

    /// The backup's fill what room there is, and push none of these out.
    pub fn merge(&mut self, backup: &Mistakes) {
        for theirs in backup.0.iter().rev() {
            let has_room = self.count(&theirs.game) < MOST_MISTAKES;
            match self.0.iter_mut().find(|ours| ours.id() == theirs.id()) {
                Some(ours) if theirs.tries > ours.tries => ours.clone_from(theirs),
                None if has_room => self.0.insert(0, theirs.clone()),
                _ => {}
            }
        }
    }

    fn count(&self, game: &str) -> usize {
        self.0.iter().filter(|card| card.game == game).count()
    }

    /// The oldest that is learnt goes first, and failing that the oldest.
    fn trim(&mut self) {
        while let Some(at) = (0..self.0.len())
            .filter(|&at| self.count(&self.0[at].game) > MOST_MISTAKES)
            .min_by_key(|&at| Reverse(self.0[at].is_learnt()))
        {
            self.0.remove(at);
        }
    }
}
