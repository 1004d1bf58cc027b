//! Fitting and trait files. A trait is a fitting with no shape, which is worn and not stowed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::definition::{Context, Definition, definition};
use super::{Art, Boost, Cell, Footprint, Hull, Kind, Medium, Perk, Rarity, Stats, Trigger, id_of};

const MAX_WEIGHT: u8 = 9;
/// Of all that feeds one fitting.
pub const MAX_FED_HASTE: u8 = 50;

definition! {
    /// A fitting or a trait, as its file gives it. `docs/fittings.md` describes the fields.
    FittingDef from FittingFile as "Fitting";
    required {
        name: String,
    }
    defaulted {
        text: String,
        weight: u8 = 1,
        rarity: Rarity,
        stats: Stats,
        triggers: Vec<Arc<Trigger>>,
        /// What it does in a voyage's places.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        perks: Vec<Perk>,
    }
    optional {
        picture: Art,
        shape: Footprint,
        needs: Need,
        feeds: Feed,
        /// The id of the only navi to whom a voyage offers it.
        navi: String,
    }
}

/// Without it, a fitting only adds its weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Need {
    /// One of its cells lies there.
    Bow,
    Stern,
    Keel,
    EvenKeel,
    List,
}

impl Need {
    /// None for a need that is about the whole hull.
    pub fn is_met_by(self, cells: &[Cell]) -> Option<bool> {
        match self {
            Self::Bow => Some(cells.iter().any(|it| it.0 >= Hull::BOW)),
            Self::Stern => Some(cells.iter().any(|it| it.0 <= Hull::STERN)),
            Self::Keel => Some(cells.iter().any(|it| it.1 == Hull::KEEL_ROW)),
            Self::EvenKeel | Self::List => None,
        }
    }
}

/// What a fitting does for those that touch it.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feed {
    /// For the hits of their parts.
    pub boost: Option<Boost>,
    /// The percentage by which their cooldowns and timers are shorter.
    pub haste: u8,
}

impl Feed {
    /// Whether it does anything for that fitting.
    pub fn helps(&self, fitting: &FittingDef) -> bool {
        fitting.triggers.iter().any(|it| {
            let waits = it.cooldown > 0 || matches!(it.on, super::Event::Timer(_));
            let hurts = it
                .parts
                .as_ref()
                .is_some_and(|parts| parts.has(|part| part.hit().is_some_and(|hit| hit.damage > 0)));
            self.haste > 0 && waits || self.boost.is_some() && hurts
        })
    }
}

impl Definition for FittingDef {
    type File = FittingFile;

    fn build(file: FittingFile, parent: Option<&Self>, context: &Context) -> Self {
        let mut it = file.over(parent, context);
        context.link_triggers(&mut it.triggers);
        it.navi = it.navi.map(|id| id_of(&id));
        it.navi
            .iter()
            .filter(|_| !context.catalog.is_excerpt)
            .for_each(|id| context.require_file(Kind::Navi, id));
        for (field, is_given) in
            [("shape", it.shape.is_some()), ("needs", it.needs.is_some()), ("feeds", it.feeds.is_some())]
        {
            let message = format!("a trait is not stowed, so it has no `{field}`");
            context.require(context.kind != Kind::Trait || !is_given, field, message);
        }
        if context.kind == Kind::Fitting && it.shape.is_none() {
            let message = "the field `shape` is missing: add one, such as `[\"##\", \"#.\"]`";
            context.report(context.source.problem(message.into()));
        }
        let feed = it.feeds.unwrap_or_default();
        context.require(it.weight <= MAX_WEIGHT, "weight", format!("`weight` is from 0 to {MAX_WEIGHT}"));
        context.require(
            feed.haste <= MAX_FED_HASTE,
            "haste",
            format!("a fitting feeds at most {MAX_FED_HASTE} of `haste`"),
        );
        context.require(
            feed.boost.is_none_or(|it| it.echoes == 0),
            "echoes",
            "a fitting cannot feed `echoes`",
        );
        it
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        all(Medium::Picture, &self.picture)
    }
}
