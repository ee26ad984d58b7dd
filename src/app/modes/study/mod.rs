//! Stepping through a game: its review, the value of each move, and trying other lines.

mod panel;
mod review;
mod values;
mod views;

use bevy::prelude::*;
use owls_parlour::engine::export::Tags;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::line::Line;
use owls_parlour::store::SavedGame;

use self::review::{Review, Shelved};
use self::values::Values;
pub use self::views::{Graph, Moves};
use super::doors::{Entrance, StudyGame, StudyOpening, add_mode};
use crate::host::Saves;
use crate::turn::{GameNoted, MoveChosen, MovePlayed, Referee, Turn, scratch};
use crate::ui::{AddPage, Cues, Mode, Pages};

const STUDY: Mode = Mode::named("study");

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelved>()
        .add_observer(open)
        .add_observer(obey)
        .add_page(views::moves_page);
    app.add_observer(|at: On<Graph>, mut commands: Commands| commands.trigger(Browse::To(at.0)));
    let react = (follow, review::receive, values::receive, note_help).chain();
    add_mode::<Study, _, _>(app, STUDY, react, panel::describe);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    Previous,
    Next,
    /// Shows the game after this many plies.
    To(usize),
    /// Shows the position before the next of the player's worst moves.
    TurningPoint,
    /// Names the better move there.
    Reveal,
    ToggleReview,
    ToggleValues,
}

#[derive(Resource)]
struct Study {
    game: SavedGame,
    tags: Option<Tags>,
    /// Its moves, without any that were taken back.
    line: Line<AnyPosition>,
    /// The line that the player last tried, from the start.
    tried: Option<Line<AnyPosition>>,
    review: Review,
    /// `None` while they are hidden.
    values: Option<Values>,
    spotlight: Option<Spotlight>,
}

/// The board shows the position before a turning point.
#[derive(Clone, Copy, PartialEq)]
enum Spotlight {
    Asking,
    Revealed,
}

impl Study {
    /// The ply at which the board left the game for a line of the player's own.
    fn branch(&self, turn: &Turn) -> Option<usize> {
        let played = turn.history().played();
        (0..played.moves().len())
            .find(|&ply| self.line.moves().get(ply) != Some(&played.moves()[ply]))
    }

    /// The line that the board is on, with the moves that follow.
    fn course(&self, turn: &Turn) -> &Line<AnyPosition> {
        self.tried.as_ref().filter(|_| self.branch(turn).is_some()).unwrap_or(&self.line)
    }

    /// The ply of the move that the owl speaks of.
    fn move_in_view(&self, turn: &Turn) -> Option<usize> {
        let ply = turn.history().ply();
        let last = self.line.choices().map(|(ply, ..)| ply).rfind(|&played| played < ply);
        if self.spotlight.is_some() {
            Some(ply)
        } else {
            last.filter(|_| self.branch(turn).is_none())
        }
    }

    /// The player's own, in a game against the computer.
    fn turning_points(&self) -> Vec<usize> {
        self.review.turning_points(|side| self.game.history.is_person(side))
    }

    fn seek(&mut self, referee: &mut Referee, line: Line<AnyPosition>, ply: usize) {
        self.spotlight = None;
        referee.seek(scratch(line, Seats::TwoPlayers), ply);
    }
}

fn open(
    open: On<StudyGame>,
    mut commands: Commands,
    (mut entrance, mut referee): (Entrance, Referee),
    shelved: Res<Shelved>,
) {
    let StudyGame { game, tags, opening, back } = open.clone();
    let line = game.history.played();
    let mut review = shelved.review_of(&line);
    review.is_running = opening == StudyOpening::WithReview;
    let (ply, spotlight) = match opening {
        StudyOpening::AtEnd | StudyOpening::WithReview => (usize::MAX, None),
        StudyOpening::At(ply) => (ply, None),
        StudyOpening::TurningPoint(ply) => (ply, Some(Spotlight::Asking)),
    };
    referee.lay(scratch(line.prefix(ply), Seats::TwoPlayers));
    entrance.enter(STUDY, back);
    commands.insert_resource(Study {
        game,
        tags,
        line,
        tried: None,
        review,
        values: None,
        spotlight,
    });
}

fn obey(
    order: On<Browse>,
    mut study: If<ResMut<Study>>,
    mut referee: Referee,
    mut chosen: MessageWriter<MoveChosen>,
    (mut pages, mut cues): (ResMut<Pages>, ResMut<Cues>),
) {
    pages.clear();
    let (ply, course, whole) =
        (referee.history().ply(), study.course(&referee).clone(), study.line.clone());
    match *order {
        Browse::Previous if referee.take_back_step() => {}
        Browse::Previous => {
            let last = course.choices().rfind(|choice| choice.0 < ply);
            if let Some((before, ..)) = last {
                study.seek(&mut referee, course, before);
            }
        }
        Browse::Next => {
            referee.take_back_step();
            let next = course.choices().find(|choice| choice.0 >= ply);
            chosen.write_batch(next.map(|(_, position, mv)| MoveChosen {
                position,
                mv,
                line: None,
            }));
        }
        Browse::To(ply) => study.seek(&mut referee, whole, ply),
        Browse::TurningPoint => {
            let (points, from) =
                (study.turning_points(), ply + usize::from(study.spotlight.is_some()));
            if let Some(&point) = points.iter().find(|&&point| point >= from).or(points.first()) {
                study.seek(&mut referee, whole, point);
                (study.spotlight, study.values) = (Some(Spotlight::Asking), None);
                cues.add("hoot", 0.0);
            }
        }
        Browse::Reveal => study.spotlight = Some(Spotlight::Revealed),
        Browse::ToggleReview => study.review.is_running ^= true,
        Browse::ToggleValues => study.values = study.values.is_none().then(Values::default),
    }
}

/// Follows the board into a line of the player's own.
fn follow(turn: Res<Turn>, mut moves: MessageReader<MovePlayed>, mut study: ResMut<Study>) {
    if moves.read().count() == 0 {
        return;
    }
    study.spotlight = None;
    let played = turn.history().played();
    let is_known = |tried: &Line<AnyPosition>| tried.moves().starts_with(played.moves());
    if study.branch(&turn).is_some() && !study.tried.as_ref().is_some_and(is_known) {
        study.tried = Some(played);
    }
}

/// A look at the owl's opinion of a game that is not over is help, as a hint is.
fn note_help(
    mut notes: MessageReader<GameNoted>,
    mut study: ResMut<Study>,
    mut saves: ResMut<Saves>,
) {
    let has_asked = notes.read().count() > 0;
    let has_looked = has_asked || study.values.is_some() || study.review.has_begun();
    if !has_looked || study.game.is_finished() || study.game.history.helped {
        return;
    }
    study.game.history.helped = true;
    let current = saves.unfinished(study.game.game());
    // A pasted copy of the game in progress tells as much as the game itself.
    let copied = current.clone().filter(|it| it.history.played() == study.line);
    let Some(mut helped) = saves.game(study.game.id).or(copied).filter(|it| it.counts) else {
        return;
    };
    helped.history.helped = true;
    saves.save_game(&helped);
    // That made it the game to continue, which a look must not do.
    if let Some(current) = current.filter(|it| it.id != helped.id) {
        saves.save_game(&current);
    }
}
