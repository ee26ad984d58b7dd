//! Shows where the adaptive level settles against simulated players.
//!
//! ```text
//! cargo run --release --no-default-features --example adaptive_players -- four easy classic
//! ```

mod matches;

use clap::{Parser, value_parser};
use indicatif::ProgressIterator;
use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::coach::adaptive::next_rung;
use owls_parlour::engine::game::{Side, Verdict};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::rng_for;
use owls_parlour::with_game;
use rand::RngExt;

/// Each player meets the adaptive level as a new player does: from its first rung, moving first.
#[derive(Parser)]
struct Args {
    game: GameId,
    /// The levels that stand in for people
    #[arg(required = true)]
    players: Vec<String>,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many random moves open each game, since a person does not always open the same way
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(..=20))]
    opening: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), String> {
    let args = Args::parse();
    for name in &args.players {
        let player = Level::parse(args.game, name)?;
        let games = with_game!(args.game, G => play_series::<G>(&args, player));
        let score: f64 = games.iter().map(|&(_, verdict)| matches::points(verdict)).sum();
        let mut rungs: Vec<_> = games.iter().map(|(rung, _)| rung + 1).collect();
        rungs.sort_unstable();
        let decile = |tenths| rungs[(rungs.len() - 1) * tenths / 10];
        println!(
            "{} {name}: {:.1}% of {} games; median rung {}, and {} to {} in four games of five",
            args.game,
            100.0 * score / f64::from(args.games),
            args.games,
            decile(5),
            decile(1),
            decile(9),
        );
    }
    Ok(())
}

/// The rung of each game, with the player's result.
fn play_series<G: Brain>(args: &Args, player: Level) -> Vec<(u8, Verdict)> {
    let mut rng = rng_for(args.seed, 0);
    let (mut rung, mut earlier) = (Level::FIRST_RUNG, Vec::new());
    let play = |_| {
        let start: G = matches::random_opening(args.opening, &mut rng);
        let outcome = matches::play_out(start, [player, Level::Adaptive(rung)], rng.random());
        let verdict = outcome.verdict(Side::First);
        let played = (rung, verdict);
        rung = next_rung(rung, verdict, &earlier);
        earlier.push(played.0);
        played
    };
    (0..args.games).progress().map(play).collect()
}
