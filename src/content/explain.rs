//! Turns the RON parser's errors into a cause and a likely fix.

use ron::Error;

use super::Fit;
use super::problem::unknown;
use super::tokens::Token;

/// Each type of number, as the parser names it, and what it holds.
const NUMBERS: [(&str, &str); 9] = [
    ("nonzero u8", "1 to 255"),
    ("nonzero u16", "1 to 65535"),
    ("nonzero u32", "1 to 4294967295"),
    ("8-bit unsigned", "0 to 255"),
    ("16-bit unsigned", "0 to 65535"),
    ("32-bit unsigned", "0 to 4294967295"),
    ("64-bit unsigned", "0 up"),
    ("8-bit signed", "-128 to 127"),
    ("32-bit signed", "-2147483648 to 2147483647"),
];

/// The byte to point at, and the message.
type Explanation = (usize, String);

/// Where the parser stopped.
struct Stop<'a> {
    tokens: &'a [Token<'a>],
    /// The tokens before `here`.
    before: &'a [Token<'a>],
    here: Token<'a>,
    /// The byte that the parser last moved on from.
    at: usize,
}

pub(super) fn explain(error: &Error, tokens: &[Token], at: usize) -> Explanation {
    let Some(last) = tokens.len().checked_sub(1) else {
        return (0, "the file is empty: `tidewire new` writes one to start from".into());
    };
    let place = tokens.partition_point(|token| token.start + token.text.len() <= at).min(last);
    let stop = Stop { tokens, before: &tokens[..place], here: tokens[place], at };
    let here = |message| (stop.here.start, message);
    (stop.of_name(error).or_else(|| stop.of_quotes_and_ends()))
        .unwrap_or_else(|| here(stop.of_value(error).unwrap_or_else(|| stop.of_marks(error))))
}

