//! Chip and signal files, and the letters that chips carry in a deck.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::cue::art_of;
use super::definition::{Context, Definition, definition, displace};
use super::{Art, Attack, Bonus, Boost, CueTable, Element, InvalidValue, Kind, Medium, Role, id_of};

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
        /// A change to those of its hits for which some conditions hold.
        bonus: Bonus,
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

    fn build(mut file: ChipFile, parent: Option<&Self>, context: &Context) -> Self {
        displace(&file.attack, &mut file.boost);
        displace(&file.boost, &mut file.attack);
        displace(&file.attack, &mut file.bonus);
        let mut chip = file.over(parent, context);
        context.link(&mut chip.attack);
        context.require_behaviours(Role::Chip, &chip.behaviour);
        chip.bonus.iter().for_each(|bonus| bonus.verify(context));
        if context.kind == Kind::Signal {
            chip.verify_signal(context)
        } else {
            chip.verify_chip(context)
        }
        chip
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        [
            all(Medium::Picture, &self.picture),
            all(Medium::Model, self.appendage.iter().chain(&self.prop)),
            art_of(&self.cues),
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

    fn verify_chip(&self, context: &Context) {
        context.require(!self.is_signal(), "recipe", "only a `.signal.ron` file has a `recipe`");
        if self.attack.is_none() && self.boost.is_none() {
            context.report(
                context.source.problem("the field `attack` is missing, or a booster's `boost`".into()),
            );
        }
        context.require(
            self.attack.is_none() || self.boost.is_none(),
            "boost",
            "give an `attack` or a `boost`, not both",
        );
        let echoes = self.boost.map_or(0, |it| it.echoes);
        context.require(
            echoes <= MAX_ECHOES,
            "echoes",
            format!("a booster gives at most {MAX_ECHOES} echoes"),
        );
    }

    fn verify_signal(&mut self, context: &Context) {
        let is_a_hoist = (2..=MAX_HOISTED).contains(&self.recipe.len());
        context.require(is_a_hoist, "recipe", format!("a `recipe` lists 2 to {MAX_HOISTED} chips"));
        context.require(
            self.attack.is_some() && self.boost.is_none(),
            "boost",
            "a signal has an `attack` and no `boost`",
        );
        context.require_chips(&self.recipe);
        for id in &mut self.recipe {
            *id = id_of(id);
        }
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
