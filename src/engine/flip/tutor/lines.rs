//! Lines of play: the best for both sides, or one that shows an idea.

use super::analyst::Analyst;
use crate::engine::flip::Move;
use crate::engine::flip::bits::{CORNERS, bit};
use crate::engine::flip::board::Board;
use crate::engine::flip::owl::{self, BUDGET, ENDING_BUDGET};
use crate::engine::flip::reasons::Kind;
use crate::engine::flip::reasons::corners::TRADE_MOVES;
use crate::engine::flip::reasons::endings::LAST_MOVE_EMPTIES;
use crate::engine::flip::reasons::force::Aim;
use crate::engine::flip::reasons::play::{Play, set_of};
use crate::engine::flip::search::Reach;
use crate::engine::owl::LONGEST_LINE;

/// The nodes for the first reply of a line, on which the rest hangs, and for each later move.
const REPLY_BUDGET: u64 = BUDGET / 20;
const STEP_BUDGET: u64 = BUDGET / 200;
/// The moves that follow a hint with no idea to show.
const GLIMPSE: usize = 4;

/// One move of a line.
#[derive(Clone, Copy)]
pub struct Step {
    pub play: Play,
    /// Whether it is by the player of the line's first move.
    pub is_mine: bool,
}

impl Step {
    pub fn first(play: Play) -> Step {
        Step { play, is_mine: true }
    }

    /// The board for the next move and whether that is the first player's, unless the game is over.
    fn next(self) -> Option<(Board, bool)> {
        let after = self.play.after;
        match after.moves() {
            0 => (!after.is_over()).then_some((after.pass(), self.is_mine)),
            _ => Some((after, !self.is_mine)),
        }
    }
}

impl Analyst {
    /// `play` and up to `more` moves of best play. `score` is its final margin, if that is known.
    pub fn best_line(&mut self, play: Play, score: Option<i32>, more: usize) -> Vec<Step> {
        let mut line = vec![Step::first(play)];
        // The margin of the first player. Once it is known, each move need only be shown to keep it.
        let mut score = score;
        while let Some((board, is_mine)) =
            line[line.len() - 1].next().filter(|_| line.len() <= more)
        {
            let sign = if is_mine { 1 } else { -1 };
            let budget = match line.len() {
                _ if owl::is_solved(self.board) => ENDING_BUDGET / 10,
                // A reply that gave a proven result back would refute nothing.
                _ if score.is_some() || board.empties() <= 18 && self.board.empties() <= 21 => {
                    BUDGET / 4
                }
                1 => REPLY_BUDGET,
                _ => STEP_BUDGET,
            };
            let kept = score.filter(|_| board.empties() <= 24).and_then(|score| {
                self.within(budget, |search| search.keeping(board, sign * score))
            });
            let square = kept.unwrap_or_else(|| {
                let found =
                    self.within(budget, |search| search.think(board, board.moves(), Reach::EXACT));
                score = found.score().map(|score| sign * score);
                found.square
            });
            line.push(Step { play: Play::new(board, Move(square)), is_mine });
        }
        line
    }

    /// Carries `line` on while one side goes straight for `aim`, which it can force within `moves`,
    /// and the other holds out as long as it can. `is_mine` says which side that is.
    pub fn force(&mut self, mut line: Vec<Step>, aim: Aim, moves: u32, is_mine: bool) -> Vec<Step> {
        while let Some((board, mine_next)) = line[line.len() - 1].next() {
            let choices = if mine_next == is_mine {
                let Some(left @ 1..) = aim.distance(board, moves) else { break };
                set_of(Play::all(board), |play| aim.is_kept_by(play, left - 1))
            } else {
                let lasts = |play: &Play| aim.distance(play.after, moves);
                let longest = Play::all(board).map(|play| lasts(&play)).max();
                set_of(Play::all(board), |play| Some(lasts(play)) == longest)
            };
            let found =
                self.within(STEP_BUDGET, |search| search.think(board, choices, Reach::EXACT));
            let play = Play::new(board, Move(found.square));
            line.push(Step { play, is_mine: mine_next });
            if mine_next == is_mine && aim.is_met_by(&play) {
                break;
            }
        }
        line
    }

    /// `play` and the moves that it takes to see its idea.
    pub fn show(&mut self, play: Play, score: Option<i32>, idea: Option<Kind>) -> Vec<Step> {
        let scripted = |moves: &[Move]| {
            let mut line = vec![Step::first(play)];
            for &mv in moves {
                let last = line[line.len() - 1];
                line.push(Step { play: Play::new(last.play.after, mv), is_mine: !last.is_mine });
            }
            line
        };
        let one = |square: Move| bit(square.0);
        let (start, aim, moves): (&[Move], _, _) = match idea {
            Some(
                Kind::WinsCorner { corner, within } | Kind::BestWayToCorner { corner, within, .. },
            ) => (&[], Aim::FreeCorner(one(corner)), within),
            Some(Kind::Wedge { corner } | Kind::CornerCanWait { corner }) => {
                (&[], Aim::Corner(one(corner)), 1)
            }
            Some(Kind::NoSafeReply) => (&[], Aim::Corner(CORNERS & !play.before.moves()), 1),
            Some(Kind::CornerTrade { corner, prize }) => {
                (&[corner], Aim::Corner(one(prize)), TRADE_MOVES)
            }
            Some(Kind::UnbalancedEdge { corner, gap, prize }) => {
                (&[corner, gap], Aim::Corner(one(prize)), 1)
            }
            Some(Kind::WinsEarly { within }) => (&[], Aim::Win, within),
            Some(Kind::PassComing { within }) => (&[], Aim::Pass, within),
            Some(Kind::LastMove) => (&[], Aim::LastMove, LAST_MOVE_EMPTIES),
            Some(Kind::BothGaps { gap } | Kind::KeepsGap { gap }) => {
                return scripted(&[self.best_line(play, score, 1)[1].play.mv, gap]);
            }
            _ => return self.best_line(play, score, moves_to_see(idea, &play)),
        };
        self.force(scripted(start), aim, moves, true)
    }
}

/// For an idea that promises no particular moves.
fn moves_to_see(idea: Option<Kind>, play: &Play) -> usize {
    match idea {
        None if play.before.empties() as usize <= LONGEST_LINE => LONGEST_LINE,
        None | Some(Kind::EvenAreas) => GLIMPSE,
        Some(Kind::LastInArea { size }) => size as usize - 1,
        Some(Kind::GivesCorner { .. } | Kind::CutsDiagonal { .. }) => 2,
        Some(
            Kind::ForcesPass
            | Kind::KeepsMoves { .. }
            | Kind::NoQuietReply { .. }
            | Kind::FewSafeReplies { .. }
            | Kind::NoFlipBack
            | Kind::SpareMove,
        ) => 1,
        Some(_) => 0,
    }
}
