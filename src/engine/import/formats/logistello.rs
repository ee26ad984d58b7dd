//! Logistello's games, one to a line: `+d3-c3+c4: -04 10`. A sign says whose move it is, and the
//! first number is Black's margin.

use crate::engine::game::Side;
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::details::Details;
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;

pub fn is_game(text: &str) -> bool {
    let moves = text.as_bytes().as_chunks::<3>().0.iter();
    let moves = moves.take_while(
        |mv| matches!(mv, [b'+' | b'-', letter, b'0'..=b'9'] if letter.is_ascii_alphabetic()),
    );
    text.starts_with('+') && text[3 * moves.count()..].starts_with(':')
}

/// Reads a line that passed [`is_game`].
pub fn read(line: &str, output: &mut Output) -> Result<(Replay, Details), ImportError> {
    output.claim(GameId::Flip)?;
    let (moves, numbers) = line.split_once(':').unwrap_or_default();
    let mut replay = Replay::new(GameId::Flip.start());
    for at in (0..moves.len()).step_by(3) {
        let side = if moves[at..].starts_with('+') { Side::First } else { Side::Second };
        replay.play_word(&moves[at + 1..at + 3], Some(side))?;
    }
    if numbers.contains(':') {
        return Err(ImportError::plain("import.two-games"));
    }
    let margin = numbers.split_whitespace().next().and_then(|word| word.parse::<i32>().ok());
    let discs = margin.filter(|margin| (-64..=64).contains(margin)).map(|margin| 32 + margin / 2);
    let result = discs.map(|discs| format!("{discs}-{}", 64 - discs)).unwrap_or_default();
    Ok((replay, Details { result, ..Details::default() }))
}
