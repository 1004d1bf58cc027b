//! The player's fittings and hull, both of which follow from wins on the ladder.

use tidewire_battle::Entrant;
use tidewire_content::{Catalog, Def, FittingDef, Hull, Stowed};

use super::Progress;
use crate::stowage::Stowage;

/// Different rungs.
pub const WINS_TO_GROW: usize = 4;
/// Its id among the lessons that are done.
pub const STOWAGE_LESSON: &str = "stowage";
pub const GENTLE_TRAIT: &str = "fair_weather";

impl Progress {
    pub fn hull(&self) -> Hull {
        Hull::grown(self.ladder.len() / WINS_TO_GROW)
    }

    /// A fitting that no rung gives is everybody's.
    pub fn owns_fitting(&self, id: &str, catalog: &Catalog) -> bool {
        let givers =
            || catalog.encounters.values().filter(|it| it.ladder && it.fittings.iter().any(|its| its == id));
        self.fittings.contains(id)
            || givers().next().is_none()
            || givers().any(|it| self.ladder.contains_key(&it.id))
    }

    pub fn owned_fittings(&self, catalog: &Catalog) -> Vec<Def<FittingDef>> {
        catalog.fittings.values().filter(|it| self.owns_fitting(&it.id, catalog)).cloned().collect()
    }

    /// A named deck's, or else the navi's.
    pub fn stowage_with(&self, navi: &str, deck: Option<&str>) -> Stowage {
        let of_deck = deck.and_then(|name| self.deck_named(name)?.stowage.as_ref());
        of_deck.or(self.stowage.get(navi)).cloned().unwrap_or_default()
    }

    /// Of the navi and the deck that are chosen in the cabin.
    pub fn chosen_stowage(&self, catalog: &Catalog) -> Stowage {
        self.navi(catalog).map(|navi| self.stowage_with(&navi.id, self.deck.as_deref())).unwrap_or_default()
    }

    pub fn keep_stowage(&mut self, stowage: Stowage, catalog: &Catalog) {
        if let Some(deck) = self.decks.iter_mut().find(|it| Some(&it.name) == self.deck.as_ref()) {
            deck.stowage = Some(stowage);
        } else if let Ok(navi) = self.navi(catalog) {
            self.stowage.insert(navi.id.clone(), stowage);
        }
    }

    /// What the ladder and the boss rush allow of the chosen stowage.
    pub fn stowed(&self, catalog: &Catalog) -> Stowed {
        self.chosen_stowage(catalog).aboard(catalog, self.hull(), |def| self.owns_fitting(&def.id, catalog))
    }

    /// Gives a lone player's navi the gentler setting, if that is on.
    pub fn ease(&self, hero: &mut Entrant, catalog: &Catalog) {
        if let Some(gentle) = catalog.worn_trait(GENTLE_TRAIT).ok().filter(|_| self.is_gentle) {
            hero.wear(gentle);
        }
    }
}
