//! What the [`Network`](super::network::Network) is told of a position: [`FEATURES`] small numbers,
//! each of which picks one row of its weights.

use std::hint::select_unpredictable;

use super::judge::{COUNTS, SETS, counts};
use super::position::Position;
use super::tiles::{Square, Tiles};
use crate::engine::flip::bits::{mirror, transpose, upend};

/// The middles of the squares of three by three that are read, across and up from a penguin. Each
/// holds the penguin and eight places for a tile.
const WINDOWS: [(isize, isize); 5] = [(0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
const WINDOW_ROWS: usize = 1 << 8;
const COUNT_ROWS: usize = 2 * SETS * COUNTS;
const OFFSET_ROWS: usize = 64;

/// The judge's counts, each penguin's windows, and the way from one penguin to the other.
pub const FEATURES: usize = 2 * SETS + 2 * WINDOWS.len() + 1;
pub const ROWS: usize = COUNT_ROWS + 2 * WINDOWS.len() * WINDOW_ROWS + OFFSET_ROWS;

/// The row that each feature picks.
#[inline(always)]
pub fn picked_rows(position: &Position) -> [usize; FEATURES] {
    let position = facing(position);
    let Position { free, me, them } = position;
    let mut rows = [0; FEATURES];
    for (set, count) in counts(&position).into_iter().enumerate() {
        rows[set] = set * COUNTS + usize::from(count);
    }
    for (start, penguin) in [(0, me), (WINDOWS.len(), them)] {
        let near = (penguin.tile().spread() & free).spread() & free;
        // With the penguin on c3, all of that is on the first five ranks and files.
        let near = near.0.rotate_left((64 + Square::new(2, 2).index() - penguin.index()) as u32);
        for (window, (across, up)) in WINDOWS.into_iter().enumerate() {
            let tiles = near >> (1 + across + 8 * (1 + up));
            let nine = (tiles & 7 | tiles >> 5 & 0o70 | tiles >> 10 & 0o700) as usize;
            let before_penguin = (1 << (4 - across - 3 * up)) - 1;
            let eight = nine & before_penguin | nine >> 1 & !before_penguin;
            rows[2 * SETS + start + window] = COUNT_ROWS + (start + window) * WINDOW_ROWS + eight;
        }
    }
    rows[FEATURES - 1] = ROWS - OFFSET_ROWS + them.index().wrapping_sub(me.index()) % OFFSET_ROWS;
    rows
}

/// The position turned and mirrored until the other penguin is up the board from the mover, and at
/// most as far to the right. The network then has one view to learn, and not eight.
#[inline(always)]
fn facing(position: &Position) -> Position {
    let Position { free: Tiles(free), me, them } = *position;
    // Each of the two low bytes is a penguin's square, so that both turn at once.
    let (files, ranks) = (0x0707, 0x3838);
    let at = (me.index() | them.index() << 8) as u64;
    let turned = |wanted: bool, new: (u64, u64), old: (u64, u64)| {
        (select_unpredictable(wanted, new.0, old.0), select_unpredictable(wanted, new.1, old.1))
    };
    let mirrored = (mirror(free) >> 1, at & ranks | (0x0606 - (at & files)));
    let (free, at) = turned(them.file() < me.file(), mirrored, (free, at));
    let upended = (upend(free) >> 8, at & files | (0x3030 - (at & ranks)));
    let (free, at) = turned(them.rank() < me.rank(), upended, (free, at));
    let is_flat = me.file().abs_diff(them.file()) > me.rank().abs_diff(them.rank());
    let (free, at) =
        turned(is_flat, (transpose(free), (at & files) << 3 | (at & ranks) >> 3), (free, at));
    let square = |index: u64| Square::new(index as u8 % 8, index as u8 / 8);
    Position { free: Tiles(free), me: square(at), them: square(at >> 8) }
}
