//! Defeats, and the end of the battle.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use tidewire_content::Side;

use super::cue::Cues;
use super::{
    BattleEvent, BattleEvents, BattleId, Body, CueKind, Panels, Phase, Round, Rules, Stage, in_order,
};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Settle, settle_defeats);
}

/// Who has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Outcome {
    Red,
    Blue,
    Draw,
}

impl From<Side> for Outcome {
    fn from(winner: Side) -> Self {
        match winner {
            Side::Red => Self::Red,
            Side::Blue => Self::Blue,
        }
    }
}

fn settle_defeats(
    mut bodies: Query<(&BattleId, (Entity, &mut Body))>,
    mut panels: ResMut<Panels>,
    mut round: ResMut<Round>,
    mut cues: ResMut<Cues>,
    mut events: ResMut<BattleEvents>,
    mut commands: Commands,
) {
    let mut stands = [false; 2];
    let falling = bodies.iter_mut().filter(|(_, (_, body))| {
        stands[body.side as usize] |= body.is_fighter() && body.hp > 0;
        body.hp == 0 && body.fell_at.is_none()
    });
    for (entity, mut body) in in_order(falling) {
        let Some(at) = panels.lift(body.id, body.floats()) else { continue };
        if let Some(berth) = panels.berth_of(body.id) {
            panels.set_berth(berth, None);
        }
        body.interrupt(&mut panels);
        (body.fell_at, body.statuses, body.shielding) = (Some(at), Default::default(), None);
        cues.push(CueKind::Defeated { at, kind: body.kind });
        events.push(BattleEvent::Defeated { who: body.id, at, kind: body.kind });
        if !body.is_fighter() {
            commands.entity(entity).despawn();
        }
    }
    let outcome = match (stands[Side::Red as usize], stands[Side::Blue as usize]) {
        (true, true) => return,
        (true, false) => Outcome::Red,
        (false, true) => Outcome::Blue,
        (false, false) => Outcome::Draw,
    };
    round.phase = Phase::Over(outcome);
    cues.push(CueKind::Ended(outcome));
}
