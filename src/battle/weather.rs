//! Each round's weather: the wind, the tide, supply crates and the storm.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use tidewire_content::{ChipDef, Def, PanelId, PanelKind, Side, Tide, Wind};

use super::cue::Cues;
use super::{BattleId, Body, BodyKind, CueKind, Dice, Panels, Round, Rules, TICKS_A_SECOND};

pub(super) fn plugin(rules: &mut Rules) {
    rules.shared_resource::<Weather>();
}

pub const STORM_ROUND: u32 = 8;
/// For the storm, a round counts as over after this long, so that never drawing does not put it off.
const LONGEST_CALM_ROUND: u32 = 30 * TICKS_A_SECOND;
const STORM_STRIKES_EVERY: u32 = 90;
pub const SUPPLY_FALL_TICKS: u16 = 120;
pub const SUPPLY_REPAIR: u32 = 60;
/// The earliest and the latest tick of a round on which a supply crate appears.
const SUPPLY_DUE: (u16, u16) = (60, 300);

/// What a battle's weather is drawn from.
#[derive(Clone, Debug, Default, Hash)]
pub struct Climate {
    pub winds: Vec<Wind>,
    pub tides: Vec<Tide>,
    /// The percentage of rounds with a supply crate.
    pub supply_chance: u8,
    pub supply_chips: Vec<Def<ChipDef>>,
    /// The first round of the storm, if it ever comes.
    pub storm_from: Option<u32>,
}

#[derive(Clone, Hash)]
pub struct Supply {
    /// The column over which it was let go. The wind carries it from there.
    pub dropped_over: i32,
    pub column: i32,
    pub row: i32,
    /// Ticks until it lands.
    pub falls_for: u16,
    /// With none, it holds a repair.
    chip: Option<Def<ChipDef>>,
}

/// This round's wind, tide, storm and supply.
#[derive(Resource, Clone, Hash)]
pub struct Weather {
    pub wind: Wind,
    pub tide: Tide,
    /// The percentage of a navi's maximum HP that each of the storm's strikes takes.
    pub storm: u32,
    pub supply: Option<Supply>,
    /// Ticks until this round's supply crate appears.
    pub supply_due: Option<u16>,
    climate: Arc<Climate>,
}

impl Weather {
    /// Until the first draw, and in a battle without draws, the climate's first wind and tide hold.
    pub(super) fn new(climate: &Climate, panels: &mut Panels) -> Self {
        let wind = climate.winds.first().copied().unwrap_or_default();
        let (tide, storm, supply, supply_due) = Default::default();
        let mut weather = Self { wind, tide, storm, supply, supply_due, climate: Arc::new(climate.clone()) };
        weather.turn_tide(climate.tides.first().copied().unwrap_or_default(), panels);
        weather
    }

    pub(super) fn begin_round(&mut self, round: &Round, panels: &mut Panels, dice: &mut Dice) {
        self.wind = dice.pick(&self.climate.winds).unwrap_or_default();
        self.turn_tide(dice.pick(&self.climate.tides).unwrap_or_default(), panels);
        let is_due = self.supply.is_none() && dice.chance(self.climate.supply_chance);
        self.supply_due = is_due.then(|| dice.between(SUPPLY_DUE.0, SUPPLY_DUE.1));
        self.raise_storm(round);
    }

    pub(super) fn turn_tide(&mut self, tide: Tide, panels: &mut Panels) {
        self.tide = tide;
        panels.flood(tide);
    }

    fn raise_storm(&mut self, round: &Round) {
        let number = round.number.max(1 + round.fought / LONGEST_CALM_ROUND);
        self.storm = self.climate.storm_from.map_or(0, |first| (number + 1).saturating_sub(first));
    }

