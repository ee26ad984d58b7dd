//! Lines of the standard test sets, which put the answer after the position.

/// The exact Connect Four score after each first move, and then after each reply to it. The other
/// three first moves are mirror images.
const OPENING_SCORES: [[i8; 8]; 4] = [
    [2, 1, -2, -1, -2, 1, -1, 2],
    [1, 2, 0, -1, 0, 2, 2, 3],
    [0, 2, 2, 0, 0, 0, 0, 3],
    [-1, 4, 2, 2, 1, 2, 2, 4],
];

/// The columns of a line such as `4453 -2`, if it is columns and a score.
///
/// `44 1` and `4 4` could as well be moves, so after so few columns a number is a score only if it
/// has a sign or is the true one. `among_scored` says that other lines have scores too.
pub fn without_score(line: &str, among_scored: bool) -> Option<&str> {
    let (moves, written) = line.trim().split_once(char::is_whitespace)?;
    let written = written.trim_start();
    let score: i8 = written.parse().ok().filter(|score| (-21..=21).contains(score))?;
    let signed = written.starts_with(['+', '-']);
    let is_score = match *moves.as_bytes() {
        _ if !moves.bytes().all(|byte| byte.is_ascii_digit()) => false,
        _ if signed => true,
        [first] => among_scored && opening_score(first, None) == Some(score),
        [first, reply] => among_scored || opening_score(first, Some(reply)) == Some(score),
        // Nobody wins sooner than with the fourth disc.
        _ => score <= 18 || among_scored,
    };
    is_score.then_some(moves)
}

fn opening_score(first: u8, reply: Option<u8>) -> Option<i8> {
    let column = |digit: u8| {
        let column = (b'1'..=b'7').contains(&digit).then(|| usize::from(digit - b'0'))?;
        Some(if first > b'4' { 8 - column } else { column })
    };
    Some(OPENING_SCORES[column(first)? - 1][reply.map_or(Some(0), column)?])
}

/// The moves in what follows the semicolon after a Flip Discs board. Edax puts a game there, or
/// in an OBF file the value of each move, as in `G8:+18; H1:+12;`.
pub fn moves_after_board(tail: &str) -> &str {
    let is_moves = |part: &&str| {
        let start = part.trim_start().to_ascii_lowercase();
        let opens =
            matches!(start.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..] | [b'p', b'a' | b's', ..]);
        let numbered = start.starts_with("1.");
        (opens || numbered) && !part.contains(':')
    };
    let tail = tail.split('%').next().unwrap_or_default();
    let parts = tail.split_inclusive(';').take_while(is_moves);
    tail[..parts.map(str::len).sum()].trim_end_matches([';', ' '])
}
