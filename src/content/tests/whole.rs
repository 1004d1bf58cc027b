//! What is found by looking at all of a file, and at all files together.

use tidewire_testkit::*;

fn told(files: &[(&str, &str)]) -> (Vec<String>, String) {
    let catalog = catalog_of(files);
    (catalog.problems.iter().map(ToString::to_string).collect(), spaced(&catalog.lints))
}

#[test]
fn every_problem_of_a_file_that_parses_is_told() {
    let navi = "(extends: \"wick\",\nname: \" \",\ncharge_shot: \"nope\",\npassives: [\"nix\", \"nil\"],\nfit: (scale: 0),\n\
        tap_attack: (parts: [Chip(\"gone\")]))";
    let (problems, _) = told(&[("n.ron", navi)]);
    for (problem, word) in problems.iter().zip(["name", "nope", "nix", "nil", "scale", "gone"]) {
        assert!(problem.contains(word), "{problems:#?}");
    }
    assert_eq!(problems.len(), 6);
}

#[test]
fn an_attack_that_does_nothing_is_warned_of() {
    for parts in ["", "Wait(5)", "Shot(hit: (flinch: false))", "Area(hit: (damage: 5), panels: [])"] {
        let (problems, lints) =
            told(&[("c.chip.ron", &format!("(name: \"C\", attack: (parts: [{parts}]))"))]);
        assert!(problems.is_empty() && lints.contains("does nothing"), "{parts}: {problems:?} {lints}");
    }
    assert_eq!(told(&[("c.chip.ron", "(name: \"C\", attack: (parts: [Heal(1)]))")]), (vec![], String::new()));
}

#[test]
fn an_override_that_breaks_the_game_is_blamed_itself() {
    let (problems, _) = told(&[("wick.virus.ron", r#"(extends: "clack")"#)]);
    assert!(problems.len() == 1 && problems[0].contains("wick.virus.ron"), "{problems:?}");

    let panels = "(0, 0), ".repeat(257);
    let chip = format!("(name: \"C\", attack: (parts: [Area(hit: (damage: 1), panels: [{panels}])]))");
    assert!(told(&[("c.chip.ron", &chip)]).0[0].contains("256"));
}
