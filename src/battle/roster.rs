//! A battle's entities in id order, so that reading a battle needs no query and no sort.

use bevy_ecs::archetype::ArchetypeId;
use bevy_ecs::prelude::*;
use tidewire_content::Side;

use super::attack::Cast;
use super::{BattleId, Body, Chip, Crate, Lob, Mine, Missile};

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub id: BattleId,
    pub entity: Entity,
    pub kind: Kind,
    archetype: ArchetypeId,
}

/// Which of the shared layer's components an entity is known by, with what never changes in it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Fighter,
    Crate { acts: bool },
    Chip,
    Cast(Side),
    Lob,
    Missile,
    Mine,
    Other,
}

type Marks =
    (Option<&'static Crate>, Has<Body>, Has<Chip>, Option<&'static Cast>, Has<Lob>, Has<Missile>, Has<Mine>);

pub(super) struct Roster {
    query: QueryState<(&'static BattleId, Entity, Marks)>,
    crates: QueryState<&'static Body, With<Crate>>,
    members: Vec<Member>,
}

impl Roster {
    pub fn new(world: &mut World) -> Self {
        Self { query: world.query(), crates: world.query_filtered(), members: Vec::new() }
    }

    pub fn all(&self) -> &[Member] {
        &self.members
    }

    /// In no order, which is the quickest.
    pub fn crates<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Body> {
        self.crates.iter_manual(world)
    }

    /// Says whether any entity has come or gone, or has other components.
    pub fn update(&mut self, world: &World) -> bool {
        let archetype = |entity| Some(world.entities().get_spawned(entity).ok()?.archetype_id);
        let rows = self.query.iter(world);
        if rows.len() == self.members.len()
            && self.members.iter().all(|it| archetype(it.entity) == Some(it.archetype))
        {
            return false;
        }
        self.crates.update_archetypes(world);
        self.members.clear();
        self.members.extend(rows.filter_map(|(&id, entity, marks)| {
            let kind = match marks {
                (Some(made), true, ..) => Kind::Crate { acts: made.has_actions() },
                (_, true, ..) => Kind::Fighter,
                (_, _, true, ..) => Kind::Chip,
                (.., Some(cast), _, _, _) => Kind::Cast(cast.source.side),
                (.., true, _, _) => Kind::Lob,
                (.., true, _) => Kind::Missile,
                (.., true) => Kind::Mine,
                _ => Kind::Other,
            };
            Some(Member { id, entity, kind, archetype: archetype(entity)? })
        }));
        self.members.sort_unstable_by_key(|it| it.id);
        true
    }
}
