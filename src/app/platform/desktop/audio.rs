//! Plays the embedded sounds.

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use crate::frame::Step;
use crate::host::Outgoing;

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// Longer than any sound. With no sound device a sound never ends by itself.
const LIFETIME: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Host));
}

#[derive(Component)]
struct StartedAt(f32);

fn play(
    mut commands: Commands,
    mut outgoing: MessageReader<Outgoing>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut loaded: Local<HashMap<&'static str, Handle<AudioSource>>>,
    time: Res<Time<Real>>,
    playing: Query<(Entity, &StartedAt)>,
) {
    let now = time.elapsed_secs();
    for (entity, _) in playing.iter().filter(|(_, started)| now - started.0 > LIFETIME) {
        commands.entity(entity).despawn();
    }
    for message in outgoing.read() {
        let &Outgoing::Sound { name, volume, speed } = message else { continue };
        let Some(file) = SOUNDS.get_file(format!("{name}.wav")) else { continue };
        let load = || sources.add(AudioSource { bytes: file.contents().into() });
        let player = AudioPlayer(loaded.entry(name).or_insert_with(load).clone());
        let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(volume)).with_speed(speed);
        commands.spawn((player, settings, StartedAt(now)));
    }
}
