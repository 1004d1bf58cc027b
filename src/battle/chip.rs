//! Hoisted chips, each an entity until it is used. A holder uses them in id order.

use bevy::prelude::*;

use super::{BattleId, Card, Deck, Rules};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Chip>().component::<Deck>();
}

#[derive(Component, Clone, Hash)]
pub struct Chip {
    pub holder: BattleId,
    pub card: Card,
}
