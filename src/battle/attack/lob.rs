//! Lobs: thrown over everything, and carried by the wind.

use bevy_ecs::prelude::*;
use tidewire_content::{Anchor, Look, PanelId, Part, Timeline, Veer, Wind};

use super::field::Field;
use super::{Cast, Source};
use crate::{BattleId, CueKind, Round, in_order};

#[derive(Component, Clone, Hash)]
pub struct Lob {
    pub source: Source,
    pub look: Look,
    pub from: PanelId,
    /// Where it comes down, which may be off the raft.
    pub column: i32,
    pub row: i32,
    pub age: u32,
    pub flight: u32,
    pub(super) lands: Timeline,
}

impl Lob {
    pub(super) fn throw(part: &Part, source: &Source, from: PanelId, wind: Wind) -> Option<Self> {
        let Part::Lob { range, seeks, flight, lands, look } = part else { return None };
        let target = source.anchor(Anchor::Target, from);
        let carry = i32::from(*range) * source.side.ahead() + i32::from(wind) + source.lean;
        let (column, row) = if *seeks {
            (target.column(), target.row())
        } else {
            (from.column() + carry, from.row() + source.veer.rows())
        };
        // The throw has used up the aim, so that what skips on from the landing goes straight.
        let source = Source { veer: Veer::Straight, lean: 0, ..source.clone() };
        Some(Self {
            source,
            look: *look,
            from,
            column,
            row,
            age: 0,
            flight: flight.get().into(),
            lands: lands.clone(),
        })
    }

    pub(super) fn landing(&self) -> Option<PanelId> {
        PanelId::at(self.column, self.row)
    }
}

/// Says whether any has come down.
pub(super) fn fly_lobs(mut lobs: Query<&mut Lob>, round: Res<Round>) -> bool {
    lobs.iter_mut().fold(false, |any, mut lob| {
        lob.age += u32::from(lob.source.runs_in(&round));
        any || lob.age == lob.flight
    })
}

pub(super) fn land_lobs(lobs: Query<(&BattleId, (Entity, &Lob))>, mut field: Field) {
    for (entity, lob) in in_order(lobs.iter().filter(|(_, (_, lob))| lob.age == lob.flight)) {
        field.commands.entity(entity).despawn();
        match lob.landing() {
            Some(at) => field.spawn(Cast::new(lob.lands.clone(), lob.source.clone(), at)),
            None => field.cues.push(CueKind::Splashed { column: lob.column, row: lob.row }),
        }
    }
}
