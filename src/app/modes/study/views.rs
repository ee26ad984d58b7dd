//! Where the graph, the count of errors and the list of moves stand. They are drawn again only when
//! something that they show has changed.

use bevy::prelude::*;
use owls_parlour::engine::coach::review::Grade;
use owls_parlour::engine::coach::starts::opening_name;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::text::{self, tr};

use super::Study;
use super::findings::ERRORS;
use super::grades::table;
use super::graph::graph;
use super::list::List;
use crate::panel::{BESIDE, Head, Panel};
use crate::stage::Sight;
use crate::ui::theme::Theme;
use crate::ui::{Action, Dialog, Kit, Layout, Size, View, column};

/// The page with the list, for a screen that has no room for it by the board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Moves;

/// All that the views depend on besides the study.
#[derive(PartialEq)]
struct Outlook {
    board: (AnyPosition, usize),
    look: (Layout, Theme, String),
    pointed: [Option<Action>; 2],
}

#[derive(Resource, Default)]
pub struct Drawn {
    outlook: Option<Outlook>,
    graph: Option<View>,
    errors: Option<View>,
    list: Option<View>,
    /// The name of the opening, as far as the board has come.
    pub opening: Option<String>,
}

/// Whether there is room for a third column.
fn is_wide(layout: &Layout) -> bool {
    layout.is_roomy() && !layout.is_upright() && !layout.is_crowded() && layout.size.x >= 1200.0
}

/// Failing that, whether a few moves fit under the owl.
fn is_tall(layout: &Layout) -> bool {
    layout.is_roomy() && !layout.is_crowded() && layout.size.y >= 760.0
}

pub fn draw(kit: Res<Kit>, study: Res<Study>, sight: Sight, mut drawn: ResMut<Drawn>) {
    let outlook = Some(Outlook {
        board: (sight.turn.position(), sight.turn.history().ply()),
        look: (kit.layout, kit.theme, text::language().to_string()),
        pointed: [kit.hovered.clone(), kit.focused.clone()],
    });
    if !study.is_changed() && drawn.outlook == outlook {
        return;
    }
    let (kit, study, is_wide) = (&*kit, &*study, is_wide(&kit.layout));
    let list = || List { kit, study, sight: &sight, takes_focus: false }.view();
    *drawn = Drawn {
        outlook,
        graph: graph(kit, study, &sight),
        errors: (is_wide && study.has_review()).then(|| table(kit, study, &sight, &ERRORS, 15.0)),
        list: (is_wide || is_tall(&kit.layout)).then(list),
        opening: opening_name(&sight.turn.history().played()),
    };
}

pub fn place(kit: Res<Kit>, drawn: Res<Drawn>, mut panel: ResMut<Panel>) {
    let list = drawn.list.clone().map(|list| {
        let well = column(0.0).surface(kit.theme.well, 12.0, 1.0).pad(6.0, 6.0);
        well.child(kit.scroller("moves".into(), list))
    });
    if is_wide(&kit.layout) {
        let title =
            kit.lettering(drawn.opening.clone().unwrap_or_else(|| tr("study.moves")), 19.0, true);
        let card = column(8.0).width(BESIDE).surface(kit.theme.panel, 16.0, 1.0).pad(8.0, 10.0);
        let card = card
            .child(title.ink(kit.theme.accent).centred().fixed())
            .children(list.map(View::grow));
        panel.beside = Some(card.children(drawn.graph.clone()).children(drawn.errors.clone()));
        panel.head = Head::Plates;
    } else {
        panel.head = drawn.graph.clone().map_or(Head::Plates, |it| Head::Own(it.into()));
        panel.extra = list.map(|list| list.style(|node| node.height = px(112)));
    }
}

pub fn page(_: In<Moves>, kit: Res<Kit>, study: Res<Study>, sight: Sight) -> Dialog {
    let opening = opening_name(&study.line).map(|name| kit.heading(name));
    let size = kit.points(Size::Body).min(22.0);
    let errors = study.has_review().then(|| table(&kit, &study, &sight, &Grade::ALL, size));
    let list = List { kit: &kit, study: &study, sight: &sight, takes_focus: true }.view();
    let list = column(0.0).surface(kit.theme.well, 12.0, 1.0).pad(2.0, 2.0).child(list);
    let summary = column(4.0).children(opening).children(errors);
    // The list opens at the current move, which would scroll the summary away.
    let stays = kit.layout.size.y >= 600.0 && !kit.layout.is_crowded();
    let (header, body) =
        if stays { (Some(summary), vec![list]) } else { (None, vec![summary, list]) };
    Dialog { header, ..Dialog::new(tr("study.moves"), body) }
}
