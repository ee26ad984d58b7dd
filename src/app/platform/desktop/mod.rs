//! The game in a window of its own.

mod audio;
mod clipboard;
mod flags;
mod searcher;
mod trouble;
mod waker;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use owls_parlour::store::{DiskBackend, Store};

use self::flags::Flags;
use crate::Step;
use crate::host::{Host, Outgoing};
use crate::saves::Saves;
use crate::thinker::Thinker;

/// Where `scripts/web` serves the browser build. `PARLOUR_URL` names a public one.
const LOCAL_ADDRESS: &str = "http://localhost:8080/";
const DAY: i64 = 86_400;

pub fn plugin(app: &mut App) {
    let flags = Flags::read();
    trouble::explain_instead_of_crashing();
    // Having no sound device is no error, but ALSA would print a screenful about it.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window::primary()), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() })
            // The window may go to sleep after any frame, so each must be whole and shown at once.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins((audio::plugin, clipboard::plugin, waker::plugin, window::plugin));
    app.insert_resource(Saves(Store::open(Box::new(DiskBackend::new(flags.data_dir())))));
    app.insert_resource(Thinker::new(searcher::TaskSearcher::default()));
    app.insert_resource(flags.launch()).insert_resource(host());
    if flags.announce {
        app.add_systems(Update, announce.in_set(Step::Host));
    }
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
        address: address.unwrap_or(option_env!("PARLOUR_URL").unwrap_or(LOCAL_ADDRESS).into()),
        largest_picture: 4096,
        can_quit: true,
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
