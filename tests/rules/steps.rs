//! Steps, presses and shots.

use tidewire::prelude::*;

use crate::{duel, practice};

#[test]
fn a_step_arrives_on_its_fourth_tick_and_takes_eight() {
    let mut battle = practice().start();
    battle.red().step(Dir::Up);
    assert_eq!(battle.run_until(|battle| battle.red().at() == 2), 4);
    assert_eq!(battle.run_until(|battle| battle.red().is_free()), 8);
}

#[test]
fn a_step_onto_the_other_side_does_nothing_and_costs_no_time() {
    let mut battle = duel(13, 16).start();
    battle.red().step(Dir::Right);
    battle.run(1);
    assert_eq!((battle.red().at(), battle.red().is_free()), (13, true));
}

#[test]
fn of_two_who_step_for_one_panel_the_first_to_join_gets_it() {
    let mut battle = game().test().red("wick", 2).red("egret", 22).blue("dummy", 15).start();
    battle.fighter(0).step(Dir::Down);
    battle.fighter(1).step(Dir::Up);
    battle.run_until_idle();
    assert_eq!((battle.fighter(0).at(), battle.fighter(1).at()), (12, 22));
}

#[test]
fn a_press_late_in_a_step_is_kept_and_an_early_one_is_not() {
    for (pressed_after, end) in [(1, 2), (3, 1)] {
        let mut battle = practice().start();
        battle.red().step(Dir::Up);
        battle.run(pressed_after).red().step(Dir::Left);
        assert_eq!(battle.run_until_idle().red().at(), end, "pressed after {pressed_after} ticks");
    }
}

#[test]
fn a_tap_of_shoot_deals_two_with_no_flinch() {
    let mut battle = practice().start();
    battle.red().shoot();
    battle.run(2);
    assert_eq!((battle.blue().damage_taken(), battle.blue().has(StatusKind::Flinch)), (2, false));
}

#[test]
fn seventy_ticks_of_shoot_make_a_charge_shot() {
    for (held, damage) in [(69, 2), (70, 30)] {
        let mut battle = practice().start();
        battle.red().hold(Button::Shoot, held);
        assert_eq!(battle.run_until_idle().blue().damage_taken(), damage);
    }
}
