//! The judge of Hard and the owl: a neural network with one hidden layer, in whole numbers so that
//! every platform plays alike. `examples/isolate_network` learns its weights from self-play.
//!
//! A position's [features](super::features) pick rows of weights, which are added up. Each sum is
//! held between nought and one and squared, and a last row weighs those into the log-odds of a win.

use super::cpu::at_full_speed;
use super::features::{ROWS, picked_rows};
use super::judge::{Judge, UNIT, WON};
use super::position::Position;

/// The weights in a row.
pub const WIDTH: usize = 64;
/// What stands for one in a feature's row, and in the last row.
pub const ROW_UNIT: i16 = 128;
pub const OUTPUT_UNIT: i32 = 32;

/// A signed byte for each weight. The alignment keeps a row within one cache line.
#[repr(align(64))]
pub struct Network(pub [u8; (ROWS + 1) * WIDTH]);

pub static NETWORK: Network = Network(*include_bytes!("../../../assets/engine/isolate.network"));

impl Judge for Network {
    fn nodes(&self) -> u64 {
        2
    }

    fn estimate(&self, position: &Position) -> i32 {
        const PER_POINT: i32 = ROW_UNIT as i32 * ROW_UNIT as i32 * OUTPUT_UNIT / UNIT;
        at_full_speed(
            #[inline(always)]
            || {
                let (rows, mut sums) = (self.0.as_chunks::<WIDTH>().0, [0; WIDTH]);
                for row in picked_rows(position) {
                    for (sum, weight) in sums.iter_mut().zip(&rows[row]) {
                        *sum += i16::from(weight.cast_signed());
                    }
                }
                let mut total = 0;
                for (&sum, weight) in sums.iter().zip(&rows[ROWS]) {
                    let level = sum.clamp(0, ROW_UNIT);
                    total += i32::from(level * level) * i32::from(weight.cast_signed());
                }
                (total / PER_POINT).clamp(-WON / 2, WON / 2)
            },
        )
    }
}
