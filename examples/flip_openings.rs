//! Makes the even openings that a game of Flip Discs can start from.
//!
//! ```text
//! cargo run --release --no-default-features --example flip_openings -- assets/engine/flip.openings
//! ```

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressIterator;
use owls_parlour::engine::flip::bits::{CORNERS, spread, squares};
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::eval::{DISC, Weights};
use owls_parlour::engine::flip::openings::{PLIES, SYMMETRIES};
use owls_parlour::engine::flip::search::{Reach, Search, Tables};
use owls_parlour::engine::search::{Control, Rng, rng_for};
use rand::seq::IndexedRandom;

/// Ever deeper searches, each with the most that it may favour either side.
const SIEVES: [(u32, i32); 4] = [(4, 3 * DISC), (8, 3 * DISC / 2), (11, DISC), (14, DISC)];

/// Plays random openings, and keeps the different ones that are even.
#[derive(Parser)]
struct Args {
    output: PathBuf,
    #[arg(long, default_value_t = 300)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let (mut rng, mut seen) = (rng_for(args.seed, 0), HashSet::new());
    let tries = std::iter::repeat_with(|| random_opening(&mut rng)).flatten();
    let even = tries.filter(|&(_, board)| {
        seen.insert(SYMMETRIES.map(|way| board.turned(way)).into_iter().min()) && is_even(board)
    });
    let openings = even.take(args.count).progress_count(args.count as u64);
    std::fs::write(args.output, openings.flat_map(|(moves, _)| moves).collect::<Vec<_>>())
}

/// It has no pass, and keeps away from the corners, as the owl teaches.
fn random_opening(rng: &mut Rng) -> Option<([u8; PLIES], Board)> {
    let (mut moves, mut board) = ([0; PLIES], Board::START);
    for square in &mut moves {
        *square = *Vec::from_iter(squares(board.moves() & !spread(CORNERS))).choose(rng)?;
        board = board.play(*square);
    }
    (board.moves() != 0).then_some((moves, board))
}

fn is_even(board: Board) -> bool {
    let control = Control::default();
    SIEVES.into_iter().all(|(plies, most)| {
        let tables = Tables::new(plies, 0);
        let mut search = Search::new(Weights::trained(), &tables, &control);
        search.think(board, board.moves(), Reach::Plies(plies)).value.abs() <= most
    })
}
