use tidewire_battle::Button::*;
use tidewire_testkit::*;

#[test]
fn a_shot_fires_on_release_at_the_first_target_only() {
    let bout = bout(&[("wick", 11), ("egret", 13), ("dummy", 15), ("dummy", 16)]).hold(0, Shoot, 1, 10);
    assert_eq!(bout.hp_changes(2, 40), [(11, 998)]);
    assert_eq!((bout.after(40).hp(1), bout.after(40).hp(3)), (500, 1000));
}

#[test]
fn mashing_gives_one_shot_in_fourteen_ticks() {
    for every in [1, 2, 5] {
        let bout = (1..40).step_by(every).fold(practice(12, 15), |bout, tick| bout.tap(0, Shoot, tick));
        assert_eq!(bout.hp_changes(1, 40), [(2, 998), (16, 996), (30, 994)]);
    }
}

#[test]
fn a_shot_does_not_flinch() {
    assert_eq!(duel(12, 15).tap(0, Shoot, 5).uses(1, &[("flare", 1)]).after(20).hp(0), 460);
}

#[test]
fn seventy_ticks_of_holding_fire_the_charge_shot() {
    assert_eq!(practice(12, 15).hold(0, Shoot, 1, 69).hp_changes(1, 100), [(70, 998)]);
    assert_eq!(practice(12, 15).hold(0, Shoot, 1, 70).hp_changes(1, 100), [(79, 970)]);
    assert_eq!(practice(13, 14).hold(0, Shoot, 1, 70).hp_changes(1, 100), [(71, 970)]);
}

#[test]
fn a_charge_survives_a_step_and_waits_for_its_end() {
    let bout = practice(3, 14).hold(0, Shoot, 1, 80).tap(0, Down, 80);
    assert_eq!(bout.hp_changes(1, 120), [(88, 970)]);
}

#[test]
fn a_flinch_loses_the_charge() {
    let bout = duel(12, 14).hold(0, Shoot, 1, 100).uses(1, &[("ripple", 30)]);
    assert_eq!(bout.hp_changes(1, 140), [(101, 498)]);
}

#[test]
fn stepping_toward_a_ball_never_slips_through_it() {
    for tick in 70..90 {
        assert_eq!(
            duel(11, 16).hold(0, Shoot, 1, 70).hold(1, Left, tick, 20).after(120).hp(1),
            470,
            "{tick}"
        );
    }
}
