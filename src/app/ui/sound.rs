//! Sounds that wait for their moment in an animation.

use bevy::prelude::*;

use super::rest::Unrest;
use crate::frame::Step;
use crate::host::{Outgoing, Saves};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>();
    app.add_systems(Update, (count_down.in_set(Step::Clock), play.in_set(Step::Think)));
}

/// The name of each sound to come, and the seconds until it is due.
#[derive(Resource, Default)]
pub struct Cues(Vec<(&'static str, f32)>);

impl Cues {
    pub fn add(&mut self, name: &'static str, delay: f32) {
        self.0.push((name, delay));
    }

    /// Drops the sounds that an animation had in store.
    pub fn cut_short(&mut self) {
        self.0.retain(|&(_, delay)| delay <= 0.0);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn count_down(time: Res<Time>, mut cues: ResMut<Cues>) {
    for (_, delay) in &mut cues.0 {
        *delay -= time.delta_secs();
    }
}

fn play(
    mut cues: ResMut<Cues>,
    saves: Res<Saves>,
    mut unrest: ResMut<Unrest>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    unrest.moving |= !cues.0.is_empty();
    let mut due: Vec<_> = cues.0.extract_if(.., |cue| cue.1 <= 0.0).map(|cue| cue.0).collect();
    // After a slow frame, copies of one sound would add up to a bang.
    due.sort_unstable();
    due.dedup();
    let settings = saves.settings();
    if !settings.muted && settings.volume > 0 {
        // Squared, so that the steps sound even.
        let volume = (f32::from(settings.volume) / 100.0).powi(2);
        outgoing.write_batch(due.into_iter().map(|name| Outgoing::Sound { name, volume }));
    }
}
