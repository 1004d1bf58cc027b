//! From the flags that `battle` and `simulate` share to a battle's plan.

use clap::{Args, ValueEnum};
use tidewire_battle::{Card, Setup};
use tidewire_content::{Catalog, DECK_SIZE, Letter, Level};
use tidewire_play::rewards::lucky_dip;
use tidewire_play::session::{Plan, Seating};

use super::Failure;

#[derive(Args, Clone)]
pub struct Matchup {
    /// The navi on the red side
    #[arg(long, value_name = "ID", default_value = "wick")]
    pub navi: String,
    /// The viruses or navis on the blue side
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', default_value = "clack,snip")]
    pub vs: Vec<String>,
    /// The stage
    #[arg(long, value_name = "ID", default_value = "harbour")]
    pub stage: String,
    /// Takes the enemies, the stage, and the rivals' level and forms from an encounter
    #[arg(long, value_name = "ID", conflicts_with_all = ["vs", "stage", "vs_level", "vs_forms"])]
    pub encounter: Option<String>,
    /// How well CPU pilots play
    #[arg(long, value_name = "LEVEL", default_value = "normal")]
    pub level: Level,
    /// Another level for the blue side
    #[arg(long, value_name = "LEVEL")]
    pub vs_level: Option<Level>,
    /// The red navi's temper, bonds and rigs
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub forms: Vec<String>,
    /// The same for blue navis
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub vs_forms: Vec<String>,
    /// Fills the red navi's deck with these chips, or with the recipes of these signals
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', conflicts_with = "deck")]
    pub chips: Vec<String>,
    /// Which deck every navi has
    #[arg(long, value_name = "DECK", default_value = "starter")]
    pub deck: DeckChoice,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum DeckChoice {
    /// The one in its file
    Starter,
    /// One drawn from every chip by the seed
    Lucky,
}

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
                signal.recipe.iter().try_for_each(|id| catalog.chip(id).map(|it| chips.push(it)))?;
            }
            chip => chips.push(chip),
        }
    }
    Ok(chips.into_iter().cycle().take(DECK_SIZE).map(|def| Card { def, letter: Letter::ANY }).collect())
}
