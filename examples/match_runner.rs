//! Plays one level against another and prints the score with its error bar.
//!
//! ```text
//! cargo run --release --no-default-features --example match_runner -- flip medium easy
//! ```

mod matches;

use std::collections::HashSet;

use clap::{Parser, value_parser};
use indicatif::ProgressIterator;
use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Rng, rng_for};
use owls_parlour::with_game;
use rand::RngExt;

use matches::points;

/// Plays one level against another. Each opening is played twice, with the sides swapped.
#[derive(Parser)]
struct Args {
    game: GameId,
    /// The level whose score is given, such as hard or adaptive-7
    level: String,
    opponent: String,
    /// Rounded up to an even number
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(4..))]
    games: u32,
    /// How many random moves open each game
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(..=20))]
    opening: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), String> {
    let args = Args::parse();
    let level = Level::parse(args.game, &args.level)?;
    let opponent = Level::parse(args.game, &args.opponent)?;
    let pairs = with_game!(args.game, G => play_pairs::<G>(&args, level, opponent));

    let count = |verdict| pairs.as_flattened().iter().filter(|&&v| v == verdict).count();
    let (score, margin) = score_with_margin(&pairs);
    println!(
        "{} {} against {}: {:.1}% ± {:.1} (95%), {} won, {} drawn, {} lost",
        args.game,
        level.full_id(args.game),
        opponent.full_id(args.game),
        100.0 * score,
        100.0 * margin,
        count(Verdict::Win),
        count(Verdict::Draw),
        count(Verdict::Loss),
    );
    Ok(())
}

/// For each opening, the results of `level` as the first side and as the second.
fn play_pairs<G: Brain>(args: &Args, level: Level, opponent: Level) -> Vec<[Verdict; 2]> {
    let mut rng = rng_for(args.seed, 0);
    let mut seen = HashSet::new();
    let play_pair = |_| {
        let start: G = fresh_opening(args.opening, &mut seen, &mut rng);
        let seed = rng.random();
        [(Side::First, [level, opponent]), (Side::Second, [opponent, level])]
            .map(|(side, levels)| matches::play_out(start, levels, seed).verdict(side))
    };
    (0..args.games.div_ceil(2)).progress().map(play_pair).collect()
}

/// An opening that has not been played yet, until those run out.
fn fresh_opening<G: Brain>(plies: u8, seen: &mut HashSet<u64>, rng: &mut Rng) -> G {
    let mut tries = (0..100).map(|_| matches::random_opening::<G>(plies, rng));
    let fresh = tries.find(|position| seen.insert(position.key()));
    fresh.unwrap_or_else(|| matches::random_opening(plies, rng))
}

/// The mean score and half the width of its 95% interval.
///
/// The two games of an opening are not independent, so the pair is the sample. One won pair and one
/// lost pair are added for the spread, so that a clean sweep does not claim certainty.
fn score_with_margin(pairs: &[[Verdict; 2]]) -> (f64, f64) {
    let mut scores: Vec<_> = pairs.iter().map(|&[a, b]| (points(a) + points(b)) / 2.0).collect();
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    scores.extend([0.0, 1.0]);
    let count = scores.len() as f64;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
