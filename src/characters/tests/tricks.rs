//! The markers of the viruses and bosses that take, mirror, count and call.

use tidewire_battle::prelude::*;
use tidewire_testkit::*;

use crate::navis::signs;

/// Wick on 12, against a virus on 15 that has only this routine.
fn facing(id: &str, routine: &str, chips: &[&str], more: impl FnOnce(TestSetup) -> TestSetup) -> TestBattle {
    let file = format!("(extends: {id:?}, phases: [], routine: [{routine}, Rest(9999)])");
    let game = game_with(|_| {}, folder_of(&[("it.virus.ron", file.as_bytes())]).path());
    more(game.test().red("wick", 12).hp(5000).chips(chips).blue("it", 15)).start()
}

fn until_cue(battle: &mut TestBattle, name: &str) -> u32 {
    battle.run_until(|it| it.cues().iter().any(|cue| cue.1 == name))
}

#[test]
fn a_bilgerat_steals_the_next_chip_and_eats_it_unless_it_is_made_to_flinch() {
    for is_chased in [false, true] {
        let mut battle =
            facing("bilgerat", "Board(\"snatch\")", &["flare", "broadside"], |it| it.hp_of(100, 400));
        let stolen = until_cue(&mut battle, "loot");
        assert_eq!(battle.run(60).red().chips(), ["broadside"]);
        if is_chased {
            battle.red().use_chip("broadside");
            until_cue(&mut battle, "dropped");
            assert!(battle.run(1).red().chips().contains(&"flare".into()));
        } else {
            assert_eq!((until_cue(&mut battle, "eaten") - stolen, battle.blue().hp()), (420, 150));
        }
    }
}

#[test]
fn a_shut_nacre_sends_a_shot_back_and_covers_its_row_but_not_from_a_lob_or_while_open() {
    for (routine, chip, expected) in [
        ("Rest(1)", "rime", [30, 30, 0]),
        ("Rest(1)", "flare", [0, 0, 40]),
        ("Rest(1)", "searchlight", [0, 0, 35]),
        ("Rest(1)", "keg", [60, 20, 0]),
        ("Use(\"spit\")", "flare", [40, 0, 0]),
    ] {
        let mut battle = facing("nacre", routine, &[], |it| it.blue("dummy", 16));
        battle.red().use_chip(chip);
        assert_eq!([1, 2, 0].map(|it| battle.run(200).fighter(it).damage_taken()), expected, "{chip}");
    }
}

#[test]
fn a_sounder_strikes_the_panels_that_were_left_in_order_and_then_the_last() {
    let mut battle = facing("sounder", "Rest(80), Use(\"sound\")", &[], |it| it);
    for dir in [Dir::Up, Dir::Left, Dir::Down] {
        battle.red().step(dir);
        battle.run(20);
    }
    assert_eq!(signs(&battle, "sounding"), [2, 1]);
    battle.run_until(|it| it.warned().len() == 3);
    let [first, second, last] = [2, 1, 11].map(|at| battle.panel(at).warning().unwrap());
    assert_eq!((second - first, last - second, battle.run(99).red().damage_taken()), (16, 16, 35));
}

#[test]
fn a_remora_has_its_hosts_move_go_off_twice_while_it_is_afloat() {
    for (with, hits) in [("remora", 2), ("dummy", 1)] {
        let mut battle = facing("squall", "Use(\"drop\")", &[], |it| it.blue(with, 26));
        assert_eq!(battle.run(165).fighter(1).hits_dealt(), vec![35; hits]);
    }
}

#[test]
fn a_tallow_melts_away_and_its_wax_burns_whoever_comes_back() {
    let mut battle = facing("tallow", "Use(\"drip\")", &[], |it| it);
    battle.run(25).red().step(Dir::Up);
    assert_eq!(battle.run(120).red().damage_taken(), 0);
    battle.red().step(Dir::Down);
    assert_eq!(battle.run(20).red().damage_taken(), 20);
    assert_eq!(battle.run_until(|it| it.outcome().is_some()).div_ceil(8), 320);
}

