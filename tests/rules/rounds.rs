//! The draw, hoists, signals and the gauge.

use tidewire::prelude::*;

fn drawing(deck: &[(&str, char)]) -> TestBattle {
    let mut battle = game().test().red("wick", 12).deck(deck).blue("dummy", 15).start();
    battle.run_until_idle();
    battle
}

#[test]
fn a_hoist_shares_a_name_or_a_letter_or_runs_upward() {
    let deck = [("flare", 'A'), ("flare", 'F'), ("keg", 'C'), ("fog", 'C'), ("patch", 'D'), ("wisp", 'Z')];
    let hoists: [(&[&str], bool); 5] = [
        (&["flare", "flare"], true),
        (&["keg", "fog"], true),
        (&["keg", "patch"], true),
        (&["patch", "keg"], false),
        (&["keg", "wisp"], false),
    ];
    for (chips, is_legal) in hoists {
        let mut battle = drawing(&deck);
        battle.red().hoist(chips);
        assert_eq!(battle.run_until_idle().red().chips() == chips, is_legal, "{chips:?}");
    }
}

#[test]
fn a_recipe_that_is_hoisted_in_order_fuses_into_its_signal() {
    let mut battle = drawing(&[("flare", 'A'); 3]);
    battle.red().hoist(&["flare"; 3]);
    assert_eq!(battle.run_until_idle().red().chips(), ["distress_rockets"]);
}

#[test]
fn draw_opens_the_next_round_only_once_the_gauge_is_full() {
    let mut battle = drawing(&[("flare", 'A'), ("keg", 'K')]);
    battle.red().hoist(&["flare"]);
    battle.run_until_idle().run(539).red().press(Button::Draw);
    assert_eq!(battle.run(1).state().round().number, 1);
    battle.red().press(Button::Draw);
    assert_eq!(battle.run(1).state().round().number, 2);
    assert_eq!(battle.red().hand(), ["keg"], "what was not picked stays in the hand");
}

#[test]
fn an_encounter_gives_the_stage_and_all_of_blue() {
    let mut battle = game().test().red("wick", 12).encounter("dredger").start();
    assert_eq!(battle.blue().hp(), 1100);
}
