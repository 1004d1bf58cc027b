//! Taking a battle through its draws.

use tidewire_battle::{Battle, BattleId, Button, Card, Deck, GAUGE_TICKS, Hoist, Input, Phase};

use crate::*;

pub const RED: BattleId = BattleId(0);

/// Cards from words such as `flare:A`.
pub fn cards(words: &str) -> Vec<Card> {
    let card = |word: &str| {
        let (id, letter) = word.split_once(':').unwrap();
        Card { def: CATALOG.chips[id].clone(), letter: letter.chars().next().unwrap().try_into().unwrap() }
    };
    words.split_whitespace().map(card).collect()
}

pub fn wait(battle: &mut Battle, ticks: u32) {
    for _ in 0..ticks {
        battle.step(&[]);
    }
}

pub fn pressing(button: Button) -> Input {
    let mut input = Input::default();
    input.press(button);
    input
}

pub fn answer(picks: &[usize], throw_away: Option<usize>) -> Input {
    Input { hoist: Some(Hoist::new(picks, throw_away)), ..Input::default() }
}

pub fn hoist(battle: &mut Battle, picks: &[usize], throw_away: Option<usize>) {
    battle.step(&[answer(picks, throw_away), answer(&[], None)]);
    while matches!(battle.round().phase, Phase::Countdown { .. }) {
        battle.step(&[]);
    }
    assert_eq!(battle.round().phase, Phase::Fight);
}

pub fn next_draw(battle: &mut Battle) {
    wait(battle, GAUGE_TICKS);
    battle.step(&[pressing(Button::Draw)]);
    assert!(is_drawing(battle));
}

pub fn is_drawing(battle: &Battle) -> bool {
    matches!(battle.round().phase, Phase::Draw { .. })
}

pub fn names<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Vec<String> {
    cards.into_iter().map(|card| format!("{}:{}", card.def.id, card.letter)).collect()
}

pub fn hand(battle: &Battle) -> Vec<String> {
    names(&battle.get::<Deck>(RED).unwrap().hand)
}

pub fn hoisted(battle: &Battle) -> Vec<String> {
    names(battle.hoisted(RED).map(|chip| &chip.card))
}
