//! The terms of a game for two: who plays, how many games, and any head start.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::ProfileId;
use owls_parlour::text::{say, tr};

use crate::host::Saves;
use crate::modes::doors::NewGame;
use crate::modes::terms::{Terms, Who};
use crate::turn::{Face, words};
use crate::ui::{AddPage, Control, Dialog, Kit, Tone, section};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(|term: On<Agree>, mut terms: ResMut<Terms>| match *term {
        Agree::Rival(rival) => terms.choose_rival(rival),
        Agree::BestOf(games) => terms.best_of = games,
        Agree::Younger(who) => terms.younger = who,
        Agree::HeadStart(size) => terms.head_start = size,
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Pairing(pub GameId);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Agree {
    Rival(Option<ProfileId>),
    BestOf(u8),
    Younger(Option<Who>),
    HeadStart(u8),
}

/// The terms in a few words.
pub fn summary(terms: &Terms, saves: &Saves) -> String {
    let name = Face::of_player(terms.rival(saves), saves).name;
    let key = if terms.younger.is_some() { "match.terms-with-start" } else { "match.terms" };
    say(key, &[("name", &name), ("games", &terms.best_of)])
}

fn page(
    In(Pairing(game)): In<Pairing>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    terms: Res<Terms>,
) -> Dialog {
    let (own, rival, profiles) = (Some(saves.profile().id), terms.rival(&saves), saves.profiles());
    let others = profiles.iter().map(|it| Some(it.id)).filter(|&id| id != own).chain([None]);
    let rivals = others.map(|id| {
        let Face { name, portrait } = Face::of_player(id, &saves);
        let control = Control::new(Agree::Rival(id), &name).on(id == rival);
        kit.tile(control, kit.portrait(portrait, kit.tile_side()), name)
    });
    let names = [own, rival].map(|id| Face::of_player(id, &saves).name);
    let score = words::score([&names[0], &names[1]], saves.score(game, [own, rival]));
    let lengths = [1, 3, 5].map(|games| {
        let name = say("match.best-of", &[("games", &games)]);
        kit.choice(Control::new(Agree::BestOf(games), name), games == terms.best_of)
    });
    let [first, second] = names;
    let younger =
        [(None, tr("match.nobody")), (Some(Who::Player), first), (Some(Who::Rival), second)].map(
            |(who, name)| kit.choice(Control::new(Agree::Younger(who), name), who == terms.younger),
        );
    let sizes = [1, 2, 3].map(|size| {
        let control = Control::named(Agree::HeadStart(size), &format!("match.start.{size}"));
        kit.choice(control.enabled(terms.younger.is_some()), size == terms.head_start)
    });
    let about = kit.aside(tr(&format!("match.start.{game}")));
    let body = vec![
        section(&kit, tr("setup.opponent"), [kit.grid(4, rivals), kit.aside(score).centred()]),
        section(&kit, tr("match.length"), [kit.buttons(lengths)]),
        section(&kit, tr("match.head-start"), [kit.buttons(younger), kit.buttons(sizes), about]),
    ];
    let play = Control::named(NewGame(game), "button.play").preferred(true);
    let footer = vec![kit.button(play, "play", Tone::Primary)];
    Dialog { footer, ..Dialog::new(tr("seats.two-players"), body) }
}
