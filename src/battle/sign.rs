//! What markers keep on show, such as a mark on a panel. No rule reads a sign.

use bevy_ecs::prelude::*;
use tidewire_content::PanelId;

use super::{Battle, BattleId, Rules};

pub(super) fn plugin(rules: &mut Rules) {
    rules.resource::<Signs>();
}

/// [`Setup::cue`](crate::Setup::cue) finds what content says of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sign {
    pub name: &'static str,
    pub fighter: BattleId,
    pub at: PanelId,
    /// The other end of a line.
    pub to: Option<PanelId>,
}

/// It is emptied as [`Stage::Warn`](crate::Stage::Warn) begins, so a marker puts its signs up there on every tick.
#[derive(Resource, Clone, Default, Hash)]
pub struct Signs(Vec<Sign>);

impl Signs {
    /// Shows the `picture` or the `double` that this fighter's `cues` give for the name.
    pub fn put(&mut self, name: &'static str, fighter: BattleId, at: PanelId) {
        self.add(Sign { name, fighter, at, to: None });
    }

    /// The same, stretched from one panel to another.
    pub fn line(&mut self, name: &'static str, fighter: BattleId, at: PanelId, to: PanelId) {
        self.add(Sign { name, fighter, at, to: Some(to) });
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn add(&mut self, sign: Sign) {
        if !self.0.contains(&sign) {
            self.0.push(sign);
        }
    }
}

impl Battle {
    /// What markers have on show.
    pub fn signs(&self) -> &[Sign] {
        &self.world.resource::<Signs>().0
    }
}
