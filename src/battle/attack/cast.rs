//! A launched attack working through its timeline, whatever becomes of its user.

use bevy_ecs::prelude::*;
use tidewire_content::{PanelId, Part, Timeline};

use super::Source;
use super::field::Field;
use crate::{BattleId, in_order};

#[derive(Component, Clone, Hash)]
pub struct Cast {
    pub(super) timeline: Timeline,
    pub(crate) source: Source,
    pub(super) origin: PanelId,
    /// Ticks that it waits before it begins.
    pub(super) delay: u32,
    /// Ticks of the timeline that have run.
    pub(super) age: u32,
}

impl Cast {
    pub fn new(timeline: Timeline, source: Source, origin: PanelId) -> Self {
        Self { timeline, source, origin, delay: 0, age: 0 }
    }

    pub(crate) fn delayed(self, delay: u32) -> Self {
        Self { delay, ..self }
    }

    /// Runs one tick, and says whether it goes on.
    pub(super) fn advance(&mut self, field: &mut Field) -> bool {
        if self.delay > 0 {
            self.delay -= 1;
            return true;
        }
        for beat in self.timeline.beats().iter().filter(|beat| beat.tick == self.age) {
            let Some(origin) = self.source.origin_of(beat, self.origin) else { continue };
            field.perform(&beat.part, &self.source, origin);
            if matches!(beat.part, Part::Lunge(_) | Part::Leap) && self.source.is_in_person() {
                self.origin = field.panels.locate(self.source.attacker).unwrap_or(self.origin);
            }
        }
        self.age += 1;
        self.age <= self.timeline.last_tick()
    }
}

pub(super) fn advance_casts(mut casts: Query<(&BattleId, (Entity, &mut Cast))>, mut field: Field) {
    for (entity, mut cast) in in_order(&mut casts) {
        if cast.source.runs_in(&field.round) && !cast.advance(&mut field) {
            field.commands.entity(entity).despawn();
        }
    }
}
