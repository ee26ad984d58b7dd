//! A line that says which keys or buttons do what, for the device last used.

use bevy::prelude::*;
use owls_parlour::text::{tr, wordings};

use super::Panel;
use crate::ui::{Device, Kit, Shortcut, View, row};

/// In the order that they give way where room is short.
const SHOWN: [(Shortcut, &str); 5] = [
    (Shortcut::Hint, "hint"),
    (Shortcut::ShowMe, "show-me"),
    (Shortcut::WhyNot, "why-not"),
    (Shortcut::Undo, "undo"),
    (Shortcut::Redo, "redo"),
];

pub fn for_menu(kit: &Kit) -> Option<View> {
    line(kit, ["move", "choose"].map(|verb| (verb, None)).into(), "menu")
}

pub(super) fn for_board(kit: &Kit, panel: &Panel, is_aside: bool) -> Option<View> {
    let offered = SHOWN.into_iter().filter_map(|(shortcut, verb)| {
        let tool = panel.all_tools().find(|tool| tool.shortcut == Some(shortcut))?;
        Some((verb, Some(tool.name.clone())))
    });
    let verbs = offered.take(kit.layout.pick(2, 3)).chain([("pause", None)]);
    let verbs = [("choose", None)].into_iter().chain(verbs).collect();
    let is_led = panel.all_tools().any(|tool| tool.leads);
    line(
        kit,
        verbs,
        if is_aside {
            "aside"
        } else if is_led {
            "over"
        } else {
            "table"
        },
    )
}

/// A verb has its own words, unless it comes with the name of the button that it presses.
fn line(kit: &Kit, verbs: Vec<(&str, Option<String>)>, screen: &str) -> Option<View> {
    let device = match kit.device {
        Device::Keyboard => "keyboard",
        Device::Gamepad => "gamepad",
        Device::Mouse => "mouse",
        Device::Touch => "touch",
    };
    // On a phone, a finger needs no telling, and large text needs the room.
    if !kit.layout.is_roomy() && (kit.device == Device::Touch || kit.layout.is_crowded()) {
        return None;
    }
    let size = kit.layout.pick(12.0, 14.0);
    let words = |text: &str| kit.lettering(text, size, false).ink(kit.theme.quiet).fixed();
    let line = row(kit.layout.pick(6.0, 9.0))
        .wrap()
        .middle()
        .style(|node| node.min_height = px(size * 1.6));
    if !kit.device.steers() {
        return Some(line.child(words(&tr(&format!("prompt.{device}.{screen}")))).silent());
    }
    let prompts = verbs.into_iter().filter_map(|(verb, name)| {
        let parts = wordings(&format!("prompt.{device}.{verb}"));
        let (key, own) = parts.split_first()?;
        let meaning = name.as_ref().or(own.first())?;
        let radius = if kit.device == Device::Gamepad { size } else { 4.0 };
        let cap = row(0.0).surface(kit.theme.paper, radius, 1.0).pad(size * 0.35, 0.0);
        Some(row(3.0).child(cap.child(words(key).ink(kit.theme.paper.ink))).child(words(meaning)))
    });
    Some(line.children(prompts).silent())
}
