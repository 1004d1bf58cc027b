//! Running attacks: from a fighter's wind-up to damage written on panels.

mod action;
mod cast;
mod field;
mod lob;
mod missile;
mod reach;
mod warning;

pub use action::Action;
pub(super) use cast::Cast;
pub use lob::Lob;
pub use missile::Missile;
pub use reach::reach;
pub use warning::NOTICE_TICKS;

use super::{BattleId, Body, BodyKind, Rules, Stage};
use crate::content::{ChipDef, Def, PanelId, Side, Veer};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Cast>().component::<Lob>().component::<Missile>();
    rules.system(Stage::Act, action::advance_actions);
    // A lob that lands starts a cast, and a cast starts missiles, all on one tick.
    rules.system(Stage::Strike, lob::advance_lobs);
    rules.system(Stage::Strike, cast::advance_casts);
    rules.system(Stage::Strike, missile::advance_missiles);
    rules.system(Stage::Settle, warning::mark_panels);
}

/// Who launched an attack and how it was aimed. It outlives the attacker.
#[derive(Clone, Debug, Hash)]
pub struct Source {
    pub attacker: BattleId,
    pub side: Side,
    pub chip: Option<Def<ChipDef>>,
    pub(super) plain_shot: bool,
    /// Whether it marks the panels that it is about to hit.
    pub(super) warns: bool,
    /// Where the nearest visible enemy stood when the wind-up began.
    pub(super) target: Option<PanelId>,
    pub(super) veer: Veer,
    /// Columns to the right that the thrower added to a lob.
    pub(super) lean: i32,
}

impl Source {
    pub(super) fn of(body: &Body) -> Self {
        Self {
            attacker: body.id,
            side: body.side,
            chip: None,
            plain_shot: false,
            warns: body.kind != BodyKind::Navi,
            target: None,
            veer: Veer::Straight,
            lean: 0,
        }
    }
}
