use std::io::{BufRead, BufReader, Write};

use owls_parlour::engine::games::GameId;
use serde_json::{Value, json};

use crate::support::{FOUR_PASSES, middle_game, random_line};
use crate::{ask, run, spawn};

#[test]
fn show_gives_the_state_of_each_game() {
    let flip = json!({
        "moves": "f5", "mover": "second", "legal": ["f4", "d6", "f6"], "over": false,
        "winner": null, "counts": [4, 1],
    });
    assert_eq!(ask("flip show", "F5"), flip);
    let four = json!({
        "moves": "1212121", "mover": null, "legal": [], "over": true, "winner": "first",
        "line": [[1, 1], [1, 2], [1, 3], [1, 4]],
    });
    assert_eq!(ask("four show", "1212121"), four);
    assert_eq!(ask("four show", "-")["line"], json!([]));
    let isolate = ask("isolate show", "-");
    assert_eq!((&isolate["moves"], &isolate["mover"]), (&json!("-"), &json!("first")));
    assert_eq!(isolate["legal"].as_array().unwrap().len(), 235);
}

#[test]
fn perft_prints_a_bare_number() {
    assert_eq!(run("flip perft 6", "").output, "8200\n");
    assert_eq!(run("four perft 7", "").output, "823536\n");
    assert_eq!(run("isolate perft 2", "").output, "52900\n");
    assert_eq!(run("four perft 0", "").output, "1\n");
}

#[test]
fn move_and_hint_give_a_legal_move_and_its_reason() {
    for &game in GameId::ALL {
        let moves = middle_game(game).to_string();
        let legal = ask(&format!("{game} show"), &moves)["legal"].take();
        let levels = game.level_names().into_iter().chain(["adaptive", "ADAPTIVE-1"]);
        for verb in levels.map(|level| format!("move --level {level}")).chain(["hint".to_owned()]) {
            let answer = ask(&format!("{game} {verb}"), &moves);
            assert!(legal.as_array().unwrap().contains(&answer["move"]), "{answer}");
            let text = answer["text"].as_str().unwrap();
            let mut cells = answer["move"].as_str().unwrap().split('x');
            assert!(cells.all(|cell| text.contains(cell)), "{answer}");
            assert!(answer["reason"]["kind"].is_string() && answer["squares"][0].is_string());
            assert!(answer["depth"].is_u64() && answer["nodes"].is_u64());
        }
    }
}

#[test]
fn why_not_judges_the_last_move_and_ideas_lists_every_move() {
    let lost = ask("four why-not", "414147");
    assert_eq!((&lost["verdict"], &lost["harm"]), (&json!("as-good"), &json!(null)));
    let worse = ask("four why-not", "41417172");
    let fields = ["move", "verdict", "better"].map(|name| worse[name].clone());
    assert_eq!(json!(fields), json!(["2", "worse", "1"]));
    assert_eq!(worse["harm"], json!({ "kind": "missed-win" }));
    assert_eq!(ask("four why-not", "1212121")["verdict"], "as-good");
    let refused = run("four why-not", "-");
    assert!(refused.status == Some(1) && refused.output.contains("no moves"));

    let ideas = ask("four ideas", "414141")["ideas"].take();
    assert_eq!(ideas.as_object().unwrap().len(), 7);
    assert_eq!(ideas["4"][0], json!({ "kind": "wins-now" }));
}

#[test]
fn a_move_depends_on_the_seed_and_not_on_what_came_before() {
    for &game in GameId::ALL {
        let [easy, middle, _] = game.level_names();
        let games: Vec<_> = (0..8).map(|seed| random_line(game, seed, 5).to_string()).collect();
        let play = |level, seed, games: &[String]| {
            run(&format!("{game} move --level {level} --seed {seed}"), games.join("\n")).answers()
        };
        assert_eq!(play(middle, 7, &games)[7..], play(middle, 7, &games[7..]));
        assert_ne!(play(easy, 7, &games), play(easy, 8, &games));
    }
}

#[test]
fn solve_scores_for_the_side_to_move() {
    let win_in_one = ask("four solve --no-book", "121212");
    assert_eq!((&win_in_one["move"], &win_in_one["score"]), (&json!("1"), &json!(18)));
    assert!(win_in_one["nodes"].is_u64() && win_in_one.get("scores").is_none());
    let board = format!("XO{} X", "-".repeat(62));
    assert_eq!(ask("flip solve --all", &board)["scores"], json!({ "c1": 64 }));
}

#[test]
fn solve_all_scores_every_move_alike_on_two_threads() {
    let moves = &FOUR_PASSES[..96];
    let answer = ask("flip solve --all", moves);
    let scores = answer["scores"].as_object().unwrap();
    assert_eq!(scores.len(), ask("flip show", moves)["legal"].as_array().unwrap().len());
    assert_eq!(scores.values().filter_map(Value::as_i64).max(), answer["score"].as_i64());
    assert_eq!(scores[answer["move"].as_str().unwrap()], answer["score"]);
    assert_eq!(ask("flip solve --all --threads 2", moves)["scores"], answer["scores"]);
}

#[test]
fn review_grades_each_move_but_no_pass() {
    let answer = ask("flip review", &format!("OX{} X c1", "-".repeat(62)));
    let [only] = &answer["moves"].as_array().unwrap()[..] else { panic!("{answer}") };
    let fields = ["move", "side", "grade", "better"].map(|name| only[name].clone());
    assert_eq!(json!(fields), json!(["c1", "second", "best", null]));
    assert!(only["text"].as_str().unwrap().contains("Light"));
    assert_eq!(answer["accuracy"], json!([100, 100]));
    assert_eq!(ask("four review", "-")["moves"], json!([]));
}

#[test]
fn puzzle_gives_a_position_and_legal_answers() {
    for &game in GameId::ALL {
        let puzzle = ask(&format!("{game} puzzle --date 2028-02-29"), "");
        let legal = ask(&format!("{game} show"), puzzle["moves"].as_str().unwrap())["legal"].take();
        let answers = puzzle["answers"].as_array().unwrap();
        assert!(!answers.is_empty());
        assert!(answers.iter().all(|answer| legal.as_array().unwrap().contains(answer)));
    }
}

#[test]
fn puzzle_takes_a_difficulty_and_a_theme() {
    let puzzle = ask("four puzzle --date 2028-02-29 --difficulty 2 --theme forcing-sequence", "");
    assert_eq!((&puzzle["difficulty"], &puzzle["theme"]), (&json!(2), &json!("forcing-sequence")));
    for wrong in ["--difficulty 0", "--difficulty 6", "--theme corner"] {
        assert_eq!(run(&format!("four puzzle --date 2028-02-29 {wrong}"), "").status, Some(2));
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = spawn(["four", "show"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (moves, expected) in [("44", "\"44\""), ("9", "error"), ("445", "\"445\"")] {
        writeln!(input, "{moves}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(expected));
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn help_gives_an_example_of_every_verb() {
    let help = run("--help", "");
    assert_eq!(help.status, Some(0));
    let examples = help.output.split_once("Examples:").unwrap().1;
    for verb in
        ["show", "move", "hint", "why-not", "ideas", "solve", "review", "perft", "import", "puzzle"]
    {
        assert!(examples.contains(verb), "{verb}");
        assert!(run(&format!("flip {verb} --help"), "").output.contains("Example:"));
    }
}
