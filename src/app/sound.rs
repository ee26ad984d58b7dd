//! Sounds that wait for their moment in an animation.

use bevy::prelude::*;

use crate::Step;
use crate::action::{Action, Command};
use crate::host::Outgoing;
use crate::saves::Saves;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>();
    app.add_systems(Update, count_down.in_set(Step::Input));
    app.add_systems(Update, click.in_set(Step::Turn).in_set(crate::pages::Navigate));
    app.add_systems(Update, play.in_set(Step::Think));
}

/// The name of each sound to come, and the seconds until it is due.
#[derive(Resource, Default)]
pub struct Cues(Vec<(&'static str, f32)>);

impl Cues {
    pub fn add(&mut self, name: &'static str, delay: f32) {
        self.0.push((name, delay));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn count_down(time: Res<Time>, mut cues: ResMut<Cues>) {
    for (_, delay) in &mut cues.0 {
        *delay -= time.delta_secs();
    }
}

fn click(mut actions: MessageReader<Action>, mut cues: ResMut<Cues>) {
    for &action in actions.read() {
        match action {
            Action::Table(Command::Pick(_) | Command::Hint) => {}
            // These end an animation, and so the sounds that it had in store.
            Action::Table(Command::Undo | Command::Redo) => cues.0.clear(),
            Action::Table(_) | Action::Begin(_) | Action::Home => cues.0 = vec![("press", 0.0)],
            _ => cues.add("press", 0.0),
        }
    }
}

fn play(mut cues: ResMut<Cues>, saves: Res<Saves>, mut outgoing: MessageWriter<Outgoing>) {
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
