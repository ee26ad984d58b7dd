//! The widgets that screens are made of.

use bevy::prelude::*;
use owls_parlour::text::say;

use super::action::Action;
use super::controls::{Controls, Scroller};
use super::layout::Layout;
use super::lettering::fitting_size;
use super::notices::DismissNotice;
use super::theme::{Surface, Theme};
use super::view::{Content, Control, View, column, row};
use crate::host::Saves;

/// The least side of anything that can be pressed.
const TOUCH: f32 = 44.0;
/// Room for the focus ring, which a scrolling area would otherwise cut off.
const RING: f32 = 5.0;

/// What a widget's look depends on.
#[derive(Resource, Default)]
pub struct Kit {
    pub layout: Layout,
    pub theme: Theme,
    pub device: Device,
    pub focused: Option<Action>,
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    scrollers: Vec<Scroller>,
}

pub fn follow(mut kit: ResMut<Kit>, layout: Res<Layout>, saves: Res<Saves>, all: Res<Controls>) {
    (kit.layout, kit.theme) = (*layout, *Theme::of(saves.settings().high_contrast));
    kit.scrollers.clone_from(&all.scrollers);
}

/// The one last used, which the prompts follow.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

impl Device {
    /// Whether it works by moving the focus, rather than by pointing.
    pub fn steers(self) -> bool {
        matches!(self, Device::Keyboard | Device::Gamepad)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Body,
    Heading,
    Title,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The thing to do next.
    Primary,
    /// A whole card that can be pressed.
    Card,
}

impl Kit {
    /// Text that is large already grows less with the player's setting.
    pub fn points(&self, size: Size) -> f32 {
        let (points, growth) = match size {
            Size::Small => (self.layout.pick(12.0, 15.0), 1.0),
            Size::Body => (self.layout.pick(15.0, 19.0), 1.0),
            Size::Heading => (self.layout.pick(20.0, 27.0), 0.5),
            Size::Title => (self.layout.pick(32.0, 64.0), 0.0),
        };
        points * (1.0 + (self.layout.text - 1.0) * growth)
    }

    pub fn text(&self, text: impl Into<String>, size: Size) -> View {
        self.lettering(text, self.points(size), matches!(size, Size::Heading | Size::Title))
    }

    pub fn lettering(&self, text: impl Into<String>, size: f32, title: bool) -> View {
        let (text, ink) = (text.into(), self.theme.panel.ink);
        View::of(Content::Text { text, size, ink, title, centred: false })
    }

    pub fn aside(&self, text: impl Into<String>) -> View {
        self.text(text, Size::Small).ink(self.theme.quiet)
    }

    pub fn heading(&self, text: impl Into<String>) -> View {
        self.lettering(text, self.points(Size::Body) * 1.1, true).ink(self.theme.accent)
    }

    pub fn picture(&self, name: impl Into<String>, width: f32, height: f32) -> View {
        let (name, pixels) = (name.into(), width * self.layout.density);
        View::of(Content::Picture { name, pixels, tint: Color::WHITE }).size(width, height)
    }

    pub fn icon_side(&self) -> f32 {
        self.layout.pick(22.0, 28.0)
    }

    pub fn icon(&self, name: &str, ink: Color) -> View {
        self.emblem(name, self.icon_side(), ink)
    }

    /// One of `assets/art/icons` in `ink`, or the picture at a path with a slash, as it is.
    pub fn emblem(&self, name: &str, side: f32, ink: Color) -> View {
        match name.contains('/') {
            true => self.picture(name, side, side),
            false => self.picture(format!("icons/{name}"), side, side).ink(ink),
        }
    }

    /// Anything that can be pressed. `content` is given the colour to write in.
    pub fn pressable(
        &self,
        control: Control,
        tone: Tone,
        content: impl FnOnce(Color) -> View,
    ) -> View {
        let (theme, action) = (&self.theme, Some(control.action.clone()));
        let surface = match tone {
            _ if !control.enabled => theme.well,
            _ if control.on == Some(true) => theme.paper,
            Tone::Plain => theme.button,
            Tone::Primary => theme.primary,
            Tone::Card => theme.panel,
        };
        let lit = control.enabled && self.hovered == action;
        let surface = if lit { surface.lit() } else { surface };
        let sunk = !control.enabled || self.pressed == action;
        let (top, bottom) = if sunk { (3, 2) } else { (1, 4) };
        let least = self.layout.pick(TOUCH, TOUCH + 8.0);
        let radius = if tone == Tone::Card { 20.0 } else { self.layout.pick(11.0, 14.0) };
        let mut view = content(surface.ink).surface(surface, radius, 1.0).control(control);
        view.look.ring = (self.focused == action).then_some(theme.focus);
        view.style(|node| {
            (node.border.top, node.border.bottom) = (px(top), px(bottom));
            (node.min_width, node.min_height) = (px(least), px(least));
        })
    }

