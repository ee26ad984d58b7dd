//! Reviews, puzzles, lessons and the adaptive level, in every game.

mod adaptive;
mod dates;
mod grades;
mod lessons;
mod puzzles;
mod reviews;
#[path = "../support/mod.rs"]
mod support;

use owls_parlour::engine::brain::Value;
use owls_parlour::engine::coach::review::MoveReview;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::protocol::{self, Reply, Request, Task};
use owls_parlour::engine::search::Control;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Asks as the browser does, with the request and the reply passing through JSON.
fn ask(game: GameId, moves: &str, task: Task) -> Result<Reply, String> {
    let request = through_json(Request { game, moves: moves.to_owned(), task });
    through_json(protocol::answer(&request, &Control::default()))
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

fn values(game: GameId, moves: &str) -> Vec<(String, Value)> {
    match ask(game, moves, Task::Values) {
        Ok(Reply::Values(values)) => values,
        other => panic!("{moves}: {other:?}"),
    }
}

fn hint(game: GameId, moves: &str) -> String {
    match ask(game, moves, Task::Hint) {
        Ok(Reply::Advice(advice)) => advice.mv,
        other => panic!("{moves}: {other:?}"),
    }
}
