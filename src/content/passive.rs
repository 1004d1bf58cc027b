//! Passives as data: numbers that hold all the time, and triggers. Fittings, traits, navis, forms and viruses have them.

use std::num::NonZeroU16;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::definition::Context;
use super::{
    Boost, Catalog, ChipDef, Def, Element, HitChange, PanelKind, Part, Pose, Rework, StatusKind, Timeline,
};

/// In one file.
const MAX_TRIGGERS: usize = 8;
const MAX_CONDITIONS: usize = 8;

/// What is added to a fighter's numbers. `docs/fittings.md` describes the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    pub hp: i32,
    /// Percentages.
    pub dealt: i32,
    pub taken: i32,
    pub haste: i32,
    pub shot: i32,
    pub guard: i32,
    pub hand: i32,
    /// Ticks.
    pub charge: i32,
    pub parry: i32,
    pub step: i32,
    pub floats: bool,
    pub steadfast: bool,
    pub joins: bool,
    pub covers: bool,
}

impl Stats {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn plus(self, other: Self) -> Self {
        Self {
            hp: self.hp.saturating_add(other.hp),
            dealt: self.dealt.saturating_add(other.dealt),
            taken: self.taken.saturating_add(other.taken),
            haste: self.haste.saturating_add(other.haste),
            shot: self.shot.saturating_add(other.shot),
            guard: self.guard.saturating_add(other.guard),
            hand: self.hand.saturating_add(other.hand),
            charge: self.charge.saturating_add(other.charge),
            parry: self.parry.saturating_add(other.parry),
            step: self.step.saturating_add(other.step),
            floats: self.floats || other.floats,
            steadfast: self.steadfast || other.steadfast,
            joins: self.joins || other.joins,
            covers: self.covers || other.covers,
        }
    }

    /// Each that is set, in a few words.
    pub fn in_words(&self) -> Vec<String> {
        let numbers = [
            (self.hp, " HP"),
            (self.dealt, "% dealt"),
            (self.taken, "% taken"),
            (self.haste, "% haste"),
            (self.shot, " a shot"),
            (self.guard, " guard"),
            (self.hand, " in the hand"),
            (self.charge, " ticks to charge"),
            (self.parry, " ticks to parry"),
            (self.step, " ticks a step"),
        ];
        let flags = [
            (self.floats, "floats"),
            (self.steadfast, "steadfast"),
            (self.joins, "joins"),
            (self.covers, "covers"),
        ];
        let numbers = numbers.into_iter().filter(|it| it.0 != 0).map(|(by, what)| format!("{by:+}{what}"));
        numbers.chain(flags.into_iter().filter(|it| it.0).map(|it| it.1.into())).collect()
    }
}

impl std::iter::Sum for Stats {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Self::plus)
    }
}

/// When something happens, what must hold, and what is then done.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Event,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// It fires on each time of this many.
    pub every: Option<NonZeroU16>,
    #[serde(default)]
    pub cooldown: u16,
    /// The most times in a battle.
    pub limit: Option<NonZeroU16>,
    /// HP.
    #[serde(default)]
    pub costs: u16,
    pub parts: Option<Timeline>,
    #[serde(default)]
    pub from: Place,
    /// Ticks until the parts run.
    #[serde(default)]
    pub windup: u16,
    /// The id of a chip that a navi is given.
    pub loads: Option<String>,
    /// A navi is given the last chip with which it attacked.
    #[serde(default)]
    pub reloads: bool,
    /// A navi's charge is filled.
    #[serde(default)]
    pub charges: bool,
    /// For `Dealing` and `Taking`.
    pub hit: Option<HitChange>,
    /// For `WindUp`.
    pub attack: Option<Rework>,
    pub boost: Option<Boost>,
    /// They rise from the fighter. A fitting or a trait shows its picture too.
    pub words: Option<String>,
    /// What `loads` names.
    #[serde(skip)]
    pub chip: Option<Def<ChipDef>>,
}

/// A chip's own change to its hits.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub when: Vec<Condition>,
    pub hit: HitChange,
}

