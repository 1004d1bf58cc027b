//! Feat files: something to do on a voyage, and what it unlocks.

use serde::{Deserialize, Serialize};

use super::definition::{Context, Definition, definition};
use super::{Art, Catalog, Fact, Medium, PlaceKind};

definition! {
    /// A feat, as its file gives it. `docs/events.md` describes the fields.
    FeatDef from FeatFile as "Feat";
    required {
        name: String,
    }
    defaulted {
        /// How it is done.
        text: String,
        order: i32,
        deeds: Vec<Deed>,
        when: Vec<Fact>,
        /// Ids of what it gives. A navi that no feat gives is everybody's.
        navis: Vec<String>,
        chips: Vec<String>,
        fittings: Vec<String>,
    }
    optional {}
}

/// All but a dare are done within one battle that is won. A number is the least, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Deed {
    Parries(u32),
    Counters(u32),
    Escapes(u32),
    Signals(u32),
    Weaknesses(u32),
    Crates(u32),
    /// The damage of one hit.
    Blow(u32),
    /// The most seconds of fighting.
    Within(u32),
    Unhurt,
    Boss,
    Dare(PlaceKind),
}

impl Definition for FeatDef {
    type File = FeatFile;

    fn build(file: FeatFile, parent: Option<&Self>, context: &Context) -> Self {
        let mut it = file.over(parent, context);
        context.link_facts(&mut it.when);
        it.navis =
            it.navis.iter().filter_map(|id| Some(context.look_up(id, Catalog::navi)?.id.clone())).collect();
        it.chips =
            it.chips.iter().filter_map(|id| Some(context.look_up(id, Catalog::chip)?.id.clone())).collect();
        it.fittings = it
            .fittings
            .iter()
            .filter_map(|id| Some(context.look_up(id, Catalog::fitting)?.id.clone()))
            .collect();
        if it.deeds.is_empty() && it.when.is_empty() {
            context.report(context.source.problem("a feat needs `deeds`, or a `when`".into()));
        }
        let is_a_dare = it.deeds.iter().any(|it| matches!(it, Deed::Dare(_)));
        context.require(
            !is_a_dare || it.deeds.len() == 1,
            "deeds",
            "a `Dare` is done in no battle, so it stands alone",
        );
        it
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        Vec::new()
    }
}
