//! Reports are made in English, since they are logged, saved, or sent to a player who may read another language. To
//! show one, its message and its values are found again by matching it with `reports.ftl`.

use std::cmp::Reverse;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};

use crate::messages::english_messages;
use crate::{Value, capital, spoken};

/// These hold another report, or a name from content. Any other value is shown as it is.
const RETOLD_IN_TURN: [&str; 4] = ["cause", "name", "sea", "what"];
const MAX_DEPTH: u32 = 4;

struct Report {
    key: &'static str,
    lead: &'static str,
    /// Each variable, and the words after it.
    gaps: Vec<(&'static str, &'static str)>,
}

/// Those with the most words come first, since "Sunk in …" would fit less well than "Sunk by … in …".
static REPORTS: LazyLock<Vec<Report>> = LazyLock::new(|| {
    let [.., file] = english_messages();
    let messages =
        file.resource().entries().filter_map(|it| if let Entry::Message(it) = it { Some(it) } else { None });
    let mut all = Vec::new();
    for message in messages {
        let mut report = Report { key: message.id.name, lead: "", gaps: Vec::new() };
        for element in message.value.iter().flat_map(|it| &it.elements) {
            match element {
                PatternElement::TextElement { value } => {
                    *report.gaps.last_mut().map_or(&mut report.lead, |it| &mut it.1) = value;
                }
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => report.gaps.push((id.name, "")),
                PatternElement::Placeable { .. } => {}
            }
        }
        all.push(report);
    }
    all.sort_by_key(|it| Reverse(it.lead.len() + it.gaps.iter().map(|it| it.1.len()).sum::<usize>()));
    all
});

impl Report {
    fn values_in<'a>(&self, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let (mut rest, mut values) = (text.strip_prefix(self.lead)?, Vec::new());
        for (place, &(name, after)) in self.gaps.iter().enumerate() {
            let is_last = place + 1 == self.gaps.len();
            let value;
            (value, rest) = if is_last { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            values.push((name, value));
        }
        rest.is_empty().then_some(values)
    }
}

/// A report, or a text of content, in the language in use. Any other text stays as it is.
pub fn retold(text: &str) -> String {
    retold_within(text, MAX_DEPTH)
}

fn retold_within(text: &str, depth: u32) -> String {
    let language = spoken();
    // Within a sentence, The Shallows are the Shallows.
    if let Some(name) = language.content(text).or_else(|| language.content(&capital(text))) {
        return name.into();
    }
    let found = REPORTS.iter().filter(|_| depth > 0).find_map(|it| Some((it.key, it.values_in(text)?)));
    let Some((key, values)) = found else { return text.into() };
    let values = values.into_iter().map(|(name, value)| {
        let value =
            if RETOLD_IN_TURN.contains(&name) { retold_within(value, depth - 1) } else { value.into() };
        (name, Value::from(value))
    });
    language.format(key, values)
}
