//! The card at the end of a game: the result, what it won, the owl's line, and the next step.

use bevy::prelude::*;

use super::Panel;
use crate::owl::perch;
use crate::ui::theme::Surface;
use crate::ui::{Kit, Slot, View, badged, column, fitting_size, row};

/// With less room than this under the card, the owl stays away.
const LEAST_OWL: f32 = 96.0;

pub struct Card {
    pub headline: String,
    /// A medal, the next opponent or the match's score.
    pub news: String,
    pub portrait: String,
    pub medal: Option<&'static str>,
    pub is_joyful: bool,
}

/// `room` is what the last layout left for it.
pub fn view(kit: &Kit, card: &Card, panel: &Panel, line: &str, room: Vec2) -> View {
    let (layout, theme, gap) = (kit.layout, &kit.theme, kit.layout.gap());
    let (radius, width) = (layout.pick(14.0, 22.0), room.x - 4.0 - 2.0 * gap);
    let growth = layout.text.min(1.3);
    let (top, side) = (layout.pick(56.0, 112.0) * growth, layout.pick(46.0, 92.0));

    let band = if card.is_joyful { theme.primary } else { theme.button };
    let words = |text: &str, share: f32, size: f32, title| {
        let room = Vec2::new((width - side - gap) * if title { 0.92 } else { 1.0 }, top * share);
        kit.lettering(text, fitting_size(text, room, size * growth), title).ink(band.ink).centred()
    };
    let has_news = !card.news.is_empty();
    let headline =
        words(&card.headline, if has_news { 0.45 } else { 0.9 }, layout.pick(22.0, 38.0), true);
    let news = has_news.then(|| words(&card.news, 0.53, layout.pick(13.0, 19.0), false));
    let medal = card.medal.map(|medal| kit.portrait(medal, (side * 0.56).round()));
    let banner = row(gap)
        .fill(band.fill, 0.0)
        .pad(gap, 0.0)
        .style(|node| {
            (node.height, node.border_radius) = (px(top), BorderRadius::top(px(radius - 2.0)))
        })
        .child(badged(kit.portrait(&card.portrait, side), medal))
        .child(column(0.0).grow().child(headline).children(news));

    let tools: Vec<_> = panel.all_tools().cloned().collect();
    let spare = room.y - top - kit.toolbar_height() - 3.0 * gap - 4.0;
    let wanted = layout.pick(16.0, 22.0) * layout.text;
    // In its first frame the room is still the bubble's, which is less.
    let for_line = spare.clamp(44.0, wanted * 1.2 * 4.2).floor();
    let size = fitting_size(line, Vec2::new(width, for_line), wanted);
    let line = kit.lettering(line, size, false).ink(theme.paper.ink).centred().grow();
    let line = row(0.0).style(|node| node.height = px(for_line)).child(line);
    let body = column(gap).pad(gap, gap).child(line).child(kit.toolbar(&tools, width));
    let sheet = column(0.0).surface(Surface { rim: theme.accent, ..theme.paper }, radius, 2.0);

    let owl = ((spare - for_line - gap).min(260.0) / 12.0).floor() * 12.0;
    let owl = (owl >= LEAST_OWL).then(|| row(0.0).middle().child(perch(owl)));
    let both =
        column(gap).justify(JustifyContent::End).child(sheet.shadow().child(banner).child(body));
    View::slot(Slot::Speech).grow().child(both.children(owl).style(|node| {
        node.position_type = PositionType::Absolute;
        (node.width, node.height) = (percent(100), percent(100));
    }))
}
