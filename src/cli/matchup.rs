//! From the flags that `battle` and `simulate` share to a battle's plan.

use super::Failure;
use super::args::{DeckChoice, Matchup};
use crate::battle::Setup;
use crate::content::Catalog;
use crate::prize::lucky_dip;
use crate::session::{Plan, Seating};

impl Matchup {
    /// Pilots play it, with a seed of 0 and their own decks.
    pub(super) fn plan(&self, catalog: &Catalog) -> Result<Plan, Failure> {
        self.resolve(catalog).map_err(Failure::Usage)
    }

    fn resolve(&self, catalog: &Catalog) -> Result<Plan, String> {
        let navi = catalog.navi(&self.navi)?;
        let encounter = self.encounter.as_ref().map(|id| catalog.encounter(id)).transpose()?;
        let stage = catalog.stage(encounter.as_ref().map_or(&self.stage, |it| &it.stage))?;
        let (mut setup, rivals) = match &encounter {
            Some(encounter) => (Setup::encounter(catalog, &navi, encounter, 0)?, encounter.level),
            None => {
                (Setup::versus(catalog, &navi, &self.vs, &stage, 0)?, self.vs_level.unwrap_or(self.level))
            }
        };
        for entrant in &mut setup.entrants {
            for id in [&self.forms, &self.vs_forms][entrant.side as usize] {
                entrant.equip(&catalog.form(id)?);
            }
        }
        let levels = [self.level, rivals];
        Ok(Plan { setup, stage, seating: Seating::Pilots, levels, encounter, last_tick: None })
    }

    /// The set-up with this seed, and the decks that go with it.
    pub(super) fn seeded(&self, setup: &Setup, seed: u64, catalog: &Catalog) -> Setup {
        let mut setup = Setup { seed, ..setup.clone() };
        let decks = setup.entrants.iter_mut().filter_map(|entrant| entrant.deck.as_mut());
        for (number, deck) in (0..).zip(decks).filter(|_| self.deck == DeckChoice::Lucky) {
            *deck = lucky_dip(catalog, seed ^ number << 56);
        }
        setup
    }
}
