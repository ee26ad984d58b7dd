//! A review's contrast is read back from its words and checked by the plain rules.

use std::collections::{BTreeMap, BTreeSet};

use owls_parlour::engine::brain::Brain;
use owls_parlour::engine::flip::Position;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::text;

use crate::facts::{CORNERS, Facts, square};
use crate::wording::check_line;
use crate::{position, positions};

type Gaps<'a> = BTreeMap<&'static str, &'a str>;

fn contrasts() -> impl Iterator<Item = (&'static str, &'static [String])> {
    text::all().filter_map(|(key, list)| Some((key.strip_prefix("flip.contrast.")?, list)))
}

/// What fills each gap of `wording` in `line`, if that is where the line comes from.
fn read<'a>(wording: &'static str, line: &'a str) -> Option<Gaps<'a>> {
    let mut pieces = wording.split(['{', '}']);
    let mut rest = line.strip_prefix(pieces.next()?)?;
    let mut gaps = Gaps::new();
    while let Some((name, words)) = pieces.next().zip(pieces.next()) {
        let (value, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric())?);
        gaps.insert(name, value);
        rest = after.strip_prefix(words)?;
    }
    rest.is_empty().then_some(gaps)
}

fn holds(name: &str, gaps: &Gaps, played: &Facts, better: &Facts) -> bool {
    let named = || square(gaps["square"]);
    let says = |gap, count: usize| gaps.get(gap).is_none_or(|&said| said == count.to_string());
    let compares = |count: fn(&Facts) -> usize| {
        says("against", count(played))
            && says("count", count(better))
            && count(played) >= count(better) + 2
    };
    let only_played_allows = |blow: fn(&Facts) -> bool| {
        played.answers().iter().any(|reply| reply.square == named() && blow(reply))
            && !better.answers().iter().any(blow)
    };
    match name {
        "wipe-out" => only_played_allows(Facts::wipes_out),
        "gave-corner" => {
            CORNERS.contains(&named())
                && played.replies.contains(&named())
                && !better.replies.contains(&named())
        }
        "missed-corner" => better.is_corner() && !played.is_corner(),
        "missed-pass" => better.forces_pass() && !played.replies.is_empty(),
        "diagonal" => played.is_diagonal_to_empty(named()) && !better.is_risky(),
        "corner-trap" => only_played_allows(|reply| match &reply.answers()[..] {
            [] => CORNERS.iter().any(|corner| reply.next_moves().contains(corner)),
            answers => answers.iter().all(Facts::opens_a_corner),
        }),
        "even-area" => {
            let [even, odd] = [played, better].map(|facts| facts.area().len());
            even % 2 == 0 && odd % 2 == 1 && says("against", even)
        }
        "greedy" => compares(|f| f.replies.len()) && played.flipped.len() > better.flipped.len(),
        "more-replies" => compares(|facts| facts.replies.len()),
        "missed-edge" => better.joins_a_corner() && !played.joins_a_corner(),
        "loud" => compares(|facts| facts.touched().len()),
        "beside-corner" => played.is_beside_empty(named()) && !better.is_beside_empty(named()),
        _ => name == "lookahead",
    }
}

/// Checks the contrast of every pair of moves, and returns the names of those given.
fn check_pairs(position: Position) -> Vec<&'static str> {
    let (all, moves) = (Facts::of(&position), position.legal_moves());
    let facts = |name: &str| all.iter().find(|facts| facts.square == square(name)).unwrap();
    let sides = [position.mover(), position.mover().other()].map(|s| GameId::Flip.side_name(s));
    let pairs = moves.iter().flat_map(|&played| moves.iter().map(move |&better| (played, better)));
    let check = |(played, better)| {
        let line = position.contrast(played, better).text;
        let read_back = |(name, list): (_, &'static [String])| {
            list.iter().find_map(|wording| Some((name, read(wording, &line)?)))
        };
        let (name, gaps) = contrasts().find_map(read_back).unwrap();
        assert_eq!([gaps["played"], gaps["better"]], [played, better].map(|mv| mv.to_string()));
        for (gap, side) in ["side", "other"].into_iter().zip(&sides) {
            assert!(gaps.get(gap).is_none_or(|said| said == side), "{line}");
        }
        let is_true = holds(name, &gaps, facts(gaps["played"]), facts(gaps["better"]));
        assert!(is_true, "{line} on {:?}", position.setup_text());
        check_line(&line, gaps["played"]);
        name
    };
    pairs.filter(|(played, better)| played != better).map(check).collect()
}

#[test]
fn every_contrast_holds_by_the_plain_rules() {
    // Random games seldom come within a move of a wipe-out.
    let positions = positions(12).chain([position("e6f4e3f6g5d6e7")]);
    let seen: BTreeSet<_> = positions.flat_map(check_pairs).collect();
    assert_eq!(seen, contrasts().map(|(name, _)| name).collect());
}
