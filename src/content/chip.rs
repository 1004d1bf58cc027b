//! Chip and signal files, and the letters that chips carry in a deck.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::cue::sounds;
use super::definition::{Context, Definition, definition, displace};
use super::{
    Art, Attack, Boost, CueTable, Element, InvalidValue, Kind, Medium, Problem, Role, Source, id_of,
};

pub const MAX_HOISTED: usize = 4;
const MAX_ECHOES: u8 = 3;

definition! {
    /// A chip or a signal, as its file gives it. `docs/fields.md` describes the fields.
    ChipDef from ChipFile as "Chip";
    required {
        name: String,
    }
    defaulted {
        text: String,
        /// What one copy takes from a deck's budget.
        cost: u8 = 2,
        rarity: Rarity,
        /// For a signal: the chips that fuse into it, in order.
        recipe: Vec<String>,
        /// How its markers' cues look and sound.
        #[serde(skip_serializing_if = "CueTable::is_empty")]
        cues: CueTable,
    }
    optional {
        picture: Art,
        /// A model worn at the user's attach point.
        appendage: Art,
        /// A model of what the chip throws, puts down or summons.
        prop: Art,
        attack: Attack,
        /// What a booster adds to the attack before it. A booster has no attack of its own.
        boost: Boost,
        /// A registered behaviour, whose marker goes on each copy that is hoisted.
        behaviour: String,
    }
    worked_out {
        /// The id of the upgrade that has been made to it.
        upgrade: Option<String>,
    }
}

impl Definition for ChipDef {
    type File = ChipFile;

    fn build(mut file: ChipFile, parent: Option<&Self>, context: &Context) -> Result<Self, Problem> {
        displace(&file.attack, &mut file.boost);
        displace(&file.boost, &mut file.attack);
        let mut chip = file.over(parent, context.source)?;
        context.link(&mut chip.attack)?;
        context.behaviours.require_all(Role::Chip, &chip.behaviour, context.source)?;
        if context.kind == Kind::Signal { chip.into_signal(context) } else { chip.into_chip(context.source) }
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        [
            all(Medium::Picture, &self.picture),
            all(Medium::Model, self.appendage.iter().chain(&self.prop)),
            sounds(&self.cues),
        ]
        .concat()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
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

    fn into_chip(self, source: &Source) -> Result<Self, Problem> {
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
            (_, Some(boost)) if boost.echoes > MAX_ECHOES => {
                Err(source.problem_at("echoes", format!("a booster gives at most {MAX_ECHOES} echoes")))
            }
            _ => Ok(self),
        }
    }

    fn into_signal(mut self, &Context { source, catalog, .. }: &Context) -> Result<Self, Problem> {
        if !(2..=MAX_HOISTED).contains(&self.recipe.len()) {
            return Err(source.problem_at("recipe", format!("a `recipe` lists 2 to {MAX_HOISTED} chips")));
        }
        if self.attack.is_none() || self.boost.is_some() {
            return Err(source.problem_at("boost", "a signal has an `attack` and no `boost`".into()));
        }
        self.recipe.iter().try_for_each(|id| catalog.require_chip(id, source))?;
        for id in &mut self.recipe {
            *id = id_of(id);
        }
        Ok(self)
    }
}

/// `A` to `Z`, or `*`, which stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "char", into = "char")]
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
    type Error = InvalidValue;

    fn try_from(letter: char) -> Result<Self, InvalidValue> {
        match letter.to_ascii_uppercase() {
            '*' => Ok(Self::ANY),
            upper @ 'A'..='Z' => Ok(Self(Some(upper as u8 - b'A'))),
            _ => Err(InvalidValue::Letter(letter)),
        }
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0.map_or('*', |rank| Self::from(b'A' + rank))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
