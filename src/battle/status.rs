//! Statuses: timed states of a body, in ticks left.

use tidewire_content::{Hit, Status, StatusKind};

use super::cue::Cues;
use super::{Activity, Body, BodyKind, CueKind, Panels};

pub(super) const FLINCH_TICKS: u16 = 20;
pub const SHIMMER_TICKS: u16 = 90;
pub const STUN_TICKS: u16 = 80;
const BOSS_STUN_TICKS: u16 = 40;
const STUN_IMMUNITY_TICKS: u16 = 120;
pub const VENOM_DRAINS_EVERY: u16 = 6;
pub const MENDING_HEALS_EVERY: u16 = 5;

/// The ticks left of each status. A marker may set them.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Statuses {
    pub flinch: u16,
    pub stun: u16,
    /// Tossed into the air: helpless, and off the deck.
    pub aloft: u16,
    /// Against being stunned or tossed.
    pub stun_immunity: u16,
    pub invincible: u16,
    pub invisible: u16,
    pub floating: u16,
    pub steadfast: u16,
    pub mending: u16,
    pub root: u16,
    pub venom: u16,
    pub slow: u16,
    /// It cannot use chips.
    pub jam: u16,
    /// Until a guard can parry again.
    pub parry_rest: u16,
}

impl Statuses {
    /// Ticks until it can act again.
    pub fn reels_for(&self) -> u16 {
        self.flinch.max(self.stun).max(self.aloft)
    }

    /// Whether it is flinching, stunned or tossed, and so cannot act.
    pub fn is_reeling(&self) -> bool {
        self.reels_for() > 0
    }

    /// How far the flinch has run, from 0 to 1.
    pub fn flinch_progress(&self) -> f32 {
        1.0 - f32::from(self.flinch) / f32::from(FLINCH_TICKS)
    }

    pub(super) fn end_stun(&mut self) {
        (self.stun, self.stun_immunity) = (0, STUN_IMMUNITY_TICKS);
    }

    pub(super) fn give(&mut self, status: Status, ticks: u16) {
        let left = match status {
            Status::Invisible => &mut self.invisible,
            Status::Invincible => &mut self.invincible,
            Status::Floating => &mut self.floating,
            Status::Steadfast => &mut self.steadfast,
            Status::Mending => &mut self.mending,
        };
        *left = ticks.max(*left);
    }

    pub(super) fn afflict(&mut self, hit: &Hit) {
        let Self { root, venom, slow, jam, .. } = self;
        for (left, ticks) in [(root, hit.root), (venom, hit.venom), (slow, hit.slow), (jam, hit.jam)] {
            *left = ticks.max(*left);
        }
    }

    pub(super) fn cleanse(&mut self) {
        (self.root, self.venom, self.slow, self.jam) = (0, 0, 0, 0);
    }

    fn count_down(&mut self) {
        let comes_round = self.stun == 1 || self.aloft == 1;
        let Self { flinch, stun, aloft, stun_immunity, invincible, invisible, floating, .. } = self;
        let first = [flinch, stun, aloft, stun_immunity, invincible, invisible, floating];
        for left in first {
            *left = left.saturating_sub(1);
        }
        let Self { steadfast, mending, root, venom, slow, jam, parry_rest, .. } = self;
        let rest = [steadfast, mending, root, venom, slow, jam, parry_rest];
        for left in rest {
            *left = left.saturating_sub(1);
        }
        if comes_round {
            self.end_stun();
        }
    }
}

impl Body {
    /// Each status that it has, with the ticks left.
    pub fn active_statuses(&self) -> impl Iterator<Item = (StatusKind, u16)> + use<> {
        let has = self.statuses;
        let all = [
            (StatusKind::Flinch, has.flinch),
            (StatusKind::Stun, has.stun),
            (StatusKind::Aloft, has.aloft),
            (StatusKind::Invincible, has.invincible),
            (StatusKind::Invisible, has.invisible),
            (StatusKind::Floating, has.floating),
            (StatusKind::Steadfast, has.steadfast),
            (StatusKind::Mending, has.mending),
            (StatusKind::Root, has.root),
            (StatusKind::Venom, has.venom),
            (StatusKind::Slow, has.slow),
            (StatusKind::Jam, has.jam),
            (StatusKind::Shield, self.shielding.as_ref().map_or(0, |worn| worn.left)),
        ];
        all.into_iter().filter(|&(_, left)| left > 0)
    }

    /// The ticks left of a status, and 0 without it.
    pub fn status(&self, kind: StatusKind) -> u16 {
        self.active_statuses().find_map(|(its, left)| (its == kind).then_some(left)).unwrap_or(0)
    }

    /// Stuns and tosses share one immunity, so that neither can be chained into the other.
    fn can_be_overcome(&self) -> bool {
        let Statuses { stun, aloft, stun_immunity, .. } = self.statuses;
        self.is_fighter() && self.hp > 0 && (stun, aloft, stun_immunity) == (0, 0, 0)
    }

    pub(super) fn stun(&mut self, panels: &mut Panels, cues: &mut Cues) {
        if self.can_be_overcome() {
            self.statuses.stun = if self.kind == BodyKind::Boss { BOSS_STUN_TICKS } else { STUN_TICKS };
            self.interrupt(panels);
            cues.push(CueKind::Stunned);
        }
    }

    pub(super) fn toss(&mut self, ticks: u16, panels: &mut Panels) {
        if self.can_be_overcome() && self.kind != BodyKind::Boss {
            self.statuses.aloft = ticks;
            self.interrupt(panels);
        }
    }

    pub(super) fn count_down(&mut self) {
        let is_due = |left: u16, every: u16| u32::from(left % every == 1);
        self.hp = self.hp.saturating_sub(is_due(self.statuses.venom, VENOM_DRAINS_EVERY));
        let healed = is_due(self.statuses.mending, MENDING_HEALS_EVERY);
        self.heal(healed);
        self.statuses.count_down();
        self.shielding.take_if(|worn| {
            worn.left = worn.left.saturating_sub(1);
            worn.left == 0
        });
        if self.traits.hides && self.hp > 0 {
            let shows = matches!(self.activity, Activity::Action(_)) || self.statuses.is_reeling();
            self.statuses.invisible = u16::from(!shows);
        }
    }
}
