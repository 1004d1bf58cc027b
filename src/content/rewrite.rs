//! Changes a `fit` in the text of its file, and leaves the rest as its author wrote it.

use std::ops::Range;

use serde::Deserialize;

use super::tokens::{Token, tokens};
use super::{Fit, Source};

const INDENT: &str = "    ";

/// The one field of a navi's or a virus's file that matters here.
#[derive(Deserialize)]
struct Fitted {
    fit: Option<Fit>,
}

fn fit_in(text: &str) -> Result<Fit, String> {
    // Whatever name the file gives its brackets is not this struct's.
    let tokens = tokens(text);
    let inside = outermost(&tokens).map_or("", |open| &text[tokens[open].start..]);
    let file: Fitted =
        Source::decode("", inside.as_bytes()).and_then(|it| it.parse()).map_err(|it| it.message)?;
    Ok(file.fit.unwrap_or_default())
}

/// The file with this fit. Only the values that differ are touched.
pub fn with_fit(bytes: &[u8], fit: &Fit) -> Result<String, String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let (mut text, unfit) = (text.into_owned(), "its text cannot be changed safely");
    let (old, new) = (fit_in(&text)?.entries(), fit.entries());
    let cleared = old.keys().filter(|it| !new.contains_key(*it)).map(|it| (it, "None"));
    let changed = new.iter().filter(|it| old.get(it.0) != Some(it.1)).map(|it| (it.0, &it.1[..]));
    for (path, value) in cleared.chain(changed) {
        let path: Vec<_> = ["fit"].into_iter().chain(path.iter().map(String::as_str)).collect();
        text = set(&text, &path, value).ok_or(unfit)?;
    }
    if !is_malformed && fit_in(&text)? == *fit { Ok(text) } else { Err(unfit.into()) }
}

/// The bracket that the file's fields are in, after any attributes.
fn outermost(tokens: &[Token]) -> Option<usize> {
    let mut at = 0;
    while tokens.get(at)?.text != "(" {
        at = if tokens[at].text == "[" { entries(tokens, at)?.1 } else { at } + 1;
    }
    Some(at)
}

/// The tokens of each thing between a bracket and its twin, and the place of that twin.
fn entries(tokens: &[Token], open: usize) -> Option<(Vec<Range<usize>>, usize)> {
    let (mut entries, mut start, mut depth) = (Vec::new(), open + 1, 0);
    for (at, token) in tokens.iter().enumerate().skip(start) {
        match (token.text, depth) {
            ("(" | "[" | "{", _) => depth += 1,
            (")" | "]" | "}", 1..) => depth -= 1,
            (mark @ ("," | ")" | "]" | "}"), 0) => {
                entries.extend((at > start).then_some(start..at));
                if mark != "," {
                    return Some((entries, at));
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    None
}

/// `path` is fields, and perhaps last a key in quotes.
fn set(text: &str, path: &[&str], value: &str) -> Option<String> {
    let tokens = tokens(text);
    let (mut open, end_of) = (outermost(&tokens)?, |at: usize| tokens[at].start + tokens[at].text.len());
    for (depth, key) in path.iter().enumerate() {
        let ((entries, close), rest) = (entries(&tokens, open)?, &path[depth + 1..]);
        let Some(entry) = entries.iter().rfind(|it| tokens[it.start].text == *key) else {
            let last = entries.last().map(|it| (end_of(it.end - 1), it.end < close));
            let item = format!("{key}: {}", nested(rest, value));
            return Some(inserted(text, &item, last, tokens[close].start, depth == 0));
        };
        let inner = (entry.start + 2..entry.end)
            .find(|&at| matches!(tokens[at].text, "(" | "{") && tokens[at - 1].text != "Some");
        match inner.filter(|_| !rest.is_empty()) {
            Some(inner) => open = inner,
            None => {
                let (start, end) = (tokens.get(entry.start + 2)?.start, end_of(entry.end - 1));
                return Some(format!("{}{}{}", &text[..start], nested(rest, value), &text[end..]));
            }
        }
    }
    None
}

fn nested(path: &[&str], value: &str) -> String {
    path.iter().rev().fold(value.into(), |inner, key| match key.starts_with('"') {
        true => format!("{{{key}: {inner}}}"),
        false => format!("({key}: {inner})"),
    })
}

/// `last` is where the last entry ends, and whether a comma follows it. `close` is the closing bracket.
fn inserted(text: &str, item: &str, last: Option<(usize, bool)>, close: usize, is_top: bool) -> String {
    let (mut text, line) = (text.to_owned(), text[..close].rfind('\n').map_or(0, |it| it + 1));
    let (margin, newline) = (text[line..close].to_owned(), if text.contains("\r\n") { "\r\n" } else { "\n" });
    if margin.trim().is_empty() {
        // A new fit gets lines of its own, since more may be added to it.
        let spread = item.strip_prefix("fit: (").and_then(|it| it.strip_suffix(')')).filter(|_| is_top);
        let own = format!("{margin}{INDENT}");
        let item =
            spread.map_or(item.into(), |it| format!("fit: ({newline}{own}{INDENT}{it},{newline}{own})"));
        text.insert_str(line, &format!("{own}{item},{newline}"));
    } else {
        text.insert_str(
            close,
            &format!("{}{item}", if last.is_some() && !margin.ends_with(' ') { " " } else { "" }),
        );
    }
    if let Some((end, false)) = last {
        text.insert(end, ',');
    }
    text
}