impl Bonus {
    pub(super) fn verify(&self, context: &Context) {
        let rule = format!("a bonus has 1 to {MAX_CONDITIONS} conditions");
        context.require((1..=MAX_CONDITIONS).contains(&self.when.len()), "when", rule);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Event {
    Round,
    /// This many ticks after the start or its last firing, as soon as its conditions hold.
    Timer(NonZeroU16),
    Step,
    /// A step off a panel whose warning ring has nearly closed.
    Dodge,
    WindUp,
    Launch,
    AllyLaunch,
    /// A hit is about to land.
    Dealing,
    Taking,
    /// A hit has landed.
    Hit,
    Hurt,
    Block,
    Parry,
    Counter,
    /// An enemy has fallen.
    Defeat,
    AllyFall,
    Fall,
    /// It would fall, and is left with 1 HP instead.
    Sinking,
    CrateBreak,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Condition {
    By(Means),
    Pose(Pose),
    Element(Element),
    /// The attack can hurt.
    Hurts,
    Wind,
    /// Ticks of fighting.
    After(u16),
    Me(State),
    Foe(State),
    Not(Box<Condition>),
}

/// What an attack was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Means {
    /// A tap of Shoot.
    Shot,
    Charge,
    Chip,
    /// A virus's move.
    Move,
    /// A trigger's parts.
    Passive,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub enum State {
    On(PanelKind),
    Has(StatusKind),
    /// A percentage of its maximum HP.
    Under(u8),
    /// Ticks on one panel.
    Still(u16),
    /// In its home front column, or past it.
    Front,
    Back,
    /// Within this many columns of the other.
    Near(u8),
    InRow,
    NoChips,
    HasCrate,
    /// No ally stands.
    Alone,
    Navi,
    Floats,
    /// Winding up an attack, or recovering from one.
    Busy,
    /// Behind a guard or a shield.
    Guarded,
    /// Within this many ticks of a parry.
    Parried(u16),
}

/// Where a trigger's parts run from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Place {
    #[default]
    Me,
    /// The panel that a step left, where somebody fell or a crate broke, or else the foe's.
    There,
    /// Each of its own crates.
    Crates,
    /// The foe's panel, and all the water that joins it.
    Pool,
}

impl Trigger {
    fn fault(&self) -> Option<(&'static str, String)> {
        let (changes_hits, winds_up) =
            (matches!(self.on, Event::Dealing | Event::Taking), self.on == Event::WindUp);
        let changes_attack = self.attack.is_some() || self.boost.is_some();
        let acts = self.parts.is_some() || self.loads.is_some() || self.reloads || self.charges;
        let (field, message) = if self.hit.is_some() && !changes_hits {
            ("on", "a trigger's own `hit` changes a hit, so it needs `on: Dealing` or `on: Taking`")
        } else if changes_hits && (self.hit.is_none() || acts) {
            ("on", "`Dealing` and `Taking` take a `hit` alone: for other effects use `Hit` or `Hurt`")
        } else if changes_attack && !winds_up {
            ("on", "`attack` and `boost` change an attack, so they need `on: WindUp`")
        } else if self.on == Event::Sinking && self.limit.is_none() {
            ("on", "`Sinking` needs a `limit`, or its wearer could never fall")
        } else if !(acts || changes_hits || changes_attack || self.costs > 0 || self.on == Event::Sinking) {
            ("on", "this trigger does nothing: give it `parts`, or another effect")
        } else if self.all_parts().any(|parts| parts.has(|part| matches!(part, Part::Summon(_)))) {
            ("parts", "a trigger cannot `Summon`: the battle would hardly move")
        } else if self.when.len() > MAX_CONDITIONS {
            return Some(("when", format!("a trigger has at most {MAX_CONDITIONS} conditions")));
        } else {
            return None;
        };
        Some((field, message.into()))
    }

    fn all_parts(&self) -> impl Iterator<Item = &Timeline> {
        self.parts.iter().chain(self.attack.iter().flat_map(|it| &it.also))
    }
}

impl Context<'_> {
    /// Checks a file's passives, and finds the chips that they name.
    pub fn link_triggers(&self, triggers: &mut [Arc<Trigger>]) {
        self.require(
            triggers.len() <= MAX_TRIGGERS,
            "triggers",
            format!("a file has at most {MAX_TRIGGERS} `triggers`"),
        );
        for trigger in triggers.iter_mut().map(Arc::make_mut) {
            self.link_parts(
                trigger.parts.iter_mut().chain(trigger.attack.iter_mut().flat_map(|it| &mut it.also)),
            );
            if let Some((field, message)) = trigger.fault() {
                self.require(false, field, message);
            }
            trigger.chip = trigger.loads.as_ref().and_then(|id| self.look_up(id, Catalog::chip));
        }
    }

    /// The same for a navi, a form or a virus, none of which adds HP.
    pub fn link_own_passives(&self, stats: &Stats, triggers: &mut [Arc<Trigger>]) {
        let rule = "only a fitting or a trait has `hp` in its `stats`: a fighter has its own `hp`";
        self.require(stats.hp == 0, "stats", rule);
        self.link_triggers(triggers);
    }
}
