//! Ridge regression of the labels on the patterns, by stochastic gradient descent.

use std::array::from_fn;

use indicatif::ProgressIterator;
use owls_parlour::engine::flip::eval::patterns::weight_numbers;
use owls_parlour::engine::flip::eval::weights::{BASIS_UNIT, TERM_UNIT, TERMS, basis};
use owls_parlour::engine::flip::eval::{DISC, Node, SLOTS_USED, Weights};
use owls_parlour::engine::search::Rng;
use rand::seq::SliceRandom;

use crate::games::Sample;

/// The learning rate at first. It falls evenly to nothing.
const RATE: f32 = 0.015;
/// The pull of each weight towards nothing, as so many samples that say so.
const RIDGE: f32 = 10.0;
/// A weight with more samples than this takes smaller steps.
const COMMON: f32 = 50.0;
/// The squared error that each term must save over all its samples, to be worth its bits.
const WORTH: [f32; TERMS] = [1.5, 4.5, 4.5, 4.5, 4.5, 4.5];
/// How freely each term moves. The wigglier it is, the more evidence it takes.
const FREEDOM: [f32; TERMS] = [1.0, 1.0, 0.4, 0.2, 0.6, 0.6];

/// One weight while it is trained.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Curve {
    /// In discs.
    terms: [f32; TERMS],
    /// The share of the learning rate that it moves by.
    pace: f32,
    /// The ridge's pull, shared out over the weight's samples.
    pull: f32,
}

/// A sample as the regression sees it.
struct Row {
    weights: [u32; SLOTS_USED],
    empties: u8,
    label: f32,
}

impl Row {
    fn new(Sample { board, label }: Sample, numbers: &[u32]) -> Row {
        let (mut weights, mut count) = ([0; SLOTS_USED], 0);
        Node::new(board).visit_slots(board.moves(), board.pass().moves(), |slot| {
            weights[count] = numbers[slot];
            count += 1;
        });
        Row { weights, empties: board.empties() as u8, label: f32::from(label) / DISC as f32 }
    }
}

/// Weights that fit `samples`, after `passes` through them from `start`.
pub fn fit(samples: &mut [Sample], start: &Weights, passes: u32, rng: &mut Rng) -> Weights {
    samples.shuffle(rng);
    let numbers = weight_numbers();
    let rows: Vec<_> = samples.iter().map(|&sample| Row::new(sample, &numbers)).collect();
    let mut uses = vec![0_u32; start.terms().len() / TERMS];
    rows.iter().flat_map(|row| row.weights).for_each(|weight| uses[weight as usize] += 1);

    let curve = |(weight, &count): (usize, &u32)| Curve {
        terms: from_fn(|term| {
            f32::from(start.terms()[term * uses.len() + weight]) / TERM_UNIT as f32
        }),
        pace: (COMMON / (COMMON + count as f32)).sqrt(),
        pull: RIDGE / count.max(1) as f32,
    };
    let mut curves: Vec<_> = uses.iter().enumerate().map(curve).collect();
    let bases: [_; 64] =
        from_fn(|empties| basis(empties as u32).map(|x| x as f32 / BASIS_UNIT as f32));
    let mut left = rows.len() * passes as usize;
    let fall = RATE / left as f32;
    for _ in (0..passes).progress() {
        for row in &rows {
            learn(&mut curves, row, bases[usize::from(row.empties)], fall * left as f32);
            left -= 1;
        }
    }
    rounded(&curves, &uses)
}

fn learn(curves: &mut [Curve], row: &Row, basis: [f32; TERMS], rate: f32) {
    let mut sums = [0.0; TERMS];
    for &weight in &row.weights {
        let terms = &curves[weight as usize].terms;
        sums = from_fn(|term| sums[term] + terms[term]);
    }
    let error = row.label - sums.iter().zip(basis).map(|(sum, factor)| sum * factor).sum::<f32>();
    let push: [_; TERMS] = from_fn(|term| error * basis[term] * FREEDOM[term]);
    for &weight in &row.weights {
        let Curve { terms, pace, pull } = &mut curves[weight as usize];
        let step = rate * *pace;
        *terms = from_fn(|term| terms[term] + step * (push[term] - *pull * terms[term]));
    }
}

/// Drops the terms that lessen the error too little to pay for their bits, and rounds the rest.
fn rounded(curves: &[Curve], uses: &[u32]) -> Weights {
    let whole = |term: usize| {
        curves.iter().zip(uses).map(move |(curve, &count)| {
            let discs = curve.terms[term];
            let kept = discs * discs * count as f32 > WORTH[term];
            if kept { (discs * TERM_UNIT as f32).round() as i8 } else { 0 }
        })
    };
    let terms = (0..TERMS).flat_map(whole).collect();
    Weights::from_terms(terms).expect("there is a curve for each weight")
}

/// The root mean square of the errors of `weights` on `samples`, in discs.
pub fn error(samples: &[Sample], weights: &Weights) -> f64 {
    let square = |&Sample { board, label }: &Sample| {
        let estimate = Node::new(board).estimate(weights, board.moves(), board.pass().moves());
        (f64::from(estimate - i32::from(label)) / f64::from(DISC)).powi(2)
    };
    (samples.iter().map(square).sum::<f64>() / samples.len() as f64).sqrt()
}
