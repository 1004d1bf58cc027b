//! What a battle earns: a rating, chips and a temper.

mod decks;
mod rating;

use tidewire_battle::{Card, Dice, Record};
use tidewire_content::{Catalog, Def, EncounterDef, FormDef, FormKind, Letter, Rarity};

pub use decks::lucky_dip;
pub use rating::{Rank, Rating};

/// Apart from the battle's own stream and the pilots'.
const REWARD_STREAM: u64 = u64::MAX;
const DECK_STREAM: u64 = u64::MAX - 1;
/// Starter decks keep to the first letters, so these are the ones that hoist well with them.
const HANDY_LETTERS: u16 = 8;

/// The chips that a win gives: two for the top ranks, and otherwise one.
pub fn reward_chips(catalog: &Catalog, encounter: &EncounterDef, rank: Rank, seed: u64) -> Vec<Card> {
    let dice = &mut Dice::new(seed, REWARD_STREAM);
    let listed = encounter.rewards.iter().filter_map(|id| catalog.chip(id).ok());
    let mut pool: Vec<_> = listed.collect();
    if pool.is_empty() {
        pool.extend(catalog.chips.values().cloned());
    }
    let rarities: &[_] = match rank {
        Rank::Deckhand | Rank::Bosun => &[Rarity::Common],
        Rank::Mate => &[Rarity::Fine],
        Rank::Captain => &[Rarity::Fine, Rarity::Common],
        Rank::Admiral => &[Rarity::Rare, Rarity::Fine],
    };
    let reward = |&rarity: &Rarity| {
        // A pool without that rarity gives the nearest, and the commoner of two.
        let distance = |its: Rarity| ((its as u8).abs_diff(rarity as u8), its);
        let nearest = pool.iter().map(|chip| distance(chip.rarity)).min()?;
        let def =
            dice.pick(&pool.iter().filter(|chip| distance(chip.rarity) == nearest).collect::<Vec<_>>())?;
        let letter = match rank {
            Rank::Deckhand => Letter::nth(dice.between(0, 25)),
            Rank::Bosun | Rank::Mate => Letter::nth(dice.between(0, HANDY_LETTERS - 1)),
            Rank::Captain if rarity == Rarity::Fine => Letter::nth(dice.between(0, HANDY_LETTERS - 1)),
            Rank::Captain | Rank::Admiral => Letter::ANY,
        };
        Some(Card { def: def.clone(), letter })
    };
    rarities.iter().filter_map(reward).collect()
}

/// The temper that this way of playing earns.
pub fn temper_for(catalog: &Catalog, record: &Record) -> Option<Def<FormDef>> {
    let habit = record.habit()?;
    let is_earned =
        |form: &&Def<FormDef>| matches!(form.kind, FormKind::Temper { earned_by } if earned_by == habit);
    catalog.forms.values().find(is_earned).cloned()
}
