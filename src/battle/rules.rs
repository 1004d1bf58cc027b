//! The registry that plugins fill: state types, named behaviours, and the order of one tick.

use std::any::TypeId;
use std::collections::BTreeSet;
use std::fmt;
use std::hash::Hash;
use std::ops::RangeBounds;
use std::path::PathBuf;
use std::sync::Arc;

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use tidewire_content::{BehaviourNames, Role};

use super::Body;
use super::sequence::{Need, Registered, Sequence};
use super::snapshot::{ComponentType, ResourceType};

/// One tick, in order. Within a stage, systems run in the order in which they were registered, the shared
/// layer's first.
///
/// While an ally holds the battle still, `Decide`, `Act` and `Timers` do not run. In a draw only `Round` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Before the first tick, and after one that changes a form or opens a draw: markers adjust fighters that
    /// have been stripped to their files' values.
    Fit,
    /// What follows from that, such as dealing hands.
    Fitted,
    /// Inputs and virus decisions.
    Decide,
    /// Steps and actions.
    Act,
    /// Attacks write their hits onto panels.
    Strike,
    /// Markers change those hits, through [`Panels::pending_hits`](crate::Panels::pending_hits).
    Modify,
    /// Panels deal the hits to their occupants.
    Damage,
    /// Statuses and panel timers.
    Timers,
    /// Defeats and the outcome.
    Settle,
    /// Markers answer the tick's [`BattleEvents`](crate::BattleEvents).
    React,
    /// Markers say what they are going to hit, through [`Threats`](crate::Threats).
    Warn,
    /// Summons, the gauge and the draw.
    Round,
}

/// Two behaviours were registered under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuplicateName(pub &'static str);

impl fmt::Display for DuplicateName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the behaviour `{}` is registered twice: give one of them another name", self.0)
    }
}

impl std::error::Error for DuplicateName {}

#[derive(Clone)]
struct Behaviour {
    role: Role,
    name: &'static str,
    marker: TypeId,
    lasts: bool,
    mark: fn(&mut EntityWorldMut),
    unmark: fn(&mut EntityWorldMut),
}

/// What a plugin fills with its markers and their systems.
///
/// A battle must be a pure function of its set-up and inputs. So keep state in registered types, as integers,
/// take chance from [`Dice`](crate::Dice), and go through a query with [`in_order`](crate::in_order) wherever the
/// order can matter.
#[derive(Clone)]
pub struct Rules {
    pub(super) components: Vec<ComponentType>,
    pub(super) resources: Vec<ResourceType>,
    behaviours: Vec<Behaviour>,
    systems: Vec<Registered>,
    content: Vec<PathBuf>,
}

impl Rules {
    /// The shared layer, with a plugin of the custom layer on top.
    pub fn new(plugin: impl FnOnce(&mut Self)) -> Result<Self, DuplicateName> {
        let (components, resources, behaviours, systems, content) = Default::default();
        let mut rules = Self { components, resources, behaviours, systems, content };
        super::plugin(&mut rules);
        for component in &mut rules.components {
            component.label = None;
        }
        plugin(&mut rules);
        let mut names = BTreeSet::new();
        if let Some(twice) = rules.behaviours.iter().find(|behaviour| !names.insert(behaviour.name)) {
            return Err(DuplicateName(twice.name));
        }
        // So that the order of registration is no part of a checksum.
        rules.components.sort_by_key(|component| component.label);
        rules.resources.sort_by_key(|resource| resource.label);
        rules.systems.sort_by_key(|system| (system.stage, system.closes));
        Ok(rules)
    }

