//! The custom layer for navis: one file a character, each a few marker components and their systems.

mod egret;
mod wick;

use bevy::prelude::*;

use crate::battle::Rules;

pub fn plugin(rules: &mut Rules) {
    rules.component::<ArmOut>();
    wick::plugin(rules);
    egret::plugin(rules);
}

/// Which arm mode is out. A model shows it as its node `ARM_<mode>`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArmOut(pub &'static str);

impl Default for ArmOut {
    fn default() -> Self {
        Self("hand")
    }
}
