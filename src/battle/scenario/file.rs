//! The scenario file format, and everything that can be wrong with one.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::Deserialize;
use tidewire_content::{
    Catalog, Element, FighterDef, Letter, MOST_HOISTED, PanelId, PanelKind, Side, Supplies, Tide, Wind,
};

use super::expect::Expectation;
use super::script::{Answer, Press};
use super::{Scenario, Script};
use crate::{Card, Climate, Entrant, Setup, Signals};

const MOST_TICKS: u32 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Scenario")]
pub(super) struct ScenarioFile {
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    wind: Wind,
    #[serde(default)]
    tide: Tide,
    #[serde(default)]
    storm: bool,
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
    #[serde(default)]
    signals: Vec<String>,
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
}

impl ScenarioFile {
    pub fn resolve(self, catalog: &Catalog) -> Result<Scenario, String> {
        if !(1..=MOST_TICKS).contains(&self.ticks) {
            return Err(format!("`ticks` is {}, but a scenario runs 1 to {MOST_TICKS} ticks", self.ticks));
        }
        let entrant = |(number, fighter): (usize, &Fighter)| {
            fighter.resolve(catalog).map_err(|cause| format!("fighter {number} (`{}`): {cause}", fighter.id))
        };
        let setup = Setup {
            seed: self.seed,
            entrants: self.fighters.iter().enumerate().map(entrant).collect::<Result<_, _>>()?,
            obstacles: self.obstacles.iter().map(|(&at, hp)| (at, hp.get().into())).collect(),
            climate: self.climate(catalog)?,
            signals: Signals(self.signals.iter().map(|id| catalog.signal(id)).collect::<Result<_, _>>()?),
            panels: self.panels,
        };
        setup.verify()?;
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
        for number in self.expect.iter().filter_map(Expectation::fighter) {
            known(number as usize).map_err(|cause| format!("`expect`: {cause}"))?;
        }
        if let Some(answer) = self.hoists.iter().find(|it| it.picks.len() > MOST_HOISTED) {
            return Err(format!("the hoist at tick {} has more than {MOST_HOISTED} `picks`", answer.tick));
        }
        let script = Script::new(entrants.len(), &self.inputs, &self.hoists);
        Ok(Scenario { script, setup, ticks: self.ticks, expect: self.expect })
    }

    fn climate(&self, catalog: &Catalog) -> Result<Climate, String> {
        let Some(Weather { winds, tides, supplies, storm_from }) = self.weather.clone() else {
            let storm_from = self.storm.then_some(1);
            return Ok(Climate {
                winds: vec![self.wind],
                tides: vec![self.tide],
                storm_from,
                ..Climate::default()
            });
        };
        if (self.wind, self.tide, self.storm) != Default::default() {
            return Err("give `weather`, or `wind`, `tide` and `storm`, not both".into());
        }
        let supply_chips = supplies.chips.iter().map(|id| catalog.chip(id)).collect::<Result<_, _>>()?;
        Ok(Climate { winds, tides, supply_chance: supplies.chance, supply_chips, storm_from })
    }
}

impl Fighter {
    fn resolve(&self, catalog: &Catalog) -> Result<Entrant, String> {
        let mut entrant = Entrant::new(catalog.fighter(&self.id)?, self.side, self.at);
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
