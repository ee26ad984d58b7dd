//! Each step's task is restated here as a rule, and its answers must be just the moves that obey it.

use std::collections::HashSet;

use owls_parlour::engine::brain::{Brain, SolveOptions, Solver, Value};
use owls_parlour::engine::coach::lessons::{Check, Step, lessons};
use owls_parlour::engine::coach::review::ranked_moves;
use owls_parlour::engine::flip::bits::{CORNERS, areas, spread};
use owls_parlour::engine::game::{Cell, Game, Outcome, Side};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::Control;
use owls_parlour::engine::{flip, four, isolate};

type Rule<G> = fn(&G, <G as Game>::Move) -> bool;

fn check_lessons<G: Brain>(game: GameId, rules: &[(&str, &[Rule<G>])]) {
    assert_eq!(lessons(game).len(), rules.len());
    for (lesson, &(id, rules)) in lessons(game).iter().zip(rules) {
        assert_eq!((&*lesson.id, lesson.steps.len()), (id, rules.len()));
        lesson.steps.iter().zip(rules).for_each(|(step, &rule)| check_step(step, rule));
    }
}

fn check_step<G: Brain>(step: &Step, rule: Rule<G>) {
    let position = Line::parse(G::default(), &step.moves).unwrap().position();
    assert_eq!((position.outcome(), position.mover()), (None, Side::First), "{step:?}");
    let mut answers = position.legal_moves();
    for &mv in &answers {
        assert_eq!(step.accepts(&mv.to_string()), rule(&position, mv), "{mv} in {step:?}");
    }
    answers.retain(|&mv| rule(&position, mv));
    assert!(step.answers.is_empty() || answers.len() == step.answers.len(), "{step:?}");
    if step.check == Check::Sound {
        let values = ranked_moves(&position, &Control::default()).unwrap();
        let value = |mv| values.iter().find(|valued| valued.0 == mv).unwrap().1;
        for mv in answers {
            assert!(is_sound(value(mv), values[0].1), "{mv} in {step:?}");
        }
    }
}

fn is_sound(answer: Value, best: Value) -> bool {
    match answer.proof.zip(best.proof) {
        Some((answer, best)) => answer.verdict == best.verdict,
        None => answer.chance + 60 >= best.chance,
    }
}

fn any<G: Game>(_: &G, _: G::Move) -> bool {
    true
}

fn wins<G: Game>(position: &G, mv: G::Move) -> bool {
    wins_within(position, mv, 1)
}

/// Whether `mv` wins in so many of the mover's own moves, against every defence.
fn wins_within<G: Game>(position: &G, mv: G::Move, moves: u32) -> bool {
    let after = position.play(mv);
    if let Some(outcome) = after.outcome() {
        return outcome == Outcome::Win(position.mover());
    }
    let mut defences = after.legal_moves().into_iter().map(|reply| after.play(reply));
    moves > 1
        && defences
            .all(|next| next.legal_moves().into_iter().any(|mv| wins_within(&next, mv, moves - 1)))
}

fn wins_in_the_end<G: Brain>(position: &G, mv: G::Move) -> bool {
    let options = SolveOptions { all: true, threads: 1, book: true };
    let solution = G::Solver::default().solve(position, options, &Control::default());
    solution.scores.iter().any(|&(other, score)| other == mv && score > 0)
}

/// Whether no move measures less than `mv`.
fn least<G: Game, T: Ord>(position: &G, mv: G::Move, measure: fn(&G, G::Move) -> T) -> bool {
    let own = measure(position, mv);
    position.legal_moves().into_iter().all(|other| measure(position, other) >= own)
}

