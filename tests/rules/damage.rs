//! Damage, counters and the end of a battle.

use tidewire::prelude::*;

use crate::practice;

#[test]
fn an_element_deals_half_as_much_again_to_the_one_that_it_beats() {
    for (element, damage) in [(Element::Gale, 75), (Element::Brine, 50), (Element::Ember, 50)] {
        let mut battle = practice().element(element).start();
        battle.red().use_chip("cinder");
        assert_eq!(battle.run_until_idle().blue().damage_taken(), damage, "Ember on {element:?}");
    }
}

#[test]
fn damage_is_rounded_down_once() {
    let mut battle = practice().element(Element::Gale).panel(15, PanelKind::Ward).start();
    battle.red().use_chip("cinder");
    assert_eq!(battle.run_until_idle().blue().damage_taken(), 37, "50 times 1.5 times 0.5");
}

#[test]
fn a_shot_passes_an_ally_and_stops_at_a_crate() {
    let mut battle =
        game().test().red("wick", 11).red("egret", 12).blue("dummy", 16).obstacle(14, 100).start();
    battle.red().use_chip("flare");
    battle.run_until_idle();
    assert_eq!((battle.fighter(1).damage_taken(), battle.blue().damage_taken()), (0, 0));
    assert_eq!(battle.crates(), [(14, 60)]);
}

#[test]
fn a_booster_adds_to_every_hit_of_the_chip_before_it() {
    let mut battle =
        game().test().red("wick", 12).chips(&["rattler", "powder_horn"]).blue("dummy", 15).start();
    battle.red().use_chip("rattler");
    battle.run_until_idle();
    assert_eq!((battle.red().hits_dealt(), battle.red().chips()), (vec![23; 4], vec![]));
}

#[test]
fn a_chip_that_lands_at_the_end_of_a_viruss_wind_up_is_a_counter() {
    let mut battle = game().test().red("wick", 12).blue("clack", 15).start();
    battle.run_until(|battle| {
        battle.blue().get::<Body>().and_then(Body::action).and_then(Action::launches_in) == Some(18)
    });
    battle.red().use_chip("flare");
    battle.run_until(|battle| battle.blue().damage_taken() > 0);
    assert!(battle.blue().has(StatusKind::Stun));
    assert!(battle.events().iter().any(|(_, event)| matches!(event, BattleEvent::Countered { .. })));
}

#[test]
fn a_side_loses_when_its_last_fighter_falls() {
    let mut battle = practice().hp(40).blue("dummy", 16).hp(40).start();
    for outcome in [None, Some(Outcome::Red)] {
        battle.red().use_chip("flare");
        assert_eq!(battle.run_until_idle().outcome(), outcome);
    }
}

#[test]
fn both_falling_on_one_tick_is_a_draw() {
    let mut battle = game().test().red("wick", 12).hp(10).blue("wick", 15).hp(10).start();
    battle.red().use_chip("flare");
    battle.blue().use_chip("flare");
    assert_eq!(battle.run_until_idle().outcome(), Some(Outcome::Draw));
}
