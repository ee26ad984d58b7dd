//! Stepping through a game: its review, the value of each move, and trying other lines.

mod findings;
mod grades;
mod graph;
mod list;
mod panel;
mod values;
mod views;

use bevy::prelude::*;
use owls_parlour::engine::export::Tags;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::line::Line;
use owls_parlour::store::SavedGame;

use self::findings::Findings;
pub use self::graph::Graph;
use self::values::Values;
pub use self::views::{Drawn, Moves};
use super::doors::{Entrance, StudyGame, StudyOpening, add_mode};
use crate::host::Saves;
use crate::reviewer::Reviews;
use crate::turn::{GameNoted, MoveChosen, MovePlayed, Referee, Turn, scratch};
use crate::ui::{AddPage, Cues, Mode, Pages};

const STUDY: Mode = Mode::named("study");

pub fn plugin(app: &mut App) {
    app.init_resource::<Drawn>().add_observer(open).add_observer(obey).add_page(views::page);
    app.add_observer(|at: On<Graph>, mut commands: Commands| commands.trigger(Browse::To(at.0)));
    let react = (follow, findings::follow, values::receive, note_help).chain();
    add_mode::<Study, _, _>(
        app,
        STUDY,
        react,
        (views::draw, views::place, panel::describe).chain(),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    Previous,
    Next,
    /// Shows the game after this many plies.
    To(usize),
    /// Shows the player's own line with this index, after so many plies.
    Along(usize, usize),
    Forget(usize),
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
    /// The player's own lines, each from the start of the game.
    lines: Vec<Line<AnyPosition>>,
    /// The index of the one that was last on the board.
    tried: usize,
    findings: Findings,
    is_reviewing: bool,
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

/// The ply at which `other` leaves `line`, or goes beyond it.
fn fork(line: &Line<AnyPosition>, other: &Line<AnyPosition>) -> Option<usize> {
    (0..other.moves().len()).find(|&ply| line.moves().get(ply) != Some(&other.moves()[ply]))
}

/// Counted from 1, without passes.
fn number_of(line: &Line<AnyPosition>, ply: usize) -> usize {
    line.choices().take_while(|choice| choice.0 <= ply).count()
}

impl Study {
    /// The ply at which the board left the game for a line of the player's own.
    fn branch(&self, turn: &Turn) -> Option<usize> {
        fork(&self.line, turn.history().whole_line()).filter(|&ply| ply < turn.history().ply())
    }

    /// The line that the board is on, with the moves that follow.
    fn course(&self, turn: &Turn) -> &Line<AnyPosition> {
        self.lines.get(self.tried).filter(|_| self.branch(turn).is_some()).unwrap_or(&self.line)
    }

    fn has_review(&self) -> bool {
        self.is_reviewing || !self.findings.moves.is_empty()
    }

    /// The game may have gone on since, along one of them.
    fn read_lines(&mut self, saves: &Saves) {
        self.lines = saves.lines(&self.game);
        self.lines.retain(|tried| fork(&self.line, tried).is_some());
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

    fn seek(&mut self, referee: &mut Referee, line: Line<AnyPosition>, ply: usize) {
        self.spotlight = None;
        referee.seek(scratch(line, Seats::TwoPlayers), ply);
    }
}

fn open(
    open: On<StudyGame>,
    mut commands: Commands,
    (mut entrance, mut referee): (Entrance, Referee),
    (mut reviews, saves): (ResMut<Reviews>, Res<Saves>),
) {
    let StudyGame { game, tags, opening, back } = open.clone();
    let line = game.history.played();
    let findings = Findings::new(reviews.of(&game, &saves), &game);
    let (ply, spotlight) = match opening {
        StudyOpening::AtEnd | StudyOpening::WithReview => (usize::MAX, None),
        StudyOpening::At(ply) => (ply, None),
        StudyOpening::TurningPoint(ply) => (ply, Some(Spotlight::Asking)),
    };
    referee.lay(scratch(line.prefix(ply), Seats::TwoPlayers));
    entrance.enter(STUDY, back);
    let (lines, is_reviewing) = (Vec::new(), opening == StudyOpening::WithReview);
    let mut study = Study {
        game,
        tags,
        line,
        lines,
        tried: 0,
        findings,
        is_reviewing,
        values: None,
        spotlight,
    };
    study.read_lines(&saves);
    commands.insert_resource(study);
}

fn obey(
    order: On<Browse>,
    mut study: If<ResMut<Study>>,
    mut referee: Referee,
    mut chosen: MessageWriter<MoveChosen>,
    (mut pages, mut cues, mut saves): (ResMut<Pages>, ResMut<Cues>, ResMut<Saves>),
) {
    if !matches!(*order, Browse::Forget(_)) {
        pages.clear();
    }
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
        Browse::Along(index, ply) => {
            if let Some(line) = study.lines.get(index).cloned() {
                study.tried = index;
                study.seek(&mut referee, line, ply);
            }
        }
        Browse::Forget(index) => {
            let Some(line) = study.lines.get(index) else { return };
            saves.forget_line(&study.game, line);
            study.read_lines(&saves);
            match (study.lines.iter().position(|it| *it == course), study.branch(&referee)) {
                (Some(index), _) => study.tried = index,
                (None, Some(ply)) => study.seek(&mut referee, whole, ply),
                (None, None) => {}
            }
        }
        Browse::TurningPoint => {
            let (points, from) = (
                study.findings.turning_points.clone(),
                ply + usize::from(study.spotlight.is_some()),
            );
            if let Some(&point) = points.iter().find(|&&point| point >= from).or(points.first()) {
                study.seek(&mut referee, whole, point);
                (study.spotlight, study.values) = (Some(Spotlight::Asking), None);
                cues.add("hoot", 0.0);
            }
        }
        Browse::Reveal => study.spotlight = Some(Spotlight::Revealed),
        Browse::ToggleReview => study.is_reviewing ^= true,
        Browse::ToggleValues => study.values = study.values.is_none().then(Values::default),
    }
}

/// Follows the board into a line of the player's own, and keeps it.
fn follow(
    turn: Res<Turn>,
    mut moves: MessageReader<MovePlayed>,
    (mut study, mut saves): (ResMut<Study>, ResMut<Saves>),
) {
    if moves.read().count() == 0 {
        return;
    }
    study.spotlight = None;
    let played = turn.history().played();
    let leads_here = |tried: &Line<AnyPosition>| fork(tried, &played).is_none();
    if study.branch(&turn).is_some() && !leads_here(study.course(&turn)) {
        saves.keep_line(&study.game, &played);
        study.read_lines(&saves);
        study.tried = study.lines.iter().rposition(leads_here).unwrap_or(usize::MAX);
    }
}

/// A look at the owl's opinion of a game that is not over is help, as a hint is.
fn note_help(
    mut notes: MessageReader<GameNoted>,
    mut study: ResMut<Study>,
    mut saves: ResMut<Saves>,
) {
    let has_asked = notes.read().count() > 0;
    let has_looked = has_asked || study.values.is_some() || study.has_review();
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
