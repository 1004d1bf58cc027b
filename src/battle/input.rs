//! The inputs of the tick that is running.

use bevy_ecs::prelude::*;

use super::{BattleId, Input};

/// This tick's inputs. Not state: every tick replaces them.
#[derive(Resource, Default)]
pub(super) struct Inputs(pub Vec<Input>);

impl Inputs {
    pub fn of(&self, fighter: BattleId) -> Input {
        self.0.get(fighter.0 as usize).copied().unwrap_or_default()
    }
}
