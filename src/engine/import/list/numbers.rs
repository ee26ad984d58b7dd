//! Connect Four games that a spreadsheet took for numbers.

use std::borrow::Cow;

use crate::engine::import::ImportError;

/// A spreadsheet keeps so many digits of a number.
const PRECISION: usize = 15;

/// The digits of `4453.0`, `2.372.355` or `4.453E+03`, and any other text as it is. It is an error
/// if digits were lost. Only in a `cell` is `1.453` no numbered move.
pub fn restore(text: &str, cell: bool) -> Result<Cow<'_, str>, ImportError> {
    let rounded = |found| Err(ImportError::quoting("import.rounded", found));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits(text) {
        let lost = text
            .get(PRECISION..)
            .is_some_and(|end| !end.is_empty() && end.trim_matches('0').is_empty());
        return if lost && !text[..PRECISION].contains('0') {
            rounded(text)
        } else {
            Ok(text.into())
        };
    }
    let mut words = text.split([' ', ';', '"']);
    if let Some((word, (digits, power))) = words.find_map(|word| Some((word, scientific(word)?))) {
        let whole = word == text && digits.len() == power + 1;
        return if whole { Ok(digits.into()) } else { rounded(word) };
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) if is_digits(whole) || whole.len() > 4 && cell => whole,
        _ => text,
    };
    let groups = || whole.split(['.', '\'', '’']);
    let grouped = groups().all(is_digits)
        && groups().skip(1).all(|group| group.len() == 3)
        && (cell || groups().count() != 2);
    Ok(if grouped { groups().collect::<String>().into() } else { text.into() })
}

/// The digits and the power of ten of `4.45312E+15`.
fn scientific(word: &str) -> Option<(String, usize)> {
    let (mantissa, power) = word.split_once(['e', 'E'])?;
    let marked = power.starts_with('+') || mantissa.contains(['.', ',']);
    let in_number = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let is_number =
        mantissa.chars().all(in_number) && mantissa.ends_with(|c: char| c.is_ascii_digit());
    let digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    let power = power.parse().ok().filter(|&power| marked && is_number && power < 400)?;
    Some((digits.trim_end_matches('0').to_owned(), power))
}
