//! Asks the owl for a hint at every turn of whole games, and prints the share of each kind of reason.
//!
//! ```text
//! cargo run --release --no-default-features --example owl_lines -- flip --games 2 --boards
//! ```

mod sample;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressIterator;
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{self, Advice, Reply, Request, Task};
use owls_parlour::engine::reason::Role;
use owls_parlour::engine::search::Control;
use owls_parlour::with_game;

/// Random moves that make each game different.
const OPENING: usize = 4;

/// Prints the share of each kind of reason among the owl's hints along whole games.
#[derive(Parser)]
struct Args {
    game: GameId,
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// The level that plays both sides [default: the middle one]
    #[arg(long)]
    level: Option<String>,
    /// Take the games from a file instead, one a line; a score may follow the moves
    #[arg(long, conflicts_with = "level")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each line with its board. Marks: * move, - remove, + goal, ! danger, ? avoid, ' reply,
    /// < mine, > theirs
    #[arg(long)]
    boards: bool,
}

fn main() -> Result<(), String> {
    let args = Args::parse();
    let mut counts = BTreeMap::<String, u32>::new();
    for line in games(&args)?.iter().progress() {
        for (ply, position, _) in line.choices() {
            let advice = ask(&line.prefix(ply), Task::Hint)?;
            let kind = advice.reason["kind"].as_str().unwrap_or_default();
            *counts.entry(kind.to_owned()).or_default() += 1;
            if args.boards {
                let mover = args.game.side_name(position.mover());
                println!("{}\n{mover} to move: {}", line.prefix(ply), advice.reason);
                println!("{}{}", draw(&position, &advice), advice.nudge);
                println!("{} {:?}", advice.text, advice.line);
                let foil = advice.foil.map(|foil| format!("{} {:?}\n", foil.text, foil.line));
                println!("{}", foil.unwrap_or_default());
            }
        }
    }

    let total: u32 = counts.values().sum();
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    for (kind, count) in counts {
        println!("{:5.1}% {count:6}  {kind}", 100.0 * f64::from(count) / f64::from(total));
    }
    println!("{total:13}  hints");
    Ok(())
}

fn games(args: &Args) -> Result<Vec<Line<AnyPosition>>, String> {
    let Some(path) = &args.from else {
        let named = args.level.as_ref().map(|name| Level::parse(args.game, name));
        let level = named.unwrap_or(Ok(Level::Middle))?;
        let seeds = (0..args.games as u64).map(|game| args.seed.wrapping_add(game));
        let play = |seed| with_game!(args.game, G => sample::play::<G>([Some(level); 2], OPENING, seed).to_string());
        return seeds.map(|seed| Ok(Line::parse(args.game.start(), &play(seed))?)).collect();
    };
    let file = std::fs::read_to_string(path).map_err(|e| format!("{}: {e}", path.display()))?;
    let read = |row: &str| {
        let scored = row.rsplit_once(' ').filter(|(_, last)| last.contains('-'));
        Line::parse(args.game.start(), scored.map_or(row, |(moves, _)| moves))
    };
    file.lines().take(args.games).map(|game| Ok(read(game)?)).collect()
}

fn ask(line: &Line<AnyPosition>, task: Task) -> Result<Advice, String> {
    let request = Request { game: line.position().game(), moves: line.to_string(), task };
    match protocol::answer(&request, &Control::default())? {
        Reply::Advice(advice) => Ok(advice),
        other => Err(format!("expected a move, not {other:?}")),
    }
}

/// X is the first side, O the second and ~ the sea. Each cell is followed by its mark.
fn draw(position: &AnyPosition, advice: &Advice) -> String {
    let (columns, rows) = match position {
        AnyPosition::Flip(_) => (8, 8),
        AnyPosition::Four(_) => (7, 6),
        AnyPosition::Isolate(_) => (7, 7),
    };
    let draw_cell = |cell| {
        let mark = advice.marks.iter().find(|mark| mark.cell == cell);
        [piece(position, cell), mark.map_or(' ', |mark| symbol(mark.role))]
    };
    let draw_row = |row| (0..columns).flat_map(move |c| draw_cell(Cell::new(c, row))).chain(['\n']);
    (0..rows).flat_map(draw_row).collect()
}

fn piece(position: &AnyPosition, cell: Cell) -> char {
    let owner = match position {
        AnyPosition::Flip(board) => board.at(cell),
        AnyPosition::Four(rack) => rack.at(cell),
        AnyPosition::Isolate(ice) if !ice.has_tile(cell) => return '~',
        AnyPosition::Isolate(ice) => Side::BOTH.into_iter().find(|&side| ice.penguin(side) == cell),
    };
    owner.map_or('.', |side| ['X', 'O'][side.index()])
}

fn symbol(role: Role) -> char {
    match role {
        Role::Move => '*',
        Role::Remove => '-',
        Role::Goal => '+',
        Role::Danger => '!',
        Role::Avoid => '?',
        Role::Reply => '\'',
        Role::Mine => '<',
        Role::Theirs => '>',
    }
}
