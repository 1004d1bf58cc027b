//! A deck as a file lists it, and the rules of a legal one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Catalog, Letter, Problem, Source, id_of};

pub const DECK_SIZE: usize = 24;
pub const MOST_OF_A_NAME: usize = 3;
pub const DECK_BUDGET: u32 = 60;

/// For each chip id, one letter a copy.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct DeckList(BTreeMap<String, String>);

impl<'a> FromIterator<(&'a str, Letter)> for DeckList {
    fn from_iter<I: IntoIterator<Item = (&'a str, Letter)>>(cards: I) -> Self {
        let (mut cards, mut list) = (Vec::from_iter(cards), Self::default());
        cards.sort_by_key(|&(_, letter)| letter);
        cards
            .into_iter()
            .for_each(|(id, letter)| list.0.entry(id_of(id)).or_default().push_str(&letter.to_string()));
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

    pub fn cost(&self, catalog: &Catalog) -> u32 {
        self.cards()
            .filter_map(|(id, _)| catalog.chips.get(&id_of(id)))
            .map(|chip| u32::from(chip.cost))
            .sum()
    }

    pub fn add(&mut self, id: &str, letter: Letter) {
        *self = self.cards().chain([(id, letter)]).collect();
    }

    /// Removes the copy at a place in `cards`.
    pub fn remove(&mut self, place: usize) {
        *self = self.cards().enumerate().filter(|&(its, _)| its != place).map(|(_, card)| card).collect();
    }

    pub(super) fn verify(&self, source: &Source, catalog: &Catalog) -> Result<(), Problem> {
        let mut copies = BTreeMap::new();
        for (id, letters) in &self.0 {
            let fault = |message| source.problem_at_string(id, message);
            catalog.require_chip(id, source)?;
            letters
                .chars()
                .try_for_each(|letter| Letter::try_from(letter).map(drop))
                .map_err(|error| fault(error.to_string()))?;
            let count = copies.entry(id_of(id)).or_insert(0);
            *count += letters.len();
            if *count > MOST_OF_A_NAME {
                return Err(fault(format!(
                    "a deck holds at most {MOST_OF_A_NAME} of `{id}`: give it fewer letters"
                )));
            }
        }
        let size = self.cards().count();
        let cost = self.cost(catalog);
        let fault = match () {
            _ if size != DECK_SIZE => {
                format!("a deck holds {DECK_SIZE} chips, and this one has {size}: each letter is one copy")
            }
            _ if cost > DECK_BUDGET => {
                format!(
                    "a deck's chips may cost {DECK_BUDGET} in all, and these cost {cost}: take cheaper ones"
                )
            }
            _ => return Ok(()),
        };
        Err(source.problem_at("deck", fault))
    }
}
