//! The engine without a window. `docs/command-line.md` is its contract.

mod answers;
mod args;
mod conversation;
mod files;
mod nboard;
mod progress;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::error::ErrorKind::InvalidValue;
use clap::{CommandFactory, Parser};
use owls_parlour::engine::brain::{Brain, SolveOptions};
use owls_parlour::engine::coach::puzzle;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::protocol::Task;
use owls_parlour::{text, with_game};

use args::{Args, Verb};
use conversation::converse;

fn main() -> ExitCode {
    let Args { game, lang, verb } = Args::parse();
    text::set_language(lang);
    match with_game!(game, G => run::<G>(game, verb)) {
        Ok(status) => status,
        // The reader has all that it wanted, as with `| head -1`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            files::complain("cli.error", &error);
            ExitCode::FAILURE
        }
    }
}

fn run<G: Brain>(game: GameId, verb: Verb) -> io::Result<ExitCode> {
    match verb {
        Verb::Show => converse(|moves| answers::show(game, moves)),
        Verb::Move { level, seed } => {
            let level = Level::parse(game, &level)
                .unwrap_or_else(|cause| Args::command().error(InvalidValue, cause).exit());
            converse(|moves| answers::ask(game, moves, Task::Move { level, seed }))
        }
        Verb::Hint => converse(|moves| answers::ask(game, moves, Task::Hint)),
        Verb::WhyNot => converse(|moves| answers::ask(game, moves, Task::WhyNot)),
        Verb::Ideas => converse(|moves| answers::ask(game, moves, Task::Ideas)),
        Verb::Solve { all, threads, no_book, nodes } => {
            let options = SolveOptions { all, threads: threads.into(), book: !no_book };
            let mut solver = G::Solver::default();
            converse(|moves| answers::solve::<G>(&mut solver, moves, options, nodes))
        }
        Verb::Perft { depth } => print_line(G::default().perft(depth)),
        Verb::Review => converse(|moves| answers::review::<G>(game, moves)),
        Verb::Import { file, keep_going } => files::import(game, file.as_deref(), keep_going),
        Verb::Export { format } => files::export(game, format),
        Verb::Nboard if game == GameId::Flip => nboard::serve(),
        Verb::Nboard => Args::command().error(InvalidValue, text::tr("cli.nboard-game")).exit(),
        Verb::Puzzle { date, extra, difficulty, theme } => {
            if let Some(Err(cause)) = theme.as_ref().map(|id| puzzle::theme(game, id)) {
                Args::command().error(InvalidValue, cause).exit();
            }
            let puzzle = answers::ask(game, "-", Task::Puzzle { date, extra, difficulty, theme });
            print_line(puzzle.map_err(io::Error::other)?)
        }
    }
}

fn print_line(text: impl std::fmt::Display) -> io::Result<ExitCode> {
    writeln!(io::stdout(), "{text}").map(|()| ExitCode::SUCCESS)
}
