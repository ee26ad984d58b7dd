//! Learns Isolate's weights from self-play, starting from territory and exits alone.
//!
//! ```text
//! cargo run --release --no-default-features --example isolate_train -- assets/engine/isolate.weights
//! ```

mod isolate_games;

use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressIterator;
use owls_parlour::engine::isolate::judge::{self, COUNTS, SETS, UNIT, Weights};
use owls_parlour::engine::search::{Rng, rng_for};

use isolate_games::{easy_turn, logistic};

const EPOCHS: u32 = 200;
/// Pulls each weight towards the line through its neighbours, which fills in the rare counts.
const SMOOTHING: f32 = 100.0;

/// Each round plays games with the last round's weights, fits new ones and saves them.
#[derive(Parser)]
struct Args {
    output: PathBuf,
    #[arg(long, default_value_t = 4)]
    rounds: u32,
    /// In the last round. Each round before has half as many
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// For each turn
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
}

struct Sample {
    counts: [u8; 2 * SETS],
    /// The mover's chance of winning.
    label: f32,
}

/// Weights as log-odds.
type Model = [[f32; COUNTS]; 2 * SETS];

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let mut rng = rng_for(1, 0);
    let mut model = first_guess();
    for round in 1..=args.rounds {
        let weights = rounded(&model);
        let games = (0..args.games >> (args.rounds - round).min(31)).progress();
        let samples: Vec<_> = games.flat_map(|_| play(&weights, args.nodes, &mut rng)).collect();
        let before = error(&model, &samples);
        fit(&mut model, &samples);
        let after = error(&model, &samples);
        println!("round {round}: {} positions, error {before:.4} to {after:.4}", samples.len());
        std::fs::write(&args.output, rounded(&model).to_bytes())?;
    }
    Ok(())
}

fn first_guess() -> Model {
    const EXITS: usize = 0;
    const TERRITORY: usize = 8;
    let mut model = [[0.0; COUNTS]; 2 * SETS];
    for set in [EXITS, TERRITORY] {
        model[set] = std::array::from_fn(|count| count as f32 / 8.0);
        model[SETS + set] = model[set].map(|weight| -weight);
    }
    model
}

fn rounded(model: &Model) -> Weights {
    Weights(model.map(|set| set.map(|weight| (weight * UNIT as f32).round() as i16)))
}

/// The positions of one game, in which the slips are Easy's.
fn play(weights: &Weights, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let sample = |(position, label)| Sample { counts: judge::counts(&position), label };
    isolate_games::play(weights, nodes, easy_turn, rng).into_iter().map(sample).collect()
}

/// By how much the model overrates the mover's chance.
fn miss(model: &Model, sample: &Sample) -> f32 {
    let weights = model.iter().zip(sample.counts).map(|(set, count)| set[usize::from(count)]);
    logistic(weights.sum()) - sample.label
}

/// The root mean square of the misses.
fn error(model: &Model, samples: &[Sample]) -> f32 {
    let squares: f32 = samples.iter().map(|sample| miss(model, sample).powi(2)).sum();
    (squares / samples.len() as f32).sqrt()
}

/// Logistic regression, by Adam.
fn fit(model: &mut Model, samples: &[Sample]) {
    let mut moments = [(0.0f32, 0.0f32); 2 * SETS * COUNTS];
    for epoch in 0..EPOCHS {
        let rate = 0.01 * (1.0 - epoch as f32 / EPOCHS as f32);
        let slopes = slopes(model, samples);
        let each = model.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((weight, slope), (mean, square)) in each.zip(&mut moments) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-3);
        }
    }
}

/// The gradient of the cross-entropy and of the smoothing.
fn slopes(model: &Model, samples: &[Sample]) -> Model {
    let mut slopes = [[0.0; COUNTS]; 2 * SETS];
    for sample in samples {
        let miss = miss(model, sample);
        for (set, count) in slopes.iter_mut().zip(sample.counts) {
            set[usize::from(count)] += miss;
        }
    }
    for (slopes, set) in slopes.iter_mut().zip(model) {
        for count in 1..COUNTS - 1 {
            let bend = SMOOTHING * (set[count - 1] - 2.0 * set[count] + set[count + 1]);
            slopes[count - 1] += bend;
            slopes[count] -= 2.0 * bend;
            slopes[count + 1] += bend;
        }
    }
    slopes
}
