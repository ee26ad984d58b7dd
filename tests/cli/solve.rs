//! Test sets as input, and a bound on the search.

use owls_parlour::engine::test_sets::without_score;

use crate::support::middle_game;
use crate::{ask, run};
use owls_parlour::engine::games::GameId;

#[test]
fn a_test_set_is_read_as_it_is() {
    let done = run("four show", "4453 1\n7 2\n4 4 5 3 1\n7 2");
    let moves: Vec<_> = done.answers().iter().map(|answer| answer["moves"].clone()).collect();
    assert_eq!(moves, ["4453", "7", "44531", "72"]);
}

#[test]
fn the_scores_of_the_first_two_moves_are_the_solvers() {
    let replies =
        |first| ["", "1", "2", "3", "4", "5", "6", "7"].map(|reply| format!("{first}{reply}"));
    let games: Vec<_> = (1..=7).flat_map(replies).collect();
    let answers = run("four solve", games.join("\n")).answers();
    assert_eq!(answers.len(), games.len());
    for (game, answer) in games.iter().zip(answers) {
        let line = format!("{game} {}", answer["score"]);
        assert_eq!(without_score(&line, game.len() == 1), Some(game.as_str()));
    }
}

#[test]
fn a_search_that_runs_out_of_nodes_says_so() {
    for (game, moves) in [
        (GameId::Flip, middle_game(GameId::Flip).to_string()),
        (GameId::Four, "4".to_owned()),
        (GameId::Isolate, "-".to_owned()),
    ] {
        for threads in [1, 2] {
            let done = run(
                &format!("{game} solve --all --no-book --nodes 50000 --threads {threads}"),
                &moves,
            );
            assert!(
                done.output.contains("could not finish within 50000 nodes"),
                "{game}: {}",
                done.output
            );
            assert_eq!(done.status, Some(1));
        }
    }
}

#[test]
fn a_search_within_its_nodes_is_exact() {
    let late = "544371246377733255361367224656";
    let done = run("four solve --no-book --nodes 100000", format!("4\n{late}"));
    let [refusal, answer] = done.answers().try_into().unwrap();
    assert!(refusal["error"].is_string());
    assert_eq!(answer["score"], ask("four solve", late)["score"]);
}
