//! Sounds that wait for their moment in an animation, and how loud the music is.

use bevy::prelude::*;

use super::rest::Unrest;
use crate::frame::Step;
use crate::host::{Outgoing, Saves};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>().init_resource::<Music>();
    app.add_systems(Update, (count_down.in_set(Step::Clock), play.in_set(Step::Think)));
    app.add_systems(Update, tune_music.in_set(Step::Think));
}

/// A platform loops the piece in `assets/music` at this gain. At 0 it pauses.
#[derive(Resource, Default, PartialEq)]
pub struct Music {
    pub gain: f32,
}

/// The sounds to come.
#[derive(Resource, Default)]
pub struct Cues(Vec<Cue>);

struct Cue {
    name: &'static str,
    /// The seconds until it is due.
    delay: f32,
    semitones: f32,
}

impl Cues {
    pub fn add(&mut self, name: &'static str, delay: f32) {
        self.add_higher(name, delay, 0.0);
    }

    pub fn add_higher(&mut self, name: &'static str, delay: f32, semitones: f32) {
        self.0.push(Cue { name, delay, semitones });
    }

    /// Drops the sounds that an animation had in store.
    pub fn cut_short(&mut self) {
        self.0.retain(|cue| cue.delay <= 0.0);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn count_down(time: Res<Time>, mut cues: ResMut<Cues>) {
    for cue in &mut cues.0 {
        cue.delay -= time.delta_secs();
    }
}

fn play(
    mut cues: ResMut<Cues>,
    saves: Res<Saves>,
    mut unrest: ResMut<Unrest>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    unrest.moving |= !cues.0.is_empty();
    let mut due: Vec<_> = cues.0.extract_if(.., |cue| cue.delay <= 0.0).collect();
    // After a slow frame, copies of one sound would add up to a bang.
    due.sort_by_key(|cue| cue.name);
    due.dedup_by_key(|cue| cue.name);
    let settings = saves.settings();
    if !settings.muted && settings.volume > 0 {
        let volume = gain(settings.volume);
        outgoing.write_batch(due.into_iter().map(|Cue { name, semitones, .. }| Outgoing::Sound {
            name,
            volume,
            speed: (semitones / 12.0).exp2(),
        }));
    }
}

fn tune_music(saves: Res<Saves>, window: Single<&Window>, mut music: ResMut<Music>) {
    let settings = saves.settings();
    let is_heard = window.focused && !settings.muted;
    music.set_if_neq(Music { gain: if is_heard { gain(settings.music) } else { 0.0 } });
}

/// Squared, so that the steps sound even.
fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}
