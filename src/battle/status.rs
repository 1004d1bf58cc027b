//! Statuses: timed states of a body, in ticks left.

use bevy::prelude::*;

use super::cue::Cues;
use super::{Body, BodyKind, CueKind, Panels, Rules, Stage};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Timers, count_down);
}

pub(super) const FLINCH_TICKS: u16 = 20;
pub(super) const SHIMMER_TICKS: u16 = 90;
const STUN_TICKS: u16 = 80;
const BOSS_STUN_TICKS: u16 = 40;
const STUN_IMMUNITY_TICKS: u16 = 120;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Statuses {
    pub flinch: u16,
    pub stun: u16,
    pub stun_immunity: u16,
    pub invincible: u16,
    pub invisible: u16,
    pub root: u16,
    /// Until a guard can parry again.
    pub parry_rest: u16,
}

impl Statuses {
    pub fn is_reeling(&self) -> bool {
        self.flinch > 0 || self.stun > 0
    }

    /// How far the flinch has run, from 0 to 1.
    pub fn flinch_progress(&self) -> f32 {
        1.0 - f32::from(self.flinch) / f32::from(FLINCH_TICKS)
    }

    pub(super) fn end_stun(&mut self) {
        (self.stun, self.stun_immunity) = (0, STUN_IMMUNITY_TICKS);
    }
}

impl Body {
    pub(super) fn stun(&mut self, panels: &mut Panels, cues: &mut Cues) {
        if self.is_fighter() && self.hp > 0 && self.statuses.stun == 0 && self.statuses.stun_immunity == 0 {
            self.statuses.stun = if self.kind == BodyKind::Boss { BOSS_STUN_TICKS } else { STUN_TICKS };
            self.interrupt(panels);
            cues.push(CueKind::Stunned);
        }
    }
}

fn count_down(mut bodies: Query<&mut Body>) {
    for mut body in &mut bodies {
        let stun_ends = body.statuses.stun == 1;
        let Statuses { flinch, stun, stun_immunity, invincible, invisible, root, parry_rest } =
            &mut body.statuses;
        for left in [flinch, stun, stun_immunity, invincible, invisible, root, parry_rest] {
            *left = left.saturating_sub(1);
        }
        if stun_ends {
            body.statuses.end_stun();
        }
    }
}
