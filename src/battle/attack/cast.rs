//! A launched attack working through its timeline, whatever becomes of its user.

use bevy::prelude::*;

use super::field::Field;
use super::reach::{anchored, row_ahead};
use super::{Lob, Missile, Source};

use crate::battle::{BattleId, Body, BodyKind, Crate, CueKind, in_order};
use crate::content::{PanelId, PanelSet, Part, Status, Timeline};

#[derive(Component, Clone, Hash)]
pub struct Cast {
    pub(super) timeline: Timeline,
    pub(super) source: Source,
    pub(super) origin: PanelId,
    /// Ticks of the timeline that have run.
    pub(super) age: u32,
}

impl Cast {
    pub fn new(timeline: Timeline, source: Source, origin: PanelId) -> Self {
        Self { timeline, source, origin, age: 0 }
    }

    fn perform(&self, part: &Part, field: &mut Field) {
        let (source, origin, side) = (&self.source, self.origin, self.source.side);
        match part {
            Part::Shot { hit, range, look } => {
                let row = || row_ahead(origin, side, *range);
                let target = row().find(|&at| field.target_on(at, source, hit).is_some());
                field.strike(PanelSet::from_iter(target), hit, source, &mut Vec::new());
                let to = target.or(row().last()).unwrap_or(origin);
                field.cues.push(CueKind::Shot {
                    side,
                    from: origin,
                    to,
                    landed: target.is_some(),
                    look: *look,
                });
            }
            Part::Area { hit, panels, from, look } => {
                let (centre, panels) = anchored(*from, panels, source, origin);
                field.strike(panels, hit, source, &mut Vec::new());
                field.cues.push(CueKind::Burst { side, centre, panels, look: *look });
            }
            Part::Bolt { .. } | Part::Wave { .. } | Part::Tracker { .. } | Part::Shaped { .. } => {
                if let Some(missile) = Missile::launch(part, source, origin) {
                    field.cues.push(CueKind::MissileLeft { look: missile.look });
                    field.spawn(missile);
                }
            }
            Part::Lob { range, flight, lands } => {
                let column = Lob::landing_column(*range, source, origin, field.round.wind);
                let (flight, lands, source) = (flight.get().into(), lands.clone(), source.clone());
                field.spawn(Lob { source, from: origin, column, age: 0, flight, lands });
            }
            Part::Status(status, ticks) => {
                let Some((at, mut user)) = field.user(source) else { return };
                let left = match status {
                    Status::Invisible => &mut user.statuses.invisible,
                    Status::Invincible => &mut user.statuses.invincible,
                };
                *left = (*left).max(*ticks);
                field.cues.push(CueKind::Veiled { at });
            }
            Part::Heal(amount) => {
                let Some((at, mut user)) = field.user(source) else { return };
                let amount = user.heal((*amount).into());
                field.cues.push(CueKind::Healed { at, amount });
            }
            Part::Crate { hp } => {
                let Some(at) = origin.toward(side.facing()).filter(|&at| field.panels[at].has_room()) else {
                    return;
                };
                let id = field.ids.next();
                field.panels.place(id, at);
                let body = Body::new(id, BodyKind::Crate, side, hp.get().into());
                field.commands.spawn((id, body, Crate(source.chip.clone())));
                field.cues.push(CueKind::Placed { at });
            }
            Part::Claim(ticks) => {
                for at in PanelId::all().filter(|at| at.column() == side.other().front_column()) {
                    if field.panels[at].is_vacant() {
                        field.panels.claim(at, side, ticks.get());
                        field.cues.push(CueKind::Claimed { at });
                    }
                }
            }
            Part::Panels { kind, panels, from } => {
                anchored(*from, panels, source, origin)
                    .1
                    .iter()
                    .for_each(|at| field.panels.change(at, *kind));
            }
            // A timeline has already turned these into ticks.
            Part::Wait(_) | Part::Repeat { .. } => {}
        }
    }
}

pub(super) fn advance_casts(mut casts: Query<(&BattleId, (Entity, &mut Cast))>, mut field: Field) {
    for (entity, mut cast) in in_order(&mut casts) {
        for (_, part) in cast.timeline.beats().iter().filter(|(tick, _)| *tick == cast.age) {
            cast.perform(part, &mut field);
        }
        cast.age += 1;
        if cast.age > cast.timeline.last_tick() {
            field.commands.entity(entity).despawn();
        }
    }
}
