//! Summons: allies who act one after another while the rest of the battle stands still.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use tidewire_content::{PanelId, Timeline};

use super::field::Field;
use super::{Cast, Lob, Missile, Source};
use crate::{Activity, CueKind, Phase};

pub const SUMMON_ENTRANCE_TICKS: u32 = 40;
pub const SUMMON_EXIT_TICKS: u32 = 20;
/// After this an ally leaves, and takes its unfinished attacks along.
const LONGEST_VISIT: u32 = 600;

#[derive(Clone, Hash)]
pub struct Summon {
    pub source: Source,
    pub at: PanelId,
    /// Ticks for which it has held the battle.
    pub age: u32,
    /// Ticks since the last of its attacks ended.
    pub leaving: u32,
    pub parts: Timeline,
}

/// In the order in which they were launched. The first is on stage.
#[derive(Resource, Clone, Default, Hash)]
pub struct Summons(VecDeque<Summon>);

impl Summons {
    pub fn present(&self) -> Option<&Summon> {
        self.0.front()
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        self.0.iter().map(|summon| &summon.source)
    }

    pub(super) fn call(&mut self, parts: &Timeline, source: &Source, at: PanelId) {
        let source = Source { summoned: true, ..source.left_behind() };
        self.0.push_back(Summon { source, at, age: 0, leaving: 0, parts: parts.clone() });
    }
}

pub(super) fn run_summons(
    casts: Query<(Entity, &Cast)>,
    lobs: Query<(Entity, &Lob)>,
    missiles: Query<(Entity, &Missile)>,
    mut field: Field,
) {
    if field.round.phase != Phase::Fight {
        field.summons.0.clear();
    }
    if field.round.held
        && let Some(mut summon) = field.summons.0.pop_front()
    {
        summon.age += 1;
        let attacks = (casts.iter().map(|(entity, it)| (entity, &it.source)))
            .chain(lobs.iter().map(|(entity, it)| (entity, &it.source)))
            .chain(missiles.iter().map(|(entity, it)| (entity, &it.source)));
        let acting: Vec<_> =
            attacks.filter(|(_, source)| source.summoned).map(|(entity, _)| entity).collect();
        summon.leaving += u32::from(summon.age > SUMMON_ENTRANCE_TICKS && acting.is_empty());
        if summon.age == LONGEST_VISIT {
            for attack in acting {
                field.commands.entity(attack).despawn();
            }
        }
        if summon.age == SUMMON_ENTRANCE_TICKS {
            summon.source.target = field.nearest_enemy(summon.at, summon.source.side);
            field.spawn(Cast::new(summon.parts.clone(), summon.source.clone(), summon.at));
        }
        if summon.leaving < SUMMON_EXIT_TICKS {
            field.summons.0.push_front(summon);
        }
    }
    field.round.held = field.summons.present().is_some();
    if field.summons.present().is_some_and(|summon| summon.age == 0) {
        field.cues.push(CueKind::Summoned);
        // Timers stand still, and one moment's parry must not last the whole visit.
        for (_, mut body) in &mut field.bodies {
            if let Activity::Guard(guard) = &mut body.activity {
                guard.parry_left = 0;
            }
        }
    }
}
