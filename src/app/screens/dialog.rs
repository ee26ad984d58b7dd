//! The frame of every page, and the card for a notice.

use bevy::prelude::*;
use owls_parlour::text::say;

use super::{Ui, named};
use crate::action::Action;
use crate::pages::Page;
use crate::ui::{Control, Size, Tone, View, column, row};

pub struct Dialog {
    pub title: String,
    /// Scrolls if it must.
    pub body: Vec<View>,
    /// Buttons that stay in view.
    pub footer: Vec<View>,
}

impl Dialog {
    pub fn view(self, ui: &Ui, page: Page) -> View {
        let (layout, gap) = (ui.layout, ui.layout.gap());
        let close = ui.icon_button(named(Action::Back, "button.close"), "close");
        let title = ui.text(self.title, Size::Heading).ink(ui.theme.accent).grow();
        let name = format!("{page:?} {}", ui.shelf.leaf);
        let body = ui.scroller(name, column(gap + 2.0).children(self.body));
        let footer = (!self.footer.is_empty()).then(|| ui.buttons(self.footer));
        let padding = layout.pick(12.0, 26.0);
        // The buttons for the text size must not slide out from under the mouse.
        let growth = if page == Page::Settings { 1.0 } else { layout.text };
        let card = column(gap + 4.0)
            .surface(ui.theme.panel, layout.pick(16.0, 24.0), 2.0)
            .shadow()
            .pad(padding, padding * 0.7)
            .width((layout.pick(600.0, 700.0) * growth).min(layout.size.x - 2.0 * gap))
            .style(|node| node.max_height = px(layout.size.y - 2.0 * gap))
            .child(row(gap).child(title).child(close))
            .children(ui.notice.map(|text| notice(ui, text, ui.points(Size::Small))))
            .child(body)
            .children(footer);
        row(0.0).middle().fill(Color::BLACK.with_alpha(0.9), 0.0).child(card)
    }
}

/// Pressing it anywhere puts it away.
pub fn notice(ui: &Ui, text: &str, size: f32) -> View {
    let control = Control::new(Action::DismissNotice, say("button.dismiss", &[("notice", &text)]));
    ui.pressable(control, Tone::Primary, |ink| {
        let text = ui.lettering(text, size, false).ink(ink).grow();
        row(6.0).pad(10.0, 4.0).child(text).child(ui.icon("close", ink))
    })
}

/// A heading over what it names.
pub fn section(ui: &Ui, heading: String, content: impl IntoIterator<Item = View>) -> View {
    column(ui.layout.gap() * 0.6).child(ui.heading(heading)).children(content)
}
