//! One function from a request to a reply. The command line, the desktop task and the web worker
//! all go through it.

use serde::{Deserialize, Serialize};

use super::brain::{Brain, Choice, Value};
use super::coach::date::Date;
use super::coach::puzzle;
use super::coach::review::{self, MoveReview};
use super::games::GameId;
use super::level::Level;
use super::line::Line;
use super::reason::{Mark, Role, Voice};
use super::search::{Control, rng_for};
use crate::text;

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
    /// Grade the move at this index of [`Line::moves`], which is not a pass.
    Review {
        ply: usize,
    },
    /// Value every legal move.
    Values,
    /// The day's puzzle for `extra` 0, and another for each higher number. The moves are not read.
    Puzzle {
        date: Date,
        extra: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Advice(Advice),
    Review(MoveReview),
    /// Every legal move, the owl's first.
    Values(Vec<(String, Value)>),
    /// A position as the moves that lead to it, and every move that wins there.
    Puzzle {
        moves: String,
        answers: Vec<String>,
    },
}

/// A move with the owl's line about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    #[serde(rename = "move")]
    pub mv: String,
    pub reason: serde_json::Value,
    pub text: String,
    /// The names of the marked cells, each once.
    pub squares: Vec<String>,
    pub marks: Vec<Mark>,
    pub depth: u32,
    pub nodes: u64,
}

/// The reply to `request`, or a message that names what is wrong with it.
pub fn answer(request: &Request, control: &Control) -> Result<Reply, String> {
    let reply = with_game!(request.game, G => answer_for::<G>(request, control));
    if control.stopped() { Err(text::tr("error.stopped")) } else { reply }
}

fn answer_for<G: Brain>(request: &Request, control: &Control) -> Result<Reply, String> {
    let line = || Line::parse(G::default(), &request.moves);
    Ok(match request.task {
        Task::Move { level, seed } => {
            let position = unfinished(&line()?)?;
            let choice = position.choose(level, &mut rng_for(seed, position.key()), control);
            Reply::Advice(advise(&position, &choice, Voice::Comment))
        }
        Task::Hint => {
            let position = unfinished(&line()?)?;
            Reply::Advice(advise(&position, &position.hint(control), Voice::Hint))
        }
        Task::Review { ply } => {
            Reply::Review(review::review_move(request.game, &line()?, ply, control)?)
        }
        Task::Values => {
            let values = review::ranked_moves(&unfinished(&line()?)?, control);
            Reply::Values(values.into_iter().map(|(mv, value)| (mv.to_string(), value)).collect())
        }
        Task::Puzzle { date, extra } => {
            let (line, answers) = puzzle::for_date::<G>(date, extra, control)?;
            let answers = answers.iter().map(ToString::to_string).collect();
            Reply::Puzzle { moves: line.to_string(), answers }
        }
    })
}

/// The last position of `line`, unless the game is over.
pub fn unfinished<G: Brain>(line: &Line<G>) -> Result<G, String> {
    let position = line.position();
    position.outcome().map_or(Ok(position), |_| Err(text::tr("error.game-over")))
}

/// Puts a choice into words and marks.
pub fn advise<G: Brain>(position: &G, choice: &Choice<G::Move>, voice: Voice) -> Advice {
    let explanation = position.explain(choice);
    let own = position.move_cells(choice.mv).into_iter().zip([Role::Move, Role::Remove]);
    let marks: Vec<_> =
        own.map(|(cell, role)| Mark { cell, role }).chain(explanation.marks).collect();
    let mut squares = Vec::new();
    for name in marks.iter().map(|mark| position.cell_name(mark.cell)) {
        if !squares.contains(&name) {
            squares.push(name);
        }
    }
    Advice {
        mv: choice.mv.to_string(),
        reason: serde_json::to_value(&explanation.reason).unwrap_or_default(),
        text: explanation.reason.text(&G::spoken(choice.mv), voice, position.key()),
        squares,
        marks,
        depth: choice.depth,
        nodes: choice.nodes,
    }
}
