//! Raising, holding and lowering a guard.

use super::{Activity, Body};

const LOWERING_TICKS: u16 = 12;
const PARRY_REST_TICKS: u16 = 30;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Guard {
    /// Ticks left in which a hit is parried.
    pub parry_left: u16,
    /// Damage that this guard has kept off.
    pub stopped: u32,
}

impl Body {
    pub(super) fn raise_guard(&mut self, parry_ticks: u16) {
        let parry_left = if self.statuses.parry_rest == 0 { parry_ticks } else { 0 };
        self.activity = Activity::Guard(Guard { parry_left, stopped: 0 });
    }

    pub(super) fn lower_guard(&mut self) {
        if let Activity::Guard(_) = self.activity {
            self.activity = Activity::LoweringGuard { left: LOWERING_TICKS };
            self.statuses.parry_rest = PARRY_REST_TICKS;
        }
    }

    pub(super) fn advance_guard(&mut self) {
        match &mut self.activity {
            Activity::Guard(guard) => guard.parry_left = guard.parry_left.saturating_sub(1),
            Activity::LoweringGuard { left: 1 } => self.activity = Activity::Idle,
            Activity::LoweringGuard { left } => *left -= 1,
            _ => {}
        }
    }
}
