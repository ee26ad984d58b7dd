//! The solver behind `solve`.

use super::{Ending, Prover, SWEPT_TILES, by_looks, sweep};
use crate::engine::brain::{Solution, SolveOptions, Solver};
use crate::engine::game::Game;
use crate::engine::isolate::meter::Meter;
use crate::engine::isolate::{Move, Position};
use crate::engine::search::Control;

/// A large sweep takes seconds, so a trap within this many plies is looked for first.
const QUICK_TRAP: u8 = 6;
/// A position has no more steps than this to share out.
const MOST_SEARCHERS: usize = 8;

/// A prover for each thread that has searched. There is no book.
#[derive(Default)]
pub struct Exact(Vec<Prover>);

impl Solver<Position> for Exact {
    const DEFAULT_NODES: Option<u64> = Some(500_000_000);

    fn solve(
        &mut self,
        position: &Position,
        options: SolveOptions,
        control: &Control,
    ) -> Solution<Move> {
        let Exact(provers) = self;
        let tiles = position.in_reach().len();
        let searchers = if tiles > sweep::MOST_TILES { options.threads } else { 1 };
        provers.resize_with(searchers.clamp(1, MOST_SEARCHERS), || {
            Prover::new(Meter::default(), Meter::UNLIMITED)
        });
        for prover in provers.iter_mut() {
            prover.meter = Meter::new(Meter::UNLIMITED, control);
            (prover.sweep_tiles, prover.threads) = (sweep::MOST_TILES, options.threads);
        }

        let moves = by_looks(position);
        let searched = if tiles > sweep::MOST_TILES {
            race_by_race(provers, position, &moves, options.all, Prover::whole_game(position))
        } else if tiles > SWEPT_TILES && !options.all {
            race_by_race(provers, position, &moves, false, QUICK_TRAP)
        } else {
            None
        };
        // Only a stopped solver finds nothing, and then its answer is thrown away.
        let wins = searched.or_else(|| provers[0].winners(position)).unwrap_or_default();

        let mv = moves.iter().copied().find(|mv| wins.contains(mv)).unwrap_or(moves[0]);
        let score = |mv| if wins.contains(&mv) { 1 } else { -1 };
        let scored = position.legal_moves().into_iter().filter(|_| options.all);
        let nodes = provers.iter().map(|prover| prover.meter.nodes()).sum();
        Solution { mv, score: score(mv), nodes, scores: scored.map(|mv| (mv, score(mv))).collect() }
    }
}

/// The winning turns, `all` or at least one, if races of up to `longest` plies settle that.
///
/// Each prover has its own steps, since the turns of one step share most of their work.
fn race_by_race(
    provers: &mut [Prover],
    position: &Position,
    moves: &[Move],
    all: bool,
    longest: u8,
) -> Option<Vec<Move>> {
    let mut open = vec![Vec::new(); provers.len()];
    for (step, share) in position.steps().squares().zip((0..provers.len()).cycle()) {
        open[share].extend(moves.iter().filter(|mv| mv.step == step));
    }
    for share in &mut open {
        share.sort_by_key(|mv| moves.iter().position(|own| own == mv));
    }
    let mut wins = Vec::new();
    for plies in 2..=longest {
        let run = |(prover, open)| sift(prover, position, open, plies, all);
        let mut shares = provers.iter_mut().zip(&mut open);
        let first = shares.next()?;
        let found: Option<Vec<_>> = std::thread::scope(|scope| {
            let others: Vec<_> = shares.map(|share| scope.spawn(move || run(share))).collect();
            let joined =
                others.into_iter().map(|other| other.join().expect("a search never panics"));
            [run(first)].into_iter().chain(joined).collect()
        });
        wins.extend(found?.concat());
        if open.iter().all(Vec::is_empty) || !all && !wins.is_empty() {
            return Some(wins);
        }
    }
    None
}

/// Takes the turns whose endings this race shows out of `open`, and gives those of them that win.
fn sift(
    prover: &mut Prover,
    position: &Position,
    open: &mut Vec<Move>,
    plies: u8,
    all: bool,
) -> Option<Vec<Move>> {
    let (mut wins, mut index) = (Vec::new(), 0);
    while let Some(&mv) = open.get(index) {
        let won = prover.wins_with(position, mv, plies).ok()?;
        match Ending::shown_by(plies, won) {
            Some(ending) => wins.extend(ending.is_win().then_some(open.remove(index))),
            None => index += 1,
        }
        if won && !all {
            break;
        }
    }
    Some(wins)
}
