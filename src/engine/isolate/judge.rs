//! What a position is worth at a glance.
//!
//! A few sets of tiles are counted for each penguin, and each count looks up a weight. Their sum is
//! the log-odds that the mover wins. `examples/isolate_train.rs` learns the weights from self-play.
//! The puzzles and the ladder's characters go by them, and the solver sorts its turns by them. Hard
//! and the owl have the slower and better [`Network`](super::network::Network).

use super::cpu::at_full_speed;
use super::position::Position;
use super::tiles::Tiles;

/// The score at which the odds of winning are e to 1.
pub const UNIT: i32 = 256;
/// A game that is won scores this, and one more for each tile left, so that quicker is better.
pub const WON: i32 = 20_000;

/// The sets that are counted for one penguin.
pub const SETS: usize = 10;
/// A larger count is taken as the last of these.
pub const COUNTS: usize = 32;

/// Something that values a position without a search.
pub trait Judge: Sync {
    /// The nodes that one estimate counts for, by the time that it takes.
    fn nodes(&self) -> u64;

    /// The log-odds that the mover wins, in parts of a [`UNIT`], where there is no [`sudden_end`].
    fn estimate(&self, position: &Position) -> i32;

    /// The score for the mover.
    fn judge(&self, position: &Position) -> i32 {
        sudden_end(position).unwrap_or_else(|| self.estimate(position))
    }
}

/// For each set of the mover and then of the other penguin, a weight for each count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub [[i16; COUNTS]; 2 * SETS]);

pub static TRAINED: Weights =
    Weights::from_bytes(include_bytes!("../../../assets/engine/isolate.weights"));

impl Weights {
    const fn from_bytes(bytes: &[u8; 4 * SETS * COUNTS]) -> Weights {
        let mut weights = [[0; COUNTS]; 2 * SETS];
        let mut index = 0;
        while index < bytes.len() / 2 {
            weights[index / COUNTS][index % COUNTS] =
                i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            index += 1;
        }
        Weights(weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}

impl Judge for Weights {
    fn nodes(&self) -> u64 {
        1
    }

    fn estimate(&self, position: &Position) -> i32 {
        at_full_speed(
            #[inline(always)]
            || {
                let mut score = 0;
                for (set, count) in self.0.iter().zip(counts(position)) {
                    score += i32::from(set[usize::from(count) % COUNTS]);
                }
                score
            },
        )
    }
}

/// The score if the mover is stuck, or can leave the other penguin stuck with this turn.
#[inline]
pub fn sudden_end(position: &Position) -> Option<i32> {
    if position.steps().is_empty() {
        Some(-WON - position.free.len() as i32)
    } else {
        position.trap().map(|_| WON + position.free.len() as i32 - 1)
    }
}

/// The size of each set, in the order of [`Weights`].
#[inline(always)]
pub fn counts(position: &Position) -> [u8; 2 * SETS] {
    let Position { free, me, them } = *position;
    let walk = |from: Tiles| {
        let mut within = from;
        [(); 4].map(|()| {
            within = within.spread() & free;
            within
        })
    };
    let (mine, theirs) = (walk(me.tile()), walk(them.tile()));
    let [two, four, six] = roomy(free);
    let sets = |own: [Tiles; 4], other: [Tiles; 4]| {
        let near_territory = (own[0] - other[0]) | (own[1] - other[1]);
        let territory = near_territory | (own[2] - other[2]) | (own[3] - other[3]);
        [
            own[0],
            own[0] & two,
            own[0] & four,
            own[0] - other[0],
            own[1],
            own[1] & four,
            own[2],
            own[2] & six,
            territory,
            territory & four,
        ]
    };
    let sets: [[Tiles; SETS]; 2] = [sets(mine, theirs), sets(theirs, mine)];
    let mut counts = [0; 2 * SETS];
    for (count, set) in counts.iter_mut().zip(sets.as_flattened()) {
        *count = set.len().min(COUNTS as u32 - 1) as u8;
    }
    counts
}

/// The squares with at least two, four and six of `free` around them.
#[inline]
fn roomy(Tiles(free): Tiles) -> [Tiles; 3] {
    // Each square's count is added up in binary, with one bitboard for each digit.
    let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | c & (a ^ b));
    let (left, right) = (free << 1, free >> 1);
    let (row_ones, row_twos) = add(left, free, right);
    let (_, carry) = add(row_ones << 8, row_ones >> 8, left ^ right);
    let (twos, fours) = add(row_twos << 8, row_twos >> 8, left & right);
    [twos | fours | carry, fours | twos & carry, fours & (twos | carry)].map(Tiles)
}

/// The winning chances in thousandths that an unproven `score` stands for.
pub fn chance(score: i32) -> u16 {
    /// The logistic curve at every half [`UNIT`].
    const CURVE: [i32; 11] = [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 990];
    const STEP: i32 = UNIT / 2;
    let size = score.abs().min(STEP * (CURVE.len() as i32 - 1) - 1);
    let (low, high) = (CURVE[(size / STEP) as usize], CURVE[(size / STEP) as usize + 1]);
    let chance = low + (high - low) * (size % STEP) / STEP;
    (if score < 0 { 1000 - chance } else { chance }) as u16
}
