//! What each window benchmark plays, and what it makes of the times.

use std::time::Instant;

use tidewire_battle::scenario::Script;
use tidewire_battle::{Button, Entrant, Setup, TICKS_A_SECOND};
use tidewire_content::{Catalog, Def, EncounterDef, FighterDef, Level, Side};
use tidewire_play::bench::{Figures, quantile};
use tidewire_play::rewards::lucky_dip;
use tidewire_play::session::{Plan, Seating};

use super::{Course, Lap, Leg, Pace};

/// So that nobody leaves the raft while it is measured.
const ENDLESS_HP: u32 = 9999;
pub(super) const FIRST_ATTACKS: u32 = 2 * TICKS_A_SECOND;
const TICKS_A_CHIP: u32 = 60;
/// Different battles that `growth` goes round. It looks after twice that many, and at the end.
const ROUND: usize = 10;

fn empty_raft(catalog: &Catalog, seconds: f64) -> Result<Leg, String> {
    let plan = Plan { last_tick: Some(0), ..Plan::bare(Setup::default(), Seating::Pilots, catalog)? };
    Ok(Leg { plan, from: 0, pace: Pace::Timed(seconds) })
}

fn piloted(encounter: &Def<EncounterDef>, catalog: &Catalog, seed: u64) -> Result<Plan, String> {
    let mut plan = Plan::against(encounter, &[catalog.first_navi()?], catalog, seed)?;
    (plan.setup.entrants[0].deck, plan.levels[0]) = (Some(lucky_dip(catalog, seed)), Level::Hard);
    Ok(plan)
}

/// Of every encounter, or of only one.
pub(super) fn endless_battles(catalog: &Catalog, only: Option<&str>) -> Result<Vec<Plan>, String> {
    let only = only.map(|id| catalog.encounter(id)).transpose()?;
    let endless = |encounter| {
        let mut plan = piloted(encounter, catalog, 1)?;
        for entrant in &mut plan.setup.entrants {
            (entrant.hp, entrant.max_hp) = (ENDLESS_HP, ENDLESS_HP);
        }
        Ok(plan)
    };
    catalog
        .encounters
        .values()
        .filter(|it| only.as_ref().is_none_or(|only| only.id == it.id))
        .map(endless)
        .collect()
}

fn rate<'a>(laps: impl Iterator<Item = &'a Lap>) -> (f64, Vec<f64>) {
    let frames: Vec<_> = laps.flat_map(|lap| lap.frames.iter().copied()).collect();
    (1000.0 * frames.len() as f64 / frames.iter().sum::<f64>(), frames)
}

impl Course {
    /// A short look at every encounter, and then the slowest and the empty raft in turns.
    pub fn frames(catalog: &Catalog, only: Option<&str>, started: Instant) -> Result<Self, String> {
        let mut legs = vec![empty_raft(catalog, 3.0)?];
        let leg = |plan| Leg { plan, from: FIRST_ATTACKS, pace: Pace::Timed(3.0) };
        legs.extend(endless_battles(catalog, only)?.into_iter().map(leg));
        Ok(Self { started, ..Self::new(legs, Self::find_the_slowest) })
    }

    fn find_the_slowest(&mut self) -> Option<Figures> {
        let rate = |lap: &Lap| rate(std::iter::once(lap)).0;
        let slowest =
            self.laps[1..].iter().min_by(|a, b| rate(a).total_cmp(&rate(b))).unwrap_or(&self.laps[0]);
        let stretch = |turn: u32| Leg {
            from: FIRST_ATTACKS + turn * 300,
            pace: Pace::Timed(5.0),
            ..slowest.leg.clone()
        };
        self.legs = (0..3).flat_map(|turn| [self.laps[0].leg.clone(), stretch(turn)]).collect();
        self.judge = |course| {
            let (mut figures, laps) = (Figures::default(), &course.laps[course.laps.len() - 6..]);
            let ((empty, _), (busy, frames)) =
                (self::rate(laps.iter().step_by(2)), self::rate(laps[1..].iter().step_by(2)));
            figures.add("launch_to_title_seconds", course.launch.unwrap_or_default());
            figures.add("empty_raft_fps", empty);
            figures.0.push((
                "busiest_encounter",
                laps[1].leg.plan.encounter.as_ref().map(|it| it.id.clone()).into(),
            ));
            figures.add("busiest_fps", busy);
            figures.add("busiest_over_empty", busy / empty);
            figures.add_spread(
                ["busiest_frame_ms_median", "busiest_frame_ms_99th", "busiest_frame_ms_worst"],
                frames,
            );
            figures.add(
                "most_mb",
                quantile(course.laps.iter().map(|lap| lap.census[2]).collect::<Vec<_>>(), 1.0),
            );
            Some(figures)
        };
        None
    }

