//! Lines of Connect Four moves, whose other numbers look just like columns.

use super::words::{Token, Word, are_run_together};
use crate::engine::import::formats::grid;
use crate::engine::test_sets::without_score;

/// What the lines that start with a digit have in common. No single line shows it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Habit {
    #[default]
    None,
    /// `1 4 4`, `2 5 3`: each starts with its move number.
    Counted,
    /// `4453 -2`: they end with a solver's score.
    Scored,
    /// They stand by pictures, so `1234567` labels the columns.
    Drawn,
}

impl Habit {
    pub fn of(text: &str) -> Habit {
        let lines = text.lines().map(|line| line.trim_start_matches([' ', '|', '"']));
        let mut lines = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        if grid::has_rows(text) {
            Habit::Drawn
        } else if is_counted(lines.clone()) {
            Habit::Counted
        } else if lines.any(|line| without_score(line, false).is_some_and(|it| it.len() > 2)) {
            Habit::Scored
        } else {
            Habit::None
        }
    }

    /// `line` with a full stop after its move number, if it has one without.
    pub fn numbered(self, line: &str) -> Option<String> {
        let mut cells = cells(line);
        let number: usize = cells.next().filter(|_| self == Habit::Counted)?.parse().ok()?;
        Some(cells.fold(format!("{number}."), |plain, cell| plain + " " + cell))
    }
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ',', ';', '|', '"']).filter(|cell| !cell.is_empty())
}

fn is_counted<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut last, mut moves) = (0, 0);
    for line in lines {
        let row: Vec<_> = cells(line).take(4).collect();
        match row[0].parse::<usize>() {
            Ok(number) if (number == last + 1 || number == 1) && (2..=3).contains(&row.len()) => {
                last = number;
                moves += row.len() - 1;
            }
            _ => return false,
        }
    }
    // Anything shorter counts upwards by chance too often.
    last >= 2 && moves >= 3
}

/// What the numbers on one line are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Moves,
    /// The labels of a picture's columns.
    Labels,
    /// Moves in groups.
    Groups,
    /// So many moves, and then a score.
    Scored(usize),
    /// A game, and numbers that may be part of it or may be an id or a rating.
    Unclear,
}

/// Looks at `words`, which are parts of `line`.
pub fn numbers(line: &str, words: &[Word], habit: Habit) -> Numbers {
    let moves = || words.iter().filter(|word| word.is_move());
    let spell = |labels: &str| moves().flat_map(|word| word.text.chars()).eq(labels.chars());
    if habit == Habit::Drawn && ["1234567", "0123456", "abcdefg"].into_iter().any(spell) {
        return Numbers::Labels;
    }
    let in_digits = |word: &Word| word.text.starts_with(|c: char| c.is_ascii_digit());
    let in_letters = |word: &Word| matches!(word.token(), Some(Token::Move(_))) && !in_digits(word);
    if moves().any(in_letters) && moves().any(in_digits) {
        return Numbers::Unclear;
    }
    let is_numbered = words.iter().any(|word| matches!(word.token(), Some(Token::Number(_))));
    if is_numbered || are_run_together(words) && words.iter().all(Word::is_move) {
        return Numbers::Moves;
    }
    let place = |word: &Word| word.text.as_ptr().addr() - line.as_ptr().addr();
    let groups = words.chunk_by(|a, b| a.is_move() && b.is_move() && are_run_together(&[*a, *b]));
    let groups: Vec<_> = groups
        .filter(|group| group[0].is_move() && in_digits(&group[0]))
        .map(|group| (group.len(), place(&group[0]), group.iter().map(|it| it.text.len()).sum()))
        .map(|(count, start, width): (_, _, usize)| (count, start..start + width))
        .collect();
    if let [(count, first), (_, second)] = &groups[..] {
        let between = &line[first.end..second.start];
        let sign = if between.len() > 1 && between.ends_with('-') { "-" } else { "" };
        let plain = format!("{} {sign}{}", &line[first.clone()], &line[second.clone()]);
        if without_score(&plain, habit == Habit::Scored).is_some() {
            return Numbers::Scored(*count);
        }
    }
    let widths: Vec<_> = groups.iter().map(|(_, place)| place.len()).collect();
    let [full @ .., last] = &widths[..] else { return Numbers::Moves };
    // People group by up to five, or by ten. A first group of another size is a whole game.
    let regular = full.iter().all(|width| *width == widths[0] && width >= last)
        && (full.len() != 1 || matches!(widths[0], 1..=5 | 10) || widths[0] == *last);
    let gaps = || groups.windows(2).map(|pair| &line[pair[0].1.end..pair[1].1.start]);
    let in_thousands = widths[0] <= 3
        && widths[1..].iter().all(|&width| width == 3)
        && gaps().all(|gap| gap.len() == 1);
    // A digit in a gap is part of a date or a time.
    let in_cells =
        gaps().any(|gap| gap.contains(|c: char| c == ',' || c == ';' || c.is_ascii_digit()));
    let labelled = words.iter().any(|word| !word.is_move());
    match widths.iter().max() {
        _ if full.is_empty() => Numbers::Moves,
        Some(5..) if !regular => Numbers::Unclear,
        Some(4) if !regular && widths[1..].iter().any(|&width| width > 1) => Numbers::Unclear,
        _ if !regular && in_cells && !in_thousands => Numbers::Unclear,
        Some(3..) if labelled => Numbers::Unclear,
        _ => Numbers::Groups,
    }
}
