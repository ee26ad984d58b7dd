//! Bytes to text, whatever saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ImportError;

/// The text of `bytes` in whichever encoding they are, with lines that end in `\n`.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    if [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0"].iter().any(|mark| bytes.starts_with(mark)) {
        return Err(ImportError::plain("import.packed"));
    }
    let utf16 = utf16(bytes);
    let text = match (utf16, str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes).0,
        (None, Ok(text)) => text.trim_start_matches('\u{feff}').into(),
        (None, Err(error)) => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            legacy_encoding(bytes, error.valid_up_to()).decode_without_bom_handling(bytes).0
        }
    };
    let text = if text.contains('\r') { unix_lines(&text).into() } else { text };
    let on_last_line =
        |text: &str, key| ImportError::plain(key).on_line(text.matches('\n').count() + 1);
    if utf16.is_some() && bytes.len() % 2 == 1 {
        return Err(on_last_line(&text, "import.half-letter"));
    }
    match text.trim_end_matches('\0').find('\0') {
        Some(at) => Err(on_last_line(&text[..at], "import.not-text")),
        None => Ok(text),
    }
}

fn unix_lines(text: &str) -> String {
    let mut parts = text.split('\r');
    let mut unix = String::with_capacity(text.len());
    unix += parts.next().unwrap_or_default();
    for part in parts {
        unix.push('\n');
        unix += part.strip_prefix('\n').unwrap_or(part);
    }
    unix
}

/// With no byte order mark, UTF-16 shows in the zero half of each ASCII letter.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The encoding of `bytes`, which stop being UTF-8 near `from`. A game has too little prose for
/// the detector to be sure, so the signs that stand among moves are asked first.
fn legacy_encoding(bytes: &[u8], from: usize) -> &'static Encoding {
    const JAPANESE_PASS: &[u8] = b"\x83\x70\x83\x58";
    const WESTERN_PUNCTUATION: &[u8] = b"\x85\x91\x92\x93\x94\x96\x97\xa0\xad\xbd\xd7";
    let start = bytes[..from.min(bytes.len())].iter().rposition(u8::is_ascii_whitespace);
    let sample = &bytes[start.unwrap_or(0)..bytes.len().min(from + (64 << 10))];
    if sample.windows(JAPANESE_PASS.len()).any(|window| window == JAPANESE_PASS) {
        return SHIFT_JIS;
    }
    if sample.iter().all(|byte| byte.is_ascii() || WESTERN_PUNCTUATION.contains(byte)) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// `text` with every space and line ending made plain, and so too the punctuation of each line
/// that has no `[`. One that has may hold a name, which must stay as it is.
pub fn simplify(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\t') {
        return text.into();
    }
    let mut simple = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.is_ascii() && !line.contains('\t') {
            simple += line;
            continue;
        }
        let named = line.contains('[');
        for letter in line.chars() {
            match letter {
                '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => simple.push('\n'),
                '\u{feff}' => {}
                space if space.is_whitespace() => simple.push(' '),
                _ if named => simple.push(letter),
                _ => push_plain(&mut simple, letter),
            }
        }
    }
    simple.into()
}

/// One line of moves as it would be typed in English on a plain keyboard.
pub fn plain(line: &str) -> Cow<'_, str> {
    const JAPANESE: [(&str, &str); 5] = [
        ("パス", " pass "),
        ("ハ\u{309a}ス", " pass "),
        ("ﾊﾟｽ", " pass "),
        ("黒", " black "),
        ("白", " white "),
    ];
    if line.is_ascii() {
        return line.into();
    }
    let mut plain = String::with_capacity(line.len());
    line.chars().for_each(|letter| push_plain(&mut plain, letter));
    JAPANESE.iter().fold(plain, |plain, (word, english)| plain.replace(word, english)).into()
}

/// Undoes the dashes, quotes and wide letters of word processors and phones.
fn push_plain(text: &mut String, letter: char) {
    match letter {
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
        '\u{2010}'..='\u{2015}' | '−' => text.push('-'),
        '“' | '”' => text.push('"'),
        '×' => text.push('x'),
        '…' => *text += "...",
        '½' => *text += "1/2",
        '！'..='～' => text.push(((u32::from(letter) - u32::from('！')) as u8 + b'!').into()),
        space if space.is_whitespace() => text.push(' '),
        _ => text.push(letter),
    }
}
