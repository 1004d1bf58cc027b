use tidewire_battle::Button::*;
use tidewire_battle::{ArmOut, Battle, BattleId};
use tidewire_testkit::*;

fn arm(battle: &Battle) -> &'static str {
    battle.get::<ArmOut>(BattleId(0)).unwrap().0
}

#[test]
fn wicks_arm_is_a_lamp_for_shots_and_a_boathook_for_blades() {
    let bout = practice(12, 15).hold(0, Shoot, 1, 10).uses(0, &[("cutlass", 40), ("rattler", 80)]);
    assert_eq!(bout.changes(120, arm), [(1, "lamp"), (25, "hand"), (40, "boathook"), (69, "hand")]);
}

#[test]
fn egrets_sabre_is_always_out() {
    let bout =
        bout(&[("egret", 12), ("dummy", 15)]).tap(0, Shoot, 1).uses(0, &[("rattler", 20), ("keg", 60)]);
    assert_eq!((arm(&bout.after(1)), bout.changes(120, arm)), ("sabre", vec![]));
}

#[test]
fn egret_parries_for_ten_ticks() {
    let raised_on = |tick| {
        bout(&[("wick", 12), ("egret", 15)]).uses(0, &[("flare", 1)]).hold(1, Guard, tick, 30).after(30).hp(1)
    };
    assert_eq!([3, 4].map(raised_on), [480, 500]);
}

#[test]
fn the_crescent_hits_each_panel_that_it_crosses_once() {
    let hit = |from, aim: Option<_>| {
        let hurt = |&at: &i64| {
            let bout = bout(&[("egret", from), ("dummy", at)]).hold(0, Shoot, 1, 70);
            let hp = aim.into_iter().fold(bout, |bout, aim| bout.tap(0, aim, 71)).after(140).hp(1);
            assert!(hp == 1000 || hp == 965);
            hp < 1000
        };
        [4, 5, 6, 14, 15, 16, 24, 25, 26].into_iter().filter(hurt).collect::<Vec<_>>()
    };
    assert_eq!(hit(13, None), [4, 5, 14, 15, 16, 24, 25]);
    assert_eq!(hit(3, Some(Down)), [4, 5, 14, 15, 16, 25, 26]);
    assert_eq!(hit(23, Some(Up)), [5, 6, 14, 15, 16, 24, 25]);
}

#[test]
fn the_dummy_does_nothing() {
    let bout = practice(12, 15);
    assert_eq!((bout.moves(1, 600), bout.hp_changes(0, 600)), (vec![], vec![]));
}

#[test]
fn clacks_wave_runs_down_the_row_and_rebounds() {
    let hits = bout(&[("wick", 2), ("clack", 25)]).hp_changes(0, 220);
    assert_eq!(hits.iter().map(|&(_, hp)| hp).collect::<Vec<_>>(), [470, 440]);
    assert_eq!(hits[1].0 - hits[0].0, 24);
}

#[test]
fn a_wave_is_marked_only_where_it_can_hurt() {
    let marks = bout(&[("wick", 12), ("clack", 16)]).changes(260, |battle| battle.warned());
    let marked: std::collections::BTreeSet<_> = marks.into_iter().flat_map(|(_, panels)| panels).collect();
    assert_eq!(marked.into_iter().collect::<Vec<_>>(), [11, 12, 13]);
}

#[test]
fn snip_comes_forward_and_cuts_the_diagonals_then_the_centre() {
    let bout = bout(&[("wick", 12), ("snip", 6)]);
    assert_eq!(bout.moves(1, 130).iter().map(|&(_, at)| at).collect::<Vec<_>>(), [16, 15, 14]);
    let marks = bout.changes(200, |battle| battle.warned());
    let marks: Vec<_> = marks.into_iter().map(|(_, panels)| panels).collect();
    assert_eq!(marks, [vec![1, 3, 21, 23], vec![1, 3, 12, 21, 23], vec![12], vec![]]);
    assert_eq!(bout.after(200).hp(0), 450);
    assert_eq!(bout.clone().tap(0, Up, 150).after(200).hp(0), 500);
    assert_eq!(bout.tap(0, Up, 140).tap(0, Left, 150).after(200).hp(0), 480);
}

fn charge_picture(navi: &str, from: i64, held: Option<tidewire_battle::Button>) -> String {
    let damage = |at| {
        let bout = bout(&[(navi, from), ("dummy", at)]).hold(0, Shoot, 1, 70);
        1000 - held.into_iter().fold(bout, |bout, held| bout.hold(0, held, 71, 4)).after(140).hp(1)
    };
    damage_picture([4, 5, 6, 14, 15, 16, 24, 25, 26].map(damage), false)
}

#[test]
fn bollards_depth_charge_is_aimed_by_the_held_direction_and_clears_obstacles() {
    assert_eq!(charge_picture("bollard", 12, None), "0 20 0 / 20 45 20 / 0 20 0");
    assert_eq!(charge_picture("bollard", 12, Some(Up)), "20 45 20 / 0 20 0 / 0 0 0");
    assert_eq!(charge_picture("bollard", 12, Some(Right)), "0 0 20 / 0 20 45 / 0 0 20");
    let walled = bout(&[("bollard", 12), ("dummy", 15)]).obstacles(&[(13, 500)]).hold(0, Shoot, 1, 70);
    assert_eq!(walled.after(140).hp(1), 955);
}

#[test]
fn bollard_never_flinches_and_steps_slowly() {
    let traded = bout(&[("bollard", 12), ("wick", 15)]).uses(0, &[("flare", 5)]).uses(1, &[("flare", 1)]);
    assert_eq!(traded.after(30).hp(1), 460);
    assert_eq!(
        bout(&[("bollard", 11), ("dummy", 15)]).hold(0, Right, 1, 40).moves(0, 40),
        [(4, 12), (16, 13)]
    );
}

#[test]
fn morses_beam_is_a_chain_of_hits_that_goes_on_after_morse_is_free() {
    let bout = bout(&[("morse", 11), ("dummy", 16)]).hold(0, Shoot, 1, 70).hold(0, Down, 75, 20);
    let ticks: Vec<_> = bout.hp_changes(1, 140).into_iter().map(|(tick, _)| tick).collect();
    assert_eq!((ticks, bout.moves(0, 92)), (vec![79, 81, 83, 85, 87, 89, 91], vec![(90, 21)]));
    assert_eq!(charge_picture("morse", 12, None), "0 0 0 / 42 42 42 / 0 0 0");
}

#[test]
fn bollards_mortar_and_morses_aerial_come_out_for_shots() {
    for (navi, mode) in [("bollard", "mortar"), ("morse", "aerial")] {
        let bout = bout(&[(navi, 12), ("dummy", 15)]).hold(0, Shoot, 1, 10).uses(0, &[("flare", 40)]);
        assert_eq!(bout.changes(90, arm), [(1, mode), (25, "hand")]);
    }
}
