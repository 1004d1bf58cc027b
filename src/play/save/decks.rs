//! A player's named decks, the chips that there are to build them from, and why one is not legal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tidewire_content::{Catalog, DECK_BUDGET, DECK_SIZE, DeckFault, DeckList, Letter, MAX_COPIES, id_of};
use tidewire_words::{local, t};

use super::Progress;
use crate::stowage::Stowage;

pub const MAX_DECKS: usize = 50;
pub const MAX_NAME_LETTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedDeck {
    pub name: String,
    pub chips: DeckList,
    /// With none, it takes the navi's.
    #[serde(default)]
    pub stowage: Option<Stowage>,
}

/// How many copies there are of each chip with each letter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stock(pub BTreeMap<(String, Letter), usize>);

impl Stock {
    pub fn of(list: &DeckList) -> Self {
        let mut stock = Self::default();
        for (id, letter) in list.cards() {
            *stock.0.entry((id_of(id), letter)).or_default() += 1;
        }
        stock
    }

    pub fn count(&self, id: &str, letter: Letter) -> usize {
        self.0.get(&(id_of(id), letter)).copied().unwrap_or(0)
    }

    pub fn has_any(&self, id: &str) -> bool {
        self.0.keys().any(|(its, _)| its == id)
    }
}

impl Progress {
    /// Enough for each navi's own deck, and all that was won. A copy can be in any number of decks.
    pub fn stock(&self, catalog: &Catalog) -> Stock {
        let mut stock = Stock::default();
        let navis = catalog.navis.values().filter(|it| self.owns_navi(&it.id, catalog));
        for (card, count) in navis.flat_map(|navi| Stock::of(&navi.deck).0) {
            let max = stock.0.entry(card).or_default();
            *max = count.max(*max);
        }
        for (card, won) in Stock::of(&self.chips).0 {
            *stock.0.entry(card).or_default() += won;
        }
        stock
    }

    pub fn deck_named(&self, name: &str) -> Option<&NamedDeck> {
        self.decks.iter().find(|deck| deck.name == name)
    }

    /// Gives its place.
    pub fn add_deck(&mut self, name: &str, chips: DeckList) -> usize {
        self.decks.push(NamedDeck { name: self.free_name(name), chips, stowage: None });
        self.decks.len() - 1
    }

    /// The place of the deck in use. If that is the navi's own, a copy of it is made and chosen.
    pub fn deck_to_edit(&mut self, catalog: &Catalog) -> Option<usize> {
        let chosen = self.decks.iter().position(|it| Some(&it.name) == self.deck.as_ref());
        chosen.or_else(|| self.copy_navis_deck(catalog))
    }

    /// Chooses the copy, and gives its place.
    pub fn copy_navis_deck(&mut self, catalog: &Catalog) -> Option<usize> {
        let navi = self.navi(catalog).ok().filter(|_| self.decks.len() < MAX_DECKS)?;
        let place = self.add_deck(&t!("deck-of-navi", name = local(&navi.name)), navi.deck.cards().collect());
        self.deck = Some(self.decks[place].name.clone());
        Some(place)
    }

    pub fn rename_deck(&mut self, place: usize, name: &str) {
        let old = std::mem::take(&mut self.decks[place].name);
        self.decks[place].name = self.free_name(if name.trim().is_empty() { &old } else { name });
        if self.deck == Some(old) {
            self.deck = Some(self.decks[place].name.clone());
        }
    }

    pub fn delete_deck(&mut self, place: usize) {
        let deleted = self.decks.remove(place);
        self.deck.take_if(|chosen| *chosen == deleted.name);
    }

    /// With a number after it, if it is taken.
    fn free_name(&self, wanted: &str) -> String {
        let numbered = |number| {
            let ending = if number == 1 { String::new() } else { format!(" {number}") };
            wanted.trim().chars().take(MAX_NAME_LETTERS - ending.len()).collect::<String>() + &ending
        };
        (1..=self.decks.len() + 1).map(numbered).find(|it| self.deck_named(it).is_none()).unwrap_or_default()
    }
}

/// How a deck stands with the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    pub size: usize,
    pub cost: u32,
    /// Each keeps it out of every battle.
    pub faults: Vec<String>,
    /// Copies that the player does not own, which keep it off the ladder and out of the boss rush.
    pub borrowed: usize,
    /// Copies whose file is gone. The deck plays without them.
    pub absent: usize,
}

impl Audit {
    pub fn of(deck: &DeckList, stock: &Stock, catalog: &Catalog) -> Self {
        let (mut borrowed, mut absent) = (0, 0);
        for ((id, letter), count) in Stock::of(deck).0 {
            if catalog.chips.contains_key(&id) {
                borrowed += count.saturating_sub(stock.count(&id, letter));
            } else {
                absent += count;
            }
        }
        let in_words = |fault| match fault {
            DeckFault::Short(size) => t!("deck-short", size = DECK_SIZE, count = DECK_SIZE - size),
            DeckFault::Long(size) => t!("deck-long", size = DECK_SIZE, count = size - DECK_SIZE),
            DeckFault::Cost(cost) => t!("deck-costs-limit", cost, deck_budget = DECK_BUDGET),
            DeckFault::Copies(chip, count) => {
                t!("deck-has-limit", count, name = local(&chip.name), max_copies = MAX_COPIES)
            }
        };
        let faults = deck.faults(catalog).into_iter().map(in_words).collect();
        Self { size: deck.cards().count(), cost: deck.cost(catalog), faults, borrowed, absent }
    }

    pub fn suits_ladder(&self) -> bool {
        self.faults.is_empty() && self.borrowed == 0
    }

    pub fn verdict(&self) -> String {
        let mut words = match (self.faults.is_empty(), self.borrowed) {
            (false, _) => t!("deck-not-legal", faults = self.faults.join(" ")),
            (true, 0) => t!("deck-legal-every-mode").into(),
            (true, count) => {
                t!("deck-do-not-own", count)
            }
        };
        if self.absent > 0 {
            words = words + " " + &t!("deck-absent", count = self.absent);
        }
        words
    }
}
