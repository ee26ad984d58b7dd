//! Trains the evaluation of Flip Discs from nothing, on its own games.
//!
//! ```text
//! cargo run --release --no-default-features --example flip_train
//! ```

mod fit;
mod games;
#[path = "../kept/mod.rs"]
mod kept;

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Parser;
use indicatif::ProgressIterator;
use owls_parlour::engine::flip::eval::Weights;
use owls_parlour::engine::search::rng_for;

use games::Sample;
use kept::kept;

/// Each round plays games with the last round's weights and fits new ones to them. Run it again
/// after a stop, and it carries on from the files that it has finished.
#[derive(Parser)]
struct Args {
    /// Where the games and each round's weights are kept
    #[arg(long, default_value = "target/flip_train")]
    work: PathBuf,
    /// Where the last round's weights go
    #[arg(long, default_value = "assets/engine/flip.weights")]
    out: PathBuf,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
}

struct Round {
    batches: u64,
    /// The depth of the search that picks and values each move.
    plies: u32,
    /// The empty squares from which play and values are exact.
    exact: u32,
    /// How many earlier rounds' games are still good enough to learn from.
    reuse: usize,
    /// How often the fit goes through the positions.
    passes: u32,
}

const GAMES_IN_BATCH: u32 = 1000;

/// Only the endgame's labels are true at first. Each round carries them some moves further back,
/// so the early rounds are many and cheap.
const ROUNDS: [Round; 9] = [
    Round { batches: 10, plies: 2, exact: 10, reuse: 0, passes: 2 },
    Round { batches: 10, plies: 2, exact: 10, reuse: 0, passes: 2 },
    Round { batches: 10, plies: 2, exact: 10, reuse: 0, passes: 2 },
    Round { batches: 15, plies: 3, exact: 11, reuse: 0, passes: 2 },
    Round { batches: 20, plies: 3, exact: 11, reuse: 0, passes: 2 },
    Round { batches: 30, plies: 3, exact: 12, reuse: 0, passes: 2 },
    Round { batches: 60, plies: 4, exact: 12, reuse: 1, passes: 2 },
    Round { batches: 20, plies: 4, exact: 12, reuse: 1, passes: 3 },
    Round { batches: 30, plies: 6, exact: 13, reuse: 2, passes: 4 },
];

fn main() -> io::Result<()> {
    let args = Args::parse();
    fs::create_dir_all(&args.work)?;
    let mut weights = Weights::blank();
    for (number, round) in ROUNDS.iter().enumerate().take(args.rounds) {
        let path = args.work.join(format!("{number}.weights"));
        let packed = kept(&path, || train(&args.work, number, round, &weights))?;
        let damaged = || io::Error::other(format!("{} does not hold weights", path.display()));
        weights = Weights::unpack(&packed).ok_or_else(damaged)?;
    }
    fs::write(&args.out, pack(&weights))
}

/// Plays and fits one round, and returns its packed weights.
fn train(work: &Path, number: usize, round: &Round, weights: &Weights) -> io::Result<Vec<u8>> {
    let mut samples = Vec::new();
    for (earlier, played) in ROUNDS.iter().enumerate().take(number + 1).skip(number - round.reuse) {
        for batch in (1..played.batches).progress_count(played.batches - 1) {
            samples.extend(batch_of_games(work, earlier, batch, weights)?);
        }
    }
    let unseen = batch_of_games(work, number, 0, weights)?;
    let fitted =
        fit::fit(&mut samples, weights, round.passes, &mut rng_for(number as u64, u64::MAX));
    let packed = pack(&fitted);
    println!(
        "round {}: {} positions, {} bytes, error on unseen games from {:.3} to {:.3} discs",
        number + 1,
        samples.len(),
        packed.len(),
        fit::error(&unseen, weights),
        fit::error(&unseen, &fitted),
    );
    Ok(packed)
}

fn batch_of_games(
    work: &Path,
    round: usize,
    batch: u64,
    weights: &Weights,
) -> io::Result<Vec<Sample>> {
    let bytes = kept(&work.join(format!("{round}-{batch}.games")), || {
        let (mut rng, mut bytes) = (rng_for(round as u64, batch), Vec::new());
        let games = games::play(&ROUNDS[round], GAMES_IN_BATCH, weights, &mut rng);
        games.into_iter().for_each(|sample| sample.write(&mut bytes));
        Ok(bytes)
    })?;
    Ok(bytes.as_chunks().0.iter().map(Sample::read).collect())
}

fn pack(weights: &Weights) -> Vec<u8> {
    let bytes: Vec<_> = weights.terms().iter().map(|term| term.cast_unsigned()).collect();
    miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)
}
