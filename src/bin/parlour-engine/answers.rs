//! The JSON that each verb gives for one game.

use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::{accuracy, review_game, summary, turning_points};
use owls_parlour::engine::game::{Cell, Game, Outcome};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl;
use owls_parlour::engine::protocol::{self, Reply, Request, Task};
use owls_parlour::engine::search::Control;
use owls_parlour::text::{self, Phrase};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::progress::{with_progress, with_progress_of};

const FOUR_ROWS: u8 = 6;

pub fn show(game: GameId, moves: &str) -> Result<Value, String> {
    let line = Line::parse(game.start(), moves)?;
    let position = line.position();
    let outcome = position.outcome();
    let legal: Vec<_> = position.legal_moves().iter().map(ToString::to_string).collect();
    let mut answer = json!({
        "moves": line.to_string(),
        "mover": outcome.is_none().then(|| position.mover()),
        "legal": legal,
        "over": outcome.is_some(),
        "winner": outcome.and_then(Outcome::winner),
    });
    match position {
        AnyPosition::Flip(board) => answer["counts"] = json!(board.counts()),
        AnyPosition::Four(board) => {
            let from_bottom_left = |cell: Cell| [cell.column + 1, FOUR_ROWS - cell.row];
            let mut cells: Vec<_> =
                board.winning_cells().into_iter().map(from_bottom_left).collect();
            cells.sort_unstable();
            answer["line"] = json!(cells);
        }
        AnyPosition::Isolate(_) => {}
    }
    Ok(answer)
}

/// Puts `task` to the engine just as the window does.
pub fn ask(game: GameId, moves: &str, task: Task) -> Result<Value, String> {
    let request = Request { game, moves: moves.to_owned(), task };
    Ok(in_words(match protocol::answer(&request, &Control::default())? {
        Reply::Advice(advice) => json!(advice),
        Reply::WhyNot(answer) => json!(answer),
        Reply::Ideas(ideas) => json!({ "ideas": Value::from_iter(ideas) }),
        Reply::Review(review) => json!(review),
        Reply::Remark { text, marks } => json!({ "text": text, "marks": marks }),
        Reply::Values(values) => json!(values),
        Reply::Puzzle { moves, answers, difficulty, theme } => {
            json!({ "moves": moves, "answers": answers, "difficulty": difficulty, "theme": theme })
        }
    }))
}

/// Puts each line of the owl's, which is data so far, into words.
fn in_words(answer: Value) -> Value {
    let field = |(name, value): (String, Value)| match (&*name, Phrase::deserialize(&value)) {
        ("text" | "nudge" | "fault" | "summary" | "decided", Ok(line)) => {
            (name, line.to_string().into())
        }
        _ => (name, in_words(value)),
    };
    match answer {
        Value::Object(fields) => fields.into_iter().map(field).collect(),
        Value::Array(items) => items.into_iter().map(in_words).collect(),
        plain => plain,
    }
}

pub fn review<G: Brain>(game: GameId, moves: &str) -> Result<Value, String> {
    let line = Line::parse(G::default(), moves)?;
    let (reviews, decided) = with_progress(|control| {
        (review_game(&line, control), owl::decided(&line, None, control).ok())
    });
    let reviews = reviews?;
    Ok(in_words(json!({
        "moves": reviews,
        "accuracy": accuracy(&reviews),
        "turning_points": turning_points(&reviews),
        "summary": summary(game, &reviews),
        "decided": decided.map(|(text, _)| text),
    })))
}

pub fn solve<G: Brain>(
    solver: &mut G::Solver,
    moves: &str,
    options: SolveOptions,
    limit: Option<u64>,
) -> Result<Value, String> {
    let position = protocol::unfinished(&Line::parse(G::default(), moves)?)?;
    let limit = limit.or(G::Solver::DEFAULT_NODES);
    let control = Control::with_limit(limit);
    let solution = with_progress_of(&control, |control| solver.solve(&position, options, control));
    if let Some(limit) = limit.filter(|&limit| control.stopped() || solution.nodes > limit) {
        // What a stopped search left in the table may not be true.
        *solver = G::Solver::default();
        return Err(text::say("cli.out-of-nodes", &[("limit", &limit)]));
    }
    let mut answer = json!({
        "move": solution.mv.to_string(),
        "score": solution.score,
        "nodes": solution.nodes,
    });
    if options.all {
        answer["scores"] =
            solution.scores.iter().map(|(mv, score)| (mv.to_string(), *score)).collect();
    }
    Ok(answer)
}
