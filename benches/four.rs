//! Connect Four's move generation, evaluation, levels, solver and book.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box, black_box_drop};
use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::Book;
use owls_parlour::engine::four::lookahead::evaluate;
use owls_parlour::engine::four::solver::{Goal, Instructions, Search, Table};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, rng_for};

fn main() {
    divan::main();
}

/// The positions after `ply` discs in `count` games between middling players.
fn positions(ply: u32, count: usize) -> Vec<Position> {
    let reach = |seed| {
        let mut rng = rng_for(seed, 0);
        (0..ply).try_fold(Position::default(), |position, _| {
            let choice = position.choose(Level::Adaptive(3), &mut rng, &Control::default());
            Some(position.play(choice.mv)).filter(|after| after.outcome().is_none())
        })
    };
    (0..).filter_map(reach).take(count).collect()
}

fn on_each<T>(bencher: Bencher, positions: &[Position], job: impl Fn(&Position) -> T) {
    bencher.counter(ItemsCount::new(positions.len())).bench_local(|| {
        positions.iter().for_each(|position| black_box_drop(job(black_box(position))));
    });
}

#[divan::bench(sample_count = 10)]
fn perft_8(bencher: Bencher) {
    bencher
        .counter(ItemsCount::new(5_673_234u64))
        .bench(|| black_box(Position::default()).perft(8));
}

#[divan::bench]
fn evaluation(bencher: Bencher) {
    on_each(bencher, &positions(16, 200), evaluate);
}

#[divan::bench(sample_count = 10)]
fn classic_move(bencher: Bencher) {
    on_each(bencher, &positions(12, 50), |position| {
        position.choose(Level::Middle, &mut rng_for(1, 0), &Control::default())
    });
}

#[divan::bench(args = [8, 14, 20], sample_count = 3)]
fn hint(bencher: Bencher, ply: u32) {
    on_each(bencher, &positions(ply, 5), |position| position.hint(&Control::default()));
}

/// Counts nodes, with the portable instructions and with the processor's best.
#[divan::bench(args = [false, true], sample_count = 3)]
fn solver(bencher: Bencher, best_instructions: bool) {
    let instructions =
        if best_instructions { Instructions::detect() } else { Instructions::PORTABLE };
    let positions = positions(14, 30);
    let solve = || {
        let (table, control) = (Table::new(16 << 20), Control::default());
        let mut search = Search::new(&table, Book::EMPTY, &control).with_instructions(instructions);
        for position in &positions {
            black_box(search.prove(position, Goal::Score, u64::MAX));
        }
        search.nodes()
    };
    bencher.counter(ItemsCount::new(solve())).bench(solve);
}

#[divan::bench(sample_count = 10)]
fn unpack_book() -> Option<Book> {
    Book::unpack(black_box(include_bytes!("../assets/engine/four.book")))
}
