//! What cards say of chips, forms, fittings and viruses. All of it is worked out from their data.

mod bonuses;
mod chip;
mod effects;
mod enemy;
mod gear;
mod glossary;
mod stage;
mod triggers;
mod voyage;

use tidewire_battle::TICKS_A_SECOND;
use tidewire_words::{capital, t};

pub use bonuses::Bonuses;
pub use chip::{ChipFacts, why_not_hoisted};
pub use effects::Figure;
pub use enemy::{habits_of, moves_of};
pub use gear::{fitting_lines, form_lines, stats_lines};
pub use glossary::{Term, find_terms, glossary};
pub use stage::stage_in_words;

pub use voyage::{effect_lines, fact_in_words, feat_in_words, feature_in_words, gifts_in_words, gifts_of};

/// One thing that a form, a fitting or a trait does.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub words: String,
    pub is_drawback: bool,
}

impl Line {
    fn new(words: impl AsRef<str>, is_drawback: bool) -> Self {
        Self { words: sentence(words.as_ref()), is_drawback }
    }
}

/// The gains, or else the drawbacks, as one paragraph.
pub fn paragraph(lines: &[Line], are_drawbacks: bool) -> String {
    let picked = lines.iter().filter(|it| it.is_drawback == are_drawbacks);
    picked.map(|it| it.words.as_str()).collect::<Vec<_>>().join(" ")
}

/// All of them, the drawbacks last.
pub fn in_full(lines: &[Line]) -> String {
    [false, true].map(|it| paragraph(lines, it)).join(" ").trim().into()
}

fn sentence(words: &str) -> String {
    if words.is_empty() { String::new() } else { capital(&t!("sentence", words)) }
}

/// Without its full stop, to go on in another.
fn unstopped(sentence: &str) -> &str {
    sentence.trim_end_matches(['.', '。', ' '])
}

/// To a tenth, or to a hundredth where that would be nothing.
fn seconds(ticks: impl Into<i64>) -> String {
    let seconds = ticks.into() as f64 / f64::from(TICKS_A_SECOND);
    let steps = if seconds.abs() < 0.1 { 100.0 } else { 10.0 };
    t!("seconds", seconds = (seconds * steps).round() / steps)
}
