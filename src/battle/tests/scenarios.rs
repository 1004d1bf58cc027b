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
    assert_eq!(read_scenario(GOOD).unwrap().play(&RULES).body(1).max_hp, 50);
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
    assert_eq!(scenario.failures(&scenario.play(&RULES)), failures);
}
