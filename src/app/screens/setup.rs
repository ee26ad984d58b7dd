//! The page between a game's card and its board, and its list of lessons.

use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::GameSettings;
use owls_parlour::text::{say, tr};

use super::dialog::{Dialog, section};
use super::{Ui, named, players};
use crate::action::{Action, Change, Opening};
use crate::pages::Page;
use crate::table::{Terms, level_title};
use crate::ui::{Control, Tone, View};

pub fn page(ui: &Ui, game: GameId) -> Dialog {
    let choices = ui.saves.settings().game(game);
    let mut body = Vec::new();
    if !ui.saves.visited(game) {
        let lesson = named(Action::Begin(Opening::Lesson(game, 0)), "setup.first-lesson");
        body.push(ui.button(lesson, "lesson", Tone::Plain));
    }
    body.push(section(ui, tr("setup.opponent"), opponents(ui, game, choices)));
    body.push(section(ui, tr("setup.side"), [sides(ui, game, choices)]));
    let hints = named(Action::Set(Change::ToggleHints(game)), "setup.hints");
    body.push(ui.switch(hints, choices.hints));
    if game == GameId::Isolate {
        body.push(players::button(ui));
    }
    body.push(section(ui, tr("setup.learn"), [learning(ui, game)]));

    Dialog { title: game.title(), body, footer: starters(ui, game, choices) }
}

/// Continue leads, unless the choices above have been changed for a new game.
fn starters(ui: &Ui, game: GameId, choices: GameSettings) -> Vec<View> {
    let [new, resume] = [Opening::New(game), Opening::Continue(game)].map(Action::Begin);
    let tone = |leads| if leads { Tone::Primary } else { Tone::Plain };
    let Some(unfinished) = ui.saves.unfinished(game) else {
        return vec![ui.button(named(new, "button.play").preferred(true), "play", Tone::Primary)];
    };
    let same = unfinished.history.seats == Terms::chosen(choices).seats;
    vec![
        ui.button(named(new, "button.new-game"), "plus", tone(!same)),
        ui.button(named(resume, "button.continue").preferred(true), "play", tone(same)),
    ]
}

fn opponents(ui: &Ui, game: GameId, choices: GameSettings) -> [View; 2] {
    let levels =
        Level::FIXED.into_iter().chain([Level::Adaptive(Level::FIRST_RUNG)]).map(|level| {
            let control =
                Control::new(Action::Set(Change::Level(game, level)), level_title(game, level));
            ui.choice(control, !choices.two_players && level.id(game) == choices.level.id(game))
        });
    let two = named(Action::Set(Change::TwoPlayers(game)), "seats.two-players");
    let about = match choices.level {
        _ if choices.two_players => tr("about.two-players"),
        Level::Adaptive(_) => {
            say("about.adaptive", &[("rung", &(choices.rung + 1)), ("rungs", &Level::RUNGS)])
        }
        level => tr(&format!("about.{game}.{}", level.id(game))),
    };
    [ui.buttons(levels.chain([ui.choice(two, choices.two_players)])), ui.aside(about)]
}

fn sides(ui: &Ui, game: GameId, choices: GameSettings) -> View {
    ui.buttons(Side::BOTH.map(|side| {
        let name = say(&format!("setup.{}", side.id()), &[("side", &game.side_name(side))]);
        let control = Control::new(Action::Set(Change::Side(game, side)), name);
        ui.choice(control.enabled(!choices.two_players), side == choices.side)
    }))
}

fn learning(ui: &Ui, game: GameId) -> View {
    let today = ui.host.today();
    let puzzle = match ui.saves.daily_streak(game, today) {
        0 => tr("puzzle.daily"),
        days => say("puzzle.with-streak", &[("days", &days)]),
    };
    let icon = if ui.saves.daily_solved(game, today) { "check" } else { "puzzle" };
    ui.buttons([
        ui.button(Control::new(Action::Begin(Opening::Puzzle(game, 0)), puzzle), icon, Tone::Plain),
        ui.button(named(Action::Open(Page::Lessons(game)), "page.lessons"), "lesson", Tone::Plain),
        ui.button(named(Action::Open(Page::Help(game)), "page.help"), "help", Tone::Plain),
    ])
}

pub fn lesson_list(ui: &Ui, game: GameId) -> Dialog {
    let done = |index: usize| ui.saves.lesson_done(game, &lessons(game)[index].id);
    let next = (0..lessons(game).len()).find(|&index| !done(index)).unwrap_or(0);
    let buttons = lessons(game).iter().enumerate().map(|(index, lesson)| {
        let key = if done(index) { "lesson.done" } else { "lesson.to-do" };
        let name = say(key, &[("number", &(index + 1)), ("title", &lesson.title)]);
        let control = Control::new(Action::Begin(Opening::Lesson(game, index)), name);
        let tone = if index == next { Tone::Primary } else { Tone::Plain };
        ui.button(control.preferred(index == next), if done(index) { "check" } else { "" }, tone)
    });
    Dialog { title: tr("page.lessons"), body: buttons.collect(), footer: Vec::new() }
}
