//! Built-in fittings and upgrades, each against what its text says.

use tidewire_battle::prelude::*;
use tidewire_content::{Rarity, upgraded};
use tidewire_testkit::{BUILT_IN, game};

fn fitted(ids: &[&str]) -> TestSetup {
    game().test().red("wick", 12).fittings(ids)
}

#[test]
fn there_are_sixty_with_their_own_pictures_and_a_quarter_at_most_are_plain() {
    let all = || BUILT_IN.fittings.values();
    let store = tidewire_testkit::built_in_store();
    let pictures = all().map(|it| store.read(&it.picture.as_ref().unwrap().file(), u64::MAX).unwrap());
    assert!(all().len() >= 60 && pictures.collect::<std::collections::BTreeSet<_>>().len() == all().len());
    assert!(4 * all().filter(|it| it.triggers.is_empty() && it.feeds.is_none()).count() <= all().len());
    for rare in all().filter(|it| it.rarity == Rarity::Rare) {
        let stats = rare.stats;
        let pays = stats.hp.min(stats.guard).min(stats.hand) < 0 || stats.taken.max(stats.charge) > 0;
        assert!(pays || rare.triggers.iter().any(|it| it.costs > 0), "{} costs nothing", rare.id);
    }
}

#[test]
fn a_parry_loads_a_chip_and_strikes_back() {
    let mut battle = fitted(&["ready_locker", "boarding_pike"]).blue("wick", 16).start();
    battle.blue().use_chip("flare");
    battle.run(8).red().hold(Button::Guard, 10);
    battle.run_until_idle();
    assert_eq!(
        (battle.red().chips(), battle.red().hp(), battle.blue().hp()),
        (vec!["broadside".into()], 500, 440)
    );
}

#[test]
fn every_sixth_step_sends_a_wave_down_the_row_that_was_left() {
    let mut battle = fitted(&["wake_board"]).blue("dummy", 5).start();
    for dir in [Dir::Up, Dir::Down].repeat(3) {
        assert_eq!(battle.blue().hp(), 1000);
        battle.red().step(dir);
        battle.run_until_idle();
    }
    assert_eq!(battle.red().hits_dealt(), [25]);
}

#[test]
fn only_a_late_step_off_a_ring_is_a_narrow_escape() {
    for (wait, hits) in [(5, &[][..]), (30, &[20])] {
        let mut battle = fitted(&["dan_buoy"]).blue("wick", 15).start();
        battle.blue().use_chip("keg");
        battle.run(12 + wait).red().step(Dir::Up);
        assert_eq!(battle.run_until_idle().red().hits_dealt(), hits);
    }
}

#[test]
fn a_lob_splits_only_in_a_wind() {
    for (wind, from, damage) in [(0, 12, [0, 0]), (1, 11, [110, 110])] {
        let setup = game().test().red("wick", from).fittings(&["split_shell"]).wind(wind);
        let mut battle = setup.blue("dummy", 5).blue("dummy", 25).start();
        battle.red().use_chip("anchor");
        battle.run_until_idle();
        assert_eq!([1, 2].map(|it| battle.fighter(it).damage_taken()), damage);
    }
}

#[test]
fn crates_fight_for_their_owner_alone() {
    let mut battle = fitted(&["gun_ports", "powder_store"]).blue("dummy", 26).obstacle(1, 50).start();
    assert_eq!(battle.run(200).fired(), []);
    battle.red().use_chip("cargo");
    assert_eq!(battle.run(270).red().hits_dealt(), [15, 15]);
}

#[test]
fn venom_spreads_through_joined_water_and_no_farther() {
    let wet =
        [15, 5, 6, 24].into_iter().fold(fitted(&["bilge_water"]), |it, at| it.panel(at, PanelKind::Flooded));
    let mut battle = wet.blue("dummy", 15).blue("dummy", 6).blue("dummy", 24).start();
    battle.red().use_chip("urchin");
    battle.run(160);
    assert_eq!([2, 3].map(|it| battle.fighter(it).has(StatusKind::Venom)), [true, false]);
}

#[test]
fn the_breeches_buoy_saves_once_even_during_an_allys_visit() {
    let mut battle = fitted(&["breeches_buoy"]).hp_of(10, 460).blue("wick", 15).start();
    battle.blue().use_chip("call_egret");
    assert_eq!(battle.run(100).run_until_idle().red().hp(), 121);
    for _ in 0..2 {
        battle.run(100).blue().use_chip("call_wick");
        battle.run(100).run_until_idle();
    }
    assert_eq!(battle.outcome(), Some(Outcome::Blue));
}

#[test]
fn each_upgrade_does_what_it_says() {
    // The damage on the panels 14, 15, 16 and 5, from 12.
    let cases = [
        ("flare", [40, 0, 0, 0]),
        ("flare+wide", [34, 0, 0, 34]),
        ("flare+piercing", [48, 48, 48, 0]),
        ("flare+twin", [56, 0, 0, 0]),
        ("flare+weighty", [60, 0, 0, 0]),
        ("cinder+long", [58, 58, 58, 0]),
        ("keg+wide", [17, 85, 17, 68]),
        ("anchor+homing", [110, 0, 0, 0]),
    ];
    for (chip, damage) in cases {
        let row =
            [14, 15, 16, 5].into_iter().fold(game().test().red("wick", 12), |it, at| it.blue("dummy", at));
        let mut battle = row.start();
        battle.red().use_chip(chip);
        battle.run_until_idle();
        assert_eq!([1, 2, 3, 4].map(|it| battle.fighter(it).damage_taken()), damage, "{chip}");
    }
    let chip = |id| BUILT_IN.chip(id).unwrap();
    assert_eq!(chip("flare+quick").attack.as_ref().unwrap().length(), 15);
    assert_eq!(
        (chip("flare+charged").element(), &chip("flare+charged").name[..]),
        (Some(Element::Spark), "Charged Flare")
    );
    for unsuited in [
        "patch+twin",
        "cinder+blazing",
        "searchlight+piercing",
        "cargo+wide",
        "oilskin+sheltering",
        "echo+quick",
    ] {
        assert!(BUILT_IN.chip(unsuited).unwrap_err().to_string().contains("does not suit"), "{unsuited}");
    }
}

#[test]
fn every_chip_with_an_attack_has_two_upgrades_and_each_runs_to_its_end() {
    for chip in BUILT_IN.chips.values().filter(|it| it.attack.is_some()) {
        let upgrades: Vec<_> = BUILT_IN.upgrades.values().filter_map(|it| upgraded(chip, it)).collect();
        assert!(upgrades.len() >= 2, "{}", chip.id);
        for upgrade in upgrades {
            let mut battle = game().test().red("wick", 13).blue("dummy", 14).start();
            battle.red().use_chip(&upgrade.full_id());
            assert_eq!(battle.run_until_idle().red().chips(), [""; 0], "{}", upgrade.full_id());
        }
    }
}

#[test]
fn an_upgraded_chip_still_hoists_with_its_kind_and_fuses() {
    let deck = [("flare+wide", 'A'), ("flare", 'K'), ("flare+twin", 'Z')];
    let mut battle = game().test().red("wick", 12).deck(&deck).blue("dummy", 15).start();
    battle.run(1).red().hoist(&deck.map(|it| it.0));
    assert_eq!(battle.run(1).red().chips(), ["distress_rockets"]);
}
