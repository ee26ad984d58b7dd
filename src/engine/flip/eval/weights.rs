//! The trained weights, and the table that they give for each phase of the game.
//!
//! A weight is not stored for each phase but as a smooth curve over them: a cubic in the number of
//! empty squares, and a line that changes sign with who is due the last move. So every position
//! teaches every phase, and most terms round to nothing.

use std::sync::{LazyLock, OnceLock};

use super::patterns::{PATTERNS, STARTS, weight_numbers};

pub const TERMS: usize = 6;
/// A term of this size is worth one disc.
pub const TERM_UNIT: i32 = 10;
/// What [`basis`] counts as one.
pub const BASIS_UNIT: i32 = 256;
/// An entry of this size is worth one disc. Bytes keep the tables in the cache.
pub const ENTRY_UNIT: i32 = 8;
const PHASES: usize = 32;

/// Long enough for any `u16` past the last start, so that lookups need no bounds checks.
pub type PhaseTable = [i8; STARTS[PATTERNS - 1] + (1 << 16)];

pub struct Weights {
    /// The first term of every weight, then the second, and so on: like terms pack best together.
    terms: Vec<i8>,
    numbers: Vec<u32>,
    tables: [OnceLock<Box<PhaseTable>>; PHASES],
}

impl Weights {
    /// The weights that the game plays with.
    pub fn trained() -> &'static Weights {
        static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
            let packed = include_bytes!("../../../../assets/engine/flip.weights");
            Weights::unpack(packed).expect("the built-in weights fit the patterns")
        });
        &TRAINED
    }

    /// Weights that know nothing.
    pub fn blank() -> Weights {
        let numbers = weight_numbers();
        let count = numbers.iter().max().map_or(0, |&last| last as usize + 1);
        Weights { terms: vec![0; count * TERMS], numbers, tables: Default::default() }
    }

    /// `None` unless there are as many terms as the patterns need.
    pub fn from_terms(terms: Vec<i8>) -> Option<Weights> {
        let blank = Weights::blank();
        (terms.len() == blank.terms.len()).then_some(Weights { terms, ..blank })
    }

    pub fn unpack(packed: &[u8]) -> Option<Weights> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(packed).ok()?;
        Weights::from_terms(bytes.into_iter().map(u8::cast_signed).collect())
    }

    pub fn terms(&self) -> &[i8] {
        &self.terms
    }

    /// The table for boards with so many empty squares. Each is made when it is first needed.
    #[inline(always)]
    pub fn table(&self, empties: u32) -> &PhaseTable {
        let phase = (empties / 4 * 2 + empties % 2) as usize % PHASES;
        self.tables[phase].get_or_init(|| self.make_table(empties))
    }

    fn make_table(&self, empties: u32) -> Box<PhaseTable> {
        let mut sums = vec![0; self.terms.len() / TERMS];
        for (terms, factor) in self.terms.chunks(sums.len()).zip(basis(empties)) {
            for (sum, &term) in sums.iter_mut().zip(terms) {
                *sum += i32::from(term) * factor;
            }
        }
        let unit = TERM_UNIT * BASIS_UNIT / ENTRY_UNIT;
        let mut table = vec![0; size_of::<PhaseTable>()];
        for (slot, &number) in table.iter_mut().zip(&self.numbers) {
            *slot = (sums[number as usize] + unit / 2).div_euclid(unit).clamp(-128, 127) as i8;
        }
        table.try_into().expect("it has the table's length")
    }
}

/// What each term counts for with so many empty squares. A phase is two counts, two apart.
pub fn basis(empties: u32) -> [i32; TERMS] {
    let one = BASIS_UNIT;
    let middle = (empties / 4 * 4 + empties % 2 + 1) as i32;
    let time = (30 - middle) * one / 28;
    let parity = if empties.is_multiple_of(2) { -1 } else { 1 };
    // Chebyshev's polynomials overlap little, which keeps the terms small.
    let square = 2 * time * time / one - one;
    let cube = 2 * time * square / one - time;
    [one, time, square, cube, parity * one / 2, parity * time / 2]
}
