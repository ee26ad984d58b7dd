//! What the [`Network`](super::network::Network) is told of a position: [`FEATURES`] small numbers,
//! each of which picks one row of its weights.

use std::hint::select_unpredictable;

use super::judge::{COUNTS, SETS, counts};
use super::position::Position;
use super::tiles::{SIZE, Square, Tiles};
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

/// Calls `visit` with the row that each feature picks.
#[inline(always)]
pub fn visit_rows(position: &Position, mut visit: impl FnMut(usize)) {
    let position = facing(position);
    let Position { free, me, them } = position;
    for (set, count) in counts(&position).into_iter().enumerate() {
        visit(set * COUNTS + usize::from(count) % COUNTS);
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
            visit(COUNT_ROWS + (start + window) * WINDOW_ROWS + eight);
        }
    }
    visit(ROWS - OFFSET_ROWS + them.index().wrapping_sub(me.index()) % OFFSET_ROWS);
}

/// The position turned and mirrored until the other penguin is up the board from the mover, and at
/// most as far to the right. The network then has one view to learn, and not eight.
#[inline(always)]
fn facing(position: &Position) -> Position {
    const LAST: u8 = SIZE - 1;
    let Position { free: Tiles(mut free), me, them } = *position;
    let (mut files, mut ranks) = ([me.file(), them.file()], [me.rank(), them.rank()]);
    let mirrored = (mirror(free) >> 1, [LAST - files[0], LAST - files[1]]);
    (free, files) = select_unpredictable(files[1] < files[0], mirrored, (free, files));
    let upended = (upend(free) >> 8, [LAST - ranks[0], LAST - ranks[1]]);
    (free, ranks) = select_unpredictable(ranks[1] < ranks[0], upended, (free, ranks));
    let is_flat = files[1] - files[0] > ranks[1] - ranks[0];
    (free, files, ranks) =
        select_unpredictable(is_flat, (transpose(free), ranks, files), (free, files, ranks));
    let (me, them) = (Square::new(files[0], ranks[0]), Square::new(files[1], ranks[1]));
    Position { free: Tiles(free), me, them }
}
