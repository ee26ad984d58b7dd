//! Measures the owl on games that it plays afresh.
//!
//! ```text
//! cargo run --release --no-default-features --example owl_measure -- four hints 300 --exact
//! cargo run --release --no-default-features --example owl_measure -- flip hints 100 --from 42 --exact
//! cargo run --release --no-default-features --example owl_measure -- isolate reviews 10
//! ```

mod sample;

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum, value_parser};
use indicatif::ProgressIterator;
use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::{Grade, Sight, accuracy, review_game, turning_points};
use owls_parlour::engine::game::{Outcome, Side, Verdict};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::owl::{self, Scope, Standing, Tutor};
use owls_parlour::engine::reason::Idea;
use owls_parlour::engine::search::{Control, rng_for};
use owls_parlour::with_game;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

/// The players of the games that positions are taken from. `None` moves at random.
const PLAYERS: [Option<Level>; 4] =
    [None, Some(Level::Low), Some(Level::Adaptive(3)), Some(Level::Middle)];

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// How often a hint tells the good move from every failing one, and a failing move's harm has a name
    Hints,
    /// The accuracy of a random mover and of the levels that play it
    Reviews,
}

/// Measures the owl on games that it plays afresh.
#[derive(Parser)]
struct Args {
    game: GameId,
    subject: Subject,
    /// How many positions in which some move fails, or how many games
    #[arg(value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// The fewest plies before a position
    #[arg(long, default_value_t = 0)]
    from: usize,
    /// The most plies before a position
    #[arg(long, default_value_t = 99)]
    to: usize,
    /// Ask the exact solver which moves fail, and not the owl's own values
    #[arg(long)]
    exact: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// For each question, how often the answer was yes and how often it was asked.
#[derive(Default)]
struct Tally {
    shares: BTreeMap<String, (u32, u32)>,
    times: Vec<Duration>,
}

impl Tally {
    fn count(&mut self, name: &str, yes: bool) {
        self.add(name, 100 * u32::from(yes));
    }

    fn add(&mut self, name: &str, percent: u32) {
        let (sum, count) = self.shares.entry(name.to_owned()).or_default();
        (*sum, *count) = (*sum + percent, *count + 1);
    }

    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = cpu_time();
        let result = work();
        self.times.push(cpu_time() - start);
        result
    }

    fn print(&self) {
        for (name, &(sum, count)) in &self.shares {
            println!("{:5.1}% of {count:5}  {name}", f64::from(sum) / f64::from(count));
        }
        let mean = self.times.iter().sum::<Duration>() / self.times.len().max(1) as u32;
        let slowest = self.times.iter().max().copied().unwrap_or_default();
        println!("{mean:.1?} each on average, and {slowest:.1?} at most");
    }
}

/// This thread's time on a processor where Linux tells it, and otherwise the time by the clock.
fn cpu_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = stats.split(' ').next().and_then(|nanos| nanos.parse().ok());
    nanos.map_or_else(|| START.elapsed(), Duration::from_nanos)
}

fn main() -> Result<(), String> {
    let args = Args::parse();
    let mut tally = Tally::default();
    with_game!(args.game, G => match args.subject {
        Subject::Hints => hints::<G>(&args, &mut tally),
        Subject::Reviews => reviews::<G>(&args, &mut tally),
    })?;
    tally.print();
    Ok(())
}

fn hints<G: Brain>(args: &Args, tally: &mut Tally) -> Result<(), String> {
    const GAMES_FOR_ONE: u64 = 1000;
    let (mut rng, mut solver) = (rng_for(args.seed, 1), G::Solver::default());
    let mut kinds = BTreeMap::<String, u32>::new();
    for index in (0..args.count).progress() {
        let found = (0..GAMES_FOR_ONE).find_map(|attempt| {
            let players = [(); 2].map(|()| PLAYERS.choose(&mut rng).copied().flatten());
            let seed = (args.seed << 32) + u64::from(index) * GAMES_FOR_ONE + attempt;
            let line = sample::play::<G>(players, 4, seed);
            let within = line.choices().filter(|choice| (args.from..=args.to).contains(&choice.0));
            let &(_, position, _) = within.collect::<Vec<_>>().choose(&mut rng)?;
            let failing = failing(&position, args.exact.then_some(&mut solver));
            Some((position, *failing.choose(&mut rng)?, failing))
        });
        let (position, asked, failing) = found.ok_or("no move fails between those plies")?;
        let reason = judge_hint(&position, &failing, tally)?;
        *kinds.entry(reason["kind"].as_str().unwrap_or_default().to_owned()).or_default() += 1;

        let harm = owl::why_not(&position, asked, &Control::default())?.harm;
        tally.count("failing moves have a named harm", harm.is_some_and(|harm| is_named(&harm)));
    }
    println!("{kinds:?}");
    Ok(())
}

