//! A voyage's hull, its fittings, and the upgrades that are made to its chips.

use tidewire_battle::Card;
use tidewire_content::{Catalog, ChipDef, Def, FittingDef, Hull, Perk, Stowed, UPGRADE_MARK, upgraded};

use super::{FEWEST_CHIPS, Hardship, Run};
use crate::stowage::{Stores, pack};

/// How many sizes the hull grows with each new sea.
const GROWTH_A_LEG: usize = 2;
const REFITS_OFFERED: usize = 2;

impl Run {
    pub fn hull_size(&self) -> Hull {
        let of_legs = GROWTH_A_LEG * usize::from(self.leg.saturating_sub(1));
        Hull::grown(
            of_legs.saturating_sub(self.suffers(Hardship::CrampedHull).into()) + usize::from(self.berths),
        )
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

    /// Of the fittings that are aboard and work.
    pub fn perks(&self, catalog: &Catalog) -> Vec<Perk> {
        self.stowed(catalog).0.iter().filter(|it| it.works).flat_map(|it| it.def.perks.clone()).collect()
    }

    /// The place in the deck of the chip that an event here would take.
    pub fn forfeit_chip(&self) -> Option<usize> {
        let count = Some(self.deck.cards().count()).filter(|&it| it > FEWEST_CHIPS)?;
        self.dice_for("forfeit").pick(&(0..count).collect::<Vec<_>>())
    }

    /// The same among the fittings.
    pub fn forfeit_fitting(&self) -> Option<usize> {
        self.dice_for("forfeit").pick(&(0..self.fittings.len()).collect::<Vec<_>>())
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
        self.dice_for(&chip.id).shuffle(&mut refits);
        refits.truncate(REFITS_OFFERED);
        refits
    }
}
