//! What a player has chosen, won and seen.

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use tidewire_battle::Record;
use tidewire_content::{Catalog, DeckList, Def, FormDef, FormKind, Letter, MAX_COPIES, NaviDef, UnknownId};

use super::save_file::Saved;
use super::{NamedDeck, Stock};
use crate::rewards::{Rank, temper_for};
use crate::run::{Log, Run, Voyage};
use crate::stowage::Stowage;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Progress {
    pub navi: String,
    pub temper: Option<String>,
    pub rig: Option<String>,
    /// The name of one of `decks`. With none, the navi takes its own.
    pub deck: Option<String>,
    pub decks: Vec<NamedDeck>,
    /// Chips and forms that were won.
    pub chips: DeckList,
    pub forms: BTreeSet<String>,
    /// Of `chips`, those that the deck editor has not had its cursor on since they were won.
    pub new_chips: BTreeSet<(String, Letter)>,
    /// Fittings that were won or found. Those that its wins on the ladder give are owned without being here.
    pub fittings: BTreeSet<String>,
    /// By navi. A named deck may have its own, which comes first.
    pub stowage: BTreeMap<String, Stowage>,
    /// Fair weather, the gentler setting.
    pub is_gentle: bool,
    pub lessons: BTreeSet<String>,
    /// The tips that have been shown.
    pub tips: BTreeSet<String>,
    /// The title no longer leads to the lessons.
    pub is_welcomed: bool,
    pub ladder: BTreeMap<String, Best>,
    /// The boss rush under way, and the best so far.
    pub rush: Option<Rush>,
    pub best_rush: Option<Rush>,
    /// Each virus that has been met, and how many of it were sunk.
    pub viruses: BTreeMap<String, u32>,
    pub signals: BTreeSet<String>,
    /// The voyage under way, and the tally of all.
    pub voyage: Option<Run>,
    pub voyages: Log,
    /// The last voyages, the oldest first.
    pub history: Vec<Voyage>,
    /// Ids: the bosses that a voyage has beaten, the navis that have won one, and the feats that are done.
    pub beaten: BTreeSet<String>,
    pub endings: BTreeSet<String>,
    pub feats: BTreeSet<String>,
    /// The stories that have been told, in order, and those that wait to be.
    pub stories: Vec<String>,
    pub untold: Vec<String>,
}

impl Saved for Progress {
    const NAME: &str = "progress";
    const WHAT: &str = "save-progress";
    const VERSION: u32 = 5;
}

/// Of all wins over one encounter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub rank: Rank,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rush {
    pub beaten: usize,
    pub ticks: u32,
    /// HP that the navi is short of.
    pub wounds: u32,
    /// Tells its battles from those of any other rush.
    #[serde(default)]
    pub seed: u64,
}

impl Progress {
    /// While the chosen one's file is away, the first stands in.
    pub fn navi(&self, catalog: &Catalog) -> Result<Def<NaviDef>, UnknownId> {
        catalog.navi(&self.navi).or_else(|_| catalog.first_navi())
    }

    /// For the ladder, the rush and voyages. A navi that no feat gives is everybody's.
    pub fn owns_navi(&self, id: &str, catalog: &Catalog) -> bool {
        let mut givers = catalog.feats.values().filter(|it| it.navis.iter().any(|its| its == id)).peekable();
        givers.peek().is_none() || givers.any(|it| self.feats.contains(&it.id))
    }

    /// Whether it has been told, or waits to be.
    pub fn has_story(&self, id: &str) -> bool {
        self.stories.iter().chain(&self.untold).any(|it| it == id)
    }

    /// A bond or a rig that no encounter gives is everybody's.
    pub fn owns(&self, form: &Def<FormDef>, catalog: &Catalog) -> bool {
        let is_earned = matches!(form.kind, FormKind::Temper { .. })
            || catalog.encounters.values().any(|it| it.unlocks.contains(&form.id));
        !is_earned || self.forms.contains(&form.id)
    }

    pub fn win_chip(&mut self, id: &str, letter: Letter) {
        // No deck could use more.
        if Stock::of(&self.chips).count(id, letter) < MAX_COPIES {
            self.chips.add(id, letter);
            self.new_chips.insert((id.into(), letter));
        }
    }

    /// Of what a win over an encounter earns, gives those that are new. A first rig is chosen at once.
    pub fn win_forms(&mut self, unlocks: &[String], record: &Record, catalog: &Catalog) -> Vec<Def<FormDef>> {
        let earned = unlocks.iter().flat_map(|id| catalog.form(id)).chain(temper_for(catalog, record));
        let forms: Vec<_> = earned.filter(|form| self.forms.insert(form.id.clone())).collect();
        for rig in forms.iter().filter(|form| matches!(form.kind, FormKind::Rig { .. })) {
            self.rig.get_or_insert_with(|| rig.id.clone());
        }
        forms
    }

    /// The chosen temper and rig, and every bond.
    pub fn outfit(&self, catalog: &Catalog) -> Vec<Def<FormDef>> {
        let is_taken = |form: &&Def<FormDef>| match form.kind {
            FormKind::Temper { .. } => self.temper.as_ref() == Some(&form.id),
            FormKind::Rig { .. } => self.rig.as_ref() == Some(&form.id),
            FormKind::Bond { .. } => true,
        };
        catalog.forms.values().filter(is_taken).filter(|form| self.owns(form, catalog)).cloned().collect()
    }
}
