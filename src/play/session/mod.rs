//! A battle run in real time: who supplies each fighter's input, and how frames become ticks.

mod bookmark;
mod deeds;
mod latch;
mod plan;
mod recording;
mod repeat;
mod seats;
mod training;
mod tutor;
mod viewer;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use bevy_ecs::prelude::*;
use tidewire_battle::{Battle, BattleId, Cue, Input, Phase, Rules, Source};

use crate::pilot::Pilot;
use crate::replay::{Tape, mark};
use crate::rollback::Rollback;

pub use deeds::Deeds;
pub use latch::{Latch, Latches};
pub use plan::{DEFAULT_STAGE, Plan, Seating};
pub use tidewire_tick::{MAX_TICKS_A_FRAME, TICK, TickClock};
pub use training::{Combo, LONGEST_RECORDING, Manner, PARTNER, Readout, Timing, Trainer};
pub use tutor::{Goal, Task, Tutor};
pub use viewer::Viewer;

/// A spectator keeps this many ticks in hand against a late packet, and leaps when it is ten times as far behind.
const SPECTATORS_MARGIN: u32 = 30;
/// So that no host can hold up a frame.
const LONGEST_LEAP: u32 = 600;

/// A seed for a battle that nobody gave one.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

#[derive(Resource)]
pub struct Session {
    pub plan: Plan,
    pub tutor: Option<Tutor>,
    pub trainer: Option<Trainer>,
    pub viewer: Option<Viewer>,
    pub rollback: Option<Rollback>,
    /// The ticks that have run and cannot change, or else those that are to be watched.
    pub tape: Tape,
    /// The first tick on which what is watched was not as it was recorded.
    pub strayed_at: Option<u32>,
    /// Of the ticks that have been played here.
    pub deeds: Deeds,
    bookmark: bookmark::Bookmark,
    battle: Battle,
    pilots: Vec<Pilot>,
    /// Plays this game's seat online. Unlike the others it is never taken back.
    stand_in: Option<Pilot>,
    recording: recording::Recording,
    clock: TickClock,
    cues: Vec<Cue>,
    /// Cues that would give away a hoist, until the draw has closed.
    secrets: Vec<Cue>,
}

