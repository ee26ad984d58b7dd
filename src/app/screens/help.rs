//! A game's rules with small boards, its tips and history, the owl's marks and the controls.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::line::Line;
use owls_parlour::text::{list, say, tr, wordings};

use crate::stage::{Board, Boards, CELL, mark_key};
use crate::ui::{AddPage, Dialog, Kit, Size, View, column, row, section};

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Help(pub GameId);

fn page(In(Help(game)): In<Help>, kit: Res<Kit>, boards: Res<Boards>) -> Dialog {
    let title = game.name();
    let spacing = kit.points(Size::Body) * 0.6;
    let of_key = |key: &str| {
        let mut texts = list(key, &[("title", &title)]).into_iter();
        let heading = texts.next()?;
        let paragraphs = texts.map(|text| kit.text(text, Size::Body));
        Some(section(&kit, heading, [column(spacing).children(paragraphs)]).pad(0.0, spacing / 2.0))
    };
    let pictures = wordings(&format!("help.{game}.boards")).into_iter();
    let pictures = pictures.zip(wordings(&format!("help.{game}.pictures")));
    let pictures =
        pictures.filter_map(|(moves, words)| picture(&kit, boards.of(game), game, &moves, &words));
    let own = wordings(&format!("help.{game}.sections")).into_iter();
    let sections = own.filter_map(|name| of_key(&format!("help.{game}.{name}")));
    let body = pictures.chain(sections).chain([marks(&kit)]).chain(of_key("controls.help"));
    Dialog::new(say("page.help-for", &[("title", &title)]), body.collect())
}

/// The board after `moves`, beside its caption.
fn picture(kit: &Kit, board: &dyn Board, game: GameId, moves: &str, caption: &str) -> Option<View> {
    let (line, shape) = (Line::parse(game.start(), moves).ok()?, board.shape());
    let width = kit.layout.pick(150.0, 230.0);
    let (scale, size) = (width / shape.size.x, shape.size * width / shape.size.x);
    let last = line.choices().next_back().and_then(|(_, before, mv)| before.move_cells(mv).pop());
    let parts =
        board.diagram(&line.position()).into_iter().chain(last.map(|it| ("marks/frame", Some(it))));
    let parts = parts.map(|(name, cell)| {
        let area = cell.map_or(Rect::from_corners(Vec2::ZERO, size), |cell| {
            Rect::from_center_size(shape.centre(cell) * scale, Vec2::splat(CELL * scale))
        });
        kit.picture(name, area.width(), area.height()).at(area)
    });
    let small_board = View::default().size(size.x, size.y).children(parts);
    Some(row(14.0).child(small_board).child(kit.text(caption, Size::Body).grow()))
}

fn marks(kit: &Kit) -> View {
    let entries = mark_key().map(|(picture, tint, key)| {
        row(10.0)
            .child(kit.picture(picture, 36.0, 36.0).ink(tint))
            .child(kit.text(tr(key), Size::Body).grow())
    });
    section(kit, tr("marks.title"), entries)
}
