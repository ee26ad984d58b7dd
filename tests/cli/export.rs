use crate::run;

#[test]
fn import_gives_the_same_games_back() {
    for (game, games) in [
        ("flip", "d3c3b3b2f5a3a1c1e3\n-\ne6f4e3f6g5d6e7f5c5\n"),
        ("four", "1212121\n-\n4\n"),
        ("isolate", "d2xd6 c6xd3\n-\n"),
    ] {
        for format in ["pgn", "ggf"] {
            let records = run(&format!("{game} export --format {format}"), games);
            let back = run(&format!("{game} import"), &records.output);
            assert_eq!(
                (records.status, back.output.as_str()),
                (Some(0), games),
                "{}",
                records.output
            );
        }
    }
}

#[test]
fn a_bad_line_is_named_and_the_next_is_written() {
    let done = run("four export --format ggf", "\n448\n44");
    assert_eq!(
        (done.status, done.output.as_str()),
        (Some(1), "(;GM[Connect Four]RE[?]B[4]W[4];)\n")
    );
    assert!(done.errors.starts_with("error: line 2, move 3, 8,"), "{}", done.errors);
}
