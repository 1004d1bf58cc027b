//! A deck as a file lists it, and the rules of a legal one.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::definition::Context;
use super::{Catalog, Letter, id_of};
use crate::{ChipDef, Def};

pub const DECK_SIZE: usize = 24;
pub const MAX_COPIES: usize = 3;
pub const DECK_BUDGET: u32 = 60;

/// For each chip id, one letter a copy.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct DeckList(BTreeMap<String, String>);

impl<'a> FromIterator<(&'a str, Letter)> for DeckList {
    fn from_iter<I: IntoIterator<Item = (&'a str, Letter)>>(cards: I) -> Self {
        let (mut cards, mut list) = (cards.into_iter().collect::<Vec<_>>(), Self::default());
        cards.sort_by_key(|&(_, letter)| letter);
        for (id, letter) in cards {
            list.0.entry(id_of(id)).or_default().push_str(&letter.to_string());
        }
        list
    }
}

impl DeckList {
    /// Each copy's chip id and letter.
    pub fn cards(&self) -> impl Iterator<Item = (&str, Letter)> {
        self.0
            .iter()
            .flat_map(|(id, letters)| letters.chars().flat_map(Letter::try_from).map(move |it| (&id[..], it)))
    }

    fn chips<'a>(&self, catalog: &'a Catalog) -> impl Iterator<Item = &'a Def<ChipDef>> {
        self.cards().filter_map(|(id, _)| catalog.chips.get(&id_of(id)))
    }

    pub fn cost(&self, catalog: &Catalog) -> u32 {
        self.chips(catalog).map(|chip| u32::from(chip.cost)).sum()
    }

    pub fn faults<'a>(&self, catalog: &'a Catalog) -> Vec<DeckFault<'a>> {
        DeckFault::all(self.cards().count(), self.chips(catalog))
    }

    pub fn add(&mut self, id: &str, letter: Letter) {
        *self = self.cards().chain([(id, letter)]).collect();
    }

    /// Removes the copy at a place in `cards`.
    pub fn remove(&mut self, place: usize) {
        *self = self.cards().enumerate().filter(|&(its, _)| its != place).map(|(_, card)| card).collect();
    }

    pub(super) fn verify(&self, context: &Context) {
        let report = |id: &str, message| context.report(context.source.problem_at_string(id, message));
        context.require_chips(self.0.keys());
        let letters =
            self.0.iter().flat_map(|(id, letters)| letters.chars().map(move |it| (id, Letter::try_from(it))));
        let misspelt =
            letters.filter_map(|(id, letter)| letter.err().map(|it| report(id, it.to_string()))).count();
        for fault in DeckFault::all(self.cards().count() + misspelt, self.chips(context.catalog)) {
            match fault {
                DeckFault::Copies(chip, _) => {
                    let id = self.0.keys().rfind(|id| id_of(id) == chip.id).unwrap_or(&chip.id);
                    report(id, format!("a deck holds at most {MAX_COPIES} of `{id}`: give it fewer letters"));
                }
                DeckFault::Short(size) | DeckFault::Long(size) => {
                    let message = format!(
                        "a deck holds {DECK_SIZE} chips, and this one has {size}: each letter is one copy"
                    );
                    context.require(false, "deck", message);
                }
                DeckFault::Cost(cost) => context.require(false, "deck", too_dear(cost)),
            }
        }
    }
}

pub(super) fn too_dear(cost: u32) -> String {
    format!("a deck's chips may cost {DECK_BUDGET} in all, and these cost {cost}: take cheaper ones")
}

/// A rule of decks that one breaks.
#[derive(Clone, Copy, Debug)]
pub enum DeckFault<'a> {
    /// It has more than `MAX_COPIES` of a chip.
    Copies(&'a Def<ChipDef>, usize),
    /// It has fewer chips than `DECK_SIZE`.
    Short(usize),
    /// It has more.
    Long(usize),
    /// It costs more than `DECK_BUDGET`.
    Cost(u32),
}

impl<'a> DeckFault<'a> {
    /// All that is wrong with a deck of `size` chips, of which these are the ones that have a file.
    pub fn all(size: usize, chips: impl IntoIterator<Item = &'a Def<ChipDef>>) -> Vec<Self> {
        let (mut cost, mut copies) = (0, BTreeMap::new());
        for chip in chips {
            cost += u32::from(chip.cost);
            copies.entry(&chip.id).or_insert((chip, 0)).1 += 1;
        }
        let excess = copies.into_values().filter(|&(_, count)| count > MAX_COPIES);
        let mut faults: Vec<_> = excess.map(|(chip, count)| Self::Copies(chip, count)).collect();
        match size.cmp(&DECK_SIZE) {
            Ordering::Less => faults.push(Self::Short(size)),
            Ordering::Greater => faults.push(Self::Long(size)),
            Ordering::Equal => {}
        }
        if cost > DECK_BUDGET {
            faults.push(Self::Cost(cost));
        }
        faults
    }
}
