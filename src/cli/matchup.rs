//! From the flags that `battle` and `simulate` share to a battle's plan.

use clap::{Args, ValueEnum};
use tidewire_battle::{Card, Setup};
use tidewire_content::{Catalog, DECK_SIZE, Def, FittingDef, Letter, Level, Stowed};
use tidewire_play::rewards::lucky_dip;
use tidewire_play::session::{Plan, Seating};
use tidewire_play::stowage::pack_all;

const DEFAULT_ENEMIES: [&str; 2] = ["clack", "snip"];

#[derive(Args, Clone)]
pub struct Matchup {
    /// The navi on the red side
    #[arg(long, value_name = "ID", default_value = "wick")]
    pub navi: String,
    /// The viruses or navis on the blue side [default: clack,snip]
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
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
    /// The red navi's fittings, which are packed into the largest hull
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub fittings: Vec<String>,
    /// The same for blue navis
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub vs_fittings: Vec<String>,
    /// Traits for the red navi, such as fair_weather
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub traits: Vec<String>,
    /// Traits for every blue fighter
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub vs_traits: Vec<String>,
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
    pub(super) fn names_enemies(&self) -> bool {
        !self.vs.is_empty() || self.encounter.is_some()
    }

    /// Pilots play it, with a seed of 0 and their own decks.
    pub(super) fn resolve(&self, catalog: &Catalog) -> Result<Plan, String> {
        let navi = catalog.navi(&self.navi)?;
        let mut plan = match &self.encounter {
            Some(id) => Plan::against(&catalog.encounter(id)?, &[navi], catalog, 0)?,
            None => {
                let stage = catalog.stage(&self.stage)?;
                let enemies =
                    if self.vs.is_empty() { &DEFAULT_ENEMIES.map(String::from)[..] } else { &self.vs };
                let setup = Setup::versus(catalog, &navi, enemies, &stage, 0)?;
                Plan {
                    levels: [self.vs_level.unwrap_or(self.level); 2],
                    ..Plan::new(setup, stage, Seating::Pilots)
                }
            }
        };
        plan.levels[0] = self.level;
        let setup = &mut plan.setup;
        let fittings = [stow(&self.fittings, catalog)?, stow(&self.vs_fittings, catalog)?];
        for entrant in &mut setup.entrants {
            if entrant.deck.is_some() {
                entrant.stow(fittings[entrant.side as usize].clone(), catalog);
            }
            for id in [&self.traits, &self.vs_traits][entrant.side as usize] {
                entrant.wear(catalog.worn_trait(id)?);
            }
            for id in [&self.forms, &self.vs_forms][entrant.side as usize] {
                entrant.equip(&catalog.form(id)?);
            }
        }
        if !self.chips.is_empty() {
            setup.entrants[0].deck = Some(deck_of(&self.chips, catalog)?);
        }
        setup.verify()?;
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

pub(super) fn fittings_of(ids: &[String], catalog: &Catalog) -> Result<Vec<Def<FittingDef>>, String> {
    let mut defs: Vec<Def<FittingDef>> = Vec::new();
    for id in ids {
        let def = catalog.fitting(id)?;
        if defs.iter().any(|other| other.id == def.id) {
            return Err(format!("the fitting `{id}` is given twice, and a hull holds one of each"));
        }
        defs.push(def);
    }
    Ok(defs)
}

/// More than a hull holds are all worn, as in a scenario, so that any set can be tried.
pub(super) fn stow(ids: &[String], catalog: &Catalog) -> Result<Stowed, String> {
    let defs = fittings_of(ids, catalog)?;
    Ok(if defs.is_empty() {
        Stowed::default()
    } else {
        pack_all(&defs).unwrap_or_else(|| Stowed::loose(defs))
    })
}
