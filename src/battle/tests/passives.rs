//! Stats and triggers, with files that each test writes.

use tidewire_battle::prelude::*;
use tidewire_battle::{CueKind, Passives};
use tidewire_testkit::{folder_of, game, game_with};

const HIT: &str = "Area(hit: (damage: 10, flinch: false), from: Target, panels: [(0, 0)])";

fn game_of(files: &[(&str, &str)]) -> Game {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    let game = game_with(|_| {}, folder_of(&files).path());
    assert_eq!(game.catalog.problems, []);
    game
}

fn fitting(fields: &str) -> String {
    format!(r##"(name: "X", shape: ["#"], {fields})"##).replace("$HIT", HIT)
}

/// Wick, with one fitting, against the dummy.
fn with(fields: &str) -> TestSetup {
    game_of(&[("x.fitting.ron", &fitting(fields))]).test().blue("dummy", 15).red("wick", 12).fittings(&["x"])
}

fn firings(battle: &TestBattle) -> Vec<u32> {
    battle.fired().iter().map(|it| it.0).collect()
}

#[test]
fn a_timer_fires_on_time_until_its_limit_and_its_parts_run_on_the_next_tick() {
    let mut battle = with("triggers: [(on: Timer(50), limit: 3, parts: [$HIT])]").start();
    assert_eq!(battle.run_until(|it| it.blue().hp() < 1000), battle.fired()[0].0 + 1);
    assert_eq!(firings(battle.run(400)), [51, 101, 151]);
    assert_eq!(battle.blue().hp(), 970);
}

#[test]
fn every_counts_only_the_moments_that_meet_the_conditions_and_a_cooldown_skips_some() {
    let shots_that_fire = |trigger: &str| {
        let mut battle = with(&format!("triggers: [({trigger}, parts: [$HIT])]")).start();
        let fires = |_: &u32| {
            let before = battle.fired().len();
            battle.red().shoot();
            battle.run(20).fired().len() > before
        };
        (1..=6).filter(fires).collect::<Vec<_>>()
    };
    assert_eq!(shots_that_fire("on: Hit, when: [By(Shot)], every: 3"), [3, 6]);
    assert_eq!(shots_that_fire("on: Hit, when: [By(Shot)], cooldown: 30"), [1, 3, 5]);
    assert_eq!(shots_that_fire("on: Hit, when: [By(Chip)]"), [0; 0]);
}

#[test]
fn each_condition_holds_just_when_it_says() {
    let cases: [(&str, fn(TestSetup) -> TestSetup); 8] = [
        ("Wind", |it| it.wind(-1)),
        ("Me(On(Grass))", |it| it.panel(12, PanelKind::Grass)),
        ("Foe(On(Flooded))", |it| it.panel(15, PanelKind::Flooded)),
        ("Me(Under(50))", |it| it.hp_of(249, 500)),
        ("Not(Me(NoChips))", |it| it.chips(&["flare"])),
        ("Not(Me(Alone))", |it| it.red("dummy", 1)),
        ("Foe(Near(2)), Foe(Front), Not(Foe(InRow))", |it| it.blue("dummy", 4)),
        ("Foe(Navi), Foe(Floats), Foe(Back)", |it| it.blue("morse", 26)),
    ];
    for (when, arrange) in cases {
        let fired = |when: &str| {
            let plain = with(&format!("triggers: [(on: Timer(5), when: [{when}], parts: [$HIT])]"));
            [plain.clone(), arrange(plain)].map(|it| it.start().run(9).fired().len())
        };
        assert_eq!(fired(when), [0, 1], "{when}");
        if !when.contains(',') {
            assert_eq!(fired(&format!("Not({when})")), [1, 0], "{when}");
        }
    }
    let mut early = with("triggers: [(on: Timer(15), when: [Not(After(40))], parts: [$HIT])]").start();
    assert_eq!(firings(early.run(90)), [16, 31]);
    for when in ["After(40)", "Me(Still(41))"] {
        let mut battle = with(&format!("triggers: [(on: Timer(5), when: [{when}], parts: [$HIT])]")).start();
        assert_eq!(firings(battle.run(42)), [41], "{when}");
    }
}

#[test]
fn percentages_add_up_within_dealing_and_within_taking() {
    let flare_deals = |fields: &str, traits: &[&str]| {
        let game = game_of(&[("x.fitting.ron", &fitting(fields))]);
        let mut battle =
            game.test().red("wick", 12).fittings(&["x"]).blue("dummy", 15).traits(traits).start();
        battle.red().use_chip("flare");
        battle.run_until_idle().blue().damage_taken()
    };
    let both = "stats: (dealt: 50), triggers: [(on: Dealing, hit: (percent: 150))]";
    assert_eq!(flare_deals(both, &[]), 80);
    assert_eq!(flare_deals(both, &["fair_weather"]), 40);
    assert_eq!(
        flare_deals("", &["fair_weather", "fair_weather", "fair_weather"]),
        10,
        "a quarter always lands"
    );
    assert_eq!(flare_deals("stats: (dealt: 2147483647)", &[]), 26214);
}

#[test]
fn stats_change_a_navi_within_bounds_that_keep_it_playable() {
    let numbers = |stats: &str| {
        let mut battle = with(&format!("stats: ({stats})")).deck(&[("flare", 'A'); 20]).start();
        let (hand, hp) = (battle.run(1).red().hand().len(), battle.red().hp());
        let Kit { charge_ticks, parry_ticks, shot_damage, .. } = battle.red().get::<Navi>().unwrap().kit;
        (
            hp,
            hand,
            charge_ticks,
            parry_ticks,
            shot_damage,
            battle.red().get::<Body>().unwrap().traits.step_ticks,
        )
    };
    assert_eq!(numbers("hp: 20, hand: -2, charge: -10, parry: 2, shot: 3, step: 1"), (520, 5, 60, 8, 5, 9));
    assert_eq!(
        numbers("hp: -999, hand: -99, charge: -999, parry: -99, shot: -9, step: -9"),
        (1, 3, 20, 0, 1, 6)
    );
    assert_eq!(
        numbers("hand: 99, charge: 99999, parry: 999, shot: 99999, step: 999"),
        (500, 10, 600, 20, 999, 60)
    );
}

#[test]
fn a_chain_of_triggers_ends_after_three() {
    let mut battle = with("triggers: [(on: Hit, parts: [$HIT])]").start();
    battle.red().shoot();
    assert_eq!(battle.run(200).red().hits_dealt(), [2, 10, 10, 10]);

    let thorns = game_of(&[("x.fitting.ron", &fitting("triggers: [(on: Hurt, parts: [$HIT])]"))]);
    let mut battle = thorns.test().red("wick", 12).fittings(&["x"]).blue("wick", 15).fittings(&["x"]).start();
    battle.red().shoot();
    assert_eq!(battle.run(200).fired().len(), 3);
}

#[test]
fn a_trigger_waits_a_tick_for_each_of_its_parts() {
    let mut battle =
        with("triggers: [(on: Timer(1), parts: [Repeat(times: 200, every: 0, parts: [Cleanse])])]").start();
    assert_eq!(firings(battle.run(700)), [201, 401, 601]);
}

#[test]
fn a_cost_is_paid_in_hp_and_never_defeats() {
    let mut battle = with("triggers: [(on: Timer(10), costs: 30, parts: [$HIT])]").hp(90).start();
    assert_eq!((battle.run(100).red().hp(), battle.blue().hp()), (30, 980));
}

#[test]
fn loaded_chips_stop_at_six_and_a_heal_is_never_loaded_again() {
    let mut battle = with(r#"triggers: [(on: Timer(1), loads: "keg")]"#).start();
    assert_eq!(battle.run(50).red().chips(), ["keg"; 6]);
    let again = with("triggers: [(on: Launch, when: [By(Chip)], reloads: true)]");
    for (chip, left) in [("flare", &["flare"][..]), ("patch", &[]), ("distress_rockets", &[])] {
        let mut battle = again.clone().start();
        battle.red().use_chip(chip);
        assert_eq!(battle.run_until_idle().red().chips(), left);
    }
}

#[test]
fn a_filled_charge_waits_for_the_next_tap() {
    let mut battle = with("triggers: [(on: Round, charges: true)]").start();
    for _ in 0..2 {
        battle.run(30).red().shoot();
    }
    assert_eq!(battle.run(40).red().hits_dealt(), [30, 2]);
}

#[test]
fn a_feeder_boosts_and_hastens_only_what_it_touches() {
    let files = [
        ("x.fitting.ron", fitting("triggers: [(on: Timer(100), limit: 1, parts: [$HIT])]")),
        ("feeder.fitting.ron", fitting("feeds: (boost: (damage: 5), haste: 50)")),
    ];
    let game = game_of(&files.each_ref().map(|(name, text)| (*name, &text[..])));
    for (fittings, tick, damage) in [(&["feeder", "x"][..], 51, 15), (&["feeder", "pig_iron", "x"], 101, 10)]
    {
        let mut battle = game.test().red("wick", 12).fittings(fittings).blue("dummy", 15).start();
        assert_eq!((firings(battle.run(120)), battle.red().hits_dealt()), (vec![tick], vec![damage]));
    }
}

#[test]
fn a_navi_a_form_and_a_virus_have_passives_with_no_rust() {
    let passives = format!("stats: (taken: -50), triggers: [(on: Timer(20), limit: 1, parts: [{HIT}])]");
    let game = game_of(&[
        ("n.navi.ron", &format!(r#"(extends: "wick", {passives})"#)),
        ("f.form.ron", &format!(r#"(extends: "boiler", {passives})"#)),
        ("v.virus.ron", &format!(r#"(extends: "dummy", {passives})"#)),
    ]);
    let start = || game.test().red("wick", 12);
    for setup in [start().blue("n", 15), start().blue("wick", 15).wearing("f"), start().blue("v", 15)] {
        let mut battle = setup.start();
        battle.red().use_chip("flare");
        assert_eq!((battle.run(100).red().damage_taken(), battle.blue().damage_taken()), (10, 20));
    }
}

#[test]
fn a_forms_passives_go_when_it_is_knocked_off() {
    let game = game_of(&[(
        "f.form.ron",
        &format!(r#"(extends: "boiler", triggers: [(on: Timer(100), parts: [{HIT}])])"#),
    )]);
    let mut battle = game.test().red("wick", 12).blue("wick", 15).wearing("f").start();
    assert_eq!(battle.run(110).red().damage_taken(), 10);
    battle.red().use_chip("ripple");
    assert_eq!(battle.run(300).red().damage_taken(), 10);
}

#[test]
fn whatever_a_trait_does_to_a_navi_is_marked_first() {
    let attacks = |it: &&Def<tidewire_content::FittingDef>| {
        it.triggers.iter().flat_map(|it| &it.parts).any(Timeline::hurts)
    };
    let game = game_of(&[(
        "v.virus.ron",
        r#"(extends: "dummy", hp: 60, moves: {"m": (parts: [Area(hit: (damage: 1), panels: [(-1, 0)])])}, routine: [Rest(200), Use("m")])"#,
    )]);
    for worn in game.catalog.traits.values().filter(attacks) {
        let setup = game
            .test()
            .red("wick", 12)
            .hp(5000)
            .blue("v", 15)
            .traits(&[&worn.id])
            .blue("v", 16)
            .hp(900)
            .traits(&[&worn.id]);
        let (mut battle, mut marked_for, mut hits) = (setup.start(), 0, 0);
        for tick in 1..1500 {
            if tick == 900 || tick == 1000 {
                battle.red().use_chip("call_wick");
            }
            let was_marked = battle.warned().contains(&12);
            let hp = battle.red().hp();
            marked_for = if was_marked { marked_for + 1 } else { 0 };
            if battle.run(1).red().hp() < hp {
                hits += 1;
                assert!(marked_for >= 20, "{} hit after {marked_for} ticks of warning", worn.id);
            }
        }
        assert!(!battle.fired().is_empty(), "{}", worn.id);
        assert!(hits > 0 || ["herding", "hemming"].contains(&&worn.id[..]), "{} only fences", worn.id);
    }
}

#[test]
fn haste_shortens_rests_and_a_virus_that_joins_strikes_with_its_ally() {
    let virus = |rest, stats| {
        format!(
            r#"(extends: "dummy", stats: ({stats}), moves: {{"m": (parts: [Cleanse])}}, routine: [Rest({rest}), Use("m"), Rest(9999)])"#
        )
    };
    let game = game_of(&[
        ("a.virus.ron", &virus(100, "")),
        ("b.virus.ron", &virus(100, "haste: 60")),
        ("c.virus.ron", &virus(900, "joins: true")),
    ]);
    let launches = |ids: [&str; 2]| {
        let mut battle = game.test().red("wick", 12).blue(ids[0], 5).blue(ids[1], 25).start();
        let events = battle.run(200).events().iter();
        events.filter(|it| matches!(it.1, BattleEvent::Launched(_))).map(|it| it.0).collect::<Vec<_>>()
    };
    assert_eq!(launches(["a", "b"]), [53, 113]);
    assert_eq!(launches(["a", "c"]), [113, 114]);
}

#[test]
fn an_escort_stands_in_front_of_its_ally() {
    let mut battle =
        game().test().red("wick", 12).blue("dummy", 6).blue("capstan", 26).traits(&["escort"]).start();
    assert_eq!(battle.run(40).fighter(2).at(), 5);
}

#[test]
fn a_firing_leaves_a_cue_and_a_fighter_with_no_passives_carries_none() {
    let mut battle = with("triggers: [(on: Round, parts: [Cleanse])]").start();
    let state = battle.run(1).state();
    assert!(
        state.cues().iter().any(|it| matches!(it.kind, CueKind::Fired { who: BattleId(1), trigger: 0, .. }))
    );
    assert!(state.get::<Passives>(BattleId(0)).is_none());
}