    /// Every chip and signal against the dummy, twice over with the very same frames.
    pub fn effects(catalog: &Catalog) -> Result<Self, String> {
        let fighters =
            [(FighterDef::Navi(catalog.first_navi()?), Side::Red), (catalog.fighter("dummy")?, Side::Blue)];
        let [hero, dummy] = fighters.map(|(def, side)| Entrant {
            hp: 99_999,
            max_hp: 99_999,
            ..Entrant::new(def, side, side.middle())
        });
        let chips: Vec<_> = catalog.chips.values().chain(catalog.signals.values()).cloned().collect();
        let ticks = TICKS_A_CHIP * (chips.len() as u32 + 10);
        let setup = Setup { entrants: vec![Entrant { chips, ..hero }, dummy], ..Setup::default() };
        let plan = Plan::scripted(setup, Script::tapping(Button::Chip, TICKS_A_CHIP..ticks, 20), catalog)?;
        let leg = Leg { plan: Plan { last_tick: Some(ticks), ..plan }, from: 0, pace: Pace::Fixed(0) };
        Ok(Self::new([leg.clone(), leg], |course| {
            let (mut figures, [first, second]) =
                (Figures::default(), [0, 1].map(|lap| &course.laps[lap].frames));
            let excess = |of: &[f64], over: &[f64]| {
                quantile(of.iter().zip(over).map(|(a, b)| a - b).collect::<Vec<_>>(), 1.0)
            };
            figures.add("shaders_built_during_play", course.laps[0].census[3]);
            figures.add_spread(
                ["first_use_ms_median", "first_use_ms_99th", "first_use_ms_worst"],
                first.clone(),
            );
            figures.add_spread(
                ["second_use_ms_median", "second_use_ms_99th", "second_use_ms_worst"],
                second.clone(),
            );
            figures.add("first_slower_by_ms_at_most", excess(first, second));
            figures.add("second_slower_by_ms_at_most", excess(second, first));
            Some(figures)
        }))
    }

    /// Both counts are taken on the empty raft.
    pub fn growth(catalog: &Catalog, battles: u32) -> Result<Self, String> {
        let stride = catalog.encounters.len().div_ceil(ROUND).max(1);
        let round =
            catalog.encounters.values().step_by(stride).zip(0..).map(|(it, seed)| piloted(it, catalog, seed));
        let round = round.collect::<Result<Vec<_>, _>>()?.into_iter().map(|plan| Leg {
            plan,
            from: 0,
            pace: Pace::Fixed(90),
        });
        let mut legs: Vec<_> = round.cycle().take(battles as usize).collect();
        legs.insert((2 * ROUND).min(legs.len() / 2), empty_raft(catalog, 3.0)?);
        legs.push(empty_raft(catalog, 3.0)?);
        Ok(Self::new(legs, |course| {
            let mut figures = Figures::default();
            let counts =
                course.laps.iter().enumerate().filter(|(_, lap)| matches!(lap.leg.pace, Pace::Timed(_)));
            let names = [
                ["early_battles", "early_entities", "early_assets", "early_mb"],
                ["last_battles", "last_entities", "last_assets", "last_mb"],
            ];
            for (turn, ((place, lap), names)) in counts.zip(names).enumerate() {
                let values = [(place - turn) as f64].into_iter().chain(lap.census);
                for (name, value) in names.into_iter().zip(values) {
                    figures.add(name, value);
                }
            }
            Some(figures)
        }))
    }
}
