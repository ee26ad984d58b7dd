//! A board with all that stands around it: beside it on a wide screen, and above and below it on
//! an upright one.

use bevy::prelude::*;

use super::status::{self, Note};
use super::{BESIDE, Head, Panel, Pause, board, card, plates, prompts};
use crate::frame::Step;
use crate::host::Saves;
use crate::keeping::Visit;
use crate::owl::Owl;
use crate::owl::bubble::{self, Corner};
use crate::stage::{BoardPlace, Finale, Sight};
use crate::ui::{
    Back, Control, Controls, Keys, Kit, Layers, Layout, Notices, Pages, Screen, Shortcut, Size,
    View, badged, column, row,
};

pub fn plugin(app: &mut App) {
    let systems = (measure.in_set(Step::Think), lay_out.in_set(Step::Present));
    app.add_systems(Update, systems.run_if(in_state(Screen::Board)));
}

fn margin(layout: &Layout) -> f32 {
    layout.pick(6.0, 18.0)
}

/// The width that a third column takes from the board. The middle one still holds six buttons.
fn beside(panel: &Panel) -> f32 {
    if panel.beside.is_some() { BESIDE - 10.0 } else { 0.0 }
}

/// The board takes all the room that the rest can spare. That does not depend on what is being
/// said, so that it never jumps.
fn measure(layout: Res<Layout>, panel: Res<Panel>, sight: Sight, mut place: ResMut<BoardPlace>) {
    let larger = layout.text - 1.0;
    let room = layout.size - 2.0 * margin(&layout);
    let kept = if layout.is_upright() {
        let more = if panel.is_tall { layout.pick(50.0, 200.0) } else { 0.0 };
        Vec2::Y * (layout.pick(280.0, 460.0) + layout.pick(60.0, 190.0) * larger + more)
    } else {
        Vec2::X * (layout.pick(274.0, 420.0) + layout.pick(70.0, 160.0) * larger + beside(&panel))
    };
    place.scale = ((room - kept) / sight.board().shape().size).min_element().max(0.1);
}

/// The width of the title, the status and the tools, for a board so wide.
fn side_width(layout: &Layout, board: f32) -> f32 {
    let width = match layout.is_upright() {
        true => (layout.size.x - 2.0 * margin(layout)).min(board.max(760.0)),
        false => (layout.size.x - board - 3.2 * margin(layout)).min(460.0 * layout.text),
    };
    // Whole points, so that text is measured at the width that it is drawn at.
    width.floor()
}

fn lay_out(
    (kit, controls, place): (Res<Kit>, Res<Controls>, Res<BoardPlace>),
    (panel, sight, owl, note): (Res<Panel>, Sight, Res<Owl>, Res<Note>),
    (visit, saves, finale): (Res<Visit>, Res<Saves>, Res<Finale>),
    (notices, pages): (Res<Notices>, Res<Pages>),
    mut layers: ResMut<Layers>,
) {
    let (layout, margin) = (kit.layout, margin(&kit.layout));
    let third = if panel.beside.is_some() { BESIDE + margin } else { 0.0 };
    let width = side_width(&layout, sight.board().shape().size.x * place.scale + third);
    let head = match &panel.head {
        Head::Nothing => None,
        Head::Plates => Some(plates::view(&kit, &sight, &visit, &saves, finale.age())),
        Head::Own(view) => Some((**view).clone()),
    };
    let above = heads(&kit, &panel, head, saves.settings().muted);
    let corner = Corner {
        line: &owl.speech().text.to_string(),
        notice: notices.current().filter(|_| pages.is_empty()),
        offer: panel.offer.as_ref(),
    };
    let mut below = Vec::new();
    match panel.card.as_ref().filter(|_| corner.notice.is_none()) {
        Some(card) => {
            let room = Vec2::new(width, controls.speech_room.map_or(200.0, |room| room.y));
            below.push(card::view(&kit, card, &panel, corner.line, room));
        }
        None => {
            let status = |it| status::view(&kit, it, note.0.as_deref(), width);
            below.extend(panel.status.iter().map(status));
            below.push(bubble::view(&kit, controls.speech_room, corner));
            below.extend(panel.extra.clone());
            below.extend(panel.tools.iter().map(|tools| kit.toolbar(tools, width)));
        }
    }
    below.extend(prompts::for_board(&kit, &panel, sight.turn.aside().is_some()));

    let board = board::view(&kit, &sight, &panel, &owl.speech().marks, place.scale);
    let board = row(0.0).middle().child(board);
    let side = column(layout.gap()).width(width).children(above);
    let screen = row(margin * 1.2).align(AlignItems::Stretch).justify(JustifyContent::Center);
    let screen = match layout.is_upright() {
        true => screen.child(side.child(board).children(below)),
        false => screen.child(board).child(side.children(below)).children(panel.beside.clone()),
    };
    layers.screen = Some((screen.pad(0.0, margin), keys(&panel)));
}

fn keys(panel: &Panel) -> Keys {
    let tools = panel.all_tools().chain(&panel.menu).filter(|tool| tool.enabled);
    let of_tools = tools.filter_map(|tool| Some((tool.shortcut?, tool.action.clone())));
    let bound = of_tools.chain(panel.keys.iter().cloned()).collect();
    let (on_board, arrows_step) = (panel.is_live, panel.arrows_step && !panel.is_live);
    let keys = Keys { bound, typing: None, back: panel.back.clone(), on_board, arrows_step };
    keys.with(Shortcut::Pause, Pause)
}

fn heads(kit: &Kit, panel: &Panel, head: Option<View>, is_muted: bool) -> Vec<View> {
    let layout = kit.layout;
    let back = kit.icon_button(Control::named(Back, "button.back"), "back");
    let back = Some(back).filter(|_| layout.is_roomy() || layout.is_upright());
    let pause = kit.icon_button(Control::named(Pause, "button.pause"), "menu");
    let mute = is_muted.then(|| {
        let sign = kit.emblem("mute", 16.0, kit.theme.primary.ink);
        row(0.0).size(22.0, 22.0).middle().surface(kit.theme.primary, 11.0, 1.0).child(sign)
    });
    let pause = badged(pause, mute);
    let bar = |middle: View| row(layout.gap()).children(back).child(middle.grow()).child(pause);

    let size = if layout.is_roomy() { kit.points(Size::Heading) } else { 17.0 };
    let title = kit.lettering(&panel.title, size, true).ink(kit.theme.accent).centred();
    let subtitle = kit.caption(&panel.subtitle).centred();
    match head {
        Some(head) if !layout.is_roomy() && matches!(panel.head, Head::Plates) => {
            vec![column(2.0).child(bar(head)).child(subtitle)]
        }
        Some(head) if !layout.is_roomy() => vec![bar(head)],
        head => [bar(column(0.0).child(title).child(subtitle))].into_iter().chain(head).collect(),
    }
}
