//! Trains Isolate's network on its own games. The first round's are played by the judge's glance.
//!
//! ```text
//! cargo run --release --no-default-features --example isolate_network
//! ```

mod fit;
#[path = "../isolate_games/mod.rs"]
mod isolate_games;
#[path = "../kept/mod.rs"]
mod kept;

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Parser;
use indicatif::ProgressIterator;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::isolate::judge::{Judge, TRAINED};
use owls_parlour::engine::isolate::network::Network;
use owls_parlour::engine::isolate::solver::by_looks;
use owls_parlour::engine::isolate::tiles::{Square, Tiles};
use owls_parlour::engine::isolate::{Move, Position};
use owls_parlour::engine::search::{Rng, rng_for};
use rand::RngExt;
use rand::seq::IndexedRandom;

use kept::kept;

/// The batches of games in each round. A round also learns from the games of the one before.
const ROUNDS: [u64; 4] = [15, 40, 100, 170];
const GAMES_IN_BATCH: u32 = 1000;
/// For each turn. Many games teach more than few deep ones.
const NODES: u64 = 3000;

/// A position and the mover's chance of winning.
type Sample = (Position, f32);

/// Each round plays games with the last round's network and fits a new one to them. Run it again
/// after a stop, and it carries on from the files that it has finished.
#[derive(Parser)]
struct Args {
    /// Where the games and each round's network are kept
    #[arg(long, default_value = "target/isolate_network")]
    work: PathBuf,
    /// Where the last round's network goes
    #[arg(long, default_value = "assets/engine/isolate.network")]
    out: PathBuf,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    fs::create_dir_all(&args.work)?;
    let (mut judge, mut weights): (Box<dyn Judge>, _) = (Box::new(TRAINED.clone()), Vec::new());
    for round in 0..ROUNDS.len() {
        let path = args.work.join(format!("{round}.network"));
        weights = kept(&path, || train(&args.work, round, &*judge))?;
        let damaged = |_| io::Error::other(format!("{} does not hold a network", path.display()));
        judge = Box::new(Network(weights.as_slice().try_into().map_err(damaged)?));
    }
    fs::write(&args.out, weights)
}

/// Plays and fits one round, and returns its weights.
fn train(work: &Path, round: usize, judge: &dyn Judge) -> io::Result<Vec<u8>> {
    let mut samples = Vec::new();
    for (played, &batches) in ROUNDS.iter().enumerate().take(round + 1).skip(round.max(1) - 1) {
        for batch in (1..batches).progress_count(batches - 1) {
            samples.extend(batch_of_games(work, played, batch, judge)?);
        }
    }
    let unseen = batch_of_games(work, round, 0, judge)?;
    let network = fit::fit(&mut samples, &mut rng_for(round as u64, u64::MAX));
    println!(
        "round {}: {} positions, error on unseen games from {:.4} to {:.4}",
        round + 1,
        samples.len(),
        fit::error(&unseen, judge),
        fit::error(&unseen, &*network),
    );
    Ok(network.0.to_vec())
}

fn batch_of_games(
    work: &Path,
    round: usize,
    batch: u64,
    judge: &dyn Judge,
) -> io::Result<Vec<Sample>> {
    let bytes = kept(&work.join(format!("{round}-{batch}.games")), || {
        let mut rng = rng_for(round as u64, batch);
        let game = |_| isolate_games::play(judge, NODES, slip, &mut rng);
        Ok((0..GAMES_IN_BATCH).flat_map(game).flat_map(packed).collect())
    })?;
    Ok(bytes.as_chunks().0.iter().map(unpacked).collect())
}

/// Any turn, Easy's, or one of those that look good enough for a search to try.
fn slip(position: &Position, rng: &mut Rng) -> Move {
    let turns = match rng.random_range(0..5) {
        0 => position.legal_moves(),
        1 | 2 => return isolate_games::easy_turn(position, rng),
        _ => by_looks(position).into_iter().take(20).collect(),
    };
    *turns.choose(rng).expect("the game is not over")
}

fn packed((Position { free, me, them }, label): Sample) -> impl Iterator<Item = u8> {
    let penguins = [me, them].map(|square| square.index() as u8);
    free.0.to_le_bytes().into_iter().chain(penguins).chain(label.to_le_bytes())
}

fn unpacked(&[free @ .., me, them, a, b, c, d]: &[u8; 14]) -> Sample {
    let [me, them] = [me, them].map(|index| Square::new(index % 8, index / 8));
    (Position { free: Tiles(u64::from_le_bytes(free)), me, them }, f32::from_le_bytes([a, b, c, d]))
}
