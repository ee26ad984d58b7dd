use owls_parlour::engine::games::GameId::{Flip, Four};
use serde_json::{Value, json};

use crate::{TO_A_PASS, all_give, all_refused, details, skips};

/// A game of Othello Quest.
pub fn quest(moves: &[&str]) -> Value {
    let moves: Vec<_> = moves.iter().map(|mv| json!({ "m": mv, "t": 1200 })).collect();
    let players = json!([{ "name": "Fox", "oldR": 1500 }, { "name": "Hare" }]);
    let created = "2026-03-04T10:00:00.000Z";
    json!({ "gtype": "reversi", "created": created, "players": players, "position": { "moves": moves } })
}

/// A replay of Kaggle's.
pub fn connect_x(columns: &str) -> Value {
    let agent = |action: u8, status: &str| json!({ "action": action, "status": status });
    let mut steps = vec![[agent(0, "ACTIVE"), agent(0, "INACTIVE")]];
    for (at, column) in columns.bytes().enumerate() {
        let mut step = [agent(column - b'1', "INACTIVE"), agent(0, "ACTIVE")];
        step.rotate_left(at % 2);
        steps.push(step);
    }
    let configuration = json!({ "columns": 7, "rows": 6, "inarow": 4 });
    let info = json!({ "TeamNames": ["Fox", "Hare"] });
    json!({ "name": "connectx", "configuration": configuration, "info": info, "steps": steps })
}

#[test]
fn othello_quest() {
    let mut game = quest(&["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1", "-", "E3"]);
    let plain = game.to_string();
    game["position"]["moves"].as_array_mut().unwrap().push(json!({ "s": "LOSE:RESIGN" }));
    let texts = [
        plain,
        format!("{game:#}"),
        json!({ "args": [game] }).to_string(),
        format!("```json\n[{game}]\n```"),
    ];
    all_give(Flip, &format!("{TO_A_PASS}e3"), &texts.each_ref().map(String::as_str));
    assert_eq!(details(&texts[0]), "Fox|Hare||2026-03-04|");

    let mut big = quest(&["g6"]);
    big["position"]["size"] = json!(10);
    let text = format!("{}\n{big}\n{{\"id\": 7}}", quest(&["f5"]));
    skips(Flip, text, "f5", &["left out: line 2, this game is on a board", "left out: line 3,"]);
}

#[test]
fn kaggle_connect_x() {
    all_give(Four, "41172", &[&connect_x("41172").to_string()]);
    let mut forfeit = connect_x("4411");
    forfeit["steps"][4] =
        json!([{ "action": 0, "status": "DONE" }, { "action": null, "status": "TIMEOUT" }]);
    forfeit["rewards"] = json!([0, null]);
    all_give(Four, "441", &[&forfeit.to_string()]);
    assert_eq!(details(forfeit.to_string()), "Fox|Hare|||1-0");

    let (mut wide, mut gappy) = (connect_x("44"), connect_x("4453"));
    wide["configuration"]["columns"] = json!(8);
    gappy["steps"].as_array_mut().unwrap().remove(1);
    all_refused(
        Four,
        &[
            (&wide.to_string(), "line 1, this is 4 in a row with 8 columns"),
            (&gappy.to_string(), "line 1, the replay does not give move 2"),
        ],
    );
}

#[test]
fn any_object_with_moves() {
    let texts = [
        "{\"id\": 1234, \"moves\": \"4453\"}\n{\"moves\": [4, 4]}",
        "{\"count\": 2, \"games\": [{\"moves\": 4453}, {\"moves\": [{\"move\": \"4\"}, {\"move\": 4}]}]}",
        "[[4, 4, 5, 3], [4, 4]]",
    ];
    all_give(Four, "4453 / 44", &texts);
}

#[test]
fn broken_json_is_refused() {
    let game = quest(&["f5", "d6"]).to_string();
    all_refused(
        Flip,
        &[
            (&game[..game.len() - 9], "line 1, the JSON stops in the middle"),
            ("{\"id\": 1,\n\"moves\": [f5]}", "line 2, the JSON is damaged"),
            ("{\"moves\": [\"f5\", null]}", "line 1, something in this list"),
            (&"[{\"games\": ".repeat(9999), "line 1, the JSON is damaged"),
        ],
    );
    let text = format!("{game}\n{{\"moves\": oops}}\n{game}");
    skips(Flip, text, "f5d6 / f5d6", &["damaged: line 2, the JSON is damaged"]);
}
