//! Event files: a chance meeting on a voyage, and what each choice there does.

use serde::{Deserialize, Serialize};

use super::art::all;
use super::definition::{Context, Definition, definition};
use super::{Art, Catalog, Fact, Kind, Medium, Rarity, id_of};

const MAX_LINES: usize = 4;
const MAX_EFFECTS: usize = 6;
/// What fits on a card.
pub const LONGEST_LINE: usize = 160;

definition! {
    /// An event, as its file gives it. `docs/events.md` describes the fields.
    EventDef from EventFile as "Event";
    required {
        name: String,
        lines: Vec<String>,
        choices: Vec<Choice>,
    }
    defaulted {
        when: Vec<Fact>,
        /// Only another event leads to it.
        follows: bool,
    }
    optional {
        picture: Art,
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    #[serde(default)]
    pub when: Vec<Fact>,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub says: String,
    pub risk: Option<Risk>,
}

/// What happens instead, this many times in a hundred.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    pub chance: u8,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub says: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Effect {
    Pearls(i32),
    /// Percentages of the maximum HP.
    Heal(u8),
    Hurt(u8),
    MaxHp(i16),
    Chip(String),
    Fitting(String),
    LoseChip,
    LoseFitting,
    Berth,
    /// For this many battles.
    Trait(String, u8),
    Note(String),
    /// An event, this many stops on.
    Later(String, u8),
    Chips(Rarity),
    Fittings(Rarity),
    Refit,
    Scrap,
    Fight,
}

impl Effect {
    /// Whether a page or a battle follows from it.
    pub fn leads_on(&self) -> bool {
        matches!(self, Self::Chips(_) | Self::Fittings(_) | Self::Refit | Self::Scrap | Self::Fight)
    }
}

impl Choice {
    /// The pearls that it cannot be chosen without.
    pub fn price(&self) -> u32 {
        let paid = |it: &Effect| if let Effect::Pearls(by @ ..0) = it { by.unsigned_abs() } else { 0 };
        self.effects.iter().map(paid).fold(0, u32::saturating_add)
    }

    /// Whether anybody can choose it.
    fn is_always_open(&self) -> bool {
        let takes = |it: &Effect| matches!(it, Effect::LoseChip | Effect::LoseFitting);
        self.when.is_empty() && self.price() == 0 && !self.effects.iter().any(takes)
    }
}

impl Context<'_> {
    pub fn require_lines<'b>(&self, lines: impl IntoIterator<Item = &'b String>) {
        for line in lines.into_iter().filter(|it| it.chars().count() > LONGEST_LINE) {
            let message = format!("a line has at most {LONGEST_LINE} letters: split this one");
            self.report(self.source.problem_at_string(line, message));
        }
    }

    fn link_effects(&self, effects: &mut [Effect]) {
        let rule = "a list of `effects` has at most one of `Chips`, `Fittings`, `Refit`, `Scrap` and `Fight`";
        self.require(effects.iter().filter(|it| it.leads_on()).count() <= 1, "effects", rule);
        let rule = format!("a list has at most {MAX_EFFECTS} `effects`");
        self.require(effects.len() <= MAX_EFFECTS, "effects", rule);
        for effect in effects {
            match effect {
                Effect::Chip(id) => _ = self.look_up(id, Catalog::chip),
                Effect::Fitting(id) => _ = self.look_up(id, Catalog::fitting),
                Effect::Trait(id, _) => _ = self.look_up(id, Catalog::worn_trait),
                Effect::Later(id, _) => self.require_file(Kind::Event, id),
                _ => {}
            }
            if let Effect::Chip(id) | Effect::Fitting(id) | Effect::Trait(id, _) | Effect::Later(id, _) =
                effect
            {
                *id = id_of(id);
            }
        }
    }
}

impl Definition for EventDef {
    type File = EventFile;

    fn build(file: EventFile, parent: Option<&Self>, context: &Context) -> Self {
        let is_given = file.choices.is_some();
        let mut it = file.over(parent, context);
        context.link_facts(&mut it.when);
        context.require_lines(&it.lines);
        let rule = format!("an event has 1 to {MAX_LINES} `lines`");
        context.require((1..=MAX_LINES).contains(&it.lines.len()), "lines", rule);
        for choice in &mut it.choices {
            context.link_facts(&mut choice.when);
            context.link_effects(&mut choice.effects);
            context.require_lines([&choice.text, &choice.says]);
            if let Some(risk) = &mut choice.risk {
                context.link_effects(&mut risk.effects);
                context.require_lines([&risk.says]);
                context.require(
                    (1..100).contains(&risk.chance),
                    "chance",
                    "a risk's `chance` is from 1 to 99",
                );
            }
        }
        if is_given {
            context.require((2..=3).contains(&it.choices.len()), "choices", "an event has 2 or 3 `choices`");
            let rule =
                "one of the `choices` must be open to anybody: with no `when`, no price, and nothing lost";
            context.require(it.choices.iter().any(Choice::is_always_open), "choices", rule);
        }
        it
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        all(Medium::Picture, &self.picture)
    }
}
