//! Fits the network to labelled positions: cross-entropy, by Adam with weight decay.

use owls_parlour::engine::isolate::features::{ROWS, picked_rows};
use owls_parlour::engine::isolate::judge::{Judge, UNIT};
use owls_parlour::engine::isolate::network::{Network, OUTPUT_UNIT, ROW_UNIT, WIDTH};
use owls_parlour::engine::search::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Sample;
use crate::isolate_games::logistic;

const PASSES: usize = 10;
const BATCH: usize = 2048;
const RATE: f32 = 0.003;
const WARMING_STEPS: f32 = 50.0;
const DECAY: f32 = 0.15;

/// The features' rows and then the last one.
type Rows = Vec<[f32; WIDTH]>;

pub fn fit(samples: &mut [Sample], rng: &mut Rng) -> Box<Network> {
    let mut rows: Rows =
        (0..ROWS).map(|_| std::array::from_fn(|_| rng.random_range(-0.04..0.06))).collect();
    rows.push(std::array::from_fn(|at| if at % 2 == 0 { 0.5 } else { -0.5 }));
    let [mut slopes, mut means, mut squares] = [(); 3].map(|()| vec![[0.0; WIDTH]; ROWS + 1]);
    let (steps, mut step) = ((PASSES * samples.len().div_ceil(BATCH)) as f32, 0.0);
    for _ in 0..PASSES {
        samples.shuffle(rng);
        for batch in samples.chunks(BATCH) {
            batch.iter().for_each(|sample| add_slopes(&rows, sample, &mut slopes));
            let rate = RATE * (1.0 - step / steps) * (step / WARMING_STEPS).min(1.0);
            for row in 0..=ROWS {
                let (rate, decay) = if row == ROWS { (4.0 * rate, 0.0) } else { (rate, DECAY) };
                let most = f32::from(i8::MAX) / unit(row);
                let moments = means[row].iter_mut().zip(&mut squares[row]);
                let each = rows[row].iter_mut().zip(std::mem::replace(&mut slopes[row], [0.0; _]));
                for ((weight, slope), (mean, square)) in each.zip(moments) {
                    // The small additions keep an idle row's numbers from becoming subnormal and slow.
                    *mean += 0.1 * (slope - *mean) + 1e-12;
                    *square += 0.005 * (slope * slope - *square) + 1e-12;
                    let change = *mean / (square.sqrt() + 0.01) + decay * *weight;
                    *weight = (*weight - rate * change).clamp(-most, most);
                }
            }
            step += 1.0;
        }
    }
    let mut network = Box::new(Network([0; _]));
    for (at, (byte, weight)) in network.0.iter_mut().zip(rows.as_flattened()).enumerate() {
        *byte = ((weight * unit(at / WIDTH)).round() as i8).cast_unsigned();
    }
    network
}

/// The root mean square of the misses in the chance of winning.
pub fn error(samples: &[Sample], judge: &dyn Judge) -> f32 {
    let miss = |(at, label): &Sample| logistic(judge.judge(at) as f32 / UNIT as f32) - label;
    (samples.iter().map(|sample| miss(sample).powi(2)).sum::<f32>() / samples.len() as f32).sqrt()
}

fn unit(row: usize) -> f32 {
    if row == ROWS { OUTPUT_UNIT as f32 } else { ROW_UNIT.into() }
}

fn add_slopes(rows: &Rows, (position, label): &Sample, slopes: &mut Rows) {
    let (picked, mut sums) = (picked_rows(position), [0.0; WIDTH]);
    picked.iter().for_each(|&row| add(&mut sums, &rows[row]));
    let levels = sums.map(|sum| sum.clamp(0.0, 1.0));
    let output = &rows[ROWS];
    let log_odds = levels.iter().zip(output).map(|(level, weight)| level * level * weight).sum();
    let miss = logistic(log_odds) - label;
    add(&mut slopes[ROWS], &levels.map(|level| miss * level * level));
    let inner = std::array::from_fn(|at| {
        if levels[at] < 1.0 { 2.0 * miss * levels[at] * output[at] } else { 0.0 }
    });
    picked.iter().for_each(|&row| add(&mut slopes[row], &inner));
}

fn add(sums: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}