#[test]
fn the_flip_answers_are_right() {
    use flip::{Move, Position};
    fn square(position: &Position, mv: Move) -> u64 {
        position.board().empty() ^ position.play(mv).board().empty()
    }
    fn flipped(position: &Position, mv: Move) -> u64 {
        position.board().theirs & position.play(mv).board().theirs
    }
    fn replies(position: &Position, mv: Move) -> u32 {
        position.play(mv).board().moves().count_ones()
    }
    fn touching(position: &Position, mv: Move) -> u32 {
        (spread(flipped(position, mv)) & position.play(mv).board().empty()).count_ones()
    }
    /// Whether it touches one of `corners`, and if so whether at a slant.
    fn by_corner(position: &Position, mv: Move, corners: u64) -> Option<bool> {
        let inside = mv.cell().is_some_and(|cell| cell.column % 7 != 0 && cell.row % 7 != 0);
        (spread(square(position, mv)) & CORNERS & corners != 0).then_some(inside)
    }

    let corner: Rule<Position> = |p, mv| square(p, mv) & CORNERS != 0;
    let builds_out: Rule<Position> = |p, mv| by_corner(p, mv, p.board().mine) == Some(false);
    let not_diagonal: Rule<Position> = |p, mv| by_corner(p, mv, p.board().empty()) != Some(true);
    let fewest: Rule<Position> = |p, mv| least(p, mv, replies);
    let quietest: Rule<Position> = |p, mv| least(p, mv, touching);
    let odd_area: Rule<Position> = |p, mv| {
        let area = areas(p.board().empty()).find(|area| area & square(p, mv) != 0).unwrap();
        assert_eq!(area.count_ones() % 2 == 1, wins_in_the_end(p, mv));
        area.count_ones() % 2 == 1
    };
    let forces_pass: Rule<Position> = |p, mv| {
        assert_eq!(p.play(mv).forced_pass().is_some(), wins_in_the_end(p, mv));
        p.play(mv).forced_pass().is_some()
    };
    let rules: [(&str, &[Rule<Position>]); _] = [
        ("intro", &[any, |p, mv| flipped(p, mv).count_ones() == 2, wins]),
        ("corners", &[corner, corner, builds_out]),
        ("diagonal", &[not_diagonal; 2]),
        ("replies", &[fewest; 2]),
        ("quiet", &[quietest; 2]),
        ("areas", &[odd_area; 2]),
        ("pass", &[forces_pass; 2]),
    ];
    check_lessons(GameId::Flip, &rules);
}

#[test]
fn the_four_answers_are_right() {
    use four::Position;
    let safe: Rule<Position> = |p, mv| {
        let after = p.play(mv);
        !after.legal_moves().into_iter().any(|reply| wins(&after, reply))
    };
    let centre: Rule<Position> = |_, mv| mv.to_string() == "4";
    let in_two: Rule<Position> = |p, mv| wins_within(p, mv, 2);
    let beside_yellow_in_second_row: Rule<Position> = |p, mv| {
        let Cell { column, row } = p.move_cells(mv)[0];
        let mut beside = (0..7).filter(|other| column.abs_diff(*other) == 1);
        row == 4 && beside.any(|other| p.at(Cell::new(other, row)) == Some(Side::Second))
    };
    let rules: [(&str, &[Rule<Position>]); _] = [
        ("intro", &[any, wins, safe, wins]),
        ("centre", &[centre; 2]),
        ("above", &[wins, safe]),
        ("two-ways", &[in_two; 2]),
        ("stack", &[|p, mv| wins_within(p, mv, 3), in_two, wins]),
        ("idle", &[wins_in_the_end, beside_yellow_in_second_row]),
    ];
    check_lessons(GameId::Four, &rules);
}

#[test]
fn the_isolate_answers_are_right() {
    use std::cmp::Reverse;

    use isolate::{Move, Position};
    fn takes_exit(position: &Position, mv: Move) -> bool {
        position.stepped(mv.step).their_steps().contains(mv.removal)
    }

    let roomiest: Rule<Position> = |p, mv| {
        takes_exit(p, mv) && least(p, mv, |p, mv| Reverse(p.stepped(mv.step).steps().len()))
    };
    let heads_for_open_ice: Rule<Position> = |p, mv| {
        let territory = |p: &Position, mv: Move| Reverse(p.stepped(mv.step).territories()[0].len());
        takes_exit(p, mv) && least(p, mv, territory)
    };
    let takes_best_exit: Rule<Position> =
        |p, mv| least(p, mv, |p, mv| (!takes_exit(p, mv), Reverse(mv.removal.neighbours().len())));
    let keeps_larger_side: Rule<Position> = |p, mv| {
        let [theirs, mine] = p.play(mv).regions();
        p.play(mv).cut_off() && mine.len() > theirs.len()
    };
    let rules: [(&str, &[Rule<Position>]); _] = [
        ("intro", &[any, takes_exit, wins]),
        ("room", &[roomiest; 2]),
        ("exits", &[takes_best_exit, wins]),
        ("walls", &[keeps_larger_side, keeps_larger_side, heads_for_open_ice]),
        ("dead-ends", &[roomiest, heads_for_open_ice]),
    ];
    check_lessons(GameId::Isolate, &rules);
}

#[test]
fn lessons_open_with_the_intro_and_fit_the_screen() {
    let length = |text: &str| text.chars().count();
    for &game in GameId::ALL {
        let mut ids = HashSet::new();
        for (index, lesson) in lessons(game).iter().enumerate() {
            assert_eq!(lesson.id == "intro", index == 0);
            assert!(ids.insert(&lesson.id) && !lesson.steps.is_empty(), "{}", lesson.id);
            assert!((1..26).contains(&length(&lesson.title)), "{}", lesson.title);
            for step in &lesson.steps {
                assert!((1..130).contains(&length(&step.task)), "{step:?}");
                assert!((1..110).contains(&length(&step.praise)), "{step:?}");
                assert!(length(&step.nudge) < 110, "{step:?}");
            }
        }
    }
}
