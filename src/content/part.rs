//! The parts that every attack is built from.

use std::num::{NonZeroU8, NonZeroU16};

use serde::{Deserialize, Deserializer, Serialize};

use super::{COLUMNS, Element, Hit, Look, PanelId, PanelKind, PanelSet, ROWS, Shape, Side, Timeline, Wind};

/// Time to get off a mine that is laid underfoot.
pub const ARMING_TICKS: u16 = 30;

/// One thing that an attack does. `docs/attacks.md` describes each, by the same names.
#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum Part {
    /// Hits the first target in the row at once, and runs `bursts` from its panel.
    Shot {
        hit: Hit,
        range: Option<NonZeroU8>,
        #[serde(default)]
        pierces: bool,
        bursts: Option<Timeline>,
        #[serde(default)]
        look: Look,
    },
    /// Hits every listed panel at once.
    Area {
        hit: Hit,
        #[serde(deserialize_with = "read_panels")]
        panels: Vec<Offset>,
        #[serde(default)]
        from: Anchor,
        #[serde(default)]
        look: Look,
    },
    /// Flies down the row, is spent on the first target, and runs `bursts` from its panel.
    Bolt {
        hit: Hit,
        every: NonZeroU16,
        #[serde(default)]
        pierces: bool,
        bursts: Option<Timeline>,
        #[serde(default)]
        look: Look,
    },
    /// A chain of piercing bolts, nose to tail.
    Beam {
        hit: Hit,
        links: NonZeroU8,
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
    /// Flies through everything by way of the listed panels, and may hit a target once on each leg.
    Route {
        hit: Hit,
        every: NonZeroU16,
        through: Vec<Offset>,
        #[serde(default)]
        look: Look,
    },
    /// Carries a shape through every fighter that it crosses. With `bursts` it ends at its first touch.
    Shaped {
        hit: Hit,
        every: NonZeroU16,
        range: NonZeroU8,
        shape: Shape,
        bursts: Option<Timeline>,
        #[serde(default)]
        look: Look,
    },
    /// Flies over everything, and runs `lands` from the panel where it comes down.
    Lob {
        #[serde(default = "default_lob_range")]
        range: u8,
        /// It comes down on the target's panel, whatever the range and the wind.
        #[serde(default)]
        seeks: bool,
        flight: NonZeroU16,
        lands: Timeline,
        #[serde(default)]
        look: Look,
    },
    /// Marks enemy panels by chance, each once before any twice, and runs `parts` from each.
    Scatter {
        times: NonZeroU8,
        #[serde(default)]
        every: u16,
        #[serde(default)]
        notice: u16,
        parts: Timeline,
    },
    /// Lies on the origin until an enemy stands there.
    Mine {
        lasts: NonZeroU16,
        bursts: Timeline,
    },
    /// Stands on the panel ahead. It runs `does` now and then, and `breaks` when it is destroyed.
    Crate {
        hp: NonZeroU16,
        lasts: Option<NonZeroU16>,
        #[serde(default)]
        floats: bool,
        #[serde(default = "default_crate_pace")]
        every: NonZeroU16,
        does: Option<Timeline>,
        breaks: Option<Timeline>,
    },
    /// Holds the battle still while an ally runs these parts.
    Summon(Timeline),
    /// Runs these parts for each of the user's allies, as if that ally had used them.
    Allies(Timeline),
    /// Gives the user a status.
    Status(Status, u16),
    Shield(Shield, u16),
    Heal(u16),
    /// Ends the user's root, venom, slow and jam.
    Cleanse,
    /// The user dashes up to this many panels down the row, and goes back once it is free.
    Lunge(NonZeroU8),
    /// The user springs to the origin, and goes back once it is free.
    Leap,
    /// Takes the free panels of the enemy's home front column for this many ticks.
    Claim(NonZeroU16),
    /// A claim of the origin's row alone.
    Stake(NonZeroU16),
    /// Ends every claim on the user's home panels.
    Reclaim,
    Panels {
        kind: PanelKind,
        #[serde(deserialize_with = "read_panels")]
        panels: Vec<Offset>,
        #[serde(default)]
        from: Anchor,
    },
    /// Sets the round's wind. Positive blows the way that the user faces.
    Wind(Wind),
    /// Moves the round's tide to the origin's row.
    Tide,
    /// Calls a supply crate down on the user's side.
    Supply,
    /// Adds ticks to the gauge.
    Gauge(u16),
    /// Runs `parts` with another panel as their origin, or not at all if that is off the raft.
    Shift {
        #[serde(default)]
        from: Anchor,
        #[serde(default)]
        by: Offset,
        parts: Timeline,
    },
    /// Starts the parts of the chip with this id.
    Chip(String),
    Wait(u16),
    Repeat {
        times: NonZeroU8,
        every: u16,
        parts: Timeline,
    },
}

/// In a file's list of panels. The raft has 55 different offsets.
pub(super) const MAX_PANELS: usize = 256;

