//! Attacks as data: the parts that chips, charge shots and virus moves are all built from.

use std::hash::{Hash, Hasher};
use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use super::{PanelId, PanelKind, PanelSet, Shape, Side, Timeline};

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    #[serde(default)]
    pub pose: Pose,
    /// Ticks from the press to the launch.
    #[serde(default = "usual_windup")]
    pub windup: u16,
    /// Ticks from the launch until the user is free.
    #[serde(default = "usual_recover")]
    pub recover: NonZeroU16,
    pub parts: Timeline,
}

fn usual_windup() -> u16 {
    12
}

fn usual_recover() -> NonZeroU16 {
    const { NonZeroU16::new(18).unwrap() }
}

impl Attack {
    /// How long the user is busy.
    pub fn length(&self) -> u32 {
        u32::from(self.windup) + u32::from(self.recover.get())
    }
}

/// The kind of motion that an attack is, which picks a clip and an arm mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Pose {
    #[default]
    Shoot,
    Attack,
    Throw,
    Cast,
}

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Part {
    /// Hits the first target in the row at once.
    Shot {
        hit: Hit,
        range: Option<NonZeroU8>,
        #[serde(default)]
        look: Look,
    },
    /// Hits every listed panel at once.
    Area {
        hit: Hit,
        panels: Vec<Offset>,
        #[serde(default)]
        from: Anchor,
        #[serde(default)]
        look: Look,
    },
    /// Flies down the row and is spent on the first target.
    Bolt {
        hit: Hit,
        every: NonZeroU16,
        #[serde(default)]
        look: Look,
    },
    /// Runs along the deck through every fighter, until a gap or a crate.
    Wave {
        hit: Hit,
        every: NonZeroU16,
        #[serde(default)]
        rebounds: bool,
        #[serde(default)]
        look: Look,
    },
    /// Follows the nearest visible enemy and is spent on the first target.
    Tracker {
        hit: Hit,
        every: NonZeroU16,
        range: NonZeroU8,
        #[serde(default)]
        look: Look,
    },
    /// Carries a shape through every fighter that it crosses.
    Shaped {
        hit: Hit,
        every: NonZeroU16,
        range: NonZeroU8,
        shape: Shape,
        #[serde(default)]
        look: Look,
    },
    /// Flies over everything, and runs `lands` from the panel where it comes down.
    Lob {
        range: u8,
        flight: NonZeroU16,
        lands: Timeline,
    },
    /// Gives the user a status.
    Status(Status, u16),
    Heal(u16),
    Crate {
        hp: NonZeroU16,
    },
    /// Takes the free panels of the enemy's home front column for this many ticks.
    Claim(NonZeroU16),
    Panels {
        kind: PanelKind,
        panels: Vec<Offset>,
        #[serde(default)]
        from: Anchor,
    },
    Wait(u16),
    Repeat {
        times: NonZeroU8,
        every: u16,
        parts: Timeline,
    },
}

impl Part {
    pub fn hurts(&self) -> bool {
        match self {
            Self::Shot { .. }
            | Self::Area { .. }
            | Self::Bolt { .. }
            | Self::Wave { .. }
            | Self::Tracker { .. }
            | Self::Shaped { .. } => true,
            Self::Lob { lands: parts, .. } | Self::Repeat { parts, .. } => parts.hurts(),
            Self::Status(..)
            | Self::Heal(_)
            | Self::Crate { .. }
            | Self::Claim(_)
            | Self::Panels { .. }
            | Self::Wait(_) => false,
        }
    }
}

/// Panels ahead and panels down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct Offset(pub i8, pub i8);

impl Offset {
    /// The panels that `offsets` name around `centre`, less those off the raft.
    pub fn around(offsets: &[Self], centre: PanelId, side: Side) -> PanelSet {
        let place = |&Self(ahead, down): &Self| centre.offset(i32::from(ahead) * side.ahead(), down.into());
        offsets.iter().filter_map(place).collect()
    }
}

/// What a list of offsets counts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Anchor {
    /// The user's panel, or the landing panel of a lob.
    #[default]
    Origin,
    /// Where the nearest visible enemy stood when the wind-up began.
    Target,
}

#[derive(Clone, Copy, Debug, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hit {
    pub damage: u16,
    pub element: Option<Element>,
    pub flinch: bool,
    pub heavy: bool,
    pub breaking: bool,
    pub revealing: bool,
    pub stun: bool,
    pub root: u16,
    pub shove: Option<Shove>,
}

impl Default for Hit {
    fn default() -> Self {
        Self {
            damage: 0,
            element: None,
            flinch: true,
            heavy: false,
            breaking: false,
            revealing: false,
            stun: false,
            root: 0,
            shove: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Shove {
    Push,
    Pull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Status {
    Invisible,
    Invincible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Element {
    Brine,
    Ember,
    Gale,
    Spark,
}

impl Element {
    pub fn beats(self, other: Self) -> bool {
        use Element::*;
        matches!((self, other), (Brine, Ember) | (Ember, Gale) | (Gale, Spark) | (Spark, Brine))
    }
}

/// Which effect and sound show a part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Look {
    #[default]
    Plain,
    Blast,
    Slash,
    Shears,
    Flame,
    Water,
    Spark,
    Lamplight,
    Feathers,
    Rope,
}

// Art never changes a rule, so it stays out of the checksum.
impl Hash for Look {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
