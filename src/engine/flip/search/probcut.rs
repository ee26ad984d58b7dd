//! ProbCut: when a shallow search lands far enough to one side of a bar, the deep one is taken to
//! land on that side too. "Far enough" is a multiple of how much the two usually differ.

use super::{Search, Searched};
use crate::engine::flip::cpu::Cpu;
use crate::engine::flip::eval::{DISC, Node};

/// How sure an endgame search is, from 0 up to this, which guesses nothing.
pub const CERTAIN: u8 = 2;
/// For each lesser confidence, the discs by which a shallow search must miss the bar.
const END_MARGINS: [i32; CERTAIN as usize] = [5, 9];

impl Search<'_> {
    /// A bound on the value of `node` at `depth`, if it is very likely on one side of `beta`.
    #[inline(always)]
    pub(super) fn midgame_cut(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        beta: i32,
    ) -> Searched<Option<i32>> {
        if !self.selective || depth < 2 {
            return Ok(None);
        }
        // Depths an even number apart agree best, since the same side moves last.
        let probe = depth / 4 * 2 + depth % 2;
        // Values swing more as the board fills, and more in a lopsided game.
        let discs = 64 - node.board.empties() as i32;
        let swing = DISC + 7 * discs.min(44) + beta.abs() / 16;
        let margin = if probe == 0 { swing * 8 / 5 } else { swing };
        let side = self.likely_side(cpu, node, probe, beta, margin)?;
        Ok(side.map(|above| if above { beta } else { beta - 1 }))
    }

    /// A bound on the final score of `node`, if it is very likely on one side of `bar`.
    #[inline(always)]
    pub(super) fn endgame_cut(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        bar: i32,
    ) -> Searched<Option<i32>> {
        if self.confidence == CERTAIN {
            return Ok(None);
        }
        let empties = node.board.empties();
        let probe = empties.saturating_sub(8) / 6 * 2 + empties % 2;
        let margin = END_MARGINS[usize::from(self.confidence)] * DISC;
        let side = self.likely_side(cpu, node, probe, bar * DISC, margin)?;
        Ok(side.map(|above| if above { bar + 1 } else { bar - 1 }))
    }

    /// Whether a search of depth `probe` is `margin` above `bar` or below it, if it is either.
    #[inline(always)]
    fn likely_side(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        probe: u32,
        bar: i32,
        margin: i32,
    ) -> Searched<Option<bool>> {
        // The evaluation says which side is worth a try.
        let estimate = self.midgame(cpu, node, 0, (bar - 1, bar))?;
        let above = estimate >= bar;
        let far = if above { bar + margin } else { bar - margin };
        if far.abs() >= 63 * DISC {
            return Ok(None);
        }
        let value =
            if probe == 0 { estimate } else { self.midgame(cpu, node, probe, (far - 1, far))? };
        Ok(((value >= far) == above).then_some(above))
    }
}
