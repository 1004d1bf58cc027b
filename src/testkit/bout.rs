//! A battle whose presses are all laid down before it starts, for tests of exact ticks.

use tidewire_battle::scenario::{Press, Script};
use tidewire_battle::{Battle, Button, Entrant, Setup};
use tidewire_content::{Element, PanelKind, Tide};

use crate::{Ask, CATALOG, RULES, panel};

/// Each fighter is on the side that its panel belongs to.
#[derive(Clone, Default)]
pub struct Bout {
    pub setup: Setup,
    presses: Vec<Press>,
}

pub fn bout(fighters: &[(&str, i64)]) -> Bout {
    let entrant =
        |&(id, at): &(&str, i64)| Entrant::new(CATALOG.fighter(id).unwrap(), panel(at).home(), panel(at));
    Bout {
        setup: Setup { entrants: fighters.iter().map(entrant).collect(), ..Setup::default() },
        presses: Vec::new(),
    }
}

/// Wick against the dummy.
pub fn practice(wick: i64, dummy: i64) -> Bout {
    bout(&[("wick", wick), ("dummy", dummy)])
}

/// Wick against Wick.
pub fn duel(red: i64, blue: i64) -> Bout {
    bout(&[("wick", red), ("wick", blue)])
}

impl Bout {
    pub fn hp(self, fighter: usize, hp: u32) -> Self {
        self.hp_of(fighter, hp, hp)
    }

    pub fn hp_of(mut self, fighter: usize, hp: u32, max_hp: u32) -> Self {
        let entrant = &mut self.setup.entrants[fighter];
        (entrant.hp, entrant.max_hp) = (hp, max_hp);
        self
    }

    pub fn element(mut self, fighter: usize, element: Element) -> Self {
        self.setup.entrants[fighter].element = Some(element);
        self
    }

    pub fn chips(mut self, fighter: usize, ids: &[&str]) -> Self {
        self.setup.entrants[fighter].chips.extend(ids.iter().map(|id| CATALOG.chip_or_signal(id).unwrap()));
        self
    }

    pub fn forms(mut self, fighter: usize, ids: &[&str]) -> Self {
        self.setup.entrants[fighter].worn.extend(ids.iter().map(|id| CATALOG.form(id).unwrap()));
        self
    }

    pub fn panels(mut self, kinds: &[(i64, PanelKind)]) -> Self {
        self.setup.panels.extend(kinds.iter().map(|&(at, kind)| (panel(at), kind)));
        self
    }

    pub fn obstacles(mut self, crates: &[(i64, u32)]) -> Self {
        self.setup.obstacles.extend(crates.iter().map(|&(at, hp)| (panel(at), hp)));
        self
    }

    pub fn wind(mut self, columns: i32) -> Self {
        self.setup.climate.winds = vec![columns.try_into().unwrap()];
        self
    }

    pub fn tide(mut self, tide: Tide) -> Self {
        self.setup.climate.tides = vec![tide];
        self
    }

    pub fn storm(mut self) -> Self {
        self.setup.climate.storm_from = Some(1);
        self
    }

    pub fn seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    pub fn hold(mut self, fighter: usize, button: Button, tick: u32, hold: u32) -> Self {
        self.presses.push(Press::new(fighter, button, tick, hold));
        self
    }

    pub fn tap(self, fighter: usize, button: Button, tick: u32) -> Self {
        self.hold(fighter, button, tick, 1)
    }

    /// Gives a fighter chips, and presses Chip for each on its tick.
    pub fn uses(self, fighter: usize, chips: &[(&str, u32)]) -> Self {
        chips
            .iter()
            .fold(self, |bout, &(id, tick)| bout.chips(fighter, &[id]).tap(fighter, Button::Chip, tick))
    }

    pub fn script(&self) -> Script {
        Script::of(self.setup.entrants.len(), &self.presses)
    }

    pub fn after(&self, ticks: u32) -> Battle {
        self.watch(ticks, |_| {})
    }

    /// Each tick, up to `ticks`, on which a value changed, with the new value.
    pub fn changes<T: PartialEq + Clone>(&self, ticks: u32, read: impl Fn(&Battle) -> T) -> Vec<(u32, T)> {
        let (mut last, mut changes) = (None, Vec::new());
        self.watch(ticks, |battle| {
            let now = read(battle);
            if last.replace(now.clone()).is_some_and(|last| last != now) {
                changes.push((battle.tick(), now));
            }
        });
        changes
    }

    pub fn hp_changes(&self, fighter: u32, ticks: u32) -> Vec<(u32, u32)> {
        self.changes(ticks, |battle| battle.hp(fighter))
    }

    pub fn moves(&self, fighter: u32, ticks: u32) -> Vec<(u32, i64)> {
        self.changes(ticks, |battle| battle.at(fighter))
    }

    /// `look` sees the battle before its first tick and after each.
    pub fn watch(&self, ticks: u32, mut look: impl FnMut(&Battle)) -> Battle {
        self.setup.verify().unwrap();
        let (mut battle, script) = (Battle::new(&RULES, &self.setup), self.script());
        look(&battle);
        while battle.tick() < ticks && battle.outcome().is_none() {
            battle.step(&script.inputs(battle.tick() + 1));
            look(&battle);
        }
        battle
    }
}
