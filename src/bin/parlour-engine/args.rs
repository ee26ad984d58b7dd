//! The flags and their help.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum, value_parser};
use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::{ENGLISH, find_language};

const NOTATION_AND_EXAMPLES: &str = "\
Notation:
  flip     f5d6c3        a1 is top left and passes are left out; or a board as Edax writes it
  four     4453          columns 1 to 7 from the left
  isolate  d2xd6 c6xd3   step to d2 and remove d6; rank 1 is at the bottom
  A lone - is the game with no moves.

The verbs show, move, hint, why-not, ideas, solve and review read one game a line from standard
input and answer each at once with one line of JSON. A bad line gets {\"error\": ...} and the exit
status is then 1.

Examples:
  echo f5d6c3 | parlour-engine flip hint
  echo 44551 | parlour-engine four why-not --lang de
  echo f5d6c3 | parlour-engine flip ideas
  echo 4453 | parlour-engine four move --level classic --seed 7
  echo 44444433332 | parlour-engine four solve --all
  echo 'd2xd6 c6xd3' | parlour-engine isolate show
  parlour-engine flip import games.pgn | parlour-engine flip review
  parlour-engine isolate puzzle --date 2027-01-31
  parlour-engine flip perft 8";

/// The engine of Owl's Parlour: moves, reasons and exact scores for three board games.
#[derive(Parser)]
#[command(
    name = "parlour-engine",
    version,
    after_help = NOTATION_AND_EXAMPLES,
    arg_required_else_help = true,
    subcommand_value_name = "VERB",
    subcommand_help_heading = "Verbs"
)]
pub struct Args {
    /// flip (Flip Discs), four (Connect Four) or isolate
    pub game: GameId,
    /// The language of the owl's lines and of errors, such as de or ja; names and notation never
    /// change
    #[arg(long, global = true, value_name = "TAG", default_value = ENGLISH)]
    #[arg(value_parser = find_language)]
    pub lang: &'static str,
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Say whose turn it is, which moves are legal and who has won
    #[command(after_help = "Example:\n  echo f5d6c3 | parlour-engine flip show")]
    Show,
    /// Give the computer's move, with its reason
    #[command(after_help = "Example:\n  echo 4453 | parlour-engine four move --level classic")]
    Move {
        /// flip: easy, medium, hard; four: easy, classic, perfect; isolate: easy, normal, hard;
        /// any game: adaptive, or adaptive-1 to adaptive-12
        #[arg(long)]
        level: String,
        /// The same seed, level and position always give the same move
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Give the owl's move, with its reason
    #[command(after_help = "Example:\n  echo f5d6c3 | parlour-engine flip hint")]
    Hint,
    /// Say what goes wrong after the game's last move, or that it is just as good
    #[command(after_help = "Example:\n  echo 44551 | parlour-engine four why-not")]
    WhyNot,
    /// List the reasons that are true of each legal move
    #[command(after_help = "Example:\n  echo f5d6c3 | parlour-engine flip ideas")]
    Ideas,
    /// Give the best move and the exact score, however long that takes
    #[command(after_help = "Example:\n  echo 44444433332 | parlour-engine four solve --all")]
    Solve {
        /// Score every legal move
        #[arg(long)]
        all: bool,
        /// Search on this many threads
        #[arg(long, value_name = "N", default_value_t = 1)]
        #[arg(value_parser = value_parser!(u16).range(1..=256))]
        threads: u16,
        /// Search even where the opening book knows the answer
        #[arg(long)]
        no_book: bool,
        /// Give up on a position after this many nodes, and answer with an error
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
        nodes: Option<u64>,
    },
    /// Count the leaves N plies from the start
    #[command(after_help = "Example:\n  parlour-engine flip perft 8")]
    Perft {
        #[arg(value_name = "N")]
        depth: u32,
    },
    /// Grade every move of a game, and give each side's accuracy
    #[command(after_help = "Example:\n  echo 4455667 | parlour-engine four review")]
    Review,
    /// Read games as people save or paste them, and print each on one line
    #[command(after_help = "Example:\n  parlour-engine flip import club-night.pgn")]
    Import {
        /// Move lists, PGN, GGF, SGF, WTHOR, CSV, JSON, boards or links; standard input if left
        /// out, or -
        file: Option<PathBuf>,
        /// Name each damaged game and print the others; the exit status is then 1
        #[arg(long)]
        keep_going: bool,
    },
    /// Read one game a line, and write each as a record for other programs
    #[command(after_help = "Example:\n  echo f5d6c3 | parlour-engine flip export --format ggf")]
    Export {
        #[arg(long, value_enum, ignore_case = true, default_value = "pgn")]
        format: Format,
    },
    /// Speak the NBoard protocol, as an engine for NBoard and match runners (flip only)
    #[command(after_help = "Example, as NBoard's engine command:\n  parlour-engine flip nboard")]
    Nboard,
    /// Give the puzzle of a day, with every move that solves it
    #[command(after_help = "Example:\n  parlour-engine four puzzle --date 2027-01-31")]
    Puzzle {
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Date,
        /// 0 is the daily puzzle, and each higher number is another one
        #[arg(long, value_name = "N", default_value_t = 0)]
        extra: u32,
        /// From 1, which most levels solve, to 5, which few do
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=5))]
        difficulty: Option<u8>,
        /// The idea that decides the puzzle; a wrong one lists them all
        #[arg(long, value_name = "ID")]
        theme: Option<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Pgn,
    Ggf,
}