fn is_named(data: &Value) -> bool {
    data["kind"] != "solved" && data["kind"] != "lookahead"
}

fn failing<G: Brain>(position: &G, solver: Option<&mut G::Solver>) -> Vec<G::Move> {
    let control = Control::default();
    let Some(solver) = solver else {
        let moves = G::Tutor::new(position, &control).survey(Scope::Values).moves.into_iter();
        return moves
            .filter(|rated| rated.standing == Standing::Fails)
            .map(|rated| rated.mv)
            .collect();
    };
    let solution =
        solver.solve(position, SolveOptions { all: true, threads: 1, book: true }, &control);
    let fails = |score| Verdict::of_score(score) < Verdict::of_score(solution.score);
    solution.scores.iter().filter(|scored| fails(scored.1)).map(|scored| scored.0).collect()
}

/// Counts whether the hint's idea is as true of a failing move, and returns its reason.
fn judge_hint<G: Brain>(
    position: &G,
    failing: &[G::Move],
    tally: &mut Tally,
) -> Result<Value, String> {
    let control = Control::default();
    let advice = tally.time(|| owl::hint(position, &control))?;
    let mv = position.parse_move(&advice.mv).map_err(|refusal| refusal.to_string())?;
    let mut tutor = G::Tutor::new(position, &control);
    let survey = tutor.survey(Scope::Hint);
    let mut of_its_kind = |mv| {
        let ideas = tutor.ideas(mv, &survey).into_iter();
        ideas.filter(|idea| json!(idea)["kind"] == advice.reason["kind"]).collect::<Vec<_>>()
    };
    let own = of_its_kind(mv).into_iter().find(|idea| json!(idea) == advice.reason);
    let mut is_shared = |idea: G::Idea| {
        failing.iter().flat_map(|&other| of_its_kind(other)).any(|other| idea.is_matched_by(&other))
    };
    // What is named and yet no idea of the game's own is that all moves are equal, which is false.
    let misleads = own.map_or(is_named(&advice.reason), &mut is_shared);
    tally.count("hints are telling", own.is_some() && !misleads);
    tally.count("hints are misleading", misleads);
    let is_offered = |mv: &G::Move| advice.also_good.contains(&mv.to_string());
    tally.count(
        "hints call a failing move good",
        failing.contains(&mv) || failing.iter().any(is_offered),
    );
    Ok(advice.reason)
}

fn reviews<G: Brain>(args: &Args, tally: &mut Tally) -> Result<(), String> {
    for index in (0..args.count as usize).progress() {
        let (random, mut players) = (Side::BOTH[index % 2], [None; 2]);
        let level = [Level::Low, Level::Middle, Level::Adaptive(8)][index / 2 % 3];
        players[random.other().index()] = Some(level);
        let line = sample::play::<G>(players, 0, args.seed << 32 | index as u64);
        let reviews = tally.time(|| review_game(&line, &Control::default()))?;

        let marks = accuracy(&reviews);
        let [own, other] = [random, random.other()].map(|side| u32::from(marks[side.index()]));
        tally.add("is the accuracy of a random mover", own);
        tally.add(&format!("is the accuracy of its opponent, {level:?}"), other);
        if line.position().outcome() == Some(Outcome::Win(random.other())) {
            tally.count("beaten random movers score below the winner", own < other);
        }
        let points = turning_points(&reviews);
        for (before, review) in reviews.iter().zip(reviews.iter().skip(1)) {
            if review.grade == Grade::Best {
                tally.count(
                    "best moves shift the graph by 25 at most",
                    review.chance.abs_diff(before.chance) <= 25,
                );
            }
            if review.sight == Sight::Glaring {
                tally.count(
                    "missed wins and blocks are turning points",
                    points.contains(&review.ply),
                );
            }
            if let Some(harm) = &review.harm {
                tally.count("errors have a named harm", is_named(harm));
            }
        }
    }
    Ok(())
}
