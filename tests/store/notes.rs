//! Reviews and tried lines.

use owls_parlour::engine::coach::review::{MoveReview, review_move};
use owls_parlour::engine::four;
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::games::GameId::Four;
use owls_parlour::engine::history::History;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::search::Control;
use owls_parlour::store::*;

use crate::backups::restore;
use crate::helpers::*;

fn line(moves: &str) -> Line<AnyPosition> {
    Line::parse(Four.start(), moves).unwrap()
}

/// A game of which only the last moves are graded, since those are quick to search.
pub fn reviewed() -> (SavedGame, Vec<MoveReview>) {
    let moves = "371674536743224664352465711623117147355522";
    let history = History::new(line(moves), win(1).history.seats, 0).with_given(35);
    let whole = Line::parse(four::Position::default(), moves).unwrap();
    let review = |ply| review_move(&whole, ply, None, &Control::default()).unwrap();
    (SavedGame::new(2, history, 1_800_000_000), (35..42).map(review).collect())
}

#[test]
fn a_review_is_kept_for_those_very_moves() {
    let ((backend, mut store), (game, review)) = (fresh(), reviewed());
    store.keep_review(&game, &review);
    assert_eq!(open(&backend).review(&game), Some(review.clone()));
    assert_eq!(
        store.review(&SavedGame { history: game.history.clone().rewound(40), ..game.clone() }),
        None
    );

    store.keep_review(&game, &review[1..]);
    assert_eq!(store.review(&game), None);
    let key = backend.keys("reviews/").unwrap().remove(0);
    for damage in ["?", "(version: 2, data: [\"AAAA\"])"] {
        backend.write(&key, damage).unwrap();
        assert_eq!(store.review(&game), None);
        store.keep_review(&game, &review);
        assert!(open(&backend).review(&game).is_some());
    }
}

#[test]
fn in_a_full_browser_the_oldest_reviews_go_before_any_game() {
    let ((backend, mut store), (game, review)) = (fresh(), reviewed());
    let on_day = |started| SavedGame { started, ..game.clone() };
    (0..6).for_each(|id| store.save_game(&win(id)));
    (0..20).for_each(|day| store.keep_review(&on_day(day), &review));
    backend.set_quota(Some(bytes(&backend)));
    store.keep_review(&on_day(20), &review);
    (6..9).for_each(|id| store.save_game(&win(id)));
    let kept: Vec<_> = (0..=20).map(|day| store.review(&on_day(day)).is_some()).collect();
    assert!(kept.is_sorted() && !kept[1] && kept[20], "{kept:?}");
    assert_eq!(past_ids(&store).len(), 9);
    assert_told(&mut store, &[]);

    backend.keys("reviews/").unwrap().iter().for_each(|key| backend.remove(key).unwrap());
    backend.set_quota(Some(bytes(&backend)));
    store.keep_review(&game, &review);
    assert_eq!((store.review(&game), past_ids(&store).len()), (None, 9));
    assert_told(&mut store, &[]);
}

#[test]
fn tried_lines_are_kept_by_two_windows_and_merged_from_a_backup() {
    let ((backend, mut one), game) = (fresh(), win(1));
    let mut two = open(&backend);
    ["1", "12", "1"].into_iter().for_each(|moves| one.keep_line(&game, &line(moves)));
    ["13", "7"].into_iter().for_each(|moves| two.keep_line(&game, &line(moves)));
    one.forget_line(&game, &line("13"));
    assert_eq!(
        (two.lines(&after(2, &game)), two.lines(&win(2))),
        (vec![line("12"), line("7")], vec![])
    );

    let (_, mut other) = fresh();
    ["77", "5"].into_iter().for_each(|moves| other.keep_line(&game, &line(moves)));
    restore(&mut other, &one.back_up());
    assert_eq!(other.lines(&game), ["77", "5", "12"].map(line));
    (11..78)
        .filter(|it| (1..8).contains(&(it % 10)))
        .for_each(|it| one.keep_line(&game, &line(&it.to_string())));
    assert_eq!(one.lines(&game).len(), MOST_LINES);
}

#[test]
fn a_line_that_cannot_be_written_does_not_make_other_changes_count_twice() {
    let disk = crate::faults::Failing::default();
    let mut store = open(&disk);
    disk.set_fault(Some((0, std::io::ErrorKind::Other)));
    store.note_puzzle(Four, 1, "trap", true);
    store.keep_line(&win(1), &line("1"));
    disk.set_fault(Some((1, std::io::ErrorKind::Other)));
    store.refresh();
    disk.set_fault(None);
    open(&disk).note_visit(Four);
    store.refresh();
    assert_eq!(
        (open(&disk).puzzles_solved(Four), open(&disk).lines(&win(1))),
        (1, vec![line("1")])
    );
}

#[test]
fn a_backup_cannot_name_a_file_of_its_own_choosing() {
    let ((_, mut other), (backend, mut store)) = (fresh(), fresh());
    other.keep_line(&win(1), &line("1"));
    let body = other.back_up().split_once('\n').unwrap().1.replace("lines/0", "lines/../0");
    let sum =
        body.trim().lines().fold(1, |sum, it| miniz_oxide::mz_adler32_oxide(sum, it.as_bytes()));
    store.restore(&format!("// Owl's Parlour backup {sum:08x}\n{body}")).unwrap();
    assert!(backend.keys("lines/").unwrap().is_empty());
}
