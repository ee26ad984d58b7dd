//! Tables, as CSV with any separator. Only the cells that hold moves are ever read as moves.

mod by_move;
mod cells;
mod columns;
mod layout;

use csv::{ReaderBuilder, StringRecord, Trim};

pub use layout::Layout;
use layout::Shape;

use super::details::{Details, Field, squash};
use super::error::{ImportError, Step};
use super::formats::order::{self, ROWS};
use super::list;
use super::output::Output;
use crate::engine::game::Side;
use crate::engine::games::GameId;

/// The most bytes in a line, which bounds the memory that a row takes.
const LONGEST_LINE: usize = 64 << 10;

struct Row {
    line: usize,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, at: usize) -> &str {
        self.cells.get(at).unwrap_or_default()
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn overflows(&self, layout: &Layout) -> bool {
        self.cells.iter().skip(layout.width).any(|cell| !cell.is_empty())
    }

    fn join(&self, columns: &[usize]) -> String {
        columns.iter().map(|&at| self.cell(at)).collect::<Vec<_>>().join(" ")
    }
}

/// The rows of `text` that have a letter or a digit.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let (mut counted, mut line) = (0, 1);
    // Text that is valid UTF-8, in rows of any length, gives the library nothing to refuse.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |mut cells| {
        let start = cells.position().map_or(counted, |position| position.byte() as usize);
        let start =
            start + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        if separator == b' ' {
            cells = cells.iter().filter(|cell| !cell.is_empty()).collect();
        }
        let is_filled = cells.as_slice().contains(char::is_alphanumeric);
        (is_filled && !cells[0].starts_with("```")).then_some(Row { line, cells })
    })
}

pub fn read(text: &str, layout: Layout, output: &mut Output) -> Step {
    if let Some(line) = text.split('\n').position(|line| line.len() > LONGEST_LINE) {
        return Err(ImportError::plain("import.long-game").on_line(line + 1));
    }
    let is_comment = |row: &Row| row.cell(0).starts_with("# ") && row.cells.len() != layout.width;
    let mut rows = rows(text, layout.separator)
        .filter(|row| row.line >= layout.first_line && !is_comment(row));
    let fields: Vec<_> = layout.header.iter().map(|name| Field::of(output.game, name)).collect();
    match &layout.shape {
        Shape::Games(columns) => rows.filter(|row| !layout.is_header(row)).try_for_each(|row| {
            match moves(&row, columns, &layout, output.game) {
                Ok(moves) => {
                    list::read_cell(&moves, row.line, details(&row, &fields, columns), output)
                }
                Err(why) => output.skip(why.on_line(row.line)),
            }
        }),
        Shape::Moves(columns) => by_move::read(rows, columns, &layout, &fields, output),
        Shape::Boards(columns) => {
            output.claim(GameId::Four)?;
            rows.try_for_each(|row| {
                let game = discs(&row, columns, &layout).and_then(|discs| order::game(&discs));
                output.add_or_skip(
                    game.map(|game| (game, Details::default()))
                        .map_err(|why| why.on_line(row.line)),
                )
            })
        }
        Shape::Refused(why) => {
            output.fit.read += usize::from(!why.foreign);
            Err(why.clone().on_line(layout.first_line))
        }
    }
}

fn details(row: &Row, fields: &[Option<Field>], moves: &[usize]) -> Details {
    let mut details = Details::default();
    for (at, field) in fields.iter().enumerate().filter(|(at, _)| !moves.contains(at)) {
        if let Some(field) = field {
            details.set(*field, row.cell(at));
        }
    }
    details
}

/// The text of a row's game. A stray separator or quote would put another cell in its place.
fn moves(
    row: &Row,
    columns: &[usize],
    layout: &Layout,
    game: GameId,
) -> Result<String, ImportError> {
    let last = columns[columns.len() - 1];
    let is_total = ["total", "totals", "sum"].contains(&squash(row.cell(0)).as_str());
    if is_total && (game == GameId::Four || row.cell(last).is_empty()) {
        return Err(ImportError::foreign("import.totals", &[]));
    }
    let is_row = |line: &str| {
        let cells = || line.split(char::from(layout.separator));
        cells().count() >= layout.width && cells().any(|cell| cells::weight(game, cell) >= 2)
    };
    if row.cells.as_slice().contains('\n')
        && row.filled().any(|cell| cell.lines().skip(1).any(is_row))
    {
        return Err(ImportError::unclosed('"'));
    }
    if row.overflows(layout) {
        // The last column may run on, a move to a cell.
        let rest: Vec<_> = (last..row.cells.len()).collect();
        let is_move =
            |&at: &usize| row.cell(at).is_empty() || cells::is_one_move(game, row.cell(at));
        let runs_on = last + 1 == layout.width && columns.len() == 1 && rest.iter().all(is_move);
        return if runs_on { Ok(row.join(&rest)) } else { Err(uneven(row, layout)) };
    }
    if row.cells.len() < layout.width {
        let could_be_moves = |at| cells::weight(game, row.cell(at)) >= 2;
        let in_doubt = game == GameId::Four || row.cell(last).is_empty();
        if in_doubt
            && (0..columns[0]).any(could_be_moves)
            && !cells::is_surely_moves(game, row.cell(last))
        {
            return Err(uneven(row, layout));
        }
    }
    Ok(row.join(columns))
}

fn uneven(row: &Row, layout: &Layout) -> ImportError {
    ImportError::new("import.uneven-row", &[("count", &row.cells.len()), ("width", &layout.width)])
}

fn discs(row: &Row, columns: &[usize], layout: &Layout) -> Result<order::Discs, ImportError> {
    if row.cells.len() != layout.width && row.filled().count() != layout.width {
        return Err(uneven(row, layout));
    }
    let mut discs = order::Discs::default();
    for (cell, &at) in columns.iter().enumerate() {
        discs[cell / ROWS][cell % ROWS] = match row.cell(at) {
            "x" | "X" => Some(Side::First),
            "o" | "O" => Some(Side::Second),
            "b" | "B" => None,
            other => return Err(ImportError::quoting("import.picture-sign", other)),
        };
    }
    Ok(discs)
}
