//! A place in a text.

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Cursor { rest: text, line: 1 }
    }

    /// Moves past `length` bytes, and returns them.
    pub fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// Moves past the bytes that pass `test`, which treats all that are not ASCII alike.
    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a str {
        let mut length = 0;
        for byte in self.rest.bytes().take_while(|&byte| test(byte)) {
            self.line += usize::from(byte == b'\n');
            length += 1;
        }
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Stops before the line's ending.
    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// The first byte after any spaces and line endings, which are passed over.
    pub fn next_mark(&mut self) -> Option<u8> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self.rest.bytes().next()
    }
}

/// No more than `length` bytes from the start of `text`.
pub fn start_of(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

/// So many bytes of a text tell what the rest is like.
pub const SAMPLE: usize = 64 << 10;

/// The whole lines in the first `length` bytes of `text`.
pub fn sample(text: &str, length: usize) -> &str {
    let start = start_of(text, length);
    match start.rfind('\n') {
        Some(end) if start.len() < text.len() => &start[..=end],
        _ => start,
    }
}
