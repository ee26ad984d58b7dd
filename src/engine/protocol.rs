//! One function from a request to a reply. The command line, the desktop task and the web worker
//! all go through it.

use serde::{Deserialize, Serialize};

use super::brain::{Brain, Value};
use super::coach::date::Date;
use super::coach::puzzle;
use super::coach::review::{self, MoveReview};
use super::game::Side;
use super::games::GameId;
use super::level::Level;
use super::line::Line;
use super::owl;
use super::owl::words::notation;
pub use super::owl::{Advice, Judgement, WhyNot, advise};
use super::reason::{Mark, Voice};
use super::search::{Control, rng_for};
use crate::text::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub game: GameId,
    /// The game so far, in notation.
    pub moves: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move {
        level: Level,
        seed: u64,
    },
    Hint,
    /// Judge the game's last move, which may end it.
    WhyNot,
    /// List the reasons that are true of each legal move.
    Ideas,
    /// Grade the move at this index of [`Line::moves`], which is not a pass. A game is reviewed
    /// backwards: `later` is the review of the next move, which corrects this one's values.
    Review {
        ply: usize,
        later: Option<Box<MoveReview>>,
    },
    /// Say what decided a finished game, to this player or else to both.
    Decided {
        player: Option<Side>,
    },
    /// Value every legal move.
    Values,
    /// The day's puzzle for `extra` 0, and another for each higher number. The moves are not read.
    Puzzle {
        date: Date,
        extra: u32,
        /// From 1 to 5. With this or a theme, the puzzle is not the day's own.
        #[serde(default)]
        difficulty: Option<u8>,
        #[serde(default)]
        theme: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Advice(Advice),
    WhyNot(WhyNot),
    Ideas(Vec<(String, Vec<serde_json::Value>)>),
    Review(MoveReview),
    /// A line of the owl's, with its cells on the last position.
    Remark {
        text: Phrase,
        marks: Vec<Mark>,
    },
    /// Every legal move, the owl's first.
    Values(Vec<(String, Value)>),
    /// A position as the moves that lead to it, and every move that wins there.
    Puzzle {
        moves: String,
        answers: Vec<String>,
        difficulty: u8,
        theme: String,
    },
}

/// The reply to `request`, or a message that names what is wrong with it.
pub fn answer(request: &Request, control: &Control) -> Result<Reply, Phrase> {
    let reply = with_game!(request.game, G => answer_for::<G>(request, control));
    if control.stopped() { Err(phrase("error.stopped", &[])) } else { reply }
}

fn answer_for<G: Brain>(request: &Request, control: &Control) -> Result<Reply, Phrase> {
    let line = || Line::parse(G::default(), &request.moves);
    Ok(match request.task {
        Task::Move { level, seed } => {
            let position = unfinished(&line()?)?;
            let choice = position.choose(level, &mut rng_for(seed, position.key()), control);
            Reply::Advice(advise(&position, &choice, Voice::Comment))
        }
        Task::Hint => Reply::Advice(owl::hint(&unfinished(&line()?)?, control)?),
        Task::WhyNot => {
            let last = line()?.choices().next_back();
            let (_, position, mv) = last.ok_or_else(|| phrase("error.no-last-move", &[]))?;
            Reply::WhyNot(owl::why_not(&position, mv, control)?)
        }
        Task::Ideas => Reply::Ideas(owl::ideas(&unfinished(&line()?)?, control)?),
        Task::Review { ply, ref later } => {
            Reply::Review(review::review_move(&line()?, ply, later.as_deref(), control)?)
        }
        Task::Decided { player } => {
            let (text, marks) = owl::decided(&line()?, player, control)?;
            Reply::Remark { text, marks }
        }
        Task::Values => {
            let values = review::ranked_moves(&unfinished(&line()?)?, control)?;
            Reply::Values(values.into_iter().map(|(mv, value)| (mv.to_string(), value)).collect())
        }
        Task::Puzzle { date, extra, difficulty, ref theme } => {
            let puzzle = puzzle::for_date::<G>(date, extra, difficulty, theme.as_deref(), control)?;
            Reply::Puzzle {
                moves: puzzle.line.to_string(),
                answers: notation(&puzzle.answers),
                difficulty: puzzle.difficulty,
                theme: puzzle.theme.to_owned(),
            }
        }
    })
}

/// The last position of `line`, unless the game is over.
pub fn unfinished<G: Brain>(line: &Line<G>) -> Result<G, Phrase> {
    let position = line.position();
    position.outcome().map_or(Ok(position), |_| Err(phrase("error.game-over", &[])))
}
