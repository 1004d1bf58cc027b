//! Reading RON text, and saying where in a file a problem is.

use std::fmt;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// Something wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    /// Line and column, from 1.
    pub position: Option<(usize, usize)>,
    pub message: String,
}

impl Problem {
    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { file: file.to_string(), position: None, message: message.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.position {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

/// The text of a RON file, under the name that messages call it by.
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    pub const MOST_BYTES: u64 = 1 << 20;

    /// Reads UTF-8, or the encoding that a byte-order mark names.
    pub fn decode(name: impl fmt::Display, bytes: &[u8]) -> Result<Self, Problem> {
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self { name: name.to_string(), text: text.into_owned() };
        if malformed {
            let message = format!("this is not {} text: save the file as UTF-8", encoding.name());
            return Err(source.problem_at("\u{FFFD}", message));
        }
        Ok(source)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(&self.text).map_err(|error| Problem {
            position: Some((error.span.start.line, error.span.start.col)),
            ..self.problem(error.code.to_string())
        })
    }

    pub fn problem(&self, message: String) -> Problem {
        Problem::new(&self.name, message)
    }

    /// A problem placed where `needle` first stands in the text.
    pub fn problem_at(&self, needle: &str, message: String) -> Problem {
        let position = self.text.lines().enumerate().find_map(|(index, line)| {
            line.find(needle).map(|start| (index + 1, line[..start].chars().count() + 1))
        });
        Problem { position, ..self.problem(message) }
    }

    /// Finds what an id in this file names, or places the failure at the id.
    pub fn look_up<T>(&self, id: &str, find: impl Fn(&str) -> Result<T, String>) -> Result<T, Problem> {
        find(id).map_err(|message| self.problem_at_string(id, message))
    }

    pub fn problem_at_string(&self, value: &str, message: String) -> Problem {
        self.problem_at(&format!("{value:?}"), message)
    }
}