    /// Lets a crate go so that this wind carries it to a free panel. It replaces any other.
    pub(super) fn drop_supply(&mut self, side: Option<Side>, panels: &Panels, dice: &mut Dice) {
        let suits = |&at: &PanelId| panels[at].has_room() && side.is_none_or(|side| panels[at].owner == side);
        let Some(at) = dice.pick(&PanelId::all().filter(suits).collect::<Vec<_>>()) else {
            return;
        };
        let chips = &self.climate.supply_chips;
        let chip = chips.get(usize::from(dice.between(0, chips.len() as u16))).cloned();
        let (column, row, falls_for) = (at.column(), at.row(), SUPPLY_FALL_TICKS);
        self.supply =
            Some(Supply { dropped_over: column - i32::from(self.wind), column, row, falls_for, chip });
        self.supply_due = None;
    }

    /// Where the supply crate lies, or is going to.
    pub fn supply_panel(&self) -> Option<PanelId> {
        self.supply.as_ref().and_then(|supply| PanelId::at(supply.column, supply.row))
    }

    /// Where a supply lies to be picked up.
    pub fn landed_supply(&self) -> Option<PanelId> {
        self.supply.as_ref().filter(|supply| supply.falls_for == 0).and(self.supply_panel())
    }

    pub(super) fn smash_supply(&mut self, at: PanelId, cues: &mut Cues) {
        if self.landed_supply() == Some(at) {
            self.supply = None;
            cues.push(CueKind::Defeated { at, kind: BodyKind::Crate });
        }
    }

    /// Gives any chip that has been picked up, and by whom.
    pub(super) fn run_supply(
        &mut self,
        bodies: &mut [&mut Body],
        panels: &Panels,
        dice: &mut Dice,
        cues: &mut Cues,
    ) -> Option<(BattleId, Def<ChipDef>)> {
        self.supply_due = self.supply_due.map(|left| left - 1);
        if self.supply_due.take_if(|left| *left == 0).is_some() {
            self.drop_supply(None, panels, dice);
        }
        let supply = self.supply.as_mut()?;
        if supply.falls_for > 0 {
            (supply.falls_for, supply.column) =
                (supply.falls_for - 1, supply.dropped_over + i32::from(self.wind));
        }
        if supply.falls_for > 0 {
            return None;
        }
        let (column, row) = (supply.column, supply.row);
        let at = PanelId::at(column, row);
        match (at, at.and_then(|at| bodies.iter_mut().find(|it| panels[at].occupant == Some(it.id)))) {
            (Some(at), Some(navi)) if navi.kind == BodyKind::Navi => {
                let chip = self.supply.take()?.chip;
                cues.push(CueKind::Supplied { at, is_chip: chip.is_some() });
                if chip.is_none() {
                    cues.push(CueKind::Healed { at, amount: navi.heal(SUPPLY_REPAIR) });
                }
                return Some((navi.id, chip?));
            }
            (Some(at), Some(_)) => self.smash_supply(at, cues),
            (Some(at), None) if panels[at].kind != PanelKind::Gap => {}
            _ => {
                self.supply = None;
                cues.push(CueKind::Splashed { column, row });
            }
        }
        None
    }

    /// Viruses are at home in it and lose half as much, so that outlasting them is no way to win.
    pub(super) fn run_storm(
        &mut self,
        bodies: &mut [&mut Body],
        round: &Round,
        panels: &Panels,
        cues: &mut Cues,
    ) {
        self.raise_storm(round);
        if self.storm == 0 || !(round.fought + 1).is_multiple_of(STORM_STRIKES_EVERY) {
            return;
        }
        for body in bodies.iter_mut().filter(|body| body.is_fighter() && body.hp > 0) {
            let whole = if body.kind == BodyKind::Navi { 100 } else { 200 };
            let amount =
                (u64::from(body.max_hp) * u64::from(self.storm) / whole).clamp(1, body.hp.into()) as u32;
            body.hp -= amount;
            if let Some(at) = panels.locate(body.id) {
                cues.push(CueKind::StormStruck { at, amount });
            }
        }
    }
}
