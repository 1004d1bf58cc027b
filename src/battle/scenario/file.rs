//! The scenario file format, and everything that can be wrong with one.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU16;

use serde::Deserialize;
use tidewire_content::{
    Catalog, Def, Element, EncounterDef, FighterDef, Letter, MAX_HOISTED, PanelId, PanelKind, Side, Stats,
    Stowed, Supplies, Tide, Wind,
};

use super::expect::Expectation;
use super::script::{Answer, Press};
use super::{Scenario, Script};
use crate::soundness::MAX_LISTED;
use crate::{BattleId, Card, Climate, Entrant, Setup, Signals};

const MAX_TICKS: u32 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Scenario")]
pub(super) struct ScenarioFile {
    #[serde(default)]
    seed: u64,
    encounter: Option<String>,
    wind: Option<Wind>,
    tide: Option<Tide>,
    storm: Option<bool>,
    #[serde(default)]
    obstacles: BTreeMap<PanelId, NonZeroU16>,
    fighters: Vec<Fighter>,
    #[serde(default)]
    panels: BTreeMap<PanelId, PanelKind>,
    #[serde(default)]
    inputs: Vec<Press>,
    #[serde(default)]
    hoists: Vec<Answer>,
    weather: Option<Weather>,
    signals: Option<Vec<String>>,
    ticks: u32,
    #[serde(default)]
    expect: Vec<Expectation>,
}

/// What each round's weather is drawn from.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Weather {
    winds: Vec<Wind>,
    tides: Vec<Tide>,
    supplies: Supplies,
    storm_from: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fighter {
    id: String,
    side: Side,
    at: PanelId,
    hp: Option<u32>,
    max_hp: Option<u32>,
    element: Option<Element>,
    #[serde(default)]
    chips: Vec<String>,
    #[serde(default)]
    forms: Vec<String>,
    #[serde(default)]
    wardrobe: Vec<String>,
    deck: Option<Vec<(String, Letter)>>,
    #[serde(default)]
    fittings: Vec<String>,
    /// Pairs of places in `fittings`. Without it, each touches the next.
    touching: Option<BTreeSet<(usize, usize)>>,
    #[serde(default)]
    traits: Vec<String>,
    #[serde(default)]
    stats: Stats,
}

impl ScenarioFile {
    pub fn resolve(self, catalog: &Catalog) -> Result<Scenario, String> {
        if !(1..=MAX_TICKS).contains(&self.ticks) {
            return Err(format!("`ticks` is {}, but a scenario runs 1 to {MAX_TICKS} ticks", self.ticks));
        }
        let encounter = self.encounter.as_ref().map(|id| catalog.encounter(id)).transpose()?;
        let setup = self.setup(encounter.as_ref(), catalog)?;
        let entrants = &setup.entrants;
        let known = |number: usize| {
            entrants
                .get(number)
                .ok_or_else(|| format!("unknown fighter {number}: they are 0 to {}", entrants.len() - 1))
        };
        let presses = self.inputs.iter().map(|press| (press.tick, press.fighter, press.hold));
        for (tick, fighter, hold) in presses.chain(self.hoists.iter().map(|it| (it.tick, it.fighter, 1))) {
            match known(fighter).map(|entrant| &entrant.def) {
                _ if tick == 0 => Err("ticks count from 1".into()),
                _ if hold == 0 => Err("`hold` is 0, but a press lasts at least 1 tick".into()),
                Ok(FighterDef::Virus(virus)) => {
                    Err(format!("`{}` is a virus, which acts by itself", virus.id))
                }
                fighter => fighter.map(drop),
            }
            .map_err(|cause| format!("the input at tick {tick}: {cause}"))?;
        }
        let (mut on_the_way, mut at_the_end) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for expectation in self.expect {
            match expectation {
                Expectation::After(tick, _) if !(1..=self.ticks).contains(&tick) => {
                    return Err(format!("`After({tick}, …)` never comes: the ticks are 1 to {}", self.ticks));
                }
                Expectation::After(tick, inner) => on_the_way.entry(tick).or_default().extend(inner),
                other => at_the_end.push(other),
            }
        }
        for expectation in on_the_way.values().flatten().chain(&at_the_end) {
            if let Expectation::After(..) = expectation {
                return Err("`expect`: one `After` is inside another: list them side by side".into());
            }
            if let Some(number) = expectation.fighter() {
                known(number as usize).map_err(|cause| format!("`expect`: {cause}"))?;
            }
            for id in expectation.chips() {
                catalog.chip_or_signal(id).map_err(|cause| format!("`expect`: {cause}"))?;
            }
        }
        if let Some(answer) = self.hoists.iter().find(|it| it.picks.len() > MAX_HOISTED) {
            return Err(format!("the hoist at tick {} has more than {MAX_HOISTED} `picks`", answer.tick));
        }
        let mut script = Script::new(entrants.len(), &self.inputs, &self.hoists);
        let is_scripted = |number| {
            self.inputs.iter().any(|it| it.fighter == number)
                || self.hoists.iter().any(|it| it.fighter == number)
        };
        let is_rival =
            |&number: &usize| matches!(entrants[number].def, FighterDef::Navi(_)) && !is_scripted(number);
        script.piloted =
            (self.fighters.len()..entrants.len()).filter(is_rival).map(|it| BattleId(it as u32)).collect();
        Ok(Scenario { script, setup, ticks: self.ticks, encounter, on_the_way, at_the_end })
    }

