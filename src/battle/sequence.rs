//! Runs systems one after another. The engine's schedule, which orders and checks far more, costs most of a tick.

use std::sync::Arc;

use bevy_ecs::archetype::{ArchetypeGeneration, ArchetypeId, Archetypes};
use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{BoxedSystem, RunSystemError};
use smallvec::SmallVec;

use super::{BattleEvents, Body, Panels, Phase, Round, Stage, Summons};

/// What a system has nothing to do without. Asking is cheaper than fetching all that it takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    PendingHits,
    /// One of them is on a panel that somebody stands on.
    HitsOnBodies,
    Events,
    /// An attack has been left to a marker to launch.
    MarkersLaunch,
    Summons,
    Draw,
}

impl Need {
    fn is_met(self, world: &World) -> bool {
        match self {
            Self::PendingHits => world.resource::<Panels>().has_hits(),
            Self::HitsOnBodies => world.resource::<Panels>().has_hits_on_bodies(),
            Self::Events => !world.resource::<BattleEvents>().0.is_empty(),
            Self::MarkersLaunch => {
                world.resource::<BattleEvents>().launches().any(|it| it.launched_by.is_some())
            }
            Self::Summons => world.resource::<Summons>().present().is_some(),
            Self::Draw => matches!(world.resource::<Round>().phase, Phase::Draw { .. }),
        }
    }
}

/// A system as the rules keep it, for any number of battles.
#[derive(Clone)]
pub(super) struct Registered {
    pub stage: Stage,
    /// It runs after every other system of its stage.
    pub closes: bool,
    pub need: Option<Need>,
    /// It runs only while something has this component.
    pub marker: Option<fn(&mut World) -> ComponentId>,
    /// And only while one of those has such a body.
    pub body: Option<fn(&Body) -> bool>,
    /// A small system that does any counting, and says whether the large one has anything to do.
    pub condition: Option<Make<bool>>,
    pub make: Make<()>,
}

pub(super) type Make<Out> = Arc<dyn Fn() -> BoxedSystem<(), Out> + Send + Sync>;

/// Made when it first runs, which in one battle most systems never do.
struct Made<Out> {
    system: BoxedSystem<(), Out>,
    moves_entities: bool,
}

impl<Out: Default + 'static> Made<Out> {
    #[cold]
    fn new(make: &Make<Out>, world: &mut World) -> Self {
        let mut system = make();
        system.initialize(world);
        Self { moves_entities: system.has_deferred() || system.is_exclusive(), system }
    }

    fn run(&mut self, world: &mut World) -> Out {
        match self.system.run_without_applying_deferred((), world) {
            Ok(out) => out,
            Err(RunSystemError::Skipped(_)) => Out::default(),
            Err(RunSystemError::Failed(error)) => {
                panic!("the system `{}` failed: {error}", self.system.name())
            }
        }
    }
}

struct Step {
    registered: Registered,
    /// With every mix of components that it has been part of.
    marker: Option<(ComponentId, Vec<ArchetypeId>)>,
    condition: Option<Made<bool>>,
    system: Option<Made<()>>,
}

impl Step {
    /// Says whether it may have added or removed components.
    fn run(&mut self, world: &mut World) -> bool {
        if let Some(make) = &self.registered.condition
            && !self.condition.get_or_insert_with(|| Made::new(make, world)).run(world)
        {
            return false;
        }
        let made = self.system.get_or_insert_with(|| Made::new(&self.registered.make, world));
        made.run(world);
        if made.moves_entities {
            made.system.apply_deferred(world);
        }
        made.moves_entities
    }
}

/// What it takes to pass a step over. It is small and apart, since most steps are passed over on most ticks.
struct Turn {
    place: usize,
    stage: Stage,
    need: Option<Need>,
    /// Every mix of components that its marker has been part of. Empty if it has no marker.
    homes: SmallVec<[ArchetypeId; 4]>,
    body: Option<fn(&Body) -> bool>,
}

impl Turn {
    fn lacks_marker(&self, world: &World, bodies: &QueryState<&Body>) -> bool {
        let marked = |&home: &ArchetypeId| world.archetypes()[home].entities();
        match self.body {
            Some(suits) => !self
                .homes
                .iter()
                .flat_map(marked)
                .any(|it| bodies.get_manual(world, it.id()).is_ok_and(suits)),
            None => !self.homes.is_empty() && self.homes.iter().all(|it| marked(it).is_empty()),
        }
    }
}

pub(super) struct Sequence {
    steps: Vec<Step>,
    /// Of all steps but those whose markers this battle has never had.
    awake: Vec<Turn>,
    bodies: QueryState<&'static Body>,
    seen: ArchetypeGeneration,
}

impl Sequence {
    pub fn new(systems: impl Iterator<Item = Registered>, world: &mut World) -> Self {
        let step = |registered: Registered| Step {
            marker: registered.marker.map(|register| (register(world), Vec::new())),
            registered,
            condition: None,
            system: None,
        };
        Self {
            steps: systems.map(step).collect(),
            awake: Vec::new(),
            bodies: world.query(),
            seen: ArchetypeGeneration::initial(),
        }
    }

    pub fn run(&mut self, world: &mut World) {
        // Each is asked once, so that a tick that ends the fight is still finished.
        let (mut is_live, mut is_fight) = (None, None);
        let (mut next, mut unmet) = (0, None);
        self.wake(world);
        while let Some(turn @ &Turn { place, stage, need, .. }) = self.awake.get(next) {
            next += 1;
            let is_due = match stage {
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
            if !is_due || turn.lacks_marker(world, &self.bodies) {
                continue;
            }
            // Nothing has run since the last need that was not met, so it still is not.
            unmet = need.filter(|&need| unmet == Some(need) || !need.is_met(world));
            if unmet.is_none() && self.steps[place].run(world) && self.wake(world) {
                next = self.awake.partition_point(|it| it.place <= place);
            }
        }
    }

    /// Looks for markers in mixes of components that are new, and says whether there were any.
    fn wake(&mut self, world: &World) -> bool {
        let is_behind = self.seen != world.archetypes().generation();
        if is_behind {
            self.bodies.update_archetypes(world);
            self.catch_up(world.archetypes());
        }
        is_behind
    }

    #[cold]
    fn catch_up(&mut self, archetypes: &Archetypes) {
        let new = &archetypes[std::mem::replace(&mut self.seen, archetypes.generation())..];
        for (marker, homes) in self.steps.iter_mut().filter_map(|it| it.marker.as_mut()) {
            homes.extend(new.iter().filter(|it| it.contains(*marker)).map(|it| it.id()));
        }
        let turn = |(place, step): (usize, &Step)| {
            let Registered { stage, need, body, .. } = step.registered;
            let homes = SmallVec::from_iter(step.marker.iter().flat_map(|it| it.1.iter().copied()));
            (step.marker.is_none() || !homes.is_empty()).then_some(Turn { place, stage, need, homes, body })
        };
        self.awake = self.steps.iter().enumerate().filter_map(turn).collect();
    }
}
