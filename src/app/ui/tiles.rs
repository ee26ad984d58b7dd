//! Choices that are shown as pictures, in rows of equal width.

use bevy::prelude::*;

use super::dialog::Dialog;
use super::kit::{Kit, Size, Tone};
use super::view::{Control, View, column, row};

impl Kit {
    /// The side of a tile's picture.
    pub fn tile_side(&self) -> f32 {
        self.layout.pick(48.0, 80.0)
    }

    pub fn portrait(&self, name: impl Into<String>, side: f32) -> View {
        self.picture(name, side, side)
    }

    /// `face` over `label`. One that is chosen bears a tick as well as its colour.
    pub fn tile(&self, control: Control, face: View, label: String) -> View {
        let chosen = control.on == Some(true);
        self.pressable(control, Tone::Plain, |ink| {
            let tick = self.portrait("icons/check", 18.0).ink(ink.with_alpha(f32::from(chosen)));
            column(2.0)
                .pad(3.0, 5.0)
                .child(row(0.0).middle().child(face))
                .child(self.text(label, Size::Small).ink(ink).centred())
                .child(tick.at(Rect::new(3.0, 3.0, 21.0, 21.0)))
        })
    }

    /// How many tiles stand side by side on a page: at most `most`, and fewer for large text.
    pub fn columns(&self, most: usize) -> usize {
        let least = self.points(Size::Small) * 6.3 + self.layout.gap();
        ((Dialog::inner_width(self) / least) as usize).clamp(1, most)
    }

    /// Tiles across the width of a page. A short last row stands in the middle.
    pub fn grid(&self, most: usize, tiles: impl IntoIterator<Item = View>) -> View {
        let (gap, columns) = (self.layout.gap(), self.columns(most) as f32);
        let width = ((Dialog::inner_width(self) - gap * (columns - 1.0)) / columns).floor();
        let grid = row(gap).wrap().align(AlignItems::Stretch).justify(JustifyContent::Center);
        grid.children(tiles.into_iter().map(|tile| tile.width(width)))
    }

    /// A picture beside a heading and a line, in a hollow.
    pub fn plaque(&self, face: View, heading: String, line: String) -> View {
        let words = column(0.0).grow().child(self.heading(heading));
        let face = (!self.layout.is_crowded() || self.layout.is_roomy()).then_some(face);
        self.panel(self.theme.well).children(face).child(words.child(self.text(line, Size::Small)))
    }
}

/// `face` with a smaller `badge` on its lower right corner.
pub fn badged(face: View, badge: Option<View>) -> View {
    row(0.0).child(face).children(badge.map(|badge| {
        badge.style(|node| {
            (node.position_type, node.right, node.bottom) =
                (PositionType::Absolute, px(-4), px(-2));
        })
    }))
}
