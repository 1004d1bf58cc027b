use tidewire_battle::{Battle, Button, GAUGE_TICKS, Phase, is_legal_hoist};
use tidewire_testkit::rounds::*;
use tidewire_testkit::*;

fn opened(navi: &str, enemy: &str, deck: Option<&str>) -> Battle {
    let mut setup = harbour(navi, &[enemy], 3);
    setup.entrants[0].deck = deck.map(cards).or(setup.entrants[0].deck.take());
    let mut battle = Battle::new(&RULES, &setup);
    battle.step(&[]);
    battle
}

#[test]
fn a_hoist_shares_a_name_or_a_letter_or_runs_upward() {
    let is_legal = |words| is_legal_hoist(&cards(words), &(0..cards(words).len()).collect::<Vec<_>>());
    let legal = [
        "",
        "flare:A flare:Q flare:C",
        "flare:A keg:A fog:* wisp:A",
        "flare:C keg:D wisp:E",
        "flare:C fog:* wisp:E keg:F",
        "fog:* flare:B keg:C",
    ];
    let illegal = [
        "flare:D keg:C",
        "flare:C keg:E",
        "flare:A flare:B keg:B",
        "flare:A keg:A wisp:B",
        "flare:C fog:* keg:D",
        "fog:* flare:A keg:B",
        "flare:Y keg:Z fog:*",
        "flare:A keg:A wisp:A fog:A patch:A",
    ];
    for words in legal {
        assert!(is_legal(words), "{words}");
    }
    for words in illegal {
        assert!(!is_legal(words), "{words}");
    }
}

#[test]
fn a_battle_opens_paused_on_a_hand_of_six_or_seven_for_wick() {
    let mut battle = opened("egret", "clack", None);
    wait(&mut battle, 2000);
    assert_eq!((is_drawing(&battle), hand(&battle).len(), battle.hp(0), battle.at(1)), (true, 6, 500, 15));
    assert_eq!(hand(&opened("wick", "clack", None)).len(), 7);
}

#[test]
fn an_illegal_hoist_is_ignored() {
    let mut battle = opened("egret", "dummy", Some("flare:A keg:C wisp:E"));
    for input in [answer(&[0, 1], None), answer(&[0, 0], None), answer(&[3], None), answer(&[1], Some(1))] {
        battle.step(&[input]);
        assert_eq!((is_drawing(&battle), hand(&battle).len()), (true, 3));
    }
}

#[test]
fn picks_are_hoisted_in_order_and_the_rest_stay_in_the_hand() {
    let deck = "flare:A keg:A wisp:A fog:A cargo:A claim:A sweep:A cinder:A ripple:A";
    let mut battle = opened("egret", "dummy", Some(deck));
    let dealt = hand(&battle);
    hoist(&mut battle, &[4, 1], Some(0));
    assert_eq!(hoisted(&battle), [dealt[4].as_str(), &dealt[1]]);
    next_draw(&mut battle);
    assert_eq!(hand(&battle)[..3], [dealt[2].as_str(), &dealt[3], &dealt[5]]);
    assert!(hand(&battle)[3..].iter().all(|card| !dealt.contains(card)));

    let replacement = hand(&battle)[0].clone();
    hoist(&mut battle, &[0], None);
    assert_eq!(hoisted(&battle), [replacement]);
}

#[test]
fn an_empty_deck_is_reshuffled_without_its_heals() {
    let mut battle = opened("egret", "dummy", Some("flare:A patch:A fog:A"));
    hoist(&mut battle, &[0, 1, 2], None);
    for _ in 0..3 {
        battle.step(&[pressing(Button::Chip)]);
        wait(&mut battle, 30);
    }
    next_draw(&mut battle);
    let mut hand = hand(&battle);
    hand.sort();
    assert_eq!(hand, ["flare:A", "fog:A"]);
}

#[test]
fn draw_works_only_once_the_gauge_has_filled_for_540_ticks() {
    let mut battle = opened("wick", "dummy", None);
    hoist(&mut battle, &[], None);
    wait(&mut battle, 539);
    battle.step(&[pressing(Button::Draw)]);
    assert_eq!((is_drawing(&battle), battle.round().gauge_is_full()), (false, true));
    battle.step(&[pressing(Button::Draw)]);
    assert_eq!((is_drawing(&battle), battle.round().number, battle.round().gauge), (true, 2, 0));
}

