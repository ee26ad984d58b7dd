//! Every position of the course is proven: its answers are just the moves that obey the task's
//! rule, which is restated here from the rules of the game alone, and they are good moves.

mod flip;
mod four;
mod isolate;
mod proofs;
mod words;

use std::collections::HashSet;

use owls_parlour::engine::coach::lessons::{Kind, Lesson, Step, lessons, teaching};
use owls_parlour::engine::coach::puzzle::themes;
use owls_parlour::engine::game::{Cell, Game, Outcome, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition, GameId};

fn steps() -> impl Iterator<Item = (GameId, &'static Lesson, &'static Step)> {
    let units = GameId::ALL.iter().flat_map(|&game| lessons(game).iter().map(move |it| (game, it)));
    units.flat_map(|(game, lesson)| lesson.steps.iter().map(move |step| (game, lesson, step)))
}

/// The moves that a step judges: the owl's own, or any that the learner could try.
fn judged(game: GameId, step: &Step) -> Vec<(AnyPosition, AnyMove)> {
    let position = step.line(game).position();
    match step.kind {
        Kind::Show { at, .. } => vec![step.shown(game)[at]],
        _ => position.legal_moves().into_iter().map(|mv| (position, mv)).collect(),
    }
}

/// The position after `mv` and any pass.
fn after<G: Game>(position: &G, mv: G::Move) -> G {
    let after = position.play(mv);
    after.forced_pass().map_or(after, |pass| after.play(pass))
}

/// Whether `side` can force `goal` within so many moves of its own.
fn forces<G: Game>(position: &G, side: Side, moves: usize, goal: &dyn Fn(&G) -> bool) -> bool {
    if goal(position) || position.outcome().is_some() || moves == 0 {
        return goal(position);
    }
    let mut next = position.legal_moves().into_iter().map(|mv| after(position, mv));
    match position.mover() == side {
        true => next.any(|next| forces(&next, side, moves - 1, goal)),
        false => next.all(|next| forces(&next, side, moves, goal)),
    }
}

fn wins_within<G: Game>(position: &G, side: Side, moves: usize) -> bool {
    forces(position, side, moves, &|end| end.outcome() == Some(Outcome::Win(side)))
}

/// Whether no move measures more than `mv`.
fn most<G: Game, T: Ord>(position: &G, mv: G::Move, measure: impl Fn(G::Move) -> T) -> bool {
    let own = measure(mv);
    position.legal_moves().into_iter().all(|other| measure(other) <= own)
}

fn grid(columns: u8, rows: u8) -> impl Iterator<Item = Cell> {
    (0..columns * rows).map(move |index| Cell::new(index % columns, index / columns))
}

fn touch(a: Cell, b: Cell) -> bool {
    a.column.abs_diff(b.column).max(a.row.abs_diff(b.row)) == 1
}

/// `from`, and the cells of `open` that are joined to it.
fn joined(from: Cell, open: &[Cell]) -> Vec<Cell> {
    let mut found = vec![from];
    let is_next = |found: &[Cell], cell| {
        !found.contains(&cell) && found.iter().any(|&other| touch(other, cell))
    };
    while let Some(&next) = open.iter().find(|&&cell| is_next(&found, cell)) {
        found.push(next);
    }
    found
}

