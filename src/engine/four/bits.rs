//! Sets of cells as bits. A column is a byte, so a mirror image is a byte swap, and the two spare
//! bits on top keep lines from wrapping round.
//!
//! ```text
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```

use crate::engine::game::Cell;

pub type Cells = u64;

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
pub const SIZE: u32 = COLUMNS as u32 * ROWS as u32;

pub const BOTTOM: Cells = 0x01_0101_0101_0101;
pub const BOARD: Cells = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5, counting from 1 at the bottom as players do.
pub const ODD_ROWS: Cells = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: Cells = ODD_ROWS << 1;

/// From a cell to the next one in a line: up, across, and along each diagonal.
pub const STEPS: [u32; 4] = [1, 8, 7, 9];

pub const fn column(index: u8) -> Cells {
    0b11_1111 << (8 * index)
}

/// The column of the first of `cells`.
pub const fn column_of(cells: Cells) -> u8 {
    (cells.trailing_zeros() / 8) as u8
}

/// The row of the first of `cells`, from 0 at the bottom.
pub const fn row_of(cells: Cells) -> u8 {
    (cells.trailing_zeros() % 8) as u8
}

pub const fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

pub const fn several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

pub const fn mirror(cells: Cells) -> Cells {
    cells.swap_bytes() >> 8
}

/// Every cell that is higher in its column than one of `cells`.
pub const fn above(cells: Cells) -> Cells {
    let ceiling = cells | BOTTOM << ROWS;
    !(ceiling ^ (ceiling - BOTTOM)) & BOARD
}

/// Every cell that is lower in its column than one of `cells`.
pub const fn below(cells: Cells) -> Cells {
    let one = cells >> 1 & BOARD;
    let two = one | one >> 1 & BOARD;
    let four = two | two >> 2 & BOARD;
    four | four >> 2 & BOARD
}

/// Each of `cells` on its own, column by column from the bottom.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = first(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The first cell of each line of four along `step` that lies within `cells`.
#[inline(always)]
pub const fn line_starts(cells: Cells, step: u32) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The cells of the lines along `step` that begin at `starts`.
#[inline(always)]
pub const fn line_cells(starts: Cells, step: u32) -> Cells {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

#[inline(always)]
pub fn has_four(cells: Cells) -> bool {
    STEPS.iter().fold(0, |found, &step| found | line_starts(cells, step)) != 0
}

/// The cells of every line of four that lies within `cells`.
#[inline(always)]
pub fn in_fours(cells: Cells) -> Cells {
    STEPS.iter().fold(0, |found, &step| found | line_cells(line_starts(cells, step), step))
}

/// Each line of four that lies within `cells`.
pub fn fours(cells: Cells) -> impl Iterator<Item = Cells> {
    STEPS
        .into_iter()
        .flat_map(move |step| each(line_starts(cells, step)).map(move |at| line_cells(at, step)))
}

/// The cells that would make four with three of `discs`, whether or not they are free or on the
/// board.
#[inline(always)]
pub fn completions(discs: Cells) -> Cells {
    STEPS.iter().fold(0, |found, &step| {
        let (before, after) = (discs << step, discs >> step);
        let two_before = before & before << step;
        let two_after = after & after >> step;
        found
            | two_before & (discs << (3 * step) | after)
            | two_after & (discs >> (3 * step) | before)
    })
}

/// The bit for a cell as it is drawn. Empty if that is off the board.
pub fn from_cell(cell: Cell) -> Cells {
    let on_board = cell.column < COLUMNS && cell.row < ROWS;
    if on_board { 1 << (8 * cell.column + ROWS - 1 - cell.row) } else { 0 }
}

pub fn to_cells(cells: Cells) -> impl Iterator<Item = Cell> {
    each(cells).map(|bit| Cell::new(column_of(bit), ROWS - 1 - row_of(bit)))
}
