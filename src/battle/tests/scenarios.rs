use tidewire_battle::Setup;
use tidewire_content::PanelKind;
use tidewire_testkit::*;

const GOOD: &str = r#"(
    wind: 0,
    fighters: [(id: "wick", side: Red, at: 12, chips: ["flare"]), (id: "dummy", side: Blue, at: 15, hp: 50)],
    panels: {1: Grass},
    inputs: [(tick: 1, fighter: 0, press: Chip)],
    ticks: 20,
    expect: [Hp(1, 10)],
)"#;

#[test]
fn each_mistake_in_a_scenario_is_named() {
    let mistakes = [
        ("side: Blue, ", "", "`side`"),
        ("side: Blue, at: 15", "side: Red, at: 1", "the Blue side has no fighter"),
        ("tick: 1", "tick: 0", "tick 0"),
        ("ticks: 20", "ticks: 0", "`ticks` is 0"),
        ("ticks: 20", "ticks: 4000000000", "1 to 1000000"),
        ("\"dummy\"", "\"kraken\"", "unknown navi or virus `kraken`"),
        ("\"flare\"", "\"flair\"", "unknown chip `flair`"),
        ("fighter: 0", "fighter: 2", "unknown fighter 2"),
        ("fighter: 0", "fighter: 1", "`dummy` is a virus"),
        ("Hp(1,", "Hp(5,", "unknown fighter 5"),
        ("side: Blue, at: 15", "side: Red, at: 12", "panel 12, is shared"),
        ("at: 15", "at: 17", "panel 17 is off the raft"),
        ("{1: Grass}", "{15: Gap}", "panel 15, is a gap"),
        ("{1: Grass}", "{0: Grass}", "panel 0 is off the raft"),
        ("at: 12", "at: 14", "panel 14, is on the wrong side"),
        ("hp: 50", "hp: 50, max_hp: 40", "over `max_hp`"),
        ("hp: 50", "hp: 0", "`hp` is 0"),
        ("press: Chip", "press: Chip, hold: 0", "`hold` is 0"),
        ("wind: 0", "wind: 3", "wind 3 is out of range"),
        ("wind: 0", "wnd: 0", "`wnd`"),
    ];
    for (good, bad, named) in mistakes {
        let error = read_scenario(&GOOD.replace(good, bad)).err().unwrap();
        assert!(error.starts_with("test.ron") && error.contains(named), "{bad}: {error}");
    }
}

#[test]
fn hp_alone_sets_the_maximum() {
    assert_eq!(run(&read_scenario(GOOD).unwrap()).battle.body(1).max_hp, 50);
}

#[test]
fn each_unmet_expectation_says_what_was_found() {
    let expect = "Hp(1, 10), Hp(1, 9), At(0, 11), Kind(1, Deck), Owner(4, Red), Winner(Red)";
    let scenario = read_scenario(&GOOD.replace("Hp(1, 10)", expect)).unwrap();
    let failures = [
        "expected Hp(1, 9), found 10",
        "expected At(0, 11), found 12",
        "expected Kind(1, Deck), found Grass",
        "expected Owner(4, Red), found Blue",
        "expected Winner(Red), found none",
    ];
    assert_eq!(run(&scenario).failures, failures.map(|failure| (20, failure.into())));
}

/// Wick's keg is thrown on tick 13, and lands on tick 35.
fn failures_of_a_throw(expect: &str) -> Result<Vec<(u32, String)>, String> {
    let text = format!(
        r#"(fighters: [(id: "wick", side: Red, at: 12, chips: ["keg", "fog"]), (id: "dummy", side: Blue, at: 15, hp: 60)],
            inputs: [(tick: 1, fighter: 0, press: Chip)], ticks: 90, expect: [{expect}])"#
    );
    read_scenario(&text).map(|scenario| run(&scenario).failures)
}

