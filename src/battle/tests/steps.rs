use tidewire_battle::Button::*;
use tidewire_content::PanelKind;
use tidewire_testkit::*;

#[test]
fn a_step_reserves_at_once_and_arrives_on_its_fourth_tick() {
    let bout = practice(12, 15).tap(0, Up, 1);
    assert_eq!(bout.changes(20, |battle| battle.reserved()), [(1, vec![2]), (4, vec![])]);
    assert_eq!(bout.moves(0, 20), [(4, 2)]);
}

#[test]
fn a_held_direction_repeats_every_eight_ticks() {
    assert_eq!(practice(11, 15).hold(0, Right, 1, 60).moves(0, 60), [(4, 12), (12, 13)]);
}

#[test]
fn only_a_press_in_the_last_six_ticks_of_a_step_is_kept() {
    let second_press_on = |tick| practice(11, 15).tap(0, Right, 1).tap(0, Up, tick).moves(0, 30);
    assert_eq!(second_press_on(2), [(4, 12)]);
    assert_eq!(second_press_on(3), [(4, 12), (12, 2)]);
    assert_eq!(second_press_on(8), [(4, 12), (12, 2)]);
}

#[test]
fn only_a_press_in_the_last_six_ticks_of_an_action_is_kept() {
    let press_on = |tick| practice(12, 15).uses(0, &[("flare", 1)]).tap(0, Up, tick).moves(0, 50);
    assert_eq!(press_on(24), []);
    assert_eq!(press_on(25), [(34, 2)]);
}

#[test]
fn a_blocked_step_does_nothing_and_costs_no_time() {
    let blocked = [
        (practice(13, 15), Right, 23),
        (practice(11, 15), Left, 21),
        (practice(1, 15), Up, 11),
        (practice(12, 15).panels(&[(13, PanelKind::Gap)]), Right, 22),
        (bout(&[("wick", 12), ("dummy", 15), ("egret", 13)]), Right, 22),
    ];
    for (bout, press, below) in blocked {
        assert_eq!(bout.tap(0, press, 1).tap(0, Down, 2).moves(0, 20), [(5, below)]);
    }
}

#[test]
fn nothing_wraps_round() {
    assert_eq!(duel(21, 6).tap(0, Left, 1).tap(0, Down, 10).moves(0, 30), []);
    assert_eq!(duel(21, 6).tap(1, Right, 1).tap(1, Up, 10).moves(1, 30), []);
}

#[test]
fn of_two_steps_for_one_panel_on_one_tick_the_first_to_join_wins() {
    for (first, second) in [((11, Right), (2, Down)), ((2, Down), (11, Right))] {
        let bout = bout(&[("wick", first.0), ("wick", second.0), ("dummy", 15)]);
        let battle = bout.tap(0, first.1, 1).tap(1, second.1, 1).after(20);
        assert_eq!((battle.at(0), battle.at(1)), (12, second.0));
    }
}

#[test]
fn a_fighter_defeated_in_mid_step_frees_both_panels() {
    let bout = bout(&[("wick", 12), ("wick", 15), ("wick", 6)]).hp(1, 40).uses(0, &[("flare", 1)]);
    let bout = bout.tap(1, Up, 12).tap(2, Left, 14).tap(2, Down, 22);
    assert_eq!(bout.after(12).reserved(), [5]);
    assert_eq!((bout.after(13).reserved(), bout.after(13).at(1)), (vec![], 15));
    assert_eq!(bout.moves(2, 40), [(17, 5), (25, 15)]);
}

#[test]
fn a_flinch_before_arrival_leaves_the_fighter_where_it_was() {
    let battle = duel(12, 15).uses(0, &[("flare", 1)]).tap(1, Up, 11).after(30);
    assert_eq!((battle.at(1), battle.hp(1), battle.reserved()), (15, 460, vec![]));
}

#[test]
fn a_step_three_ticks_before_a_shot_dodges_it() {
    assert_eq!(duel(12, 15).uses(0, &[("flare", 1)]).tap(1, Up, 10).after(30).hp(1), 500);
}

#[test]
fn presses_on_one_tick_go_by_rank() {
    let both = |a, b| practice(12, 15).chips(0, &["flare"]).tap(0, b, 1).tap(0, a, 1).after(40);
    let outcome = |a, b| (both(a, b).at(0), both(a, b).hp(1));
    assert_eq!(outcome(Guard, Chip), (12, 1000));
    assert_eq!(outcome(Chip, Shoot), (12, 960));
    assert_eq!(outcome(Shoot, Up), (12, 998));
    assert_eq!(outcome(Up, Down), (2, 1000));
    assert_eq!(outcome(Down, Left), (22, 1000));
    assert_eq!(outcome(Left, Right), (11, 1000));
}
