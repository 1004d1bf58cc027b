use tidewire_battle::Button::*;
use tidewire_content::{PanelKind, Side};
use tidewire_testkit::*;

/// The panels on which a dummy is hurt by a chip used from `from`, with the damage.
fn damage_map(chip: &str, from: i64, wind: i32) -> Vec<(i64, u32)> {
    let blue = [4, 5, 6, 14, 15, 16, 24, 25, 26];
    let damage = |at| 1000 - practice(from, at).wind(wind).uses(0, &[(chip, 1)]).after(90).hp(1);
    blue.into_iter().map(|at| (at, damage(at))).filter(|&(_, damage)| damage > 0).collect()
}

#[test]
fn every_starter_chip_frees_its_user_thirty_ticks_after_the_press() {
    for (chip, _) in CATALOG.navis["wick"].deck.cards() {
        assert_eq!(
            practice(12, 6).uses(0, &[(chip, 1)]).hold(0, Down, 2, 40).moves(0, 40),
            [(34, 22)],
            "{chip}"
        );
    }
}

#[test]
fn chips_are_used_once_each_in_order() {
    let bout = practice(13, 14).uses(0, &[("flare", 1), ("cutlass", 31)]).tap(0, Chip, 70);
    assert_eq!(bout.hp_changes(1, 120), [(13, 960), (43, 890)]);
}

#[test]
fn blue_attacks_leftward() {
    for (chip, hp) in [("flare", 460), ("sweep", 440), ("ripple", 450), ("wisp", 470), ("cinder", 450)] {
        assert_eq!(duel(13, 14).uses(1, &[(chip, 1)]).after(60).hp(0), hp, "{chip}");
    }
}

#[test]
fn the_rattler_hits_four_times_without_flinch() {
    let bout = duel(12, 15).uses(0, &[("rattler", 1)]);
    assert_eq!(bout.hp_changes(1, 60), [(13, 492), (19, 484), (25, 476), (31, 468)]);
    assert_eq!(bout.tap(1, Up, 14).moves(1, 30), [(17, 5)]);
}

#[test]
fn the_harpoon_pulls_only_where_the_target_could_step() {
    assert_eq!(practice(13, 16).uses(0, &[("harpoon", 1)]).moves(1, 30), [(13, 15)]);
    assert_eq!(practice(12, 14).uses(0, &[("harpoon", 1)]).moves(1, 30), []);
    assert_eq!(practice(13, 16).panels(&[(15, PanelKind::Gap)]).uses(0, &[("harpoon", 1)]).moves(1, 30), []);
}

#[test]
fn the_keg_marks_its_landing_for_forty_ticks() {
    let bout = practice(12, 15).uses(0, &[("keg", 1)]);
    assert_eq!(bout.changes(60, |battle| battle.warned()), [(13, vec![5, 14, 15, 16, 25]), (53, vec![])]);
    assert_eq!(bout.hp_changes(1, 60), [(53, 940)]);
}

#[test]
fn wind_and_a_held_direction_move_the_keg() {
    assert_eq!(damage_map("keg", 12, 1), [(6, 20), (15, 20), (16, 60), (26, 20)]);
    assert_eq!(damage_map("keg", 12, -2), [(14, 20)]);
    assert_eq!(duel(13, 15).wind(1).uses(1, &[("keg", 1)]).after(60).hp(0), 440);
    assert_eq!(practice(12, 14).uses(0, &[("keg", 1)]).hold(0, Left, 10, 5).after(60).hp(1), 940);
}

#[test]
fn a_keg_off_the_raft_hurts_nobody() {
    assert_eq!(damage_map("keg", 13, 1), []);
}

#[test]
fn the_ripple_hits_each_target_once_and_stops_at_a_gap() {
    let bout = bout(&[("wick", 12), ("dummy", 14), ("dummy", 16)]).uses(0, &[("ripple", 1)]);
    assert_eq!((bout.hp_changes(1, 90), bout.hp_changes(2, 90)), (vec![(23, 950)], vec![(43, 950)]));
    let battle = bout.panels(&[(15, PanelKind::Gap)]).after(90);
    assert_eq!((battle.hp(1), battle.hp(2)), (950, 1000));
}

#[test]
fn the_wisp_closes_columns_first_then_rows_and_stuns() {
    let bout = practice(2, 25).uses(0, &[("wisp", 1)]);
    let path = bout.changes(200, |battle| {
        battle.all::<tidewire_battle::Missile>().next().map(|(_, missile)| i64::from(missile.at))
    });
    assert_eq!(path, [(13, Some(3)), (43, Some(4)), (73, Some(5)), (103, Some(15)), (133, None)]);
    assert_eq!((bout.after(133).hp(1), bout.after(133).body(1).statuses.stun), (970, 79));
}

