//! Reads the owl's lines aloud, for a player who cannot yet read them.

use bevy::prelude::*;

use super::speech::Owl;
use crate::frame::Step;
use crate::host::{Outgoing, Saves};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, speak.in_set(Step::Present));
}

fn speak(
    (owl, saves): (Res<Owl>, Res<Saves>),
    mut spoken: Local<(u32, String)>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    let settings = saves.settings();
    let is_on = settings.read_aloud && !settings.muted;
    let line = if is_on { (owl.remarks, owl.speech().text.to_string()) } else { default() };
    if line != *spoken {
        outgoing.write(Outgoing::Speak(line.1.clone()));
        *spoken = line;
    }
}
