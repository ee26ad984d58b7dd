//! Screen readers: what they are told through AccessKit, and what they ask for.

use accesskit::{Live, Role};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::{Focus, Intent};
use crate::frame::Step;
use crate::host::Outgoing;
use crate::ui::Controls;

pub fn plugin(app: &mut App) {
    let mut region = accesskit::Node::new(Role::Label);
    region.set_live(Live::Polite);
    app.world_mut().spawn((LiveRegion, AccessibilityNode(region)));
    app.add_message::<ActionRequest>().add_systems(Update, announce.in_set(Step::Host));
    app.add_systems(Update, share_focus.in_set(Step::Host));
}

#[derive(Component)]
struct LiveRegion;

fn announce(
    mut outgoing: MessageReader<Outgoing>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
) {
    let lines = outgoing.read().filter_map(|message| match message {
        Outgoing::Announce(line) => Some(line.as_str()),
        _ => None,
    });
    let text = lines.collect::<Vec<_>>().join(" ");
    if !text.is_empty() {
        region.set_value(text);
    }
}

fn share_focus(focus: Res<Focus>, controls: Res<Controls>, mut shared: ResMut<InputFocus>) {
    let target = focus.action().and_then(|action| controls.find(action));
    match target.map(|target| target.entity) {
        entity if entity == shared.get() => {}
        Some(entity) => shared.set(entity, FocusCause::Navigated),
        None => shared.clear(),
    }
}

pub fn read(
    mut requests: MessageReader<ActionRequest>,
    controls: Res<Controls>,
    mut intents: MessageWriter<Intent>,
) {
    for request in requests.read() {
        let mut targets = controls.targets.iter();
        let target = targets.find(|target| target.entity.to_bits() == request.target_node.0);
        intents.write_batch(target.and_then(|target| match request.action {
            accesskit::Action::Click => Some(Intent::Press(target.control.action.clone())),
            accesskit::Action::Focus => Some(Intent::Aim(target.control.action.clone())),
            _ => None,
        }));
    }
}
