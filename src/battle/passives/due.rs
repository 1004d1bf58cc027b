//! Whether any trigger can have a moment to answer. On most ticks none has, and asking is far cheaper than firing.

use bevy_ecs::prelude::*;

use super::Passives;
use super::moment::Surroundings;
use crate::{BattleEvents, BattleId, Body, Panels};

pub(super) fn winds_up(wearers: Query<&Body, With<Passives>>) -> bool {
    wearers.iter().any(|body| body.action().is_some_and(|it| it.age == 0))
}

pub(super) fn sinks(wearers: Query<&Body, With<Passives>>) -> bool {
    wearers.iter().any(|body| body.hp == 0 && body.fell_at.is_none())
}

pub(super) fn reacts(
    wearers: Query<(&BattleId, &Passives)>,
    (events, panels): (Res<BattleEvents>, Res<Panels>),
    around: Surroundings,
) -> bool {
    let round = &around.round;
    let has_timer = |who, it: &Passives| {
        it.next_timer <= round.fought
            && it.timers_ready_by(round.fought).any(|(armed, _)| !around.rules_out(&armed.when, who, &panels))
    };
    !events.0.is_empty() || wearers.iter().any(|(&who, it)| it.round != round.number || has_timer(who, it))
}
