//! Players' decks: what is legal, what is owned, and share codes.

use tidewire_content::{Catalog, DeckList, Letter};
use tidewire_play::modes::{Mode, ladder_deck};
use tidewire_play::rewards::lucky_dip;
use tidewire_play::save::{Audit, Progress, Shared, decode, encode};
use tidewire_play::stowage::Stowage;
use tidewire_testkit::*;

const ZAP: &str = r#"(name: "Zap", cost: 1, attack: (parts: [Shot(hit: (damage: 9))]))"#;

fn wicks() -> DeckList {
    BUILT_IN.navis["wick"].deck.cards().collect()
}

/// Wick's deck, with its first chips swapped for these.
fn swapped(ids: &[&str]) -> DeckList {
    let mut deck = wicks();
    for _ in ids {
        deck.remove(0);
    }
    for id in ids {
        deck.add(id, Letter::ANY);
    }
    deck
}

fn verdict(deck: &DeckList, catalog: &Catalog) -> String {
    let every_navi = Progress { feats: catalog.feats.keys().cloned().collect(), ..Progress::default() };
    Audit::of(deck, &every_navi.stock(catalog), catalog).verdict()
}

#[test]
fn a_verdict_names_every_fault() {
    for navi in BUILT_IN.navis.values() {
        assert_eq!(verdict(&navi.deck, &BUILT_IN), "Legal in every mode.");
    }
    assert_eq!(verdict(&DeckList::default(), &BUILT_IN), "Not legal. A deck holds 24 chips: add 24.");
    let dear = DeckList::from_iter([("broadside", Letter::ANY); 25]);
    let faults = "It has 25 of Broadside, and the limit is 3. A deck holds 24 chips: remove 1. It costs 100, and the limit is 60.";
    assert_eq!(verdict(&dear, &BUILT_IN), format!("Not legal. {faults}"));
}

#[test]
fn the_ladder_takes_a_deck_only_once_its_chips_are_won() {
    let mut progress = Progress { deck: Some("Mine".into()), ..Progress::default() };
    progress.add_deck("Mine", swapped(&["backwash"]));
    let has_backwash = |progress: &Progress| {
        let plan = Mode::Rung("low_tide".into()).plan(&BUILT_IN, progress, 0).unwrap();
        plan.setup.entrants[0].deck.iter().flatten().any(|card| card.def.id == "backwash")
    };
    assert!(
        verdict(&progress.decks[0].chips, &BUILT_IN).starts_with("You do not own 1")
            && !has_backwash(&progress)
    );
    progress.chips.add("backwash", Letter::nth(0));
    assert!(ladder_deck(&BUILT_IN, &progress).is_none(), "the letter counts too");
    progress.chips.add("backwash", Letter::ANY);
    assert!(has_backwash(&progress));
}

#[test]
fn a_deck_plays_without_a_chip_whose_file_is_gone_and_has_it_back_with_the_file() {
    let mut progress = Progress { deck: Some("Mine".into()), ..Progress::default() };
    progress.add_deck("Mine", swapped(&["zap"]));
    progress.chips.add("zap", Letter::ANY);
    let size = |catalog| {
        let plan = Mode::Rung("low_tide".into()).plan(catalog, &progress, 0).unwrap();
        plan.setup.entrants[0].deck.iter().flatten().count()
    };
    assert_eq!([size(&BUILT_IN), size(&catalog_of(&[("zap.chip.ron", ZAP)]))], [23, 24]);
    assert!(verdict(&progress.decks[0].chips, &BUILT_IN).ends_with("without the 1 whose file is missing."));
}

#[test]
fn names_stay_apart_and_the_choice_follows_a_rename_and_a_deletion() {
    let mut progress = Progress { deck: Some("A".into()), ..Progress::default() };
    for name in &["A", " A ", "A", &"é".repeat(99), &"é".repeat(99)] {
        progress.add_deck(name, wicks());
    }
    assert_eq!(spaced(progress.decks[..3].iter().map(|it| &it.name)), "A A 2 A 3");
    assert_eq!(progress.decks[4].name, "é".repeat(38) + " 2");
    progress.rename_deck(0, "A 2");
    progress.rename_deck(0, "  ");
    assert_eq!(progress.deck.as_deref(), Some("A 2 2"));
    progress.delete_deck(0);
    assert_eq!(progress.deck, None);
}

#[test]
fn every_built_in_chip_survives_a_code_of_at_most_102_letters() {
    let lucky = (0..200).map(|seed| lucky_dip(&BUILT_IN, seed));
    let lucky = lucky.map(|cards| cards.iter().map(|it| (it.def.id.as_str(), it.letter)).collect());
    let alone = BUILT_IN.chips.keys().map(|id| DeckList::from_iter([(id.as_str(), Letter::nth(25))]));
    for deck in lucky.chain(alone).chain([DeckList::from_iter([("keg", Letter::ANY); 24])]) {
        assert!(encode(&deck, &Stowage::default()).len() <= 102);
        assert_eq!(
            decode(&encode(&deck, &Stowage::default()), &BUILT_IN).map(|it| (it.deck, it.unknown_chips)),
            Ok((deck, 0))
        );
    }
}

#[test]
fn a_released_code_reads_as_people_paste_it() {
    let code = "TW1hv326NCn4d6akBLlG+LBkGT0OaaUKklGBXsH2Y56Hx7A6kFlHGH8qBH-OtGyIxlGfyekF";
    let deck = decode(code, &BUILT_IN).unwrap().deck;
    assert_eq!(
        (deck.cards().count(), deck.cost(&BUILT_IN), encode(&deck, &Stowage::default())),
        (24, 59, code.into())
    );
    let pasted = format!("  `{}\r\n {}`.\n", &code[..30], &code[30..]);
    assert_eq!(decode(&pasted, &BUILT_IN).map(|it| (it.deck, it.unknown_chips)), Ok((deck, 0)));
}

#[test]
fn a_mistyped_or_cut_code_is_refused_and_a_strangers_chips_are_counted() {
    let code = encode(&wicks(), &Stowage::default());
    for at in 0..code.len() {
        let other = if &code[at..=at] == "x" { "y" } else { "x" };
        for bad in [format!("{}{other}{}", &code[..at], &code[at + 1..]), code[..at].into()] {
            assert!(decode(&bad, &BUILT_IN).is_err(), "{bad}");
        }
    }
    assert!(decode("TW3abc", &BUILT_IN).unwrap_err().contains("newer"));
    assert!(decode(&format!("TW1{}", "é".repeat(1 << 16)), &BUILT_IN).unwrap_err().contains("mistyped"));
    let Shared { deck, unknown_chips: unknown, .. } =
        decode(&encode(&swapped(&["zap", "zap"]), &Stowage::default()), &BUILT_IN).unwrap();
    assert_eq!((deck.cards().count(), unknown), (22, 2));
}
