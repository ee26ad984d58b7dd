use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{finish, run, spawn};

const LIMIT: usize = 64 * 1024;

#[test]
fn a_bad_line_is_named_and_the_next_is_served() {
    let long = vec![b'4'; 5 * LIMIT];
    let cases: [(&[u8], &str); 6] = [
        (b"448", "move 3, 8, is not a column"),
        (b"1111111", "move 7, 1, is into a full column"),
        (b"12121213", "after the end"),
        (b"44\xff", "UTF-8"),
        (b"4\0", "move 2"),
        (&long, "64 KiB"),
    ];
    for (line, cause) in cases {
        let done = run("four show", [line, b"\n44\n"].concat());
        let [refusal, next] = done.answers().try_into().unwrap();
        assert!(refusal["error"].as_str().unwrap().contains(cause), "{refusal}");
        assert_eq!((done.status, &next["moves"]), (Some(1), &json!("44")));
    }
}

#[test]
fn a_finished_game_has_no_move_to_give() {
    for verb in ["hint", "solve", "move --level easy"] {
        let done = run(&format!("four {verb}"), "1212121");
        assert!(done.answers()[0]["error"].as_str().unwrap().contains("over"));
        assert_eq!(done.status, Some(1));
    }
}

#[test]
fn capitals_spaces_blank_lines_crlf_and_a_bom_are_accepted() {
    let done = run("FLIP show", "\u{feff}\r\n\u{feff} F5 D6\t\r\n\r\n  \nf5d6");
    let moves: Vec<_> = done.answers().iter().map(|answer| answer["moves"].clone()).collect();
    assert_eq!((done.status, json!(moves)), (Some(0), json!(["f5d6", "f5d6"])));
}

#[test]
fn the_limit_on_a_line_is_exact() {
    for ending in ["\n", "\r\n"] {
        for length in LIMIT - 1..LIMIT + 4 {
            let line = format!("{}4{ending}5{ending}", " ".repeat(length - 1));
            let [first, second] = run("four show", line).answers().try_into().unwrap();
            assert_eq!(first.get("error").is_some(), length > LIMIT, "{length}");
            assert_eq!(second["moves"], "5");
        }
    }
}

#[test]
fn a_long_line_is_refused_before_it_ends() {
    let mut child = spawn(["four", "show"]);
    child.stdin.as_mut().unwrap().write_all(&vec![b'4'; LIMIT + 100]).unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().contains("too long"));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_bad_argument_is_named() {
    for (args, cause) in [
        ("chess show", "flip, four, isolate"),
        ("four move --level hard", "easy, classic, perfect"),
        ("four move --level adaptive-13", "adaptive-13"),
        ("four move", "--level"),
        ("four dance", "dance"),
        ("four nboard", "Flip Discs"),
        ("four export --format sgf", "pgn, ggf"),
        ("four solve --nodes 0", "--nodes"),
        ("four solve --threads 0", "--threads"),
        ("four perft many", "many"),
        ("four puzzle --date 2027-02-29", "no day 2027-02-29"),
        ("four puzzle --date 1/2/2027", "YYYY-MM-DD"),
    ] {
        let done = run(args, "44");
        assert!(done.errors.contains(cause), "{args}: {}", done.errors);
        assert_eq!((done.status, done.output.as_str()), (Some(2), ""));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for verb in ["show", "import"] {
        let mut child = spawn(["four", verb]);
        drop(child.stdout.take());
        let done = finish(child, "1212121\n".repeat(20_000).as_bytes());
        assert_eq!((done.status, done.errors.as_str()), (Some(0), ""));
    }
}

#[test]
fn the_version_needs_no_game() {
    let done = run("--version", "");
    let version = concat!("parlour-engine ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!((done.status, done.output.as_str()), (Some(0), version));
}
