//! Reading RON text, and saying where in a file a problem is.

use std::fmt;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::art::{OTHER_ART_ENDINGS, PICTURE_ENDINGS};
use super::explain::explain;
use super::lints::repeated_keys;
use super::tokens::{Token, tokens};
use super::{Problem, Store, StorePath, UnknownId};

/// The text of a RON file, under the name that messages call it by.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    /// Where the paths in it start from.
    pub(super) file: StorePath,
}

impl Source {
    pub const MAX_BYTES: u64 = 1 << 20;

    pub(super) fn open(store: &Store, file: &StorePath) -> Result<Self, Problem> {
        let name = store.name(file);
        let bytes =
            store.read(file, Self::MAX_BYTES).map_err(|error| Problem::new(&name, error).at_start())?;
        Ok(Self { file: file.clone(), ..Self::decode(name, &bytes)? })
    }

    /// Reads UTF-8, or the encoding that a byte-order mark names.
    pub fn decode(name: impl fmt::Display, bytes: &[u8]) -> Result<Self, Problem> {
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = with_plain_backslashes(&with_plain_spaces(&text));
        let source = Self { name: name.to_string(), text, file: StorePath::built_in("") };
        if malformed {
            let message = format!("this is not {} text: save the file as UTF-8", encoding.name());
            return Err(source.problem_at_byte(source.text.find('\u{FFFD}'), message));
        }
        if source.text.chars().take(2).any(|letter| letter == '\0') {
            return Err(source.problem_at_byte(None, "this is not UTF-8 text: save the file as UTF-8".into()));
        }
        Ok(source)
    }

    /// Text out of a bundle, whose paths start from `file`.
    pub(super) fn lent(text: String, file: StorePath) -> Self {
        Self { name: Problem::LENT.into(), text, file }
    }

    pub fn options() -> ron::Options {
        ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.parse_with(&Self::options())
    }

    pub(super) fn parse_with<T: DeserializeOwned>(&self, options: &ron::Options) -> Result<T, Problem> {
        options.from_str(&self.text).map_err(|error| {
            let (at, message) = explain(&error.code, &tokens(&self.text), self.byte_of(error.span.start));
            self.problem_at_byte(Some(at), message)
        })
    }

    /// A problem of the whole file.
    pub fn problem(&self, message: String) -> Problem {
        self.problem_at_byte(tokens(&self.text).first().map(|first| first.start), message)
    }

    /// A problem placed at a field's name.
    pub fn problem_at(&self, field: &str, message: String) -> Problem {
        self.problem_where(message, |_, token, after| token.text == field && after == ":")
    }

    /// A problem placed at a string that is not one of the file's own words for people.
    pub fn problem_at_string(&self, value: &str, message: String) -> Problem {
        self.problem_where(message, |before, token, _| {
            !matches!(before, ["name" | "text" | "extends", ":"]) && token.string().as_deref() == Some(value)
        })
    }

    /// Finds what an id in this file names, or places the failure at the id.
    pub fn look_up<T>(&self, id: &str, find: impl Fn(&str) -> Result<T, UnknownId>) -> Result<T, Problem> {
        find(id).map_err(|error| self.problem_at_string(id, error.into()))
    }

    /// Whether a problem is placed at something that the file says, and not at its start or its `extends`.
    pub(super) fn has_written(&self, problem: &Problem) -> bool {
        [self.problem(String::new()), self.problem_at("extends", String::new())]
            .iter()
            .all(|it| it.position != problem.position)
    }

    pub(super) fn mentions(&self, text: &str) -> bool {
        self.text.contains(text)
    }

    pub(super) fn repeated_keys(&self) -> Vec<Problem> {
        let tokens = if self.text.contains('{') { tokens(&self.text) } else { Vec::new() };
        let fault = |key: Token| {
            self.problem_at_byte(
                Some(key.start),
                format!("{} is given twice, and only this one counts: remove one", key.text),
            )
        };
        repeated_keys(&tokens).into_iter().take(1).map(fault).collect()
    }

