//! Self-play, and the labelled positions that come of it.

use owls_parlour::engine::flip::bits::squares;
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::eval::Weights;
use owls_parlour::engine::flip::search::{Reach, Search, Tables};
use owls_parlour::engine::search::{Control, Rng};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::Round;

/// No search asks for an estimate later than this.
const FEWEST_EMPTIES: u32 = 5;
/// The share of a label that comes from the next position's label and not from its own search.
const HINDSIGHT: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// For the mover, in parts of a disc.
    pub label: i16,
}

impl Sample {
    pub const BYTES: usize = 18;

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(self.board.mine.to_le_bytes());
        bytes.extend(self.board.theirs.to_le_bytes());
        bytes.extend(self.label.to_le_bytes());
    }

    pub fn read(bytes: &[u8; Sample::BYTES]) -> Sample {
        let word = |at: usize| u64::from_le_bytes(std::array::from_fn(|i| bytes[at + i]));
        let label = i16::from_le_bytes([bytes[16], bytes[17]]);
        Sample { board: Board { mine: word(0), theirs: word(8) }, label }
    }
}

/// A position of a game with the value that its search gave.
struct Turn {
    board: Board,
    value: i32,
    /// 1 for Dark to move, -1 for Light.
    sign: f32,
    /// Whether what followed says more about this position than its search did.
    informs: bool,
}

/// Some moves are random, because most of what a search meets follows bad moves.
struct Game {
    board: Board,
    sign: f32,
    /// Moves are random while more squares than this are empty.
    opening_ends: u32,
    /// The chance of a random move after that.
    slips: f64,
    turns: Vec<Turn>,
}

/// Plays `count` games side by side, which keeps the weights of one phase in the cache.
pub fn play(round: &Round, count: u32, weights: &Weights, rng: &mut Rng) -> Vec<Sample> {
    let mut games: Vec<_> = (0..count).map(|_| Game::new(rng)).collect();
    let control = Control::default();
    for empties in (FEWEST_EMPTIES..=Board::START.empties()).rev() {
        let reach = if empties <= round.exact { Reach::EXACT } else { Reach::Plies(round.plies) };
        // Fresh tables are quicker than ones that other games have filled.
        for games in games.chunks_mut(20) {
            let tables = Tables::new(round.plies + 5, 9);
            let mut search = Search::new(weights, &tables, &control);
            for game in games.iter_mut().filter(|game| !game.board.is_over()) {
                game.advance(&mut search, reach, rng);
            }
        }
    }
    games.iter().flat_map(|game| label(&game.turns)).collect()
}

impl Game {
    fn new(rng: &mut Rng) -> Game {
        let (opening_ends, slips) = (rng.random_range(48..=58), rng.random_range(0.0..0.2));
        Game { board: Board::START, sign: 1.0, opening_ends, slips, turns: Vec::new() }
    }

    fn advance(&mut self, search: &mut Search, reach: Reach, rng: &mut Rng) {
        let Game { mut board, mut sign, .. } = *self;
        if board.moves() == 0 {
            (board, sign) = (board.pass(), -sign);
        }
        let found = search.think(board, board.moves(), reach);
        let random = board.empties() > self.opening_ends || rng.random_bool(self.slips);
        let square = squares(board.moves()).choose(rng).filter(|_| random).unwrap_or(found.square);
        let informs = reach != Reach::EXACT && square == found.square;
        self.turns.push(Turn { board, value: found.value, sign, informs });
        (self.board, self.sign) = (board.play(square), -sign);
    }
}

/// Carries the exact values of the endgame back through the game, as far as play was in earnest.
fn label(turns: &[Turn]) -> Vec<Sample> {
    let mut later_for_dark = None;
    let sample = |turn: &Turn| {
        let own = turn.value as f32;
        let later = later_for_dark.filter(|_| turn.informs).map_or(own, |later| later * turn.sign);
        let label = own + HINDSIGHT * (later - own);
        later_for_dark = Some(label * turn.sign);
        Sample { board: turn.board, label: label.round() as i16 }
    };
    turns.iter().rev().map(sample).collect()
}