#[test]
fn the_answers_are_just_the_moves_that_do_the_task() {
    for (game, _, step) in steps() {
        let counted = ["count", "wait"].contains(&&*step.aim);
        let winners = if counted { proofs::winners(&step.line(game).position()) } else { vec![] };
        let mut verdicts = HashSet::new();
        for (position, mv) in judged(game, step) {
            assert_eq!((position.outcome(), position.mover()), (None, Side::First), "{step:?}");
            let obeys = match (&*step.aim, position, mv) {
                ("any" | "count", ..) => true,
                (aim, AnyPosition::Flip(at), AnyMove::Flip(mv)) => flip::obeys(aim, &at, mv),
                (aim, AnyPosition::Four(at), AnyMove::Four(mv)) => four::obeys(aim, &at, mv),
                (aim, AnyPosition::Isolate(at), AnyMove::Isolate(mv)) => {
                    isolate::obeys(aim, &at, mv)
                }
                _ => unreachable!(),
            };
            let obeys = obeys && (!counted || winners.contains(&mv));
            assert_eq!(step.judge(&position, mv).is_right, obeys, "{mv} in {step:?}");
            verdicts.insert(obeys);
        }
        match step.kind {
            Kind::Show { right, .. } => assert!(verdicts.contains(&right), "{step:?}"),
            _ => assert_eq!(verdicts.len(), if step.aim == "any" { 1 } else { 2 }, "{step:?}"),
        }
    }
}

#[test]
fn each_of_twelve_units_shows_then_asks_then_plays() {
    for &game in GameId::ALL {
        let ids: HashSet<_> = lessons(game).iter().map(|lesson| &lesson.id).collect();
        assert_eq!((ids.len(), lessons(game).len(), &*lessons(game)[0].id), (12, 12, "intro"));
        let mut asked = HashSet::new();
        for lesson in lessons(game) {
            let letter = |step: &Step| match step.kind {
                Kind::Show { .. } => 's',
                Kind::Find => 'f',
                Kind::Play(_) => 'p',
            };
            let shape: String = lesson.steps.iter().map(letter).collect();
            let rest = shape.trim_start_matches('s');
            assert!((1..=3).contains(&(shape.len() - rest.len())), "{}", lesson.id);
            assert!(["fffp", "ffffp"].contains(&rest), "{}", lesson.id);
            for step in lesson.steps.iter().filter(|it| letter(it) != 's' && it.aim != "any") {
                assert!(asked.insert(step.line(game).position().key()), "twice: {step:?}");
            }
            let icon =
                format!("{}/assets/art/icons/{}.svg", env!("CARGO_MANIFEST_DIR"), lesson.icon);
            assert!(std::fs::exists(&icon).unwrap(), "{icon}");
        }
    }
}

#[test]
fn the_lessons_that_saves_name_are_still_there() {
    let released = [
        (GameId::Flip, "intro corners diagonal replies quiet areas pass"),
        (GameId::Four, "intro centre above two-ways stack idle"),
        (GameId::Isolate, "intro room exits walls dead-ends"),
    ];
    for (game, ids) in released {
        for id in ids.split(' ') {
            assert!(lessons(game).iter().any(|lesson| lesson.id == id), "{game} {id}");
        }
    }
}

/// The kinds in the first column of the manual's tables, without their fields.
fn documented_kinds(page: &str) -> impl Iterator<Item = &str> {
    let first_cells = page.lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    let outside_brackets = first_cells.flat_map(|cell| cell.split(['(', ')']).step_by(2));
    outside_brackets.flat_map(|part| part.split('`').skip(1).step_by(2))
}

#[test]
fn every_reason_harm_and_theme_is_taught_by_one_unit() {
    let pages = [
        (GameId::Flip, include_str!("../../../docs/owl-flip.md")),
        (GameId::Four, include_str!("../../../docs/owl-four.md")),
        (GameId::Isolate, include_str!("../../../docs/owl-isolate.md")),
    ];
    for (game, page) in pages {
        let plain = ["only-move", "all-equal", "solved", "lookahead", "casual"];
        let kinds: Vec<_> = documented_kinds(page).chain(plain).chain(themes(game)).collect();
        assert!(kinds.len() > 50, "{game}");
        let untaught: Vec<_> = kinds.iter().filter(|it| teaching(game, it).is_none()).collect();
        assert!(untaught.is_empty(), "{game}: {untaught:?}");
        let taught: Vec<_> = lessons(game).iter().flat_map(|lesson| &lesson.teaches).collect();
        assert_eq!(taught.len(), HashSet::<_>::from_iter(&taught).len(), "{game}");
    }
}
