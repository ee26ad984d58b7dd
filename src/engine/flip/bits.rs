//! Sets of squares as 64 bits: a1 is bit 0, h1 is bit 7 and h8 is bit 63.

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const EDGES: u64 = 0xff81_8181_8181_81ff;
/// Everything but the a and h files, where a sideways shift would wrap round.
pub const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const A_FILE: u64 = 0x0101_0101_0101_0101;
pub const H_FILE: u64 = A_FILE << 7;

/// The squares of a set, from a1 to h8.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        square
    })
}

/// The set that holds just `square`.
#[inline(always)]
pub const fn bit(square: u8) -> u64 {
    1 << (square & 63)
}

/// `set` and every square that touches it, diagonals included.
#[inline(always)]
pub const fn spread(set: u64) -> u64 {
    let row = set | (set & !H_FILE) << 1 | (set & !A_FILE) >> 1;
    row | row << 8 | row >> 8
}

/// The squares of `set` that touch none of its others.
#[inline(always)]
pub const fn lone(set: u64) -> u64 {
    let beside = (set & !H_FILE) << 1 | (set & !A_FILE) >> 1;
    set & !(beside | (set | beside) << 8 | (set | beside) >> 8)
}

/// The squares that touch a corner which is among the `empty` ones.
#[inline(always)]
pub const fn by_empty_corners(empty: u64) -> u64 {
    spread(empty & CORNERS) & !CORNERS
}

/// The separate areas of `set`, where diagonals connect.
pub fn areas(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let mut area = set & set.wrapping_neg();
        while spread(area) & set != area {
            area = spread(area) & set;
        }
        set ^= area;
        (area != 0).then_some(area)
    })
}

/// Swaps top and bottom.
#[inline(always)]
pub const fn upend(set: u64) -> u64 {
    set.swap_bytes()
}

/// Swaps left and right.
#[inline(always)]
pub const fn mirror(set: u64) -> u64 {
    set.reverse_bits().swap_bytes()
}

/// Swaps rows and columns, by exchanging ever smaller blocks across the a1-h8 diagonal.
#[inline(always)]
pub const fn transpose(set: u64) -> u64 {
    const fn exchange(set: u64, blocks: u64, distance: u32) -> u64 {
        let differ = (set ^ set >> distance) & blocks;
        set ^ differ ^ differ << distance
    }
    let set = exchange(set, 0x0000_0000_f0f0_f0f0, 28);
    let set = exchange(set, 0x0000_cccc_0000_cccc, 14);
    exchange(set, 0x00aa_00aa_00aa_00aa, 7)
}

/// `set` under one of the board's eight symmetries. Symmetry 0 leaves it as it is.
pub const fn turned(set: u64, symmetry: usize) -> u64 {
    let set = if symmetry & 1 == 0 { set } else { mirror(set) };
    let set = if symmetry & 2 == 0 { set } else { upend(set) };
    if symmetry & 4 == 0 { set } else { transpose(set) }
}

/// For each square, the squares beyond it in each direction. The first four rays run towards h8 in
/// steps of 1, 8, 9 and 7 bits, and the last four run back in the same steps.
pub static RAYS: [[u64; 8]; 64] = {
    const STEPS: [(i32, i32); 8] =
        [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, direction) = (index / 8, index % 8);
        let (across, down) = STEPS[direction];
        let (mut column, mut row) = (square as i32 % 8 + across, square as i32 / 8 + down);
        while column >= 0 && column < 8 && row >= 0 && row < 8 {
            rays[square][direction] |= 1 << (row * 8 + column);
            column += across;
            row += down;
        }
        index += 1;
    }
    rays
};
