//! The registry that plugins fill: state types, named behaviours, and the order of one tick.

use std::hash::Hash;
use std::ops::RangeBounds;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleConfigs, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;
use tidewire_content::{BehaviourNames, Role};

use super::snapshot::{ComponentType, ResourceType};
use super::{Phase, Round};

/// One tick, in order. Within a stage, systems run in the order in which they were registered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Before the first tick, and after one that changes a form or opens a draw: behaviours adjust
    /// navis that have been stripped to the shared defaults.
    Fit,
    /// What follows from that.
    Fitted,
    /// Inputs and virus decisions.
    Decide,
    /// Steps and actions.
    Act,
    /// Attacks write damage onto panels.
    Strike,
    /// Panels deal it to their occupants.
    Damage,
    /// Statuses and panel timers.
    Timers,
    /// Defeats and the outcome.
    Settle,
    /// Summons, the gauge and the draw. Only this stage runs while the fight is paused.
    Round,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum TickSet {
    /// What runs even while a summon holds the fight still.
    Fight,
    Live,
    Place(usize),
}

#[derive(Clone)]
struct Behaviour {
    role: Role,
    name: &'static str,
    mark: fn(&mut EntityWorldMut),
    unmark: fn(&mut EntityWorldMut),
}

type SystemMaker = Arc<dyn Fn() -> ScheduleConfigs<ScheduleSystem> + Send + Sync>;

#[derive(Clone)]
pub struct Rules {
    pub(super) components: Vec<ComponentType>,
    pub(super) resources: Vec<ResourceType>,
    behaviours: Vec<Behaviour>,
    systems: Vec<(Stage, SystemMaker)>,
}

impl Rules {
    /// The shared layer, with these plugins of the custom layer on top.
    pub fn new(plugins: &[fn(&mut Self)]) -> Self {
        let mut rules = Self { components: vec![], resources: vec![], behaviours: vec![], systems: vec![] };
        super::plugin(&mut rules);
        plugins.iter().for_each(|plugin| plugin(&mut rules));
        rules.systems.sort_by_key(|&(stage, _)| stage);
        rules
    }

    /// Makes `T` part of every snapshot and checksum.
    pub fn component<T: Component + Clone + Hash>(&mut self) -> &mut Self {
        self.components.push(ComponentType::of::<T>());
        self
    }

    /// Makes `T` part of every snapshot and checksum.
    pub fn resource<T: Resource + Clone + Hash>(&mut self) -> &mut Self {
        self.resources.push(ResourceType::of::<T>());
        self
    }

    /// Puts the marker `T` on every fighter whose file gives `name` in that role.
    pub fn behaviour<T>(&mut self, role: Role, name: &'static str) -> &mut Self
    where
        T: Component + Clone + Hash + Default,
    {
        let mark = |fighter: &mut EntityWorldMut| {
            fighter.insert(T::default());
        };
        let unmark = |fighter: &mut EntityWorldMut| {
            fighter.remove::<T>();
        };
        self.behaviours.push(Behaviour { role, name, mark, unmark });
        self.component::<T>()
    }

    pub fn system<M, S>(&mut self, stage: Stage, system: S) -> &mut Self
    where
        S: IntoScheduleConfigs<ScheduleSystem, M> + Copy + Send + Sync + 'static,
    {
        self.systems.push((stage, Arc::new(move || system.into_configs())));
        self
    }

    pub fn behaviour_names(&self) -> BehaviourNames {
        BehaviourNames(self.behaviours.iter().map(|behaviour| (behaviour.role, behaviour.name)).collect())
    }

    pub(super) fn mark(&self, fighter: &mut EntityWorldMut, role: Role, name: &str) {
        for behaviour in self.behaviours.iter().filter(|it| it.role.is(role) && it.name == name) {
            (behaviour.mark)(fighter);
        }
    }

    pub(super) fn unmark(&self, fighter: &mut EntityWorldMut) {
        self.behaviours.iter().for_each(|behaviour| (behaviour.unmark)(fighter));
    }

    pub(super) fn schedule(&self, stages: impl RangeBounds<Stage>) -> Schedule {
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..Default::default()
        });
        schedule.configure_sets(TickSet::Fight.run_if(|round: Res<Round>| round.phase == Phase::Fight));
        schedule.configure_sets(TickSet::Live.run_if(|round: Res<Round>| round.is_live()));
        for (place, (stage, make)) in
            self.systems.iter().filter(|(stage, _)| stages.contains(stage)).enumerate()
        {
            let system = make().in_set(TickSet::Place(place + 1)).after(TickSet::Place(place));
            schedule.add_systems(match stage {
                Stage::Decide | Stage::Act | Stage::Timers => system.in_set(TickSet::Live),
                Stage::Strike | Stage::Damage | Stage::Settle => system.in_set(TickSet::Fight),
                Stage::Fit | Stage::Fitted | Stage::Round => system,
            });
        }
        schedule
    }
}
