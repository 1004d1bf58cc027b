//! A card's numbers are those that a battle deals.

use tidewire_battle::{BattleId, Card};
use tidewire_content::{ChipDef, Def, Letter};
use tidewire_play::cards::*;
use tidewire_testkit::*;

fn attacks() -> impl Iterator<Item = &'static Def<ChipDef>> {
    BUILT_IN.chips.values().chain(BUILT_IN.signals.values())
}

/// The largest hit on the dummy from wherever the two can stand, and the card as it was before.
fn dealt_and_shown(chips: &[&str], fittings: &[&str], form: Option<&str>) -> (u32, ChipFacts) {
    let game = game();
    let mut results = [(12, 15), (13, 14), (13, 15)].map(|(navi, dummy)| {
        let mut bout = practice(navi, dummy).hp(1, 9999).chips(0, chips).forms(0, form.as_slice());
        let stowed =
            tidewire_content::Stowed::loose(fittings.iter().map(|id| game.catalog.fitting(id).unwrap()));
        // A card gives its bonus in words, apart from the figure.
        let chip = &mut bout.setup.entrants[0].chips[0];
        *chip = chip.with(tidewire_content::ChipDef {
            bonus: Default::default(),
            ..tidewire_content::ChipDef::clone(chip)
        });
        bout.setup.entrants[0].stow(stowed, &game.catalog);
        let (before, mut most) = (bout.after(1), 0);
        let bonuses = Bonuses::in_battle(&bout.setup, &before, BattleId(0), None);
        let card = ChipFacts::next(before.hoisted(BattleId(0)).map(|it| &it.card.def), &bonuses).unwrap();
        bout.tap(0, tidewire_battle::Button::Chip, 2).watch(260, |battle| {
            for event in battle.events().iter() {
                if let tidewire_battle::BattleEvent::Hit { amount, target: BattleId(1), .. } = event {
                    most = most.max(*amount);
                }
            }
        });
        (most, card)
    });
    results.sort_by_key(|it| it.0);
    results[2].clone()
}

#[test]
fn every_cards_first_figure_is_the_largest_hit_that_its_chip_lands() {
    let outfits: [(&[&str], &[&str], _); 3] = [
        (&[], &[], None),
        (&["powder_horn"], &["rifled_barrel", "chart_case"], Some("boiler")),
        (&["hot_coal"], &["double_ledger", "rangefinder"], Some("storm_sail")),
    ];
    let [mut unlanded, mut unlike] = [(); 2].map(|()| std::collections::BTreeSet::new());
    for chip in attacks().filter(|it| it.hurts()) {
        for (boosters, fittings, form) in outfits {
            let (dealt, card) = dealt_and_shown(&[&[&chip.id[..]], boosters].concat(), fittings, form);
            if dealt == 0 {
                unlanded.insert(&chip.id);
            } else if dealt != u32::from(card.damage[0].damage) {
                unlike.insert(&chip.id);
            }
        }
    }
    // The first wait for the enemy to do something, or spare its row. The last lays grass, which its second run burns.
    assert_eq!(
        [spaced(unlanded), spaced(unlike)],
        [
            "beacons cut_adrift lightning_rod lobster_pot sea_mine sounding_board stonefish weathervane",
            "sargasso"
        ]
    );
}

#[test]
fn cards_count_hits_upgrades_and_echoes() {
    let card = |id| ChipFacts::plain(&BUILT_IN.chip_or_signal(id).unwrap());
    let figures = ["rattler", "keg", "broadside", "boarding_party", "flare+weighty", "flare+twin"]
        .map(|id| card(id).damage_in_words());
    assert_eq!(figures, ["8×4", "60 / 20", "55", "100 / 50×2", "60", "28×2"]);
    assert_eq!(card("patch+hearty").effects, "Heals 90, one use a battle.");
    assert_eq!(dealt_and_shown(&["flare", "echo"], &[], None).1.damage_in_words(), "40×2");
    assert_eq!(
        ["keg", "echo", "patch", "fog"].map(|id| card(id).kind()),
        ["Thrown", "Booster", "Heal", "Support"]
    );
}