    /// Its name in words, after an icon unless that is empty.
    pub fn button(&self, control: Control, icon: &str, tone: Tone) -> View {
        let (label, gap) = (control.name.clone(), self.layout.gap());
        self.pressable(control, tone, |ink| {
            let icon = (!icon.is_empty()).then(|| self.icon(icon, ink));
            let label = self.text(label, Size::Body).ink(ink).centred();
            row(gap * 0.8).middle().pad(gap * 1.4, 3.0).children(icon).child(label)
        })
    }

    pub fn icon_button(&self, control: Control, icon: &str) -> View {
        self.pressable(control, Tone::Plain, |ink| row(0.0).middle().child(self.icon(icon, ink)))
    }

    /// For a few words that share a line with others, and so can grow only a little.
    pub fn caption(&self, text: impl Into<String>) -> View {
        let growth = self.layout.text.min(1.3);
        self.lettering(text, self.layout.pick(12.0, 15.0) * growth, false)
    }

    /// Pressing it anywhere puts it away.
    pub fn notice(&self, text: &str, size: f32) -> View {
        let control = Control::new(DismissNotice, say("button.dismiss", &[("notice", &text)]));
        self.pressable(control, Tone::Primary, |ink| {
            let text = self.lettering(text, size, false).ink(ink).grow();
            row(6.0).pad(10.0, 4.0).child(text).child(self.icon("close", ink))
        })
    }

    /// A notice whose letters shrink until it fits `room`.
    pub fn notice_within(&self, text: &str, room: Vec2) -> View {
        let room = room - Vec2::new(32.0 + self.icon_side(), 14.0);
        self.notice(text, fitting_size(text, room, self.points(Size::Body)))
    }

    /// One of several. The chosen one bears a tick as well as its colour, and is no wider for it.
    pub fn choice(&self, control: Control, chosen: bool) -> View {
        self.button(control.on(chosen), if chosen { "check" } else { "ring" }, Tone::Plain)
            .elastic()
    }

    /// Buttons that share a line, or several lines where they must.
    pub fn buttons(&self, buttons: impl IntoIterator<Item = View>) -> View {
        let buttons = buttons.into_iter().map(View::elastic);
        row(self.layout.gap() + 2.0).wrap().align(AlignItems::Stretch).children(buttons)
    }

    pub fn switch(&self, control: Control, on: bool) -> View {
        let (theme, label) = (&self.theme, control.name.clone());
        let mut view = self.pressable(control, Tone::Plain, |ink| {
            let (track, knob) = if on { (theme.primary, "check") } else { (theme.well, "close") };
            let mark = self.picture(format!("icons/{knob}"), 14.0, 14.0).ink(theme.paper.ink);
            let knob =
                row(0.0).size(22.0, 22.0).middle().surface(theme.paper, 11.0, 1.0).child(mark);
            let end = if on { JustifyContent::End } else { JustifyContent::Start };
            let track = row(0.0).size(52.0, 28.0).surface(track, 14.0, 1.0).pad(2.0, 0.0);
            let label = self.text(label, Size::Body).ink(ink).grow();
            row(8.0).pad(12.0, 3.0).child(label).child(track.justify(end).child(knob))
        });
        view.look.control = view.look.control.map(|control| control.on(on));
        view
    }

    /// A value between a button for less and a button for more.
    pub fn stepper(
        &self,
        label: String,
        value: String,
        size: f32,
        [less, more]: [Control; 2],
    ) -> View {
        let value = self.lettering(value, size, false).centred().fixed().width(size * 3.2);
        let steps = [self.icon_button(less, "left"), value, self.icon_button(more, "right")];
        let label = self.lettering(label, size, false).elastic();
        row(4.0).wrap().child(label).child(row(4.0).children(steps))
    }

    /// Takes the height of `content` if there is room for it, and scrolls otherwise.
    pub fn scroller(&self, name: String, content: View) -> View {
        let state = self.scrollers.iter().find(|it| it.name == name && it.reach > 0.0);
        let thumb = state.map(|scroller| {
            let whole = scroller.rect.height() + scroller.reach;
            View::default().fill(self.theme.accent, 2.0).style(|node| {
                node.position_type = PositionType::Absolute;
                (node.right, node.width) = (px(-4), px(4));
                node.top = percent(100.0 * scroller.offset / whole);
                node.height = percent(100.0 * scroller.rect.height() / whole);
            })
        });
        let window = View::of(Content::Scroller(name)).elastic().style(|node| {
            (node.flex_direction, node.overflow) = (FlexDirection::Column, Overflow::scroll_y());
        });
        let frame = column(0.0).elastic().style(|node| node.margin = UiRect::all(px(-RING)));
        frame.child(window.child(content.fixed().pad(RING, RING))).children(thumb)
    }

    pub fn panel(&self, surface: Surface) -> View {
        let gap = self.layout.gap();
        row(gap).surface(surface, self.layout.pick(11.0, 14.0), 1.0).pad(gap, gap / 2.0)
    }
}
