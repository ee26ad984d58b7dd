//! Bytes to text, whatever saved them.

use super::{ImportError, MAX_BYTES};
use crate::text;

/// The text of UTF-8, UTF-16 or Latin-1 bytes: ASCII in lower case, lines ending in `\n`, and the
/// dashes, quotes and wide letters of word processors and phones made plain.
pub fn plain_text(bytes: &[u8]) -> Result<String, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::too_big());
    }
    let last_line = |text: &str, key| {
        ImportError::at_line(text.bytes().filter(|&b| b == b'\n').count() + 1, text::tr(key))
    };
    let text = if let Some(unit) = utf16_order(bytes) {
        let (pairs, odd_byte) = bytes.as_chunks();
        let letters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
        let text = simplify(letters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
        if !odd_byte.is_empty() {
            return Err(last_line(&text, "import.half-letter"));
        }
        text
    } else {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match str::from_utf8(bytes) {
            Ok(text) => simplify(text.chars()),
            Err(_) => simplify(bytes.iter().map(|&byte| windows_latin1(byte))),
        }
    };
    match text.trim_end_matches('\0').find('\0') {
        Some(at) => Err(last_line(&text[..at], "import.not-text")),
        None => Ok(text),
    }
}

/// With no byte order mark, UTF-16 shows in the zero half of each ASCII letter.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Latin-1, with the punctuation that Windows keeps among its control codes.
fn windows_latin1(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        _ => byte.into(),
    }
}

fn simplify(letters: impl Iterator<Item = char>) -> String {
    let mut text = String::with_capacity(letters.size_hint().1.unwrap_or_default());
    let mut after_return = false;
    for letter in letters {
        match letter {
            '\n' if after_return => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\u{2010}'..='\u{2015}' | '−' => text.push('-'),
            '“' | '”' => text.push('"'),
            '×' => text.push('x'),
            '…' => text += "...",
            '½' => text += "1/2",
            '！'..='～' => {
                let narrow = (u32::from(letter) - u32::from('！')) as u8 + b'!';
                text.push(narrow.to_ascii_lowercase().into());
            }
            space if space.is_whitespace() => text.push(' '),
            _ => text.push(letter.to_ascii_lowercase()),
        }
        after_return = letter == '\r';
    }
    text
}
