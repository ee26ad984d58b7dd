//! A description of part of the screen, as plain data.

use bevy::prelude::*;
use owls_parlour::text::{say, tr};

use super::action::Action;
use super::theme::Surface;

#[derive(Clone, Debug, Default)]
pub struct View {
    pub look: Look,
    pub children: Vec<View>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub node: Node,
    pub surface: Option<Surface>,
    pub ring: Option<Color>,
    pub shadow: bool,
    /// In radians, clockwise.
    pub turn: f32,
    pub content: Content,
    pub control: Option<Control>,
    /// Whether a screen reader skips it.
    pub silent: bool,
    /// What a screen reader says in its place.
    pub description: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    Text {
        text: String,
        size: f32,
        ink: Color,
        title: bool,
        centred: bool,
    },
    Picture {
        name: String,
        /// The width to draw it at.
        pixels: f32,
        tint: Color,
    },
    Slot(Slot),
    /// Its children scroll. A new name starts again from the top.
    Scroller(String),
}

/// A place that the layout keeps for something else.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Board,
    Owl,
    /// All the room that the owl's bubble may take.
    Speech,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    /// What a screen reader calls it.
    pub name: String,
    pub enabled: bool,
    /// For a switch or a choice, whether it is on.
    pub on: Option<bool>,
    /// Whether the focus starts here.
    pub preferred: bool,
    /// Whether a list keeps it in view.
    pub current: bool,
    pub tab_stop: bool,
    /// What to type to reach it, such as a square's name.
    pub code: Option<String>,
    /// Whether only a pointer can reach it. It must offer nothing that is not also on a button.
    pub is_for_pointer: bool,
}

impl Control {
    pub fn new(action: impl Into<Action>, name: impl Into<String>) -> Control {
        let (action, name, on) = (action.into(), name.into(), None);
        Control {
            action,
            name,
            enabled: true,
            on,
            preferred: false,
            current: false,
            tab_stop: true,
            code: None,
            is_for_pointer: false,
        }
    }

    pub fn for_pointer(action: impl Into<Action>) -> Control {
        Control { is_for_pointer: true, ..Control::new(action, "") }
    }

    /// Named by the text of `key`.
    pub fn named(action: impl Into<Action>, key: &str) -> Control {
        Control::new(action, tr(key))
    }

    /// With more for a screen reader to say after its name.
    pub fn described(self, detail: &str) -> Control {
        Control {
            name: say("label.described", &[("name", &self.name), ("detail", &detail)]),
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Control {
        Control { enabled, ..self }
    }

    pub fn on(self, on: bool) -> Control {
        Control { on: Some(on), ..self }
    }

    pub fn preferred(self, preferred: bool) -> Control {
        Control { preferred, ..self }
    }
}

/// Side by side, centred across.
pub fn row(gap: f32) -> View {
    View::default().fixed().style(|node| {
        node.align_items = AlignItems::Center;
        (node.column_gap, node.row_gap) = (px(gap), px(gap));
    })
}

/// One above another, each as wide as the column.
pub fn column(gap: f32) -> View {
    View::default().fixed().style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(gap);
    })
}

impl View {
    pub fn of(content: Content) -> View {
        View { look: Look { content, ..default() }, children: Vec::new() }
    }

    pub fn slot(slot: Slot) -> View {
        View::of(Content::Slot(slot))
    }

    pub fn child(mut self, child: View) -> View {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = View>) -> View {
        self.children.extend(children);
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> View {
        change(&mut self.look.node);
        self
    }

    pub fn size(self, width: f32, height: f32) -> View {
        self.fixed().style(|node| (node.width, node.height) = (px(width), px(height)))
    }

    pub fn width(self, width: f32) -> View {
        // Bevy gives a text with a width of its own the height of a letter to a line.
        let boxed = if self.is_text() { column(0.0).child(self) } else { self };
        boxed.style(|node| node.width = px(width))
    }

    fn is_text(&self) -> bool {
        matches!(self.look.content, Content::Text { .. })
    }

    /// Never squeezed.
    pub fn fixed(self) -> View {
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Takes an equal share of the room that is left, whatever it holds.
    pub fn grow(self) -> View {
        // Bevy takes a text's least size for its size.
        let is_text = self.is_text();
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            for least in [&mut node.min_width, &mut node.min_height] {
                if *least == Val::Auto && !is_text {
                    *least = px(0);
                }
            }
        })
    }

    /// Starts from the size of what it holds, and stretches or shrinks from there.
    pub fn elastic(self) -> View {
        self.grow().style(|node| node.flex_basis = Val::Auto)
    }

    pub fn wrap(self) -> View {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn pad(self, across: f32, down: f32) -> View {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn align(self, items: AlignItems) -> View {
        self.style(|node| node.align_items = items)
    }

    pub fn justify(self, content: JustifyContent) -> View {
        self.style(|node| node.justify_content = content)
    }

    /// Puts what it holds in its middle.
    pub fn middle(self) -> View {
        self.align(AlignItems::Center).justify(JustifyContent::Center)
    }

    /// Out of the flow, at `rect` within its parent.
    pub fn at(self, rect: Rect) -> View {
        self.size(rect.width(), rect.height()).style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
        })
    }

    pub fn surface(mut self, surface: Surface, radius: f32, rim: f32) -> View {
        self.look.surface = Some(surface);
        self.style(|node| {
            (node.border, node.border_radius) =
                (UiRect::all(px(rim)), BorderRadius::all(px(radius)));
        })
    }

    pub fn fill(self, fill: Color, radius: f32) -> View {
        self.surface(Surface { fill, rim: fill, ink: fill }, radius, 0.0)
    }

    pub fn shadow(mut self) -> View {
        self.look.shadow = true;
        self
    }

    pub fn turned(mut self, turn: f32) -> View {
        self.look.turn = turn;
        self
    }

    pub fn ink(mut self, color: Color) -> View {
        if let Content::Text { ink, .. } | Content::Picture { tint: ink, .. } =
            &mut self.look.content
        {
            *ink = color;
        }
        self
    }

    pub fn centred(mut self) -> View {
        if let Content::Text { centred, .. } = &mut self.look.content {
            *centred = true;
        }
        self
    }

    /// Its name stands for all that it holds.
    pub fn control(mut self, control: Control) -> View {
        self = self.silent();
        (self.look.control, self.look.silent) = (Some(control), false);
        self
    }

    /// For a chart or a table, whose parts would make no sense one by one.
    pub fn described(mut self, description: String) -> View {
        self = self.silent();
        (self.look.description, self.look.silent) = (Some(description), false);
        self
    }

    /// Only to be looked at, as a screen is behind a dialog.
    pub fn silent(mut self) -> View {
        (self.look.control, self.look.ring, self.look.silent) = (None, None, true);
        self.children = self.children.into_iter().map(View::silent).collect();
        self
    }
}
