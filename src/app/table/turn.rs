//! The systems that feed the table with actions, answers and time, and carry out its effects.

use bevy::prelude::*;
use owls_parlour::engine::line::Line;
use owls_parlour::text::say;

use super::{Effect, Mode, Table, Terms};
use crate::Step;
use crate::action::{Action, Command, Opening};
use crate::host::{Host, Outgoing};
use crate::pages::Navigate;
use crate::saves::{Saves, Visit};
use crate::shelf::Shelf;
use crate::sound::Cues;
use crate::thinker::Answer;

pub fn plugin(app: &mut App) {
    let on_table = (advance, carry_out).chain().run_if(resource_exists::<Table>);
    app.add_systems(Update, (act, on_table).chain().in_set(Step::Turn).after(Navigate));
}

fn act(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut table: Option<ResMut<Table>>,
    mut saves: ResMut<Saves>,
    shelf: Res<Shelf>,
    host: Res<Host>,
) {
    for &action in actions.read() {
        let next = match (action, &mut table) {
            (Action::Begin(opening), _) => open(opening, &saves, &shelf, &host),
            (Action::Table(command), Some(table)) => obey(table, command, &mut saves, &host),
            _ => None,
        };
        if let Some(next) = next {
            if !saves.visited(next.game_id()) {
                saves.note_visit(next.game_id());
            }
            commands.insert_resource(next);
        }
    }
}

fn open(opening: Opening, saves: &Saves, shelf: &Shelf, host: &Host) -> Option<Table> {
    match opening {
        Opening::New(game) => {
            let terms = Terms::chosen(saves.settings().game(game));
            Some(Table::start(Line::new(game.start()), terms, saves, host))
        }
        Opening::Continue(game) => Some(Table::resume(saves.unfinished(game)?, saves)),
        Opening::Puzzle(game, extra) => Some(Table::begin_puzzle(game, host.today(), extra, saves)),
        Opening::Lesson(game, index) => Table::begin_lesson(game, index, saves),
        Opening::Listed(row) => Some(Table::study(shelf.shown.get(row)?.clone(), saves)),
    }
}

/// Returns the table that takes this one's place, if the command makes one.
fn obey(table: &mut Table, command: Command, saves: &mut Saves, host: &Host) -> Option<Table> {
    match command {
        Command::Pick(cell) => table.pick(cell),
        Command::Hint => table.ask_hint(),
        Command::Undo => table.undo(),
        Command::Redo if table.studying().is_some() => table.step_forward(),
        Command::Redo => table.redo(),
        Command::ThinkAgain => {
            table.stalled = false;
            table.speech = default();
        }
        Command::ToggleReview => {
            table.toggle_review();
            table.note_help(saves);
        }
        Command::ToggleValues => {
            table.toggle_values();
            table.note_help(saves);
        }
        Command::GoTo(ply) => table.go_to(ply),
        Command::First => table.go_to(0),
        Command::Last => table.go_to(usize::MAX),
        Command::NextTurningPoint => table.next_turning_point(),
        Command::TryAgain => table.try_again(),
        Command::BackToGame => _ = table.back_to_game(),
        Command::NextStep => table.next_step(),
        Command::NewGame => return Some(table.again(saves, host)),
        Command::PlayOn => return table.play_on(saves, host),
        Command::ResumeReplaced => {
            let Mode::Match { replaced, .. } = &mut table.mode else { return None };
            return Some(Table::resume(replaced.take()?, saves));
        }
        Command::Study => {
            let mut study = Table::study(table.game.clone(), saves);
            study.toggle_review();
            study.note_help(saves);
            return Some(study);
        }
    }
    None
}

fn advance(
    mut table: ResMut<Table>,
    mut answers: MessageReader<Answer>,
    saves: Res<Saves>,
    time: Res<Time>,
) {
    let hints = saves.settings().game(table.game_id()).hints;
    table.set_hints(hints);
    table.pace = saves.settings().pace;
    for Answer { request, reply } in answers.read() {
        // An action in this very frame may have changed the position.
        if table.wanted().as_ref() == Some(request) {
            table.receive(&request.task, reply.clone());
        }
    }
    // The frame of a change may follow a long sleep, which is no part of any wait.
    if table.motion.is_none() {
        table.tick(time.delta_secs());
    }
}

fn carry_out(
    mut table: ResMut<Table>,
    mut saves: ResMut<Saves>,
    mut visit: ResMut<Visit>,
    mut cues: ResMut<Cues>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    for effect in std::mem::take(&mut table.effects) {
        match effect {
            Effect::Announce(line) => _ = outgoing.write(Outgoing::Announce(line)),
            Effect::Sound(name, delay) => cues.add(name, delay),
            Effect::Save => saves.keep(&table.game, &mut visit),
            Effect::LessonDone(id) => saves.finish_lesson(table.game_id(), id),
            Effect::DailySolved(day) => {
                saves.solve_daily(table.game_id(), day);
                let days = saves.daily_streak(table.game_id(), day);
                table.speech.text = say("puzzle.streak", &[("days", &days)]);
                outgoing.write(Outgoing::Announce(table.speech.text.clone()));
            }
        }
    }
}
