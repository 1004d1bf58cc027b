//! The custom layer for navis: one file a character, each a few marker components and their systems.

mod bollard;
mod egret;
mod morse;
mod tempers;
mod wick;

use bevy_ecs::prelude::*;
use tidewire_battle::{Activity, Body, Navi, Rules};

pub fn plugin(rules: &mut Rules) {
    rules.component::<ArmOut>();
    wick::plugin(rules);
    egret::plugin(rules);
    bollard::plugin(rules);
    morse::plugin(rules);
    tempers::plugin(rules);
}

/// Which arm mode is out. A model shows it as its node `ARM_<mode>`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArmOut(pub &'static str);

impl Default for ArmOut {
    fn default() -> Self {
        Self("hand")
    }
}

/// Whether a navi is charging, shooting, or in its charge shot.
fn is_shooting(navi: &Navi, body: &Body) -> bool {
    match &body.activity {
        Activity::Action(action) => action.chip.is_none(),
        _ => navi.shooter.charge() > 0 || navi.shooter.is_recoiling(),
    }
}
