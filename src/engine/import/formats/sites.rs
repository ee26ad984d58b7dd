//! The JSON of two sites: Othello Quest, and Kaggle's ConnectX.

use serde_json::Value;

use super::json::Object;
use super::{board, expect_eight, named_game, unknown_game};
use crate::engine::four::Move;
use crate::engine::game::{Game, Refusal};
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::decode;
use crate::engine::import::details::{Details, Field, squash};
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;

type Record = Result<(Replay, Details), ImportError>;

fn get<'a>(object: &'a Object, key: &str) -> &'a Value {
    object.get(key).unwrap_or(&Value::Null)
}

/// Each of `moves` is `{"m": "f5"}`, with `-` for a pass. A resignation has no `m`.
pub fn quest(game: &Object, moves: &[Value], mut details: Details, output: &mut Output) -> Record {
    // The site has a name for each clock, such as "reversi1", and other games too.
    let kind = keyword(get(game, "gtype"));
    if !kind.is_empty() && !kind.starts_with("reversi") {
        return Err(unknown_game(&kind));
    }
    output.claim(GameId::Flip)?;
    let position = get(game, "position");
    expect_eight(position["size"].as_f64().unwrap_or(8.0))?;

    let mut replay = Replay::new(GameId::Flip.start());
    let start = position["startPos"].as_str().unwrap_or_default().trim();
    if board::length(start).is_some() {
        replay = Replay::new(board::read(start)?.into());
    } else {
        let mut rest = start;
        while !rest.is_empty() {
            let (word, after) = replay.position().split_move(rest);
            replay.play_word(word, None)?;
            rest = after.trim_start();
        }
    }
    for (at, entry) in moves.iter().enumerate() {
        match entry.get("m").unwrap_or(entry).as_str() {
            Some(word) => replay.play_word(word, None)?,
            None if at + 1 == moves.len() && entry.get("m").is_none() => {}
            None => return Err(ImportError::plain("import.json-moves")),
        }
    }
    for side in 0..2 {
        if let Some(name) = get(game, "players")[side]["name"].as_str() {
            details.set(Field::Player(side), name);
        }
    }
    Ok((replay, details))
}

/// Each of `steps` has the state of both agents. The one that was `ACTIVE` in the step before has
/// made its `action`, a column from 0. The other's `action` means nothing.
pub fn connect_x(
    game: &Object,
    steps: &[Value],
    mut details: Details,
    output: &mut Output,
) -> Record {
    // Kaggle's other games have steps too, but no `inarow`.
    let name =
        get(game, "name").as_str().filter(|_| get(game, "configuration")["inarow"].is_null());
    output.claim(name.map_or(Ok(GameId::Four), named_game)?)?;
    let [columns, rows, run] = [("columns", 7.0), ("rows", 6.0), ("inarow", 4.0)]
        .map(|(key, usual)| number(&get(game, "configuration")[key]).unwrap_or(usual));
    if [columns, rows, run] != [7.0, 6.0, 4.0] {
        let [columns, rows, run] = [columns, rows, run].map(|number| number.to_string());
        let args: crate::text::Args = &[("run", &run), ("columns", &columns), ("rows", &rows)];
        return Err(ImportError::foreign("import.other-rack", args));
    }
    let status = |agent: &Value| keyword(&agent["status"]);
    let mut replay = Replay::new(GameId::Four.start());
    for (at, pair) in steps.windows(2).enumerate() {
        let mover = at % 2;
        let after = [status(&pair[1][0]), status(&pair[1][1])];
        if status(&pair[0][mover]) != "active" {
            return Err(ImportError::new("import.connectx-turn", &[("number", &(at + 1))]));
        }
        // An agent that fails or breaks the rules loses, and no disc is dropped.
        let failed =
            |it: &String| ["invalid", "error", "timeout"].iter().any(|s| it.starts_with(s));
        if after.iter().any(failed) && at + 2 == steps.len() {
            break;
        }
        let action = &pair[1][mover]["action"];
        let column = number(action).filter(|it| it.fract() == 0.0 && (0.0..7.0).contains(it));
        let mv = column.and_then(|column| Move::new(column as u8));
        let mv =
            mv.ok_or_else(|| replay.refuse(&action.to_string(), Refusal("import.not-a-move")))?;
        replay.play(mv.into()).map_err(|cause| replay.refuse(&mv.to_string(), cause))?;
    }
    for side in 0..2 {
        if let Some(name) = get(game, "info")["TeamNames"][side].as_str() {
            details.set(Field::Player(side), name);
        }
    }
    let [first, second] = [0, 1].map(|side| number(&get(game, "rewards")[side]));
    if first != second {
        details.set(Field::Result, if first > second { "1-0" } else { "0-1" });
    }
    Ok((replay, details))
}

fn keyword(value: &Value) -> String {
    squash(&decode::plain(value.as_str().unwrap_or_default()))
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}
