//! Chip and signal files, and the letters that chips carry in a deck.

use std::fmt;

use serde::Deserialize;

use super::{Attack, Boost, Catalog, Element, Problem, Source};

pub const MOST_HOISTED: usize = 4;
const MOST_ECHOES: u8 = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Chip")]
pub struct ChipDef {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// What one copy takes from a deck's budget.
    #[serde(default = "usual_cost")]
    pub cost: u8,
    #[serde(default)]
    pub rarity: Rarity,
    pub picture: Option<String>,
    /// A model worn at the user's attach point.
    pub appendage: Option<String>,
    /// A model of what the chip throws, puts down or summons.
    pub prop: Option<String>,
    pub attack: Option<Attack>,
    /// What a booster adds to the attack before it. A booster has no attack of its own.
    pub boost: Option<Boost>,
    /// For a signal: the chips that fuse into it, in order.
    #[serde(default)]
    pub recipe: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Rarity {
    #[default]
    Common,
    Fine,
    Rare,
}

impl ChipDef {
    pub fn hurts(&self) -> bool {
        self.attack.as_ref().is_some_and(|attack| attack.parts.hurts())
    }

    pub fn heals(&self) -> bool {
        self.attack.as_ref().is_some_and(|attack| attack.parts.heals())
    }

    pub fn element(&self) -> Option<Element> {
        self.attack.as_ref().map_or(self.boost.and_then(|boost| boost.element), |it| it.parts.element())
    }

    pub fn is_signal(&self) -> bool {
        !self.recipe.is_empty()
    }

    pub(super) fn into_chip(self, source: &Source) -> Result<Self, Problem> {
        match (&self.attack, self.boost) {
            _ if self.is_signal() => {
                Err(source.problem_at("recipe", "only a `.signal.ron` file has a `recipe`".into()))
            }
            (None, None) => {
                Err(source.problem("the field `attack` is missing, or a booster's `boost`".into()))
            }
            (Some(_), Some(_)) => {
                Err(source.problem_at("boost", "give an `attack` or a `boost`, not both".into()))
            }
            (_, Some(boost)) if boost.echoes > MOST_ECHOES => {
                Err(source.problem_at("echoes", format!("a booster gives at most {MOST_ECHOES} echoes")))
            }
            _ => Ok(self),
        }
    }

    pub(super) fn into_signal(mut self, source: &Source, catalog: &Catalog) -> Result<Self, Problem> {
        if !(2..=MOST_HOISTED).contains(&self.recipe.len()) {
            return Err(source.problem_at("recipe", format!("a `recipe` lists 2 to {MOST_HOISTED} chips")));
        }
        if self.attack.is_none() || self.boost.is_some() {
            return Err(source.problem_at("boost", "a signal has an `attack` and no `boost`".into()));
        }
        self.recipe.iter().try_for_each(|id| catalog.require_chip(id, source))?;
        self.recipe.iter_mut().for_each(|id| *id = id.to_lowercase());
        Ok(self)
    }
}

fn usual_cost() -> u8 {
    2
}

/// `A` to `Z`, or `*`, which stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter(Option<u8>);

impl Letter {
    pub const ANY: Self = Self(None);

    /// From 0, and round the alphabet again after Z.
    pub fn nth(place: u16) -> Self {
        Self(Some((place % 26) as u8))
    }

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
