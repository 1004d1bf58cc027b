//! Runs systems one after another. The engine's schedule, which orders and checks far more, costs most of a tick.

use bevy_ecs::prelude::*;
use bevy_ecs::system::{BoxedSystem, RunSystemError};

use super::{Phase, Round, Stage};

/// Whether a system has anything to do. Asking is cheaper than fetching all that it takes.
pub(super) type Need = fn(&World) -> bool;

struct Step {
    stage: Stage,
    need: Option<Need>,
    system: BoxedSystem,
    /// It has commands, or the whole world.
    moves_entities: bool,
    /// The census under which it last had no entity to work on.
    idle_at: Option<u64>,
}

/// How many entities there are of each mix of components. While that stays, a query that was empty still is.
#[derive(Default)]
struct Census {
    counts: Vec<u32>,
    number: u64,
    is_stale: bool,
}

impl Census {
    fn number(&mut self, world: &World) -> u64 {
        let counts = || world.archetypes().iter().map(|it| it.len());
        if std::mem::take(&mut self.is_stale) && !counts().eq(self.counts.iter().copied()) {
            self.counts.clear();
            self.counts.extend(counts());
            self.number += 1;
        }
        self.number
    }
}

pub(super) struct Sequence {
    steps: Vec<Step>,
    census: Census,
}

impl Sequence {
    pub fn new(systems: impl Iterator<Item = (Stage, Option<Need>, BoxedSystem)>, world: &mut World) -> Self {
        let step = |(stage, need, mut system): (_, _, BoxedSystem)| {
            system.initialize(world);
            Step {
                stage,
                need,
                moves_entities: system.has_deferred() || system.is_exclusive(),
                system,
                idle_at: None,
            }
        };
        Self { steps: systems.map(step).collect(), census: Census::default() }
    }

    pub fn run(&mut self, world: &mut World) {
        // Each is asked once, so that a tick that ends the fight is still finished.
        let (mut is_live, mut is_fight) = (None, None);
        self.census.is_stale = true;
        for step in &mut self.steps {
            let is_due = match step.stage {
                Stage::Decide | Stage::Act | Stage::Timers => {
                    *is_live.get_or_insert_with(|| world.resource::<Round>().is_live())
                }
                Stage::Strike
                | Stage::Modify
                | Stage::Damage
                | Stage::Settle
                | Stage::React
                | Stage::Warn => {
                    *is_fight.get_or_insert_with(|| world.resource::<Round>().phase == Phase::Fight)
                }
                Stage::Fit | Stage::Fitted | Stage::Round => true,
            };
            if !is_due
                || step.need.is_some_and(|need| !need(world))
                || step.idle_at.is_some_and(|it| it == self.census.number(world))
            {
                continue;
            }
            step.idle_at = match step.system.run_without_applying_deferred((), world) {
                Ok(()) if step.moves_entities => {
                    step.system.apply_deferred(world);
                    self.census.is_stale = true;
                    None
                }
                Ok(()) => None,
                Err(RunSystemError::Skipped(_)) => Some(self.census.number(world)),
                Err(RunSystemError::Failed(error)) => {
                    panic!("the system `{}` failed: {error}", step.system.name())
                }
            };
        }
    }
}
