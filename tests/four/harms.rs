//! The answers to "why not?", replayed and recomputed on the plain board.

use std::collections::BTreeSet;

use owls_parlour::engine::four::Position;
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl::{self, WhyNot};
use owls_parlour::engine::search::Control;

use crate::plain::{Board, Spot};
use crate::reasons::check_marks;
use crate::{column, failing, index, long_game, position, scores};

fn is_true(board: &Board, answer: &WhyNot) -> bool {
    let (mv, better) = (index(&answer.mv), index(answer.better.as_ref().unwrap()));
    let harm = answer.harm.as_ref().unwrap();
    let line: Vec<_> = answer.line.iter().map(|name| index(name)).collect();
    let (&last, lead_in) = line.split_last().unwrap();
    let (me, after) = (board.mover, board.play(mv));
    let before_last = lead_in.iter().fold(after, |board, &column| board.play(column));
    let end = before_last.play(last);

    let at = || index(harm["column"].as_str().unwrap());
    let count = |name: &str| harm[name].as_u64().unwrap();
    let has_gap = |gaps: Vec<Spot>| gaps.iter().any(|gap| gap.0 == at());
    let loses =
        |style| end.has_four(1 - me) && after.length(line[0], 5, style) == Some(count("moves"));
    let is_on_time = || line.len() as u64 == 2 * count("moves") - 1;
    let lines = |column| board.open_lines(column, me).len() as u64;
    match harm["kind"].as_str().unwrap() {
        "missed-block" => line == [at()] && board.passed().wins(at()) && after.wins(at()),
        "giveaway" => line == [mv] && board.gives_away(mv),
        "allows-trap" => line[0] == at() && after.is_trap(at()) && end.has_four(1 - me),
        "allows-forcing" => loses(Some(true)) && is_on_time(),
        "allows-zugzwang" => loses(Some(false)),
        "allows-attack" => loses(None) && is_on_time(),
        "wastes-threat" => {
            let is_at_once = count("moves") > 1 || board.is_under_own_gap(mv);
            last == at()
                && board.is_gap(me, before_last.landing(last).unwrap())
                && is_on_time()
                && is_at_once
        }
        "allows-stack" => has_gap(before_last.stacks(last)) && is_on_time(),
        "allows-threat" => {
            before_last.strong_gaps(last).contains(&(at(), count("row") as usize - 1))
                && is_on_time()
        }
        "allows-follow-up" => end.follow_up() == harm["wins"].as_bool() && is_on_time(),
        "step-up" => line == [mv] && has_gap(after.new_gaps(mv)),
        "idle-three" => {
            line == [at()] && board.after_block(mv).is_some_and(|next| !next.has_trap())
        }
        "missed-win" => board.wins(better),
        "missed-trap" => board.is_trap(better),
        "missed-attack" => {
            board.forces(better, count("moves"), (count("moves") > 4).then_some(true))
        }
        "missed-stack" => has_gap(board.stacks(better)),
        "missed-threat" => has_gap(board.waiting_gaps(better)) && board.waiting_gaps(mv).is_empty(),
        "missed-follow-up" => board.play(better).follow_up() == Some(true),
        "missed-centre" => better == 3,
        "missed-spoil" => board.spoils(better) && !board.spoils(mv),
        "fewer-lines" => (lines(mv), lines(better)) == (count("lines"), count("against")),
        "solved" | "lookahead" => true,
        unknown => panic!("{unknown}"),
    }
}

/// Neither side gives its result away, and a loss in four moves is played to the end.
fn check_line(mut position: Position, mut board: Board, answer: &WhyNot) {
    let (me, mut is_soon_lost) = (board.mover, false);
    assert!(answer.line.len() <= 10);
    for (ply, mv) in [&answer.mv].into_iter().chain(&answer.line).enumerate() {
        let scores = scores(&position, &board);
        assert!(ply == 0 || !failing(&scores).contains(&index(mv)), "{answer:?} {board:?}");
        is_soon_lost |=
            ply == 1 && scores.iter().any(|scored| scored.1 > 0.max(board.win_score() - 4));
        position = position.try_play(column(index(mv))).unwrap();
        board = board.play(index(mv));
    }
    assert!(!is_soon_lost || board.has_four(1 - me), "{answer:?}");
}

fn check(position: &Position, board: &Board, mv: usize, fails: bool) -> Option<String> {
    let answer = owl::why_not(position, column(mv), &Control::default()).unwrap();
    let text = &answer.text;
    assert!(
        text.to_string().chars().count() <= 110
            && text.to_string().contains(&format!("column {}", mv + 1))
            || !fails,
        "{text}"
    );
    check_marks(board, &answer.marks);
    assert_eq!(answer.holds(), !fails, "{answer:?} {board:?}");
    assert!(fails || answer.better.is_none() && answer.line.is_empty() && answer.harm.is_none());
    let kind = answer.harm.as_ref()?["kind"].as_str().unwrap().to_owned();
    assert!(is_true(board, &answer), "{answer:?} {board:?}");
    if board.discs >= 16 {
        check_line(*position, *board, &answer);
    }
    Some(kind)
}

#[test]
fn a_failing_move_has_a_true_harm_and_any_other_is_as_good() {
    let mut kinds = Vec::new();
    for (position, board) in
        (200..290).flat_map(long_game).filter(|(_, b)| b.discs >= 16).step_by(3)
    {
        let worse = failing(&scores(&position, &board));
        kinds.extend(
            board
                .legal()
                .into_iter()
                .filter_map(|mv| check(&position, &board, mv, worse.contains(&mv))),
        );
    }
    let unnamed = kinds.iter().filter(|kind| *kind == "solved" || *kind == "lookahead").count();
    assert!(unnamed * 5 <= kinds.len(), "{unnamed} of {}", kinds.len());
    let kinds = BTreeSet::from_iter(kinds);
    assert!(kinds.len() >= 19, "{kinds:?}");
}

#[test]
fn the_rarer_harms_are_true_too() {
    for (moves, mv, kind) in
        [("", 2, "missed-centre"), ("445543", 5, "idle-three"), ("4444355", 0, "fewer-lines")]
    {
        let board =
            moves.chars().fold(Board::default(), |board, c| board.play(index(&c.to_string())));
        assert_eq!(check(&position(moves), &board, mv, true).unwrap(), kind);
    }
}

#[test]
fn the_end_of_a_game_is_put_down_to_what_decided_it() {
    for (moves, said) in [
        ("414171424", "had four ready in column 1"),
        ("4455362", "two ways to make four"),
        ("4141424", "did not block column 4"),
        ("414151133151222", "two winning gaps in column 2"),
        ("44557653136163334414367761147717655522", "ran out of safe moves"),
        ("2553653566336553222636221144744", "the step up to four"),
    ] {
        let line = Line::parse(Position::default(), moves).unwrap();
        let decided = |player| owl::decided(&line, player, &Control::default()).map(|said| said.0);
        assert!(decided(None).unwrap().to_string().contains(said), "{moves}: {:?}", decided(None));
        assert_ne!(decided(Some(Side::First)), decided(Some(Side::Second)));
    }
}
