//! A navi's chips between draws, and which hoists are legal.

use bevy_ecs::prelude::*;
use tidewire_content::{Catalog, ChipDef, DeckList, Def, Letter, MAX_HOISTED};

use super::{Chip, Dice, Hoist, Outfit};

pub const DEFAULT_HAND: usize = 6;

/// One copy of a chip.
#[derive(Clone, Debug, Hash)]
pub struct Card {
    pub def: Def<ChipDef>,
    pub letter: Letter,
}

impl Card {
    /// A chip whose file is bad or gone is left out.
    pub fn all_of(list: &DeckList, catalog: &Catalog) -> Vec<Self> {
        list.cards().filter_map(|(id, letter)| Some(Self { def: catalog.chip(id).ok()?, letter })).collect()
    }
}

/// A navi's chips that are yet to be hoisted.
#[derive(Component, Clone, Hash)]
pub struct Deck {
    /// What a draw offers.
    pub hand: Vec<Card>,
    /// Chips that passives add to the hand.
    pub extra_hand: usize,
    /// Chips that they take from it.
    pub(super) short_hand: usize,
    /// Whether the open draw still waits for this navi's hoist.
    pub choosing: bool,
    deal_due: bool,
    pile: Vec<Card>,
    used: Vec<Card>,
}

impl Deck {
    pub(super) fn shuffled(mut pile: Vec<Card>, dice: &mut Dice) -> Self {
        dice.shuffle(&mut pile);
        Self {
            hand: Vec::new(),
            extra_hand: 0,
            short_hand: 0,
            choosing: false,
            deal_due: false,
            pile,
            used: Vec::new(),
        }
    }

    pub fn left_to_draw(&self) -> usize {
        self.pile.len()
    }

    /// By name, so that the order of the next deals stays a secret.
    pub fn undrawn(&self) -> Vec<&Card> {
        let mut cards: Vec<_> = self.pile.iter().collect();
        cards.sort_by_key(|card| (&card.def.name, card.letter));
        cards
    }

    pub(super) fn spend(&mut self, chip: &Chip) {
        self.used.extend(chip.is_own.then(|| chip.card.clone()));
    }

    pub(super) fn open_draw(&mut self) {
        (self.choosing, self.deal_due) = (true, true);
    }

    pub(super) fn deal_if_due(&mut self, dice: &mut Dice) {
        while self.deal_due && self.hand.len() < DEFAULT_HAND + self.extra_hand - self.short_hand {
            if self.pile.is_empty() {
                // Heals do not come back, so that a battle cannot be drawn out for ever.
                self.pile = self.used.extract_if(.., |card| !card.def.heals()).collect();
                dice.shuffle(&mut self.pile);
            }
            let Some(card) = self.pile.pop() else { break };
            self.hand.push(card);
        }
        self.deal_due = false;
    }

    /// Takes a hoist's chips from the hand, or nothing if the hoist is not legal.
    pub(super) fn take(&mut self, hoist: Hoist, outfit: &Outfit) -> Option<Vec<Card>> {
        let picks: Vec<usize> = hoist.picks.into_iter().flatten().map(usize::from).collect();
        let given_up = [hoist.throw_away, hoist.offering].into_iter().flatten().map(usize::from);
        let mut leaving: Vec<usize> = picks.iter().copied().chain(given_up.clone()).collect();
        leaving.sort_unstable();
        let distinct = leaving.is_sorted_by(|a, b| a < b);
        if !distinct || leaving.last().is_some_and(|&place| place >= self.hand.len()) {
            return None;
        }
        let offering = hoist.offering.map(|place| &self.hand[usize::from(place)]);
        let form_fits =
            hoist.form.map_or(offering.is_none(), |place| outfit.can_wear(place.into(), offering));
        if !form_fits || !is_legal_hoist(&self.hand, &picks) {
            return None;
        }
        let cards = picks.iter().map(|&place| self.hand[place].clone()).collect();
        self.used.extend(given_up.map(|place| self.hand[place].clone()));
        for &place in leaving.iter().rev() {
            self.hand.remove(place);
        }
        self.choosing = false;
        Some(cards)
    }
}

/// Whether the picked places of a hand share a name, share a letter, or run upward in the alphabet.
pub fn is_legal_hoist(hand: &[Card], picks: &[usize]) -> bool {
    let cards = || picks.iter().map(|&place| &hand[place]);
    let ranks = || (0..).zip(cards()).filter_map(|(turn, card)| Some((turn, i32::from(card.letter.rank()?))));
    let run_starts = || ranks().map(|(turn, rank)| rank - turn);
    let run_fits_alphabet = run_starts().all(|start| start >= 0 && start + picks.len() as i32 <= 26);
    picks.len() <= MAX_HOISTED
        && (all_equal(cards().map(|card| &card.def.id))
            || all_equal(ranks().map(|(_, rank)| rank))
            || all_equal(run_starts()) && run_fits_alphabet)
}

fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}
