//! What the owl says in Flip Discs, and the words that all games share.

mod choices;
mod claims;
mod corners;
mod definitions;
mod facts;
mod forced;
mod harms;
#[path = "../support/mod.rs"]
mod support;
mod wording;

use facts::{Facts, Grid, square};
use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl::{Scope, Survey, Tutor};
use owls_parlour::engine::search::{Control, rng_for};

type Teacher = <Position as Brain>::Tutor;

fn position(moves: &str) -> Position {
    Line::parse(Position::default(), moves).unwrap().position()
}

/// Every position with a move to choose, along `games` seeded games. Loose play brings corners and
/// passes, and careful play brings tidy edges and close endings.
fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| {
        let level = [Level::Low, Level::Middle, Level::Middle][seed as usize % 3];
        let next = move |position: &Position| {
            let level = if position.board().empties() > 54 { Level::Low } else { level };
            let choice =
                position.choose(level, &mut rng_for(seed, position.key()), &Control::default());
            Some(Line::new(position.play(choice.mv)).position())
                .filter(|next| next.outcome().is_none())
        };
        std::iter::successors(Some(Position::default()), next)
    })
}

/// A tutor whose searches stop at once. What she claims must be true however rough her values are.
fn rough_survey(position: &Position) -> (Teacher, Survey<Move>) {
    let control = Control::default();
    control.stop();
    let mut tutor = Teacher::new(position, &control);
    let survey = tutor.survey(Scope::Hint);
    (tutor, survey)
}

fn facts_of(position: &Position, mv: Move) -> Facts {
    Grid::of(position).play(square(&mv.to_string()))
}

/// The `moves` that follow `first`, each with whether it is by the same side.
fn replay(first: &Facts, moves: &[Move]) -> Vec<(bool, Facts)> {
    let mut last = (true, *first);
    let step = |mv: &Move| {
        let (is_mine, board) = if last.1.forces_pass() {
            (last.0, last.1.after.pass())
        } else {
            (!last.0, last.1.after)
        };
        last = (is_mine, board.play(square(&mv.to_string())));
        last
    };
    moves.iter().map(step).collect()
}
