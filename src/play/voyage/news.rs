//! What a voyage tells the player that it has given or taken.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Healed(u32),
    Hurt(u32),
    MaxHp(u32),
    Pearls(u32),
    /// The hull now has this many cells.
    Hull(usize),
    /// Each with the name of a chip or a fitting.
    Found(String),
    Scrapped(String),
    Refitted(String),
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Healed(hp) => write!(f, "Healed {hp} HP"),
            Self::Hurt(hp) => write!(f, "Lost {hp} HP"),
            Self::MaxHp(hp) => write!(f, "+{hp} maximum HP"),
            Self::Pearls(pearls) => write!(f, "+{pearls} pearls"),
            Self::Hull(cells) => write!(f, "The hull grows to {cells} cells"),
            Self::Found(name) => write!(f, "{name} is aboard"),
            Self::Scrapped(name) => write!(f, "{name} is scrapped"),
            Self::Refitted(name) => write!(f, "Refitted: {name}"),
        }
    }
}