#[test]
fn an_expectation_can_hold_after_any_tick_and_says_what_was_found_then() {
    let wrong = [
        ("Has(0, Stun)", "[]"),
        (r#"Chips(0, ["keg"])"#, r#"["fog"]"#),
        (r#"Hand(0, ["keg"])"#, "none"),
        (r#"Arm(0, "lamp")"#, r#""hand""#),
        ("Warned([15])", "[5, 14, 15, 16, 25]"),
        ("Hits(0, 1)", "0"),
        ("Dealt(0, 60)", "0"),
    ];
    for (expectation, found) in wrong {
        let failures = failures_of_a_throw(&format!("After(20, [{expectation}]), Winner(Red)"));
        assert_eq!(failures, Ok(vec![(20, format!("expected {expectation}, found {found}"))]));
    }
    let right = r#"After(20, [Lacks(0, Stun), Chips(0, ["Fog"]), Warned([25, 16, 15, 14, 5])]), Hits(0, 1), Dealt(0, 60)"#;
    assert_eq!(failures_of_a_throw(right), Ok(vec![]));
}

#[test]
fn an_expectation_that_could_never_be_checked_does_not_pass() {
    let late = failures_of_a_throw("After(80, [At(0, 12)])").unwrap();
    assert!(
        matches!(&late[..], [(_, failure)] if failure.contains("`After(80, …)` never comes")),
        "{late:?}"
    );
    let refused = [
        ("After(91, [])", "the ticks are 1 to 90"),
        ("After(0, [])", "the ticks are 1 to 90"),
        ("After(5, [After(6, [])])", "inside another"),
        ("After(5, [Lacks(2, Stun)])", "unknown fighter 2"),
        (r#"Chips(0, ["kegg"])"#, "did you mean `keg`?"),
        ("Has(0, Stunned)", "did you mean `Stun`?"),
    ];
    for (expectation, named) in refused {
        let error = failures_of_a_throw(expectation).unwrap_err();
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn an_encounter_gives_what_the_ladder_would_under_what_the_file_says() {
    let read = |more: &str| {
        let text = format!(
            r#"(encounter: "press_gang", ticks: 1, fighters: [(id: "wick", side: Red, at: 12){more})"#
        );
        read_scenario(&text).map(|scenario| scenario.setup)
    };
    let ladder =
        Setup::encounter(&CATALOG, &[CATALOG.navi("wick").unwrap()], &CATALOG.encounters["press_gang"], 0)
            .unwrap();
    let facts = |it: &Setup| {
        format!("{:?}", (&it.entrants[1..], &it.panels, &it.obstacles, &it.climate, &it.signals))
    };
    assert_eq!(facts(&read("]").unwrap()), facts(&ladder));

    let changed = read("], wind: -2, panels: {1: Ward}").unwrap();
    assert_eq!(
        (changed.climate.winds, changed.panels[&panel(1)]),
        (vec![(-2).try_into().unwrap()], PanelKind::Ward)
    );
    assert!(read(r#", (id: "dummy", side: Blue, at: 16)]"#).unwrap_err().contains("the `encounter` gives"));
}

#[test]
fn a_hoist_that_the_draw_does_not_take_is_a_failure() {
    let failures = |hoist: &str| {
        let fighters = r#"[(id: "wick", side: Red, at: 12, deck: [("flare", 'A'), ("cutlass", 'F')]), (id: "dummy", side: Blue, at: 15)]"#;
        let text = format!("(fighters: {fighters}, hoists: [(fighter: 0, {hoist})], ticks: 600, expect: [])");
        spaced(run(&read_scenario(&text).unwrap()).failures.into_iter().map(|it| it.1))
    };
    assert_eq!(failures("tick: 30, picks: [0]"), "");
    for hoist in ["tick: 30, picks: [5]", "tick: 30, picks: [0, 1]"] {
        assert!(failures(hoist).contains("impossible"), "{hoist}");
    }
    assert!(
        failures("tick: 30, picks: [0]), (fighter: 0, tick: 300, picks: [1]").contains("no draw is waiting")
    );
}
