//! The scenario file format, and everything that can be wrong with one.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::Deserialize;

use super::expect::Expectation;
use super::script::Press;
use super::{Scenario, Script};
use crate::battle::{Climate, Entrant, Setup};
use crate::content::{Catalog, Def, Element, FighterDef, FormDef, PanelId, PanelKind, Side, Tide, Wind};

const MOST_TICKS: u32 = 1_000_000;
const MOST_CHIPS: usize = 256;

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
    ticks: u32,
    #[serde(default)]
    expect: Vec<Expectation>,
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
}

impl ScenarioFile {
    pub fn resolve(self, catalog: &Catalog) -> Result<Scenario, String> {
        if !(1..=MOST_TICKS).contains(&self.ticks) {
            return Err(format!("`ticks` is {}, but a scenario runs 1 to {MOST_TICKS} ticks", self.ticks));
        }
        let mut entrants = Vec::new();
        for (number, fighter) in self.fighters.iter().enumerate() {
            let entrant =
                fighter.resolve(catalog).and_then(|it| self.check_start(&it, &entrants).map(|()| it));
            entrants.push(entrant.map_err(|cause| format!("fighter {number} (`{}`): {cause}", fighter.id))?);
        }
        if let Some(at) = self.obstacles.keys().find(|at| self.panels.get(at) == Some(&PanelKind::Gap)) {
            return Err(format!("the obstacle on panel {at} is over a gap"));
        }
        for side in Side::BOTH {
            if !entrants.iter().any(|entrant| entrant.side == side) {
                return Err(format!("the {side:?} side has no fighter"));
            }
        }
        let known = |number: usize| {
            entrants
                .get(number)
                .ok_or_else(|| format!("unknown fighter {number}: they are 0 to {}", entrants.len() - 1))
        };
        for press in &self.inputs {
            match known(press.fighter).map(|entrant| &entrant.def) {
                _ if press.tick == 0 => Err("ticks count from 1".into()),
                _ if press.hold == 0 => Err("`hold` is 0, but a press lasts at least 1 tick".into()),
                Ok(FighterDef::Virus(virus)) => {
                    Err(format!("`{}` is a virus, which acts by itself", virus.id))
                }
                fighter => fighter.map(drop),
            }
            .map_err(|cause| format!("the input at tick {}: {cause}", press.tick))?;
        }
        for number in self.expect.iter().filter_map(Expectation::fighter) {
            known(number as usize).map_err(|cause| format!("`expect`: {cause}"))?;
        }
        let storm_from = self.storm.then_some(1);
        let climate =
            Climate { winds: vec![self.wind], tides: vec![self.tide], storm_from, ..Climate::default() };
        let obstacles = self.obstacles.iter().map(|(&at, hp)| (at, hp.get().into())).collect();
        Ok(Scenario {
            script: Script::new(entrants.len(), &self.inputs),
            setup: Setup {
                seed: self.seed,
                entrants,
                panels: self.panels,
                obstacles,
                climate,
                ..Setup::default()
            },
            ticks: self.ticks,
            expect: self.expect,
        })
    }

    fn check_start(&self, entrant: &Entrant, earlier: &[Entrant]) -> Result<(), String> {
        let side = entrant.side;
        entrant.panels().into_iter().try_for_each(|at| {
            if let Some(other) = earlier.iter().position(|other| other.panels().contains(&at)) {
                Err(format!("its start, panel {at}, is shared with fighter {other}"))
            } else if self.obstacles.contains_key(&at) {
                Err(format!("its start, panel {at}, is shared with an obstacle"))
            } else if self.panels.get(&at) == Some(&PanelKind::Gap) {
                Err(format!("its start, panel {at}, is a gap"))
            } else if at.home() != side {
                Err(format!("its start, panel {at}, is on the wrong side for {side:?}"))
            } else {
                Ok(())
            }
        })
    }
}

impl Fighter {
    fn resolve(&self, catalog: &Catalog) -> Result<Entrant, String> {
        let mut entrant = Entrant::new(catalog.fighter(&self.id)?, self.side, self.at);
        entrant.max_hp = self.max_hp.or(self.hp).unwrap_or(entrant.max_hp);
        entrant.hp = self.hp.unwrap_or(entrant.max_hp);
        if entrant.hp == 0 {
            return Err("`hp` is 0, but a fighter starts with at least 1".into());
        }
        if entrant.hp > entrant.max_hp {
            return Err(format!("`hp` {} is over `max_hp` {}", entrant.hp, entrant.max_hp));
        }
        if matches!(entrant.def, FighterDef::Virus(_)) && !self.chips.is_empty() {
            return Err("a virus cannot hold `chips`".into());
        }
        if matches!(entrant.def, FighterDef::Virus(_)) && !self.forms.is_empty() {
            return Err("a virus cannot wear `forms`".into());
        }
        if self.chips.len() > MOST_CHIPS {
            return Err(format!("a fighter holds at most {MOST_CHIPS} `chips`"));
        }
        entrant.element = self.element.or(entrant.element);
        entrant.chips = self.chips.iter().map(|id| catalog.chip_or_signal(id)).collect::<Result<_, _>>()?;
        entrant.worn = self.forms.iter().map(|id| catalog.form(id)).collect::<Result<_, _>>()?;
        let shares_slot = |(index, form): &(usize, &Def<FormDef>)| {
            entrant.worn[..*index].iter().any(|other| other.kind.slot() == form.kind.slot())
        };
        if let Some((_, form)) = entrant.worn.iter().enumerate().find(shares_slot) {
            return Err(format!("`{}` is a second form of its kind, and a navi wears one of each", form.id));
        }
        Ok(entrant)
    }
}
