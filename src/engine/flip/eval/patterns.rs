//! The groups of squares that the evaluation looks at, and where each one's weights lie.
//!
//! A pattern is a shape in one of its places on the board. Its discs read as a number in base
//! three: 0 for the other side's, 1 for an empty square and 2 for the mover's. So a move only adds
//! to the numbers, and a change of mover takes each from its largest value.

use crate::engine::flip::bits::{bit, squares, turned};
use crate::engine::flip::board::Board;

/// Each shape in its place by a1. The symmetries give its other places.
const SHAPES: [&[u8]; 11] = [
    &[4, 11, 18, 25, 32],                // The diagonal from e1.
    &[5, 12, 19, 26, 33, 40],            // From f1.
    &[6, 13, 20, 27, 34, 41, 48],        // From g1.
    &[0, 9, 18, 27, 36, 45, 54, 63],     // From a1.
    &[24, 25, 26, 27, 28, 29, 30, 31],   // Row 4.
    &[16, 17, 18, 19, 20, 21, 22, 23],   // Row 3.
    &[8, 9, 10, 11, 12, 13, 14, 15],     // Row 2.
    &[18, 17, 10, 16, 2, 9, 8, 1, 0],    // The corner, three by three.
    &[17, 10, 24, 3, 16, 2, 9, 8, 1, 0], // The corner's triangle.
    &[12, 11, 10, 9, 8, 4, 3, 2, 1, 0],  // The corner, two by five.
    &[9, 14, 3, 4, 2, 5, 1, 6, 0, 7],    // The edge, with b2 and g2.
];

pub const PATTERNS: usize = 46;
/// Rounded up to whole vectors.
const LANES: usize = 48;
/// The slots before the patterns', which weigh each side's moves.
pub const MOBILITY_SLOTS: usize = 256;

struct Layout {
    /// What a square's digit counts for in each pattern.
    powers: [[u16; LANES]; 64],
    largest: [u16; LANES],
    /// Each pattern's first slot. The patterns of a shape share their slots.
    starts: [usize; PATTERNS],
    slots: usize,
}

const LAYOUT: Layout = {
    let (powers, largest, starts) = ([[0; LANES]; 64], [0; LANES], [0; PATTERNS]);
    let mut layout = Layout { powers, largest, starts, slots: MOBILITY_SLOTS };
    let (mut shape, mut pattern) = (0, 0);
    while shape < SHAPES.len() {
        let size = 3_u16.pow(SHAPES[shape].len() as u32);
        let mut symmetry = 0;
        while symmetry < 8 {
            if is_new_place(SHAPES[shape], symmetry) {
                let mut digit = 0;
                while digit < SHAPES[shape].len() {
                    let square = turned(bit(SHAPES[shape][digit]), symmetry).trailing_zeros();
                    layout.powers[square as usize][pattern] = 3_u16.pow(digit as u32);
                    digit += 1;
                }
                layout.largest[pattern] = size - 1;
                layout.starts[pattern] = layout.slots;
                pattern += 1;
            }
            symmetry += 1;
        }
        layout.slots += size as usize;
        shape += 1;
    }
    assert!(pattern == PATTERNS);
    layout
};

pub const STARTS: [usize; PATTERNS] = LAYOUT.starts;
static POWERS: [[u16; LANES]; 64] = LAYOUT.powers;

const fn set_of(shape: &[u8]) -> u64 {
    match shape {
        [] => 0,
        [first, rest @ ..] => bit(*first) | set_of(rest),
    }
}

/// Whether no earlier symmetry puts `shape` on the same squares.
const fn is_new_place(shape: &[u8], symmetry: usize) -> bool {
    let mut earlier = 0;
    while turned(set_of(shape), earlier) != turned(set_of(shape), symmetry) {
        earlier += 1;
    }
    earlier == symmetry
}

/// The number that each pattern reads on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Readings([u16; LANES]);

impl Readings {
    pub fn of(board: Board) -> Readings {
        let mut readings = Readings([0; LANES]);
        squares(board.empty()).for_each(|square| readings.add(square, 1));
        squares(board.mine).for_each(|square| readings.add(square, 2));
        readings
    }

    /// As [`Board::after`].
    #[inline(always)]
    pub fn after(mut self, square: u8, flips: u64) -> Readings {
        self.add(square, 1);
        for flipped in squares(flips) {
            self.add(flipped, 2);
        }
        self.pass()
    }

    /// As [`Board::pass`].
    #[inline(always)]
    pub fn pass(mut self) -> Readings {
        for (reading, largest) in self.0.iter_mut().zip(&LAYOUT.largest) {
            *reading = largest.wrapping_sub(*reading);
        }
        self
    }

    /// Calls `visit` with the slot of each pattern's weight.
    #[inline(always)]
    pub fn visit_slots(&self, mut visit: impl FnMut(usize)) {
        // Written out, each start becomes part of an instruction and needs no bounds check.
        macro_rules! visit_pairs {
            ($($pair:literal)*) => {$(
                visit(const { STARTS[2 * $pair] } + usize::from(self.0[2 * $pair]));
                visit(const { STARTS[2 * $pair + 1] } + usize::from(self.0[2 * $pair + 1]));
            )*};
        }
        const { assert!(PATTERNS == 2 * 23) };
        visit_pairs!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
    }

    #[inline(always)]
    fn add(&mut self, square: u8, amount: u16) {
        for (reading, power) in self.0.iter_mut().zip(&POWERS[usize::from(square & 63)]) {
            *reading = reading.wrapping_add(power.wrapping_mul(amount));
        }
    }
}

/// For each slot, the number of its weight. A reading and its mirror image share one.
pub fn weight_numbers() -> Vec<u32> {
    let mut numbers: Vec<_> = (0..MOBILITY_SLOTS as u32).collect();
    let mut count = numbers.len() as u32;
    for shape in SHAPES {
        let start = numbers.len();
        for (reading, image) in mirror_images(shape).into_iter().enumerate() {
            let shared = image < reading;
            numbers.push(if shared { numbers[start + image] } else { count });
            count += u32::from(!shared);
        }
    }
    numbers
}

/// Each reading of `shape` as it reads from the other end, or unchanged if the shape is lopsided.
fn mirror_images(shape: &[u8]) -> Vec<usize> {
    let reorders = |symmetry| shape.iter().any(|&at| turned(bit(at), symmetry) != bit(at));
    let fits = |symmetry| turned(set_of(shape), symmetry) == set_of(shape);
    let symmetry = (0..8).find(|&symmetry| fits(symmetry) && reorders(symmetry)).unwrap_or(0);
    shape.iter().fold(vec![0], |images, &square| {
        let digit = shape.iter().take_while(|&&at| bit(at) != turned(bit(square), symmetry));
        let power = 3_usize.pow(digit.count() as u32);
        (0..3).flat_map(|disc| images.iter().map(move |image| image + disc * power)).collect()
    })
}