    /// Puts the marker `T` on everything whose file gives `name` in that role.
    ///
    /// A navi's is made afresh whenever a draw opens or a form changes. A virus's and a chip's are made once.
    pub fn behaviour<T>(&mut self, role: Role, name: &'static str) -> &mut Self
    where
        T: Component + Clone + Hash + Default,
    {
        self.add_behaviour::<T>(role, name, false)
    }

    /// The same, but a navi keeps the marker as it is for as long as its file or one of its forms names it.
    pub fn lasting_behaviour<T>(&mut self, role: Role, name: &'static str) -> &mut Self
    where
        T: Component + Clone + Hash + Default,
    {
        self.add_behaviour::<T>(role, name, true)
    }

    /// Runs a system on every tick, in every battle. Its queries keep it to its own markers, and none may filter
    /// by change.
    pub fn system<M, S>(&mut self, stage: Stage, system: S) -> &mut Self
    where
        S: IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
    {
        let make = Arc::new(move || Box::new(IntoSystem::into_system(system)) as _);
        self.systems.push(Registered {
            stage,
            closes: false,
            need: None,
            marker: None,
            body: None,
            condition: None,
            make,
        });
        self
    }

    /// For systems that run only while something in the battle has a `T`. They cost other battles nothing.
    pub fn with<T: Component>(&mut self) -> SystemsWith<'_> {
        SystemsWith { rules: self, marker: World::register_component::<T> }
    }

    /// Runs a system in [`Stage::Act`], only on ticks that leave an attack to a marker to launch. It finds its own
    /// with [`BattleEvents::launches_for`](crate::BattleEvents::launches_for).
    pub fn launcher<M, S>(&mut self, system: S) -> &mut Self
    where
        S: IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
    {
        self.system(Stage::Act, system).only_when(Need::MarkersLaunch)
    }

    /// Makes `T` part of snapshots and checksums. Anything that a marker puts on a missile or a body needs this.
    pub fn component<T: Component + Clone + Hash>(&mut self) -> &mut Self {
        self.add_component::<T>(short_name::<T>())
    }

    /// Gives every battle a `T`, as part of its snapshots, and of its checksums once it is not the default.
    pub fn resource<T: Resource + Clone + Hash + Default>(&mut self) -> &mut Self {
        if self.resources.iter().all(|known| known.id != TypeId::of::<T>()) {
            self.resources.push(ResourceType::custom::<T>(short_name::<T>()));
        }
        self
    }

    /// Names a folder of content that goes with the plugin, for `run_with` and `game_with` to load.
    pub fn content(&mut self, folder: impl Into<PathBuf>) -> &mut Self {
        self.content.push(folder.into());
        self
    }

    /// The folders that [`content`](Self::content) has named.
    pub fn content_folders(&self) -> &[PathBuf] {
        &self.content
    }

    /// What content files may name.
    pub fn behaviour_names(&self) -> BehaviourNames {
        BehaviourNames(self.behaviours.iter().map(|behaviour| (behaviour.role, behaviour.name)).collect())
    }

    fn add_behaviour<T>(&mut self, role: Role, name: &'static str, lasts: bool) -> &mut Self
    where
        T: Component + Clone + Hash + Default,
    {
        let mark = |entity: &mut EntityWorldMut| {
            entity.insert_if_new(T::default());
        };
        let unmark = |entity: &mut EntityWorldMut| {
            entity.remove::<T>();
        };
        self.behaviours.push(Behaviour { role, name, marker: TypeId::of::<T>(), lasts, mark, unmark });
        self.add_component::<T>(name)
    }

    fn add_component<T: Component + Clone + Hash>(&mut self, label: &'static str) -> &mut Self {
        if self.components.iter().all(|known| known.id != TypeId::of::<T>()) {
            self.components.push(ComponentType::of::<T>(label));
        }
        self
    }

    /// For a resource that the set-up inserts.
    pub(super) fn shared_resource<T: Resource + Clone + Hash>(&mut self) -> &mut Self {
        self.resources.push(ResourceType::shared::<T>());
        self
    }

    /// The system that was last added must see what the markers have done in its stage.
    pub(super) fn closing(&mut self) -> &mut Self {
        self.change_last(|it| it.closes = true)
    }

    /// For the system that was last added.
    pub(super) fn only_when(&mut self, need: Need) -> &mut Self {
        self.change_last(|it| it.need = Some(need))
    }

    /// For the system that was last added: something with its marker must have such a body.
    pub(super) fn only_for(&mut self, body: fn(&Body) -> bool) -> &mut Self {
        self.change_last(|it| it.body = Some(body))
    }

    /// For the system that was last added.
    pub(super) fn only_if<M, S>(&mut self, condition: S) -> &mut Self
    where
        S: IntoSystem<(), bool, M> + Copy + Send + Sync + 'static,
    {
        self.change_last(|it| {
            it.condition = Some(Arc::new(move || Box::new(IntoSystem::into_system(condition))))
        })
    }

    fn change_last(&mut self, change: impl FnMut(&mut Registered)) -> &mut Self {
        self.systems.last_mut().into_iter().for_each(change);
        self
    }

    pub(super) fn insert_custom_resources(&self, world: &mut World) {
        for resource in &self.resources {
            (resource.insert)(world);
        }
    }

    /// A marker that is there already stays as it is.
    pub(super) fn mark(&self, entity: &mut EntityWorldMut, name: &str) {
        if let Some(behaviour) = self.behaviours.iter().find(|behaviour| behaviour.name == name) {
            (behaviour.mark)(entity);
        }
    }

    /// Leaves a navi with just the markers of these names.
    pub(super) fn mark_afresh(&self, navi: &mut EntityWorldMut, names: &[&str]) {
        let kept = || self.behaviours.iter().filter(|it| it.lasts && names.contains(&it.name));
        for behaviour in &self.behaviours {
            if navi.contains_type_id(behaviour.marker) && kept().all(|kept| kept.marker != behaviour.marker) {
                (behaviour.unmark)(navi);
            }
        }
        for name in names {
            self.mark(navi, name);
        }
    }

    pub(super) fn sequence(&self, stages: impl RangeBounds<Stage>, world: &mut World) -> Sequence {
        Sequence::new(self.systems.iter().filter(|system| stages.contains(&system.stage)).cloned(), world)
    }
}

/// What [`Rules::with`] gives.
pub struct SystemsWith<'a> {
    rules: &'a mut Rules,
    marker: fn(&mut World) -> ComponentId,
}

impl<'a> SystemsWith<'a> {
    /// As [`Rules::system`], but it is passed over while nothing has the component.
    pub fn system<M, S>(self, stage: Stage, system: S) -> Self
    where
        S: IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
    {
        self.rules.system(stage, system).change_last(|it| it.marker = Some(self.marker));
        self
    }

    /// To say more of the system that was last added.
    pub(super) fn and(self) -> &'a mut Rules {
        self.rules
    }
}

/// Without its crate and modules, so that moving a type moves no checksum.
fn short_name<T>() -> &'static str {
    let name = std::any::type_name::<T>();
    name.rsplit_once("::").map_or(name, |(_, last)| last)
}
