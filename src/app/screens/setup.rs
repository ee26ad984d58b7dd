//! The page between a game's card and its board, and its list of lessons.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{GameSettings, SavedGame};
use owls_parlour::text::{say, tr};

use super::help::Help;
use super::players;
use crate::host::{Host, Saves};
use crate::modes::doors::{ContinueGame, NewGame, OpenLesson, OpenPuzzle, chosen_seats};
use crate::turn::words;
use crate::ui::{AddPage, Control, Dialog, Kit, Size, Tone, View, column, row, section};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(more).add_page(lesson_list);
    app.add_observer(choose).add_observer(start_gently);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Setup(pub GameId);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct MoreChoices(pub GameId);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Lessons(pub GameId);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Choose {
    Level(GameId, Level),
    TwoPlayers(GameId),
    Side(GameId, Side),
    Hints(GameId),
}

/// A newcomer is offered the gentlest opponent first.
fn start_gently(page: On<Setup>, mut saves: ResMut<Saves>) {
    let game = page.0;
    if !saves.visited(game)
        && saves.settings().game(game) == GameSettings::default()
        && !saves.has_unfinished(game)
    {
        saves.change_settings(|settings| settings.game_mut(game).level = Level::Low);
    }
}

fn choose(choice: On<Choose>, mut saves: ResMut<Saves>) {
    saves.change_settings(|settings| match *choice {
        Choose::Level(game, level) => {
            let choices = settings.game_mut(game);
            (choices.level, choices.two_players) = (level, false);
        }
        Choose::TwoPlayers(game) => settings.game_mut(game).two_players = true,
        Choose::Side(game, side) => settings.game_mut(game).side = side,
        Choose::Hints(game) => settings.game_mut(game).hints ^= true,
    });
}

struct Unfinished {
    read_at: (GameId, u64),
    game: Option<SavedGame>,
}

fn page(
    In(Setup(game)): In<Setup>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    host: Res<Host>,
    mut known: Local<Option<Unfinished>>,
) -> Dialog {
    // Reading a game replays it, which is too much for every frame.
    let read_at = (game, saves.revision());
    known.take_if(|known| known.read_at != read_at);
    let known = known.get_or_insert_with(|| Unfinished { read_at, game: saves.unfinished(game) });
    let choices = saves.settings().game(game);
    let mut body = Vec::new();
    if !saves.visited(game) {
        let lesson = Control::named(OpenLesson(game, 0), "setup.first-lesson");
        body.push(kit.button(lesson, "lesson", Tone::Plain));
    }
    body.push(section(&kit, tr("setup.opponent"), opponents(&kit, game, choices)));
    body.push(section(&kit, tr("setup.learn"), [learning(&kit, &saves, game, host.today())]));
    let key = if choices.side == Side::Second && !choices.two_players {
        "setup.more-second"
    } else {
        "setup.more"
    };
    let more = kit.button(Control::named(MoreChoices(game), key), "settings", Tone::Plain);
    let player = (!saves.settings().players.is_empty()).then(|| players::button(&kit, &saves));
    body.push(kit.buttons([more].into_iter().chain(player)));
    Dialog {
        footer: starters(&kit, &saves, game, known.game.as_ref()),
        ..Dialog::new(game.title(), body)
    }
}

fn more(In(MoreChoices(game)): In<MoreChoices>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let choices = saves.settings().game(game);
    let body = vec![
        section(&kit, tr("setup.side"), [sides(&kit, game, choices)]),
        kit.switch(Control::named(Choose::Hints(game), "setup.hints"), choices.hints),
        players::button(&kit, &saves),
    ];
    Dialog::new(tr("setup.more"), body)
}

/// Continue leads, unless the page now shows another opponent or another player.
fn starters(kit: &Kit, saves: &Saves, game: GameId, unfinished: Option<&SavedGame>) -> Vec<View> {
    let button = |control: Control, icon, leads| {
        kit.button(control.preferred(leads), icon, if leads { Tone::Primary } else { Tone::Plain })
    };
    let Some(unfinished) = unfinished else {
        return vec![button(Control::named(NewGame(game), "button.play"), "play", true)];
    };
    let is_own = unfinished.player == saves.settings().player;
    let leads = is_own && unfinished.history.seats == chosen_seats(saves.settings().game(game));
    let name = match is_own {
        true => tr("button.continue"),
        false => say("button.continue-as", &[("name", &unfinished.player_name())]),
    };
    vec![
        button(Control::named(NewGame(game), "button.new-game"), "plus", !leads),
        button(Control::new(ContinueGame(game), name), "play", leads),
    ]
}

