//! Saving, restoring and checksumming every registered piece of state.

use std::any::TypeId;
use std::hash::{Hash, Hasher};

use bevy_ecs::prelude::*;
use rustc_stable_hash::StableSipHasher128;

use super::Battle;

type ComponentCopy = Box<dyn Fn(&mut EntityWorldMut) + Send + Sync>;
type ResourceCopy = Box<dyn Fn(&mut World) + Send + Sync>;

#[derive(Clone)]
pub(super) struct ComponentType {
    id: TypeId,
    copy: fn(EntityRef) -> Option<ComponentCopy>,
    hash: fn(EntityRef, &mut StableSipHasher128),
}

impl ComponentType {
    pub fn of<T: Component + Clone + Hash>() -> Self {
        Self {
            id: TypeId::of::<T>(),
            copy: |entity| {
                let value = entity.get::<T>()?.clone();
                Some(Box::new(move |entity| {
                    entity.insert(value.clone());
                }))
            },
            hash: |entity, hasher| entity.get::<T>().hash(hasher),
        }
    }
}

#[derive(Clone)]
pub(super) struct ResourceType {
    copy: fn(&World) -> ResourceCopy,
    hash: fn(&World, &mut StableSipHasher128),
}

impl ResourceType {
    pub fn of<T: Resource + Clone + Hash>() -> Self {
        Self {
            copy: |world| {
                let value = world.resource::<T>().clone();
                Box::new(move |world| world.insert_resource(value.clone()))
            },
            hash: |world, hasher| world.resource::<T>().hash(hasher),
        }
    }
}

/// A battle's whole state after some tick.
pub struct Snapshot {
    resources: Vec<ResourceCopy>,
    entities: Vec<Vec<ComponentCopy>>,
}

impl Battle {
    pub fn snapshot(&self) -> Snapshot {
        let copy = |entity| self.rules.components.iter().filter_map(|kind| (kind.copy)(entity)).collect();
        Snapshot {
            resources: self.rules.resources.iter().map(|kind| (kind.copy)(&self.world)).collect(),
            entities: self.members().map(|(_, entity)| copy(entity)).collect(),
        }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        for &(_, entity) in &self.entities {
            self.world.despawn(entity);
        }
        snapshot.resources.iter().for_each(|put_back| put_back(&mut self.world));
        // In reverse, so that a system which leans on query order fails the replay tests.
        for components in snapshot.entities.iter().rev() {
            let mut entity = self.world.spawn_empty();
            components.iter().for_each(|put_back| put_back(&mut entity));
        }
        let tick = self.tick();
        self.world.resource_mut::<super::cue::Cues>().begin(tick);
        self.index_entities();
    }

    pub fn checksum(&self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        self.rules.resources.iter().for_each(|kind| (kind.hash)(&self.world, &mut hasher));
        for (_, entity) in self.members() {
            self.rules.components.iter().for_each(|kind| (kind.hash)(entity, &mut hasher));
        }
        Hasher::finish(&hasher)
    }

    /// The names of types on battle entities that a snapshot would lose.
    pub fn unregistered_types(&self) -> Vec<String> {
        let registered = |id| self.rules.components.iter().any(|kind| Some(kind.id) == id);
        let carried =
            self.entities.iter().flat_map(|&(_, entity)| self.world.inspect_entity(entity)).flatten();
        carried.filter(|info| !registered(info.type_id())).map(|info| info.name().to_string()).collect()
    }
}
