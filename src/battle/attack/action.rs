//! A fighter's part in an attack: the wind-up, the launch and the recovery.

use bevy::prelude::*;

use super::{Cast, Source};
use crate::battle::cue::Cues;
use crate::battle::{Activity, BattleId, Body, Button, CueKind, Ids, Navi, Panels, in_order, nearest_enemy};
use crate::content::{Attack, ChipDef, Def, PanelId, Veer};

#[derive(Clone, Debug, Hash)]
pub struct Action {
    pub attack: Attack,
    pub chip: Option<Def<ChipDef>>,
    pub veer: Veer,
    /// Ticks of the action that have run.
    pub age: u32,
    target: Option<PanelId>,
}

impl Action {
    pub fn new(attack: Attack) -> Self {
        Self { attack, chip: None, veer: Veer::Straight, age: 0, target: None }
    }

    pub(in crate::battle) fn of_chip(chip: &Def<ChipDef>) -> Self {
        Self { chip: Some(chip.clone()), ..Self::new(chip.attack.clone()) }
    }

    /// Between ticks: how many more until the launch, if that is still to come.
    pub fn launches_in(&self) -> Option<u32> {
        u32::from(self.attack.windup).checked_sub(self.age).map(|waits| waits + 1)
    }

    pub(super) fn source(&self, body: &Body) -> Source {
        Source { chip: self.chip.clone(), target: self.target, veer: self.veer, ..Source::of(body) }
    }
}

pub(super) fn advance_actions(
    mut bodies: Query<(&BattleId, Entity, &mut Body, Option<&Navi>)>,
    panels: Res<Panels>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    let acting = bodies.iter().filter_map(|(id, entity, body, _)| match &body.activity {
        Activity::Action(action) => Some((id, (entity, body.side, panels.locate(*id)?, action.clone()))),
        _ => None,
    });
    for (entity, side, at, mut action) in in_order(acting) {
        if action.age == 0 {
            action.target = nearest_enemy(at, side, bodies.iter().map(|(_, _, body, _)| body), &panels);
        }
        let Ok((_, _, mut body, navi)) = bodies.get_mut(entity) else { continue };
        let source = action.source(&body);
        if action.age == 0 {
            cues.push(CueKind::WindUp { warned: source.warns });
        }
        if action.launches_in() == Some(1) {
            if action.attack.parts.hurts() {
                body.statuses.invisible = 0;
            }
            let lean = navi.map_or(0, |navi| navi.held.axis(Button::Left, Button::Right));
            commands
                .spawn((ids.next(), Cast::new(action.attack.parts.clone(), Source { lean, ..source }, at)));
            cues.push(CueKind::Launched { pose: action.attack.pose });
        }
        action.age += 1;
        body.activity =
            if action.age == action.attack.length() { Activity::Idle } else { Activity::Action(action) };
    }
}
