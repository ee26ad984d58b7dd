//! Choosing among the moves of one position, by ever deeper searches.

use super::probcut::CERTAIN;
use super::table::Key;
use super::{INFINITY, Search, Searched};
use crate::engine::flip::bits::squares;
use crate::engine::flip::board::Board;
use crate::engine::flip::cpu::Portable;
use crate::engine::flip::eval::{DISC, Node};

/// For each confidence, the fewest empty squares at which that search saves more than it costs.
const WORTH_FROM: [u32; CERTAIN as usize + 1] = [18, 20, 0];

/// How far a search looks, from less to more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Plies(u32),
    /// To the end of the game, with this confidence.
    End(u8),
}

impl Reach {
    pub const EXACT: Reach = Reach::End(CERTAIN);

    /// The searches that lead up to this one. Each sorts the moves for the next and tells it what
    /// value to expect.
    fn ladder(self, empties: u32) -> impl Iterator<Item = Reach> {
        let deepest = match self {
            Reach::Plies(plies) => plies,
            Reach::End(_) => empties.saturating_sub(11).max(1),
        };
        let worth_it = move |&confidence: &u8| empties >= WORTH_FROM[usize::from(confidence)];
        let ends = (0..=CERTAIN).filter(worth_it).map(Reach::End);
        (1..=deepest).map(Reach::Plies).chain(ends).filter(move |&reach| reach <= self)
    }
}

/// The best move that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub square: u8,
    /// For the mover, in parts of a [`DISC`].
    pub value: i32,
    /// The last search that was finished.
    pub reach: Reach,
}

impl Finding {
    /// The final margin, if it is proven.
    pub fn score(self) -> Option<i32> {
        (self.reach == Reach::EXACT).then_some(self.value / DISC)
    }
}

/// Moves with the positions that they lead to, the best so far first.
type Candidates = [(u8, Node)];

impl Search<'_> {
    /// The best of `moves`, which are legal and at least one, as far as `reach` or the limit allows.
    /// The first ply is always finished.
    pub fn think(&mut self, board: Board, moves: u64, reach: Reach) -> Finding {
        let mut candidates = self.candidates(board, moves);
        let (square, value) = (candidates[0].0, -self.estimate(&candidates[0].1));
        let mut found = Finding { square, value, reach: Reach::Plies(1) };

        for reach in reach.ladder(board.empties()).skip(1) {
            let value = match reach {
                Reach::Plies(plies) => self.best_at_depth(&mut candidates, plies, found.value),
                Reach::End(confidence) => {
                    self.best_at_end(&mut candidates, confidence, found.value)
                }
            };
            // Even in a search that was cut short, a move comes first only by beating the last.
            found.square = candidates[0].0;
            let Ok(value) = value else { break };
            found = Finding { value, reach, ..found };
        }
        found
    }

    /// An exact bound on the final margin after the move to `square`, on one side of the odd `bar`.
    /// It is far quicker than the margin itself. `None`, if the limit comes first.
    pub fn bound(&mut self, board: Board, square: u8, bar: i32) -> Option<i32> {
        self.confidence = CERTAIN;
        self.any_over(&mut [(square, Node::new(board.play(square)))], bar).ok()
    }

    /// One of the mover's best moves, where they are known to be worth the final margin `score`.
    pub fn keeping(&mut self, board: Board, score: i32) -> Option<u8> {
        let mut candidates = self.candidates(board, board.moves());
        if let Some(known) = self.tables.endgame.get(Key::of(board)) {
            candidates.sort_by_key(|&(square, _)| square != known.square);
        }
        self.confidence = CERTAIN;
        self.any_over(&mut candidates, score - 1).ok().map(|_| candidates[0].0)
    }

    /// The likeliest first.
    fn candidates(&mut self, board: Board, moves: u64) -> Vec<(u8, Node)> {
        let node = Node::new(board);
        let mut candidates: Vec<_> =
            squares(moves).map(|square| (square, node.play(Portable, square))).collect();
        candidates.sort_by_cached_key(|(_, child)| self.estimate(child));
        candidates
    }

    fn estimate(&mut self, node: &Node) -> i32 {
        self.lookahead(node, 0, (0, 0)).unwrap_or_default()
    }

    fn best_at_depth(
        &mut self,
        candidates: &mut Candidates,
        plies: u32,
        guess: i32,
    ) -> Searched<i32> {
        let mut best = self.value_near(&candidates[0].1, plies, guess)?;
        for index in 1..candidates.len() {
            let child = candidates[index].1;
            if -self.lookahead(&child, plies - 1, (-best - 1, -best))? > best {
                let value = -self.lookahead(&child, plies - 1, (-INFINITY, -best))?;
                if value > best {
                    best = value;
                    candidates[..=index].rotate_right(1);
                }
            }
        }
        Ok(best)
    }

    /// The value of the move to `child`. A narrow window is quicker, if the guess is good.
    fn value_near(&mut self, child: &Node, plies: u32, guess: i32) -> Searched<i32> {
        let (alpha, beta) = (guess - 3 * DISC, guess + 3 * DISC);
        match -self.lookahead(child, plies - 1, (-beta, -alpha))? {
            value if alpha < value && value < beta => Ok(value),
            _ => Ok(-self.lookahead(child, plies - 1, (-INFINITY, INFINITY))?),
        }
    }

    /// Closes in on the final score from `guess`, one bar at a time.
    fn best_at_end(
        &mut self,
        candidates: &mut Candidates,
        confidence: u8,
        guess: i32,
    ) -> Searched<i32> {
        self.confidence = confidence;
        let (mut lower, mut upper) = (-64, 64);
        let mut score = (guess + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper {
            let bar = (score - 1).clamp(lower + 1, upper - 1);
            score = self.any_over(candidates, bar)?;
            *(if score > bar { &mut lower } else { &mut upper }) = score;
        }
        Ok(score * DISC)
    }

    /// A bound on the best score. The first move that clears `bar` comes to the front.
    fn any_over(&mut self, candidates: &mut Candidates, bar: i32) -> Searched<i32> {
        let mut best = -INFINITY;
        for index in 0..candidates.len() {
            best = best.max(-self.together(&candidates[index].1, -bar)?);
            if best > bar {
                candidates[..=index].rotate_right(1);
                break;
            }
        }
        Ok(best)
    }
}
