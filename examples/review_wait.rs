//! How long a review that starts from nothing takes to find the player's first error, how long to
//! finish, and how much room it takes in the saves. The player is the low level, against the middle.
//!
//! ```text
//! cargo run --release --no-default-features --example review_wait -- flip 6
//! ```

use std::time::{Duration, Instant};

use clap::Parser;
use owls_parlour::engine::coach::review::MoveReview;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task, answer};
use owls_parlour::engine::search::Control;
use owls_parlour::store::{MemoryBackend, SavedGame, Store};

/// Times the review of games that it plays afresh.
#[derive(Parser)]
struct Args {
    game: GameId,
    games: u64,
}

/// The thread's processor time where the system tells it, and otherwise the time since `start`.
fn clock(start: Instant) -> Duration {
    let told = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = told.split(' ').next().and_then(|nanos| nanos.parse().ok());
    nanos.map_or(start.elapsed(), Duration::from_nanos)
}

fn ask(line: &Line<AnyPosition>, task: Task) -> Reply {
    let request = Request { game: line.position().game(), moves: line.to_string(), task };
    answer(&request, &Control::default()).expect("the game is legal")
}

fn play(game: GameId, seed: u64) -> Line<AnyPosition> {
    let mut line = Line::new(game.start());
    while line.position().outcome().is_none() {
        let level = [Level::Low, Level::Middle][line.position().mover().index()];
        let Reply::Advice(advice) = ask(&line, Task::Move { level, seed }) else { unreachable!() };
        game.start().parse_move(&advice.mv).and_then(|mv| line.push(mv)).expect("it is legal");
    }
    line
}

fn main() {
    let (Args { game, games }, start) = (Args::parse(), Instant::now());
    for seed in 0..games {
        let line = play(game, seed);
        let (began, mut first, mut moves) = (clock(start), None, Vec::<MoveReview>::new());
        for (ply, ..) in line.choices().rev() {
            let later = moves.first().cloned().map(Box::new);
            let Reply::Review(it) = ask(&line, Task::Review { ply, later }) else { unreachable!() };
            if it.side == Side::First && !it.grade.holds() {
                first.get_or_insert(clock(start) - began);
            }
            moves.insert(0, it);
        }
        let whole = clock(start) - began;

        let disk = MemoryBackend::default();
        let mut store = Store::open(Box::new(disk.clone()));
        let saved = SavedGame::new(1, History::new(line, Seats::TwoPlayers, seed), 0);
        store.keep_review(&saved, &moves);
        let (bytes, began) =
            (disk.snapshot().values().map(String::len).sum::<usize>(), Instant::now());
        assert_eq!(store.review(&saved), Some(moves));
        let read = began.elapsed();
        println!(
            "first error {first:.2?}, whole {whole:.2?}; kept in {bytes} bytes, read in {read:.1?}"
        );
    }
}
