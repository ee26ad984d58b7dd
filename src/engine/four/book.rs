//! The opening book: proofs that would take too long to find during a game.
//!
//! Every entry says that the side to move in some position scores at most so much. That is all a
//! book needs. A move is good because the position after it is bad, and one such position serves
//! every line that can reach it.

use std::sync::LazyLock;

use super::bits::{self, BOTTOM, COLUMNS};
use super::rules::Position;
use super::score::Bounds;
use crate::engine::search::mix;

/// The side to move in `position` scores `at_most` this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub position: Position,
    pub at_most: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// In rising order.
    codes: Vec<u64>,
    /// The most that the mover scores, for each code.
    ceilings: Vec<i8>,
    /// A bit for each code's hash. Most positions are not in the book, and this says so quickly.
    sieve: Vec<u64>,
    last_ply: u32,
}

static EMBEDDED: LazyLock<Book> = LazyLock::new(|| {
    Book::unpack(include_bytes!("../../../assets/engine/four.book"))
        .expect("the embedded book is whole, which a test checks")
});

const PLY_SHIFT: u32 = 56;
const SIEVE_WORDS: usize = 1 << 15;

fn sieve_place(code: u64) -> (usize, u64) {
    let hash = mix(code);
    ((hash >> 6) as usize % SIEVE_WORDS, 1 << (hash % 64))
}

impl Book {
    pub const EMPTY: &Book =
        &Book { codes: Vec::new(), ceilings: Vec::new(), sieve: Vec::new(), last_ply: 0 };
    /// Later positions are quicker to solve than to keep.
    pub const MAX_PLY: u32 = 14;

    pub fn embedded() -> &'static Book {
        &EMBEDDED
    }

    /// A book of the tightest of `entries`, each a [`Book::code`] and a ceiling.
    pub fn new(entries: impl IntoIterator<Item = (u64, i8)>) -> Book {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort();
        entries.dedup_by_key(|entry| entry.0);
        let last_ply = entries.last().map_or(0, |entry| (entry.0 >> PLY_SHIFT) as u32);
        let mut sieve = vec![0; SIEVE_WORDS];
        for (word, bit) in entries.iter().map(|entry| sieve_place(entry.0)) {
            sieve[word] |= bit;
        }
        let (codes, ceilings) = entries.into_iter().unzip();
        Book { codes, ceilings, sieve, last_ply }
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = (u64, i8)> {
        self.codes.iter().copied().zip(self.ceilings.iter().copied())
    }

    /// No position in the book has more discs than this.
    pub fn last_ply(&self) -> u32 {
        self.last_ply
    }

    #[inline(never)]
    pub fn bounds(&self, position: &Position) -> Bounds {
        let likely = |&code: &u64| {
            let (word, bit) = sieve_place(code);
            self.sieve.get(word).is_some_and(|word| word & bit != 0)
        };
        let code = Book::code(position).filter(likely);
        let index = code.and_then(|code| self.codes.binary_search(&code).ok());
        index.map_or(Bounds::UNKNOWN, |index| Bounds::at_most(self.ceilings[index].into()))
    }

    /// A number that only this position and its mirror image have, if it is early enough for a book.
    ///
    /// From the high bits down it holds the ply, each column's height and each disc's colour. So
    /// positions of one shape lie close together, and the gaps between codes are small to store.
    pub fn code(position: &Position) -> Option<u64> {
        let ply = position.ply();
        if ply > Book::MAX_PLY {
            return None;
        }
        let mirrored = position.mirrored();
        let least = [*position, mirrored].into_iter().min_by_key(|p| (p.discs(), p.mine))?;
        let (mut heights, mut colours) = (0, 0);
        for column in 0..COLUMNS {
            let height = ((least.discs() + BOTTOM) >> (8 * column)).trailing_zeros();
            heights = heights * 7 + u64::from(height);
            colours = colours << height | (least.mine & bits::column(column)) >> (8 * column);
        }
        Some(u64::from(ply) << PLY_SHIFT | heights << ply | colours)
    }

    /// Deflates the count, the gaps between codes and then the ceilings. Numbers are LEB128.
    pub fn pack(&self) -> Vec<u8> {
        let previous = std::iter::once(&0).chain(&self.codes);
        let gaps = self.codes.iter().zip(previous).map(|(code, previous)| code - previous);
        let mut bytes = Vec::new();
        for mut number in std::iter::once(self.codes.len() as u64).chain(gaps) {
            while number >= 0x80 {
                bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
        bytes.extend(self.ceilings.iter().map(|ceiling| ceiling.cast_unsigned()));
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)
    }

    /// The book that [`Book::pack`] wrote, unless `packed` is damaged.
    pub fn unpack(packed: &[u8]) -> Option<Book> {
        let mut bytes = miniz_oxide::inflate::decompress_to_vec_zlib(packed).ok()?.into_iter();
        let mut number = || {
            let mut number = 0;
            for shift in (0..u64::BITS).step_by(7) {
                let byte = bytes.next()?;
                number |= u64::from(byte & 0x7f) << shift;
                if byte < 0x80 {
                    return Some(number);
                }
            }
            None
        };
        let mut code = 0u64;
        let next_code = |number: Option<u64>| {
            code = code.checked_add(number?)?;
            Some(code)
        };
        let codes: Vec<_> =
            (0..number()?).map(|_| number()).map(next_code).collect::<Option<_>>()?;
        (bytes.len() == codes.len())
            .then(|| Book::new(codes.into_iter().zip(bytes.map(u8::cast_signed))))
    }
}
