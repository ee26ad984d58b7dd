//! Plays Isolate's Hard against the plain search, which deepens for a third of a second a turn.
//!
//! ```text
//! cargo run --release --no-default-features --example isolate_match
//! ```

#[expect(dead_code, reason = "the plain search is not a level")]
mod matches;

use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::isolate::hard::{self, Thinker};
use owls_parlour::engine::isolate::{Move, Position, plain};
use owls_parlour::engine::search::{Control, Rng, rng_for};

const TURN_TIME: Duration = Duration::from_millis(333);
const OPENING_TURNS: u8 = 4;
/// Reading the clock is slow, so the plain search does it only this often.
const NODES_BETWEEN_READINGS: u64 = 1 << 14;

/// Each random opening is played twice, with the sides swapped. The score so far follows each pair.
#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 100)]
    openings: u64,
    /// The number of the first opening, to carry on with a match
    #[arg(long, default_value_t = 0)]
    from: u64,
    /// Divides both Hard's budget and the plain search's time, for a quicker match
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    faster: u32,
}

/// This thread's CPU time where the system tells it, so that a busy machine favours nobody.
struct Clock(Instant);

impl Clock {
    fn now(&self) -> Duration {
        let stat = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
        let nanos = stat.split(' ').next().and_then(|field| field.parse().ok());
        nanos.map_or_else(|| self.0.elapsed(), Duration::from_nanos)
    }
}

struct Match {
    clock: Clock,
    faster: u32,
    /// The time of each of Hard's turns, and of the plain search's.
    times: [Vec<Duration>; 2],
}

fn main() {
    let args = Args::parse();
    let mut contest =
        Match { clock: Clock(Instant::now()), faster: args.faster, times: Default::default() };
    // The openings in which Hard won neither game, one, and both.
    let mut pairs = [0u32; 3];
    for opening in (args.from..).take(args.openings as usize) {
        let mut rng = rng_for(opening, 0);
        let start = matches::random_opening(OPENING_TURNS, &mut rng);
        let wins = Side::BOTH.into_iter().filter(|&side| contest.hard_wins(start, side, &mut rng));
        pairs[wins.count()] += 1;
        let [hard, plain] = contest.times.each_ref().map(|times| summary(times));
        println!("opening {opening}: {}; Hard {hard}; plain {plain}", score(pairs));
    }
}

impl Match {
    fn hard_wins(&mut self, mut position: Position, side: Side, rng: &mut Rng) -> bool {
        while position.outcome().is_none() {
            let (start, is_plain) = (self.clock.now(), position.mover() != side);
            let mv = if is_plain {
                self.plain_turn(&position, start + TURN_TIME / self.faster, rng)
            } else {
                let budget = hard::NODES / u64::from(self.faster);
                Thinker::play(&position, budget, rng, &Control::default()).mv
            };
            self.times[usize::from(is_plain)].push(self.clock.now() - start);
            position = position.play(mv);
        }
        position.mover() != side
    }

    fn plain_turn(&self, position: &Position, deadline: Duration, rng: &mut Rng) -> Move {
        let mut nodes = 0;
        let stop = |more| {
            nodes += more;
            nodes % NODES_BETWEEN_READINGS == 0 && self.clock.now() >= deadline
        };
        plain::search(position, position.free.len(), rng, stop).mv
    }
}

/// Hard's score and its 95% interval. The two games of an opening are one sample.
fn score(pairs: [u32; 3]) -> String {
    let [lost, split, won] = pairs.map(f64::from);
    let count = lost + split + won;
    let mean = (split / 2.0 + won) / count;
    let margin = 1.96 * (((split / 4.0 + won) / count - mean * mean) / count).sqrt();
    format!("{:.1}% ± {:.1} of {} games", 100.0 * mean, 100.0 * margin, 2.0 * count)
}

fn summary(times: &[Duration]) -> String {
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    let most = times.iter().max().copied().unwrap_or_default();
    format!("{} ms a turn, at most {}", mean.as_millis(), most.as_millis())
}
