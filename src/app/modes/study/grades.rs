//! The signs of the grades and the sides, and the count of each side's errors.

use bevy::prelude::*;
use owls_parlour::engine::coach::review::Grade;
use owls_parlour::engine::game::Side;
use owls_parlour::text::{Phrase, phrase, say, tr};

use super::Study;
use super::findings::ERRORS;
use crate::stage::Sight;
use crate::ui::theme::rgb;
use crate::ui::{Kit, View, column, row};

const SIDE: f32 = 22.0;
const INK: Color = rgb(0x20140f);

pub fn name(grade: Grade) -> Phrase {
    phrase(&format!("grade.{}", grade.id()), &[])
}

/// A move's description with its grade.
pub fn with(played: &Phrase, grade: Grade) -> String {
    say("study.graded", &[("move", played), ("grade", &name(grade))])
}

/// Each has a shape as well as a colour. Those of sound moves are quiet, so that errors stand out.
pub fn sign(kit: &Kit, grade: Grade) -> View {
    let icon = |name| kit.picture(format!("icons/{name}"), 14.0, 14.0).ink(rgb(0x4fa860));
    let badge = row(0.0).size(SIDE, SIDE).middle();
    let (sign, fill) = match grade {
        Grade::Best => return badge.child(icon("star")),
        Grade::Good => return badge.child(icon("check")),
        Grade::Inaccuracy => ("?!", 0xf2d95c),
        Grade::Mistake => ("?", 0xffa04b),
        Grade::Blunder => ("??", 0xff7a6e),
    };
    badge.fill(rgb(fill), SIDE / 2.0).child(kit.lettering(sign, 13.0, true).ink(INK).fixed())
}

/// On a ground of middle tone, since one side's is nearly black and another's nearly white.
pub fn token(kit: &Kit, sight: &Sight, side: Side) -> View {
    let board = sight.board();
    let picture = kit.picture(board.token(side), 16.0 * board.token_width(), 16.0);
    row(0.0).size(20.0, 20.0).middle().fill(rgb(0x9a8670), 10.0).child(picture)
}

/// A row for each of these grades, which is also the key to its sign, and a column for each side.
pub fn table(kit: &Kit, study: &Study, sight: &Sight, grades: &[Grade], size: f32) -> View {
    let game = study.game.game();
    let cell = |view: View| row(0.0).width(2.4 * size).middle().child(view.fixed());
    let token = |side| cell(token(kit, sight, side));
    let head = row(6.0).justify(JustifyContent::End).children(Side::BOTH.map(token));
    let rows = grades.iter().map(|&grade| {
        let count =
            |side| cell(kit.lettering(study.findings.count(side, grade).to_string(), size, false));
        let name = kit.lettering(tr(&format!("study.all.{}", grade.id())), size, false).grow();
        row(6.0).child(sign(kit, grade).silent()).child(name).children(Side::BOTH.map(count))
    });
    let table = column(2.0).child(head).children(rows);
    // A screen reader would give bare numbers, so it is told sentences instead.
    let sentence = |side| {
        let [slips, mistakes, blunders] = ERRORS.map(|grade| study.findings.count(side, grade));
        let side = game.side(side);
        say(
            "study.errors",
            &[("side", &side), ("slips", &slips), ("mistakes", &mistakes), ("blunders", &blunders)],
        )
    };
    table.described(Side::BOTH.map(sentence).join(". "))
}