    /// A problem at each list of this field that has more than so many items in brackets.
    pub(super) fn long_lists(&self, field: &str, most: usize) -> Vec<Problem> {
        let tokens = if self.text.len() > 5 * most { tokens(&self.text) } else { Vec::new() };
        let is_long = |&at: &usize| {
            let items = tokens[at + 3..].iter().take_while(|it| it.text != "]").filter(|it| it.text == "(");
            [0, 1, 2].map(|by| tokens[at + by].text) == [field, ":", "["] && items.count() > most
        };
        let starts =
            (0..tokens.len().saturating_sub(3)).filter(|&at| tokens[at].text == field).filter(is_long);
        let message =
            format!("`{field}` lists at most {most}: remove those that are repeated or off the raft");
        starts.map(|at| self.problem_at_byte(Some(tokens[at].start), message.clone())).collect()
    }

    /// Each string that comes right after these two tokens.
    pub(super) fn strings_after(&self, before: [&str; 2]) -> Vec<String> {
        let tokens = if self.text.contains(before[0]) { tokens(&self.text) } else { Vec::new() };
        tokens
            .windows(3)
            .filter(|it| [it[0].text, it[1].text] == before)
            .filter_map(|it| it[2].string())
            .collect()
    }

    /// What is not in the file came in through its `extends`.
    fn problem_where(&self, message: String, is_it: impl Fn([&str; 2], Token, &str) -> bool) -> Problem {
        let tokens = tokens(&self.text);
        let text = |place: Option<usize>| place.and_then(|place| tokens.get(place)).map_or("", |it| it.text);
        let found = (0..tokens.len())
            .find(|&at| is_it([2, 1].map(|back| text(at.checked_sub(back))), tokens[at], text(Some(at + 1))));
        let token = found.map(|at| &tokens[at]).or(tokens.iter().find(|it| it.text == "extends"));
        self.problem_at_byte(token.or(tokens.first()).map(|token| token.start), message)
    }

    fn problem_at_byte(&self, at: Option<usize>, message: String) -> Problem {
        let before = &self.text[..at.unwrap_or(0)];
        let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
        Problem {
            position: Some((before.matches('\n').count() + 1, column)),
            ..Problem::new(&self.name, message)
        }
    }

    fn byte_of(&self, ron::error::Position { line, col }: ron::error::Position) -> usize {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.text[start..]
            .char_indices()
            .nth(col.saturating_sub(1))
            .map_or(self.text.len(), |(at, _)| start + at)
    }
}

/// Text copied from a web page has no-break spaces between its words, which RON does not skip.
fn with_plain_spaces(text: &str) -> String {
    let (mut plain, mut end) = (String::new(), 0);
    for token in tokens(if text.contains('\u{A0}') { text } else { "" }) {
        plain += &text[end..token.start].replace('\u{A0}', " ");
        plain += token.text;
        end = token.start + token.text.len();
    }
    plain + &text[end..].replace('\u{A0}', " ")
}

/// A path pasted from Windows, such as `"art\new.glb"`, would be read as escapes. Each of its lone
/// backslashes becomes a slash, which moves no column.
fn with_plain_backslashes(text: &str) -> String {
    let mut plain = text.to_owned();
    let is_path = |three: &[Token]| {
        let text = three[2].text.to_ascii_lowercase();
        !["name", "text"].contains(&three[0].text)
            && OTHER_ART_ENDINGS
                .iter()
                .chain(&PICTURE_ENDINGS)
                .any(|ending| text.ends_with(&format!(".{ending}\"")))
    };
    let tokens = tokens(if text.contains('\\') { text } else { "" });
    for Token { start, text } in tokens.windows(3).filter(|it| is_path(it)).map(|three| three[2]) {
        let is_escaped = |at: usize| {
            let rest = &text[at + 1..];
            text[..at].ends_with('\\') || rest.starts_with(['\\', '\'', '"']) || rest.starts_with("u{")
        };
        for (at, _) in text.match_indices('\\').filter(|&(at, _)| !is_escaped(at)) {
            plain.replace_range(start + at..=start + at, "/");
        }
    }
    plain
}
