//! Time and memory for reading large collections, which should grow in step with the file.

use divan::counter::BytesCount;
use divan::{AllocProfiler, Bencher};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::rng_for;
use rand::seq::IndexedRandom;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// The second is the size of the WTHOR base.
const GAMES: [usize; 2] = [13_000, 130_000];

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
    open(bencher, file.into_bytes(), true);
}

/// Opens `file` as the window does.
fn open(bencher: Bencher, file: Vec<u8>, sound: bool) {
    let source = import::Source::from(file);
    bencher.counter(BytesCount::of_slice(&source.bytes)).bench(|| {
        assert_eq!(import::open(&source, None).is_ok(), sound);
    });
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn flip_wthor(bencher: Bencher, count: usize) {
    let record = |seed| {
        let code = |mv: String| (mv.as_bytes()[1] - b'0') * 10 + mv.as_bytes()[0] - b'a' + 1;
        let mut record = vec![0; 8];
        record.extend(random_game(GameId::Flip, seed).into_iter().map(code));
        record.resize(68, 0);
        record
    };
    let records: Vec<_> = (0..500).map(record).collect();
    let mut file = [[20, 26, 1, 1], (count as u32).to_le_bytes(), [0; 4], [8, 0, 0, 0]].concat();
    file.extend(records.iter().cycle().take(count).flatten());
    open(bencher, file, true);
}

#[divan::bench(args = GAMES, sample_count = 3)]
fn flip_csv(bencher: Bencher, count: usize) {
    read(bencher, GameId::Flip, count, |moves| format!("1050515,1,{}", moves.concat()));
}

/// The seventh line is at fault.
#[divan::bench(sample_count = 3)]
fn early_error_in_the_largest_paste(bencher: Bencher) {
    open(
        bencher,
        b"4
"
        .repeat(import::MAX_BYTES / 2),
        false,
    );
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
