//! Reviews, puzzles, lessons and the adaptive level, in every game.

mod adaptive;
mod dates;
mod grades;
mod lessons;
mod owl;
mod puzzles;
mod reviews;
#[path = "../support/mod.rs"]
mod support;

use owls_parlour::engine::brain::Value;
use owls_parlour::engine::coach::review::MoveReview;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::protocol::{self, Advice, Reply, Request, Task};
use owls_parlour::engine::search::Control;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Asks as the browser does, with the request and the reply passing through JSON.
fn ask(game: GameId, moves: &str, task: Task) -> Result<Reply, String> {
    let request = through_json(Request { game, moves: moves.to_owned(), task });
    through_json(protocol::answer(&request, &Control::default()).map_err(String::from))
}

fn through_json<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(sent: T) -> T {
    let received = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
    assert_eq!(sent, received);
    received
}

fn review(game: GameId, moves: &str, ply: usize) -> MoveReview {
    match ask(game, moves, Task::Review { ply, later: None }) {
        Ok(Reply::Review(review)) => review,
        other => panic!("{moves} at {ply}: {other:?}"),
    }
}

/// Reviews a game as the window does: backwards, one move a request.
fn review_all(game: GameId, moves: &str) -> Vec<MoveReview> {
    let mut reviews: Vec<MoveReview> = Vec::new();
    for (ply, ..) in support::line(game, moves).choices().rev() {
        match ask(game, moves, Task::Review { ply, later: reviews.first().cloned().map(Box::new) })
        {
            Ok(Reply::Review(review)) => reviews.insert(0, review),
            other => panic!("{moves} at {ply}: {other:?}"),
        }
    }
    reviews
}

/// Whether `text` names each cell of the move.
fn names(text: &str, mv: &str) -> bool {
    mv.split('x').all(|cell| text.contains(cell))
}

fn values(game: GameId, moves: &str) -> Vec<(String, Value)> {
    match ask(game, moves, Task::Values) {
        Ok(Reply::Values(values)) => values,
        other => panic!("{moves}: {other:?}"),
    }
}

fn hint(game: GameId, moves: &str) -> Advice {
    match ask(game, moves, Task::Hint) {
        Ok(Reply::Advice(advice)) => advice,
        other => panic!("{moves}: {other:?}"),
    }
}
