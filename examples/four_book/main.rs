//! Makes Connect Four's opening book.
//!
//! `cargo run --release --no-default-features --example four_book`
//!
//! It can be stopped at any time. The book on disk is always whole, and the next run carries on
//! from it: what the book already says takes no search.

mod stages;

use std::error::Error;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::{Book, Fact};
use owls_parlour::engine::four::solver::{Finding, Goal, Search, Table};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::search::Control;

use stages::{Reach, STAGES, distinct, successors};

/// Makes Connect Four's opening book, carrying on from the one that is there.
#[derive(Parser)]
struct Options {
    /// The book to add to, or to begin
    #[arg(long, default_value = "assets/engine/four.book")]
    book: PathBuf,
    /// The size of the table that all proofs share
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(1..))]
    table_mb: u16,
    /// Begin at this stage, counted from 1
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=STAGES.len() as i64))]
    stage: u8,
}

const MAX_BOOK_BYTES: usize = 300_000;
/// The answer for a stage's own position is kept from this many nodes, and always up to this ply.
const ANSWER_NODES: u64 = 20_000;
const COMPLETE_PLY: u32 = 6;
/// A proof met on the way is kept from this many nodes.
const NOTABLE_NODES: u64 = 100_000;
/// The nodes between one saving of the book and the next.
const NODES_A_ROUND: u64 = 100_000_000;

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Maker {
    path: PathBuf,
    table: Table,
    book: Book,
}

impl Maker {
    fn run_stage(&mut self, reach: Reach, goal: Goal, last_ply: u32) -> Fallible<()> {
        let mut reached = vec![Position::default()];
        for ply in 0..=last_ply {
            let positions = distinct(&reached);
            let name = format!("{goal:?} of {reach:?}, ply {ply}");
            reached = match reach {
                Reach::Everything => {
                    self.prove_all(&positions, goal, name)?;
                    successors(&positions)
                }
                Reach::Perfect(side) if side.index() == ply as usize % 2 => {
                    let findings = self.prove_all(&positions, goal, name)?;
                    findings.iter().map(|found| found.position.play(found.mv)).collect()
                }
                Reach::Perfect(_) => successors(&positions),
            };
        }
        Ok(())
    }

    fn prove_all(
        &mut self,
        positions: &[Position],
        goal: Goal,
        name: String,
    ) -> Fallible<Vec<Finding>> {
        let style = ProgressStyle::with_template("{msg:36} {wide_bar} {pos}/{len}, {eta} left")?;
        let bar = ProgressBar::new(positions.len() as u64).with_style(style).with_message(name);
        let control = Control::default();
        let mut findings = Vec::new();
        while findings.len() < positions.len() {
            let mut search =
                Search::new(&self.table, &self.book, &control).noting_proofs_of(NOTABLE_NODES);
            let mut facts = Vec::new();
            for position in &positions[findings.len()..] {
                let (before, start) = (search.look_up(position), search.nodes());
                let after = search.narrow(before, goal, u64::MAX);
                if position.ply() <= COMPLETE_PLY || search.nodes() - start >= ANSWER_NODES {
                    facts.extend(news(&before, &after));
                }
                findings.push(after);
                bar.inc(1);
                if search.nodes() >= NODES_A_ROUND {
                    break;
                }
            }
            facts.extend(search.into_facts());
            self.save(&facts)?;
        }
        bar.finish_and_clear();
        let (name, millions) = (bar.message(), control.nodes() / 1_000_000);
        println!("{name}: {} positions, {millions} million nodes", positions.len());
        Ok(findings)
    }

    fn save(&mut self, facts: &[Fact]) -> Fallible<()> {
        if facts.is_empty() {
            return Ok(());
        }
        let entry = |fact: &Fact| Some((Book::code(&fact.position)?, fact.at_most as i8));
        self.book = Book::new(self.book.entries().chain(facts.iter().filter_map(entry)));
        let packed = self.book.pack();
        if packed.len() > MAX_BOOK_BYTES {
            return Err(format!("the book is full: it may take {MAX_BOOK_BYTES} bytes").into());
        }
        let draft = self.path.with_extension("draft");
        let written = fs::write(&draft, packed).and_then(|()| fs::rename(&draft, &self.path));
        written.map_err(|cause| naming(&self.path, cause))
    }
}

/// The facts that turn `before` into `after` without a search.
fn news(before: &Finding, after: &Finding) -> impl Iterator<Item = Fact> {
    let Finding { position, bounds, mv } = *after;
    let floor = Fact { position: position.play(mv), at_most: -bounds.lower };
    let ceiling = Fact { position, at_most: bounds.upper };
    let floor = (bounds.lower > before.bounds.lower).then_some(floor);
    floor.into_iter().chain((bounds.upper < before.bounds.upper).then_some(ceiling))
}

fn naming(path: &Path, cause: io::Error) -> Box<dyn Error> {
    format!("{}: {cause}", path.display()).into()
}

fn read_book(path: &Path) -> Fallible<Book> {
    match fs::read(path) {
        Ok(packed) => Book::unpack(&packed)
            .ok_or_else(|| format!("{} is not a whole book", path.display()).into()),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Book::default()),
        Err(cause) => Err(naming(path, cause)),
    }
}

fn make(options: Options) -> Fallible<()> {
    let book = read_book(&options.book)?;
    let table = Table::new(usize::from(options.table_mb) << 20);
    let mut maker = Maker { path: options.book, table, book };
    for ((reach, goal, last_ply), number) in STAGES.into_iter().zip(1..) {
        if number >= options.stage {
            maker.run_stage(reach, goal, last_ply)?;
            println!("Stage {number} is done, with {} entries", maker.book.entries().len());
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match make(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}
