//! Attacks as data: what chips, charge shots and virus moves all are.

use std::num::NonZeroU16;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Timeline;

/// A wind-up, the parts that it launches, and a recovery. Every chip, charge shot and virus move is one.
#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields, remote = "Self", rename = "Attack")]
pub struct Attack {
    /// The clip that the user's model plays.
    #[serde(default)]
    pub pose: Pose,
    /// Ticks from the press to the launch.
    #[serde(default = "default_windup")]
    pub windup: u16,
    /// Ticks from the launch until the user is free.
    #[serde(default = "default_recover")]
    pub recover: NonZeroU16,
    /// Up or Down, held at the press, turns its shapes and lobs out of the row.
    #[serde(default)]
    pub aimed: bool,
    /// It marks the panels that it is about to hit, as a virus's attack always does.
    #[serde(default)]
    pub marked: bool,
    pub parts: Timeline,
    /// The next blow of a combo.
    pub then: Option<Arc<FollowUp>>,
    /// See [`Attack::launched_by`]. Only Rust can set it.
    #[serde(skip)]
    pub launched_by: Option<&'static str>,
}

impl<'de> Deserialize<'de> for Attack {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let attack = Self::deserialize(deserializer)?;
        match attack.then.as_ref().map(|then| then.window) {
            Some((first, last)) if first > last || last >= attack.recover.get() => Err(D::Error::custom(
                "a `window` is its first tick and its last, which is less than `recover`",
            )),
            _ => Ok(attack),
        }
    }
}

impl Serialize for Attack {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

fn default_windup() -> u16 {
    12
}

fn default_recover() -> NonZeroU16 {
    const { NonZeroU16::new(18).unwrap() }
}

impl Attack {
    /// Its own, and those of every blow that can follow it.
    pub(super) fn all_parts_mut(&mut self) -> Vec<&mut Timeline> {
        let then = self.then.as_mut().map(Arc::make_mut).into_iter();
        let next = then.flat_map(|it| {
            [&mut it.ahead, &mut it.up, &mut it.down].into_iter().flatten().chain([&mut it.attack])
        });
        [&mut self.parts].into_iter().chain(next.flat_map(Self::all_parts_mut)).collect()
    }

    /// How long the user is busy.
    pub fn length(&self) -> u32 {
        u32::from(self.windup) + u32::from(self.recover.get())
    }
}

/// What a well-timed press of Shoot chains an attack into.
#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct FollowUp {
    /// The first and the last tick after the launch on which the press counts.
    pub window: (u16, u16),
    pub attack: Attack,
    /// What it becomes instead while that direction is held.
    pub ahead: Option<Attack>,
    /// In place of `attack`, while Up is held.
    pub up: Option<Attack>,
    /// In place of `attack`, while Down is held.
    pub down: Option<Attack>,
}

/// The kind of motion that an attack is, which picks a clip and an arm mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Pose {
    #[default]
    Shoot,
    Attack,
    Throw,
    Cast,
}