/// A replay from before the limit may list more, and is cut down to those that can matter.
fn read_panels<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Offset>, D::Error> {
    let mut panels = Vec::<Offset>::deserialize(list)?;
    if panels.len() > MAX_PANELS {
        panels.retain(|it| i32::from(it.0).abs() < COLUMNS && i32::from(it.1).abs() < ROWS);
        panels.sort();
        panels.dedup();
    }
    Ok(panels)
}

fn default_lob_range() -> u8 {
    3
}

fn default_crate_pace() -> NonZeroU16 {
    const { NonZeroU16::new(60).unwrap() }
}

/// Serves a shared reference and a unique one alike.
macro_rules! inner_of {
    ($part:expr, $borrow:ident) => {{
        let (first, second) = match $part {
            Part::Shot { bursts, .. } | Part::Bolt { bursts, .. } | Part::Shaped { bursts, .. } => {
                (bursts.$borrow(), None)
            }
            Part::Crate { does, breaks, .. } => (does.$borrow(), breaks.$borrow()),
            Part::Lob { lands: parts, .. }
            | Part::Scatter { parts, .. }
            | Part::Mine { bursts: parts, .. }
            | Part::Summon(parts)
            | Part::Allies(parts)
            | Part::Shield(Shield::Trap { springs: parts, .. }, _)
            | Part::Shift { parts, .. }
            | Part::Repeat { parts, .. } => (Some(parts), None),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }};
}

macro_rules! hit_of {
    ($part:expr) => {
        match $part {
            Part::Shot { hit, .. }
            | Part::Area { hit, .. }
            | Part::Bolt { hit, .. }
            | Part::Beam { hit, .. }
            | Part::Wave { hit, .. }
            | Part::Tracker { hit, .. }
            | Part::Route { hit, .. }
            | Part::Shaped { hit, .. } => Some(hit),
            _ => None,
        }
    };
}

impl Part {
    pub(super) fn hit_mut(&mut self) -> Option<&mut Hit> {
        hit_of!(self)
    }

    /// What it deals, if it is one that hits.
    pub fn hit(&self) -> Option<&Hit> {
        hit_of!(self)
    }

    pub fn look(&self) -> Option<Look> {
        match self {
            Self::Shot { look, .. }
            | Self::Area { look, .. }
            | Self::Bolt { look, .. }
            | Self::Beam { look, .. }
            | Self::Wave { look, .. }
            | Self::Tracker { look, .. }
            | Self::Route { look, .. }
            | Self::Shaped { look, .. } => Some(*look),
            // A plain lob is shown as its chip's prop.
            Self::Lob { look, .. } => Some(*look).filter(|&look| look != Look::Plain),
            _ => None,
        }
    }

    /// The timelines inside this part.
    pub fn inner(&self) -> impl Iterator<Item = &Timeline> {
        inner_of!(self, as_ref)
    }

    pub(super) fn inner_mut(&mut self) -> impl Iterator<Item = &mut Timeline> {
        inner_of!(self, as_mut)
    }
}

/// Panels ahead and panels down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct Offset(pub i8, pub i8);

impl Offset {
    /// The panel that this names from `centre`, unless it is off the raft.
    pub fn from(self, centre: PanelId, side: Side) -> Option<PanelId> {
        centre.offset(i32::from(self.0) * side.ahead(), self.1.into())
    }

    /// The one that names `to` from `centre`.
    pub fn between(centre: PanelId, to: PanelId, side: Side) -> Self {
        Self(((to.column() - centre.column()) * side.ahead()) as i8, (to.row() - centre.row()) as i8)
    }

    /// The panels that `offsets` name around `centre`, less those off the raft.
    pub fn around(offsets: &[Self], centre: PanelId, side: Side) -> PanelSet {
        offsets.iter().filter_map(|offset| offset.from(centre, side)).collect()
    }
}

/// What an offset counts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Anchor {
    /// The user's panel, or the panel that an outer part runs this one from.
    #[default]
    Origin,
    /// Where the nearest visible enemy stood when the wind-up began.
    Target,
    /// The middle of the user's home half.
    Ours,
    /// The middle of the enemy's home half.
    Theirs,
}

/// What a [`Part::Status`] gives its user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Status {
    Invisible,
    Invincible,
    Floating,
    Steadfast,
    Mending,
}

/// What meets a hit before its wearer does. A new one replaces the last.
#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum Shield {
    /// Stops whole hits until they add up to this much.
    Barrier(NonZeroU16),
    /// Stops every hit that is under this much. A bigger one lands and strips it.
    Plating(u16),
    /// Stops every hit, and sends it back.
    Reflector,
    /// Stops the first hit that is not a plain shot, and answers with the attacker as the target.
    Trap { only: Option<Element>, springs: Timeline },
}

/// A status by its name, as conditions, tests and reports give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum StatusKind {
    Flinch,
    Stun,
    /// Tossed.
    Aloft,
    Invincible,
    Invisible,
    Floating,
    Steadfast,
    Mending,
    Root,
    Venom,
    Slow,
    Jam,
    /// A barrier, plating, a reflector or a trap.
    Shield,
}
