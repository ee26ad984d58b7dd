//! The game in a window of its own.

mod audio;
mod clipboard;
mod downloads;
mod flags;
mod preferences;
mod program;
mod searcher;
mod transfer;
mod trouble;
mod voice;
mod waker;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use owls_parlour::store::{DiskBackend, Store};

use self::flags::Flags;
use self::waker::Waker;
use crate::frame::Step;
use crate::host::{Host, Languages, Outgoing, Saves};
use crate::thinker::Thinker;

const DAY: i64 = 86_400;

pub fn plugin(app: &mut App) {
    let flags = Flags::read();
    trouble::explain_instead_of_crashing();
    let (folder, waker) = (Box::new(DiskBackend::new(flags.data_dir())), Waker::default());
    app.insert_resource(waker.clone());
    let store = Store::open_in_background(folder, move || _ = waker.wake());
    flags.speak(store.settings().language.as_deref());
    let window = window::primary(store.settings().window);
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() })
            // The window may go to sleep after any frame, so each must be whole and shown at once.
            .set(RenderPlugin {
                synchronous_pipeline_compilation: true,
                render_creation: graphics().into(),
                ..default()
            })
            .disable::<PipelinedRenderingPlugin>(), // It would hold the sound device for as long as the game runs.,
    );
    app.add_plugins((
        audio::plugin,
        transfer::plugin,
        trouble::plugin,
        voice::plugin,
        waker::plugin,
        window::plugin,
    ));
    app.insert_resource(Saves(store));
    app.insert_resource(Thinker::new(searcher::TaskSearcher::default()));
    app.insert_resource(flags.launch()).insert_resource(host());
    app.insert_resource(Languages { system: sys_locale::get_locales().collect(), ..default() });
    if flags.announce {
        app.add_systems(Update, announce.in_set(Step::Host));
    }
}

/// A board game has no need of a laptop's second, hungry adapter.
fn graphics() -> WgpuSettings {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    WgpuSettings { power_preference, ..default() }
}

fn host() -> Host {
    let address = std::env::var("PARLOUR_URL").ok();
    Host {
        now: || Timestamp::now().as_second(),
        local_day: |seconds| {
            let moment = Timestamp::from_second(seconds).unwrap_or_default();
            let offset = TimeZone::system().to_offset(moment).seconds();
            (moment.as_second() + i64::from(offset)).div_euclid(DAY)
        },
        random: || RandomState::new().hash_one(Timestamp::now()),
        preferences: preferences::read,
        address: address.or(option_env!("PARLOUR_URL").map(Into::into)).filter(|it| !it.is_empty()),
        largest_picture: 4096,
        can_quit: true,
        thinks_ahead: true,
    }
}

fn announce(mut outgoing: MessageReader<Outgoing>) {
    for message in outgoing.read() {
        if let Outgoing::Announce(line) = message {
            // A listener that has gone is no reason to stop the game.
            writeln!(io::stdout(), "{line}").ok();
        }
    }
}
