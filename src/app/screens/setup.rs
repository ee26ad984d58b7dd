//! The page between a game's card and its board.

use bevy::prelude::*;
use owls_parlour::engine::coach::{ladder, starts};
use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{GameSettings, SavedGame};
use owls_parlour::text::{say, tr};

use super::help::Help;
use super::ladder::{Ladder, portrait};
use super::pairing::{self, Pairing};
use super::progress::Progress;
use super::puzzles::Puzzles;
use crate::host::Saves;
use crate::modes::doors::{ContinueGame, Lessons, NewGame, OpenLesson, OpenPuzzle, chosen_seats};
use crate::modes::terms::Terms;
use crate::turn::words;
use crate::ui::{AddPage, Control, Dialog, Kit, Tone, Tool, View, row, section};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(more).add_observer(choose);
    app.add_observer(|it: On<Setup>, saves: ResMut<Saves>| start_gently(it.0, saves));
    app.add_observer(|it: On<OpenLesson>, saves: ResMut<Saves>| start_gently(it.0, saves));
    app.add_observer(|it: On<OpenPuzzle>, saves: ResMut<Saves>| start_gently(it.game(), saves));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Setup(pub GameId);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct MoreChoices(pub GameId);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Choose {
    Level(GameId, Level),
    TwoPlayers(GameId),
    Side(GameId, Side),
    Hints(GameId),
    RandomOpening(GameId),
}

fn is_newcomer(saves: &Saves, game: GameId) -> bool {
    !saves.visited(game) && !saves.has_unfinished(game) && saves.tally(game, None).games() == 0
}

