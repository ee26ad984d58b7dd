//! Flip Discs: moves, flips, the evaluation and the searches. A search's items are its nodes.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use owls_parlour::engine::brain::{Brain, SolveOptions, Solver};
use owls_parlour::engine::coach::review::review_game;
use owls_parlour::engine::flip::Position;
use owls_parlour::engine::flip::bits::squares;
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::cpu::{Cpu, Instructions, Portable, Vector};
use owls_parlour::engine::flip::eval::{Node, Weights};
use owls_parlour::engine::flip::search::{Reach, Search, Tables};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl;
use owls_parlour::engine::search::{Control, rng_for};

fn main() {
    divan::main();
}

/// Every position of a game that Medium plays against itself.
fn game(seed: u64) -> impl Iterator<Item = Position> {
    std::iter::successors(Some(Position::default()), move |position| {
        let rng = &mut rng_for(seed, position.key());
        let choose = || position.choose(Level::Middle, rng, &Control::default()).mv;
        let next = position.play(position.forced_pass().unwrap_or_else(choose));
        next.outcome().is_none().then_some(next)
    })
}

fn boards() -> Vec<Board> {
    (0..20).flat_map(game).map(|position| position.board()).collect()
}

fn position_with(empties: u32) -> Position {
    let fits = |at: &Position| at.board().empties() == empties && at.legal_moves().len() > 3;
    (0..).flat_map(game).find(fits).expect("the games never run out")
}

/// Times `work` on each board, in the instructions of `C` if this processor has them.
fn each_board<C: Cpu>(bencher: Bencher, work: impl Fn(C, Board) -> u64) {
    let (Some(cpu), boards) = (C::detect(), boards()) else { return };
    let all = || black_box(&boards).iter().fold(0, |sum, &board| sum ^ work(cpu, board));
    bencher.counter(ItemsCount::new(boards.len())).bench_local(|| cpu.call(all));
}

#[divan::bench(types = [Portable, Vector])]
fn moves<C: Cpu>(bencher: Bencher) {
    each_board(bencher, C::moves);
}

#[divan::bench(types = [Portable, Vector])]
fn flips_of_every_move<C: Cpu>(bencher: Bencher) {
    each_board(bencher, |cpu: C, board| {
        squares(cpu.moves(board)).fold(0, |sum, square| sum ^ cpu.flips(board, square))
    });
}

#[divan::bench]
fn estimate(bencher: Bencher) {
    let with_moves = |board: Board| (Node::new(board), board.moves(), board.pass().moves());
    let nodes: Vec<_> = boards().into_iter().map(with_moves).collect();
    bencher.counter(ItemsCount::new(nodes.len())).bench_local(|| {
        let estimate = |&(node, moves, replies): &(Node, _, _)| {
            node.estimate(Weights::trained(), moves, replies)
        };
        black_box(&nodes).iter().map(estimate).sum::<i32>()
    });
}

#[divan::bench(sample_count = 10)]
fn unpack_weights() -> Option<Weights> {
    Weights::unpack(black_box(include_bytes!("../assets/engine/flip.weights")))
}

#[divan::bench(args = [50, 36, 24, 18], sample_count = 3)]
fn hint(bencher: Bencher, empties: u32) {
    let position = position_with(empties);
    with_nodes(bencher, |control| owl::hint(&position, control));
}

#[divan::bench(sample_count = 1)]
fn review(bencher: Bencher) {
    let mut line = Line::new(Position::default());
    while line.position().outcome().is_none() {
        let rng = &mut rng_for(0, line.position().key());
        let choice = line.position().choose(Level::Middle, rng, &Control::default());
        line.push(choice.mv).expect("a level plays legal moves");
    }
    with_nodes(bencher, |control| review_game(&line, control));
}

/// Times `ask`, with the nodes that it reports as its items.
fn with_nodes<T>(bencher: Bencher, ask: impl Fn(&Control) -> T) {
    let control = Control::default();
    ask(&control);
    bencher.counter(ItemsCount::new(control.nodes())).bench_local(|| ask(&Control::default()));
}

#[divan::bench(args = [14, 18, 22], sample_count = 3)]
fn solve(bencher: Bencher, empties: u32) {
    let position = position_with(empties);
    let options = SolveOptions { all: false, threads: 1, book: false };
    let solve =
        || <Position as Brain>::Solver::default().solve(&position, options, &Control::default());
    bencher.counter(ItemsCount::new(solve().nodes)).bench_local(solve);
}

/// Ten endings with 18 to 22 empty squares, in each set of instructions that this processor has.
/// One ending alone says little about a change to the order of moves.
#[divan::bench(args = Instructions::available(), sample_count = 1)]
fn endings(bencher: Bencher, instructions: Instructions) {
    let ending = |seed: u32| {
        let fits = |board: &Board| board.empties() == 18 + seed % 5 && board.moves() != 0;
        game(seed.into()).map(|position| position.board()).find(fits)
    };
    let boards: Vec<_> = (0..).filter_map(ending).take(10).collect();
    with_nodes(bencher, |control| {
        for &board in &boards {
            let tables = Tables::new(15, 17);
            let mut search = Search::new(Weights::trained(), &tables, control);
            search.instructions = instructions;
            search.think(board, board.moves(), Reach::EXACT);
        }
    });
}
