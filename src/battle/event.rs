//! The record of what has happened on the tick that is running, for markers and tests to read.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use tidewire_content::{ChipDef, Def, Hit, PanelId, Timeline};

use super::{BattleId, BodyKind, Source};

/// Something that has happened. Each kind names the [`Stage`](crate::Stage) that records it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum BattleEvent {
    /// `Decide`: a navi has begun to use a chip.
    ChipUsed { who: BattleId, chip: Def<ChipDef> },
    /// `Act`: a step has reached its panel. A shove or a warp is no step.
    Stepped { who: BattleId, from: PanelId, to: PanelId },
    /// `Act`: a wind-up has ended.
    Launched(Launch),
    /// `Damage`: a hit has landed, for `amount` after elements, panels and guards.
    Hit { source: Source, target: BattleId, at: PanelId, hit: Hit, amount: u32, blocked: bool },
    /// `Damage`: `who` has parried a hit.
    Parried { who: BattleId, attacker: BattleId },
    /// `Damage`: `who` has caught a virus at the end of its wind-up.
    Countered { who: BattleId, target: BattleId },
    /// `Settle`: a fighter or a crate has fallen.
    Defeated { who: BattleId, at: PanelId, kind: BodyKind },
    /// `Round`: a draw has opened.
    DrawOpened,
}

/// The moment at which an attack leaves its user.
#[derive(Clone, Debug)]
pub struct Launch {
    /// Who launched it, and how it was aimed.
    pub source: Source,
    /// Where the user stands.
    pub at: PanelId,
    /// What began it.
    pub cause: Cause,
    pub(super) launched_by: Option<&'static str>,
    /// What it is going to run.
    pub parts: Timeline,
}

/// What began an action.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// A tap of Shoot, for a navi with a `tap_attack`.
    Tap,
    /// The release of a full charge.
    Charge,
    /// The chip in [`Source::chip`].
    Chip,
    /// A virus's move, by its name.
    Move(Arc<str>),
    /// [`Body::begin`](crate::Body::begin).
    Marker,
}

impl Cause {
    /// Whether it is a virus's move of this name.
    pub fn is_move(&self, name: &str) -> bool {
        matches!(self, Self::Move(its) if **its == *name)
    }
}

/// This tick's events so far, in order. A system in [`Stage::React`](crate::Stage::React) sees all of the fight's.
#[derive(Resource, Default)]
pub struct BattleEvents(pub(super) Vec<BattleEvent>);

impl BattleEvents {
    /// The earliest first.
    pub fn iter(&self) -> impl Iterator<Item = &BattleEvent> {
        self.0.iter()
    }

    /// Every attack that has been launched.
    pub fn launches(&self) -> impl Iterator<Item = &Launch> {
        self.iter()
            .filter_map(|event| if let BattleEvent::Launched(launch) = event { Some(launch) } else { None })
    }

    /// What this fighter has launched.
    pub fn launch_of(&self, fighter: BattleId) -> Option<&Launch> {
        self.launches().find(|launch| launch.source.attacker == fighter)
    }

    /// The launches that [`Attack::launched_by`](tidewire_content::Attack::launched_by) leaves to this name.
    pub fn launches_for(&self, name: &str) -> impl Iterator<Item = &Launch> {
        self.launches().filter(move |launch| launch.launched_by == Some(name))
    }

    pub(super) fn push(&mut self, event: BattleEvent) {
        self.0.push(event);
    }
}
