//! Makes Connect Four's opening book.
//!
//! `cargo run --release --no-default-features --example four_book`
//!
//! It can be stopped at any time: the book on disk is always usable, and the next run carries on
//! from the journal.

mod journal;

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::book::{Book, Fact};
use owls_parlour::engine::four::solver::{Finding, Goal, Search, Table};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::search::Control;

use journal::Journal;

/// Makes Connect Four's opening book, carrying on from any earlier run.
#[derive(Parser)]
struct Options {
    /// Where the book goes
    #[arg(long, default_value = "assets/engine/four.book")]
    book: PathBuf,
    /// Every proof so far
    #[arg(long, default_value = "target/four-book.journal")]
    journal: PathBuf,
    /// The size of the table that all proofs share
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u16).range(1..))]
    table_mb: u16,
    /// Leave out positions with more discs than this
    #[arg(long, default_value_t = Book::MAX_PLY)]
    last_ply: u32,
}

#[derive(Clone, Copy)]
enum Reach {
    Everything,
    /// What Perfect can meet as this side, whatever the other side plays.
    Perfect(Side),
}

/// Which positions to prove, how far and through which ply, the most useful first.
const STAGES: [(Reach, Goal, u32); 7] = [
    (Reach::Everything, Goal::Verdict, 6),
    (Reach::Perfect(Side::Second), Goal::Score, 7),
    (Reach::Perfect(Side::First), Goal::Score, 6),
    (Reach::Everything, Goal::Verdict, COMPLETE_PLY),
    (Reach::Everything, Goal::Score, 3),
    (Reach::Perfect(Side::Second), Goal::Verdict, 11),
    (Reach::Perfect(Side::First), Goal::Verdict, 12),
];

/// Up to here each answer is kept, however cheaply it came.
const COMPLETE_PLY: u32 = 8;
/// Elsewhere, a proof is worth keeping from this many nodes.
const NOTABLE: u64 = 30_000;
/// The nodes between one saving of the book and the next: about half a minute.
const NODES_A_ROUND: u64 = 100_000_000;

struct Maker {
    options: Options,
    table: Table,
    journal: Journal,
    /// All that the journal held at the end of the last round.
    known: Book,
}

impl Maker {
    fn run_stage(&mut self, reach: Reach, goal: Goal, last_ply: u32) -> Result<(), Box<dyn Error>> {
        let mut positions = vec![Position::default()];
        for ply in 0..=last_ply.min(self.options.last_ply) {
            let next = match reach {
                Reach::Everything => {
                    self.prove_all(&positions, goal, format!("{goal:?}, all of ply {ply}"))?;
                    successors(&positions)
                }
                Reach::Perfect(side) if side.index() == ply as usize % 2 => {
                    let name = format!("{goal:?}, Perfect at ply {ply}");
                    let findings = self.prove_all(&positions, goal, name)?;
                    findings.iter().map(|found| found.position.play(found.mv)).collect()
                }
                Reach::Perfect(_) => successors(&positions),
            };
            let mut seen = HashSet::new();
            let fresh = |position: &Position| seen.insert(Book::code(position));
            positions = next.into_iter().filter(|p| p.outcome().is_none()).filter(fresh).collect();
        }
        Ok(())
    }

    fn prove_all(
        &mut self,
        positions: &[Position],
        goal: Goal,
        name: String,
    ) -> Result<Vec<Finding>, Box<dyn Error>> {
        let style = ProgressStyle::with_template("{msg:28} {wide_bar} {pos}/{len}, {eta} left")?;
        let bar = ProgressBar::new(positions.len() as u64).with_style(style).with_message(name);
        let control = Control::default();
        let mut findings = Vec::new();
        while findings.len() < positions.len() {
            let mut search =
                Search::new(&self.table, &self.known, &control).noting_proofs_of(NOTABLE);
            let mut facts = Vec::new();
            for position in &positions[findings.len()..] {
                let (before, start) = (search.look_up(position), search.nodes());
                let after = search.narrow(before, goal, u64::MAX);
                facts.extend(news(&before, &after, search.nodes() - start));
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

    fn save(&mut self, facts: &[Fact]) -> Result<(), Box<dyn Error>> {
        if !facts.is_empty() {
            self.journal.add(facts)?;
            self.known = self.journal.book(0);
            self.journal.write_book(&self.options.book)?;
        }
        Ok(())
    }
}

fn successors(positions: &[Position]) -> Vec<Position> {
    let after =
        |&position: &Position| position.legal_moves().into_iter().map(move |mv| position.play(mv));
    positions.iter().flat_map(after).collect()
}

/// The facts that turn `before` into `after` without a search, if they are worth keeping.
fn news(before: &Finding, after: &Finding, nodes: u64) -> Vec<Fact> {
    let Finding { position, bounds, mv } = *after;
    let nodes = if position.ply() <= COMPLETE_PLY { u64::MAX } else { nodes };
    let floor = Fact { position: position.play(mv), at_most: -bounds.lower, nodes };
    let ceiling = Fact { position, at_most: bounds.upper, nodes };
    [(floor, bounds.lower > before.bounds.lower), (ceiling, bounds.upper < before.bounds.upper)]
        .into_iter()
        .filter_map(|(fact, is_new)| (is_new && nodes >= NOTABLE).then_some(fact))
        .collect()
}

fn make(options: Options) -> Result<(), Box<dyn Error>> {
    let journal = Journal::open(&options.journal)?;
    let table = Table::new(usize::from(options.table_mb) << 20);
    let mut maker = Maker { known: journal.book(0), options, table, journal };
    for (reach, goal, last_ply) in STAGES {
        maker.run_stage(reach, goal, last_ply)?;
    }
    let (entries, bytes) = maker.journal.write_book(&maker.options.book)?;
    println!("{}: {entries} entries in {bytes} bytes", maker.options.book.display());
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
