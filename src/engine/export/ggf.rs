//! The Generic Game Format of the GGS server, which NBoard saves too.

use super::{Tags, dark_margin, escape, record_name};
use crate::engine::game::{Game, Outcome, Side};
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::line::Line;

const USUAL_START: &str = "---------------------------OX------XO--------------------------- X";

/// One game on one line. `B` is the first side in every game.
pub fn ggf(game: GameId, moves: &str, tags: &Tags) -> Result<String, String> {
    let line = Line::parse(game.start(), moves)?;
    let mut text = format!("(;GM[{}]", record_name(game));
    let [first, second] = tags.players.each_ref().map(Some);
    let known =
        [("PC", tags.event.as_ref()), ("DT", tags.date.as_ref()), ("PB", first), ("PW", second)];
    for (name, value) in known {
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            text += &format!("{name}[{}]", escape(value, ']'));
        }
    }
    text += &format!("RE[{}]", result(line.position()));
    if let AnyPosition::Flip(start) = line.positions()[0] {
        let board = start.setup_text().unwrap_or_else(|| USUAL_START.to_owned());
        text += &format!("TY[8]BO[8 {}]", board.replace('X', "*"));
    }
    for (ply, (mv, before)) in line.moves().iter().zip(line.positions()).enumerate() {
        let written = if line.is_pass(ply) { "PA".to_owned() } else { mv.to_string() };
        text += &format!("{}[{}]", ["B", "W"][before.mover().index()], written.to_uppercase());
    }
    Ok(text + ";)\n")
}

/// The first side's margin.
fn result(end: AnyPosition) -> String {
    let margin = match (end.outcome(), end) {
        (None, _) => return "?".to_owned(),
        (Some(_), AnyPosition::Flip(board)) => dark_margin(board),
        (Some(Outcome::Win(Side::First)), _) => 1,
        (Some(Outcome::Win(Side::Second)), _) => -1,
        (Some(Outcome::Draw), _) => 0,
    };
    format!("{margin:+}.000")
}
