//! Who is playing: the family's profiles, and the page that changes one.

use bevy::prelude::*;
use owls_parlour::store::{ANIMALS, DAYS_TO_UNDELETE, LONGEST_NAME, Profile, ProfileId};
use owls_parlour::text::{say, tr};

use super::keyboard::{self, Typed};
use crate::host::Saves;
use crate::turn::Face;
use crate::ui::{
    AddPage, Back, Control, Dialog, Home, Kit, Notices, Pages, Size, Tone, row, section,
};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(editing).add_page(naming).add_page(deleting);
    app.add_observer(change).add_observer(begin_name);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Players;

/// The name and the animal of whoever is playing.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct EditPlayer;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    Newcomer,
    Oneself,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskToDelete;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Roster {
    Choose(ProfileId),
    Name(Naming),
    Animal(&'static str),
    Delete,
    BringBack(ProfileId),
    /// Leaves the question with nothing changed.
    Keep,
    Done,
}

fn begin_name(whose: On<Naming>, saves: Res<Saves>, mut typed: ResMut<Typed>) {
    let own = (*whose == Naming::Oneself).then(|| saves.profile().name);
    *typed = Typed { text: own.unwrap_or_default(), longest: LONGEST_NAME };
}

fn change(
    change: On<Roster>,
    mut commands: Commands,
    typed: Res<Typed>,
    (mut saves, mut pages, mut notices): (ResMut<Saves>, ResMut<Pages>, ResMut<Notices>),
) {
    let Profile { id, name, animal, .. } = saves.profile();
    notices.dismiss();
    let outcome = match *change {
        Roster::Choose(other) => {
            saves.switch_to(other);
            return commands.trigger(Home::default());
        }
        Roster::Name(Naming::Newcomer) => {
            let taken: Vec<_> = saves.profiles().into_iter().map(|it| it.animal).collect();
            let free =
                ANIMALS.into_iter().min_by_key(|it| taken.iter().filter(|t| t == it).count());
            let is_named = !typed.text.trim().is_empty();
            let added =
                is_named.then(|| saves.add_profile(&typed.text, free.unwrap_or(ANIMALS[0])));
            added.unwrap_or_else(|| Err(tr("players.no-name"))).map(|new| {
                saves.switch_to(new);
                pages.pop();
                pages.push(EditPlayer.into());
            })
        }
        Roster::Name(Naming::Oneself) => {
            saves.edit_profile(id, &typed.text, &animal).map(|()| _ = pages.pop())
        }
        Roster::Animal(animal) => saves.edit_profile(id, &name, animal),
        Roster::Delete => {
            saves.delete_profile(id);
            return commands.trigger(Home(vec![Players.into()]));
        }
        Roster::BringBack(other) => return saves.undelete_profile(other),
        Roster::Keep => return commands.trigger(Back),
        Roster::Done => return commands.trigger(Home::default()),
    };
    if let Err(cause) = outcome {
        notices.confirm(cause);
    }
}

fn page(_: In<Players>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let (current, side) = (saves.profile(), kit.tile_side() * 1.3);
    let profiles = saves.profiles();
    let tiles = profiles.iter().map(|profile| {
        let (Face { name, portrait }, chosen) =
            (Face::of_profile(profile), profile.id == current.id);
        let control = Control::new(Roster::Choose(profile.id), &name).on(chosen).preferred(chosen);
        kit.tile(control, kit.portrait(portrait, side), name)
    });
    let plus = row(0.0).size(side, side).middle().child(kit.portrait("icons/plus", side * 0.6));
    let new = kit.tile(Control::named(Naming::Newcomer, "players.new"), plus, tr("players.new"));
    let mut body = vec![kit.grid(kit.layout.pick(3, 4), tiles.chain([new]))];
    body.push(kit.aside(tr("players.about")));
    body.extend(saves.deleted_profiles().iter().map(|profile| {
        let name = say("players.bring-back", &[("name", &Face::of_profile(profile).name)]);
        kit.button(Control::new(Roster::BringBack(profile.id), name), "undo", Tone::Plain)
    }));
    let edit = kit.button(Control::named(EditPlayer, "players.edit"), "pencil", Tone::Plain);
    Dialog { footer: vec![edit], ..Dialog::new(tr("page.players"), body) }
}

fn editing(_: In<EditPlayer>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let profile = saves.profile();
    let animals = ANIMALS.map(|animal| {
        let name = tr(&format!("animal.{animal}"));
        let control = Control::new(Roster::Animal(animal), &name).on(profile.animal == animal);
        kit.tile(control, kit.portrait(format!("animals/{animal}"), kit.tile_side()), name)
    });
    let rename =
        kit.button(Control::named(Naming::Oneself, "players.rename"), "pencil", Tone::Plain);
    let delete = (saves.profiles().len() > 1)
        .then(|| kit.button(Control::named(AskToDelete, "players.delete"), "bin", Tone::Plain));
    let body = vec![
        section(&kit, tr("players.animal"), [kit.grid(4, animals)]),
        kit.buttons([rename].into_iter().chain(delete)),
    ];
    let done = Control::named(Roster::Done, "button.done").preferred(true);
    let footer = vec![kit.button(done, "check", Tone::Primary)];
    Dialog { footer, ..Dialog::new(Face::of_profile(&profile).name, body) }
}

fn deleting(_: In<AskToDelete>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let Face { name, portrait } = Face::of_profile(&saves.profile());
    let warning =
        kit.text(say("players.deleting", &[("days", &DAYS_TO_UNDELETE)]), Size::Body).grow();
    let body = vec![row(12.0).child(kit.portrait(portrait, kit.tile_side())).child(warning)];
    let keep = Control::named(Roster::Keep, "players.keep").preferred(true);
    let footer = vec![
        kit.button(Control::named(Roster::Delete, "players.delete"), "bin", Tone::Plain),
        kit.button(keep, "check", Tone::Primary),
    ];
    Dialog { footer, ..Dialog::new(say("players.ask-to-delete", &[("name", &name)]), body) }
}

fn naming(In(whose): In<Naming>, kit: Res<Kit>, typed: Res<Typed>) -> Dialog {
    let title = say("players.typing", &[("name", &typed.text)]);
    keyboard::page(&kit, title, &tr("keyboard.letters"), Roster::Name(whose).into())
}
