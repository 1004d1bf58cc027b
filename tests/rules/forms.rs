//! Tempers, rigs and bonds.

use tidewire::prelude::*;

fn wearing(form: &str) -> TestBattle {
    game().test().red("wick", 12).wearing(form).blue("wick", 15).start()
}

#[test]
fn a_temper_changes_the_shots() {
    let mut battle = wearing("fiery");
    battle.red().shoot();
    assert_eq!(battle.run_until_idle().red().hits_dealt(), [4]);
}

#[test]
fn a_bond_lends_its_navis_charge_shot_and_passives() {
    let mut battle = wearing("bond_morse");
    battle.red().charge_shot();
    assert_eq!(battle.run_until_idle().red().hits_dealt(), [7; 7], "6, and a tenth more to a navi");
}

#[test]
fn a_rig_adds_to_chips_of_its_pose_until_its_weakness_knocks_it_off() {
    let mut battle = wearing("storm_sail");
    battle.red().use_chip("bottle");
    battle.run_until_idle().blue().use_chip("cinder");
    battle.run_until_idle().red().use_chip("bottle");
    assert_eq!(battle.run_until_idle().red().hits_dealt(), [65, 50]);
}
