//! Chip files, and the letters that chips carry in a deck.

use std::fmt;

use serde::Deserialize;

use super::Attack;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Chip")]
pub struct ChipDef {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// What one copy takes from a deck's budget.
    #[serde(default = "usual_cost")]
    pub cost: u8,
    pub picture: Option<String>,
    /// A model worn at the user's attach point.
    pub appendage: Option<String>,
    /// A model of what the chip throws or puts down.
    pub prop: Option<String>,
    pub attack: Attack,
}

fn usual_cost() -> u8 {
    2
}

/// `A` to `Z`, or `*`, which stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter(Option<u8>);

impl Letter {
    pub const ANY: Self = Self(None);

    /// The place in the alphabet, from 0; none for `*`.
    pub fn rank(self) -> Option<u8> {
        self.0
    }
}

impl TryFrom<char> for Letter {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        match letter.to_ascii_uppercase() {
            '*' => Ok(Self::ANY),
            upper @ 'A'..='Z' => Ok(Self(Some(upper as u8 - b'A'))),
            _ => Err(format!("`{letter}` is not a chip letter: use A to Z, or *")),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.map_or('*', |rank| char::from(b'A' + rank)).fmt(f)
    }
}
