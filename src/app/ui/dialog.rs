//! The frame of every page.

use bevy::prelude::*;

use super::kit::{Kit, Size};
use super::layers::Keys;
use super::pages::Back;
use super::view::{Control, View, column, row};

#[derive(Default)]
pub struct Dialog {
    pub title: String,
    /// Whether it keeps its size, and its title's, whatever it holds, so that the controls above
    /// and below the body never slide out from under a finger.
    pub is_steady: bool,
    /// Stays in view above the body.
    pub header: Option<View>,
    /// Scrolls if it must.
    pub body: Vec<View>,
    /// Buttons that stay in view.
    pub footer: Vec<View>,
    /// When this changes, the body starts again from the top.
    pub leaf: usize,
    pub keys: Keys,
}

impl Dialog {
    pub fn new(title: String, body: Vec<View>) -> Dialog {
        Dialog { title, body, ..default() }
    }

    /// A little short of the body's least width. If something filled it exactly, Bevy's layout
    /// would reuse the heights that it measured with a letter to a line.
    pub fn inner_width(kit: &Kit) -> f32 {
        (width(kit, 1.0) - 2.0 * padding(kit) - 5.0).floor()
    }

    pub(super) fn layer(self, kit: &Kit, name: String, notice: Option<&str>) -> (View, Keys) {
        let (layout, gap, steady) = (kit.layout, kit.layout.gap(), self.is_steady);
        let close = kit.icon_button(Control::named(Back, "button.close"), "close");
        let size = if steady { layout.pick(24.0, 30.0) } else { kit.points(Size::Heading) };
        let title = kit.lettering(self.title, size, true).ink(kit.theme.accent).grow();
        let body = column(gap + 2.0).children(self.body);
        let body = kit.scroller(format!("{name} {}", self.leaf), body);
        let footer = (!self.footer.is_empty()).then(|| kit.buttons(self.footer));
        let padding = padding(kit);
        let growth = if steady { 1.0 } else { layout.text };
        let tallest = px(layout.size.y - 2.0 * gap);
        // Over the title, so that nothing makes way for it.
        let notice = notice.map(|text| {
            kit.notice(text, kit.points(Size::Small)).style(|node| {
                node.position_type = PositionType::Absolute;
                (node.left, node.top) = (px(gap), px(gap));
                node.right = px(padding + layout.pick(48.0, 60.0));
            })
        });
        let card = column(gap + 4.0)
            .surface(kit.theme.panel, layout.pick(16.0, 24.0), 2.0)
            .shadow()
            .pad(padding, padding * 0.7)
            .width(width(kit, growth))
            .style(|node| {
                (node.max_height, node.height) = (tallest, if steady { tallest } else { auto() });
            })
            .child(row(gap).child(title).child(close))
            .children(self.header)
            .child(body)
            .children(footer)
            .children(notice);
        (row(0.0).middle().fill(Color::BLACK.with_alpha(0.9), 0.0).child(card), self.keys)
    }
}

fn padding(kit: &Kit) -> f32 {
    kit.layout.pick(12.0, 26.0)
}

fn width(kit: &Kit, growth: f32) -> f32 {
    let layout = kit.layout;
    (layout.pick(600.0, 700.0) * growth).min(layout.size.x - 2.0 * layout.gap())
}

/// A heading over what it names.
pub fn section(kit: &Kit, heading: String, content: impl IntoIterator<Item = View>) -> View {
    column(kit.layout.gap() * 0.6).child(kit.heading(heading)).children(content)
}