impl Session {
    pub fn new(rules: &Rules, plan: Plan) -> Self {
        let battle = Battle::new(rules, &plan.setup);
        let mut pilots = Pilot::crew(&battle, plan.levels, plan.setup.seed);
        pilots.retain(|pilot| plan.seating.has_pilot_for(pilot.fighter()));
        let (tutor, trainer, viewer, rollback, tape, strayed_at) = Default::default();
        let (stand_in, recording, clock, cues, secrets) = Default::default();
        let (seating, seed) = (plan.seating.clone(), plan.setup.seed);
        let mut session = Self {
            plan,
            tutor,
            trainer,
            viewer,
            rollback,
            tape,
            strayed_at,
            deeds: Deeds::default(),
            bookmark: Default::default(),
            battle,
            pilots,
            stand_in,
            recording,
            clock,
            cues,
            secrets,
        };
        match seating {
            Seating::Lesson(tasks) => session.tutor = Some(Tutor::new(tasks)),
            Seating::Training(manner, recording) => session.trainer = Some(Trainer::new(manner, recording)),
            Seating::Online { seat, delay, cpu } => {
                session.rollback = Some(Rollback::new(seat, delay));
                session.stand_in = cpu.map(|level| Pilot::new(seat, level, seed));
            }
            Seating::Replay(replay) => {
                (session.viewer, session.tape) = (Some(Viewer::new(&replay, rules)), replay.tape.clone());
            }
            Seating::TakenOver { replay, tick, .. } => {
                for earlier in 1..=tick {
                    session.run(replay.tape.at(earlier).into());
                }
            }
            _ => {}
        }
        session
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn is_finished(&self) -> bool {
        let last_tick = self.plan.last_tick.into_iter().chain(self.viewer.as_ref().map(|it| it.length)).min();
        self.battle.outcome().is_some() || last_tick.is_some_and(|last| self.battle.tick() >= last)
    }

    pub fn is_lesson_done(&self) -> bool {
        self.tutor.as_ref().is_some_and(|tutor| tutor.task().is_none())
    }

    /// Ticks that are on the tape, and can still be watched.
    pub fn ticks_behind(&self) -> u32 {
        if self.is_finished() { 0 } else { self.tape.last_tick().saturating_sub(self.battle.tick()) }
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
        let is_waiting = self.rollback.as_ref().is_some_and(Rollback::is_waiting) || self.lacks_next_tick();
        let moving = runs && self.battle.round().phase == Phase::Fight && !self.is_finished() && !is_waiting;
        if moving { self.clock.between_ticks() } else { 0.0 }
    }

    fn is_watched(&self) -> bool {
        matches!(self.plan.seating, Seating::Replay(_) | Seating::Spectator)
    }

    fn lacks_next_tick(&self) -> bool {
        self.is_watched() && self.ticks_behind() == 0
    }

    /// Runs the ticks that one frame's time pays for.
    pub fn advance(&mut self, elapsed: Duration, latches: &mut Latches) {
        self.cues.clear();
        let mut pace = self.rollback.as_ref().map_or(100, Rollback::pace);
        if let Seating::Spectator = self.plan.seating {
            if self.ticks_behind() > 10 * SPECTATORS_MARGIN {
                self.skip_to(
                    (self.tape.last_tick() - SPECTATORS_MARGIN).min(self.battle.tick() + LONGEST_LEAP),
                );
            }
            pace = 90 + 10 * self.ticks_behind() / SPECTATORS_MARGIN;
        }
        // A replay's speed is already in the time that has passed.
        let max = MAX_TICKS_A_FRAME * self.viewer.as_ref().map_or(1, |it| it.speed.div_ceil(100));
        self.clock.add(elapsed * pace / 100, max);
        // Online, the other game may still need ticks from this one.
        while (!self.is_finished() || self.rollback.is_some()) && self.clock.take_tick() {
            for (seat, latch) in self.seats().zip(&mut latches.0) {
                latch.repeat.watch(&self.battle, if self.is_pair() { seat } else { self.played() });
            }
            if let Some(rollback) = &mut self.rollback {
                let take_input = |battle: &Battle| match &mut self.stand_in {
                    Some(pilot) => pilot.decide(battle),
                    None => latches.0[0].take(),
                };
                self.cues.extend(rollback.advance(
                    (&mut self.battle, &mut self.pilots),
                    &mut self.tape,
                    take_input,
                ));
            } else if !self.lacks_next_tick() {
                self.step(latches.0.each_mut().map(Latch::take));
                self.cues.extend_from_slice(self.battle.cues());
            }
        }
        self.keep_secrets();
    }

    /// Runs up to a tick at once, unseen and unheard.
    pub fn skip_to(&mut self, tick: u32) {
        while self.battle.tick() < tick && !self.is_finished() && !self.lacks_next_tick() {
            self.step(Default::default());
        }
    }

    fn step(&mut self, [first, second]: [Input; 2]) {
        let mut inputs = match &self.plan.seating {
            Seating::Replay(_) | Seating::Spectator => {
                self.battle.step(self.tape.at(self.battle.tick() + 1));
                let strayed_at = self.tape.contradicts(&self.battle).then(|| self.battle.tick());
                return self.strayed_at = self.strayed_at.or(strayed_at);
            }
            Seating::Person => vec![first],
            Seating::Pair => vec![first, second],
            Seating::TakenOver { seat: BattleId(seat), .. } => {
                (0..=*seat).map(|fighter| if fighter == *seat { first } else { Default::default() }).collect()
            }
            Seating::Lesson(_) => {
                [first].into_iter().chain(self.tutor.as_ref().map(Tutor::partners_input)).collect::<Vec<_>>()
            }
            Seating::Training(..) => {
                self.trainer.as_mut().map_or_else(Vec::new, |it| it.inputs(&mut self.battle, first))
            }
            Seating::Pilots | Seating::Online { .. } => Vec::new(),
            Seating::Script(script) => script.inputs(self.battle.tick() + 1),
        };
        for pilot in &mut self.pilots {
            pilot.fly(&self.battle, &mut inputs);
        }
        self.run(inputs);
    }

    fn run(&mut self, inputs: Vec<Input>) {
        self.battle.step(&inputs);
        self.tape.push(inputs, mark(&self.battle));
        self.deeds.note(&self.battle);
        if let Some(tutor) = &mut self.tutor {
            tutor.observe(&self.battle);
        }
        if let Some(trainer) = &mut self.trainer {
            trainer.observe(&self.battle);
        }
    }
}