    /// What the file gives goes over what an encounter's stage does.
    fn setup(&self, encounter: Option<&Def<EncounterDef>>, catalog: &Catalog) -> Result<Setup, String> {
        let mut setup = match encounter {
            Some(encounter) => Setup::on_stage(catalog, &*catalog.stage(&encounter.stage)?, self.seed),
            None => {
                let climate = Climate {
                    winds: vec![Wind::default()],
                    tides: vec![Tide::default()],
                    ..Climate::default()
                };
                Setup { seed: self.seed, climate, ..Setup::default() }
            }
        };
        setup.panels.extend(&self.panels);
        setup.obstacles.extend(self.obstacles.iter().map(|(&at, hp)| (at, u32::from(hp.get()))));
        setup.climate = self.climate(setup.climate, catalog)?;
        if let Some(ids) = &self.signals {
            setup.signals = Signals(ids.iter().map(|id| catalog.signal(id)).collect::<Result<_, _>>()?);
        }
        for (number, fighter) in self.fighters.iter().enumerate() {
            let entrant = match fighter.side {
                Side::Blue if encounter.is_some() => {
                    Err("it is on Blue, all of which the `encounter` gives".into())
                }
                _ => fighter.resolve(catalog),
            };
            setup
                .entrants
                .push(entrant.map_err(|cause| format!("fighter {number} (`{}`): {cause}", fighter.id))?);
        }
        if let Some(encounter) = encounter {
            setup.add_encounter(catalog, encounter)?;
        }
        setup.verify()?;
        Ok(setup)
    }

    fn climate(&self, base: Climate, catalog: &Catalog) -> Result<Climate, String> {
        let Some(Weather { winds, tides, supplies, storm_from }) = self.weather.clone() else {
            return Ok(Climate {
                winds: self.wind.map_or(base.winds, |wind| vec![wind]),
                tides: self.tide.map_or(base.tides, |tide| vec![tide]),
                storm_from: self.storm.map_or(base.storm_from, |storm| storm.then_some(1)),
                ..base
            });
        };
        let simple =
            (self.wind.unwrap_or_default(), self.tide.unwrap_or_default(), self.storm.unwrap_or_default());
        if simple != Default::default() {
            return Err("give `weather`, or `wind`, `tide` and `storm`, not both".into());
        }
        let supply_chips = supplies.chips.iter().map(|id| catalog.chip(id)).collect::<Result<_, _>>()?;
        Ok(Climate { winds, tides, supply_chance: supplies.chance, supply_chips, storm_from })
    }
}

impl Fighter {
    fn resolve(&self, catalog: &Catalog) -> Result<Entrant, String> {
        let mut entrant = Entrant::new(catalog.fighter(&self.id)?, self.side, self.at);
        if self.fittings.len() > MAX_LISTED {
            return Err(format!("a fighter holds at most {MAX_LISTED} `fittings`"));
        }
        let mut stowed =
            Stowed::loose(self.fittings.iter().map(|id| catalog.fitting(id)).collect::<Result<Vec<_>, _>>()?);
        if let Some(pairs) = &self.touching {
            if let Some(place) =
                pairs.iter().flat_map(|it| [it.0, it.1]).find(|&it| it >= self.fittings.len())
            {
                return Err(format!(
                    "`touching` names fitting {place}, but they count from 0, and it has {}",
                    self.fittings.len()
                ));
            }
            stowed.feed(|a, b| pairs.contains(&(a, b)) || pairs.contains(&(b, a)));
        }
        if self.stats.hp != 0 {
            return Err("give its `hp` beside `stats`, not inside".into());
        }
        entrant.added = self.stats;
        entrant.stow(stowed, catalog);
        self.traits.iter().try_for_each(|id| catalog.worn_trait(id).map(|it| entrant.wear(it)))?;
        entrant.max_hp = self.max_hp.or(self.hp).unwrap_or(entrant.max_hp);
        entrant.hp = self.hp.unwrap_or(entrant.max_hp);
        entrant.element = self.element.or(entrant.element);
        entrant.chips = self.chips.iter().map(|id| catalog.chip_or_signal(id)).collect::<Result<_, _>>()?;
        entrant.worn = self.forms.iter().map(|id| catalog.form(id)).collect::<Result<_, _>>()?;
        entrant.wardrobe = self.wardrobe.iter().map(|id| catalog.form(id)).collect::<Result<_, _>>()?;
        let card =
            |(id, letter): &(String, Letter)| catalog.chip(id).map(|def| Card { def, letter: *letter });
        entrant.deck = self.deck.as_ref().map(|deck| deck.iter().map(card).collect()).transpose()?;
        Ok(entrant)
    }
}
