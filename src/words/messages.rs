//! One Fluent file, and what it holds.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The library's parser recurses on brackets, and its plural rules panic on a huge number.
const MAX_BRACKETS: usize = 100;
const MAX_DIGITS: usize = 9;
const MAX_MESSAGE_BYTES: usize = 8 << 10;

/// Each one's name and text.
pub const ENGLISH_FILES: [(&str, &str); 4] = [
    ("cards.ftl", include_str!("../../assets/languages/en/cards.ftl")),
    ("glossary.ftl", include_str!("../../assets/languages/en/glossary.ftl")),
    ("pages.ftl", include_str!("../../assets/languages/en/pages.ftl")),
    ("reports.ftl", include_str!("../../assets/languages/en/reports.ftl")),
];

/// In the order of `ENGLISH_FILES`.
pub fn english_messages() -> &'static [Messages; 4] {
    static ALL: LazyLock<[Messages; 4]> = LazyLock::new(|| ENGLISH_FILES.map(|it| Messages::parse(it.1).0));
    &ALL
}

#[derive(Clone)]
pub struct Messages {
    text: Arc<str>,
    /// Ten times the size of the text, and so not made for a language that nobody reads.
    resource: Arc<OnceLock<Arc<FluentResource>>>,
}

/// A message's value, or one of its attributes.
#[derive(Clone, Debug)]
pub struct Message<'a> {
    pub key: String,
    /// From 1.
    pub line: usize,
    pub variables: BTreeSet<&'a str>,
    /// All that is no variable, in every variant.
    pub words: String,
}

/// Such a line ends whatever message came before it, however many brackets that left open.
fn begins_a_message(line: &str) -> bool {
    let id = line.split_once('=').map_or("", |it| it.0.trim_end_matches(' ').trim_start_matches('-'));
    id.starts_with(|it: char| it.is_ascii_alphabetic())
        && id.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
}

fn begins(id: &str, line: &str) -> bool {
    line.strip_prefix(id).is_some_and(|it| it.trim_start_matches(' ').starts_with('='))
}

fn over_a_limit(message: &str) -> Option<String> {
    let digits = message.split(|it: char| !it.is_ascii_digit()).map(str::len).max().unwrap_or(0);
    if message.len() > MAX_MESSAGE_BYTES {
        Some(format!("a message has at most {} KiB: shorten this one", MAX_MESSAGE_BYTES >> 10))
    } else if message.matches(['{', '(']).count() > MAX_BRACKETS {
        Some(format!("a message has at most {MAX_BRACKETS} brackets: simplify this one"))
    } else {
        (digits > MAX_DIGITS && message.contains('{'))
            .then(|| format!("a message with braces has no number of over {MAX_DIGITS} digits"))
    }
}

/// With how many lines down it is. Each message is tried alone, since an open brace would swallow the next one.
fn misspelt(message: &str) -> Option<(usize, String)> {
    let error = fluent_syntax::parser::parse_runtime(message).err()?.1.into_iter().next()?;
    let start = error.slice.as_ref().map_or(error.pos.start, |junk| junk.start);
    Some((
        line_breaks(message).partition_point(|&it| it < start),
        format!("this is no Fluent message: {error}"),
    ))
}

impl Messages {
    /// What is sound in the text, and each fault with its line.
    pub fn parse(text: &str) -> (Self, Vec<(usize, String)>) {
        let lines: Vec<_> = text.lines().map(|it| if it.starts_with('#') { "" } else { it }).collect();
        let (mut sound, mut faults, mut line) = (String::new(), Vec::new(), 1);
        for lines in lines.chunk_by(|_, next| !begins_a_message(next)) {
            let message = lines.join("\n") + "\n";
            let fault = over_a_limit(&message).map(|it| (0, it)).or_else(|| misspelt(&message));
            sound += &if fault.is_some() { "\n".repeat(lines.len()) } else { message };
            faults.extend(fault.map(|(below, cause)| (line + below, cause)));
            line += lines.len();
        }
        (Self { text: sound.into(), resource: Arc::default() }, faults)
    }

    pub(crate) fn resource(&self) -> &Arc<FluentResource> {
        self.resource
            .get_or_init(|| FluentResource::try_new(self.text.to_string()).unwrap_or_else(|it| it.0).into())
    }

    pub fn has(&self, id: &str) -> bool {
        self.text.lines().any(|it| begins(id, it))
    }

    /// That one message, and the terms that it may use.
    pub fn only(&self, id: &str) -> Self {
        let lines = Vec::from_iter(self.text.lines());
        let all = lines.chunk_by(|_, next| !begins_a_message(next));
        let kept =
            all.filter(|it| begins(id, it[0]) || it[0].starts_with('-')).map(|it| it.join("\n") + "\n");
        Self { text: kept.collect::<String>().into(), resource: Arc::default() }
    }

    pub fn all(&self) -> Vec<Message<'_>> {
        let (source, mut all) = (self.resource().source(), Vec::new());
        let breaks = line_breaks(source);
        for entry in self.resource().entries() {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let own = message.value.iter().map(|it| (id.to_owned(), id, it));
            let attributes =
                message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), it.id.name, &it.value));
            for (key, name, pattern) in own.chain(attributes) {
                // The tree has no positions, but its names are slices of the source.
                let start = name.as_ptr().addr() - source.as_ptr().addr();
                let line = breaks.partition_point(|&it| it < start) + 1;
                let mut it = Message { key, line, variables: BTreeSet::new(), words: String::new() };
                it.note_pattern(pattern);
                all.push(it);
            }
        }
        all
    }
}

fn line_breaks(text: &str) -> Vec<usize> {
    text.match_indices('\n').map(|it| it.0).collect()
}

impl<'a> Message<'a> {
    fn note_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words += value,
                PatternElement::Placeable { expression } => self.note_expression(expression),
            }
        }
        self.words.push(' ');
    }

    fn note_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                variants.iter().for_each(|it| self.note_pattern(&it.value));
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.note_inline(it));
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            _ => {}
        }
    }
}
