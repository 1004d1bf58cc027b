//! Guarding and parrying.

use tidewire::prelude::*;

use crate::duel;

/// Red's flare lands on tick 13, and blue holds Guard from this tick.
fn guarding_from(tick: u32, red: i64, blue: i64) -> TestBattle {
    let mut battle = duel(red, blue).start();
    battle.red().use_chip("flare");
    battle.run(tick - 1).blue().hold(Button::Guard, 30);
    battle.run(14 - tick);
    battle
}

#[test]
fn a_guard_halves_damage_and_stops_the_flinch() {
    let mut battle = guarding_from(1, 12, 15);
    assert_eq!((battle.blue().damage_taken(), battle.blue().has(StatusKind::Flinch)), (20, false));
}

#[test]
fn a_hit_in_the_first_six_ticks_of_a_guard_is_parried() {
    assert_eq!(guarding_from(7, 12, 15).blue().damage_taken(), 20);
    assert_eq!(guarding_from(8, 12, 15).blue().damage_taken(), 0);
}

#[test]
fn a_parry_stuns_an_attacker_within_two_columns() {
    assert!(guarding_from(10, 13, 15).red().has(StatusKind::Stun));
    assert!(!guarding_from(10, 12, 15).red().has(StatusKind::Stun));
}

#[test]
fn a_breaking_attack_ignores_a_guard() {
    let mut battle = duel(12, 15).start();
    battle.blue().hold(Button::Guard, 90);
    battle.red().use_chip("round_shot");
    assert_eq!(battle.run_until_idle().blue().damage_taken(), 55);
}

#[test]
fn a_guard_breaks_once_it_has_stopped_a_hundred() {
    let mut battle = duel(12, 15).start();
    battle.blue().hold(Button::Guard, 600);
    for is_broken in [false, false, false, false, true] {
        battle.red().use_chip("flare");
        assert_eq!(battle.run(30).blue().has(StatusKind::Stun), is_broken);
    }
}
