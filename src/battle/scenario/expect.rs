//! What a scenario expects of its end state.

use std::fmt::Debug;

use serde::Deserialize;
use tidewire_content::{PanelId, PanelKind, Side};

use crate::{Battle, BattleId, Body, Outcome};

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Expectation {
    At(u32, PanelId),
    Hp(u32, u32),
    Kind(PanelId, PanelKind),
    Owner(PanelId, Side),
    Winner(Outcome),
}

impl Expectation {
    pub fn fighter(&self) -> Option<u32> {
        match *self {
            Self::At(fighter, _) | Self::Hp(fighter, _) => Some(fighter),
            _ => None,
        }
    }

    pub fn failure(&self, battle: &Battle) -> Option<String> {
        let body = |fighter| battle.get::<Body>(BattleId(fighter));
        match *self {
            Self::At(fighter, at) => {
                let found = body(fighter).and_then(|body| battle.position(body));
                compare(format!("At({fighter}, {at})"), i64::from(at), found.map(i64::from))
            }
            Self::Hp(fighter, hp) => {
                compare(format!("Hp({fighter}, {hp})"), hp, body(fighter).map(|body| body.hp))
            }
            Self::Kind(at, kind) => {
                compare(format!("Kind({at}, {kind:?})"), kind, Some(battle.panels()[at].kind))
            }
            Self::Owner(at, side) => {
                compare(format!("Owner({at}, {side:?})"), side, Some(battle.panels()[at].owner))
            }
            Self::Winner(outcome) => compare(format!("Winner({outcome:?})"), outcome, battle.outcome()),
        }
    }
}

fn compare<T: PartialEq + Debug>(expectation: String, expected: T, found: Option<T>) -> Option<String> {
    match found {
        Some(found) if found == expected => None,
        Some(found) => Some(format!("expected {expectation}, found {found:?}")),
        None => Some(format!("expected {expectation}, found none")),
    }
}