#[test]
fn a_shot_that_hit_before_the_draw_opened_does_not_hit_again_after_it() {
    for (chip, lands_after, hp) in [("flare:A", 12, 960), ("ripple:A", 32, 950), ("ripple:A", 35, 950)] {
        let mut battle = opened("wick", "dummy", Some(chip));
        hoist(&mut battle, &[0], None);
        wait(&mut battle, GAUGE_TICKS);
        battle.step(&[pressing(Button::Chip)]);
        wait(&mut battle, lands_after - 1);
        battle.step(&[pressing(Button::Draw)]);
        assert_eq!((is_drawing(&battle), battle.hp(1)), (true, hp));
        wait(&mut battle, 50);
        hoist(&mut battle, &[], None);
        wait(&mut battle, 100);
        assert_eq!(battle.hp(1), hp);
    }
}

#[test]
fn statuses_stand_still_during_the_draw() {
    let mut battle = opened("wick", "dummy", Some("fog:A"));
    hoist(&mut battle, &[0], None);
    wait(&mut battle, GAUGE_TICKS);
    battle.step(&[pressing(Button::Chip)]);
    wait(&mut battle, 20);
    battle.step(&[pressing(Button::Draw)]);
    wait(&mut battle, 500);
    hoist(&mut battle, &[], None);
    assert_eq!(battle.body(0).statuses.invisible, 230);
}

#[test]
fn a_shared_draw_lasts_at_most_fifteen_seconds_and_ends_in_a_countdown() {
    let mut battle = opened("wick", "egret", None);
    battle.step(&[answer(&[0], None)]);
    wait(&mut battle, 898);
    assert!(is_drawing(&battle));
    wait(&mut battle, 1);
    assert_eq!((battle.round().phase, hoisted(&battle).len()), (Phase::Countdown { left: 180 }, 1));
}

#[test]
fn a_shared_draw_waits_for_actions_in_progress() {
    let mut battle = opened("wick", "egret", Some("patch:A"));
    hoist(&mut battle, &[0], None);
    wait(&mut battle, GAUGE_TICKS);
    battle.step(&[pressing(Button::Chip), pressing(Button::Draw)]);
    wait(&mut battle, 28);
    assert!(!is_drawing(&battle));
    wait(&mut battle, 1);
    assert!(is_drawing(&battle));
}

#[test]
fn each_round_blows_one_of_the_stages_winds() {
    let mut winds = std::collections::BTreeSet::new();
    for seed in 0..4 {
        let mut battle = Battle::new(&RULES, &harbour("wick", &["dummy"], seed));
        battle.step(&[]);
        for _ in 0..7 {
            winds.insert(i32::from(battle.weather().wind));
            hoist(&mut battle, &[], None);
            next_draw(&mut battle);
        }
    }
    assert_eq!(winds.into_iter().collect::<Vec<_>>(), [-1, 0, 1]);
}

#[test]
fn each_recipe_fuses_into_its_signal_only_in_order_and_its_chips_come_back() {
    for signal in BUILT_IN.signals.values() {
        let deck = signal.recipe.iter().map(|id| format!("{id}:*")).collect::<Vec<_>>().join(" ");
        let mut battle = opened("wick", "dummy", Some(&deck));
        let (dealt, mut picks) = (hand(&battle), Vec::new());
        for card in deck.split(' ') {
            picks.push(
                (0..dealt.len()).find(|place| dealt[*place] == card && !picks.contains(place)).unwrap(),
            );
        }
        hoist(&mut battle, &picks, None);
        assert_eq!(hoisted(&battle), [format!("{}:*", signal.id)]);
        next_draw(&mut battle);
        let heals = signal.recipe.iter().filter(|id| CATALOG.chips[*id].heals()).count();
        assert_eq!(hand(&battle).len(), signal.recipe.len() - heals, "{}", signal.id);
    }
    let chips = ["fog", "harpoon", "cutlass", "sweep"].map(|id| &CATALOG.chips[id]);
    let signals = tidewire_battle::Signals::of(&CATALOG);
    let fused = |chips: &[_]| signals.fuse(chips).iter().map(|chip| chip.id.clone()).collect::<Vec<_>>();
    assert_eq!(fused(&chips), ["fog", "boarding_party"]);
    assert_eq!(fused(&[chips[2], chips[1], chips[3]]), ["cutlass", "harpoon", "sweep"]);
}
