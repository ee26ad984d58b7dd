//! Time and memory for reading large collections, which should grow in step with the file.

use divan::counter::BytesCount;
use divan::{AllocProfiler, Bencher, black_box_drop};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::rng_for;
use rand::seq::IndexedRandom;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const GAMES: [usize; 2] = [10_000, 100_000];

fn main() {
    divan::main();
}

fn random_game(game: GameId, seed: u64) -> Vec<String> {
    let mut rng = rng_for(seed, 0);
    let mut line = Line::new(game.start());
    while let Some(&mv) = line.position().legal_moves().choose(&mut rng) {
        line.push(mv).expect("the move is legal");
    }
    line.choices().map(|(.., mv)| mv.to_string()).collect()
}

/// Reads `count` finished games, each as `write` sets it down.
fn read(bencher: Bencher, game: GameId, count: usize, write: fn(&[String]) -> String) {
    let written: Vec<_> = (0..500).map(|seed| write(&random_game(game, seed)) + "\n").collect();
    let file: String = written.iter().map(String::as_str).cycle().take(count).collect();
    bencher.counter(BytesCount::of_str(&file)).bench(|| {
        import::for_each(game, file.as_bytes(), &mut black_box_drop).expect("the games are legal");
    });
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn flip_list(bencher: Bencher, count: usize) {
    read(bencher, GameId::Flip, count, <[String]>::concat);
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn flip_pgn(bencher: Bencher, count: usize) {
    read(bencher, GameId::Flip, count, |moves| {
        let rows = moves.chunks(2).zip(1..).map(|(pair, n)| format!("{n}. {}\n", pair.join(" ")));
        format!("[Event \"Club night\"]\n[Result \"*\"]\n{}", rows.collect::<String>())
    });
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn flip_ggf(bencher: Bencher, count: usize) {
    read(bencher, GameId::Flip, count, |moves| {
        let line = Line::parse(GameId::Flip.start(), &moves.concat()).expect("the game is legal");
        let plies = line.moves().iter().zip(["B", "W"].iter().cycle());
        let plies: String = plies.map(|(mv, side)| format!("{side}[{mv}]")).collect();
        format!("(;GM[Othello]{plies};)")
    });
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn four_list(bencher: Bencher, count: usize) {
    read(bencher, GameId::Four, count, <[String]>::concat);
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn isolate_list(bencher: Bencher, count: usize) {
    read(bencher, GameId::Isolate, count, |moves| moves.join(" "));
}
