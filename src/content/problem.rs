//! What is wrong with a file, and how to name the likely fix.

use std::fmt;
use std::io::Write;

/// Keeps a message short even when it quotes a huge word.
const MAX_LETTERS: usize = 600;
const LONGEST_WORD: usize = 64;
const MAX_LISTED: usize = 36;

/// Something wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: String,
    /// Line and column, from 1.
    pub position: Option<(usize, usize)>,
    pub message: String,
}

impl Problem {
    /// The `file` of what came with a replay or from another player, which nobody here can fix.
    pub const LENT: &str = "(lent)";

    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        let mut message = message.to_string();
        if let Some((end, _)) = message.char_indices().nth(MAX_LETTERS) {
            message.replace_range(end.., "…");
        }
        Self { file: file.to_string(), position: None, message }
    }

    /// For a fault of a whole file.
    pub fn at_start(self) -> Self {
        Self { position: Some((1, 1)), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let position = self.position.map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        write!(f, "{}{position}: {}", printable(&self.file), printable(&self.message))
    }
}

/// Spells out the characters that a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    let turns_text = |it| matches!(it, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let spell = |it: char| {
        if it.is_control() || turns_text(it) { it.escape_default().collect() } else { it.to_string() }
    };
    text.chars().map(spell).collect()
}

/// The known word that a wrong one was most likely meant to be.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = Some(word).filter(|word| word.len() <= LONGEST_WORD)?.to_lowercase();
    let slips = |known: &'a str| {
        let plain = known.to_lowercase();
        let (slips, allowed) = (strsim::osa_distance(&word, &plain), (word.chars().count() + 1) / 3);
        let is_part = word.len().min(plain.len()) >= 3 && (plain.contains(&word) || word.contains(&plain));
        (slips <= allowed || is_part)
            .then(|| (slips, -(strsim::jaro_winkler(&word, &plain) * 1000.0) as i32, known))
    };
    known.into_iter().filter(|known| known.len() <= LONGEST_WORD).filter_map(slips).min().map(|(.., it)| it)
}

/// "unknown field `damge`: did you mean `damage`?", or else the choices, or else `otherwise`.
pub fn unknown<'a>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let fix = match nearest(word, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if (1..=MAX_LISTED).contains(&known.len()) => format!("choose from {}", known.join(", ")),
        None => otherwise.into(),
    };
    format!("unknown {what} `{word}`: {fix}")
}

impl std::error::Error for Problem {}

/// Files that extend one another share its problems.
pub fn distinct(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort();
    problems.dedup();
    problems
}

/// Prints a line on stderr. Unlike `eprintln!` it does not panic when the reader has gone, as `head` does.
pub fn complain(line: impl fmt::Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}
