//! Isolate's move generation, judge, searches and solver.

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher, black_box};
use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::{ranked_moves, review_game};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::judge::{Judge, TRAINED};
use owls_parlour::engine::isolate::network::NETWORK;
use owls_parlour::engine::isolate::solver::Exact;
use owls_parlour::engine::isolate::tiles::{Square, Tiles};
use owls_parlour::engine::isolate::{Position, plain};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl;
use owls_parlour::engine::search::{Control, rng_for};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// The positions of a game of Normal against itself.
fn game() -> Vec<Position> {
    let mut rng = rng_for(1, 0);
    let next = |position: &Position| {
        let mv = position.choose(Level::Middle, &mut rng, &Control::default()).mv;
        Some(position.play(mv)).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(Position::default()), next).collect()
}

/// A hard kind of ending: both penguins in one block of `tiles` free tiles, with more out of reach.
fn block(tiles: u32, spare: u32) -> Position {
    let files =
        |keep: fn(u8) -> bool| Tiles::ALL.squares().filter(move |square| keep(square.file()));
    let ice = files(|file| file < 4).collect::<Tiles>().take(tiles + 2);
    let far = files(|file| file > 4).collect::<Tiles>().take(spare);
    let (me, them) = (Square::new(1, 1), Square::new(2, 2));
    Position { free: (ice | far) - me.tile() - them.tile(), me, them }
}

#[divan::bench]
fn legal_moves(bencher: Bencher) {
    let game = game();
    let count =
        || game.iter().map(|position| black_box(position).legal_moves().len()).sum::<usize>();
    bencher.counter(ItemsCount::new(count())).bench(count);
}

fn score_each(bencher: Bencher, score: fn(&Position) -> i32) {
    let game = game();
    let total = || black_box(&game).iter().map(score).sum::<i32>();
    bencher.counter(ItemsCount::new(game.len())).bench(total);
}

#[divan::bench]
fn judge(bencher: Bencher) {
    score_each(bencher, |position| TRAINED.judge(position));
}

#[divan::bench]
fn network(bencher: Bencher) {
    score_each(bencher, |position| NETWORK.judge(position));
}

#[divan::bench]
fn plain_evaluation(bencher: Bencher) {
    score_each(bencher, plain::evaluate);
}

#[divan::bench(args = [0, 8, 14], sample_count = 3)]
fn hint(bencher: Bencher, ply: usize) {
    let position = game()[ply];
    bencher.bench(|| owl::hint(&position, &Control::default()));
}

#[divan::bench(args = [0, 10], sample_count = 3)]
fn hint_with_15_tiles_and_spares(spare: u32) {
    black_box(owl::hint(&block(15, spare), &Control::default())).unwrap();
}

#[divan::bench(args = [(12, 0), (14, 0), (17, 0), (17, 10), (21, 0)], sample_count = 3)]
fn solve_all_by_tiles_and_spares((tiles, spare): (u32, u32)) {
    let options = SolveOptions { all: true, threads: 1, book: false };
    black_box(Exact::default().solve(&block(tiles, spare), options, &Control::default()));
}

#[divan::bench(sample_count = 3)]
fn value_every_turn(bencher: Bencher) {
    let position = game()[8];
    bencher.bench(|| ranked_moves(&position, &Control::default()));
}

#[divan::bench(sample_count = 1)]
fn review(bencher: Bencher) {
    let (mut game, mut rng) = (Line::new(Position::default()), rng_for(1, 0));
    while game.position().outcome().is_none() {
        game.push(game.position().choose(Level::Low, &mut rng, &Control::default()).mv).unwrap();
    }
    bencher.bench(|| review_game(&game, &Control::default()));
}

#[divan::bench(sample_count = 20)]
fn puzzle(bencher: Bencher) {
    let mut rng = rng_for(1, 0);
    bencher.bench_local(|| Position::puzzle(&mut rng, &Control::default()));
}
