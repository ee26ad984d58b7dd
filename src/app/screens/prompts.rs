//! A line that says which keys or buttons do what, for the device last used.

use bevy::prelude::*;
use owls_parlour::text::{tr, wordings};

use super::Ui;
use crate::input::Device;
use crate::table::Table;
use crate::ui::{View, row};

pub fn for_menu(ui: &Ui) -> Option<View> {
    line(ui, &["move", "choose"], "menu")
}

pub fn for_table(ui: &Ui, table: &Table) -> Option<View> {
    let verbs = [
        ("choose", true),
        ("hint", table.offers_hints() && !table.game.is_finished()),
        ("undo", table.is_live()),
        ("step", table.studying().is_some()),
        ("pause", true),
    ];
    let verbs: Vec<_> = verbs.into_iter().filter(|verb| verb.1).map(|verb| verb.0).collect();
    line(ui, &verbs, if table.game.is_finished() { "over" } else { "table" })
}

fn line(ui: &Ui, verbs: &[&str], screen: &str) -> Option<View> {
    let device = match ui.device {
        Device::Keyboard => "keyboard",
        Device::Gamepad => "gamepad",
        Device::Mouse => "mouse",
        Device::Touch => "touch",
    };
    // On a phone, a finger needs no telling, and large text needs the room.
    if !ui.layout.is_roomy() && (ui.device == Device::Touch || ui.layout.is_crowded()) {
        return None;
    }
    let size = ui.layout.pick(12.0, 14.0);
    let words = |text: &str| ui.lettering(text, size, false).ink(ui.theme.quiet).fixed();
    let line = row(ui.layout.gap()).wrap().middle().style(|node| node.min_height = px(size * 1.6));
    if !ui.device.steers() {
        return Some(line.child(words(&tr(&format!("prompt.{device}.{screen}")))).silent());
    }
    let prompts = verbs.iter().filter_map(|verb| {
        let [key, meaning] = wordings(&format!("prompt.{device}.{verb}")) else { return None };
        let radius = if ui.device == Device::Gamepad { size } else { 4.0 };
        let cap = row(0.0).surface(ui.theme.paper, radius, 1.0).pad(size * 0.35, 0.0);
        Some(row(3.0).child(cap.child(words(key).ink(ui.theme.paper.ink))).child(words(meaning)))
    });
    Some(line.children(prompts).silent())
}
