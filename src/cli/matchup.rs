//! From the flags that `battle` and `simulate` share to a battle's plan.

use tidewire_battle::{Card, Setup};
use tidewire_content::{Catalog, DECK_SIZE, Letter};
use tidewire_play::prize::lucky_dip;
use tidewire_play::session::{Plan, Seating};

use super::Failure;
use super::args::{DeckChoice, Matchup};

impl Matchup {
    /// Pilots play it, with a seed of 0 and their own decks.
    pub(super) fn plan(&self, catalog: &Catalog) -> Result<Plan, Failure> {
        self.resolve(catalog).map_err(Failure::Usage)
    }

    pub(super) fn resolve(&self, catalog: &Catalog) -> Result<Plan, String> {
        let navi = catalog.navi(&self.navi)?;
        let mut plan = match &self.encounter {
            Some(id) => Plan::against(&catalog.encounter(id)?, &[navi], catalog, 0)?,
            None => {
                let stage = catalog.stage(&self.stage)?;
                let setup = Setup::versus(catalog, &navi, &self.vs, &stage, 0)?;
                Plan {
                    levels: [self.vs_level.unwrap_or(self.level); 2],
                    ..Plan::new(setup, stage, Seating::Pilots)
                }
            }
        };
        plan.levels[0] = self.level;
        let setup = &mut plan.setup;
        for entrant in &mut setup.entrants {
            for id in [&self.forms, &self.vs_forms][entrant.side as usize] {
                entrant.equip(&catalog.form(id)?);
            }
        }
        if !self.chips.is_empty() {
            setup.entrants[0].deck = Some(deck_of(&self.chips, catalog)?);
        }
        Ok(plan)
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

/// Every copy has the letter `*`, so that any may be hoisted together.
fn deck_of(ids: &[String], catalog: &Catalog) -> Result<Vec<Card>, String> {
    let mut chips = Vec::new();
    for id in ids {
        match catalog.chip_or_signal(id)? {
            signal if signal.is_signal() => {
                signal.recipe.iter().try_for_each(|id| catalog.chip(id).map(|it| chips.push(it)))?
            }
            chip => chips.push(chip),
        }
    }
    Ok(chips.into_iter().cycle().take(DECK_SIZE).map(|def| Card { def, letter: Letter::ANY }).collect())
}
