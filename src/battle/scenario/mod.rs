//! Scenarios: a set-up, scripted inputs and expectations, in one RON file.

mod expect;
mod file;
mod report;
mod script;

use std::collections::BTreeMap;
use std::path::Path;

use tidewire_content::{Catalog, Def, EncounterDef, Problem, Source, Store};

use crate::{Battle, BattleId, Deck, History, Input, Phase, Rules, Setup};
use expect::Expectation;

pub use report::Report;
pub use report::statuses;
pub use script::{Press, Script};

/// A scenario file that has been read and checked.
pub struct Scenario {
    pub setup: Setup,
    pub script: Script,
    pub ticks: u32,
    /// The encounter that it starts from.
    pub encounter: Option<Def<EncounterDef>>,
    /// By the tick after which they hold.
    on_the_way: BTreeMap<u32, Vec<Expectation>>,
    at_the_end: Vec<Expectation>,
}

/// How a scenario went.
pub struct Verdict {
    /// As it ended.
    pub battle: Battle,
    /// A sentence for each expectation that was not met, with its tick.
    pub failures: Vec<(u32, String)>,
    /// The raft and the last events, at the first of those.
    pub picture: Option<String>,
}

impl Scenario {
    pub fn open(path: &Path, catalog: &Catalog) -> Result<Self, Problem> {
        let bytes = Store::read_bounded(path, Source::MAX_BYTES);
        let bytes = bytes.map_err(|error| Problem::new(path.display(), error))?;
        Self::read(&Source::decode(path.display(), &bytes)?, catalog)
    }

    pub fn read(source: &Source, catalog: &Catalog) -> Result<Self, Problem> {
        source.parse::<file::ScenarioFile>()?.resolve(catalog).map_err(|message| source.problem(message))
    }

    /// `pilots` may add to each tick's scripted inputs, as those of an encounter's rival navis do.
    pub fn run(&self, rules: &Rules, mut pilots: impl FnMut(&Battle, &mut Vec<Input>)) -> Verdict {
        let mut verdict =
            Verdict { battle: Battle::new(rules, &self.setup), failures: Vec::new(), picture: None };
        let (mut history, mut taken) = (History::default(), BTreeMap::new());
        while verdict.battle.tick() < self.ticks && verdict.battle.outcome().is_none() {
            let tick = verdict.battle.tick() + 1;
            let mut inputs = self.script.inputs(tick);
            let hoists = (0..).map(BattleId).zip(&inputs).filter_map(|(id, it)| Some((id, it.hoist?)));
            let hoists: Vec<_> = hoists.map(|it| (it, is_choosing(&verdict.battle, it.0))).collect();
            pilots(&verdict.battle, &mut inputs);
            verdict.battle.step(&inputs);
            history.follow(&verdict.battle);
            for ((fighter, hoist), was_choosing) in hoists {
                let cause = match (was_choosing, is_choosing(&verdict.battle, fighter)) {
                    (_, Some(true)) => {
                        "its places are not in the hand, its chips do not go together, or its form cannot be worn"
                    }
                    (Some(true), _) | (None, Some(false)) => {
                        taken.insert(fighter, hoist);
                        continue;
                    }
                    // Online, an answer is sent until it is seen to have been taken.
                    _ if taken.get(&fighter) == Some(&hoist) => continue,
                    _ => "no draw is waiting for it",
                };
                verdict.fail(format!("the hoist of fighter {} is impossible: {cause}", fighter.0), &history);
            }
            verdict.check(self.on_the_way.get(&tick).map_or(&[], Vec::as_slice), &history);
        }
        for (tick, _) in self.on_the_way.range(verdict.battle.tick() + 1..) {
            verdict.fail(format!("the battle is over, so `After({tick}, …)` never comes"), &history);
        }
        verdict.check(&self.at_the_end, &history);
        verdict
    }
}

/// None unless a draw is open, and it has a deck.
fn is_choosing(battle: &Battle, fighter: BattleId) -> Option<bool> {
    battle
        .get::<Deck>(fighter)
        .map(|it| it.choosing)
        .filter(|_| matches!(battle.round().phase, Phase::Draw { .. }))
}

impl Verdict {
    fn check(&mut self, expectations: &[Expectation], history: &History) {
        for expectation in expectations {
            if let Some(failure) = expectation.failure(&self.battle, history) {
                self.fail(failure, history);
            }
        }
    }

    fn fail(&mut self, failure: String, history: &History) {
        self.failures.push((self.battle.tick(), failure));
        self.picture.get_or_insert_with(|| history.describe(&self.battle));
    }
}
