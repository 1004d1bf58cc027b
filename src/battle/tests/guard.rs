use tidewire_battle::Button::*;
use tidewire_testkit::*;

#[test]
fn a_guard_halves_damage_and_stops_flinch_and_shimmer() {
    let battle = duel(12, 15).uses(0, &[("flare", 1)]).hold(1, Guard, 1, 60).after(13);
    let statuses = battle.body(1).statuses;
    assert_eq!((battle.hp(1), statuses.flinch, statuses.invincible), (480, 0, 0));
}

#[test]
fn a_guarding_navi_cannot_step_attack_or_charge() {
    let bout =
        duel(12, 15).hold(0, Guard, 1, 90).tap(0, Up, 10).uses(0, &[("flare", 20)]).hold(0, Shoot, 30, 90);
    assert_eq!((bout.moves(0, 160), bout.hp_changes(1, 160)), (vec![], vec![(120, 498)]));
}

#[test]
fn lowering_a_guard_takes_twelve_ticks_and_gives_no_cover() {
    let bout = duel(12, 15).hold(1, Guard, 1, 20);
    assert_eq!(bout.clone().hold(1, Up, 2, 60).moves(1, 60), [(36, 5)]);
    assert_eq!(bout.uses(0, &[("flare", 9)]).after(30).hp(1), 460);
}

#[test]
fn a_guard_breaks_and_stuns_after_stopping_a_hundred() {
    let blows = [("cutlass", 1), ("cutlass", 31), ("sweep", 61)];
    let bout = duel(13, 14).uses(0, &blows).hold(1, Guard, 1, 300);
    assert_eq!(bout.changes(100, |battle| battle.body(1).statuses.stun > 0), [(73, true)]);
    assert_eq!(bout.after(100).hp(1), 400);
}

#[test]
fn only_the_first_six_ticks_of_a_guard_parry() {
    let raised_on = |tick| duel(12, 15).uses(0, &[("flare", 1)]).hold(1, Guard, tick, 30).after(30).hp(1);
    assert_eq!([7, 8, 13, 14].map(raised_on), [480, 500, 500, 460]);
}

#[test]
fn a_parry_stuns_an_attacker_within_two_columns() {
    let stuns_from =
        |at| duel(at, 15).uses(0, &[("flare", 1)]).hold(1, Guard, 10, 30).after(20).body(0).statuses.stun > 0;
    assert_eq!([13, 12].map(stuns_from), [true, false]);
}

#[test]
fn a_parried_plain_shot_stuns_nobody() {
    let battle = duel(13, 14).tap(0, Shoot, 1).hold(1, Guard, 1, 30).after(10);
    assert_eq!((battle.hp(1), battle.body(0).statuses.stun), (500, 0));
}

#[test]
fn a_parried_hit_has_no_effect() {
    assert_eq!(duel(12, 15).uses(0, &[("harpoon", 1)]).hold(1, Guard, 10, 30).moves(1, 30), []);
}

#[test]
fn a_guard_cannot_parry_for_thirty_ticks_after_a_release() {
    let raised_again_on = |tick: u32| {
        let bout = duel(12, 15).hold(1, Guard, 1, 9).hold(1, Guard, tick, 30);
        bout.uses(0, &[("flare", tick - 12)]).after(60).hp(1)
    };
    assert_eq!([39, 40].map(raised_again_on), [480, 500]);
}

#[test]
fn breaking_attacks_ignore_guard_and_parry() {
    for raised in [1, 50] {
        let battle = duel(12, 15).uses(0, &[("keg", 1)]).hold(1, Guard, raised, 90).after(53);
        assert_eq!((battle.hp(1), battle.body(1).statuses.flinch), (440, 19));
    }
}
