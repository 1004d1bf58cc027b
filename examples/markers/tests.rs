//! Battle tests of the three, with no window.

use tidewire::prelude::*;

fn test() -> TestSetup {
    game_with(super::plugin).unwrap().test()
}

#[test]
fn terns_charge_shot_can_be_steered_into_another_row() {
    let mut battle = test().red("tern", 12).blue("dummy", 5).start();
    battle.red().charge_shot();
    battle.run_until_idle();
    assert_eq!(battle.blue().damage_taken(), 0, "left alone, it flies straight");

    battle.red().charge_shot();
    battle.run(75).red().hold(Button::Up, 30);
    battle.run_until_idle();
    assert_eq!(battle.blue().damage_taken(), 40);
}

#[test]
fn terns_lamp_comes_out_when_the_charge_is_full() {
    let mut battle = test().red("tern", 12).blue("dummy", 15).start();
    battle.red().charge_shot();
    assert_eq!(battle.run_until(|battle| battle.red().arm() == "lamp"), 70);
    assert_eq!(battle.run_until_idle().red().arm(), "hand");
}

#[test]
fn a_copycat_mirrors_each_step_and_warns_before_it_spits() {
    let mut battle = test().red("wick", 12).blue("copycat", 15).start();
    for dir in [Dir::Up, Dir::Right] {
        battle.red().step(dir);
        battle.run_until_idle();
    }
    assert_eq!((battle.red().at(), battle.blue().at()), (3, 4));

    battle.run_until(|battle| battle.warned().contains(&3));
    assert_eq!(battle.run_until_idle().red().damage_taken(), 25);
}

#[test]
fn a_slow_match_gains_ten_a_second_up_to_fifty() {
    for (seconds, damage) in [(0, 20), (2, 40), (9, 70)] {
        let mut battle = test().red("wick", 12).chips(&["slow_match"]).blue("dummy", 15).start();
        battle.run(seconds * TICKS_A_SECOND).red().use_chip("slow_match");
        assert_eq!(battle.run_until_idle().blue().damage_taken(), damage, "after {seconds} seconds");
    }
}