fn opponents(kit: &Kit, game: GameId, choices: GameSettings) -> [View; 2] {
    let tile = |control: Control, picture: &str, chosen: bool| {
        let (name, side) = (control.name.clone(), kit.layout.pick(44.0, 84.0));
        let tile = kit.pressable(control.on(chosen), Tone::Plain, |ink| {
            let picture =
                row(0.0).middle().child(kit.picture(format!("opponents/{picture}"), side, side));
            // The chosen one bears a tick as well as its colour.
            let tick =
                kit.picture("icons/check", 18.0, 18.0).ink(ink.with_alpha(f32::from(chosen)));
            let tick = tick.at(Rect::new(3.0, 3.0, 21.0, 21.0));
            let name = kit.text(name, Size::Small).ink(ink).centred();
            column(2.0).pad(4.0, 5.0).child(picture).child(name).child(tick)
        });
        tile.width(kit.points(Size::Small) * 7.0)
    };
    let levels = Level::FIXED.into_iter().chain([Level::Adaptive(Level::FIRST_RUNG)]);
    let levels = levels.zip(["low", "middle", "high", "adaptive"]).map(|(level, picture)| {
        let control = Control::new(Choose::Level(game, level), words::level(game, level));
        tile(control, picture, !choices.two_players && level.id(game) == choices.level.id(game))
    });
    let two = tile(
        Control::named(Choose::TwoPlayers(game), "seats.two-players"),
        "friend",
        choices.two_players,
    );
    let about = match choices.level {
        _ if choices.two_players => tr("about.two-players"),
        Level::Adaptive(_) => {
            say("about.adaptive", &[("rung", &(choices.rung + 1)), ("rungs", &Level::RUNGS)])
        }
        level => tr(&format!("about.{game}.{}", level.id(game))),
    };
    [kit.buttons(levels.chain([two])), kit.aside(about)]
}

fn sides(kit: &Kit, game: GameId, choices: GameSettings) -> View {
    kit.buttons(Side::BOTH.map(|side| {
        let name = say(&format!("setup.{}", side.id()), &[("side", &game.side_name(side))]);
        let control = Control::new(Choose::Side(game, side), name);
        kit.choice(control.enabled(!choices.two_players), side == choices.side)
    }))
}

fn learning(kit: &Kit, saves: &Saves, game: GameId, today: i64) -> View {
    let puzzle = match saves.daily_streak(game, today) {
        0 => tr("puzzle.daily"),
        days => say("puzzle.with-streak", &[("days", &days)]),
    };
    let icon = if saves.daily_solved(game, today) { "check" } else { "puzzle" };
    kit.buttons([
        kit.button(Control::new(OpenPuzzle::Daily(game), puzzle), icon, Tone::Plain),
        kit.button(Control::named(Lessons(game), "page.lessons"), "lesson", Tone::Plain),
        kit.button(Control::named(Help(game), "page.help"), "help", Tone::Plain),
    ])
}

fn lesson_list(In(Lessons(game)): In<Lessons>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let done = |index: usize| saves.lesson_done(game, &lessons(game)[index].id);
    let next = (0..lessons(game).len()).find(|&index| !done(index)).unwrap_or(0);
    let buttons = lessons(game).iter().enumerate().map(|(index, lesson)| {
        let key = if done(index) { "lesson.done" } else { "lesson.to-do" };
        let name = say(key, &[("number", &(index + 1)), ("title", &lesson.title)]);
        let control = Control::new(OpenLesson(game, index), name);
        let tone = if index == next { Tone::Primary } else { Tone::Plain };
        kit.button(control.preferred(index == next), if done(index) { "check" } else { "" }, tone)
    });
    Dialog::new(tr("page.lessons"), buttons.collect())
}
