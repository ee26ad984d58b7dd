//! Recognises a table, and finds the moves in it.

use super::cells::{self, Label};
use super::{Row, by_move, columns, rows};
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::cursor::{SAMPLE, sample};
use crate::engine::import::formats::order::{COLUMNS, ROWS};
use crate::engine::import::formats::{board, pgn, record};

const SAMPLE_ROWS: usize = 200;
/// A header is among so many rows from the top.
const TITLE_ROWS: usize = 20;
const CELLS_IN_FOUR: usize = COLUMNS * ROWS;

pub struct Layout {
    pub separator: u8,
    /// Empty if there is none.
    pub header: Vec<String>,
    /// The line of the first row below the header and any title.
    pub first_line: usize,
    pub width: usize,
    pub shape: Shape,
}

pub enum Shape {
    /// A game to a row, in these columns.
    Games(Vec<usize>),
    /// A move or two to a row.
    Moves(by_move::Columns),
    /// The UCI data set: a Connect Four board to a row, in these columns, from a1 up and to g6.
    Boards(Vec<usize>),
    /// A table that cannot be read.
    Refused(ImportError),
}

impl Layout {
    /// The layout of `text`, if it is a table and no plain list.
    pub fn of(game: GameId, text: &str) -> Option<Layout> {
        let text = sample(text, SAMPLE);
        let has_format = |line: &str| {
            let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
            let is_problem = board::length(line).is_some_and(|at| line[at..].starts_with(';'));
            pgn::tag_name(line).is_some() || record::opens(line) || is_problem
        };
        if text.lines().any(has_format) {
            return None;
        }
        let separators = b"\t;|, ".iter().filter(|&&mark| text.as_bytes().contains(&mark));
        let samples: Vec<_> = separators
            .map(|&mark| (mark, rows(text, mark).take(SAMPLE_ROWS).collect::<Vec<_>>()))
            .collect();

        let headed = samples
            .iter()
            .find_map(|(mark, rows)| boards(*mark, rows).or_else(|| by_header(game, *mark, rows)));
        headed.or_else(|| samples.iter().find_map(|(mark, rows)| by_content(game, *mark, rows)))
    }

    pub(super) fn is_header(&self, row: &Row) -> bool {
        row.cells.iter().eq(self.header.iter().map(String::as_str))
    }

    fn new(separator: u8, header: Option<&Row>, first: &Row, shape: Shape) -> Layout {
        let (width, first_line) = match header {
            Some(header) => (header.cells.len(), header.line + 1),
            None => (first.cells.len(), first.line),
        };
        let header = header.map(|row| row.cells.iter().map(str::to_owned).collect());
        Layout { separator, header: header.unwrap_or_default(), first_line, width, shape }
    }
}

fn boards(separator: u8, rows: &[Row]) -> Option<Layout> {
    let is_mark = |cell: &str| ["x", "o", "b"].iter().any(|mark| cell.eq_ignore_ascii_case(mark));
    // A damaged first row is a row all the same.
    let marks = |row: &Row| row.cells.iter().filter(|cell| is_mark(cell)).count();
    let at = rows.iter().take(TITLE_ROWS).position(|row| marks(row) >= CELLS_IN_FOUR - ROWS)?;
    let named = rows[..at].last().and_then(|header| {
        let name = |at: usize| format!("{}{}", char::from(b'a' + (at / ROWS) as u8), at % ROWS + 1);
        let place = |at| header.cells.iter().position(|cell| cell.eq_ignore_ascii_case(&name(at)));
        (0..CELLS_IN_FOUR).map(place).collect::<Option<Vec<_>>>()
    });
    let start = rows[at].cells.iter().position(is_mark)?;
    let mut columns: Vec<_> = (start..start + CELLS_IN_FOUR).collect();
    // If the row is back to front, its class comes first and its discs hang from the top.
    let is_gap = |cell| rows[at].cell(start + cell).eq_ignore_ascii_case("b");
    let hangs = |column: usize| (0..ROWS).map(|row| !is_gap(column * ROWS + row)).is_sorted();
    if start > 0 && (0..COLUMNS).all(hangs) {
        columns.reverse();
    }
    let columns = named.unwrap_or(columns);
    Some(Layout::new(separator, None, &rows[at], Shape::Boards(columns)))
}

/// A table whose header says where the moves are. A title may say "moves" too, so the last row
/// that could be a header is the one.
fn by_header(game: GameId, separator: u8, rows: &[Row]) -> Option<Layout> {
    let headers = rows.iter().take(TITLE_ROWS).take_while(|row| !has_game(game, row));
    let mut layouts = headers.enumerate().map(|(at, header)| {
        let labels: Vec<_> = header.cells.iter().map(|cell| cells::label(game, cell)).collect();
        let data: Vec<_> = rows[at + 1..].iter().filter(|row| row.cells != header.cells).collect();
        let filled = header.filled().count();
        let fits = match separator {
            // Any title has spaces, so all must be as in a table.
            b' ' => {
                let is_even = data.iter().all(|row| row.cells.len() == filled);
                is_even && labels.contains(&Label::Moves) && !labels.contains(&Label::Unknown)
            }
            _ => heads_most(game, &labels, filled, &data),
        };
        let has_value = filled == 2 && header.filled().any(|cell| cell.parse::<u32>().is_ok());
        let shape = (filled >= 2 && fits && !has_value).then(|| headed_shape(game, &labels, &data));
        Some(Layout::new(separator, Some(header), header, shape??))
    });
    let first = layouts.by_ref().flatten().next()?;
    Some(layouts.map_while(|next| next).last().unwrap_or(first))
}

