//! What happened on a tick, told to sounds and effects. No rule reads a cue.

use bevy_ecs::prelude::*;
use tidewire_content::{Look, PanelId, PanelKind, PanelSet, Pose, Side, Status};

use super::{BattleId, BodyKind, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub tick: u32,
    pub kind: CueKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CueKind {
    Stepped {
        to: PanelId,
    },
    ChargeBegan,
    Charged,
    GuardRaised,
    ChipUsed,
    WindUp {
        warned: bool,
    },
    Launched {
        pose: Pose,
    },
    Shot {
        side: Side,
        from: PanelId,
        to: PanelId,
        landed: bool,
        look: Look,
    },
    Burst {
        side: Side,
        centre: PanelId,
        panels: PanelSet,
        look: Look,
    },
    MissileLeft {
        look: Look,
    },
    /// An attack has reached a target, whatever it goes on to do to it.
    Struck {
        side: Side,
        at: PanelId,
        look: Look,
    },
    /// An attack has written to a panel, whether or not anything stands there.
    Covered {
        at: PanelId,
        side: Side,
    },
    Splashed {
        column: i32,
        row: i32,
    },
    Hurt {
        who: BattleId,
        at: PanelId,
        amount: u32,
        heavy: bool,
        blocked: bool,
        flinched: bool,
    },
    /// A hit of this tick dealt more for this reason.
    Strengthened {
        who: BattleId,
        by: Advantage,
    },
    Parried {
        at: PanelId,
    },
    GuardBroke {
        at: PanelId,
    },
    Stunned,
    Afflicted,
    Countered {
        at: PanelId,
    },
    ChainOpened,
    Sprang {
        from: PanelId,
        to: PanelId,
    },
    Warped {
        from: PanelId,
        to: PanelId,
    },
    Shielded {
        at: PanelId,
    },
    Deflected {
        at: PanelId,
        answered: bool,
    },
    Summoned,
    Signalled {
        who: BattleId,
    },
    Transformed {
        at: PanelId,
    },
    Unrigged {
        at: PanelId,
    },
    Enraged {
        at: PanelId,
    },
    WindChanged,
    Supplied {
        at: PanelId,
        is_chip: bool,
    },
    StormStruck {
        at: PanelId,
        amount: u32,
    },
    Healed {
        at: PanelId,
        amount: u32,
    },
    Blessed {
        at: PanelId,
        status: Status,
    },
    PanelChanged {
        at: PanelId,
        kind: PanelKind,
    },
    Placed {
        at: PanelId,
    },
    Claimed {
        at: PanelId,
    },
    Collapsed {
        at: PanelId,
    },
    Defeated {
        at: PanelId,
        kind: BodyKind,
    },
    /// A marker's own. [`Setup::cue`](crate::Setup::cue) finds what content says of it.
    Named {
        name: &'static str,
        fighter: BattleId,
        at: PanelId,
    },
    /// A fighter's trigger, by its place in [`Passives::triggers`](crate::Passives::triggers).
    Fired {
        who: BattleId,
        trigger: usize,
        at: PanelId,
    },
    GaugeFull,
    DrawOpened,
    DrawClosed,
    Counted,
    CastOff,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    Weakness,
    /// Ember on grass.
    Kindling,
    /// A booster or a form added damage.
    Boost,
    /// The chip's own bonus held.
    Bonus,
}

#[derive(Resource, Default)]
pub(super) struct Cues {
    tick: u32,
    list: Vec<Cue>,
}

impl Cues {
    pub fn begin(&mut self, tick: u32) {
        self.tick = tick;
        self.list.clear();
    }

    pub fn push(&mut self, kind: CueKind) {
        self.list.push(Cue { tick: self.tick, kind });
    }

    pub fn all(&self) -> &[Cue] {
        &self.list
    }
}
