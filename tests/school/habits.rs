//! Each character does what the owl says that it does, far more often than the others.

use owls_parlour::engine::coach::ladder::{self, CHARACTERS};
use owls_parlour::engine::flip::bits::{CORNERS, EDGES, bit, spread, squares};
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, rng_for};
use owls_parlour::engine::{flip, four, isolate};

use crate::play::{game, rung};
use crate::pupil::rack::{Rack, STEPS, completing};
use crate::pupil::{Pupil, count};

/// How much a move has of a habit. The moves with the most show it.
type Measure<G> = fn(&G, <G as Game>::Move) -> i32;

/// The percentage points by which a character outdoes the mean of rungs 1 to 10 without it.
const CLEARLY: usize = 15;
const POSITIONS: usize = 150;

fn positions<G: Pupil>() -> impl Iterator<Item = G> {
    let games = (0..).map(|seed| game(G::default(), [rung(4), rung(5)], &mut rng_for(seed, 0)));
    let is_open = |at: &G| at.outcome().is_none() && at.legal_moves().len() > 1;
    games.flatten().filter(is_open).step_by(3)
}

/// Compares them where some moves show the habit and others do not.
fn each_shows<G: Pupil>(habits: [Measure<G>; 11], is_sampled: fn(&G) -> bool) {
    let mut rates = Vec::new();
    for (number, measure) in (1..).zip(habits) {
        let span = |at: &G| {
            let all = at.legal_moves().into_iter().map(|mv| measure(at, mv));
            (all.clone().min(), all.max())
        };
        let choices = positions::<G>().filter(is_sampled).filter(|at| span(at).0 < span(at).1);
        let choices: Vec<_> = choices.take(POSITIONS).collect();
        let rate = |number| {
            let chosen = |at: &G| rung(number).choose(at, &mut rng_for(1, at.key()));
            let shows = |at: &&G| Some(measure(at, chosen(at))) == span(at).1;
            100 * choices.iter().filter(shows).count() / POSITIONS
        };
        let others: Vec<_> = (1..=10).filter(|&other| other != number).map(rate).collect();
        let others = others.iter().sum::<usize>() / others.len();
        rates.push((CHARACTERS[usize::from(number) - 1], rate(number), others));
    }
    println!("{}: {rates:?}", G::GAME);
    assert!(rates.iter().all(|&(_, own, others)| own >= others + CLEARLY));
}

/// The wolf has the result in sight in positions where the heron has not.
fn the_wolf_counts_further<G: Pupil>(is_sampled: fn(&G) -> bool) {
    let proofs = |number| {
        let choose =
            |at: G| at.choose(Level::Adaptive(number), &mut rng_for(1, 0), &Control::default());
        positions::<G>().filter(is_sampled).take(20).filter_map(|at| choose(at).proof).count()
    };
    let (heron, wolf) = (proofs(10), proofs(11));
    assert!(wolf >= heron + 2, "{}: {wolf} against {heron}", G::GAME);
}

#[test]
fn in_flip_discs() {
    fn disc(mv: flip::Move) -> u64 {
        mv.cell().map(|cell| bit(8 * cell.row + cell.column)).unwrap()
    }
    fn flips(at: &flip::Position, mv: flip::Move) -> u64 {
        at.board().theirs & !at.play(mv).board().mine
    }
    each_shows::<flip::Position>(
        [
            |_, mv| -count(disc(mv) & CORNERS),
            |at, mv| count(flips(at, mv)),
            |at, mv| count(disc(mv) & spread(at.board().empty() & CORNERS) & !CORNERS),
            |_, mv| count(disc(mv) & EDGES),
            |at, mv| {
                let Cell { column, row } = mv.cell().unwrap();
                squares(flips(at, mv)).any(|flip| flip % 8 == column || flip / 8 == row).into()
            },
            |at, mv| count(flips(at, mv) & spread(at.play(mv).board().empty())),
            |_, mv| -count(disc(mv) & EDGES & !CORNERS),
            |at, mv| -count(spread(disc(mv)) & at.board().empty()),
            |at, mv| -count(flips(at, mv)),
            |at, mv| -count(at.play(mv).board().moves()),
            |at, mv| -count(spread(flips(at, mv)) & at.board().empty()),
        ],
        |at| at.board().empties() > 14,
    );
    the_wolf_counts_further::<flip::Position>(|at| (15..=18).contains(&at.board().empties()));
}

