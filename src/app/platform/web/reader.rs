//! Screen readers. AccessKit does nothing in a browser, so its nodes are copied into the page.

use accesskit::{NodeId, Role, Toggled, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::Tree;

#[wasm_bindgen(raw_module = "./reader.js")]
extern "C" {
    pub fn announce(line: &str);
    #[wasm_bindgen(js_name = showParts)]
    fn show_parts(json: &str);
    #[wasm_bindgen(js_name = takeFocused)]
    fn take_focused() -> Option<u64>;
    #[wasm_bindgen(js_name = takeClicked)]
    fn take_clicked() -> Option<u64>;
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, receive).add_systems(Last, mirror);
}

/// A button or a piece of text.
#[derive(Serialize)]
struct Part<'a> {
    id: String,
    name: &'a str,
    button: bool,
    disabled: bool,
    pressed: Option<bool>,
    focused: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
}

fn mirror(
    tree: Res<Tree>,
    window: Single<&Window>,
    focus: Res<InputFocus>,
    children: Query<&Children>,
    nodes: Query<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform)>,
    mut shown: Local<String>,
) {
    let Some(root) = &tree.mounted else { return };
    let part = |entity: Entity| {
        let (node, layout, transform) = nodes.get(entity).ok()?;
        let size = layout.size / window.scale_factor();
        let corner = transform.translation / window.scale_factor() - size / 2.0;
        Some(Part {
            id: entity.to_bits().to_string(),
            name: node.label().or(node.value())?,
            button: node.role() == Role::Button,
            disabled: node.is_disabled(),
            pressed: node.toggled().map(|state| state == Toggled::True),
            focused: focus.get() == Some(entity),
            place: [corner.x, corner.y, size.x, size.y].map(|length| length.round() as i32),
        })
    };
    let parts: Vec<_> =
        children.iter_descendants_depth_first(root.entity).filter_map(part).collect();
    let json = serde_json::to_string(&parts).expect("parts hold only numbers and strings");
    if json != *shown {
        show_parts(&json);
        *shown = json;
    }
}

fn receive(mut requests: MessageWriter<ActionRequest>) {
    let focused = std::iter::from_fn(take_focused).map(|id| (accesskit::Action::Focus, id));
    let clicked = std::iter::from_fn(take_clicked).map(|id| (accesskit::Action::Click, id));
    for (action, id) in focused.chain(clicked) {
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
        let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
        requests.write(ActionRequest(request));
    }
}
