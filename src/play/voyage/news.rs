//! What a voyage tells the player that it has given or taken.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Healed(u32),
    Hurt(u32),
    MaxHp(i32),
    Pearls(i32),
    /// The hull now has this many cells.
    Hull(usize),
    /// Each with the name of a chip or a fitting.
    Found(String),
    Scrapped(String),
    Refitted(String),
    Lost(String),
    /// With the name of a feat.
    Feat(String),
    /// With the name of a trait, and its battles.
    Worn(String, u8),
}

impl News {
    pub fn is_bad(&self) -> bool {
        matches!(self, Self::Hurt(_) | Self::MaxHp(..0) | Self::Pearls(..0) | Self::Lost(_))
    }
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Healed(hp) => write!(f, "Healed {hp} HP"),
            Self::Hurt(hp) => write!(f, "Lost {hp} HP"),
            Self::MaxHp(hp) => write!(f, "{hp:+} maximum HP"),
            Self::Pearls(pearls) => write!(f, "{pearls:+} pearls"),
            Self::Hull(cells) => write!(f, "The hull grows to {cells} cells"),
            Self::Found(name) => write!(f, "{name} is aboard"),
            Self::Scrapped(name) => write!(f, "{name} is scrapped"),
            Self::Refitted(name) => write!(f, "Refitted: {name}"),
            Self::Lost(name) => write!(f, "{name} is gone"),
            Self::Feat(name) => write!(f, "Feat: {name}"),
            Self::Worn(name, 1) => write!(f, "{name}, for a battle"),
            Self::Worn(name, battles) => write!(f, "{name}, for {battles} battles"),
        }
    }
}
