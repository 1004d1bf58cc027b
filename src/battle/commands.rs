//! What a marker's system can add to a battle.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use tidewire_content::{ChipDef, Def, PanelId, Timeline};

use super::attack::{Cast, Reserved, Room};
use super::cue::Cues;
use super::{Activity, BattleId, Body, BodyKind, Chip, Crate, CueKind, Ids, Missile, Panels, Source};

/// Launches attacks, spawns missiles, bodies and chips, and makes cues.
///
/// It borrows no component and not [`Panels`], so a system can ask for any of those beside it. What it spawns is
/// there for the next system. Past the limit of 512 attacks at once, nothing more is launched.
#[derive(SystemParam)]
pub struct BattleCommands<'w, 's> {
    ids: ResMut<'w, Ids>,
    room: ResMut<'w, Room>,
    reserved: ResMut<'w, Reserved>,
    cues: ResMut<'w, Cues>,
    commands: Commands<'w, 's>,
}

impl BattleCommands<'_, '_> {
    /// Runs parts from a panel, beginning in the next [`Stage::Strike`](crate::Stage::Strike).
    pub fn launch(&mut self, parts: &Timeline, source: &Source, origin: PanelId) {
        if let Some(id) = self.reserved.take(source.attacker).or_else(|| self.next_attack()) {
            self.commands.spawn((id, Cast::new(parts.clone(), source.clone(), origin)));
        }
    }

    /// The same after this many ticks, in which it can be seen coming.
    pub fn launch_later(&mut self, parts: &Timeline, source: &Source, origin: PanelId, ticks: u32) {
        if let Some(id) = self.next_attack() {
            self.commands.spawn((id, Cast::new(parts.clone(), source.clone(), origin).delayed(ticks)));
        }
    }

    pub(crate) fn show(&mut self, cue: CueKind) {
        self.cues.push(cue);
    }

    /// Sets a missile flying. Insert a registered component to find it again, and steer it by its `heading`.
    pub fn spawn_missile(&mut self, missile: Missile) -> Option<EntityCommands<'_>> {
        let id = self.next_attack()?;
        self.cues.push(CueKind::MissileLeft { look: missile.look });
        Some(self.commands.spawn((id, missile)))
    }

    /// Stands an obstacle on a panel, if that has room. It looks like the `prop` of the source's chip or
    /// attacker. Move it with [`Body::step`], and end it by setting its `hp` to 0.
    pub fn spawn_body(
        &mut self,
        source: &Source,
        at: PanelId,
        hp: u32,
        panels: &mut Panels,
    ) -> Option<EntityCommands<'_>> {
        let id = panels[at].has_room().then(|| self.ids.next())?;
        panels.place(id, at, false);
        self.cues.push(CueKind::Placed { at });
        let body = Body::new(id, BodyKind::Crate, source.side, hp.max(1));
        Some(self.commands.spawn((id, body, Crate::idle(source))))
    }

    /// Puts a chip behind a navi's hoisted ones. It never goes into the deck.
    pub fn give_chip(&mut self, holder: BattleId, chip: &Def<ChipDef>) -> EntityCommands<'_> {
        self.commands.spawn((self.ids.next(), Chip::lent(holder, chip.clone())))
    }

    /// Removes a missile, or anything else that is no body.
    pub fn despawn(&mut self, entity: Entity) {
        self.commands.entity(entity).despawn();
    }

    /// Takes a crate off the raft at once, without breaking it.
    pub fn remove_body(&mut self, entity: Entity, body: &Body, panels: &mut Panels) {
        panels.lift(body.id, true);
        self.despawn(entity);
    }

    /// Moves a body at once to a free panel of its side, unless it is rooted. Says whether it did.
    pub fn warp(&mut self, body: &Body, to: PanelId, panels: &mut Panels) -> bool {
        let is_free = panels[to].owner == body.side && body.fits(to, panels);
        let can_go =
            body.statuses.root == 0 && !body.traits.wide && !matches!(body.activity, Activity::Step(_));
        let Some(from) = panels.locate(body.id).filter(|_| is_free && can_go) else { return false };
        panels.place(body.id, to, body.floats());
        self.cues.push(CueKind::Warped { from, to });
        true
    }

    /// Stuns a fighter, unless it is immune just now.
    pub fn stun(&mut self, body: &mut Body, panels: &mut Panels) {
        body.stun(panels, &mut self.cues);
    }

    /// Shows and sounds what the `cues` of this fighter, its forms or the battle's chips give for the name.
    pub fn cue(&mut self, name: &'static str, fighter: BattleId, at: PanelId) {
        self.cues.push(CueKind::Named { name, fighter, at });
    }

    fn next_attack(&mut self) -> Option<BattleId> {
        self.room.take().then(|| self.ids.next())
    }
}
