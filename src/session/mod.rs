//! A battle run in real time: who supplies each fighter's input, and how frames become ticks.

mod latch;
mod training;
mod tutor;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bevy::prelude::*;
pub use latch::{Latch, Latches};
pub use training::{Combo, LONGEST_RECORDING, Manner, PARTNER, Readout, Timing, Trainer};
pub use tutor::{Goal, Task, Tutor};

use crate::battle::{Battle, BattleId, Cue, Input, Outcome, Phase, Rules, Setup, Source, TICKS_A_SECOND};
use crate::content::{Catalog, Def, EncounterDef, Side, StageDef};
use crate::pilot::{Levels, Pilot};
use crate::scenario::Script;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_A_SECOND as u64));
/// After a stall the game slows rather than leaps. Under a step's length, so that a tap never steps twice.
const MOST_TICKS_A_FRAME: u32 = 7;

pub const USUAL_STAGE: &str = "harbour";

/// A seed for a battle that nobody gave one.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Who plays. Navis that are left over get a pilot.
#[derive(Clone)]
pub enum Seating {
    /// A person plays fighter 0.
    Person,
    /// Two people play fighters 0 and 1.
    Pair,
    Pilots,
    Script(Script),
    /// A person, and a partner that the lesson moves.
    Lesson(&'static [Task]),
    /// A person and the dummy, with the recording that it may repeat.
    Training(Manner, Vec<Input>),
}

impl Seating {
    pub fn people(&self) -> u32 {
        match self {
            Self::Pilots | Self::Script(_) => 0,
            Self::Person | Self::Lesson(_) | Self::Training(..) => 1,
            Self::Pair => 2,
        }
    }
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
    /// In front of the usual stage, with no pilots to give a level.
    pub fn bare(setup: Setup, seating: Seating, catalog: &Catalog) -> Result<Self, String> {
        let stage = catalog.stage(USUAL_STAGE)?;
        Ok(Self { setup, stage, seating, levels: default(), encounter: None, last_tick: None })
    }

    pub fn scripted(setup: Setup, script: Script, catalog: &Catalog) -> Result<Self, String> {
        Self::bare(setup, Seating::Script(script), catalog)
    }
}

#[derive(Resource)]
pub struct Session {
    pub plan: Plan,
    pub tutor: Option<Tutor>,
    pub trainer: Option<Trainer>,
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
        let (mut tutor, mut trainer) = (None, None);
        match &plan.seating {
            Seating::Lesson(tasks) => tutor = Some(Tutor::new(tasks)),
            Seating::Training(manner, recording) => trainer = Some(Trainer::new(*manner, recording.clone())),
            _ => {}
        }
        pilots.retain(|pilot| match plan.seating {
            Seating::Person | Seating::Pair | Seating::Pilots => pilot.fighter().0 >= plan.seating.people(),
            Seating::Script(_) | Seating::Lesson(_) | Seating::Training(..) => false,
        });
        Self { plan, tutor, trainer, battle, pilots, lag: Duration::ZERO, cues: Vec::new() }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn hero_side(&self) -> Side {
        self.plan.setup.entrants[0].side
    }

    pub fn has_person(&self) -> bool {
        self.plan.seating.people() > 0
    }

    pub fn is_pair(&self) -> bool {
        self.plan.seating.people() == 2
    }

    /// The fighters that the screens follow: each person's, or else the hero. A fighter's number is its seat's.
    pub fn seats(&self) -> impl Iterator<Item = BattleId> + use<> {
        (0..self.plan.seating.people().max(1)).map(BattleId)
    }

    /// The fighter that a lone person's buttons move.
    pub fn played(&self) -> BattleId {
        if self.trainer.as_ref().is_some_and(|it| it.manner == Manner::Records) {
            PARTNER
        } else {
            Self::HERO
        }
    }

    pub fn is_won_by_a_person(&self, outcome: Outcome) -> bool {
        self.seats().any(|seat| outcome == self.plan.setup.entrants[seat.0 as usize].side.into())
    }

    pub fn is_finished(&self) -> bool {
        self.battle.outcome().is_some() || self.plan.last_tick.is_some_and(|last| self.battle.tick() >= last)
    }

    pub fn is_lesson_done(&self) -> bool {
        self.tutor.as_ref().is_some_and(|tutor| tutor.task().is_none())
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
    pub fn advance(&mut self, elapsed: Duration, latches: &mut Latches) {
        self.cues.clear();
        self.lag = (self.lag + elapsed).min(TICK * MOST_TICKS_A_FRAME);
        while self.lag >= TICK && !self.is_finished() {
            self.lag -= TICK;
            self.step(latches.0.each_mut().map(Latch::take));
            self.cues.extend_from_slice(self.battle.cues());
        }
    }

    /// Runs up to a tick at once, unseen and unheard.
    pub fn skip_to(&mut self, tick: u32) {
        while self.battle.tick() < tick && !self.is_finished() {
            self.step(default());
        }
    }

    fn step(&mut self, [first, second]: [Input; 2]) {
        let mut inputs = match &self.plan.seating {
            Seating::Person => vec![first],
            Seating::Pair => vec![first, second],
            Seating::Lesson(_) => {
                Vec::from_iter([first].into_iter().chain(self.tutor.as_ref().map(Tutor::partners_input)))
            }
            Seating::Training(..) => {
                self.trainer.as_mut().map_or_else(Vec::new, |it| it.inputs(&mut self.battle, first))
            }
            Seating::Pilots => Vec::new(),
            Seating::Script(script) => script.inputs(self.battle.tick() + 1),
        };
        self.pilots.iter_mut().for_each(|pilot| pilot.fly(&self.battle, &mut inputs));
        self.battle.step(&inputs);
        self.tutor.iter_mut().for_each(|tutor| tutor.observe(&self.battle));
        self.trainer.iter_mut().for_each(|trainer| trainer.observe(&self.battle));
    }
}
