//! The buttons under the owl, which depend on what the table is doing.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::lessons;

use super::{Ui, named};
use crate::action::{Action, Command, Opening};
use crate::pages::Page;
use crate::table::{Exercise, Kind, Mode, Stage, Study, Table};
use crate::ui::{Tone, View, row};

struct Tool {
    action: Action,
    key: &'static str,
    icon: &'static str,
    enabled: bool,
    on: Option<bool>,
    /// Whether it is the thing to do next.
    leads: bool,
}

fn tool(action: Action, key: &'static str, icon: &'static str) -> Tool {
    Tool { action, key, icon, enabled: true, on: None, leads: false }
}

fn command(command: Command, key: &'static str, icon: &'static str) -> Tool {
    tool(Action::Table(command), key, icon)
}

impl Tool {
    fn when(self, enabled: bool) -> Tool {
        Tool { enabled, ..self }
    }

    fn leading(self) -> Tool {
        Tool { leads: true, ..self }
    }
}

/// Whether a button is the thing to do next, rather than a move.
pub fn take_focus(table: &Table) -> bool {
    choose(table, true).iter().flatten().any(|tool| tool.leads)
}

pub fn rows(ui: &Ui, table: &Table) -> Vec<View> {
    let view = |Tool { action, key, icon, enabled, on, leads }| {
        let mut control = named(action, key).enabled(enabled).preferred(leads);
        control.on = on;
        let bright = leads || action == Action::Table(Command::Hint);
        let tool = ui.tool(control, icon, if bright { Tone::Primary } else { Tone::Plain });
        tool.style(|node| node.flex_grow = if leads { 1.35 } else { 1.0 })
    };
    let line = || row(ui.layout.gap()).align(AlignItems::Stretch);
    let rows = choose(table, ui.layout.is_roomy()).into_iter().filter(|tools| !tools.is_empty());
    rows.map(|tools| line().children(tools.into_iter().map(view))).collect()
}

fn choose(table: &Table, roomy: bool) -> Vec<Vec<Tool>> {
    let mut rows = match &table.mode {
        Mode::Match { replaced, .. } => vec![for_match(table, replaced.is_some())],
        Mode::Study(study) => for_study(table, study, roomy).into(),
        Mode::Exercise(exercise) => vec![for_exercise(table, exercise)],
    };
    if table.stalled {
        rows.iter_mut().flatten().for_each(|tool| tool.leads = false);
        rows.insert(0, vec![command(Command::ThinkAgain, "button.try-again", "again").leading()]);
    }
    rows
}

fn hint(table: &Table) -> Option<Tool> {
    let hint = command(Command::Hint, "button.hint", "hint").when(table.accepts_moves());
    table.offers_hints().then_some(hint)
}

fn undo(table: &Table) -> Tool {
    command(Command::Undo, "button.undo", "undo").when(table.can_undo())
}

fn for_match(table: &Table, replaced: bool) -> Vec<Tool> {
    let log = table.hints.then(|| tool(Action::Open(Page::Log), "button.log", "log"));
    let tools = if table.game.is_finished() {
        let study = if table.hints { "button.review" } else { "button.step-through" };
        [
            Some(command(Command::NewGame, "button.play-again", "again").leading()),
            Some(command(Command::Study, study, "review")),
            table.can_undo().then(|| undo(table)),
            log,
        ]
    } else {
        let redo = command(Command::Redo, "button.redo", "redo").when(table.can_redo());
        let resume = replaced.then(|| command(Command::ResumeReplaced, "button.last-game", "past"));
        [hint(table), Some(undo(table)), Some(redo), resume.or(log)]
    };
    tools.into_iter().flatten().collect()
}

fn for_study(table: &Table, study: &Study, roomy: bool) -> [Vec<Tool>; 2] {
    let (back, on) = (table.can_undo(), table.can_redo());
    let values = command(Command::ToggleValues, "button.values", "eye");
    let steps = [
        roomy.then(|| command(Command::First, "button.first", "first").when(back)),
        Some(command(Command::Undo, "button.previous", "previous").when(back)),
        Some(command(Command::Redo, "button.next", "next").when(on)),
        roomy.then(|| command(Command::Last, "button.last", "last").when(on)),
        Some(tool(Action::Open(Page::Moves), "page.moves", "menu")),
        table.hints.then_some(Tool { on: Some(study.shows_values), ..values }),
    ];
    let review = match () {
        () if study.reviewing => command(Command::ToggleReview, "button.stop", "close"),
        () if !study.is_reviewed() => command(Command::ToggleReview, "button.review", "review"),
        () => {
            let next = command(Command::NextTurningPoint, "button.turning-point", "flame");
            let any = !study.turning_points().is_empty();
            Tool { leads: any, ..next.when(any) }
        }
    };
    let retry = command(Command::TryAgain, "button.try-again", "again").when(table.can_try_again());
    let play_on =
        command(Command::PlayOn, "button.play-on", "play").when(!table.game.is_finished());
    let others = match study.branch {
        Some(_) => vec![command(Command::BackToGame, "button.back-to-game", "back"), play_on],
        None if table.hints => vec![review, retry, play_on],
        None => vec![play_on],
    };
    [steps.into_iter().flatten().collect(), others]
}

fn for_exercise(table: &Table, exercise: &Exercise) -> Vec<Tool> {
    let (game, passed) = (table.game_id(), exercise.stage == Stage::Passed);
    let begin = |opening, key, icon| tool(Action::Begin(opening), key, icon);
    let play = |key| begin(Opening::New(game), key, "play");
    let step_back = table.draft.map(|_| undo(table));
    let to_review = command(Command::BackToGame, "button.back-to-review", "back");
    let tools = match exercise.kind {
        Kind::Lesson { .. } if !passed => [Some(play("button.skip")), step_back, None],
        Kind::Lesson { .. } if table.has_next_step() => [
            Some(play("button.skip")),
            Some(command(Command::NextStep, "button.next", "next").leading()),
            None,
        ],
        Kind::Lesson { index, .. } => {
            let next = begin(Opening::Lesson(game, index + 1), "button.next-lesson", "lesson");
            // After the first lesson comes a game, and after the others the next lesson.
            let next =
                (index + 1 < lessons(game).len()).then_some(Tool { leads: index > 0, ..next });
            let leads = !next.as_ref().is_some_and(|next| next.leads);
            [Some(Tool { leads, ..play("button.play") }), next, None]
        }
        Kind::Puzzle { extra, .. } => {
            let another =
                begin(Opening::Puzzle(game, extra.saturating_add(1)), "button.another", "puzzle");
            let again = begin(Opening::Puzzle(game, extra), "button.try-again", "again");
            match (passed, table.game.is_finished() && exercise.stage == Stage::Asking) {
                (true, _) => [Some(another.leading()), Some(play("button.play")), None],
                (false, true) => [Some(again.leading()), Some(another), None],
                (false, false) => [hint(table), Some(another), step_back],
            }
        }
        Kind::Retry { .. } if passed => {
            let play_on = command(Command::PlayOn, "button.play-on", "play");
            [Some(to_review.leading()), Some(play_on.when(!table.game.is_finished())), None]
        }
        Kind::Retry { .. } => [hint(table), Some(to_review), step_back],
    };
    tools.into_iter().flatten().collect()
}
