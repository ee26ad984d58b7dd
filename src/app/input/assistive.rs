//! Screen readers: what they are told through AccessKit, and what they ask for.

use accesskit::{Live, Role};
use bevy::a11y::{AccessibilityNode, AccessibilitySystems, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use owls_parlour::text::tr;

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
    if cfg!(target_os = "linux") {
        app.add_systems(PostUpdate, describe_disabled.before(AccessibilitySystems::Update));
    }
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
    let mut text = lines.fold(String::new(), |text, line| format!("{text}{}{line}", gap(&text)));
    if !text.is_empty() {
        // Only a change is read out, and a line may be asked for twice.
        if region.value() == Some(&text) {
            text.push(' ');
        }
        region.set_value(text);
    }
}

/// Without a full stop, a voice runs one line into the next.
fn gap(after: &str) -> &'static str {
    match after.chars().last() {
        None => "",
        Some(last) if last.is_alphanumeric() => ". ",
        Some(_) => " ",
    }
}

/// AccessKit tells AT-SPI that every button is enabled.
fn describe_disabled(mut nodes: Query<&mut AccessibilityNode, Changed<AccessibilityNode>>) {
    for mut node in nodes.iter_mut().filter(|it| it.is_disabled() && it.description().is_none()) {
        node.set_description(tr("desktop.disabled"));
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
