//! Egret's lunge and combo, and counters.

use tidewire_battle::Button::*;
use tidewire_battle::{Button, CueKind, GAUGE_TICKS};
use tidewire_content::{FighterDef, NaviDef, PanelKind};
use tidewire_testkit::*;

/// The tap on tick 1 is released on tick 2, and the lunge strikes on tick 10.
fn lunge() -> Bout {
    let mut bout = bout(&[("egret", 12), ("wick", 15)]).tap(0, Shoot, 1);
    // Its triggers would blunt every cut, since the target is a navi.
    let egret = CATALOG.navi("egret").unwrap();
    bout.setup.entrants[0].def =
        FighterDef::Navi(egret.with(NaviDef { triggers: vec![], ..NaviDef::clone(&egret) }));
    bout
}

fn combo(held: Option<Button>) -> Bout {
    let taps = lunge().tap(0, Shoot, 14).tap(0, Shoot, 24).tap(0, Shoot, 34);
    held.into_iter().fold(taps, |taps, held| taps.hold(0, held, 30, 6))
}

#[test]
fn a_tap_lunges_up_to_the_target_and_back() {
    assert_eq!(
        (lunge().moves(0, 60), lunge().hp_changes(1, 60)),
        (vec![(10, 14), (31, 12)], vec![(10, 495)])
    );
    assert_eq!(bout(&[("egret", 11), ("dummy", 16)]).tap(0, Shoot, 1).after(60).hp(1), 1000);
}

#[test]
fn egret_deals_a_navi_two_fifths_with_its_blade_and_all_with_a_chip() {
    let against = |id| bout(&[("egret", 12), (id, 15)]).hp(1, 100);
    assert_eq!(["dummy", "wick"].map(|id| against(id).tap(0, Shoot, 1).after(60).hp(1)), [95, 98]);
    assert_eq!(against("wick").uses(0, &[("flare", 1)]).after(60).hp(1), 60);
}

#[test]
fn the_window_for_the_next_cut_is_3_to_18_ticks_after_the_last() {
    let chains = |tick| lunge().tap(0, Shoot, tick).after(tick + 7).hp(1) == 487;
    assert_eq!([12, 13, 28, 29].map(chains), [false, true, true, false]);
}

#[test]
fn a_press_before_the_window_fumbles_the_combo() {
    assert_eq!(lunge().tap(0, Shoot, 8).tap(0, Shoot, 15).after(60).hp(1), 495);
}

#[test]
fn the_held_direction_chooses_the_finisher() {
    assert_eq!(combo(None).hp_changes(1, 90), [(10, 495), (20, 487), (30, 479), (42, 459)]);
    let pushed = combo(Some(Right)).after(50);
    assert_eq!((pushed.hp(1), pushed.at(1)), (464, 16));
    let launched = combo(Some(Up)).after(42);
    assert_eq!((launched.hp(1), launched.body(1).statuses.aloft), (469, 49));
    let broken = combo(Some(Down)).after(50);
    assert_eq!((broken.hp(1), broken.kind(15)), (464, PanelKind::Cracked));
}

#[test]
fn only_the_breaking_finisher_gets_through_a_guard() {
    let hp = |held| combo(held).hold(1, Guard, 1, 90).after(60).hp(1);
    assert_eq!([hp(None), hp(Some(Down))], [500 - 2 - 4 - 4 - 10, 500 - 2 - 4 - 4 - 15]);
}

#[test]
fn a_parried_lunge_leaves_egret_stunned_within_reach() {
    let bout = lunge().hold(1, Guard, 8, 5);
    assert!(bout.after(10).cues().iter().any(|cue| matches!(cue.kind, CueKind::Parried { .. })));
    assert_eq!((bout.after(60).hp(1), bout.moves(0, 120)), (500, vec![(10, 14), (89, 12)]));
}

#[test]
fn nobody_takes_the_panel_that_a_lunger_left() {
    let bout = bout(&[("egret", 12), ("dummy", 15), ("wick", 2)]).tap(0, Shoot, 1).tap(2, Down, 15);
    assert_eq!((bout.moves(2, 60), bout.after(60).at(0)), (vec![], 12));
}

/// The lurcher launches on tick 61.
fn counters(bout: Bout) -> (u32, u32, u32) {
    let battle = bout.after(70);
    (battle.body(0).record.counters, battle.round().gauge, u32::from(battle.body(1).statuses.stun > 0))
}

#[test]
fn a_chip_in_the_last_ten_ticks_of_a_wind_up_counters() {
    let lands_on =
        |tick: u32| counters(bout(&[("wick", 12), ("lurcher", 15)]).uses(0, &[("harpoon", tick - 12)]));
    let (counter, plain) = ((1, GAUGE_TICKS / 4, 1), (0, 0, 0));
    assert_eq!([50, 51, 60, 61].map(lands_on), [plain, counter, counter, plain]);
}

#[test]
fn a_finisher_counters_and_a_plain_shot_or_a_cut_does_not() {
    let egret = |taps: &[u32]| {
        taps.iter().fold(bout(&[("egret", 12), ("bulwark", 15)]), |it, &tick| it.tap(0, Shoot, tick))
    };
    assert_eq!(counters(egret(&[14, 27, 37, 47])).0, 1);
    assert_eq!(counters(egret(&[36, 49])).0, 0);
    assert_eq!(counters(bout(&[("wick", 12), ("lurcher", 15)]).tap(0, Shoot, 54)).0, 0);
}
