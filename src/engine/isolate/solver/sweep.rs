//! Races on a small patch of ice, worked backwards for every set of holes at once.
//!
//! When both penguins share a small patch, nearly every tile matters and a search meets much of the
//! game's whole state space. It is quicker to fill all of it in. The blocks of a [`Patch`] are kept
//! in *layers* by their number of holes. A block needs only itself and the next layer, so a layer
//! can be overwritten in place, and shared out among threads.

use std::ops::Range;

use super::patch::{LOW_BITS, Patch, row_of};
use crate::engine::game::Game;
use crate::engine::isolate::cpu::at_full_speed;
use crate::engine::isolate::meter::{Meter, Spent};
use crate::engine::isolate::{Move, Position};

/// A patch has to fill a word. The penguins' own squares are two of the six.
pub const FEWEST_TILES: u32 = 4;
/// At this size the layers take 365 MB. Each tile less saves over half of that, and of the time.
pub const MOST_TILES: u32 = 21;
/// So many words take about as long as a node of a search.
const WORDS_PER_NODE: u64 = 12;
/// Fewer blocks than this are not worth a thread.
const BLOCKS_PER_THREAD: usize = 256;

/// Every turn that wins a race of two or more plies.
pub fn winning_turns(
    position: &Position,
    plies: u8,
    threads: usize,
    meter: &mut Meter,
) -> Result<Vec<Move>, Spent> {
    // Rows of a fixed width become straight vector code.
    let sweep = match position.in_reach().len() + 2 {
        ..=12 => sweep::<12>,
        13..=16 => sweep::<16>,
        17..=20 => sweep::<20>,
        21.. => sweep::<24>,
    };
    sweep(position, plies.into(), threads, meter)
}

/// The nodes that [`winning_turns`] takes.
pub fn cost(position: &Position, plies: u8) -> u64 {
    let patch = Patch::new(position);
    let layers = (2..=plies.into()).flat_map(|ply| layers_at(&patch, ply));
    layers.map(|layer| layer_cost(&patch, layer)).sum()
}

/// The turns before `ply` made a hole each, unless they sank a spare tile.
fn layers_at(patch: &Patch, ply: usize) -> Range<usize> {
    (ply - 1).saturating_sub(patch.spare + LOW_BITS)..ply.min(patch.size() - LOW_BITS + 1)
}

fn layer_cost(patch: &Patch, layer: usize) -> u64 {
    let (size, holes) = (patch.size() as u64, layer as u64);
    let blocks =
        (0..holes).fold(1, |ways, hole| ways * (size - LOW_BITS as u64 - hole) / (hole + 1));
    (blocks * (size - holes) * size).div_ceil(WORDS_PER_NODE)
}

fn sweep<const W: usize>(
    position: &Position,
    plies: usize,
    threads: usize,
    meter: &mut Meter,
) -> Result<Vec<Move>, Spent> {
    meter.check()?;
    let patch = Patch::new(position);
    let high_bits = patch.size() - LOW_BITS;
    // The last layer is empty, so that every real one has a next.
    let mut blocks = vec![Vec::new(); high_bits + 2];
    let place_of = |block: u32| {
        let layer = &mut blocks[block.count_ones() as usize];
        layer.push(block);
        layer.len() as u32 - 1
    };
    let places: Vec<_> = (0..1 << high_bits).map(place_of).collect();
    let rows_in = |layer: usize| if layer <= plies { patch.size() - layer } else { 0 };
    let empty = |(layer, blocks): (usize, &Vec<u32>)| vec![[0; W]; blocks.len() * rows_in(layer)];
    let mut lost: Vec<_> = blocks.iter().enumerate().map(empty).collect();

    for ply in (2..=plies).rev() {
        for layer in layers_at(&patch, ply) {
            meter.add(layer_cost(&patch, layer));
            meter.check()?;
            let [own, next, ..] = &mut lost[layer..] else { unreachable!("a layer has a next") };
            let pass = Pass { patch: &patch, places: &places, next, ply, is_last: ply == plies };
            pass.share_out(&blocks[layer], own, threads);
        }
    }

    let beats_them = |mv: &Move| {
        let holes = patch.number(mv.removal).map_or(0, |hole| 1u32 << hole);
        let (block, bit) = (holes >> LOW_BITS, holes % 64);
        let layer = block.count_ones() as usize;
        let rows = &lost[layer][places[block as usize] as usize * rows_in(layer)..];
        let penguins = patch.number(mv.step).zip(patch.number(position.them));
        penguins.is_some_and(|(me, them)| rows[row_of(me, patch.rows(block))][them] >> bit & 1 == 1)
    };
    Ok(position.legal_moves().into_iter().filter(beats_them).collect())
}

/// The work on one layer at one ply.
struct Pass<'a, const W: usize> {
    patch: &'a Patch,
    /// Where each block is in its layer.
    places: &'a [u32],
    /// Where the mover loses at the next ply, in the next layer.
    next: &'a [[u64; W]],
    ply: usize,
    is_last: bool,
}

impl<const W: usize> Pass<'_, W> {
    fn share_out(&self, blocks: &[u32], lost: &mut [[u64; W]], threads: usize) {
        let share = blocks.len().div_ceil(threads.max(1)).max(BLOCKS_PER_THREAD);
        if share >= blocks.len() {
            return self.fill(blocks, lost);
        }
        let rows = lost.len() / blocks.len();
        std::thread::scope(|scope| {
            for (blocks, lost) in blocks.chunks(share).zip(lost.chunks_mut(share * rows)) {
                scope.spawn(move || self.fill(blocks, lost));
            }
        });
    }

    /// Takes `lost` from the next ply back to this one.
    fn fill(&self, blocks: &[u32], lost: &mut [[u64; W]]) {
        let rows = lost.len() / blocks.len();
        let wins = &mut [[0; W]; W][..rows];
        let lost_in =
            |block| &self.next[self.places[block as usize] as usize * (rows - 1)..][..rows - 1];
        at_full_speed(
            #[inline(always)]
            || {
                for (&block, lost) in blocks.iter().zip(lost.chunks_exact_mut(rows)) {
                    if self.is_last {
                        self.patch.any_step_wins(block, wins);
                    } else {
                        self.patch.some_sinking_wins((block, self.ply), lost, lost_in, wins);
                    }
                    self.patch.no_step_wins(block, wins, lost);
                }
            },
        );
    }
}
