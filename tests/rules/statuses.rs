//! Flinch, shimmer, stun and the other statuses.

use tidewire::prelude::*;

use crate::{duel, practice};

/// For how many ticks blue has a status that red's chip gives it, the tick of the hit included.
fn ticks_of(status: StatusKind, chip: &str, mut battle: TestBattle) -> u32 {
    battle.red().use_chip(chip);
    let first = battle.run_until(|battle| battle.blue().has(status));
    battle.run_until(|battle| !battle.blue().has(status)) - first + 1
}

#[test]
fn a_flinch_lasts_twenty_ticks() {
    assert_eq!(ticks_of(StatusKind::Flinch, "flare", practice().start()), 20);
}

#[test]
fn a_heavy_hit_makes_a_navi_shimmer_for_ninety_ticks() {
    assert_eq!(ticks_of(StatusKind::Invincible, "flare", duel(12, 15).start()), 90);
}

#[test]
fn a_stun_lasts_eighty_ticks_and_forty_for_a_boss() {
    let against = |id| game().test().red("wick", 13).blue(id, 14).start();
    assert_eq!(ticks_of(StatusKind::Stun, "marlinspike", against("dummy")), 80);
    assert_eq!(ticks_of(StatusKind::Stun, "marlinspike", against("dredger")), 40);
}

#[test]
fn a_flinch_cancels_an_attack_that_is_not_yet_launched() {
    let mut battle = duel(12, 15).start();
    battle.red().use_chip("flare");
    battle.blue().use_chip("long_nine");
    battle.run_until_idle();
    assert_eq!((battle.red().damage_taken(), battle.blue().damage_taken()), (0, 40));
}

#[test]
fn attacks_pass_through_the_invisible_unless_they_reveal() {
    for (chip, damage) in [("flare", 0), ("searchlight", 35)] {
        let mut battle = duel(12, 15).start();
        battle.blue().use_chip("fog");
        battle.run_until_idle().red().use_chip(chip);
        assert_eq!(battle.run_until_idle().blue().damage_taken(), damage, "{chip}");
    }
}

#[test]
fn a_rooted_navi_cannot_step_and_a_jammed_one_cannot_use_chips() {
    let mut battle = duel(12, 15).start();
    for chip in ["chain_shot", "jammer"] {
        battle.red().use_chip(chip);
        battle.run_until_idle();
    }
    battle.blue().step(Dir::Up).use_chip("flare");
    battle.run_until_idle();
    assert_eq!((battle.blue().at(), battle.blue().chips()), (15, vec!["flare".into()]));
}

#[test]
fn venom_takes_one_hp_every_six_ticks() {
    let mut battle = practice().start();
    battle.red().use_chip("urchin");
    assert_eq!(battle.run(600).blue().hp(), 1000 - 10 - 300 / 6);
}
