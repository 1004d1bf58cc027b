//! The slips that people make in RON, each with its place, its cause and its likely fix.

use super::harness::*;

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
        "// \"flair\"\r\n(name: \"flair\", model: \"m\", deck: {^\"flair\": \"A\"})",
        "did you mean `flare`?",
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
    ("navi", r#"(name: "N", model: "m", hp: ^"5")"#, "`hp` takes a whole number, without quotes"),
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
    ("navi", "(^# a note\n name: \"N\")", "Comments start with `//`"),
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
    let files = MISTAKES.iter().zip(0..).map(|((kind, text, _), at)| match text.contains("Chip(^\"x\")") {
        true => (format!("{at:02}/x.chip.ron"), text.replace('^', "")),
        false => (format!("{at:02}/{at}.{kind}.ron"), text.replace('^', "")),
    });
    let files = Vec::from_iter(files);
    let catalog = catalog_of(&Vec::from_iter(files.iter().map(|(name, text)| (&name[..], &text[..]))));
    assert_eq!((catalog.problems.len(), catalog.navis.len()), (MISTAKES.len(), BUILT_IN.navis.len()));
    let wrong = MISTAKES.iter().zip(&catalog.problems).filter(|((_, text, message), problem)| {
        let lines = Vec::from_iter(text.split_once('^').unwrap().0.split('\n'));
        let place = (lines.len(), lines[lines.len() - 1].chars().count() + 1);
        problem.position != Some(place) || !problem.message.contains(message)
    });
    let wrong = Vec::from_iter(
        wrong.map(|((_, text, _), it)| format!("{text} gave {:?} {}", it.position, it.message)),
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_message_stays_one_short_line_whatever_it_quotes() {
    let id = format!("\\u{{1b}}[2J\\n{}", "x".repeat(100_000));
    let problem = catalog_of(&[("n.ron", &format!("(extends: \"{id}\")"))]).problems[0].to_string();
    assert!(problem.len() < 1000 && !problem.contains(char::is_control), "{problem}");
}
