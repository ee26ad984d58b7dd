//! Finds a board that is drawn in letters, signs or emoji, with any frame and labels round it.

use std::collections::BTreeSet;

use crate::engine::import::cursor::start_of;

/// Signs that are never a disc.
pub const BLANKS: &str = ".-_·・+~□◻⬜🟩";
/// No row of a picture is longer, in bytes.
const LONGEST: usize = 250;
const MOST_LINES: usize = 40;

/// How chat programs spell their emoji.
const SHORT_CODES: [(&str, &str); 7] = [
    (":red_circle:", "🔴"),
    (":yellow_circle:", "🟡"),
    (":white_circle:", "⚪"),
    (":black_circle:", "⚫"),
    (":blue_circle:", "🔵"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
];

pub struct Grid {
    /// From the top, all of one width, with letters in lower case.
    pub rows: Vec<Vec<char>>,
    /// Whether its rows are numbered from the bottom, and its columns lettered from the right.
    pub turned: [bool; 2],
    /// How many bytes of the text it takes, without the last line's ending.
    pub length: usize,
}

enum Line {
    Blank,
    Frame,
    /// The labels of so many columns, and whether they run backwards.
    Ruler(usize, bool),
    /// Cells, and the number beside them.
    Row(Vec<char>, Option<char>),
    Other,
}

/// The picture whose first line `text` opens with.
pub fn find(text: &str) -> Option<Grid> {
    let mut rows: Vec<(Vec<char>, Option<char>)> = Vec::new();
    let (mut ruler, mut width, mut closed) = (None, None, false);
    let (mut at, mut length) = (0, 0);
    for line in start_of(text, MOST_LINES * LONGEST).split('\n').take(MOST_LINES) {
        at += line.len() + 1;
        let kind = classify(line);
        // No board has so many rows alike, and a file of them would be searched from every line.
        if length == 0
            && matches!(kind, Line::Row(..) | Line::Frame)
            && text.split('\n').take(12).filter(|next| *next == line).count() == 12
        {
            return None;
        }
        match kind {
            Line::Blank if length > 0 => {
                let drawn = rows.iter().filter(|(cells, _)| Some(cells.len()) == width).count();
                closed |= drawn >= if width == Some(7) { 6 } else { width.unwrap_or(8) };
                continue;
            }
            Line::Ruler(columns, backwards)
                if rows.iter().any(|(cells, _)| cells.len() == columns) =>
            {
                (ruler, length) = (Some((columns, backwards)), at - 1);
                break;
            }
            _ if closed => break,
            Line::Ruler(columns, backwards) if ruler.is_none() => {
                ruler = Some((columns, backwards))
            }
            Line::Frame => {}
            Line::Row(cells, _) if length == 0 && cells.iter().all(is_column) => return None,
            Line::Row(cells, label) => {
                if !is_rule(&cells) && *width.get_or_insert(cells.len()) != cells.len() {
                    break;
                }
                rows.push((cells, label));
            }
            _ => break,
        }
        length = at - 1;
    }
    let width = width.or(ruler.map(|(columns, _)| columns))?;
    rows.retain(|(cells, _)| cells.len() == width);
    if rows.len() > if width == 7 { 6 } else { width } {
        let drawn = rows.iter().filter(|(cells, _)| !is_rule(cells));
        let signs: BTreeSet<_> = drawn.flat_map(|(cells, _)| cells).copied().collect();
        rows.retain(|(cells, _)| signs.contains(&cells[0]));
    }
    let labels = (rows.first()?.1, rows.last()?.1);
    let turned = [labels.0 > labels.1 && labels.1.is_some(), ruler.is_some_and(|(_, back)| back)];
    let rows: Vec<_> = rows.into_iter().map(|(cells, _)| cells).collect();

    let signs: BTreeSet<_> = rows.iter().flatten().copied().collect();
    let ruled = ruler.is_some_and(|(columns, _)| columns == width);
    let could_be_moves = signs.iter().all(is_column);
    let is_picture = match (width, rows.len()) {
        (7, 6) | (8, 8) => ruled || signs.len() <= 4,
        // One of another size is found too, so that its labels are not read as moves.
        (_, height) => {
            let has_gaps =
                signs.iter().any(|&sign| BLANKS.contains(sign) || "⚪⚫⬛0".contains(sign));
            let is_blank = signs.len() == 1 && !(height >= 4 && (7..=8).contains(&width));
            signs.len() <= 4 && !is_blank && has_gaps && (ruled || height >= 4)
        }
    };
    (is_picture && (!could_be_moves || (ruled && signs.len() == 2))).then_some(Grid {
        rows,
        turned,
        length,
    })
}

/// Whether `text` has something like the rows of a Connect Four board.
pub fn has_rows(text: &str) -> bool {
    let is_row = |line: &&str| match classify(line) {
        Line::Row(cells, _) => cells.len() == 7 && !cells.iter().all(is_column) && !is_rule(&cells),
        _ => false,
    };
    text.lines().filter(is_row).nth(2).is_some()
}

fn is_column(sign: &char) -> bool {
    matches!(sign, '1'..='7' | 'a'..='g')
}

/// Whether a row could as well be a line of the frame.
fn is_rule(cells: &[char]) -> bool {
    cells.iter().all(|cell| "-+_~".contains(*cell))
}

fn classify(line: &str) -> Line {
    // Nearly every line of a large file leaves here.
    let rare_in_rows = |byte: &u8| matches!(byte, b'3'..=b'9');
    let mostly_moves = line.bytes().take(40).filter(rare_in_rows).nth(8).is_some();
    match line.trim() {
        "" => return Line::Blank,
        line if line.len() < 5 || line.len() > LONGEST || mostly_moves => return Line::Other,
        _ => {}
    }
    let signs = signs(line);
    if signs.iter().all(|sign| "-+_~".contains(*sign)) && !(5..=10).contains(&signs.len()) {
        return Line::Frame;
    }
    let runs = |step: i32| signs.windows(2).all(|pair| pair[1] as i32 - pair[0] as i32 == step);
    if signs.len() >= 5 && (("01a".contains(signs[0]) && runs(1)) || (signs[0] == 'h' && runs(-1)))
    {
        return Line::Ruler(signs.len(), signs[0] == 'h');
    }
    let (label, cells) = match signs[..] {
        [label @ '0'..='9', ref rest @ ..] if rest.len() >= 7 => {
            // Edax writes the number again, and then remarks.
            let end = rest.iter().position(char::is_ascii_digit).filter(|&end| end >= 7);
            (Some(label), &rest[..end.unwrap_or(rest.len())])
        }
        [ref cells @ .., label @ '0'..='9'] if cells.len() >= 7 => (Some(label), cells),
        _ => (None, &signs[..]),
    };
    let is_cell = |cell: &char| !matches!(cell, '3'..='9');
    let letters = || cells.iter().filter(|cell| cell.is_alphanumeric()).collect::<BTreeSet<_>>();
    let is_row =
        (5..=10).contains(&cells.len()) && cells.iter().all(is_cell) && letters().len() <= 3;
    if is_row { Line::Row(cells.to_vec(), label) } else { Line::Other }
}

/// The signs of a line in lower case, without its frame. A cell that is drawn as a space is a dot.
fn signs(line: &str) -> Vec<char> {
    let is_frame = |sign: char| {
        "|[](),;:'\"`=>\u{fe0e}\u{fe0f}\u{20e3}".contains(sign) || ('─'..='╿').contains(&sign)
    };
    let mut line = std::borrow::Cow::from(line);
    if line.contains(':') {
        line = SHORT_CODES
            .iter()
            .fold(line.into_owned(), |it, (code, emoji)| it.replace(code, emoji))
            .into();
    }
    let (mut signs, mut gap) = (Vec::new(), None);
    for sign in line.chars() {
        match sign {
            ' ' => gap = gap.map(|_| true),
            '|' | '│' | '║' | ']' | ')' if gap == Some(true) => signs.push('.'),
            _ if is_frame(sign) => {}
            _ => signs.push(sign.to_ascii_lowercase()),
        }
        if sign != ' ' {
            gap = matches!(sign, '|' | '│' | '║' | '[' | '(').then_some(false);
        }
    }
    signs
}
