//! The slips that people make in RON, each with its place, its cause and its likely fix.

use tidewire_testkit::*;

/// `^` marks where the problem must point, and is not part of the file.
const MISTAKES: &[(&str, &str, &str)] = &[
    (
        "chip",
        r#"(name: "C", attack: (parts: [Shot(hit: (^damge: 5))]))"#,
        "unknown field `damge`: did you mean `damage`?",
    ),
    (
        "chip",
        r#"(name: "C", attack: (parts: [^Shoot(hit: ())]))"#,
        "unknown part `Shoot`: did you mean `Shot`?",
    ),
    ("chip", r#"(name: "C", attack: (parts: [Shot^(range: 2)]))"#, "the field `hit` is missing: add it"),
    (
        "chip",
        r#"(name: "C", attack: (parts: [Shot(hit: (damage: ^70000))]))"#,
        "out of range for `damage`: counts go from 0 to 255, and ticks and amounts to 65535",
    ),
    ("chip", r#"(name: "C", attack: (parts: [Heal(^-5)]))"#, "`-5` is out of range"),
    (
        "chip",
        r#"(name: "C", attack: (parts: [Bolt(hit: (), every: ^0)]))"#,
        "`every` takes a whole number from 1 to 65535",
    ),
    ("chip", r#"(name: "C", attack: (parts: ^Heal(5)))"#, "`parts` takes a list"),
    ("chip", r#"(name: "C", attack: (parts: [Heal(5)^))"#, "add a `]`"),
    (
        "chip",
        r#"(name: "C", attack: (parts: [Summon([Chip(^"x")])]))"#,
        "summons itself without end (x → x): use `Repeat`",
    ),
    (
        "chip",
        r#"(name: "C", attack: (parts: [Chip(^"flaer")]))"#,
        "unknown chip `flaer`: did you mean `flare`?",
    ),
    ("chip", r#"(name: "C", attack: (parts: [Chip(^"echo")]))"#, "`echo` is a booster"),
    (
        "navi",
        "// \"flair\"\r\n(name: \"flair\", model: \"m\", passives: [^\"flair\"])",
        "unknown behaviour `flair`",
    ),
    (
        "navi",
        r#"(name: "騎士", model: "m", passives: [^"adrfit"])"#,
        "unknown behaviour `adrfit`: did you mean `adrift`?",
    ),
    (
        "navi",
        r#"(name: "N", model: "m", charge_shot: ^"fireball")"#,
        "choose from lamplight, crescent, depth_charge, beam",
    ),
    (
        "navi",
        r#"(name: "N", model: "m", ^health: 5)"#,
        "unknown field `health`: choose from extends, name, model, hp",
    ),
    ("navi", r#"(name: "N", model: "m", hp: ^5.5)"#, "`hp` takes a whole number"),
    ("navi", r#"(name: "N", model: "m", hp: ^"5")"#, "`hp` takes a number, without quotes"),
    ("navi", r#"(name: "N", model: "m", hp: ^99999999999999999999999)"#, "out of range"),
    ("navi", r#"(name: "N", model: "m", element: ^"Ember")"#, "remove the quotes"),
    ("navi", r#"(name: "N", model: "m", element: ^ember)"#, "did you mean `Ember`?"),
    ("navi", "(name: \"N\"\n ^model: \"m\")", "is a comma missing before it?"),
    ("navi", r#"(name: ^Knight, model: "m")"#, "`name` takes text: put it in double quotes"),
    ("navi", r#"(name: ^“N”, model: "m")"#, "straight double quotes"),
    ("navi", "(name: ^\"N,\n model: \"m\")", "no closing quote"),
    ("navi", r#"(name ^= "N")"#, "a `:` is missing"),
    ("navi", r#"(name: "N", ^name: "M")"#, "`name` is given twice: remove one"),
    ("navi", r#"^(name: "N", model: "m""#, "this `(` is never closed"),
    ("navi", r#"(name: "N", model: "m")^)"#, "after the file's last `)`"),
    ("navi", r#"^{"name": "N"}"#, "start it with `(`"),
    ("navi", r#"^name: "N""#, "start it with `(`"),
    ("navi", "(^# a note\n name: \"N\")", "a comment starts with `//`"),
    ("navi", "^# a note\n(name: \"N\")", "a comment starts with `//`"),
    ("navi", r#"(name: "N", hp: 1,^000)"#, "a number has no commas"),
    ("navi", r#"(name: "N", deck: {"flare": ^3})"#, "for three copies"),
    ("navi", "^(\0)\0", "save the file as UTF-8"),
    (
        "chip",
        r#"(name: "C", attack: (parts: [Shot(hit: (damage: 5), ^Heal(5)]))"#,
        "is a `)` missing before it?",
    ),
    ("chip", r#"(name: "C", attack: (parts: [Shot(^damage: 5)]))"#, "as `hit: (damage: …)`"),
    ("chip", r#"(name: "C", attack: (parts: [Shot(hit: ^5)]))"#, "such as `(damage: 50)`"),
    (
        "chip",
        r#"(name: "C", attack: (parts: [Shot(hit: (venom: ^true))]))"#,
        "`venom` takes a whole number here, not `true`",
    ),
    ("navi", "// A note\n^(name: \"N\")", "the field `model` is missing: add it, or an `extends`"),
    ("navi", "^", "the file is empty"),
    ("navi", r#"(^extends: "wik")"#, "unknown navi `wik`: did you mean `wick`?"),
    ("navi", r#"(^extends: "clack")"#, "that id is of the kind `virus`"),
    (
        "virus",
        r#"(extends: "dummy", moves: {"spit": (parts: [])}, routine: [Use(^"spat")])"#,
        "did you mean `spit`?",
    ),
    ("virus", r#"(extends: "dummy", boss: ^yes)"#, "`boss` takes `true` or `false`"),
    ("stage", r#"(name: "S", winds: [0, ^3])"#, "from -2 to 2"),
    ("stage", r#"(name: "S", panels: {^7: Grass})"#, "7"),
    ("encounter", r#"(name: "E", stage: ^"harbor", enemies: ["clack"])"#, "did you mean `harbour`?"),
];

#[test]
fn every_bad_file_is_reported_at_once_with_its_place_cause_and_fix() {
    let files = MISTAKES.iter().zip(0..).map(|((kind, text, _), at)| {
        if text.contains("Chip(^\"x\")") {
            (format!("{at:02}/x.chip.ron"), text.replace('^', ""))
        } else {
            (format!("{at:02}/{at}.{kind}.ron"), text.replace('^', ""))
        }
    });
    let files: Vec<_> = files.collect();
    let catalog = catalog_of(&files.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>());
    assert_eq!((catalog.problems.len(), catalog.navis.len()), (MISTAKES.len(), BUILT_IN.navis.len()));
    let wrong = MISTAKES.iter().zip(&catalog.problems).filter(|((_, text, message), problem)| {
        let lines: Vec<_> = text.split_once('^').unwrap().0.split('\n').collect();
        let place = (lines.len(), lines[lines.len() - 1].chars().count() + 1);
        problem.position != Some(place) || !problem.message.contains(message)
    });
    let wrong: Vec<_> =
        wrong.map(|((_, text, _), it)| format!("{text} gave {:?} {}", it.position, it.message)).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_message_stays_one_short_line_whatever_it_quotes() {
    let id = format!("\\u{{1b}}[2J\\n{}", "x".repeat(100_000));
    let problem = catalog_of(&[("n.ron", &format!("(extends: \"{id}\")"))]).problems[0].to_string();
    assert!(problem.len() < 1000 && !problem.contains(char::is_control), "{problem}");
}

#[test]
fn a_plain_file_with_another_kinds_field_is_told_that_it_is_a_navi() {
    let problem = &catalog_of(&[("zap.ron", r#"(name: "Z", attack: (parts: []))"#)]).problems[0];
    assert!(problem.message.ends_with("For a chip, end its name with `.chip.ron`"), "{problem}");
}

#[test]
fn what_loads_but_looks_unmeant_gets_a_warning() {
    let linted = [
        ("a.navi.ron.txt", "", "1:1: this file is not read: end its name with `.ron`"),
        ("a.virsu.ron", r#"(extends: "wick")"#, "did you mean `.virus.ron`?"),
        ("a.stage.ron", r#"(name: "S", panels: {3: Gap, 3: Grass})"#, "1:30: 3 is given twice"),
        ("a.virus.ron", r#"(extends: "dummy", moves: {"m": (parts: [])})"#, "add a `routine`"),
        ("a.virus.ron", r#"(extends: "dummy", brain: "ambusher")"#, "uses the move `snap`"),
    ];
    for (name, text, message) in linted {
        let catalog = catalog_of(&[(name, text)]);
        assert!(
            catalog.problems.is_empty() && spaced(&catalog.lints).contains(message),
            "{:?}",
            catalog.lints
        );
    }
    assert_eq!(BUILT_IN.lints, []);
}
