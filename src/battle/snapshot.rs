//! Saving, restoring and checksumming every registered piece of state.

use std::any::TypeId;
use std::hash::{Hash, Hasher};

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use rustc_stable_hash::StableSipHasher128;

use super::cue::Cues;
use super::{Battle, BattleEvents};

type ComponentCopy = Box<dyn Fn(&mut EntityWorldMut) + Send + Sync>;
type ResourceCopy = Box<dyn Fn(&mut World) + Send + Sync>;

#[derive(Clone)]
pub(super) struct ComponentType {
    pub id: TypeId,
    /// None for the shared layer's, which go by their places in the list.
    pub label: Option<&'static str>,
    copy: fn(EntityRef) -> Option<ComponentCopy>,
    pub register: fn(&mut World) -> ComponentId,
    hash: fn(EntityRef, &mut StableSipHasher128),
}

impl ComponentType {
    pub fn of<T: Component + Clone + Hash>(label: &'static str) -> Self {
        Self {
            id: TypeId::of::<T>(),
            label: Some(label),
            copy: |entity| {
                let value = entity.get::<T>()?.clone();
                Some(Box::new(move |entity| {
                    entity.insert(value.clone());
                }))
            },
            register: World::register_component::<T>,
            hash: |entity, hasher| {
                if let Some(value) = entity.get::<T>() {
                    value.hash(hasher);
                }
            },
        }
    }
}

#[derive(Clone)]
pub(super) struct ResourceType {
    pub id: TypeId,
    pub label: Option<&'static str>,
    pub insert: fn(&mut World),
    copy: fn(&World) -> ResourceCopy,
    hash: fn(&World, Option<&str>, &mut StableSipHasher128),
}

impl ResourceType {
    pub fn shared<T: Resource + Clone + Hash>() -> Self {
        Self {
            id: TypeId::of::<T>(),
            label: None,
            insert: |_| {},
            copy: |world| {
                let value = world.resource::<T>().clone();
                Box::new(move |world| world.insert_resource(value.clone()))
            },
            hash: |world, _, hasher| world.resource::<T>().hash(hasher),
        }
    }

    pub fn custom<T: Resource + Clone + Hash + Default>(label: &'static str) -> Self {
        Self {
            label: Some(label),
            insert: |world| world.insert_resource(T::default()),
            hash: |world, label, hasher| {
                let sum = sum_of(world.resource::<T>());
                if sum != sum_of(&T::default()) {
                    (label, sum).hash(hasher);
                }
            },
            ..Self::shared::<T>()
        }
    }
}

fn sum_of(value: &impl Hash) -> u64 {
    let mut hasher = StableSipHasher128::new();
    value.hash(&mut hasher);
    Hasher::finish(&hasher)
}

/// A battle's whole state after some tick.
pub struct Snapshot {
    resources: Vec<ResourceCopy>,
    entities: Vec<Vec<ComponentCopy>>,
}

impl Battle {
    /// A copy of the whole state.
    pub fn snapshot(&self) -> Snapshot {
        let copy = |entity| {
            let carried = self.component_types(entity).filter(|&(_, is_there)| is_there);
            carried.filter_map(|(kind, _)| (kind.copy)(entity)).collect()
        };
        Snapshot {
            resources: self.rules.resources.iter().map(|kind| (kind.copy)(&self.world)).collect(),
            entities: self.members().map(copy).collect(),
        }
    }

    /// Goes back, or forward, to a snapshot of a battle with the same rules.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        for member in self.roster.all() {
            self.world.despawn(member.entity);
        }
        for put_back in &snapshot.resources {
            put_back(&mut self.world);
        }
        // In reverse, so that a system which leans on query order fails the replay tests.
        for components in snapshot.entities.iter().rev() {
            let mut entity = self.world.spawn_empty();
            for put_back in components {
                put_back(&mut entity);
            }
        }
        let tick = self.tick();
        self.world.resource_mut::<Cues>().begin(tick);
        self.world.resource_mut::<BattleEvents>().0.clear();
        self.roster.update(&self.world);
        self.world.clear_trackers();
    }

    /// Of the whole state. Markers that are registered and not in use are no part of it.
    pub fn checksum(&self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        for kind in &self.rules.resources {
            (kind.hash)(&self.world, kind.label, &mut hasher);
        }
        for entity in self.members() {
            for (kind, is_there) in self.component_types(entity) {
                match (kind.label, is_there) {
                    (None, false) => None::<()>.hash(&mut hasher),
                    (None, true) => {
                        Some(()).hash(&mut hasher);
                        (kind.hash)(entity, &mut hasher);
                    }
                    // A marker that is not in use leaves no trace.
                    (Some(_), false) => {}
                    (Some(label), true) => {
                        label.hash(&mut hasher);
                        (kind.hash)(entity, &mut hasher);
                    }
                }
            }
        }
        Hasher::finish(&hasher)
    }

    /// Each registered type, and whether the entity has it. Asking by id is much quicker than by type.
    fn component_types(&self, entity: EntityRef) -> impl Iterator<Item = (&ComponentType, bool)> {
        self.rules
            .components
            .iter()
            .zip(&self.component_ids)
            .map(move |(kind, &id)| (kind, entity.contains_id(id)))
    }

    /// The names of types on battle entities that a snapshot would lose.
    pub fn unregistered_types(&self) -> Vec<String> {
        let registered = |id| self.rules.components.iter().any(|kind| Some(kind.id) == id);
        let carried = self.roster.all().iter().flat_map(|it| self.world.inspect_entity(it.entity)).flatten();
        carried.filter(|info| !registered(info.type_id())).map(|info| info.name().to_string()).collect()
    }
}
