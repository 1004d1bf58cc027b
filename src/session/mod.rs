//! A battle run in real time: who supplies each fighter's input, and how frames become ticks.

mod latch;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bevy::prelude::*;
pub use latch::Latch;

use crate::battle::{Battle, BattleId, Cue, Input, Phase, Rules, Setup, Source, TICKS_A_SECOND};
use crate::content::{Catalog, Def, EncounterDef, Side, StageDef};
use crate::pilot::{Levels, Pilot};
use crate::scenario::Script;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_A_SECOND as u64));
/// After a stall the game slows rather than leaps. Under a step's length, so that a tap never steps twice.
const MOST_TICKS_A_FRAME: u32 = 7;

const USUAL_STAGE: &str = "harbour";

/// A seed for a battle that nobody gave one.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Who plays. Navis that are left over get a pilot.
#[derive(Clone)]
pub enum Seating {
    /// A person plays fighter 0.
    Person,
    Pilots,
    Script(Script),
}

/// All that it takes to play a battle, and to play it again.
#[derive(Clone)]
pub struct Plan {
    pub setup: Setup,
    pub stage: Def<StageDef>,
    pub seating: Seating,
    pub levels: Levels,
    /// A win over an encounter is rated and rewarded.
    pub encounter: Option<Def<EncounterDef>>,
    /// The battle stands still after this tick.
    pub last_tick: Option<u32>,
}

impl Plan {
    /// A script names no stage, so it is played in front of the usual one.
    pub fn scripted(setup: Setup, script: Script, catalog: &Catalog) -> Result<Self, String> {
        let (stage, seating) = (catalog.stage(USUAL_STAGE)?, Seating::Script(script));
        Ok(Self { setup, stage, seating, levels: default(), encounter: None, last_tick: None })
    }
}

#[derive(Resource)]
pub struct Session {
    pub plan: Plan,
    battle: Battle,
    pilots: Vec<Pilot>,
    /// Time that has passed and is not yet a whole tick.
    lag: Duration,
    cues: Vec<Cue>,
}

impl Session {
    /// The fighter whose hand, chips and result the screens show.
    pub const HERO: BattleId = BattleId(0);

    pub fn new(rules: &Rules, plan: Plan) -> Self {
        let battle = Battle::new(rules, &plan.setup);
        let mut pilots = Pilot::crew(&battle, plan.levels, plan.setup.seed);
        pilots.retain(|pilot| match plan.seating {
            Seating::Person => pilot.fighter() != Self::HERO,
            Seating::Pilots => true,
            Seating::Script(_) => false,
        });
        Self { plan, battle, pilots, lag: Duration::ZERO, cues: Vec::new() }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn hero_side(&self) -> Side {
        self.plan.setup.entrants[0].side
    }

    pub fn has_person(&self) -> bool {
        matches!(self.plan.seating, Seating::Person)
    }

    pub fn is_finished(&self) -> bool {
        self.battle.outcome().is_some() || self.plan.last_tick.is_some_and(|last| self.battle.tick() >= last)
    }

    /// The cues of the ticks that the last frame ran.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// How far the picture is from the last tick to the next, from 0 to 1.
    pub fn between_ticks(&self) -> f32 {
        self.between_ticks_if(!self.battle.round().held)
    }

    /// The same for an attack, which moves while the battle is held only if it is an ally's.
    pub fn between_ticks_of(&self, source: &Source) -> f32 {
        self.between_ticks_if(source.summoned == self.battle.round().held)
    }

    fn between_ticks_if(&self, runs: bool) -> f32 {
        let moving = runs && self.battle.round().phase == Phase::Fight && !self.is_finished();
        if moving { self.lag.div_duration_f32(TICK) } else { 0.0 }
    }

    /// Runs the ticks that one frame's time pays for.
    pub fn advance(&mut self, elapsed: Duration, latch: &mut Latch) {
        self.cues.clear();
        self.lag = (self.lag + elapsed).min(TICK * MOST_TICKS_A_FRAME);
        while self.lag >= TICK && !self.is_finished() {
            self.lag -= TICK;
            self.step(latch.take());
            self.cues.extend_from_slice(self.battle.cues());
        }
    }

    /// Runs up to a tick at once, unseen and unheard.
    pub fn skip_to(&mut self, tick: u32) {
        while self.battle.tick() < tick && !self.is_finished() {
            self.step(Input::default());
        }
    }

    fn step(&mut self, persons: Input) {
        let mut inputs = match &self.plan.seating {
            Seating::Person => vec![persons],
            Seating::Pilots => Vec::new(),
            Seating::Script(script) => script.inputs(self.battle.tick() + 1),
        };
        self.pilots.iter_mut().for_each(|pilot| pilot.fly(&self.battle, &mut inputs));
        self.battle.step(&inputs);
    }
}
