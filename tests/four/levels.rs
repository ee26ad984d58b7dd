use std::collections::HashSet;

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::four::Position;
use owls_parlour::engine::four::lookahead::{Lookahead, WIN, evaluate};
use owls_parlour::engine::game::{Game, Side};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::search::{Control, rng_for};

use crate::plain::{Board, LINES};
use crate::{choose, column, long_game, position, positions_at};

fn all_levels() -> impl Iterator<Item = Level> {
    Level::FIXED.into_iter().chain((0..Level::RUNGS).map(Level::Adaptive))
}

fn plain_guess(board: &Board) -> i32 {
    let worth = |side: u8| {
        let lines = LINES.iter().filter_map(|line| board.share(side, line));
        let centre = board.cells[3].iter().filter(|&&cell| cell == Some(side)).count();
        lines.map(|discs| [0, 0, 4, 12][discs]).sum::<i32>() + 3 * centre as i32
    };
    worth(board.mover) - worth(1 - board.mover)
}

/// Negamax with no pruning at all.
fn plain_value(board: &Board, column: usize, depth: u32) -> i32 {
    if board.wins(column) {
        return WIN + board.win_score();
    }
    let after = board.play(column);
    let replies = after.legal().into_iter().map(|reply| plain_value(&after, reply, depth - 1));
    match after.discs {
        42 => 0,
        _ if depth == 1 => -plain_guess(&after),
        _ => -replies.max().unwrap(),
    }
}

#[test]
fn classic_is_plain_negamax_over_five_plies() {
    for (position, board) in (0..6).flat_map(long_game) {
        assert_eq!(evaluate(&position), plain_guess(&board));
        let values: Vec<_> =
            board.legal().into_iter().map(|c| (column(c), plain_value(&board, c, 5))).collect();
        let best = values.iter().map(|valued| valued.1).max().unwrap();
        let chosen = choose(&position, Level::Middle, 1);
        for (mv, value) in values {
            assert_eq!(Lookahead::default().value(&position, mv, 5), value, "{board:?}");
            assert!(mv != chosen || value >= best - 3, "{board:?}");
        }
    }
}

#[test]
fn every_level_but_the_three_lowest_rungs_takes_a_win_in_one() {
    let games = (0..).flat_map(long_game);
    for (position, board) in games.filter(|(_, board)| !board.winning_columns().is_empty()).take(30)
    {
        for level in all_levels().filter(|level| !matches!(level, Level::Adaptive(0..3))) {
            assert!(board.wins(choose(&position, level, 1).column().into()), "{level:?} {board:?}");
        }
    }
}

#[test]
fn classic_always_blocks_and_easy_usually() {
    let threatened = |(_, board): &(Position, Board)| {
        board.winning_columns().is_empty() && !board.passed().winning_columns().is_empty()
    };
    let mut easy_blocks = 0;
    for (position, board) in (0..).flat_map(long_game).filter(threatened).take(300) {
        let blocks = |level| board.passed().wins(choose(&position, level, 1).column().into());
        assert!(blocks(Level::Middle), "{board:?}");
        easy_blocks += u32::from(blocks(Level::Low));
    }
    assert!((210..285).contains(&easy_blocks), "{easy_blocks}");
}

/// The last position of a game between `levels`, each with its own seed.
fn play_out(mut position: Position, levels: [(Level, u64); 2]) -> Position {
    while position.outcome().is_none() {
        let (level, seed) = levels[position.mover().index()];
        position = position.play(choose(&position, level, seed));
    }
    position
}

/// The percentage that `level` scores in pairs of games from random openings, sides swapped.
fn percent(level: Level, opponent: Level, games: u32) -> u32 {
    let pair = |((start, _), seed): ((Position, Board), u64)| {
        let [ours, theirs] = [(level, seed), (opponent, seed)];
        let halves = |side, levels| play_out(start, levels).outcome().unwrap().verdict(side) as u32;
        halves(Side::First, [ours, theirs]) + halves(Side::Second, [theirs, ours])
    };
    50 * positions_at(4).zip(0..games as u64 / 2).map(pair).sum::<u32>() / games
}

#[test]
fn classic_beats_easy() {
    assert!(percent(Level::Middle, Level::Low, 100) >= 75);
}

#[test]
fn perfect_beats_classic() {
    assert!(percent(Level::High, Level::Middle, 8) >= 75);
}

#[test]
#[ignore = "doubles the time that these tests take"]
fn perfect_beats_classic_over_a_hundred_games() {
    assert!(percent(Level::High, Level::Middle, 100) >= 75);
}

#[test]
fn classic_varies_against_the_same_play() {
    let game = |seed| play_out(Position::default(), [(Level::Middle, 0), (Level::Middle, seed)]);
    assert!((0..30).map(game).collect::<HashSet<_>>().len() >= 15);
}

#[test]
fn a_move_depends_only_on_seed_level_and_position() {
    let ask = |moves, level| {
        let position = position(moves);
        position.choose(level, &mut rng_for(7, position.key()), &Control::default())
    };
    for level in all_levels() {
        let first = ask("44443533255567", level);
        ask("444435332555", level);
        assert_eq!(ask("44443533255567", level), first);
    }
}
