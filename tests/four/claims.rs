//! Each kind of reason as `docs/owl-four.md` defines it, on the plain board.

use serde_json::{Value, json};

use crate::plain::{Board, Spot};

/// The fields of every claim of this `kind` that is true of `mv`. `worse` may be warned of.
pub fn true_claims(board: &Board, mv: usize, kind: &str, worse: &[usize]) -> Vec<Value> {
    let (me, after) = (board.mover, board.play(mv));
    let name = |column: usize| (column + 1).to_string();
    let when = |holds: bool| Vec::from_iter(holds.then(|| json!({})));
    let columns = |field: &str, fits: &dyn Fn(usize) -> bool| {
        (0..7).filter(|&column| fits(column)).map(|at| json!({ field: name(at) })).collect()
    };
    let gaps = |gaps: Vec<Spot>| columns("column", &|at| gaps.iter().any(|gap| gap.0 == at));
    let instead = |flaw: &dyn Fn(usize) -> bool| {
        columns("instead", &|other| worse.contains(&other) && flaw(other) && !flaw(mv))
    };
    let moves = |length: Option<u64>| Vec::from_iter(length.map(|n| json!({ "moves": n })));
    let leaves = |other, flaw: fn(&Board) -> bool| board.is_safe(other) && flaw(&board.play(other));
    let others = || board.legal().into_iter().filter(|&other| other != mv);
    let is_quiet = after.passed().winning_columns().is_empty();
    let denies = || is_quiet && after.strong_moves().is_empty();

    match kind {
        "only-move" => when(board.legal().len() == 1),
        "wins-now" => when(board.wins(mv)),
        "blocks" => when(board.passed().wins(mv)),
        _ if !board.is_safe(mv) => Vec::new(),
        "double-threat" => when(after.passed().winning_columns().len() >= 2),
        "stacked-threats" => gaps(board.stacks(mv)),
        "seven" => {
            gaps(board.stacks(mv).into_iter().filter(|&at| after.is_seven(me, at)).collect())
        }
        "forcing-sequence" => moves(board.length(mv, 5, Some(true))),
        "forces-win" => moves(board.length(mv, 4, None)),
        "zugzwang" => when(board.forces(mv, 4, Some(false))),
        "follow-up" => Vec::from_iter(after.follow_up().map(|wins| json!({ "wins": wins }))),
        "avoids-giveaway" => instead(&|other| board.gives_away(other)),
        "only-safe-move" => {
            when(others().count() > 0 && others().all(|c| board.gives_away(c) || board.wins(c)))
        }
        "stops-trap" => when(
            board.passed().has_trap()
                && !after.has_trap()
                && others().any(|other| leaves(other, Board::has_trap)),
        ),
        "avoids-trap" => instead(&|other| leaves(other, Board::has_trap)),
        "keeps-threat" if board.is_under_own_gap(mv) => Vec::new(),
        "keeps-threat" => {
            instead(&|c| board.is_safe(c) && board.is_under_own_gap(c) && !board.is_trap(c))
        }
        "avoids-attack" => instead(&|other| leaves(other, Board::has_attack)),
        "stops-attack" => when(
            is_quiet
                && board.passed().winning_columns().is_empty()
                && board.passed().has_attack()
                && !after.has_attack(),
        ),
        "odd-threat" | "even-threat" => {
            let gaps = board.strong_gaps(mv).into_iter();
            let gaps = gaps.filter(|gap| kind == ["odd-threat", "even-threat"][gap.1 % 2]);
            gaps.map(|(at, row)| json!({ "column": name(at), "row": row + 1 })).collect()
        }
        "waiting-threat" => gaps(board.waiting_gaps(mv)),
        "undercuts" => {
            let cuts = |&(at, row): &Spot| {
                after.is_gap(1 - me, (at, row + 1)) && after.landing(at) != Some((at, row))
            };
            gaps(board.new_gaps(mv).into_iter().filter(cuts).collect())
        }
        "takes-spot" => when(board.passed().strong_moves().contains(&mv)),
        "stops-threat" if denies() => {
            columns("column", &|c| board.passed().strong_moves().contains(&c))
        }
        "avoids-threat" if denies() => instead(&|c| leaves(c, |b| !b.strong_moves().is_empty())),
        "gains-time" => board.after_block(mv).map_or(Vec::new(), |next| {
            columns("then", &|c| !next.strong_gaps(c).is_empty() || !next.stacks(c).is_empty())
        }),
        "readies-trap" if is_quiet && !board.has_trap() => {
            columns("column", &|c| after.passed().is_trap(c))
        }
        "readies-threat" if is_quiet => {
            columns("column", &|c| after.passed().strong_moves().contains(&c))
        }
        "stops-threat" | "avoids-threat" | "readies-trap" | "readies-threat" => Vec::new(),
        "threat" => {
            board.new_gaps(mv).into_iter().flat_map(|gap| threats(board, mv, gap)).collect()
        }
        "spoils-line" => when(board.spoils(mv)),
        "builds-line" => {
            let builds =
                |line: &[Spot; 4]| line[0].0 != line[1].0 && board.share(me, line) == Some(1);
            when(board.open_lines(mv, me).iter().any(builds))
        }
        "most-lines" => {
            let lines = board.open_lines(mv, me).len();
            let is_most = lines >= 2 && others().all(|c| board.open_lines(c, me).len() < lines);
            Vec::from_iter(is_most.then(|| json!({ "lines": lines })))
        }
        "centre" => when(mv == 3),
        unknown => panic!("{unknown}"),
    }
}

fn threats(board: &Board, mv: usize, (at, row): Spot) -> Vec<Value> {
    let playable = board.play(mv).landing(at) == Some((at, row));
    let mut claim = json!({ "column": (at + 1).to_string(), "playable": playable });
    if !playable && row % 2 == usize::from(board.mover) {
        claim["rows"] = json!(["odd", "even"][row % 2]);
    }
    let traps = (0..7).filter(|&c| playable && board.after_block(mv).is_some_and(|b| b.is_trap(c)));
    let with_trap = |column: usize| {
        let mut claim = claim.clone();
        claim["then"] = json!((column + 1).to_string());
        claim
    };
    traps.map(with_trap).chain([claim.clone()]).collect()
}

/// Asserts that `reason` is true of `mv`, and returns its kind.
pub fn assert_true(board: &Board, mv: usize, reason: &Value, worse: &[usize]) -> String {
    let mut fields = reason.as_object().unwrap().clone();
    fields.remove("outcome");
    let kind = fields.remove("kind").unwrap().as_str().unwrap().to_owned();
    if !matches!(&*kind, "solved" | "lookahead" | "casual" | "all-equal") {
        let claims = true_claims(board, mv, &kind, worse);
        assert!(claims.contains(&Value::Object(fields)), "{mv} {reason} {claims:?} {board:?}");
    }
    kind
}
