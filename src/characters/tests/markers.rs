//! The markers of the bosses and of chips.

use tidewire_battle::prelude::*;
use tidewire_testkit::*;

fn against(id: &str, red: i64, blue: i64) -> TestSetup {
    game().test().red("wick", red).hp(5000).blue(id, blue)
}

fn use_chip(battle: &mut TestBattle, id: &str) {
    battle.red().use_chip(id);
    battle.run_until_idle();
}

#[test]
fn the_dredger_tips_a_heap_that_follows_its_enemys_row_and_crumbles() {
    let mut battle = against("dredger", 12, 15).start();
    let tipped = battle.run_until(|battle| !battle.crates().is_empty());
    assert_eq!((battle.crates(), battle.cues()), (vec![(14, 60)], &[(tipped, "spoil")][..]));
    battle.run_until(|battle| battle.red().is_free());
    battle.red().step(Dir::Down);
    assert_eq!(battle.run_until(|battle| battle.crates() == [(24, 60)]) - tipped, 53);
    battle.run_until(|battle| battle.crates().is_empty());
    assert!(battle.tick() - tipped <= 360);
}

#[test]
fn the_dredgers_heap_makes_way_for_its_drag() {
    let mut battle = against("dredger", 12, 16).start();
    battle.run_until(|battle| battle.blue().hits_dealt().len() == 2);
    assert_eq!((battle.blue().hits_dealt(), battle.red().damage_taken()), (vec![60, 40], 100));
}

#[test]
fn every_tenth_step_raises_undertows_wake_behind_and_never_underfoot() {
    let file = r#"(extends: "undertow", routine: [], phases: [], moves: {})"#;
    let game = game_with(|_| {}, folder_of(&[("calm.virus.ron", file.as_bytes())]).path());
    for (steps_back, damage) in [(false, 0), (true, 30)] {
        let mut battle = game.test().red("wick", 11).blue("calm", 15).start();
        for dir in [Dir::Up, Dir::Down].repeat(4).into_iter().chain([Dir::Right, Dir::Right]) {
            assert_eq!(battle.warned(), [0; 0]);
            battle.red().step(dir);
            battle.run_until_idle();
        }
        assert_eq!(battle.warned(), [1, 11, 12]);
        let lands = battle.tick() + battle.panel(12).warning().unwrap();
        if steps_back {
            battle.red().step(Dir::Left);
        }
        assert_eq!(battle.run(lands - battle.tick() - 1).red().damage_taken(), 0);
        assert_eq!(battle.run(1).red().damage_taken(), damage);
    }
}

#[test]
fn the_null_whale_halves_a_chip_that_is_used_twice_running() {
    let file = r#"(extends: "null_whale", routine: [], phases: [])"#;
    let game = game_with(|_| {}, folder_of(&[("calm.virus.ron", file.as_bytes())]).path());
    let mut battle = game.test().red("wick", 12).blue("calm", 15).start();
    for chip in ["flare", "flare", "rattler", "rattler", "flare"] {
        use_chip(&mut battle, chip);
    }
    assert_eq!(battle.red().hits_dealt(), [40, 20, 8, 8, 8, 8, 4, 4, 4, 4, 40]);
    assert_eq!(battle.cues().len(), 2, "one cue for each use");
}

#[test]
fn a_boarding_axe_deals_double_at_a_quarter_hp() {
    for (hp, damage) in [(251, 80), (250, 160)] {
        let mut battle = against("dummy", 12, 15).hp_of(hp, 1000).start();
        use_chip(&mut battle, "boarding_axe");
        assert_eq!(battle.blue().damage_taken(), damage);
    }
    let mut battle = against("dummy", 12, 15).hp_of(250, 1000).start();
    use_chip(&mut battle, "flare");
    assert_eq!(battle.blue().damage_taken(), 40, "no other chip does");
}

#[test]
fn a_lamprey_darts_one_row_aside_and_no_further() {
    for (red, blue, damage) in [(12, 5, 40), (12, 26, 40), (2, 25, 0)] {
        let mut battle = against("dummy", red, blue).start();
        use_chip(&mut battle, "lamprey");
        assert_eq!(battle.blue().damage_taken(), damage, "from {red} at {blue}");
    }
}

#[test]
fn a_fire_ship_steers_for_the_nearest_enemys_row() {
    let mut battle = against("dummy", 2, 26).start();
    use_chip(&mut battle, "fire_ship");
    assert_eq!(battle.crates(), [(3, 80)]);
    assert_eq!(battle.run(180).crates(), [(23, 80)]);
}

#[test]
fn a_ricochet_comes_back_only_when_it_defeats_somebody() {
    for (hp, chips) in [(46, 0), (45, 1)] {
        let mut battle = against("dummy", 12, 4).hp(hp).blue("dummy", 14).start();
        use_chip(&mut battle, "ricochet");
        assert_eq!((battle.fighter(1).damage_taken(), battle.red().chips().len()), (45, chips));
    }
}

#[test]
fn a_charge_shot_that_is_wound_up_still_fires_when_a_draw_changes_the_form() {
    let mut setup = bout(&[("egret", 13), ("dummy", 15)]).setup;
    setup.entrants[0].deck = Some(rounds::cards("flare:A"));
    setup.entrants[0].wardrobe.push(CATALOG.form("dynamo").unwrap());
    let mut battle = Battle::new(&RULES, &setup);
    battle.step(&[]);
    rounds::hoist(&mut battle, &[], None);
    rounds::wait(&mut battle, 540);
    let shoot = rounds::pressing(Button::Shoot);
    for tick in 0..70 {
        battle.step(&[if tick == 0 { shoot } else { shoot.kept_up() }]);
    }
    battle.step(&[rounds::pressing(Button::Draw)]);
    let hoist = Some(tidewire_battle::Hoist::default().wearing(0, None));
    battle.step(&[tidewire_battle::Input { hoist, ..Default::default() }]);
    rounds::wait(&mut battle, 90);
    assert_eq!(battle.hp(1), 965, "the crescent, and not the dynamo's 28");
}

#[test]
fn a_file_can_take_a_built_in_marker_away() {
    let folder = folder_of(&[
        ("dredger.virus.ron", br#"(extends: "dredger", passives: [])"#),
        ("boarding_axe.chip.ron", br#"(extends: "boarding_axe", behaviour: None)"#),
    ]);
    let plain = game_with(|_| {}, folder.path());
    let [with, without] = [game(), plain].map(|game| {
        let mut digging = game.test().red("wick", 12).blue("dredger", 15).start();
        let mut chopping = game.test().red("wick", 13).blue("dummy", 14).hp_of(200, 1000).start();
        use_chip(&mut chopping, "boarding_axe");
        (digging.run(150).crates().len(), chopping.blue().damage_taken())
    });
    assert_eq!((with.0, without.0, with.1), (1, 0, 2 * without.1));
    assert!(without.1 > 0);
}
