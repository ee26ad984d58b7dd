//! Tables with a move or two to a row. Each game goes to the list reader as numbered lines.

use super::{Layout, Row, cells, details, uneven};
use crate::engine::import::details::{Details, Field};
use crate::engine::import::error::{ImportError, Step};
use crate::engine::import::list;
use crate::engine::import::output::Output;

pub struct Columns {
    pub moves: Vec<usize>,
    /// The move's number.
    pub number: Option<usize>,
    /// The game's id.
    pub id: Option<usize>,
}

pub fn read(
    rows: impl Iterator<Item = Row>,
    columns: &Columns,
    layout: &Layout,
    fields: &[Option<Field>],
    output: &mut Output,
) -> Step {
    let mut game = Game::default();
    for row in rows {
        let [id, number] = [columns.id, columns.number].map(|at| at.map_or("", |at| row.cell(at)));
        if layout.is_header(&row) || (!id.is_empty() && id != game.id) {
            std::mem::take(&mut game).finish(output)?;
        }
        let moves = row.join(&columns.moves);
        let is_empty = moves.trim().is_empty();
        let has_game = || row.filled().any(|cell| cells::weight(output.game, cell) > 2);
        if row.overflows(layout) || (is_empty && row.cells.len() < layout.width && has_game()) {
            game.fault.get_or_insert_with(|| uneven(&row, layout).on_line(row.line));
        }
        if is_empty || layout.is_header(&row) {
            continue;
        }
        if game.text.is_empty() {
            (game.details, game.id) = (details(&row, fields, &columns.moves), id.to_owned());
            (game.first_line, game.last_line) = (row.line, row.line);
        }
        game.add(row.line, number.trim_end_matches('.').parse().ok(), &moves);
    }
    game.finish(output)
}

#[derive(Default)]
struct Game {
    text: String,
    first_line: usize,
    last_line: usize,
    /// The first move number and the latest.
    numbers: Option<(usize, usize)>,
    id: String,
    details: Details,
    fault: Option<ImportError>,
}

impl Game {
    fn add(&mut self, line: usize, number: Option<usize>, moves: &str) {
        // The lines stay where they were, so that a message names the right one.
        self.text.extend(std::iter::repeat_n('\n', line - self.last_line));
        self.last_line = line;
        let is_new = |&number: &usize| self.numbers.is_none_or(|(_, last)| last != number);
        if let Some(number) = number.filter(is_new) {
            let first = self.numbers.map_or(number, |(first, _)| first);
            self.text += &format!("{}. ", number.saturating_add((first == 0).into()));
            self.numbers = Some((first, number));
        }
        self.text += moves;
    }

    fn finish(self, output: &mut Output) -> Step {
        match self.fault {
            Some(why) => output.skip(why),
            None if self.text.is_empty() => Ok(()),
            None => list::read_cell(&self.text, self.first_line, self.details, output),
        }
    }
}
