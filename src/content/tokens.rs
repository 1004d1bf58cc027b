//! Splits RON text into words, strings and marks. The parser keeps no positions, so problems are placed by these.

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// In bytes.
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn string(self) -> Option<String> {
        self.text.contains('"').then(|| ron::from_str(self.text).ok())?
    }
}

/// Leaves out white space and comments.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let is_word = |it: char| it.is_alphanumeric() || "_.-+".contains(it);
        let (length, counts) = match first {
            _ if rest.starts_with("//") => (rest.find('\n'), false),
            _ if rest.starts_with("/*") => (comment_length(rest), false),
            '"' => (string_length(rest), true),
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => (raw_string_length(rest), true),
            _ if is_word(first) => (rest.find(|it| !is_word(it)), true),
            _ => (Some(first.len_utf8()), !first.is_whitespace()),
        };
        let text = &rest[..length.unwrap_or(rest.len())];
        tokens.extend(counts.then_some(Token { start, text }));
        start += text.len();
    }
    tokens
}

fn comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn raw_string_length(text: &str) -> Option<usize> {
    let (opening, inside) = text.split_once('"')?;
    let closing = opening.replace('r', "\"");
    Some(opening.len() + 1 + inside.find(&closing)? + closing.len())
}
