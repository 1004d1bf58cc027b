//! The markers of Purl, Azimuth, Flotsam and Tack.

use tidewire_battle::prelude::*;
use tidewire_testkit::*;

pub fn signs(battle: &TestBattle, name: &str) -> Vec<i64> {
    battle.state().signs().iter().filter(|it| it.name == name).map(|it| it.at.into()).collect()
}

/// Without the triggers that only balance the navis against each other.
fn plain() -> Game {
    let files = ["purl", "azimuth", "flotsam", "tack"]
        .map(|id| (format!("{id}.navi.ron"), format!("(extends: {id:?}, triggers: [])")));
    game_with(|_| {}, folder_of(&files.each_ref().map(|it| (&it.0[..], it.1.as_bytes()))).path())
}

fn charge(battle: &mut TestBattle) {
    battle.red().charge_shot();
    battle.run_until_idle();
}

fn walk(battle: &mut TestBattle, dirs: &[Dir]) {
    for &dir in dirs {
        battle.red().step(dir);
        battle.run(16);
    }
}

#[test]
fn purl_nets_a_hit_and_throws_it_back_at_any_row() {
    for (chip, thrown) in [("flare", 60), ("long_nine", 80)] {
        let mut battle = plain().test().red("purl", 12).blue("wick", 15).start();
        battle.blue().use_chip(chip);
        battle
            .run(u32::from(BUILT_IN.chips[chip].attack.as_ref().unwrap().windup) - 4)
            .red()
            .hold(Button::Guard, 30);
        battle.run(31);
        assert_eq!((battle.red().damage_taken(), signs(&battle, "catch")), (0, vec![12]), "{chip}");
        walk(&mut battle, &[Dir::Up]);
        charge(&mut battle);
        assert_eq!((battle.red().hits_dealt(), signs(&battle, "catch")), (vec![thrown], vec![]), "{chip}");
    }
}

#[test]
fn purls_empty_net_flies_down_the_row_and_is_out_while_she_guards() {
    let mut battle = plain().test().red("purl", 12).blue("dummy", 15).start();
    battle.red().hold(Button::Guard, 10);
    assert_eq!(battle.run(5).red().arm(), "net");
    charge(battle.run(60));
    assert_eq!((battle.red().hits_dealt(), battle.run(60).red().arm()), (vec![24], "hand"));
}

#[test]
fn azimuths_taps_pin_stars_and_its_charge_strikes_along_the_line_between_them() {
    let mut battle = plain().test().red("azimuth", 2).blue("dummy", 15).blue("dummy", 16).start();
    for dirs in [&[][..], &[Dir::Down, Dir::Down]] {
        walk(&mut battle, dirs);
        battle.red().shoot();
        battle.run_until_idle();
    }
    assert_eq!((signs(&battle, "star"), signs(&battle, "star_line")), (vec![5, 25], vec![5]));
    charge(&mut battle);
    assert_eq!([1, 2].map(|it| battle.fighter(it).damage_taken()), [40, 0]);
    assert_eq!(signs(&battle, "star"), [0; 0]);
}

#[test]
fn a_chip_deals_more_on_a_star() {
    let mut battle = plain().test().red("azimuth", 12).blue("dummy", 16).start();
    battle.red().shoot();
    battle.run_until_idle().red().use_chip("flare");
    assert_eq!(battle.run_until_idle().red().hits_dealt(), [2, 48]);
}

#[test]
fn flotsams_spent_chip_is_a_crate_that_it_shoots_past_and_rams_down_the_row() {
    let mut battle = plain().test().red("flotsam", 11).blue("dummy", 15).start();
    for crates in [vec![(12, 25)], vec![(12, 25), (2, 25)]] {
        battle.red().use_chip("round_shot");
        assert_eq!(battle.run_until_idle().crates(), crates);
    }
    charge(&mut battle);
    battle.run(60);
    assert_eq!((battle.red().hits_dealt(), battle.crates()), (vec![55, 55, 35, 20], vec![]));
}

#[test]
fn flotsam_steps_into_its_crate_and_wears_it_against_one_hit() {
    let mut battle = plain().test().red("flotsam", 11).blue("wick", 15).start();
    battle.red().use_chip("patch");
    battle.run_until_idle().red().step(Dir::Right);
    assert_eq!((battle.run(12).red().at(), battle.crates()), (12, vec![]));
    for taken in [0, 55] {
        battle.blue().use_chip("round_shot");
        assert_eq!(battle.run_until_idle().red().damage_taken(), taken);
    }
}

#[test]
fn gybe_mirrors_tack_swaps_on_a_tap_and_repeats_a_chip_weakly() {
    let mut battle = plain().test().red("tack", 1).blue("dummy", 5).blue("dummy", 25).start();
    battle.red().use_chip("flare");
    battle.run_until_idle();
    assert_eq!(
        ([1, 2].map(|it| battle.fighter(it).damage_taken()), signs(&battle, "gybe")),
        ([40, 16], vec![23])
    );
    battle.red().shoot();
    assert_eq!((battle.run_until_idle().red().at(), signs(&battle, "gybe")), (23, vec![1]));
    battle.red().use_chip("cargo");
    assert!(battle.run_until_idle().crates().len() <= 1, "only what hurts is repeated");
}

#[test]
fn the_batons_cross_in_the_middle_of_the_enemys_half() {
    let damage = [4, 5, 6, 15, 24, 26].map(|at| {
        let mut battle = plain().test().red("tack", 2).blue("dummy", at).start();
        charge(&mut battle);
        battle.blue().damage_taken()
    });
    assert_eq!(damage, [16, 0, 16, 32, 16, 16]);
}
