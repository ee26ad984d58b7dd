//! Version 2 of the NBoard protocol, by which Othello programs drive an engine.
//!
//! Commands are answered in turn. Each search has a budget of nodes, so none needs breaking off.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::process::ExitCode;
use std::time::Instant;

use owls_parlour::engine::brain::{Proof, Value};
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import;
use owls_parlour::engine::line::{Line, describe_refusal};
use owls_parlour::engine::protocol::{self, Advice, Reply, Request, Task};
use owls_parlour::engine::search::Control;
use owls_parlour::text;

use crate::conversation::each_line;

/// NBoard shows a name up to its first space.
const NAME: &str = "OwlsParlour";

/// The game as the other program has it.
struct Table {
    line: Line<Position>,
    /// A [`Line`] makes a pass at once, but here each is a move that must be asked for and sent.
    pass_due: bool,
}

pub fn serve() -> io::Result<ExitCode> {
    let mut table = Some(Table { line: Line::new(Position::default()), pass_due: false });
    each_line(|_, line| {
        let (command, argument) = split(line.as_deref().unwrap_or_default());
        let refuse = |cause: &String| status(text::say("nboard.refused", &[("cause", cause)]));
        match (command, split(argument), &table) {
            ("nboard", ..) => say(format_args!("set myname {NAME}"))?,
            ("ping", ..) => say(format_args!("pong {argument}"))?,
            ("learn", ..) => say("learned")?,
            ("quit", ..) => return Ok(Break(())),
            ("set", ("game", record), _) => {
                // An answer about the last good game would be taken for one about this.
                let game = Table::of(record);
                game.as_ref().err().map_or(Ok(()), refuse)?;
                table = game.ok();
            }
            ("move", _, Some(before)) => match before.after(argument) {
                Ok(after) => table = Some(after),
                Err(cause) => refuse(&cause)?,
            },
            ("go", _, Some(table)) => table.go()?,
            ("hint", _, Some(table)) => table.hint(argument.parse().unwrap_or(1))?,
            ("analyze", _, Some(table)) => table.analyze()?,
            ("go" | "hint" | "analyze", _, None) => status(text::tr("nboard.no-game"))?,
            // The protocol has an engine ignore what it does not know, and makes the depth and the
            // contempt optional.
            _ => {}
        }
        Ok(Continue(()))
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Table {
    fn of(record: &str) -> Result<Table, String> {
        let (moves, pass_due) = import::ggf_record(record).map_err(|why| why.to_string())?;
        Ok(Table { line: Line::parse(Position::default(), &moves)?, pass_due })
    }

    /// `written` is `F5` or `PA`, perhaps with `/value/time`.
    fn after(&self, written: &str) -> Result<Table, String> {
        let word = written.split(['/', ' ']).next().unwrap_or_default().to_lowercase();
        let word = if word == "pa" { "pass" } else { &word };
        let mut line = self.line.clone();
        let plies = line.moves().len();
        if word != "pass" || !(self.pass_due || line.position().outcome().is_some()) {
            let played = word.parse().and_then(|mv: Move| line.push(mv));
            played.map_err(|cause| describe_refusal(line.choices().count() + 1, word, cause))?;
        }
        Ok(Table { pass_due: line.is_pass(plies + 1), line })
    }

    fn go(&self) -> io::Result<()> {
        let start = Instant::now();
        let (moves, advice) = self.think(start, 1)?;
        let (mv, value) = &moves[0];
        say(format_args!("=== {mv}/{:.2}/{:.2}", value.discs, start.elapsed().as_secs_f64()))?;
        // NBoard clears the status when it gets the move.
        status(advice)
    }

    fn hint(&self, count: usize) -> io::Result<()> {
        status(self.think(Instant::now(), count.max(1))?.1)
    }

    /// Sends the values of the best `count` moves. Gives every move's, and the owl's line.
    fn think(&self, start: Instant, count: usize) -> io::Result<(Vec<(String, Worth)>, String)> {
        let over = self.line.position().outcome().is_some();
        let (moves, remark) = if over || self.pass_due {
            let worth = worth(&self.line)?;
            let worth = if self.pass_due { worth.for_other_side() } else { worth };
            (
                vec![("PA".to_owned(), worth)],
                text::tr(if over { "nboard.over" } else { "nboard.pass" }),
            )
        } else {
            let advice = advice(&self.line)?;
            let mut values = values(&self.line)?;
            values.sort_by_key(|(mv, _)| *mv != advice.mv);
            say(format_args!("nodestats {} {:.2}", advice.nodes, start.elapsed().as_secs_f64()))?;
            let worth =
                |(mv, value): (String, _)| (mv.to_uppercase(), Worth::of(value, advice.depth));
            (values.into_iter().map(worth).collect(), advice.text.to_string())
        };
        for (mv, worth) in moves.iter().take(count).filter(|_| !over) {
            say(format_args!("search {mv} {:.2} 0 {}", worth.discs, worth.depth))?;
        }
        Ok((moves, remark))
    }

    /// Values each position of the game for its mover, from the last. Passes count as moves.
    fn analyze(&self) -> io::Result<()> {
        let last = self.line.moves().len();
        for ply in (0..=last).rev().filter(|&ply| !self.line.is_pass(ply)) {
            let worth = worth(&self.line.prefix(ply))?;
            if ply < last || !self.pass_due {
                say(format_args!("analysis {ply} {:.2}", worth.discs))?;
            }
            if ply > 0 && self.line.is_pass(ply - 1) {
                say(format_args!("analysis {} {:.2}", ply - 1, worth.for_other_side().discs))?;
            }
        }
        Ok(())
    }
}

/// A value for the side to move.
struct Worth {
    discs: f64,
    /// Plies, or `100%` if the value is exact, or `100%W` if its sign is.
    depth: String,
}

impl Worth {
    fn of(value: Value, plies: u32) -> Worth {
        let (discs, depth) = match value.proof {
            Some(Proof { score: Some(score), .. }) => (score, "100%".to_owned()),
            Some(Proof { verdict, .. }) => {
                ((verdict as i32 - 1) * value.estimate.abs().max(1), "100%W".to_owned())
            }
            None => (value.estimate, plies.to_string()),
        };
        Worth { discs: discs.into(), depth }
    }

    fn for_other_side(self) -> Worth {
        Worth { discs: 0.0 - self.discs, ..self }
    }
}

/// What the last position of `line` is worth.
fn worth(line: &Line<Position>) -> io::Result<Worth> {
    if line.position().outcome().is_some() {
        let discs = line.position().board().final_score().into();
        return Ok(Worth { discs, depth: "100%".to_owned() });
    }
    Ok(Worth::of(values(line)?[0].1, 1))
}

fn advice(line: &Line<Position>) -> io::Result<Advice> {
    match ask(line, Task::Hint)? {
        Reply::Advice(advice) => Ok(advice),
        _ => unreachable!("a hint is advice"),
    }
}

fn values(line: &Line<Position>) -> io::Result<Vec<(String, Value)>> {
    match ask(line, Task::Values)? {
        Reply::Values(values) => Ok(values),
        _ => unreachable!("values were asked for"),
    }
}

fn ask(line: &Line<Position>, task: Task) -> io::Result<Reply> {
    let request = Request { game: GameId::Flip, moves: line.to_string(), task };
    protocol::answer(&request, &Control::default()).map_err(io::Error::other)
}

fn split(text: &str) -> (&str, &str) {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (first, rest.trim_start())
}

fn status(text: String) -> io::Result<()> {
    say(format_args!("status {text}"))
}

fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
