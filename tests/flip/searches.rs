use owls_parlour::engine::brain::{Brain, Value};
use owls_parlour::engine::coach::review::{ranked_moves, review_game};
use owls_parlour::engine::flip::board::Board;
use owls_parlour::engine::flip::cpu::Instructions;
use owls_parlour::engine::flip::eval::{DISC, Weights};
use owls_parlour::engine::flip::search::{Finding, Reach, Search, Tables};
use owls_parlour::engine::flip::{Move, Position};
use owls_parlour::engine::game::{Game, Verdict};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::owl;
use owls_parlour::engine::search::{Control, rng_for};
use proptest::prelude::*;

use crate::support::seeded;
use crate::{plain, position, random_position, reference_lines};

/// With tables so small that entries are pushed out.
fn think(board: Board, reach: Reach, adjust: impl FnOnce(&mut Search)) -> (Finding, u64) {
    let (tables, control) = (Tables::new(6, 6), Control::default());
    let mut search = Search::new(Weights::trained(), &tables, &control);
    adjust(&mut search);
    (search.think(board, board.moves(), reach), search.nodes)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_midgame_search_agrees_with_negamax(seed: u64, empties in 1..60_u32, plies in 1..=4_u32) {
        let board = random_position(seed, empties).board();
        let (found, _) = think(board, Reach::Plies(plies), |search| search.selective = false);
        prop_assert_eq!(found.value, plain::negamax(board, plies));
        prop_assert_eq!(found.value, -plain::negamax(board.play(found.square), plies - 1));
    }

    #[test]
    fn the_endgame_search_agrees_with_negamax(seed: u64, empties in 1..=8_u32) {
        let board = random_position(seed, empties).board();
        let (found, _) = think(board, Reach::EXACT, |_| {});
        prop_assert_eq!(found.score(), Some(plain::negamax(board, empties) / DISC));
        prop_assert_eq!(found.value, -plain::negamax(board.play(found.square), empties));
    }
}

#[test]
fn all_instructions_visit_the_same_nodes() {
    for (empties, reach) in [(50, Reach::Plies(8)), (30, Reach::Plies(8)), (18, Reach::EXACT)] {
        let board = random_position(1, empties).board();
        let with = |instructions| think(board, reach, |search| search.instructions = instructions);
        let portable = with(Instructions::Portable);
        for instructions in Instructions::available() {
            assert_eq!(with(instructions), portable, "{instructions:?}");
        }
    }
}

#[test]
fn a_search_keeps_to_its_limit_and_proves_nothing_there() {
    for empties in [24, 40] {
        let board = random_position(2, empties).board();
        let (found, nodes) = think(board, Reach::EXACT, |search| search.limit = 50_000);
        assert!((50_000..70_000).contains(&nodes), "{nodes}");
        assert_eq!(found.score(), None);
    }
}

#[test]
fn a_stopped_hint_ends_at_once_with_a_legal_move() {
    let control = Control::default();
    control.stop();
    for position in [18, 40].map(|empties| random_position(3, empties)) {
        let choice = position.hint(&control);
        assert!(choice.nodes < 50_000, "{}", choice.nodes);
        assert_eq!((position.check(choice.mv), choice.proof), (Ok(()), None));
    }
}

fn values(position: &Position) -> Vec<(Move, Value)> {
    ranked_moves(position, &Control::default()).unwrap()
}

#[test]
fn the_values_put_the_owls_move_first_and_none_higher() {
    for position in [1, 12, 19, 36].map(|empties| random_position(4, empties)) {
        let (hint, values) = (position.hint(&Control::default()), values(&position));
        let (mv, best) = values[0];
        assert_eq!((mv, best.proof), (hint.mv, hint.proof));
        assert_eq!(values.len(), position.legal_moves().len());
        for (_, value) in values {
            assert!(value.chance <= best.chance && value.estimate <= best.estimate);
            assert_eq!(value.proof.is_some(), best.proof.is_some());
            match value.proof.map(|proof| proof.verdict) {
                Some(verdict) => assert_eq!(value.chance, 500 * verdict as u16),
                None => assert!((10..=990).contains(&value.chance)),
            }
        }
    }
}

#[test]
fn a_missed_wipe_out_is_valued_without_solving_the_game() {
    let values = values(&position("e6f4e3f6g5d6e7f5"));
    let verdicts: Vec<_> = values.iter().map(|(_, value)| Some(value.proof?.verdict)).collect();
    assert_eq!((values[0].0.to_string().as_str(), verdicts[0]), ("c5", Some(Verdict::Win)));
    assert!(verdicts.len() > 1 && verdicts[1..].iter().all(Option::is_none));
}

/// A game between a player who sees far and one who grabs discs.
fn rout(seed: u64) -> Line<Position> {
    let mut line = Line::new(Position::default());
    while line.position().outcome().is_none() {
        let position = line.position();
        let level = [Level::Adaptive(10), Level::Low][position.mover().index()];
        let mut rng = rng_for(seed, position.key());
        line.push(position.choose(level, &mut rng, &Control::default()).mv).unwrap();
    }
    line
}

#[test]
fn every_question_about_a_lopsided_game_keeps_to_a_budget() {
    let nodes = |ask: &dyn Fn(&Control) -> bool| {
        let control = Control::default();
        assert!(ask(&control));
        control.nodes()
    };
    // One move wipes Dark out by force, with most of the board still empty.
    let doomed = Line::parse(Position::default(), "f5f4e3f2g4h4f3f6d3c3c4b4").unwrap();
    for game in [doomed, rout(1)] {
        let review = nodes(&|control| review_game(&game, control).is_ok());
        assert!(review < 100_000_000, "{review}");
        for (_, position, _) in game.choices().skip(11).step_by(13) {
            assert!(nodes(&|control| owl::hint(&position, control).is_ok()) < 6_600_000);
            assert!(nodes(&|control| ranked_moves(&position, control).is_ok()) < 12_500_000);
        }
    }
}

#[test]
#[ignore = "fifty hints at full strength, and needs the reference data"]
fn hints_lose_at_most_half_a_disc_on_the_reference_midgames() {
    let loss = |line: &Vec<String>| {
        let hint = position(&line[0]).hint(&Control::default()).mv.to_string();
        let value = |pair: &str| pair[3..].parse::<f64>().unwrap();
        let best = line[1].split(',').map(value).fold(f64::MIN, f64::max);
        best - line[1].split(',').find(|pair| pair.starts_with(&hint)).map(value).unwrap()
    };
    let lines = reference_lines("flip_midgames.txt");
    let mean = lines.iter().map(loss).sum::<f64>() / lines.len() as f64;
    println!("{mean:.2} discs a move");
    assert!(!lines.is_empty() && mean <= 0.5);
}
