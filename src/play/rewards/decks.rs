//! A legal deck, drawn by chance.

use tidewire_battle::{Card, Dice};
use tidewire_content::{Catalog, ChipDef, DECK_BUDGET, DECK_SIZE, DeckFault, Def, Letter};

use super::DECK_STREAM;

const LUCKY_SIGNALS: usize = 2;
/// Few enough that most hands hold a long hoist.
const LUCKY_LETTERS: u16 = 4;
const WILD_CHANCE: u8 = 20;

/// Whether `chip` can join, and leave a point of the budget for each place that is still empty.
fn fits(deck: &[Card], chip: &Def<ChipDef>) -> bool {
    let chips = deck.iter().map(|card| &card.def).chain([chip]);
    let cost: u32 = chips.clone().map(|chip| u32::from(chip.cost)).sum();
    DeckFault::all(deck.len() + 1, chips).into_iter().all(|fault| match fault {
        DeckFault::Short(size) => cost + (DECK_SIZE - size) as u32 <= DECK_BUDGET,
        _ => false,
    })
}

/// A deck drawn by chance from every chip, around the recipes of two signals.
pub fn lucky_dip(catalog: &Catalog, seed: u64) -> Vec<Card> {
    let (dice, mut deck) = (&mut Dice::new(seed, DECK_STREAM), Vec::new());
    let mut signals: Vec<_> = catalog.signals.values().collect();
    dice.shuffle(&mut signals);
    for signal in signals.into_iter().take(LUCKY_SIGNALS) {
        let letter = Letter::nth(dice.between(0, LUCKY_LETTERS - 1));
        for def in signal.recipe.iter().filter_map(|id| catalog.chip(id).ok()) {
            deck.extend(fits(&deck, &def).then_some(Card { def, letter }));
        }
    }
    // Two in three hurt, so that every deck can win.
    let suits = |deck: &[Card], chip: &Def<ChipDef>| {
        fits(deck, chip) && (chip.hurts() || deck.len().is_multiple_of(3))
    };
    while let Some(def) =
        dice.pick(&catalog.chips.values().filter(|chip| suits(&deck, chip)).collect::<Vec<_>>())
    {
        let letter = Letter::nth(dice.between(0, LUCKY_LETTERS - 1));
        deck.push(Card {
            def: def.clone(),
            letter: if dice.chance(WILD_CHANCE) { Letter::ANY } else { letter },
        });
    }
    deck
}
