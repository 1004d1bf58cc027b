use super::harness::*;
use crate::battle::Button::*;
use crate::battle::{Battle, BattleId};
use crate::navis::ArmOut;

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
    assert_eq!(Vec::from_iter(marked), [11, 12, 13]);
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

#[test]
fn every_hit_of_a_virus_is_marked_for_half_a_second_first() {
    for (virus, seed) in ["clack", "snip"].into_iter().flat_map(|virus| (0..5).map(move |seed| (virus, seed)))
    {
        let bout = bout(&[("wick", 13), (virus, 14)]).with(&format!("seed: {seed}"));
        let marked = bout.changes(900, |battle| battle.warned().contains(&13));
        let hits = bout.hp_changes(0, 900);
        assert!(!hits.is_empty());
        for (hit, _) in hits {
            let &(since, is_marked) = marked.iter().rfind(|&&(tick, _)| tick < hit).unwrap();
            assert!(is_marked && hit - since >= 30, "{virus} hit on {hit}, marked from {since}");
        }
    }
}
