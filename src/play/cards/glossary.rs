//! The game's own words, and where they occur in a text.

use std::ops::Range;
use std::sync::LazyLock;

use tidewire_battle::{
    BOND_ROUNDS, DEFAULT_HAND, GAUGE_TICKS, Kit, PARRY_REACH, SHIMMER_TICKS, STORM_ROUND, STUN_TICKS,
    SUPPLY_REPAIR, TICKS_A_SECOND, Traits, VENOM_DRAINS_EVERY,
};
use tidewire_content::{DECK_BUDGET, DECK_SIZE, LISTS_AT, MAX_HOISTED};
use tidewire_words::{english_messages, folded, is_unspaced, t};

use super::seconds;

/// The key of its message, in `glossary.ftl`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term(pub &'static str);

static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let keys = english_messages().iter().flat_map(|it| it.all()).map(|it| it.key);
    keys.filter(|it| it.starts_with("term-") && !it.contains('.')).collect()
});

/// By name.
pub fn glossary() -> Vec<Term> {
    let mut terms: Vec<_> = KEYS.iter().map(|it| Term(it)).collect();
    terms.sort_by_cached_key(|it| folded(it.name()));
    terms
}

impl Term {
    pub fn name(self) -> &'static str {
        t!(self.0)
    }

    /// In lower case. A word that is too common to be marked has none.
    fn forms(self) -> impl Iterator<Item = &'static str> {
        t!(&format!("{}.forms", self.0)).split(',').map(str::trim).filter(|it| !it.is_empty())
    }

    pub fn meaning(self) -> String {
        let (kit, traits) = (Kit::default(), Traits::default());
        t!(
            &format!("{}.meaning", self.0),
            bond_rounds = BOND_ROUNDS,
            deck_size = DECK_SIZE,
            deck_budget = DECK_BUDGET,
            hand = DEFAULT_HAND,
            hoisted = MAX_HOISTED,
            lists_at = LISTS_AT,
            parry_reach = PARRY_REACH,
            storm_round = STORM_ROUND,
            repair = SUPPLY_REPAIR,
            ticks = TICKS_A_SECOND,
            charge_time = seconds(kit.charge_ticks),
            gauge_time = seconds(GAUGE_TICKS),
            guard_strength = traits.guard_strength,
            shimmer_time = seconds(SHIMMER_TICKS),
            shot_damage = kit.shot_damage,
            stun_time = seconds(STUN_TICKS),
            venom_rate = TICKS_A_SECOND / u32::from(VENOM_DRAINS_EVERY),
        )
    }
}

/// The first place of each term that is marked, in order. A line break counts as a space.
pub fn find_terms(text: &str) -> Vec<(Range<usize>, Term)> {
    // Places in it must be places in the text too.
    let lower =
        |it: char| it.to_lowercase().next().filter(|lower| lower.len_utf8() == it.len_utf8()).unwrap_or(it);
    let (lower, mut found) = (text.replace('\n', " ").chars().map(lower).collect::<String>(), Vec::new());
    let joins =
        |letter: Option<char>| letter.is_some_and(|it| it.is_alphanumeric() && !is_unspaced(it) || it == '-');
    for term in KEYS.iter().map(|it| Term(it)) {
        let places = term.forms().flat_map(|form| lower.match_indices(form));
        let whole = places.filter(|&(at, form)| {
            form.starts_with(is_unspaced)
                || !joins(lower[..at].chars().next_back()) && !joins(lower[at + form.len()..].chars().next())
        });
        found.extend(whole.min_by_key(|it| it.0).map(|(at, form)| (at..at + form.len(), term)));
    }
    found.sort_by_key(|(it, _)| (it.start, std::cmp::Reverse(it.end)));
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    found
}
