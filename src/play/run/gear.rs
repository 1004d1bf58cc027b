//! A voyage's hull, its fittings, and the upgrades that are made to its chips.

use tidewire_battle::Card;
use tidewire_content::{Catalog, ChipDef, Def, FittingDef, Hull, Stowed, UPGRADE_MARK, upgraded};
use tidewire_tick::Dice;

use super::Run;
use crate::stowage::{Stores, pack};

/// How many sizes the hull grows with each new sea.
const GROWTH_A_LEG: usize = 2;
const REFITS_OFFERED: usize = 2;

impl Run {
    pub fn hull_size(&self) -> Hull {
        Hull::grown(GROWTH_A_LEG * usize::from(self.leg.saturating_sub(1)) + usize::from(self.berths))
    }

    pub fn found_fittings(&self, catalog: &Catalog) -> Vec<Def<FittingDef>> {
        self.fittings.iter().flat_map(|id| catalog.fitting(id)).collect()
    }

    pub fn stowed(&self, catalog: &Catalog) -> Stowed {
        self.stowage.aboard(catalog, self.hull_size(), |def| self.fittings.contains(&def.id))
    }

    /// Stows it too, if there is a place where it works and changes nothing else.
    pub(crate) fn find_fitting(&mut self, def: &Def<FittingDef>, catalog: &Catalog) {
        self.fittings.push(def.id.clone());
        let stores = Stores { catalog, hull: self.hull_size(), fittings: self.found_fittings(catalog) };
        let Some(spot) = stores.best_spot(&self.stowage, def) else { return };
        let mut with = self.stowage.clone();
        let is_free = with.put(def, spot, catalog).is_empty();
        let (before, after) = (stores.aboard(&self.stowage), stores.aboard(&with));
        if is_free && after.list() == before.list() && after.0.last().is_some_and(|it| it.works) {
            self.stowage = with;
        }
    }

    /// As many as will go in.
    pub(crate) fn repack(&mut self, catalog: &Catalog) {
        self.stowage.replace(&pack(&self.found_fittings(catalog), &[], self.hull_size()), catalog);
    }

    /// One for each of the deck's, or none where its file is gone. If only its upgrade is gone, it is plain again.
    pub fn cards(&self, catalog: &Catalog) -> Vec<Option<Card>> {
        let plain = |id: &str| catalog.chip(id.rsplit_once(UPGRADE_MARK)?.0).ok();
        self.deck
            .cards()
            .map(|(id, letter)| Some(Card { def: catalog.chip(id).ok().or_else(|| plain(id))?, letter }))
            .collect()
    }

    /// What the chip at this place of the deck could become here. Copies of a chip have the same choice.
    pub fn refits(&self, card: usize, catalog: &Catalog) -> Vec<Def<ChipDef>> {
        let Some(chip) = self.deck.cards().nth(card).and_then(|it| catalog.chip(it.0).ok()) else {
            return Vec::new();
        };
        let mut refits: Vec<_> =
            catalog.upgrades.values().filter_map(|upgrade| upgraded(&chip, upgrade)).collect();
        Dice::new(self.stop_seed(), crc32fast::hash(chip.id.as_bytes()).into()).shuffle(&mut refits);
        refits.truncate(REFITS_OFFERED);
        refits
    }
}