impl Stop<'_> {
    /// The errors of well-formed text, which the parser and our own types have named exactly.
    fn of_name(&self, error: &Error) -> Option<Explanation> {
        let near = |word: &str| {
            self.tokens[..=self.before.len()].iter().rfind(|it| it.text == word).unwrap_or(&self.here).start
        };
        Some(match error {
            Error::NoSuchStructField { found, expected, .. } => {
                let start = near(found);
                let home = match &**found {
                    field if expected.contains(&"fit") && Fit::FIELDS.contains(&field) => {
                        Some(format!("fit: ({field}: …)"))
                    }
                    "damage" if expected.contains(&"hit") => Some("hit: (damage: …)".into()),
                    "damage" if expected.contains(&"extends") => {
                        Some("attack: (parts: [Shot(hit: (damage: …))])".into())
                    }
                    _ => None,
                };
                let is_part = self.tokens.iter().find(|it| it.start > start).is_some_and(|it| it.text != ":");
                let message = match home {
                    Some(home) => format!("unknown field `{found}`: it goes inside another, as `{home}`"),
                    None if is_part && found.starts_with(char::is_uppercase) => {
                        format!("`{found}` stands where a field's name should: is a `)` missing before it?")
                    }
                    None => unknown("field", found, expected.iter().copied(), "remove it"),
                };
                (start, message)
            }
            Error::NoSuchEnumVariant { found, expected, outer } => {
                let what = outer.as_deref().unwrap_or("value").replace("Kind", " kind").to_lowercase();
                (near(found), unknown(&what, found, expected.iter().copied(), "see the manual's list"))
            }
            Error::DuplicateStructField { field, .. } => {
                (near(field), format!("`{field}` is given twice: remove one"))
            }
            Error::MissingStructField { field, .. } => {
                let bracket = last_open(self.before).unwrap_or(self.here);
                (bracket.start, format!("the field `{field}` is missing: add it inside these brackets"))
            }
            Error::Message(message) => (self.here.start, message.clone()),
            Error::ExceededRecursionLimit => {
                (self.here.start, "this is nested past the limit of 128 levels: flatten it".into())
            }
            _ => return None,
        })
    }

    /// Slips that lead the parser astray, so that its own error would mislead.
    fn of_quotes_and_ends(&self) -> Option<Explanation> {
        let Token { start, text } = self.here;
        if text.starts_with(['“', '”', '‘', '’', '„', '\'']) {
            return Some((start, "text goes in straight double quotes: \"…\"".into()));
        }
        if let Some(hash) = [self.here].iter().chain(self.before.last()).find(|it| it.text == "#") {
            return Some((hash.start, "a comment starts with `//`, not `#`".into()));
        }
        if let Some(quote) = unclosed_quote(self.tokens) {
            return Some((quote, "this text has no closing quote: add a `\"`".into()));
        }
        let is_at_end = self.before.len() + 1 == self.tokens.len() && (self.at > start || !is_closing(text));
        let Token { start, text } = last_open(self.tokens).filter(|_| is_at_end)?;
        Some((
            start,
            format!("this `{text}` is never closed: add a `{}`, or the file is cut off", closing(text)),
        ))
    }

    fn of_value(&self, error: &Error) -> Option<String> {
        let (field, text) = (field_of(self.before), self.here.text);
        let takes = match error {
            Error::InvalidValueForType { expected, found } => {
                match NUMBERS.iter().find(|it| expected.contains(it.0)) {
                    Some((_, range)) => {
                        return Some(format!(
                            "`{text}` is out of range: {field} takes a whole number from {range}"
                        ));
                    }
                    None => &format!("{expected}, not {found}"),
                }
            }
            Error::IntegerOutOfBounds => {
                let ranges = "counts go from 0 to 255, and ticks and amounts to 65535";
                return Some(format!("`{text}` is out of range for {field}: {ranges}"));
            }
            _ if text.starts_with(|it: char| it.is_ascii_digit()) && self.here.start < self.at => {
                "a whole number, with no point or unit"
            }
            Error::SuggestRawIdentifier(_) if text.starts_with(|it: char| it.is_ascii_digit()) => {
                return Some("a number has no commas: write `1000`, or `0.5`".into());
            }
            Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } | Error::ExpectedFloat
                if text.starts_with('"') =>
            {
                "a number, without quotes"
            }
            Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
                &format!("a whole number here, not `{text}`")
            }
            Error::ExpectedFloat => &format!("a number here, not `{text}`"),
            Error::ExpectedString
                if last_open(self.before).is_some_and(|it| it.text == "{") && text.parse::<u8>().is_ok() =>
            {
                "text, such as `\"AB*\"` for three copies in a deck"
            }
            Error::ExpectedNamedStructLike("Hit") => "its values by name, such as `(damage: 50)`",
            Error::ExpectedBoolean => "`true` or `false`",
            Error::ExpectedString => "text: put it in double quotes",
            Error::ExpectedArray => "a list: put it in `[` and `]`",
            Error::ExpectedMap => "a table: write it as `{key: value}`",
            Error::ExpectedIdentifier if self.here.string().is_some() => {
                return Some(format!("{text} is a name here, not text: remove the quotes"));
            }
            Error::ExpectedNamedStructLike(_)
            | Error::ExpectedStructLike
            | Error::ExpectedDifferentStructName { .. } => {
                if self.before.is_empty() {
                    return Some("a file's fields go between `(` and `)`: start it with `(`".into());
                }
                "its values in `(` and `)`"
            }
            _ => return None,
        };
        Some(format!("{field} takes {takes}"))
    }

    fn of_marks(&self, error: &Error) -> String {
        let (text, open) = (self.here.text, last_open(self.before).map_or("", |it| it.text));
        let fix = match error {
            Error::ExpectedMapColon => return "a `:` is missing here, between a name and its value".into(),
            Error::TrailingCharacters => {
                return "this comes after the file's last `)`: remove it, or an extra `)` above".into();
            }
            Error::InvalidEscape(_) => {
                return "a `\\` in text starts an escape: write `\\\\` for a backslash".into();
            }
            _ if is_closing(text) && !open.is_empty() && text != closing(open) => {
                &format!("add a `{}` to close the `{open}` before it", closing(open))
            }
            Error::ExpectedComma
            | Error::ExpectedStructLikeEnd
            | Error::ExpectedArrayEnd
            | Error::ExpectedMapEnd => "is a comma missing before it?",
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => {
                "remove it, or write a name. Comments start with `//`"
            }
            other => return other.to_string(),
        };
        format!("`{text}` is not expected here: {fix}")
    }
}

fn last_open<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    open_brackets(tokens).pop().map(|place| tokens[place])
}

fn is_closing(text: &str) -> bool {
    matches!(text, ")" | "]" | "}")
}

fn closing(bracket: &str) -> &'static str {
    match bracket {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

/// The places of the brackets that these tokens leave open, the outermost first.
fn open_brackets(tokens: &[Token]) -> Vec<usize> {
    let mut open = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(place),
            ")" | "]" | "}" => _ = open.pop(),
            _ => {}
        }
    }
    open
}

/// The field, or the name before the brackets, that the next value belongs to.
fn field_of(before: &[Token]) -> String {
    let name_before = |end: usize| match &before[..end] {
        [.., name, colon] if colon.text == ":" => Some(name.text),
        [.., name] => Some(name.text).filter(|name| name.starts_with(char::is_uppercase)),
        [] => None,
    };
    let name =
        [before.len()].into_iter().chain(open_brackets(before).into_iter().rev()).find_map(name_before);
    name.map_or("this place".into(), |name| format!("`{}`", name.trim_matches('"')))
}

/// With an odd number of quotes, the first text that runs over its line is the likely one.
fn unclosed_quote(tokens: &[Token]) -> Option<usize> {
    let last = tokens
        .last()
        .filter(|it| it.text.starts_with('"') && (it.text.len() == 1 || !it.text.ends_with('"')))?;
    Some(tokens.iter().find(|it| it.text.contains('\n')).unwrap_or(last).start)
}
