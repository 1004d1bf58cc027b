//! What a modder does on the command line, and the manual's examples.

use std::path::Path;

use libtest_mimic::Trial;

use crate::ROOT;
use crate::commands::{NAVI, add_knight_model, folder, run};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        every_starter_passes_check_and_plays,
        new_overwrites_nothing_and_stays_in_its_folder,
        check_prints_its_guesses_about_a_model,
        ten_times_the_content_loads_without_its_models,
        the_examples_in_the_docs_work,
    ]
}

fn every_starter_passes_check_and_plays() {
    let folder = folder(&[]);
    let starters = [
        ("navi", "navi"),
        ("chip", "chips"),
        ("signal", "chips"),
        ("virus", "vs"),
        ("boss", "vs"),
        ("stage", "stage"),
        ("form", "forms"),
        ("encounter", "encounter"),
    ];
    for (kind, flag) in starters {
        let made = run(&folder, &format!("new {kind} my_{kind} --content mods"));
        assert!(made.code == 0 && made.out.contains(&format!("battle --{flag} my_{kind}")), "{}", made.err);
        let played = run(&folder, &format!("simulate --battles 2 --json --{flag} my_{kind} --content mods"));
        assert!(played.err.is_empty() && played.json()["draws"] == 0, "{kind}: {}", played.err);
    }
    assert!(
        run(&folder, "new sea my_sea --content mods").out.contains("voyage --place islands --sea my_sea")
    );
    let sailed = run(&folder, "voyage --place islands --sea my_sea --headless --content mods");
    assert_eq!((sailed.code, &*sailed.err), (0, ""));
    let checked = run(&folder, "check mods");
    assert_eq!((checked.code, &*checked.out, &*checked.err), (0, "No problems. Files checked: 9\n", ""));
    assert!(run(&folder, "list --content mods").out.contains("My Navi"));
}

fn new_overwrites_nothing_and_stays_in_its_folder() {
    let folder = folder(&[("mods/deep/Mine.ron", "(my half-written navi")]);
    for (id, code, named) in [
        ("mine", 1, "Mine.ron"),
        ("clack", 1, "is taken by"),
        ("../up", 2, "cannot be an id"),
        ("a\"b", 2, "cannot be an id"),
    ] {
        let ran = run(&folder, &format!("new navi {id} --content mods"));
        assert!(ran.code == code && ran.err.contains(named), "{}", ran.err);
    }
    assert_eq!(
        walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|it| it.file_type().is_file()).count(),
        1
    );
}

fn check_prints_its_guesses_about_a_model() {
    let knight = r#"(extends: "squire", fit: (turn: 180))"#;
    let folder = folder(&[("knight.ron", knight), ("squire.ron", NAVI), ("unchosen.ron", "(")]);
    add_knight_model(folder.path());
    let ran = run(&folder, "check knight.ron");
    for line in [
        "scale: 1.0, // guessed",
        "turn: 180.0,\n",
        "\"HURT\": \"HURT\", // guessed",
        "attach: \"ATTACH\"",
        "knight.logo.png",
    ] {
        assert!(ran.code == 0 && ran.out.contains(line), "{}{}", ran.out, ran.err);
    }
}

fn ten_times_the_content_loads_without_its_models() {
    let names: Vec<_> = (0..1000).map(|number| format!("pack/{}/n{number}.ron", number / 50)).collect();
    let ran = run(
        &folder(&names.iter().map(|name| (&name[..], NAVI)).collect::<Vec<_>>()),
        "list --json --content pack",
    );
    assert_eq!((ran.json()["navis"].as_array().unwrap().len(), &*ran.err), (1008, ""));
}

/// A RON block whose first line is a comment with a file's name is that file.
fn the_examples_in_the_docs_work() {
    let pages = [
        "README.md",
        "docs/tutorial.md",
        "docs/content.md",
        "docs/fields.md",
        "docs/fittings.md",
        "docs/models.md",
        "docs/scenarios.md",
    ];
    let text = pages
        .map(|page| std::fs::read_to_string(Path::new(ROOT).join(page)).unwrap())
        .concat()
        .replace('\r', "");
    let blocks = text.split("```ron\n// ").skip(1).map(|block| block.split_once("```").unwrap().0);
    let files: Vec<_> = blocks.map(|block| block.split_once('\n').unwrap()).collect();
    assert_eq!(files.len(), text.matches("```ron").count());
    let folder = folder(&files);
    add_knight_model(&folder.path().join("assets"));
    let scenarios: Vec<_> =
        files.iter().map(|(name, _)| *name).filter(|name| name.starts_with("tests/")).collect();
    for line in ["check assets".into(), format!("run --content assets {}", scenarios.join(" "))] {
        let ran = run(&folder, &line);
        assert_eq!((ran.code, &*ran.err), (0, ""));
    }
}
