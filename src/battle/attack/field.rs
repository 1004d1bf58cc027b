//! What running attacks may touch. They hurt only by writing to a panel.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use tidewire_content::{Element, Hit, Look, PanelId, PanelSet, Side, Timeline};

use super::{Cast, Lob, Mine, Missile, Source, Summons};
use crate::body::{Bodies, find};
use crate::cue::Cues;
use crate::panels::Strike;
use crate::{BattleId, Body, CueKind, Dice, Ids, Panels, Round, Weather, nearest_enemy};

/// Bounds the cost of a tick, whatever content does.
pub const MAX_LIVE_ATTACKS: usize = 512;

/// How many more missiles, lobs, mines and unfinished timelines may begin on this tick.
#[derive(Resource, Clone, Hash)]
pub struct Room(u16);

impl Default for Room {
    fn default() -> Self {
        Self(MAX_LIVE_ATTACKS as u16)
    }
}

impl Room {
    /// Says whether there was room for one more.
    pub fn take(&mut self) -> bool {
        let has_room = self.0 > 0;
        self.0 -= u16::from(has_room);
        has_room
    }
}

pub(super) fn measure_room(
    live: Query<(), Or<(With<Cast>, With<Missile>, With<Lob>, With<Mine>)>>,
    mut room: ResMut<Room>,
) {
    room.0 = MAX_LIVE_ATTACKS.saturating_sub(live.count()) as u16;
}

#[derive(SystemParam)]
pub(super) struct Field<'w, 's> {
    pub panels: ResMut<'w, Panels>,
    pub bodies: Bodies<'w, 's>,
    pub round: ResMut<'w, Round>,
    pub weather: ResMut<'w, Weather>,
    pub summons: ResMut<'w, Summons>,
    pub dice: ResMut<'w, Dice>,
    pub ids: ResMut<'w, Ids>,
    pub cues: ResMut<'w, Cues>,
    room: ResMut<'w, Room>,
    pub commands: Commands<'w, 's>,
}

/// What a hit would meet on a panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Met {
    Fighter,
    /// A crate of any kind, which stops even a piercing attack.
    Obstacle,
}

impl Field<'_, '_> {
    pub fn occupant(&self, at: PanelId) -> Option<&Body> {
        let occupant = self.panels[at].occupant?;
        self.bodies.iter().find_map(|(&id, body)| (id == occupant).then_some(body))
    }

    /// Nothing, if this hit would pass through.
    pub fn meets(&self, at: PanelId, source: &Source, hit: &Hit) -> Option<Met> {
        match self.occupant(at).filter(|body| body.is_target_of(source.side, hit)) {
            Some(body) if body.is_fighter() => Some(Met::Fighter),
            Some(_) => Some(Met::Obstacle),
            None => (self.weather.landed_supply() == Some(at)).then_some(Met::Obstacle),
        }
    }

    pub fn nearest_enemy(&self, from: PanelId, side: Side) -> Option<PanelId> {
        nearest_enemy(from, side, self.bodies.iter().map(|(_, body)| body), &self.panels)
    }

    /// The attacker's panel and body, while it stands.
    pub fn user(&mut self, source: &Source) -> Option<(PanelId, Mut<'_, Body>)> {
        self.panels.locate(source.attacker).zip(find(&mut self.bodies, source.attacker))
    }

    /// Writes a hit on each panel, sparing the targets in `struck` and adding the new ones to it.
    pub fn strike(
        &mut self,
        mut panels: PanelSet,
        hit: &Hit,
        look: Look,
        source: &Source,
        struck: &mut Vec<BattleId>,
    ) {
        let hit = source.boost.applied_to(hit);
        if hit.element == Some(Element::Spark) {
            let pools = panels.iter().flat_map(|at| self.panels.pool(at).iter());
            let wet = pools.filter(|&at| !self.occupant(at).is_some_and(Body::floats));
            panels = panels.iter().chain(wet).collect();
        }

        for at in panels.iter() {
            let target = self.occupant(at).filter(|body| body.is_target_of(source.side, &hit));
            let target = target.map(|body| body.id);
            if !target.is_some_and(|target| struck.contains(&target)) {
                struck.extend(target);
                if target.is_some() {
                    self.cues.push(CueKind::Struck { side: source.side, at, look });
                }
                self.panels.write_damage(at, Strike { hit, source: source.clone() });
            }
        }
    }

    /// Runs a timeline's first tick now, and leaves the rest to run.
    pub fn begin(&mut self, parts: &Timeline, source: &Source, origin: PanelId) {
        let mut cast = Cast::new(parts.clone(), source.clone(), origin);
        if cast.advance(self) {
            self.spawn(cast);
        }
    }

    pub fn spawn(&mut self, attack: impl Component) {
        if self.room.take() {
            self.commands.spawn((self.ids.next(), attack));
        }
    }
}
