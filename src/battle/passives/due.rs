//! Whether any trigger can have a moment to answer. On most ticks none has, and asking is far cheaper than firing.

use bevy_ecs::prelude::*;
use tidewire_content::{Condition, PanelKind, State};

use super::Passives;
use super::moment::Surroundings;
use crate::{BattleEvent, BattleEvents, BattleId, Body, Panels};

pub(super) fn winds_up(body: &Body) -> bool {
    body.action().is_some_and(|it| it.age == 0)
}

pub(super) fn sinks(body: &Body) -> bool {
    body.hp == 0 && body.fell_at.is_none()
}

/// A condition of a timer's that can fail without a look at any body. Most timers that wait, wait for one.
#[derive(Clone, Copy)]
pub(super) enum Awaited {
    Wind(bool),
    After(u32),
    NoChips(bool),
    Crate(bool),
    AnybodyOn(PanelKind),
}

impl Awaited {
    pub fn of(condition: &Condition) -> Option<Self> {
        let (plain, holds) =
            if let Condition::Not(inner) = condition { (&**inner, false) } else { (condition, true) };
        Some(match *plain {
            Condition::Wind => Self::Wind(holds),
            Condition::After(ticks) if holds => Self::After(ticks.into()),
            Condition::Me(State::NoChips) => Self::NoChips(holds),
            Condition::Me(State::HasCrate) => Self::Crate(holds),
            // Whoever floats is on the deck, whatever lies under them.
            Condition::Me(State::On(kind)) | Condition::Foe(State::On(kind))
                if holds && kind != PanelKind::Deck =>
            {
                Self::AnybodyOn(kind)
            }
            _ => return None,
        })
    }

    fn has_come(self, who: BattleId, around: &Surroundings, panels: &Panels) -> bool {
        match self {
            Self::Wind(wanted) => around.is_windy() == wanted,
            Self::After(ticks) => around.round.fought >= ticks,
            Self::NoChips(wanted) => (around.chips_held(who) == 0) == wanted,
            Self::Crate(wanted) => around.crates_of(who).next().is_some() == wanted,
            Self::AnybodyOn(kind) => panels.is_anybody_on(kind),
        }
    }
}

pub(super) fn reacts(
    wearers: Query<(&BattleId, &Passives)>,
    (events, panels): (Res<BattleEvents>, Res<Panels>),
    around: Surroundings,
) -> bool {
    let round = &around.round;
    let has_timer = |who, it: &Passives| {
        it.timers_ready_by(round.fought)
            .any(|it| it.awaits.iter().all(|it| it.has_come(who, &around, &panels)))
    };
    // Many events are steps, which are nothing to anybody else.
    let matters = |event: &BattleEvent| match event {
        BattleEvent::Stepped { who, .. } => wearers.iter().any(|it| it.0 == who),
        _ => true,
    };
    events.iter().any(matters)
        || wearers.iter().fold(false, |any, (&who, it)| any || it.round != round.number || has_timer(who, it))
}
