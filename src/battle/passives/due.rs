//! Whether any trigger can have a moment to answer. On most ticks none has, and asking is far cheaper than firing.

use bevy_ecs::prelude::*;

use super::Passives;
use crate::{BattleEvents, Body, Round};

pub(super) fn winds_up(wearers: Query<&Body, With<Passives>>) -> bool {
    wearers.iter().any(|body| body.action().is_some_and(|it| it.age == 0))
}

pub(super) fn sinks(wearers: Query<&Body, With<Passives>>) -> bool {
    wearers.iter().any(|body| body.hp == 0 && body.fell_at.is_none())
}

pub(super) fn reacts(wearers: Query<&Passives>, events: Res<BattleEvents>, round: Res<Round>) -> bool {
    !events.0.is_empty()
        || wearers.iter().any(|it| it.round != round.number || it.has_timer_due(round.fought))
}
