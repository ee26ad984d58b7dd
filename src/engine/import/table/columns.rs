//! Picks the column of moves from a sample of a table's rows.

use super::Row;
use super::cells::{self, Label};
use super::layout::Shape;
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::formats::board;

const FOUR: GameId = GameId::Four;

fn column<'a>(rows: &'a [&Row], at: usize) -> impl Iterator<Item = &'a str> + Clone {
    rows.iter().map(move |row| row.cell(at)).filter(|cell| !cell.is_empty())
}

fn width(rows: &[&Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn longest(game: GameId, rows: &[&Row], at: usize) -> usize {
    column(rows, at).map(|cell| cells::weight(game, cell)).max().unwrap_or(0)
}

/// The one of `columns` that has the most moves.
pub fn heaviest(
    game: GameId,
    columns: impl Iterator<Item = usize>,
    rows: &[&Row],
) -> Option<usize> {
    columns.max_by_key(|&at| column(rows, at).map(|it| cells::weight(game, it)).sum::<usize>())
}

/// The column of the games, if the one that is called "moves" only says how many they have.
pub fn counted_by(game: GameId, named: usize, rows: &[&Row]) -> Option<usize> {
    let is_count = |cell: &str| cell.len() <= 2 && cell.parse::<usize>().is_ok();
    let has_games = |&at: &usize| {
        let counted = |row: &&Row| row.cell(named).parse() == Ok(cells::weight(game, row.cell(at)));
        column(rows, at).any(|cell| cells::is_surely_moves(game, cell))
            || (rows.iter().all(counted) && longest(game, rows, at) > 4)
    };
    let first = column(rows, named).next().filter(|cell| is_count(cell));
    let all_short = column(rows, named).filter(|cell| is_count(cell)).count() * 2 > rows.len();
    heaviest(game, (0..width(rows)).filter(has_games), rows)
        .filter(|_| first.is_some() && all_short)
}

/// `moves`, after the columns of a Flip Discs board to start from and of its side, if there are any.
pub fn with_board(moves: usize, rows: &[&Row]) -> Vec<usize> {
    let is_board =
        |&at: &usize| at < moves && column(rows, at).any(|it| board::length(it).is_some());
    let start = (0..width(rows)).find(is_board);
    let is_side = |at: &usize| column(rows, *at).next().and_then(board::side).is_some();
    let side = start.map(|at| at + 1).filter(is_side);
    start.into_iter().chain(side).chain([moves]).collect()
}

/// Squares show by themselves which column has the games.
pub fn of_squares(game: GameId, headed: bool, rows: &[&Row]) -> Option<Shape> {
    let is_game = |cell: &str| {
        let whole = || {
            cells::opening(game, cell).is_some_and(|(game, whole)| whole && game.next_number() > 2)
        };
        cells::is_surely_moves(game, cell) || (headed && whole())
    };
    let games = (0..width(rows)).filter(|&at| column(rows, at).any(is_game));
    let at = heaviest(game, games.clone(), rows)?;
    // In a list with commas, the next cell or the next row carries on.
    let goes_on = |row: &&Row| {
        let opening = cells::opening(game, row.cell(at));
        let unfinished = opening.is_some_and(|(game, _)| !game.is_over());
        let mut others = row.cells.iter().enumerate().filter(|&(other, _)| other != at);
        others.any(|(other, cell)| match other < at {
            true => !headed && is_game(cell) && !row.cell(at).starts_with(cell),
            false => !headed && (is_game(cell) || (unfinished && cells::mentions_move(game, cell))),
        })
    };
    let starts = |cell| cells::opening(game, cell).is_some_and(|(game, _)| game.next_number() > 1);
    let starting = column(rows, at).filter(|cell| starts(cell)).count();
    (!rows.iter().any(goes_on) && starting * 2 > rows.len()).then(|| Shape::Games(vec![at]))
}

/// Any number looks like Connect Four columns, so one column must be the only one that could be
/// games, or have a game that is no chance.
pub fn of_digits(labels: Option<&[Label]>, rows: &[&Row], separator: u8) -> Option<Shape> {
    let spaced = separator == b' ';
    let all = 0..width(rows);
    let is_fact = |at: usize| labels.is_some_and(|labels| labels.get(at) == Some(&Label::Fact));
    let has = |game, at| column(rows, at).any(|cell| cells::is_surely_moves(game, cell));
    let mut other_games = GameId::ALL.iter().filter(|&&game| game != FOUR);
    if let Some(found) = other_games.find(|&&game| all.clone().any(|at| has(game, at))) {
        let args: crate::text::Args = &[("found", &found.name()), ("wanted", &FOUR.name())];
        return (!spaced).then(|| Shape::Refused(ImportError::foreign("import.other-game", args)));
    }

    let counts_up = |at| {
        let numbers: Option<Vec<u32>> = column(rows, at).map(|cell| cell.parse().ok()).collect();
        numbers.is_some_and(|it| {
            it.len() > 1 && it.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        })
    };
    let no_columns = |at| column(rows, at).filter(|cell| cell.contains(['8', '9'])).count();
    let rivals: Vec<_> = all
        .clone()
        .filter(|&at| !is_fact(at) && longest(FOUR, rows, at) >= 2 && !counts_up(at))
        .filter(|&at| rows.len() < 3 || no_columns(at) * 2 <= rows.len())
        .collect();
    let widest = rivals.iter().map(|&at| longest(FOUR, rows, at)).max().unwrap_or(0);
    let is_sure = |&at: &usize| has(FOUR, at) && longest(FOUR, rows, at) >= widest.min(14);
    let sure: Vec<_> = rivals.iter().copied().filter(is_sure).collect();
    if spaced {
        return among_words(rows, &rivals, &sure).map(|at| Shape::Games(vec![at]));
    }

    let cells = || rows.iter().flat_map(|row| row.filled());
    // "4 4 5 3, 6 2" is one game, but "1, 4 4 5 3" is a number and a game.
    let stands_alone = matches!(rivals[..], [at] if at > 0 || separator != b',');
    let has_run = cells().any(|cell| match cells::weight(FOUR, cell) {
        3 => stands_alone && separator != b',',
        weight => weight >= 4 && (stands_alone || !cell.contains(' ')),
    });
    let has_name =
        cells().any(|cell| cell.contains(char::is_alphabetic) && !cells::mentions_move(FOUR, cell));
    let in_prose = cells().any(|cell| {
        cell.contains(' ')
            && cells::weight(FOUR, cell) == 0
            && cells::moves_in_prose(FOUR, cell) > 0
    });
    let is_table =
        has_run || (widest >= 2 && (has_name || labels.is_some())) || all.clone().any(is_fact);
    match (&sure[..], &rivals[..]) {
        ([at], _) => Some(Shape::Games(vec![*at])),
        _ if !is_table || (in_prose && labels.is_none() && !has_run) => None,
        ([], [at]) => Some(Shape::Games(vec![*at])),
        _ => Some(Shape::Refused(ImportError::plain("import.which-column"))),
    }
}

/// The column of games among cells that are only spaced, which may as well be prose or one game
/// in groups. `rivals` could be games, and those of them that are `sure` have one.
fn among_words(rows: &[&Row], rivals: &[usize], sure: &[usize]) -> Option<usize> {
    let candidates = if sure.is_empty() { rivals } else { sure };
    let &[at] = candidates else { return None };
    let others = (0..width(rows)).filter(|&other| other != at);
    let numbers: Vec<_> =
        others.map(|other| longest(FOUR, rows, other)).filter(|&it| it > 0).collect();
    let length = longest(FOUR, rows, at);
    let is_name = |cell| matches!(cells::label(FOUR, cell), Label::Unknown | Label::Side(_));
    let is_table = match numbers[..] {
        _ if numbers.contains(&length) => false,
        _ if rows.iter().any(|row| cells::weight(FOUR, row.cell(at)) == 0) => false,
        [] => {
            rows.len() > 1 && length >= 5 && rows.iter().flat_map(|row| row.filled()).all(is_name)
        }
        [other] => !sure.is_empty() && other <= 2 && (at > 0 || width(rows) > 2),
        _ => !sure.is_empty(),
    };
    is_table.then_some(at)
}
