use owls_parlour::engine::flip::bits::{CORNERS, EDGES, areas, spread, squares};
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::search::Rng;

use super::{Knows, Pupil, best, count};

/// With so few gaps it looks for odd areas, and with so few it counts to the end.
const LATE: u32 = 14;
const COUNTABLE: u32 = 8;
/// More than all the other points together.
const WIN: i32 = 10_000;
/// Each edge, with the step from one of its squares to the next.
const SIDES: [(u64, u32); 4] =
    [(0xff, 1), (0xff << 56, 1), (0x0101_0101_0101_0101, 8), (0x8080_8080_8080_8080, 8)];
const DIAGONAL_TO_CORNERS: u64 = 0x0042_0000_0000_4200;

impl Pupil for Position {
    const UNITS: &[&str] = &[
        "intro",
        "corners",
        "diagonal",
        "look",
        "edges",
        "quiet",
        "replies",
        "pass",
        "wedge",
        "win-corner",
        "areas",
        "count",
    ];

    fn pupil(&self, knows: Knows, rng: &mut Rng) -> Move {
        let plies = match self.board().empties() {
            gaps if gaps <= COUNTABLE && knows.unit("count") => gaps,
            _ if knows.unit("win-corner") => 3,
            _ => 1,
        };
        best(self.legal_moves(), rng, |mv| -ahead(self.play(mv).board(), plies - 1, WIN, knows))
    }

    /// Takes a corner, or else flips the most.
    fn beginner(&self, rng: &mut Rng) -> Move {
        best(self.legal_moves(), rng, |mv| {
            let after = self.play(mv).board();
            (count(after.theirs & CORNERS), -after.lead())
        })
    }
}

/// The mover's points after so many `plies`, and after any corners that can then be taken. It stops
/// once it has found `enough`.
fn ahead(board: Board, plies: u32, enough: i32, knows: Knows) -> i32 {
    if board.is_over() {
        return WIN * board.lead().signum();
    } else if board.moves() == 0 && knows.unit("pass") {
        return -ahead(board.pass(), plies, WIN, knows);
    }
    let (mut most, moves) = match plies {
        0 if knows.unit("look") => (lead(board, knows), board.moves() & CORNERS),
        0 => (lead(board, knows), 0),
        _ => (-WIN, board.moves()),
    };
    for square in squares(moves) {
        if most < enough {
            most = most.max(-ahead(board.play(square), plies.saturating_sub(1), -most, knows));
        }
    }
    most
}

fn lead(board: Board, knows: Knows) -> i32 {
    let odd_areas = areas(board.empty()).filter(|&area| count(area) % 2 == 1);
    let last_moves = || odd_areas.filter(|area| area & board.moves() != 0).count() as i32;
    points(board, knows) - points(board.pass(), knows)
        + knows.points("wedge", || 15 * count(wedges(board)))
        + knows.points("areas", || if board.empties() <= LATE { 10 * last_moves() } else { 0 })
}

fn points(board: Board, knows: Knows) -> i32 {
    /// The first few moves matter most.
    const MOVES: [i32; 11] = [0, 25, 43, 57, 68, 78, 86, 93, 99, 105, 110];
    let (discs, empty) = (board.mine, board.empty());
    let risky = spread(empty & CORNERS) & !CORNERS;
    let outside = 14 * count(discs & spread(empty) & !EDGES) + 7 * count(spread(discs) & empty);
    [
        if knows.unit("quiet") { -outside } else { count(discs) },
        knows.points("corners", || 150 * count(discs & CORNERS)),
        knows.points("diagonal", || -100 * count(discs & risky & DIAGONAL_TO_CORNERS)),
        knows.points("edges", || 30 * count(safe_edges(discs)) - 15 * count(discs & risky & EDGES)),
        knows.points("replies", || MOVES[count(board.moves() & !risky).min(10) as usize]),
    ]
    .iter()
    .sum()
}

/// The `discs` that run along an edge from a corner.
fn safe_edges(discs: u64) -> u64 {
    let run = |edge: u64| (0..7).fold(discs & edge & CORNERS, |run, _| spread(run) & edge & discs);
    SIDES.iter().fold(0, |all, &(edge, _)| all | run(edge))
}

/// The mover's moves on an edge between two of the other side's discs.
fn wedges(board: Board) -> u64 {
    let gaps = |edge: u64, step: u32| (board.theirs & edge) << step & (board.theirs & edge) >> step;
    SIDES.iter().fold(0, |all, &(edge, step)| all | gaps(edge, step)) & board.moves()
}