/// Whether more of `rows` fit a header with `filled` names than are lines of a list. A title such as
/// "Round 1, moves" looks like a header too.
fn heads_most(game: GameId, labels: &[Label], filled: usize, rows: &[&Row]) -> bool {
    let has_moves = |cell: &str| cells::moves_in_prose(game, cell) > 0;
    let is_list = |row: &Row| {
        let only_remarks =
            cells::is_surely_moves(game, row.cell(0)) && !row.cells.iter().skip(1).any(has_moves);
        let spills =
            labels[0] == Label::Unknown && (row.cells.len() > labels.len() || only_remarks);
        labels[0] != Label::Moves && has_moves(row.cell(0)) && (spills || row.cells.len() == 1)
    };
    let is_title = |row: &Row| row.filled().any(|cell| cells::label(game, cell) == Label::Moves);
    let is_full =
        |row: &Row| row.cells.len() > 1 && row.cells.len() + 1 >= filled && !is_title(row);
    let fitting = rows.iter().filter(|row| is_full(row) && !is_list(row)).count();
    fitting > rows.iter().filter(|row| is_list(row)).count()
}

/// Whether `row` has too many moves to be passed over as a title.
fn has_game(game: GameId, row: &Row) -> bool {
    let moves = |cell| cells::weight(game, cell).max(cells::moves_in_prose(game, cell));
    // A lone number, such as a year, may be a title.
    let is_list = row.filled().count() > usize::from(game == GameId::Four)
        && row.filled().all(|cell| cells::weight(game, cell) > 0);
    let is_header = row.filled().any(|cell| cells::label(game, cell) == Label::NumberedMove);
    let long = if game == GameId::Four { 5 } else { 3 };
    !row.cell(0).starts_with('#')
        && !is_header
        && (is_list || row.filled().map(moves).sum::<usize>() >= long)
}

fn headed_shape(game: GameId, labels: &[Label], data: &[&Row]) -> Option<Shape> {
    let having = |label| (0..labels.len()).filter(move |&at| labels[at] == label);
    let is_moves = |row: &&Row| row.filled().all(|cell| cells::is_one_move(game, cell));
    if let Some(named) = columns::heaviest(game, having(Label::Moves), data) {
        // "My moves, Tuesday" may be the title of a list.
        if game != GameId::Four && data.iter().all(is_moves) {
            return None;
        }
        let moves = columns::counted_by(game, named, data).unwrap_or(named);
        return Some(Shape::Games(columns::with_board(moves, data)));
    }
    if having(Label::NumberedMove).count() >= 2 {
        return Some(Shape::Games(having(Label::NumberedMove).collect()));
    }

    let data: Vec<_> = data.iter().filter(|row| row.filled().count() > 1).collect();
    let first = data.first()?;
    let counts = |&at: &usize| {
        let numbers: Vec<_> =
            data.iter().map_while(|row| row.cell(at).parse::<usize>().ok()).collect();
        numbers.first().is_some_and(|&first| first <= 1)
            && numbers
                .windows(2)
                .all(|pair| pair[1] == numbers[0] || pair[1].wrapping_sub(pair[0]) <= 1)
    };
    let number = having(Label::Number).chain(having(Label::MoveOrNumber)).find(counts);
    let holds_moves = |&at: &usize| Some(at) != number && cells::is_one_move(game, first.cell(at));
    let sides = [0, 1].map(|side| having(Label::Side(side)).next());
    let columns = match sides {
        [Some(first), Some(second)] if holds_moves(&first) => vec![first, second],
        _ => vec![having(Label::OneMove).chain(having(Label::MoveOrNumber)).find(holds_moves)?],
    };
    let has_games = |at| data.iter().any(|row| cells::is_surely_moves(game, row.cell(at)));
    let shape =
        Shape::Moves(by_move::Columns { moves: columns, number, id: having(Label::Game).next() });
    Some(shape).filter(|_| !(0..labels.len()).any(has_games))
}

/// A table that shows by its cells where the moves are.
fn by_content(game: GameId, separator: u8, rows: &[Row]) -> Option<Layout> {
    let has_moves = |row: &Row| row.filled().any(|cell| cells::weight(game, cell) > 0);
    let at = rows.iter().position(has_moves)?;
    let data: Vec<_> = rows[at..].iter().filter(|row| has_moves(row)).collect();
    let width = rows[at].cells.len();
    let is_title = |row: &Row| {
        row.cells.len() != width && !row.filled().any(|it| cells::mentions_move(game, it))
    };
    let in_line =
        |row: &Row| row.cells.len() == width || row.cell(0).starts_with('#') || is_title(row);
    if !rows[at..].iter().all(in_line) || data.iter().all(|row| row.filled().count() < 2) {
        return None;
    }
    if rows[..at].iter().any(|row| has_game(game, row)) {
        return None;
    }
    let is_text =
        |row: &&Row| row.filled().all(|cell| cell.contains(char::is_alphabetic) || cell == "#");
    let header =
        rows[..at].iter().rfind(|row| row.cells.len() == width && row.filled().count() > 1);
    let header = header.filter(is_text);
    let labels =
        header.map(|row| row.cells.iter().map(|it| cells::label(game, it)).collect::<Vec<_>>());
    let shape = match game {
        GameId::Four => columns::of_digits(labels.as_deref(), &data, separator),
        _ if separator == b' ' => None,
        _ => columns::of_squares(game, labels.is_some(), &data),
    };
    Some(Layout::new(separator, header, &rows[at], shape?))
}
