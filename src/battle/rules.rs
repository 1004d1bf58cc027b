//! The registry that plugins fill: state types, named behaviours, and the order of one tick.

use std::hash::Hash;
use std::ops::RangeBounds;
use std::sync::Arc;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleConfigs, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::snapshot::{ComponentType, ResourceType};
use super::{Phase, Round};
use crate::content::{BehaviourNames, Role};

/// One tick, in order. Within a stage, systems run in the order in which they were registered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Once, before the first tick: behaviours adjust the fighters that have joined.
    Join,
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
    /// The gauge and the draw. Only this stage runs while the fight is paused.
    Round,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum TickSet {
    Fight,
    Place(usize),
}

#[derive(Clone)]
struct Behaviour {
    role: Role,
    name: &'static str,
    mark: fn(&mut EntityWorldMut),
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
        self.behaviours.push(Behaviour { role, name, mark });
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
        for behaviour in self.behaviours.iter().filter(|it| it.role == role && it.name == name) {
            (behaviour.mark)(fighter);
        }
    }

    pub(super) fn schedule(&self, stages: impl RangeBounds<Stage>) -> Schedule {
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule
            .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
        schedule.configure_sets(TickSet::Fight.run_if(|round: Res<Round>| round.phase == Phase::Fight));
        for (place, (stage, make)) in
            self.systems.iter().filter(|(stage, _)| stages.contains(stage)).enumerate()
        {
            let system = make().in_set(TickSet::Place(place + 1)).after(TickSet::Place(place));
            let in_fight = (Stage::Decide..=Stage::Settle).contains(stage);
            schedule.add_systems(if in_fight { system.in_set(TickSet::Fight) } else { system });
        }
        schedule
    }
}
