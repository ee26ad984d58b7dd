//! A row of equal buttons, each an icon over its name.

use bevy::prelude::*;
use owls_parlour::text::tr;

use super::action::{Action, Shortcut};
use super::kit::{Kit, Tone};
use super::lettering::{fits, fitting_size};
use super::view::{Control, View, column, row};

#[derive(Clone)]
pub struct Tool {
    pub action: Action,
    pub name: String,
    pub icon: &'static str,
    pub enabled: bool,
    pub on: Option<bool>,
    pub tone: Tone,
    /// Whether it is the thing to do next, and takes the focus.
    pub leads: bool,
    pub shortcut: Option<Shortcut>,
}

impl Tool {
    /// Named by the text of `key`.
    pub fn new(action: impl Into<Action>, key: &str, icon: &'static str) -> Tool {
        let (action, name, tone) = (action.into(), tr(key), Tone::Plain);
        Tool { action, name, icon, enabled: true, on: None, tone, leads: false, shortcut: None }
    }

    pub fn when(self, enabled: bool) -> Tool {
        Tool { enabled, ..self }
    }

    pub fn on(self, on: bool) -> Tool {
        Tool { on: Some(on), ..self }
    }

    pub fn bright(self) -> Tool {
        Tool { tone: Tone::Primary, ..self }
    }

    pub fn leading(self, leads: bool) -> Tool {
        if leads { Tool { leads, ..self.bright() } } else { self }
    }

    pub fn key(self, shortcut: Shortcut) -> Tool {
        Tool { shortcut: Some(shortcut), ..self }
    }

    pub fn control(&self) -> Control {
        let control = Control::new(self.action.clone(), &self.name);
        Control { on: self.on, ..control.enabled(self.enabled).preferred(self.leads) }
    }
}

impl Kit {
    /// The names grow with the player's text size as far as their longest word still fits. On a
    /// phone, large ones take the place of the icons.
    pub fn toolbar(&self, tools: &[Tool], width: f32) -> View {
        let (layout, count) = (self.layout, tools.len() as f32);
        let gap = layout.pick(5.0, 10.0);
        let room = (width - gap * (count - 1.0)) / count - 5.0;
        let wanted = layout.pick(12.0, 15.0) * layout.text;
        let has_icons = layout.is_roomy() || layout.text < 1.5;
        // The height is fixed, so that a longer name does not move the row.
        let height = match has_icons {
            true => layout.pick(34.0, 44.0) + 1.2 * wanted,
            false => 12.0 + 1.9 * wanted,
        };
        let view = |tool: &Tool| {
            let for_name = Vec2::new(room, height - if has_icons { self.icon_side() } else { 0.0 });
            let size = fitting_size(&tool.name, for_name - Vec2::Y * 6.0, wanted);
            let has_icon = has_icons && fits(&tool.name, for_name - Vec2::Y * 6.0, size);
            let name = self.lettering(&tool.name, size, false).centred();
            let view = self.pressable(tool.control(), tool.tone, |ink| {
                let icon = has_icon.then(|| row(0.0).middle().child(self.icon(tool.icon, ink)));
                column(0.0).justify(JustifyContent::Center).children(icon).child(name.ink(ink))
            });
            view.grow().style(|node| node.height = px(height.round()))
        };
        row(gap).align(AlignItems::Stretch).children(tools.iter().map(view))
    }
}
