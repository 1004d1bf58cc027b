//! Lobs: thrown over everything, and carried by the wind.

use bevy::prelude::*;

use super::field::Field;
use super::{Cast, Source};
use crate::battle::{BattleId, CueKind, in_order};
use crate::content::{PanelId, Timeline, Wind};

#[derive(Component, Clone, Hash)]
pub struct Lob {
    pub source: Source,
    pub from: PanelId,
    /// Where it comes down in its row, which may be off the raft.
    pub column: i32,
    pub age: u32,
    pub flight: u32,
    pub(super) lands: Timeline,
}

impl Lob {
    pub(super) fn landing_column(range: u8, source: &Source, from: PanelId, wind: Wind) -> i32 {
        from.column() + i32::from(range) * source.side.ahead() + i32::from(wind) + source.lean
    }

    pub(super) fn landing(&self) -> Option<PanelId> {
        PanelId::at(self.column, self.from.row())
    }
}

pub(super) fn advance_lobs(mut lobs: Query<(&BattleId, (Entity, &mut Lob))>, mut field: Field) {
    for (entity, mut lob) in in_order(&mut lobs) {
        lob.age += 1;
        if lob.age == lob.flight {
            field.commands.entity(entity).despawn();
            match lob.landing() {
                Some(at) => field.spawn(Cast::new(lob.lands.clone(), lob.source.clone(), at)),
                None => field.cues.push(CueKind::Splashed { column: lob.column, row: lob.from.row() }),
            }
        }
    }
}
