//! The page of what the owl has said in this game.

use bevy::prelude::*;
use owls_parlour::engine::game::Game;
use owls_parlour::text::{say, tr};

use crate::turn::{Turn, words};
use crate::ui::{AddPage, Dialog, Kit, Size, column};

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Log;

fn page(_: In<Log>, kit: Res<Kit>, turn: Res<Turn>) -> Dialog {
    let (game, line) = (turn.game(), turn.history().played());
    let end = line.moves().len();
    let passes = (0..end).filter(|&ply| line.is_pass(ply));
    let passes = passes.map(|ply| (ply + 1, words::pass(game, line.positions()[ply].mover())));
    let said = game.comments.iter().filter(|(ply, _)| *ply <= end);
    let mut said: Vec<_> = said.map(|(ply, line)| (*ply, line.to_string())).collect();
    said.extend(passes);
    said.sort_by_key(|&(ply, _)| ply);
    let entries = said.into_iter().rev().map(|(ply, text)| {
        let number = line.choices().take_while(|choice| choice.0 < ply).count();
        let key = if number == 0 { "log.start" } else { "log.after" };
        let when = kit.aside(say(key, &[("number", &number)]));
        let entry = column(0.0).grow().child(when).child(kit.text(text, Size::Body));
        kit.panel(kit.theme.well).child(entry)
    });
    let mut body: Vec<_> = entries.collect();
    if body.is_empty() {
        body.push(kit.text(tr("log.none"), Size::Body));
    }
    Dialog::new(tr("page.log"), body)
}