#[test]
fn the_wisp_reaches_its_eighth_panel_and_no_further() {
    let dodging = |ticks: &[(u32, _)]| {
        let bout = duel(1, 26).uses(0, &[("wisp", 1)]);
        ticks.iter().fold(bout, |bout, &(tick, press)| bout.tap(1, press, tick)).hp_changes(1, 400)
    };
    assert_eq!(dodging(&[(180, Left)]), [(223, 470)]);
    assert_eq!(dodging(&[(180, Left), (190, Left)]), []);
}

#[test]
fn the_wisp_cannot_track_the_invisible() {
    assert_eq!(duel(2, 25).uses(0, &[("wisp", 1)]).uses(1, &[("fog", 1)]).after(400).hp(1), 500);
}

#[test]
fn patch_heals_sixty_up_to_the_maximum() {
    let from = |hp| practice(12, 15).hp_of(0, hp, 500).uses(0, &[("patch", 1)]).hp_changes(0, 30);
    assert_eq!(from(100), [(13, 160)]);
    assert_eq!(from(480), [(13, 500)]);
}

#[test]
fn fog_lasts_240_ticks() {
    let shot_lands_on =
        |tick: u32| duel(12, 15).uses(0, &[("fog", 1)]).tap(1, Shoot, tick - 1).after(300).hp(0);
    assert_eq!([12, 13, 252, 253].map(shot_lands_on), [498, 500, 500, 498]);
}

#[test]
fn attacking_ends_fog_but_healing_does_not() {
    let hp_after = |chip| duel(12, 15).uses(0, &[("fog", 1), (chip, 40)]).tap(1, Shoot, 100).after(120).hp(0);
    assert_eq!([hp_after("cutlass"), hp_after("patch")], [498, 500]);
    assert_eq!(
        duel(12, 15).uses(0, &[("fog", 1)]).tap(0, Shoot, 40).tap(1, Shoot, 100).after(120).hp(0),
        498
    );
}

#[test]
fn a_crate_needs_a_free_panel() {
    assert_eq!(practice(13, 15).uses(0, &[("cargo", 1)]).after(13).crates(), [(14, 120)]);
    assert_eq!(practice(13, 14).uses(0, &[("cargo", 1)]).after(30).crates(), []);
    assert_eq!(
        practice(12, 15).panels(&[(13, PanelKind::Gap)]).uses(0, &[("cargo", 1)]).after(30).crates(),
        []
    );
    assert_eq!(duel(13, 15).uses(0, &[("cargo", 1)]).tap(1, Left, 12).after(30).crates(), []);
}

#[test]
fn a_crate_stops_shots_and_waves_of_both_sides_but_not_lobs() {
    let own = |chip| practice(12, 15).uses(0, &[("cargo", 1), (chip, 31)]).after(120);
    assert_eq!((own("flare").crates(), own("flare").hp(1)), (vec![(13, 80)], 1000));
    assert_eq!((own("ripple").crates(), own("ripple").hp(1)), (vec![(13, 70)], 1000));
    assert_eq!((own("keg").crates(), own("keg").hp(1)), (vec![(13, 120)], 940));
    let enemy = duel(12, 15).uses(0, &[("cargo", 1)]).uses(1, &[("flare", 20)]).after(60);
    assert_eq!((enemy.crates(), enemy.hp(0)), (vec![(13, 80)], 500));
}

#[test]
fn a_broken_crate_frees_its_panel() {
    let bout = practice(12, 15).uses(0, &[("cargo", 1), ("cutlass", 31), ("cutlass", 61)]).tap(0, Right, 95);
    assert_eq!((bout.after(110).crates(), bout.after(110).at(0)), (vec![], 13));
}

#[test]
fn claim_takes_the_free_front_panels_for_480_ticks() {
    let bout = practice(12, 14).uses(0, &[("claim", 1)]);
    let owners = bout.changes(600, |battle| [4, 14, 24].map(|at| battle.owner(at)));
    assert_eq!(owners, [(13, [Side::Red, Side::Blue, Side::Red]), (492, [Side::Blue; 3])]);
    assert_eq!(duel(12, 15).uses(1, &[("claim", 1)]).after(20).owner(3), Side::Blue);
}

#[test]
fn a_fighter_left_on_a_lapsed_claim_goes_home_once_there_is_room() {
    let bout = bout(&[("wick", 13), ("dummy", 16), ("wick", 12)]).uses(0, &[("claim", 1)]).tap(0, Right, 40);
    assert_eq!(bout.moves(0, 600), [(43, 14), (492, 13)]);
    assert_eq!(bout.tap(2, Right, 60).tap(2, Up, 550).moves(0, 600), [(43, 14), (553, 13)]);
}
