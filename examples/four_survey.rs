//! Measures Connect Four's hints: how long they take, and which reasons they give.
//!
//! ```text
//! cargo run --release --no-default-features --example four_survey -- games 40
//! cargo run --release --no-default-features --example four_survey -- random 400 --plies 14
//! ```

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum, value_parser};
use indicatif::ProgressIterator;
use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::{Move, Position};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::protocol::advise;
use owls_parlour::engine::reason::Voice;
use owls_parlour::engine::search::{Control, Rng, rng_for};
use rand::RngExt;
use rand::seq::IndexedRandom;

#[derive(Clone, Copy, ValueEnum)]
enum Source {
    /// Every position of whole games between Classic and a player who follows half of the hints
    Games,
    /// Positions after a random number of random moves
    Random,
}

/// Measures how long Connect Four's hints take, and which reasons they give.
#[derive(Parser)]
struct Args {
    source: Source,
    /// How many games or positions
    #[arg(value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// The most discs in a random position
    #[arg(long, default_value_t = 41, value_parser = value_parser!(u32).range(..=41))]
    plies: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Default)]
struct Survey {
    times: Vec<Duration>,
    kinds: BTreeMap<String, usize>,
    exact_scores: usize,
}

impl Survey {
    fn hint(&mut self, position: &Position) -> Move {
        let start = cpu_time();
        let choice = position.hint(&Control::default());
        let advice = advise(position, &choice, Voice::Hint);
        self.times.push(cpu_time() - start);
        let kind = advice.reason["kind"].as_str().unwrap_or_default();
        *self.kinds.entry(kind.to_owned()).or_default() += 1;
        self.exact_scores += usize::from(choice.proof.is_some_and(|proof| proof.score.is_some()));
        choice.mv
    }

    fn play_game(&mut self, player: usize, rng: &mut Rng) {
        let mut position = Position::default();
        while position.outcome().is_none() {
            let hint = self.hint(&position);
            let players_turn = position.mover().index() == player;
            let level = if players_turn { Level::Adaptive(3) } else { Level::Middle };
            let own = position.choose(level, rng, &Control::default()).mv;
            position = position.play(if players_turn && rng.random() { hint } else { own });
        }
    }

    fn print(mut self) {
        self.times.sort();
        let count = self.times.len();
        let percent = |part: usize| 100.0 * part as f64 / count as f64;
        let quick = self.times.partition_point(|time| time.as_secs() < 1);
        println!("{count} hints, {:.1}% within a second", percent(quick));
        println!("{:.1}% with the exact score", percent(self.exact_scores));
        for (name, rank) in [("99th percentile", 99), ("slowest", 100)] {
            println!("{name}: {:.0?}", self.times[(count - 1) * rank / 100]);
        }
        for (kind, &part) in &self.kinds {
            println!("{:5.1}% {kind}", percent(part));
        }
    }
}

/// This thread's time on a processor where Linux tells it, and otherwise the time by the clock.
fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = stats.split(' ').next().and_then(|nanos| nanos.parse().ok());
    nanos.map_or_else(|| START.elapsed(), Duration::from_nanos)
}

fn random_position(plies: u32, rng: &mut Rng) -> Position {
    loop {
        let step =
            |position: Position, _| Some(position.play(*position.legal_moves().choose(rng)?));
        let reached = (0..plies).try_fold(Position::default(), step);
        if let Some(position) = reached.filter(|position| position.outcome().is_none()) {
            return position;
        }
    }
}

fn main() {
    let args = Args::parse();
    let mut rng = rng_for(args.seed, 0);
    let mut survey = Survey::default();
    for index in (0..args.count as usize).progress() {
        match args.source {
            Source::Games => survey.play_game(index % 2, &mut rng),
            Source::Random => {
                survey.hint(&random_position(rng.random_range(0..=args.plies), &mut rng));
            }
        }
    }
    survey.print();
}
