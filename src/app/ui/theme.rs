//! The colours of the interface.

use bevy::prelude::*;

pub const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const AMBER: Color = rgb(0xffc24b);
pub const CREAM: Color = rgb(0xfff4dc);

/// A fill, the darker rim that gives it depth, and the text that is read on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub fill: Color,
    pub rim: Color,
    pub ink: Color,
}

const fn surface(fill: u32, rim: u32, ink: u32) -> Surface {
    Surface { fill: rgb(fill), rim: rgb(rim), ink: rgb(ink) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// The lightest part of the wall behind everything.
    pub room: Surface,
    pub panel: Surface,
    /// A hollow in a panel, and a button that cannot be pressed.
    pub well: Surface,
    pub button: Surface,
    pub primary: Surface,
    /// The owl's bubble, and the chosen one of several.
    pub paper: Surface,
    pub accent: Color,
    pub quiet: Color,
    pub focus: Color,
}

impl Theme {
    const WARM: Theme = Theme {
        room: surface(0x1c4448, 0x12353a, 0xfff4dc),
        panel: surface(0x33221a, 0xa9772f, 0xfff4dc),
        well: surface(0x20140f, 0x4a3224, 0xb9a58c),
        button: surface(0x74482a, 0x432815, 0xfff4dc),
        primary: surface(0xffc24b, 0xb9781a, 0x2e1f17),
        paper: surface(0xfff4dc, 0xcdb183, 0x2e1f17),
        accent: AMBER,
        quiet: rgb(0xe2cfb0),
        focus: rgb(0x8fe8ff),
    };

    const STARK: Theme = Theme {
        room: surface(0x000000, 0x000000, 0xffffff),
        panel: surface(0x000000, 0xffffff, 0xffffff),
        well: surface(0x000000, 0x707070, 0xb0b0b0),
        button: surface(0x1c1c1c, 0xffffff, 0xffffff),
        primary: surface(0xffe600, 0xffffff, 0x000000),
        paper: surface(0xffffff, 0xffffff, 0x000000),
        accent: rgb(0xffe600),
        quiet: rgb(0xffffff),
        focus: rgb(0x00e5ff),
    };

    pub fn of(high_contrast: bool) -> &'static Theme {
        if high_contrast { &Theme::STARK } else { &Theme::WARM }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Theme::WARM
    }
}

impl Surface {
    /// As it is under the mouse.
    pub fn lit(self) -> Surface {
        Surface { fill: self.fill.mix(&Color::WHITE, 0.1), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(one: Color, other: Color) -> f32 {
        let [a, b] = [one, other].map(|color| color.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for theme in [false, true].map(Theme::of) {
            let Theme { room, panel, well, button, primary, paper, accent, quiet, focus } = *theme;
            for surface in [room, panel, well, button, primary, paper] {
                assert!(contrast(surface.fill, surface.ink) >= 4.5, "{surface:?}");
            }
            for surface in [panel, button, primary, paper].map(Surface::lit) {
                assert!(contrast(surface.fill, surface.ink) >= 4.5, "{surface:?}");
            }
            for ground in [room, panel, panel.lit(), well] {
                for ink in [accent, quiet, focus] {
                    assert!(contrast(ground.fill, ink) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
        }
    }
}