#[test]
fn no_built_in_text_has_a_number_typed_into_it() {
    let gear = BUILT_IN.fittings.values().chain(BUILT_IN.traits.values()).map(|it| &it.text);
    let others =
        BUILT_IN.forms.values().map(|it| &it.text).chain(BUILT_IN.upgrades.values().map(|it| &it.text));
    let typed =
        attacks().map(|it| &it.text).chain(gear).chain(others).filter(|it| it.contains(char::is_numeric));
    assert_eq!(spaced(typed), "");
}

#[test]
fn forms_and_fittings_tell_their_gains_and_their_drawbacks() {
    let both = |lines: Vec<Line>| [false, true].map(|it| paragraph(&lines, it));
    let fitting = |id: &str| both(fitting_lines(&BUILT_IN.fittings[id]));
    assert_eq!(
        fitting("carronade"),
        ["Each charge shot: +100% damage, ignores guards.", "Charges 0.5 s later."]
    );
    assert_eq!(fitting("storm_glass"), ["Every 5 s: 55 Spark damage.", "That costs 8 HP."]);
    assert_eq!(
        fitting("bilge_pump")[0],
        "Each parry and each block: heals 35 (once in 1 s, 5 times a battle)."
    );
    assert_eq!(
        both(form_lines(&BUILT_IN.forms["steady"], &game())),
        ["Charge shot: 40 Brine damage. A guard stops 100 more.", "Makes you Brine, and so weak to Spark."]
    );
    for gear in BUILT_IN.fittings.values().chain(BUILT_IN.traits.values()) {
        assert!(!fitting_lines(gear).is_empty(), "{}", gear.id);
    }
}

#[test]
fn a_refusal_says_what_could_come_next() {
    let card = |id: &str, letter| Card {
        def: BUILT_IN.chips[id].clone(),
        letter: Letter::try_from(letter).unwrap(),
    };
    let hand = [card("flare", 'B'), card("keg", 'A'), card("net", 'F'), card("fog", 'C')];
    let why = |picks: &[usize], place| why_not_hoisted(&hand, picks, place).unwrap_or_default();
    assert_eq!(why(&[0], 1), "Letters must run upward: pick A before B.");
    assert_eq!(why(&[0], 2), "F cannot follow B. Next comes B or C or another Flare.");
    assert_eq!(why(&[1, 0], 2), "F cannot follow A, B. Next comes C.");
    assert_eq!([why(&[], 2), why(&[0], 3)], ["", ""]);
}

#[test]
fn terms_are_found_as_whole_words_once_each() {
    let names = |text| {
        spaced(
            find_terms(text).iter().map(|(place, term)| format!("{}={}", &text[place.clone()], term.name())),
        )
    };
    assert_eq!(
        names("Ünder a Charge\nshot: stuns, stuns, wind-blown, parts"),
        "Charge\nshot=Charge shot stuns=Stun"
    );
    assert_eq!(names("a supply crate"), "supply crate=Supply crate");
    assert!(tidewire_play::cards::glossary().is_sorted_by_key(|it| it.name()));
}

#[test]
fn the_manual_gives_each_chip_as_its_card_does() {
    let manual = include_str!("../../../docs/chips.md");
    let mut missing = String::new();
    for chip in attacks() {
        let card = ChipFacts::plain(chip);
        let price = if chip.is_signal() {
            chip.recipe.join(", ")
        } else {
            format!("{} | {:?}", chip.cost, chip.rarity)
        };
        let damage =
            card.element.map_or(card.damage_in_words(), |it| format!("{} {it:?}", card.damage_in_words()));
        let row = format!("| `{}` | {price} | {} | {} {}", chip.id, damage.trim(), chip.text, card.effects);
        missing.extend((!manual.contains(row.trim_end())).then(|| row + "\n"));
    }
    assert!(missing.is_empty(), "{missing}");
}

#[test]
fn a_move_that_leaves_one_row_alone_names_it() {
    let moves = moves_of(&BUILT_IN.viruses["dinger"], &Bonuses::default());
    for (name, row) in [("High", "top"), ("Middle", "middle"), ("Low", "bottom")] {
        let words = &moves.iter().find(|it| it.0 == name).unwrap().1;
        assert!(words.contains(&format!("but its {row} row")), "{words}");
    }
}
