//! What running attacks may touch. They hurt only by writing to a panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Source;
use crate::battle::body::{Bodies, find};
use crate::battle::cue::Cues;
use crate::battle::panels::Strike;
use crate::battle::{BattleId, Body, Ids, Panels, Round};
use crate::content::{Element, Hit, PanelId, PanelSet};

#[derive(SystemParam)]
pub(super) struct Field<'w, 's> {
    pub panels: ResMut<'w, Panels>,
    pub bodies: Bodies<'w, 's>,
    pub round: Res<'w, Round>,
    pub ids: ResMut<'w, Ids>,
    pub cues: ResMut<'w, Cues>,
    pub commands: Commands<'w, 's>,
}

impl Field<'_, '_> {
    /// The panel's occupant, unless this hit would pass through it.
    pub fn target_on(&self, at: PanelId, source: &Source, hit: &Hit) -> Option<&Body> {
        let occupant = self.panels[at].occupant?;
        let (_, body) = self.bodies.iter().find(|&(&id, _)| id == occupant)?;
        body.is_target_of(source.side, hit).then_some(body)
    }

    /// The attacker's panel and body, while it stands.
    pub fn user(&mut self, source: &Source) -> Option<(PanelId, Mut<'_, Body>)> {
        self.panels.locate(source.attacker).zip(find(&mut self.bodies, source.attacker))
    }

    /// Writes a hit on each panel, sparing the targets in `struck` and adding the new ones to it.
    pub fn strike(&mut self, panels: PanelSet, hit: &Hit, source: &Source, struck: &mut Vec<BattleId>) {
        let panels = match hit.element {
            Some(Element::Spark) => panels.iter().flat_map(|at| self.panels.pool(at).iter()).collect(),
            _ => panels,
        };
        let strike =
            Strike { hit: *hit, attacker: source.attacker, side: source.side, plain_shot: source.plain_shot };
        for at in panels.iter() {
            let target = self.target_on(at, source, hit).map(|body| body.id);
            if !target.is_some_and(|target| struck.contains(&target)) {
                struck.extend(target);
                self.panels.write_damage(at, strike);
            }
        }
    }

    pub fn spawn(&mut self, attack: impl Component) {
        self.commands.spawn((self.ids.next(), attack));
    }
}
