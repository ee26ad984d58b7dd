//! Works out where one game ends and the next begins.
//!
//! A line break may wrap a long game or part two games. Both readings are put to the rules, and as
//! a rule only one is legal. Where both are, the shape of the lines decides, or the text is refused.

use std::ops::Range;

use super::block::{Block, Failure, Gap, Row};
use crate::engine::game::{Game, Refusal};
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::replay::Replay;

/// Nobody wraps a line of column digits that is shorter than this.
const NARROWEST_WRAP: usize = 10;
const LONGEST_FOUR: usize = 42;

/// Some rows, and the game in them or what is wrong with it.
pub type Part = (Range<usize>, Result<Replay, ImportError>);

type Reading = Result<Vec<(Range<usize>, Replay)>, Failure>;

impl Block {
    /// The games in `range`. With a fault, those round it are there only if it is to `keep_going`.
    pub fn parts(&self, range: Range<usize>, keep_going: bool) -> Result<Vec<Part>, Failure> {
        match self.games(range.clone()) {
            Ok(games) => Ok(games.into_iter().map(|(rows, game)| (rows, Ok(game))).collect()),
            Err(_) if keep_going => Ok(self.salvage(range)),
            Err(failure) => Err(failure),
        }
    }

    fn games(&self, range: Range<usize>) -> Reading {
        let rows = &self.rows[range.clone()];
        let in_columns = self.in_columns(rows);
        let joined = self.reading(range.clone(), |row, so_far| {
            so_far.is_over() && row.moves > 0 && (!in_columns || row.gap == Gap::BlankLine)
        });
        let breaks = rows.iter().skip(1).filter(|row| row.gap != Gap::None).count();
        if let Ok(games) = &joined {
            // Lines of one width that end exactly where the game does are no chance.
            let wrapped_whole = |(rows, game): &(Range<usize>, Replay)| {
                is_wrapped(&self.rows[rows.clone()])
                    && (game.is_over() || self.open_end == Some(rows.end))
            };
            if games.len() > breaks || in_columns || games.iter().all(wrapped_whole) {
                return joined;
            }
        }
        let blank_lines = blank_lines(rows);
        let apart = match blank_lines {
            _ if in_columns && (blank_lines == 0 || blank_lines == breaks) => return joined,
            0 => self.reading(range.clone(), |_, _| true),
            _ => self.paragraphs(range).try_fold(Vec::new(), |mut games, paragraph| {
                games.extend(self.games(paragraph)?);
                Ok(games)
            }),
        };
        match (joined, apart) {
            (Ok(games), Ok(_)) if blank_lines == 0 && !self.is_list(rows) => {
                Err(self.ambiguity(games.into_iter().map(|(rows, _)| rows)))
            }
            (_, Ok(games)) => Ok(games),
            (_, Err(failure)) if failure.ambiguous => Err(failure),
            (Ok(games), Err(_)) => Ok(games),
            (Err(joined), Err(apart)) => {
                Err(if apart.reached > joined.reached { apart } else { joined })
            }
        }
    }

    /// The rows between blank lines.
    fn paragraphs(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.runs(range, |gap| gap != Gap::BlankLine)
    }

    /// `range` cut at each gap that does not `join`.
    fn runs(
        &self,
        range: Range<usize>,
        join: fn(Gap) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        let runs = self.rows[range.clone()].chunk_by(move |_, next| join(next.gap));
        runs.scan(range.start, |start, run| {
            Some(std::mem::replace(start, *start + run.len())..*start)
        })
    }

    /// Plays the rows in turn, starting a new game wherever `parts` says so and a gap allows.
    fn reading(&self, range: Range<usize>, parts: impl Fn(&Row, &Replay) -> bool) -> Reading {
        let (mut games, mut start) = (Vec::new(), range.start);
        let mut replay = self.start(start);
        for at in range.clone() {
            let row = &self.rows[at];
            if at > start && row.gap != Gap::None && parts(row, &replay) {
                games.push((start..at, std::mem::replace(&mut replay, self.start(at))));
                start = at;
            }
            self.play_rows(&mut replay, at..at + 1)?;
        }
        games.extend((start < range.end).then_some((start..range.end, replay)));
        Ok(games)
    }