/// A newcomer is offered the foot of the ladder first, whichever way they come in.
fn start_gently(game: GameId, mut saves: ResMut<Saves>) {
    let (choices, rung) = (saves.settings().game(game), Level::FIRST_RUNG);
    // An older save has a higher rung for a game that was never opened.
    let has_chosen = GameSettings { rung, ..choices } != GameSettings::default();
    if is_newcomer(&saves, game) && !has_chosen {
        let gentle = GameSettings { level: Level::Adaptive(rung), rung, ..choices };
        saves.change_settings(|settings| *settings.game_mut(game) = gentle);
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
        Choose::RandomOpening(game) => settings.game_mut(game).random_opening ^= true,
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
    terms: Res<Terms>,
    mut known: Local<Option<Unfinished>>,
) -> Dialog {
    // Reading a game replays it, which is too much for every frame.
    let read_at = (game, saves.revision());
    known.take_if(|known| known.read_at != read_at);
    let known = known.get_or_insert_with(|| Unfinished { read_at, game: saves.unfinished(game) });
    let choices = saves.settings().game(game);
    let mut body = Vec::new();
    if is_newcomer(&saves, game) {
        let lesson = Control::named(OpenLesson(game, 0), "setup.first-lesson");
        body.push(kit.button(lesson, "lesson", Tone::Plain));
    }
    let about = about(&kit, &saves, &terms, game, choices);
    body.push(section(&kit, tr("setup.opponent"), [opponents(&kit, &saves, game, choices), about]));
    let learning = [
        Tool::new(Lessons(game), "page.lessons", "map"),
        Tool::new(Puzzles(game), "page.puzzles", "puzzle"),
        Tool::new(Progress(game), "button.mistakes", "mistakes"),
        Tool::new(Help(game), "page.help", "help"),
    ];
    let rows = learning.chunks(if kit.columns(4) < 3 { 2 } else { 4 });
    body.push(section(
        &kit,
        tr("setup.learn"),
        rows.map(|it| kit.toolbar(it, Dialog::inner_width(&kit))),
    ));
    let goes_second = choices.side == Side::Second && !choices.two_players;
    let key = if goes_second { "setup.more-second" } else { "setup.more" };
    body.push(kit.button(Control::named(MoreChoices(game), key), "settings", Tone::Plain));
    Dialog {
        footer: starters(&kit, game, choices, known.game.as_ref()),
        ..Dialog::new(game.title(), body)
    }
}

fn more(In(MoreChoices(game)): In<MoreChoices>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let choices = saves.settings().game(game);
    let mut body = vec![
        section(&kit, tr("setup.side"), [sides(&kit, game, choices)]),
        kit.switch(Control::named(Choose::Hints(game), "setup.hints"), choices.hints),
    ];
    let opening = Control::named(Choose::RandomOpening(game), "setup.random-opening");
    body.extend(starts::has_openings(game).then(|| kit.switch(opening, choices.random_opening)));
    Dialog::new(tr("setup.more"), body)
}

/// Continue leads, unless the page now shows another opponent.
fn starters(
    kit: &Kit,
    game: GameId,
    choices: GameSettings,
    unfinished: Option<&SavedGame>,
) -> Vec<View> {
    let button = |control: Control, icon, leads| {
        kit.button(control.preferred(leads), icon, if leads { Tone::Primary } else { Tone::Plain })
    };
    let Some(unfinished) = unfinished else {
        return vec![button(Control::named(NewGame(game), "button.play"), "play", true)];
    };
    let leads = unfinished.history.seats == chosen_seats(choices);
    vec![
        button(Control::named(NewGame(game), "button.new-game"), "plus", !leads),
        button(Control::named(ContinueGame(game), "button.continue"), "play", leads),
    ]
}

fn opponents(kit: &Kit, saves: &Saves, game: GameId, choices: GameSettings) -> View {
    let levels = [Level::Adaptive(choices.rung)].into_iter().chain(Level::FIXED).map(|level| {
        let (name, chosen) = (words::level(game, level), level.id(game) == choices.level.id(game));
        let choice =
            if let Level::Adaptive(_) = level { Level::Adaptive(Level::FIRST_RUNG) } else { level };
        let control =
            Control::new(Choose::Level(game, choice), &name).on(chosen && !choices.two_players);
        kit.tile(control, portrait(kit, saves, game, level, kit.tile_side()), name)
    });
    let two = Control::named(Choose::TwoPlayers(game), "seats.two-players").on(choices.two_players);
    let two =
        kit.tile(two, kit.portrait("opponents/friend", kit.tile_side()), tr("seats.two-players"));
    kit.grid(5, levels.chain([two]))
}

/// A line on the chosen opponent. Where there is more to choose, it is the button for that.
fn about(kit: &Kit, saves: &Saves, terms: &Terms, game: GameId, choices: GameSettings) -> View {
    let line = |text: String| row(8.0).pad(10.0, 2.0).child(kit.aside(text).centred().grow());
    let button = |control: Control, icon| {
        let line = line(control.name.clone());
        kit.pressable(control, Tone::Card, |_| line.child(kit.icon(icon, kit.theme.accent)))
    };
    let about = match chosen_seats(choices) {
        Seats::TwoPlayers => {
            let control = Control::new(Pairing(game), pairing::summary(terms, saves));
            button(control, "pencil")
        }
        Seats::Computer { level: Level::Adaptive(rung), .. } => {
            let name = say(
                "about.adaptive",
                &[("name", &ladder::name(rung)), ("habit", &ladder::habit(game, rung))],
            );
            button(Control::new(Ladder(game), name), "ladder")
        }
        Seats::Computer { level, .. } => line(tr(&format!("about.{game}.{}", level.id(game)))),
    };
    // Whichever it is, the buttons under it stay where they are.
    about.style(|node| node.min_height = px(kit.layout.pick(44.0, 52.0)))
}

fn sides(kit: &Kit, game: GameId, choices: GameSettings) -> View {
    kit.buttons(Side::BOTH.map(|side| {
        let name = say(&format!("setup.{}", side.id()), &[("side", &game.side(side))]);
        let control = Control::new(Choose::Side(game, side), name);
        kit.choice(control.enabled(!choices.two_players), side == choices.side)
    }))
}
