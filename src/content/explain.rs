//! Turns the RON parser's errors into a cause and a likely fix.

use ron::Error;

use super::model::Fit;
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

/// Gives the byte to point at, and the message. `at` is the byte where the parser last moved on from.
pub(super) fn explain(error: &Error, tokens: &[Token], at: usize) -> (usize, String) {
    let Some(last) = tokens.last() else {
        return (0, "the file is empty: `tidewire new` writes one to start from".into());
    };
    let place = tokens.partition_point(|token| token.start + token.text.len() <= at).min(tokens.len() - 1);
    let (here, before) = (tokens[place], &tokens[..place]);
    let open = open_brackets(before);
    let field = field_of(before, &open);
    let near = |word: &str| tokens[..=place].iter().rfind(|it| it.text == word).unwrap_or(&here).start;
    let takes = |what: &str| format!("{field} takes {what}");
    let message = match error {
        Error::NoSuchStructField { found, expected, .. }
            if expected.contains(&"fit") && Fit::FIELDS.contains(&&**found) =>
        {
            return (
                near(found),
                format!("unknown field `{found}`: it goes inside `fit`, as `fit: ({found}: …)`"),
            );
        }
        Error::NoSuchStructField { found, expected, .. } => {
            return (near(found), unknown("field", found, expected.iter().copied(), "remove it"));
        }
        Error::NoSuchEnumVariant { found, expected, outer } => {
            let what = outer.as_deref().unwrap_or("value").to_lowercase();
            return (near(found), unknown(&what, found, expected.iter().copied(), "see the manual's list"));
        }
        Error::DuplicateStructField { field, .. } => {
            return (near(field), format!("`{field}` is given twice: remove one"));
        }
        Error::MissingStructField { field, .. } => {
            let start = open.last().map_or(here, |&bracket| tokens[bracket]).start;
            return (start, format!("the field `{field}` is missing: add it inside these brackets"));
        }
        Error::Message(message) => message.clone(),
        Error::ExceededRecursionLimit => "this is nested past the limit of 128 levels: flatten it".into(),
        _ if here.text.starts_with(['“', '”', '‘', '’', '„', '\'']) => {
            "text goes in straight double quotes: \"…\"".into()
        }
        _ if let Some(quote) = unclosed_quote(tokens) => {
            return (quote, "this text has no closing quote: add a `\"`".into());
        }
        _ if let (&[.., bracket], true) = (
            &open_brackets(tokens)[..],
            at >= last.start + last.text.len() || here.start == last.start && !is_closing(last.text),
        ) =>
        {
            let Token { start, text } = tokens[bracket];
            return (
                start,
                format!("this `{text}` is never closed: add a `{}`, or the file is cut off", closing(text)),
            );
        }
        Error::InvalidValueForType { expected, found } => match NUMBERS
            .iter()
            .find(|(name, _)| expected.contains(name))
        {
            Some((_, range)) => {
                format!("`{}` is out of range: {}", here.text, takes(&format!("a whole number from {range}")))
            }
            None => format!("{}, not {found}", takes(expected)),
        },
        Error::IntegerOutOfBounds => {
            format!(
                "`{}` is out of range for {field}: counts go from 0 to 255, and ticks and amounts to 65535",
                here.text
            )
        }
        _ if here.text.starts_with(|it: char| it.is_ascii_digit()) && here.start < at => {
            takes("a whole number, with no point or unit")
        }
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => takes("a whole number, without quotes"),
        Error::ExpectedFloat => takes("a number, without quotes"),
        Error::ExpectedBoolean => takes("`true` or `false`"),
        Error::ExpectedString => takes("text: put it in double quotes"),
        Error::ExpectedArray => takes("a list: put it in `[` and `]`"),
        Error::ExpectedMap => takes("a table: write it as `{key: value}`"),
        Error::ExpectedMapColon => "a `:` is missing here, between a name and its value".into(),
        Error::ExpectedIdentifier if let Some(word) = here.string() => {
            format!("`{word}` is a name here, not text: remove the quotes")
        }
        Error::ExpectedNamedStructLike(_)
        | Error::ExpectedStructLike
        | Error::ExpectedDifferentStructName { .. } => match place {
            0 => "a file's fields go between `(` and `)`: start it with `(`".into(),
            _ => takes("its values in `(` and `)`"),
        },
        Error::TrailingCharacters => {
            "this comes after the file's last `)`: remove it, or an extra `)` above".into()
        }
        Error::InvalidEscape(_) => "a `\\` in text starts an escape: write `\\\\` for a backslash".into(),
        _ if let (")" | "]" | "}", Some(&bracket)) = (here.text, open.last())
            && here.text != closing(tokens[bracket].text) =>
        {
            format!(
                "`{}` does not close the `{}` before it: add a `{}`",
                here.text,
                tokens[bracket].text,
                closing(tokens[bracket].text)
            )
        }
        Error::ExpectedComma
        | Error::ExpectedStructLikeEnd
        | Error::ExpectedArrayEnd
        | Error::ExpectedMapEnd => {
            format!("`{}` is not expected here: is a comma missing before it?", here.text)
        }
        Error::ExpectedIdentifier => format!(
            "`{}` is not expected here: remove it, or write a name. Comments start with `//`",
            here.text
        ),
        other => other.to_string(),
    };
    (here.start, message)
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
fn field_of(before: &[Token], open: &[usize]) -> String {
    let name_before = |end: usize| match &before[..end] {
        [.., name, colon] if colon.text == ":" => Some(name.text),
        [.., name] => Some(name.text).filter(|name| name.starts_with(char::is_uppercase)),
        [] => None,
    };
    let name = [before.len()].iter().chain(open.iter().rev()).find_map(|&end| name_before(end));
    name.map_or("this place".into(), |name| format!("`{}`", name.trim_matches('"')))
}

/// With an odd number of quotes, the first text that runs over its line is the likely one.
fn unclosed_quote(tokens: &[Token]) -> Option<usize> {
    let last = tokens
        .last()
        .filter(|it| it.text.starts_with('"') && (it.text.len() == 1 || !it.text.ends_with('"')))?;
    Some(tokens.iter().find(|it| it.text.contains('\n')).unwrap_or(last).start)
}
