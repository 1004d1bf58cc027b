//! What one hit does to its target, and how a booster adds to that.

use serde::{Deserialize, Serialize};

use super::PanelKind;

/// What an attack does to each target. Begin from [`Hit::new`]. `root`, `toss`, `venom`, `slow` and `jam` are ticks.
#[derive(Clone, Copy, Debug, Hash, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hit {
    pub damage: u16,
    pub element: Option<Element>,
    pub flinch: bool,
    /// Leaves a navi invincible for a time, and ends a stun.
    pub heavy: bool,
    /// Ignores guards.
    pub breaking: bool,
    /// Hits the invisible too.
    pub revealing: bool,
    pub stun: bool,
    /// The attacker gains half the damage dealt.
    pub drains: bool,
    pub root: u16,
    pub toss: u16,
    pub venom: u16,
    pub slow: u16,
    pub jam: u16,
    pub shove: Option<Shove>,
    /// What the panel that it lands on becomes.
    pub leaves: Option<PanelKind>,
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
            drains: false,
            root: 0,
            toss: 0,
            venom: 0,
            slow: 0,
            jam: 0,
            shove: None,
            leaves: None,
        }
    }
}

/// Moves a target one panel, away from the attacker's side or toward it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Shove {
    Push,
    Pull,
}

/// Of a hit or a fighter. Brine beats Ember, Ember beats Gale, Gale beats Spark, and Spark beats Brine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Element {
    Brine,
    Ember,
    Gale,
    Spark,
}

impl Element {
    pub const ALL: [Self; 4] = [Self::Brine, Self::Ember, Self::Gale, Self::Spark];

    /// The one that beats it.
    pub fn weakness(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// Whether its hits deal half as much again to the other.
    pub fn beats(self, other: Self) -> bool {
        other.weakness() == self
    }
}

/// What is added to every hit of an attack that deals damage.
#[derive(Clone, Copy, Debug, Default, Hash, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boost {
    pub damage: u16,
    pub element: Option<Element>,
    pub heavy: bool,
    pub breaking: bool,
    pub stun: bool,
    /// How many more times the whole attack runs.
    pub echoes: u8,
}

impl Boost {
    /// Of two elements the later wins.
    pub fn plus(self, later: Self) -> Self {
        Self {
            damage: self.damage.saturating_add(later.damage),
            element: later.element.or(self.element),
            heavy: self.heavy || later.heavy,
            breaking: self.breaking || later.breaking,
            stun: self.stun || later.stun,
            echoes: self.echoes.saturating_add(later.echoes),
        }
    }

    /// A hit that deals nothing is left as it is.
    pub fn applied_to(self, hit: &Hit) -> Hit {
        if hit.damage == 0 {
            return *hit;
        }
        Hit {
            damage: hit.damage.saturating_add(self.damage),
            element: self.element.or(hit.element),
            heavy: hit.heavy || self.heavy,
            breaking: hit.breaking || self.breaking,
            stun: hit.stun || self.stun,
            ..*hit
        }
    }
}

/// What an upgrade or a trigger does to a hit. Statuses are in ticks, and the longer one holds.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct HitChange {
    /// Of the damage.
    pub percent: Option<u16>,
    pub element: Option<Element>,
    pub heavy: bool,
    pub breaking: bool,
    pub stun: bool,
    pub drains: bool,
    pub root: u16,
    pub toss: u16,
    pub venom: u16,
    pub slow: u16,
    pub jam: u16,
    pub shove: Option<Shove>,
    pub leaves: Option<PanelKind>,
}

impl HitChange {
    pub fn applied_to(&self, hit: &Hit) -> Hit {
        Hit {
            element: self.element.or(hit.element),
            heavy: hit.heavy || self.heavy,
            breaking: hit.breaking || self.breaking,
            stun: hit.stun || self.stun,
            drains: hit.drains || self.drains,
            root: hit.root.max(self.root),
            toss: hit.toss.max(self.toss),
            venom: hit.venom.max(self.venom),
            slow: hit.slow.max(self.slow),
            jam: hit.jam.max(self.jam),
            shove: self.shove.or(hit.shove),
            leaves: self.leaves.or(hit.leaves),
            ..hit.scaled(self.percent.unwrap_or(100).into())
        }
    }
}

impl Hit {
    /// With this percentage of its damage, to the nearest. One that dealt any still deals 1.
    pub fn scaled(self, percent: u32) -> Self {
        let damage =
            ((u64::from(self.damage) * u64::from(percent) + 50) / 100).try_into().unwrap_or(u16::MAX);
        Self { damage: damage.max(self.damage.min(1)), ..self }
    }
}
