//! Fitting, trait and upgrade files, and what follows from where fittings lie.

use tidewire_content::{Hull, List, Spot, Stowed};
use tidewire_testkit::*;

fn placed(pieces: &[(&str, (i8, i8, u8))]) -> Stowed {
    Stowed::placed(pieces.iter().map(|&(id, spot)| (BUILT_IN.fittings[id].clone(), Spot::from(spot))))
}

#[test]
fn each_mistake_in_a_fitting_is_named() {
    let nine = "(on: Round, charges: true),".repeat(9);
    let cases = [
        ("", "the field `shape` is missing"),
        ("shape: []", "is one piece"),
        (r##"shape: ["#.#"]"##, "is one piece"),
        (r##"shape: ["#X"]"##, "`X` is not part of a `shape`"),
        (r######"shape: ["#####"]"######, "at most 4 cells each way"),
        ("$S, weight: 10", "`weight` is from 0 to 9"),
        ("$S, needs: Prow", "choose from Bow"),
        ("$S, feeds: (haste: 51)", "at most 50"),
        ("$S, stats: (hpp: 1)", "did you mean `hp`"),
        ("$S, triggers: [(on: Parrry, charges: true)]", "did you mean `Parry`"),
        ("$S, triggers: [(on: Parry)]", "does nothing"),
        ("$S, triggers: [(on: Timer(0), charges: true)]", "from 1 to 65535"),
        ("$S, triggers: [(on: Hit, hit: (percent: 200))]", "needs `on: Dealing`"),
        ("$S, triggers: [(on: Dealing, parts: [Heal(1)])]", "take a `hit` alone"),
        ("$S, triggers: [(on: Launch, attack: (twice: true))]", "need `on: WindUp`"),
        ("$S, triggers: [(on: Sinking)]", "needs a `limit`"),
        (r#"$S, triggers: [(on: Hit, loads: "flair")]"#, "did you mean `flare`"),
        (r#"$S, triggers: [(on: Hit, parts: [Chip("call_wick")])]"#, "cannot `Summon`"),
        ("$S, triggers: [(on: WindUp, attack: (also: [Summon([])]))]", "cannot `Summon`"),
        (&format!("$S, triggers: [{nine}]"), "at most 8 `triggers`"),
    ];
    for (fields, message) in cases {
        let text = format!(r#"(name: "X", {})"#, fields.replace("$S", r##"shape: ["#"]"##));
        let problems = catalog_of(&[("x.fitting.ron", &text)]).problems;
        assert!(problems.len() == 1 && problems[0].message.contains(message), "{fields}: {problems:?}");
    }
}

#[test]
fn mistakes_in_the_other_files_that_have_passives_are_named_too() {
    let cases = [
        ("x.trait.ron", r##"(name: "X", shape: ["#"])"##, "a trait is not stowed"),
        ("x.ron", r##"(name: "X", shape: ["#"])"##, "end its name with `.fitting.ron`"),
        ("x.navi.ron", r#"(extends: "wick", stats: (hp: 5))"#, "has its own `hp`"),
        (
            "x.encounter.ron",
            r#"(extends: "low_tide", traits: {"snip": ["eager"]})"#,
            "not among the `enemies`",
        ),
        ("x.encounter.ron", r#"(extends: "low_tide", traits: {"clack": ["eagre"]})"#, "did you mean `eager`"),
        ("x.encounter.ron", r#"(extends: "low_tide", fittings: ["eager"])"#, "of the kind `trait`"),
        ("x.upgrade.ron", r#"(name: "X")"#, "`change` is missing"),
    ];
    for (file, text, message) in cases {
        let problems = catalog_of(&[(file, text)]).problems;
        assert!(problems.len() == 1 && problems[0].message.contains(message), "{text}: {problems:?}");
    }
}

#[test]
fn an_encounter_that_extends_another_with_its_own_enemies_leaves_the_traits_behind() {
    let catalog = catalog_of(&[("x.encounter.ron", r#"(extends: "press_gang", enemies: ["clack"])"#)]);
    assert!(catalog.encounters["x"].traits.is_empty());
}

#[test]
fn a_hull_only_gains_cells_and_every_fitting_has_a_place_where_it_works() {
    let sizes: Vec<_> = (0..7).map(|times| Hull::grown(times).cells().count()).collect();
    assert_eq!(sizes, [13, 15, 19, 24, 30, 34, 34]);
    assert!((0..6).all(|times| Hull::grown(times).cells().all(|it| Hull::grown(times + 1).has(it))));
    for def in BUILT_IN.fittings.values() {
        let (shape, need) = (def.shape.as_ref().unwrap(), def.needs);
        let works = |spot| need.is_none_or(|it| it.is_met_by(&shape.at(spot)) != Some(false));
        assert!(shape.spots(Hull::SMALLEST).into_iter().any(works), "{}", def.id);
    }
}

#[test]
fn a_shape_turns_clockwise() {
    let corner = BUILT_IN.fittings["ready_locker"].shape.as_ref().unwrap();
    assert_eq!(corner.at(Spot::from((2, 1, 0))), [(2, 1), (3, 1), (2, 2)]);
    assert_eq!(corner.at(Spot::from((2, 1, 1))), [(2, 1), (3, 1), (3, 2)]);
}

#[test]
fn weight_off_the_keel_lists_the_hull_and_a_counterweight_rights_it() {
    let lean = |pieces: &[_]| (placed(pieces).lean(), placed(pieces).list());
    assert_eq!(lean(&[("pig_iron", (2, 2, 0))]), (0, None));
    assert_eq!(lean(&[("pig_iron", (2, 1, 0))]), (-6, Some(List::Port)));
    assert_eq!(lean(&[("pig_iron", (2, 4, 0))]), (12, Some(List::Starboard)));
    assert_eq!(lean(&[("pig_iron", (2, 1, 0)), ("oak_planking", (1, 3, 0))]), (-3, None));
}

#[test]
fn a_fitting_works_only_where_it_needs_to_be_and_feeds_only_what_it_touches() {
    let works = |pieces: &[_]| placed(pieces).0[0].works;
    assert_eq!([1, 2].map(|column| works(&[("boarding_pike", (column, 2, 0))])), [false, true]);
    assert_eq!([1, 2].map(|column| works(&[("wake_board", (column, 2, 0))])), [true, false]);
    assert_eq!([1, 2].map(|row| works(&[("sea_cock", (2, row, 0))])), [false, true]);
    assert_eq!(
        [1, 2].map(|row| works(&[("spirit_level", (2, 3, 0)), ("pig_iron", (1, row, 0))])),
        [false, true]
    );
    let fed =
        |column| placed(&[("wake_board", (0, 2, 0)), ("tinderbox", (column, 1, 0))]).0[0].fed_by.clone();
    assert_eq!([fed(2), fed(3)], [vec![1], vec![]]);
}
