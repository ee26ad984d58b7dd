//! A row of equal buttons, each an icon over its name.

use std::borrow::Cow;

use bevy::prelude::*;
use owls_parlour::text::tr;

use super::action::{Action, Shortcut};
use super::kit::{Kit, Size, Tone};
use super::lettering::{fits, fitting_size};
use super::view::{Control, View, column, row};

#[derive(Clone)]
pub struct Tool {
    pub action: Action,
    pub name: String,
    pub icon: Cow<'static, str>,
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
        let icon = icon.into();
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
    fn tools_have_icons(&self) -> bool {
        self.layout.is_roomy() || self.layout.text < 1.5
    }

    /// It is fixed, so that a longer name does not move the row.
    pub fn toolbar_height(&self) -> f32 {
        let letters = self.layout.pick(12.0, 15.0) * self.layout.text;
        let height = match self.tools_have_icons() {
            true => self.layout.pick(34.0, 44.0) + 1.2 * letters,
            false => 12.0 + 1.9 * letters,
        };
        height.round()
    }

    /// The names grow with the player's text size as far as their longest word still fits. On a
    /// phone, large ones take the place of the icons.
    pub fn toolbar(&self, tools: &[Tool], width: f32) -> View {
        let (layout, count) = (self.layout, tools.len() as f32);
        let (gap, height) = (layout.pick(5.0, 10.0), self.toolbar_height());
        let room = (width - gap * (count - 1.0)) / count - 5.0;
        let view = |tool: &Tool| {
            let wanted = layout.pick(12.0, 15.0) * layout.text;
            let (whole, icon) = (Vec2::new(room, height - 6.0), Vec2::Y * self.icon_side());
            let size = fitting_size(&tool.name, whole - icon, wanted);
            let has_icon = self.tools_have_icons()
                && !tool.icon.is_empty()
                && fits(&tool.name, whole - icon, size);
            let wanted = if tool.icon.is_empty() { self.points(Size::Body) } else { wanted };
            let size = if has_icon { size } else { fitting_size(&tool.name, whole, wanted) };
            let name = self.lettering(&tool.name, size, false).centred();
            let view = self.pressable(tool.control(), tool.tone, |ink| {
                let icon = has_icon.then(|| row(0.0).middle().child(self.icon(&tool.icon, ink)));
                column(0.0).justify(JustifyContent::Center).children(icon).child(name.ink(ink))
            });
            view.grow().style(|node| node.height = px(height))
        };
        row(gap).align(AlignItems::Stretch).children(tools.iter().map(view))
    }
}
