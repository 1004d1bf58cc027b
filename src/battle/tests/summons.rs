use tidewire_battle::Button::*;
use tidewire_battle::Outcome;
use tidewire_testkit::*;

#[test]
fn a_summons_holds_steps_missiles_and_timers_still() {
    let bout = duel(12, 15).uses(0, &[("call_mender", 10)]).uses(1, &[("ripple", 1)]);
    let held = bout.changes(200, |battle| battle.round().held);
    let [(22, true), (resumes, false)] = held[..] else { panic!("{held:?}") };
    // Unheld, the wave would arrive on tick 33. The barrier takes it.
    let popped = bout.changes(200, |battle| battle.body(0).shielding.is_some());
    assert_eq!(popped.last(), Some(&(resumes + 11, false)));
    assert_eq!(bout.tap(1, Up, 50).moves(1, 200), []);
}

#[test]
fn two_summonses_on_one_tick_act_in_the_order_of_joining() {
    let bout = duel(12, 15).uses(0, &[("call_wick", 1)]).uses(1, &[("call_wick", 1)]);
    let (red, blue) = (bout.hp_changes(0, 300), bout.hp_changes(1, 300));
    assert_eq!((red, blue), (vec![(114, 420)], vec![(54, 420)]));
    assert_eq!(bout.changes(300, |battle| battle.round().held), [(13, true), (133, false)]);
}

#[test]
fn the_second_of_two_summonses_never_acts_if_the_first_ends_the_battle() {
    let bout = duel(12, 15).hp(0, 1).hp(1, 1);
    let battle = bout.uses(0, &[("call_wick", 1)]).uses(1, &[("call_wick", 1)]).after(300);
    assert_eq!((battle.outcome(), battle.hp(0), battle.round().held), (Some(Outcome::Red), 1, false));
}

#[test]
fn a_summons_on_the_tick_that_the_battle_ends_does_not_hold_it() {
    let bout = duel(12, 15).hp(0, 40).uses(0, &[("call_wick", 1)]).uses(1, &[("flare", 1)]);
    let battle = bout.after(300);
    assert_eq!((battle.outcome(), battle.tick(), battle.hp(1)), (Some(Outcome::Blue), 13, 500));
    assert!(!battle.round().held && battle.summons().present().is_none());
}

#[test]
fn invincibility_stops_a_summons_and_has_as_long_left_after_it() {
    let bout = duel(12, 15).uses(0, &[("flare", 1), ("call_wick", 31)]);
    let left = |tick| bout.after(tick).body(1).statuses.invincible;
    assert_eq!((bout.after(200).hp(1), [43, 103, 104].map(left)), (460, [59, 59, 58]));
}

#[test]
fn a_summons_goes_on_when_its_user_falls_and_a_friend_still_stands() {
    let bout = bout(&[("wick", 12), ("wick", 15), ("wick", 1)]).hp(0, 40);
    let battle = bout.uses(0, &[("call_wick", 1)]).uses(1, &[("flare", 1)]).after(200);
    assert_eq!((battle.hp(0), battle.hp(1), battle.round().held), (0, 420, false));
}

#[test]
fn a_guard_halves_a_summons_but_cannot_parry_it() {
    assert_eq!(duel(12, 15).uses(0, &[("all_hands", 1)]).hold(1, Guard, 12, 300).after(60).hp(1), 465);
}

#[test]
fn an_ally_leaves_after_600_ticks_with_its_attack_unfinished() {
    let bout = practice(12, 15).uses(0, &[("dawdler", 1)]);
    assert_eq!(bout.changes(2000, |battle| battle.round().held), [(13, true), (633, false)]);
    assert_eq!(bout.after(2000).all::<tidewire_battle::Missile>().count(), 0);
}
