//! Tables of Connect Four moves, whose other numbers look just like columns.
//!
//! No single line shows which is which, so this looks at all the lines that start with a digit.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    None,
    /// `1 4 4`, `2 5 3`: each line starts with its move number.
    Counted,
    /// `4453 -2`: each line ends with a solver's score.
    Scored,
}

impl Table {
    pub fn of(text: &str) -> Table {
        let lines = text.lines().map(|line| line.trim_start_matches([' ', '|', '"']));
        let lines = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        if is_counted(lines.clone()) {
            Table::Counted
        } else if is_scored(lines) {
            Table::Scored
        } else {
            Table::None
        }
    }

    /// `line` as it would be written outside a table.
    pub fn plain(self, line: &str) -> Option<String> {
        match self {
            Table::None => None,
            Table::Counted => {
                let mut cells = cells(line);
                let number: usize = cells.next()?.parse().ok()?;
                Some(cells.fold(format!("{number}."), |plain, cell| plain + " " + cell))
            }
            Table::Scored => scored(line).map(|(moves, _)| moves.to_owned()),
        }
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

fn scored(line: &str) -> Option<(&str, i8)> {
    let (moves, score) = line.trim().split_once(' ')?;
    let score = score.trim().parse().ok().filter(|score| (-21..=21).contains(score))?;
    moves.bytes().all(|byte| byte.is_ascii_digit()).then_some((moves, score))
}

fn is_scored<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut evidence = 0;
    for line in lines {
        evidence += match scored(line) {
            None => return false,
            Some((moves, _)) if moves.len() < 3 => 0,
            Some((_, ..0)) => 2,
            Some(_) => 1,
        };
    }
    evidence >= 2
}
