//! A message with its gaps filled as a game might fill them, at their longest too.

use std::collections::BTreeSet;

use owls_parlour::engine::game::Side;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::{Arg, Value, phrase};

use super::folder::Folder;

const SQUARES: &str = "instead despite corner prize gap square exit tile step place sunk";
/// These never reach ten in Isolate.
const FEW: &str = "exits turns roomy steps touches";

/// Every wording, for each game that may say it, each side, and small and large counts.
pub fn lines(folder: &Folder, id: &str) -> BTreeSet<String> {
    let key = id.replace('_', ".");
    let wordings = &folder.messages[id].wordings;
    let names: BTreeSet<_> = wordings.iter().flat_map(|(_, wording)| &wording.used).collect();
    let own = GameId::ALL.iter().find(|game| id.split('_').any(|part| part == game.id()));
    let says_it = |game: &&GameId| match own {
        Some(own) => own == *game,
        None => !folder.messages.contains_key(&format!("{game}_{id}")),
    };
    let mut lines = BTreeSet::new();
    for &game in GameId::ALL.iter().filter(says_it) {
        for (side, many) in Side::BOTH.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let values: Vec<_> =
                names.iter().map(|name| value(id, name, game, side, many)).collect();
            let args = names.iter().zip(&values).map(|(name, it)| (name.as_str(), it as &dyn Arg));
            lines.extend(folder.catalog.list(&key, &args.collect::<Vec<_>>()));
        }
    }
    lines
}

fn value(id: &str, name: &str, game: GameId, side: Side, many: bool) -> Value {
    let is_among = |names: &str| names.split(' ').any(|it| it == name);
    match (name, game) {
        ("side" | "winner", _) => game.side(side).value(),
        ("other" | "loser", _) => game.side(side.other()).value(),
        ("title" | "game", _) => game.name().value(),
        // The course names a bare cell.
        ("move" | "better" | "reply", GameId::Four) if id.starts_with("course_") => 4.value(),
        ("move" | "better" | "reply", _) if game == GameId::Flip || id.starts_with("course_") => {
            "c3".value()
        }
        ("move" | "better" | "reply", GameId::Four) => {
            phrase("four.column", &[("column", &4)]).value()
        }
        ("move" | "better" | "reply", GameId::Isolate) => {
            phrase("isolate.turn", &[("step", &"a1"), ("tile", &"g7")]).value()
        }
        (_, GameId::Four) if is_among("column instead then row") => 4.value(),
        _ if name.contains('-') || is_among(SQUARES) => "c3".value(),
        _ if !many => 1.value(),
        ("moves", GameId::Four) => 4.value(),
        (_, GameId::Isolate) if is_among(FEW) => 8.value(),
        _ => 20.value(),
    }
}
