//! The browser. Each file here calls the script of the same name in `web/page`.

mod cover;
mod install;
mod keys;
mod language;
mod music;
mod paint;
mod place;
mod reader;
mod screen;
mod search;
mod sound;
mod start;
mod storage;
mod transfer;
mod turns;
mod typing;
mod visit;
mod wake;

use bevy::prelude::*;
use owls_parlour::store::Store;

use crate::frame::Step;
use crate::host::{Outgoing, Saves};
use crate::thinker::Thinker;

pub fn plugin(app: &mut App) {
    app.add_plugins((cover::plugin, bevy_itself));
    app.insert_resource(visit::host())
        .insert_resource(place::launch())
        .insert_resource(Saves(Store::open(Box::new(storage::LocalStorage))))
        .insert_resource(Thinker::new(search::Worker::default()))
        .add_plugins((install::plugin, keys::plugin, music::plugin, paint::plugin, place::plugin))
        .add_plugins((reader::plugin, screen::plugin, transfer::plugin, turns::plugin))
        .add_plugins((language::plugin, typing::plugin, start::plugin))
        .add_systems(Update, serve.in_set(Step::Host));
}

/// Named one by one, because a plugin that is disabled in `DefaultPlugins` is still downloaded.
fn bevy_itself(app: &mut App) {
    app.add_plugins((
        bevy::app::PanicHandlerPlugin,
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        bevy::input_focus::InputFocusPlugin,
        WindowPlugin { primary_window: Some(screen::window()), ..default() },
        bevy::a11y::AccessibilityPlugin,
    ));
    app.add_plugins((
        AssetPlugin::default(),
        ImagePlugin::default(),
        bevy::image::TextureAtlasPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        GilrsPlugin,
        bevy::state::app::StatesPlugin,
    ));
}

fn serve(mut requests: MessageReader<Outgoing>) {
    for request in requests.read() {
        match request {
            Outgoing::Announce(line) => reader::announce(line),
            Outgoing::Sound { name, volume, speed } => sound::play(name, *volume, *speed),
            Outgoing::Speak(line) => sound::speak(line),
            Outgoing::Copy(text) => transfer::copy(text),
            Outgoing::Share(link) => transfer::share(link),
            Outgoing::Paste => transfer::paste(),
            Outgoing::ChooseFile => transfer::choose_file(),
            Outgoing::List(query) => transfer::list(query),
            Outgoing::File { name, text } => transfer::give_file(name, text),
            Outgoing::Place(place) => place::show(place),
            Outgoing::ToggleFullScreen => screen::toggle_full_screen(),
        }
    }
}
