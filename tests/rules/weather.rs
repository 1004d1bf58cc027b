//! Wind, tide and storm.

use tidewire::prelude::*;

use crate::practice;

#[test]
fn wind_moves_a_lobs_landing() {
    for (wind, damage) in [(0, 60), (1, 20), (-2, 0)] {
        let mut battle = practice().wind(wind).start();
        battle.red().use_chip("keg");
        assert_eq!(battle.run_until_idle().blue().damage_taken(), damage, "in a wind of {wind}");
    }
}

#[test]
fn whatever_floats_drifts_with_the_wind() {
    let mut battle = game().test().red("morse", 12).blue("dummy", 15).wind(2).start();
    assert_eq!(battle.run_until(|battle| battle.red().at() == 13), 90);
}

#[test]
fn the_tide_floods_a_row_and_slows_steps_off_it() {
    let mut battle = practice().tide(Tide::Middle).start();
    assert_eq!([battle.panel(11).kind, battle.panel(1).kind], [PanelKind::Flooded, PanelKind::Deck]);
    battle.red().step(Dir::Up);
    assert_eq!(battle.run_until_idle().tick(), 12);
}

#[test]
fn the_storm_takes_a_hundredth_of_a_navi_and_half_as_much_of_a_virus() {
    let mut battle = practice().storm().start();
    battle.run(90);
    assert_eq!((battle.red().hp(), battle.blue().hp()), (495, 995));
}
