use std::io::{BufRead, BufReader, Write};

use owls_parlour::engine::export::{Tags, ggf};
use owls_parlour::engine::games::GameId::Flip;

use crate::support::FOUR_PASSES;
use crate::{ask, run, spawn};

fn set_game(moves: &str) -> String {
    format!("set game {}", ggf(Flip, moves, &Tags::default()).unwrap())
}

/// The words of each line that `commands` bring and that starts with `kind`.
fn replies(commands: &str, kind: &str) -> Vec<Vec<String>> {
    let done = run("flip nboard", commands);
    assert_eq!((done.status, done.errors.as_str()), (Some(0), ""));
    let lines = done.output.lines().filter_map(|line| line.strip_prefix(kind));
    lines.map(|line| line.trim().split([' ', '/']).map(str::to_owned).collect()).collect()
}

#[test]
fn each_answer_comes_before_the_next_command() {
    let mut child = spawn(["flip", "nboard"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (commands, answer) in [
        ("nboard 2", "set myname OwlsParlour"),
        ("set depth 6\r\nset contempt 0\ndance\nping 7", "pong 7"),
        ("learn", "learned"),
    ] {
        writeln!(input, "{commands}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    writeln!(input, "quit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn go_gives_the_owls_move_and_line_and_plays_nothing() {
    let moves = &FOUR_PASSES[..96];
    let hint = ask("flip hint", moves);
    let commands =
        format!("{}move {}/0.5/2\ngo\ngo\n", set_game(&moves[..94]), moves[94..].to_uppercase());
    let played: Vec<_> = replies(&commands, "===").iter().map(|it| it[0].to_lowercase()).collect();
    assert_eq!(played, [hint["move"].as_str().unwrap(); 2]);
    assert_eq!(replies(&commands, "status")[0].join(" "), hint["text"]);
}

#[test]
fn only_an_exact_value_has_the_depth_100_percent() {
    let moves = &FOUR_PASSES[..96];
    let scores = &ask("flip solve --all", moves)["scores"];
    let lines = replies(&(set_game(moves) + "hint 2"), "search");
    assert_eq!(lines.len(), 2);
    for line in lines {
        let exact = format!("{}.00", scores[line[0].to_lowercase()]);
        assert_eq!(line[1..], [&exact, "0", "100%"]);
    }
    let early = replies(&(set_game("f5d6") + "hint 1"), "search");
    assert!(early[0][3].parse::<u32>().is_ok(), "{early:?}");
}

#[test]
fn a_pass_is_asked_for_and_sent() {
    let due = set_game(&FOUR_PASSES[..112]);
    let unwritten = due.replace("B[PA];)", ";)");
    let commands = format!("{unwritten}go\nmove PA\ngo\nmove A2\ngo\n{due}go\n");
    let played: Vec<_> = replies(&commands, "===").iter().map(|it| it[0] == "PA").collect();
    assert_eq!(played, [true, false, true, false]);
}

#[test]
fn analysis_counts_passes_and_speaks_for_the_mover() {
    let commands = set_game(&format!("OX{} X c1", "-".repeat(62))) + "analyze";
    assert_eq!(replies(&commands, "analysis"), [["2", "-64.00"], ["1", "64.00"], ["0", "-64.00"]]);
}

#[test]
fn a_game_that_cannot_be_read_gets_no_move() {
    let commands = "set game (;GM[Othello]B[h8];)\ngo\n";
    assert!(replies(commands, "===").is_empty());
    assert!(replies(commands, "status")[0].join(" ").contains("h8 flips nothing"));
}
