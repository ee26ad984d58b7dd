//! Matches between any two players.

use owls_parlour::engine::game::Side;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, Rng, rng_for};
use rand::seq::IndexedRandom;

use crate::pupil::{Knows, Pupil};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
    Beginner,
    /// One who knows so many units.
    Pupil(usize),
    Computer(Level),
}

/// Counted from 1, as players do.
pub fn rung(number: u8) -> Player {
    Player::Computer(Level::Adaptive(number - 1))
}

impl Player {
    pub fn choose<G: Pupil>(self, position: &G, rng: &mut Rng) -> G::Move {
        position.forced_pass().unwrap_or_else(|| match self {
            Player::Random => *position.legal_moves().choose(rng).unwrap(),
            Player::Beginner => position.beginner(rng),
            Player::Pupil(units) => position.pupil(Knows(&G::UNITS[..units]), rng),
            Player::Computer(level) => position.choose(level, rng, &Control::default()).mv,
        })
    }
}

/// Every position of a game, with `players` for the first and the second side.
pub fn game<G: Pupil>(start: G, players: [Player; 2], rng: &mut Rng) -> Vec<G> {
    let next = |position: &G| {
        let player = players[position.mover().index()];
        position.outcome().is_none().then(|| position.play(player.choose(position, rng)))
    };
    std::iter::successors(Some(start), next).collect()
}

/// 2 if `side` wins, 1 for a draw and 0 for a loss.
pub fn half_points<G: Pupil>(start: G, players: [Player; 2], side: Side, rng: &mut Rng) -> u64 {
    game(start, players, rng).last().unwrap().outcome().unwrap().verdict(side) as u64
}

/// The percentage that `player` scores. Each side opens with a random move, and they take turns to start.
pub fn percent<G: Pupil>(player: Player, opponent: Player, games: u64) -> u64 {
    let play = |seed| {
        let mut rng = rng_for(seed, 0);
        let start =
            (0..2).fold(G::default(), |at, _| at.play(Player::Random.choose(&at, &mut rng)));
        match seed % 2 {
            0 => half_points(start, [player, opponent], Side::First, &mut rng),
            _ => half_points(start, [opponent, player], Side::Second, &mut rng),
        }
    };
    (50 * (0..games).map(play).sum::<u64>() + games / 2) / games
}