#[test]
fn the_harbourmaster_closes_all_but_one_panel_of_a_row_for_a_while() {
    let mut battle = facing("harbourmaster", "Use(\"stamp\")", &[], |it| it);
    battle.run(10).red().step(Dir::Up);
    let closed = until_cue(&mut battle, "closed");
    assert_eq!([11, 12, 13].iter().filter(|&&at| battle.panel(at).owner == Side::Blue).count(), 2);
    assert_eq!(battle.run_until(|it| signs(it, "closed").is_empty()).abs_diff(closed + 330) / 2, 0);
}

#[test]
fn an_impounded_chip_comes_back_when_its_crate_is_broken() {
    let mut battle = facing("harbourmaster", "Rest(1)", &["broadside", "keg"], |it| it);
    until_cue(&mut battle, "impounded");
    assert_eq!((battle.run(1).red().chips(), battle.crates().len()), (vec!["broadside".to_owned()], 1));
    battle.red().use_chip("broadside");
    until_cue(&mut battle, "cleared");
    assert!(battle.run(1).red().chips().contains(&"keg".into()));
}

#[test]
fn only_a_shadow_is_safe_from_the_false_light() {
    for seed in 0..8 {
        let mut battle = facing("false_light", "Use(\"beam\")", &[], |it| it.seed(seed));
        until_cue(&mut battle, "glare");
        let (crates, shade) = (battle.run(2).crates(), signs(&battle, "shadow"));
        let is_behind = |at: i64| crates.iter().any(|it| it.0 / 10 == at / 10 && at < it.0);
        assert!(!crates.is_empty() && !shade.is_empty() && shade.iter().all(|&it| is_behind(it)));
        assert_eq!(battle.run(85).warned(), signs(&battle, "glare"));
        assert_eq!(
            (battle.run(200).red().damage_taken() == 0, battle.crates()),
            (shade.contains(&12), vec![])
        );
    }
}

#[test]
fn the_shoal_loses_by_each_school_that_is_sunk_and_regroups_round_one_that_is_spared() {
    let mut spared = facing("sardines", "Use(\"scatter\")", &[], |it| it.hp_of(1000, 1200));
    until_cue(&mut spared, "scatter");
    let schools = spared.run(1).crates();
    until_cue(&mut spared, "regroup");
    assert_eq!((schools.len(), spared.run(2).blue().hp(), spared.crates()), (2, 1080, vec![]));
    assert!(schools.iter().any(|it| it.0 == spared.blue().at()));

    let mut thinned = facing("sardines", "Use(\"scatter\")", &[], |it| it.hp_of(1000, 1200));
    thinned.run(70).red().use_chip("broadside");
    let hit = thinned.run(100).red().hits_dealt();
    let lost = 80 * thinned.cues().iter().filter(|it| it.1 == "thinned").count() as u32;
    assert!(lost > 0 && thinned.blue().hp() <= 1000 - lost, "{hit:?}");
}

#[test]
fn the_numbers_station_strikes_what_it_has_called_in_that_order_in_longer_and_longer_runs() {
    let mut battle = facing("numbers_station", &["Use(\"read\"), Rest(5)"; 8].join(", "), &[], |it| it);
    let mut heard = 0;
    for length in [3, 4, 5, 6, 7, 8, 8] {
        battle.run_until(|it| signs(it, "called").is_empty());
        battle.run_until(|it| signs(it, "called").len() == length);
        let called = signs(&battle, "called");
        let names = battle.cues()[heard..].iter().map(|it| it.1.parse::<i64>().unwrap() - 1);
        assert_eq!(names.map(|it| it / 3 * 10 + it % 3 + 1).collect::<Vec<_>>(), called);
        let mut marked = Vec::new();
        battle.run_until(|it| {
            let new: Vec<_> = it.warned().into_iter().filter(|at| !marked.contains(at)).collect();
            marked.extend(new);
            marked.len() == length
        });
        assert_eq!(marked, called);
        heard += length;
    }
}
