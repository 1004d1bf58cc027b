use tidewire_battle::Button::*;
use tidewire_battle::{Activity, Battle};
use tidewire_testkit::*;

fn stunned(battle: &Battle) -> bool {
    battle.body(1).statuses.stun > 0
}

#[test]
fn a_flinch_lasts_twenty_ticks() {
    // Hit on 13, free on 33, arrived on 36.
    assert_eq!(duel(12, 15).uses(0, &[("cinder", 1)]).hold(1, Up, 14, 40).moves(1, 60), [(36, 5)]);
}

#[test]
fn a_flinch_cancels_a_wind_up_but_not_a_launched_attack() {
    let answer =
        |chip, tick| duel(12, 15).uses(0, &[("cinder", 10)]).uses(1, &[(chip, tick)]).after(120).hp(0);
    assert_eq!([answer("keg", 11), answer("keg", 10)], [500, 440]);
    let battle = duel(12, 15).uses(0, &[("cinder", 10)]).uses(1, &[("rattler", 9)]).after(120);
    assert_eq!((battle.hp(0), battle.hp(1)), (468, 450));
}

#[test]
fn a_flinch_cancels_a_viruss_move() {
    let winding_up = |battle: &Battle| matches!(battle.body(1).activity, Activity::Action(_));
    let bout = bout(&[("wick", 12), ("lurcher", 15)]).uses(0, &[("flare", 1)]);
    assert_eq!(bout.changes(30, winding_up), [(1, true), (13, false)]);
}

#[test]
fn a_heavy_hit_makes_a_navi_shimmer_for_ninety_ticks() {
    let shot_lands_on =
        |tick: u32| duel(12, 15).uses(0, &[("flare", 1)]).tap(0, Shoot, tick - 1).after(120).hp(1);
    assert_eq!([102, 103].map(shot_lands_on), [460, 458]);
}

#[test]
fn a_virus_never_shimmers() {
    assert_eq!(practice(12, 15).uses(0, &[("flare", 1), ("flare", 31)]).after(60).hp(1), 920);
}

#[test]
fn a_stun_lasts_eighty_ticks_and_is_not_renewed() {
    let bout = duel(13, 14).uses(0, &[("wisp", 1), ("wisp", 40)]).hold(1, Up, 14, 100);
    assert_eq!((bout.moves(1, 120), bout.after(120).hp(1)), (vec![(96, 4)], 440));
}

#[test]
fn a_boss_is_stunned_for_forty_ticks() {
    let bout = bout(&[("wick", 13), ("hulk", 14)]).uses(0, &[("wisp", 1)]);
    assert_eq!(bout.changes(100, stunned), [(13, true), (52, false)]);
}

#[test]
fn immunity_follows_a_stun_for_120_ticks() {
    let hit_on =
        |tick: u32| stunned(&practice(13, 14).uses(0, &[("wisp", 1), ("wisp", tick - 12)]).after(tick));
    assert_eq!([93, 212, 213].map(hit_on), [false, false, true]);
}

#[test]
fn a_heavy_hit_ends_a_stun_and_immunity_follows() {
    let bout = practice(13, 14).uses(0, &[("wisp", 1), ("flare", 31), ("wisp", 61)]);
    assert_eq!(bout.changes(120, stunned), [(13, true), (43, false)]);
}

#[test]
fn a_push_on_a_stunned_target_keeps_the_stun_running() {
    let bout = practice(13, 14).uses(0, &[("wisp", 1), ("gust", 31)]);
    assert_eq!(bout.moves(1, 120), [(43, 15)]);
    assert_eq!(bout.changes(120, stunned), [(13, true), (92, false)]);
}

#[test]
fn two_pushes_on_one_tick_move_one_panel() {
    let bout =
        bout(&[("wick", 11), ("dummy", 14), ("wick", 12)]).uses(0, &[("gust", 1)]).uses(2, &[("gust", 1)]);
    assert_eq!((bout.moves(1, 40), bout.after(40).hp(1)), (vec![(13, 15)], 980));
}

#[test]
fn a_push_moves_a_fighter_onto_the_panel_that_it_had_reserved() {
    let battle = duel(12, 14).uses(0, &[("nudge", 1)]).tap(1, Right, 12).after(13);
    assert_eq!((battle.at(1), battle.reserved()), (15, vec![]));
}

#[test]
fn a_root_stops_steps_but_not_shots() {
    let bout = duel(12, 15).uses(0, &[("snare", 1)]).hold(1, Up, 14, 100).tap(1, Shoot, 20);
    assert_eq!((bout.moves(1, 120), bout.after(120).hp(0)), (vec![(76, 5)], 498));
}

#[test]
fn attacks_pass_the_invisible_unless_they_reveal() {
    let hp_after = |chip| {
        let bout = bout(&[("wick", 12), ("wick", 14), ("dummy", 16)]).uses(1, &[("fog", 1)]);
        let battle = bout.uses(0, &[(chip, 10)]).after(90);
        (battle.hp(1), battle.hp(2))
    };
    assert_eq!(
        [hp_after("flare"), hp_after("ripple"), hp_after("snare")],
        [(500, 960), (500, 950), (499, 1000)]
    );
}
