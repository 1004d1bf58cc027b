//! Scenarios: a set-up, scripted inputs and expectations, in one RON file.

mod expect;
mod file;
mod report;
mod script;

use std::path::Path;

use tidewire_content::{Catalog, Problem, Source, Store};

use crate::{Battle, Rules, Setup};

pub use report::Report;
pub use report::statuses;
pub use script::Script;

pub struct Scenario {
    pub setup: Setup,
    pub script: Script,
    pub ticks: u32,
    expect: Vec<expect::Expectation>,
}

impl Scenario {
    pub fn open(path: &Path, catalog: &Catalog) -> Result<Self, Problem> {
        let bytes = Store::read_bounded(path, Source::MOST_BYTES);
        let bytes = bytes.map_err(|error| Problem::new(path.display(), error))?;
        Self::read(&Source::decode(path.display(), &bytes)?, catalog)
    }

    pub fn read(source: &Source, catalog: &Catalog) -> Result<Self, Problem> {
        source.parse::<file::ScenarioFile>()?.resolve(catalog).map_err(|message| source.problem(message))
    }

    pub fn play(&self, rules: &Rules) -> Battle {
        let mut battle = Battle::new(rules, &self.setup);
        while battle.tick() < self.ticks && battle.outcome().is_none() {
            battle.step(&self.script.inputs(battle.tick() + 1));
        }
        battle
    }

    /// A sentence for each expectation that the battle does not meet.
    pub fn failures(&self, battle: &Battle) -> Vec<String> {
        self.expect.iter().filter_map(|expectation| expectation.failure(battle)).collect()
    }
}
