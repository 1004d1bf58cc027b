use tidewire_battle::Button::*;
use tidewire_battle::Outcome;
use tidewire_content::{Element, PanelKind};
use tidewire_testkit::*;

#[test]
fn each_element_beats_the_next() {
    let circle = [
        ("ripple", 50, Element::Ember),
        ("cinder", 50, Element::Gale),
        ("gust", 10, Element::Spark),
        ("wisp", 30, Element::Brine),
    ];
    for (chip, base, weak) in circle {
        for element in [Element::Brine, Element::Ember, Element::Gale, Element::Spark] {
            let battle = practice(13, 14).element(1, element).uses(0, &[(chip, 1)]).after(20);
            assert_eq!(
                1000 - battle.hp(1),
                if element == weak { base * 3 / 2 } else { base },
                "{chip} {element:?}"
            );
        }
    }
}

#[test]
fn damage_is_rounded_once_and_is_at_least_one() {
    let warded_guard = duel(13, 14).panels(&[(14, PanelKind::Ward)]).hold(1, Guard, 1, 60);
    // 50 * 1.5 / 2 / 2 is 18.75.
    assert_eq!(
        warded_guard.clone().element(1, Element::Ember).uses(0, &[("ripple", 1)]).after(20).hp(1),
        482
    );
    assert_eq!(warded_guard.tap(0, Shoot, 10).after(20).hp(1), 499);
}

#[test]
fn attacks_pass_allies() {
    for chip in ["flare", "ripple", "wisp", "cinder"] {
        let battle = bout(&[("wick", 12), ("wick", 13), ("dummy", 14)]).uses(0, &[(chip, 1)]).after(90);
        assert!(battle.hp(1) == 500 && battle.hp(2) < 1000, "{chip}");
    }
}

#[test]
fn hits_on_one_tick_meet_the_statuses_that_held_before_them() {
    let bout = bout(&[("wick", 11), ("wick", 12), ("wick", 14)]).uses(0, &[("flare", 1)]);
    assert_eq!(bout.clone().uses(1, &[("flare", 1)]).after(30).hp(2), 420);
    assert_eq!(bout.uses(1, &[("flare", 2)]).after(30).hp(2), 460);
}

#[test]
fn hits_on_one_tick_meet_the_panel_that_held_before_them() {
    let bout = bout(&[("wick", 11), ("wick", 12), ("dummy", 14)]).panels(&[(14, PanelKind::Grass)]);
    assert_eq!(bout.uses(0, &[("cinder", 1)]).uses(1, &[("cinder", 1)]).after(30).hp(2), 800);
}

#[test]
fn both_sides_falling_on_one_tick_is_a_draw() {
    let bout = duel(12, 15).hp(0, 40).hp(1, 5).uses(0, &[("flare", 1)]);
    let battle = bout.clone().uses(1, &[("flare", 1)]).after(100);
    assert_eq!(
        (battle.outcome(), battle.tick(), battle.hp(0), battle.hp(1)),
        (Some(Outcome::Draw), 13, 0, 0)
    );
    assert_eq!(bout.uses(1, &[("flare", 2)]).after(100).outcome(), Some(Outcome::Red));
}

#[test]
fn a_crate_does_not_keep_its_side_in_the_battle() {
    let bout = duel(12, 15).hp(1, 60).uses(1, &[("cargo", 1)]).uses(0, &[("keg", 1)]);
    assert_eq!((bout.after(90).outcome(), bout.after(90).crates()), (Some(Outcome::Red), vec![(14, 100)]));
}

#[test]
fn an_attack_outlives_its_user() {
    let bout = bout(&[("wick", 12), ("wick", 15), ("wick", 1)]).hp(0, 1).uses(0, &[("keg", 1)]);
    let battle = bout.tap(1, Shoot, 20).after(60);
    assert_eq!((battle.hp(0), battle.hp(1)), (0, 440));
}
