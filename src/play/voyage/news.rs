//! What a voyage tells the player that it has given or taken.

use std::fmt;

use tidewire_content::Letter;
use tidewire_words::{list_with, local, retold, t};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Healed(u32),
    Hurt(u32),
    MaxHp(i32),
    Pearls(i32),
    /// The hull now has this many cells.
    Hull(usize),
    /// Each with the name of a chip or a fitting.
    Found(String, Option<Letter>),
    Scrapped(String),
    Refitted(String),
    Lost(String),
    /// With the name of a feat, and what it unlocks.
    Feat(String, Vec<String>),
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
        f.write_str(&match self {
            Self::Healed(hp) => t!("news-healed", hp),
            Self::Hurt(hp) => t!("news-hurt", hp),
            Self::MaxHp(hp) => t!("news-max-hp", hp),
            Self::Pearls(count) => t!("gain-pearls", count),
            Self::Hull(cells) => t!("news-hull", cells),
            Self::Found(name, None) => t!("news-found", name = local(name)),
            Self::Found(name, Some(letter)) => t!("news-found", name = format!("{} {letter}", local(name))),
            Self::Scrapped(name) => t!("news-scrapped", name = local(name)),
            Self::Refitted(name) => t!("news-refitted", name = local(name)),
            Self::Lost(name) => t!("news-lost", name = local(name)),
            Self::Feat(name, gifts) if gifts.is_empty() => t!("news-feat", name = local(name)),
            Self::Feat(name, gifts) => {
                let gifts = list_with("list-and", gifts.iter().map(|it| retold(it)));
                t!("news-feat-for", name = local(name), gifts)
            }
            Self::Worn(name, count) => t!("news-worn", name = local(name), count),
        })
    }
}
