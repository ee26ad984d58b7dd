//! The owl with her bubble, laid out in whatever room there is.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use crate::ui::{Kit, Slot, Tool, View, column, fits, fitting_size, row};

const TAIL: f32 = 16.0;

/// What stands in the owl's corner.
pub struct Corner<'a> {
    pub line: &'a str,
    /// It takes the bubble's place.
    pub notice: Option<&'a str>,
    /// A button that goes with the line.
    pub offer: Option<&'a Tool>,
}

pub fn view(kit: &Kit, room: Option<Vec2>, Corner { line, notice, offer }: Corner) -> View {
    let (layout, room) = (kit.layout, room.unwrap_or(Vec2::new(300.0, 100.0)));
    let for_bubble = layout.pick(110.0, 150.0) * layout.text;
    let stacked = room.y - for_bubble >= 110.0;
    let offer_width = layout.pick(62.0, 96.0) * layout.text.min(1.3);
    let beside = if offer.is_some() { offer_width + TAIL / 2.0 } else { 0.0 };
    let padding = Vec2::new(1.0, 0.7) * layout.pick(9.0, 16.0);
    let left_by = |owl: f32| match stacked {
        true => room - Vec2::Y * (owl + TAIL / 2.0),
        false => room - Vec2::X * (owl + TAIL / 2.0 + beside),
    };
    let owl = if stacked { (room.y - for_bubble).min(260.0) } else { room.y.min(room.x * 0.28) };
    // In steps, so that a line more in the status does not resize her.
    let owl = (owl / 12.0).floor() * 12.0;
    // She steps aside for words that would otherwise be small.
    let readable = layout.pick(13.0, 15.0) * layout.text;
    let stays = |&owl: &f32| fits(notice.unwrap_or(line), left_by(owl) - 2.0 * padding, readable);
    let owl =
        if stacked { owl } else { [owl, owl.min(48.0)].into_iter().find(stays).unwrap_or(0.0) };

    let words = match notice {
        Some(notice) => Some(kit.notice_within(notice, left_by(owl))),
        None => (!line.is_empty()).then(|| {
            bubble(kit, line, left_by(owl) - 2.0 * padding, padding, (owl > 0.0).then_some(stacked))
        }),
    };
    let offer = offer.map(|tool| kit.toolbar(std::slice::from_ref(tool), offer_width));
    let offer = offer.map(|button| button.width(offer_width));
    let perch = super::perch(owl);
    let content = if stacked {
        let offer = offer.map(|button| {
            button.style(|node| {
                (node.position_type, node.right, node.top) = (PositionType::Absolute, px(0), px(6));
            })
        });
        let perch = row(0.0).middle().child(perch).children(offer);
        column(TAIL / 2.0).justify(JustifyContent::End).children(words).child(perch)
    } else {
        row(TAIL / 2.0).child(perch).children(words.map(View::grow)).children(offer)
    };
    View::slot(Slot::Speech).grow().child(content.style(|node| {
        node.position_type = PositionType::Absolute;
        (node.width, node.height) = (percent(100), percent(100));
    }))
}

/// The tail points down for an owl below, and left for one beside.
fn bubble(kit: &Kit, line: &str, room: Vec2, padding: Vec2, owl_below: Option<bool>) -> View {
    let paper = kit.theme.paper;
    let size = fitting_size(line, room, kit.layout.pick(16.0, 22.0) * kit.layout.text);
    let tail = owl_below.map(|below| {
        let (middle, out) = (UiRect::all(px(-TAIL / 2.0)), percent(if below { 100 } else { 50 }));
        View::default().size(TAIL, TAIL).fill(paper.fill, 3.0).turned(FRAC_PI_4).style(|node| {
            (node.position_type, node.margin) = (PositionType::Absolute, middle);
            (node.left, node.top) = (percent(if below { 50 } else { 0 }), out);
        })
    });
    let text = kit.lettering(line, size, false).ink(paper.ink).grow();
    let text = if owl_below == Some(true) { text.centred() } else { text };
    let bubble = row(0.0).fill(paper.fill, kit.layout.pick(12.0, 20.0)).pad(padding.x, padding.y);
    bubble.shadow().children(tail).child(text)
}