    /// Keeps the sound games of rows that have a damaged one.
    fn salvage(&self, range: Range<usize>) -> Vec<Part> {
        let rows = &self.rows[range.clone()];
        let double_spaced = blank_lines(rows) + 1 == rows.len();
        let paragraphs: Vec<_> =
            if double_spaced { vec![range] } else { self.paragraphs(range).collect() };
        let read = |range: Range<usize>| match self.games(range.clone()) {
            Ok(games) => games.into_iter().map(|(rows, game)| (rows, Ok(game))).collect(),
            Err(failure) if failure.ambiguous || self.is_one_game(range.clone()) => {
                vec![(range, Err(failure.error))]
            }
            Err(_) => self.row_by_row(range),
        };
        paragraphs.into_iter().flat_map(read).collect()
    }

    /// A row carries on the game above if the rules let more of it through that way. They let
    /// nearly any Connect Four row through, so there each row is a game.
    fn row_by_row(&self, range: Range<usize>) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for rows in self.runs(range, |gap| gap == Gap::None) {
            let attempt = |mut replay| match self.play_rows(&mut replay, rows.clone()) {
                Ok(()) => ((rows.end, 0), Ok(replay)),
                Err(failure) => (failure.reached, Err(failure.error)),
            };
            let (fresh_reach, fresh) = attempt(self.start(rows.start));
            if let Some((above, Ok(game))) = parts.last()
                && self.game != GameId::Four
                && !game.is_over()
            {
                let (reach, longer) = attempt(game.clone());
                if reach > fresh_reach
                    || (reach == fresh_reach && above.len() > 1 && fresh.is_err())
                {
                    let rows = above.start..rows.end;
                    parts.pop();
                    parts.push((rows, longer));
                    continue;
                }
            }
            parts.push((rows, fresh));
        }
        parts
    }

    /// Whether the rows look like a single game, whatever is wrong with it.
    fn is_one_game(&self, range: Range<usize>) -> bool {
        let rows = &self.rows[range.clone()];
        let moves: usize = rows.iter().map(|row| row.moves).sum();
        let ends_early = |at| {
            let mut replay = self.start(at);
            self.play_rows(&mut replay, at..at + 1).is_ok() && replay.is_over()
        };
        let wrapped = self.game == GameId::Four && looks_wrapped(rows) && moves <= LONGEST_FOUR;
        self.in_columns(rows) || (wrapped && !range.clone().any(ends_early))
    }

    /// One move to a line, or one pair with a space, is how a single game is written down.
    fn in_columns(&self, rows: &[Row]) -> bool {
        // In Isolate's own notation, two turns with a space between are a whole game as well.
        let pairs = self.game.start().separator().is_empty();
        let short = |row: &Row| row.moves <= 1 || (row.moves == 2 && pairs && !row.compact);
        rows.iter().all(short) && rows.iter().all(|row| !row.tokens.is_empty())
    }

    /// Whether the rows are plainly one game each. Almost any columns make a legal game, so for
    /// Connect Four it is no surprise that they also read as one.
    fn is_list(&self, rows: &[Row]) -> bool {
        self.game == GameId::Four && rows.iter().all(|row| row.compact) && !looks_wrapped(rows)
    }

    /// The failure for the first row that `games` took to carry on from the one above.
    fn ambiguity(&self, games: impl Iterator<Item = Range<usize>>) -> Failure {
        let mut joins =
            games.flat_map(|game| (game.start + 1..game.end).map(move |at| (game.start, at)));
        let (start, at) = joins.find(|&(_, at)| self.rows[at].gap != Gap::None).unwrap_or_default();
        let row = &self.rows[at];
        let number = 1 + self.rows[start..at].iter().map(|row| row.moves).sum::<usize>();
        let word = row.tokens.first().map(|&token| self.written(row, token)).unwrap_or_default();
        let error = ImportError::at_move(number, &word, Refusal("import.ambiguous"));
        Failure { error: error.on_line(row.line), reached: (self.rows.len(), 0), ambiguous: true }
    }
}

fn blank_lines(rows: &[Row]) -> usize {
    rows.iter().skip(1).filter(|row| row.gap == Gap::BlankLine).count()
}

fn looks_wrapped(rows: &[Row]) -> bool {
    is_wrapped(rows) && rows[0].moves >= NARROWEST_WRAP
}

/// Whether all rows are equally long, but for a last one that may be shorter.
fn is_wrapped(rows: &[Row]) -> bool {
    let Some((last, full)) = rows.split_last() else { return false };
    full.iter().all(|row| row.moves == rows[0].moves && row.moves >= last.moves)
}
