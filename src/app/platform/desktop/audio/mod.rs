//! Plays the embedded sounds and music. Opening a device can be slow, so a thread does it.

mod piece;
mod speaker;

use std::sync::mpsc::{Sender, channel};
use std::thread;

use bevy::prelude::*;

use self::speaker::Order;
use crate::frame::Step;
use crate::host::Outgoing;
use crate::ui::Music;

pub fn plugin(app: &mut App) {
    let (orders, to_do) = channel();
    thread::spawn(move || speaker::serve(&to_do));
    app.insert_resource(Orders(orders)).add_systems(Update, send.in_set(Step::Host));
}

#[derive(Resource)]
struct Orders(Sender<Order>);

fn send(orders: Res<Orders>, music: Res<Music>, mut outgoing: MessageReader<Outgoing>) {
    if music.is_changed() {
        orders.0.send(Order::Music { gain: music.gain }).ok();
    }
    for message in outgoing.read() {
        if let &Outgoing::Sound { name, volume, speed } = message {
            orders.0.send(Order::Sound { name, volume, speed }).ok();
        }
    }
}