#[test]
fn in_connect_four() {
    fn cell(at: &four::Position, mv: four::Move) -> u64 {
        Rack::of(at).landing(mv)
    }
    fn new_gaps(rack: Rack, cell: u64) -> u64 {
        rack.play(cell).passed().gaps() & !rack.gaps()
    }
    each_shows::<four::Position>(
        [
            |at, mv| -count(cell(at, mv) & Rack::of(at).passed().wins()),
            |at, mv| cell(at, mv).ilog2() as i32 % 8,
            |at, mv| count(cell(at, mv) >> 1 & Rack::of(at).theirs),
            |_, mv| (mv.column().abs_diff(3) >= 2).into(),
            |at, mv| {
                let gaps = |step: &u32| completing(Rack::of(at).theirs, *step);
                -i32::from(STEPS[2..].iter().any(|step| gaps(step) & cell(at, mv) != 0))
            },
            |at, mv| count(cell(at, mv) >> 1 & Rack::of(at).mine),
            |_, mv| (mv.column() == 3).into(),
            |at, mv| -(cell(at, mv).ilog2() as i32 % 8),
            |at, mv| (new_gaps(Rack::of(at).passed(), cell(at, mv)) != 0).into(),
            |at, mv| (new_gaps(Rack::of(at), cell(at, mv)) != 0).into(),
            |at, mv| {
                let later = !Rack::of(&at.play(mv)).playable();
                (new_gaps(Rack::of(at), cell(at, mv)) & later != 0).into()
            },
        ],
        |at| at.ply() < 16 && Rack::of(at).wins() == 0,
    );
    the_wolf_counts_further::<four::Position>(|at| (8..=11).contains(&at.ply()));
}

#[test]
fn in_isolate() {
    use isolate::tiles::Square;
    const CENTRE: Square = Square::new(3, 3);
    fn apart(from: Square, to: Square) -> u8 {
        from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()))
    }
    fn is_diagonal(from: Square, to: Square) -> bool {
        from.file() != to.file() && from.rank() != to.rank()
    }
    each_shows::<isolate::Position>(
        [
            |at, mv| (apart(mv.removal, at.them) > 2).into(),
            |_, mv| (apart(mv.removal, CENTRE) < 2).into(),
            |at, mv| is_diagonal(at.me, mv.step).into(),
            |_, mv| (apart(mv.step, CENTRE) == 3).into(),
            |at, mv| (mv.removal == at.me).into(),
            |at, mv| (apart(mv.step, at.them) > apart(at.me, at.them)).into(),
            |at, mv| (apart(mv.step, at.them) < apart(at.me, at.them)).into(),
            |at, mv| {
                let holes = mv.removal.neighbours().squares().filter(|by| !at.has_tile(by.cell()));
                (holes.count() >= 2).into()
            },
            |at, mv| (!is_diagonal(at.me, mv.step)).into(),
            |at, mv| (apart(mv.removal, at.them) == 2).into(),
            |_, mv| -i32::from(apart(mv.step, CENTRE)),
        ],
        |at| at.trap().is_none(),
    );
    the_wolf_counts_further::<isolate::Position>(|at| (10..=14).contains(&at.in_reach().len()));
}

#[test]
fn each_has_a_name_a_short_habit_and_a_tip_that_names_it() {
    for (&game, rung) in GameId::ALL.iter().flat_map(|game| (0..12).map(move |rung| (game, rung))) {
        let (habit, tip) = (ladder::habit(game, rung), ladder::tip(game, rung).to_string());
        assert!((2..=4).contains(&habit.split(' ').count()), "{habit}");
        let called = format!("{} the {}", ladder::name(rung), CHARACTERS[usize::from(rung)]);
        assert!(tip.starts_with(&called) && tip.chars().count() <= 110, "{tip}");
    }
    assert_eq!(ladder::name(u8::MAX), ladder::name(Level::RUNGS - 1));
}
