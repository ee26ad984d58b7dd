//! Races on a small patch of ice, worked backwards for every set of holes at once.
//!
//! When both penguins share a small patch, nearly every tile matters and a search meets much of the
//! game's whole state space. It is quicker to fill all of it in, 64 sets of holes to a word.
//!
//! The patch's squares are numbered, and a set of holes is a number with one bit for each. Its low six
//! bits pick a bit in a word. The rest pick a block, which has a word for each pair of penguin squares.

use crate::engine::game::Game;
use crate::engine::isolate::meter::{Meter, Spent};
use crate::engine::isolate::tiles::Square;
use crate::engine::isolate::{Move, Position};

const LOW_BITS: usize = 6;
/// For each of the first six squares, the bits of a word where it is still afloat.
const AFLOAT: [u64; LOW_BITS] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
/// For each count, the bits of a word where at least that many of those squares are holes.
const WITH_HOLES: [u64; LOW_BITS + 1] = {
    let mut words = [0; LOW_BITS + 1];
    let mut index = 0;
    while index < 64 * words.len() {
        let (count, bit) = (index / 64, index % 64);
        words[count] |= ((bit.count_ones() as usize >= count) as u64) << bit;
        index += 1;
    }
    words
};
/// A patch has to fill a word. The penguins' own squares are two of the six.
pub const FEWEST_TILES: u32 = 4;
/// At this size the table takes 52 MB. Each tile less saves over half of that, and of the time.
pub const MOST_TILES: u32 = 18;
/// So many words take about as long as a node of a search.
const WORDS_PER_NODE: usize = 8;

struct Sweep {
    squares: Vec<Square>,
    /// For each square, the numbers of those that touch it.
    neighbours: Vec<Vec<usize>>,
    /// The tiles out of reach. Sinking one leaves the patch as it is.
    spare: usize,
    /// Where the mover loses: by block, then the other penguin's square, then the mover's.
    lost: Vec<u64>,
}

/// Every turn that wins a race of two or more plies.
pub fn winning_turns(
    position: &Position,
    plies: u8,
    meter: &mut Meter,
) -> Result<Vec<Move>, Spent> {
    let mut sweep = Sweep::new(position);
    let mut wins = vec![0; sweep.block_size()];
    for ply in (2..=usize::from(plies)).rev() {
        // The turns before this one made a hole each, unless they sank a spare tile.
        let holes = (ply - 1).saturating_sub(sweep.spare + LOW_BITS)..ply;
        // In rising order, a block is overwritten only after those that read it.
        for block in
            (0..sweep.blocks()).filter(|block| holes.contains(&(block.count_ones() as usize)))
        {
            meter.add((wins.len() / WORDS_PER_NODE) as u64);
            meter.check()?;
            if ply == usize::from(plies) {
                sweep.any_step_wins(block, &mut wins);
            } else {
                sweep.some_removal_wins(block, ply, &mut wins);
            }
            sweep.no_step_wins(block, &wins);
        }
    }
    let mut moves = position.legal_moves();
    moves.retain(|&mv| sweep.beats(position.them, mv));
    Ok(moves)
}

impl Sweep {
    fn new(position: &Position) -> Sweep {
        let reach = position.in_reach();
        let squares: Vec<_> =
            (reach | position.me.tile() | position.them.tile()).squares().collect();
        let touching = |square: &Square| {
            (0..squares.len())
                .filter(|&other| square.neighbours().contains(squares[other]))
                .collect()
        };
        Sweep {
            neighbours: squares.iter().map(touching).collect(),
            spare: (position.free - reach).len() as usize,
            lost: vec![0; squares.len().pow(2) << (squares.len() - LOW_BITS)],
            squares,
        }
    }

    fn blocks(&self) -> usize {
        1 << (self.squares.len() - LOW_BITS)
    }

    fn block_size(&self) -> usize {
        self.squares.len().pow(2)
    }

    fn block(&self, block: usize) -> &[u64] {
        &self.lost[block * self.block_size()..][..self.block_size()]
    }

    /// Fills `wins`, by the square stepped to and then the other penguin's, for a race's last ply.
    fn any_step_wins(&self, block: usize, wins: &mut [u64]) {
        for (step, row) in wins.chunks_exact_mut(self.squares.len()).enumerate() {
            row.fill(afloat(step, block));
            row[step] = 0;
        }
    }

    /// The same for an earlier ply, from the losses of the next.
    fn some_removal_wins(&self, block: usize, ply: usize, wins: &mut [u64]) {
        let holes_needed = ply.saturating_sub(self.spare + block.count_ones() as usize);
        let spare_left = WITH_HOLES.get(holes_needed).copied().unwrap_or(0);
        for (win, &lost) in wins.iter_mut().zip(self.block(block)) {
            let sinking = |square: usize| lost >> (1 << square) & AFLOAT[square];
            *win = (0..LOW_BITS).map(sinking).fold(lost & spare_left, |all, one| all | one);
        }
        let high_squares = (0..self.squares.len() - LOW_BITS).map(|square| 1 << square);
        for hole in high_squares.filter(|hole| block & hole == 0) {
            for (win, &lost) in wins.iter_mut().zip(self.block(block | hole)) {
                *win |= lost;
            }
        }
    }

    /// Turns the wins after a step into the losses before it.
    fn no_step_wins(&mut self, block: usize, wins: &[u64]) {
        let (size, start) = (self.squares.len(), block * self.block_size());
        let lost = &mut self.lost[start..][..wins.len()];
        let mut everywhere = [0; MOST_TILES as usize + 2];
        for (square, bits) in everywhere[..size].iter_mut().enumerate() {
            *bits = afloat(square, block);
        }
        for mover in 0..size {
            let mut losses = everywhere.map(|other| other & everywhere[mover]);
            losses[mover] = 0;
            if everywhere[mover] != 0 {
                for &step in &self.neighbours[mover] {
                    for (loss, win) in losses.iter_mut().zip(&wins[step * size..][..size]) {
                        *loss &= !win;
                    }
                }
            }
            for (row, loss) in lost.chunks_exact_mut(size).zip(losses) {
                row[mover] = loss;
            }
        }
    }

    /// Whether the penguin on `them` loses after `mv`, once the second ply is filled in.
    fn beats(&self, them: Square, mv: Move) -> bool {
        let number = |square| self.squares.iter().position(|&own| own == square);
        let holes = number(mv.removal).map_or(0, |hole| 1usize << hole);
        number(mv.step).zip(number(them)).is_some_and(|(step, them)| {
            self.block(holes >> LOW_BITS)[step * self.squares.len() + them] >> (holes % 64) & 1 == 1
        })
    }
}

/// The bits of a word in `block` where `square` is afloat.
fn afloat(square: usize, block: usize) -> u64 {
    match square.checked_sub(LOW_BITS) {
        None => AFLOAT[square],
        Some(high) if block >> high & 1 == 0 => u64::MAX,
        Some(_) => 0,
    }
}
