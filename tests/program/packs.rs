//! `add`, `pack` and `check --json`, as a modder runs them.

use std::process::Stdio;

use libtest_mimic::Trial;
use serde_json::json;

use crate::commands::{add_knight_model, folder, run};
use crate::tidewire;

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_model_is_added_packed_and_played_from_its_zip,
        check_gives_problems_warnings_and_clips_as_json,
        a_closed_stderr_is_no_panic,
        simulate_keeps_another_runs_replays,
    ]
}

fn a_model_is_added_packed_and_played_from_its_zip() {
    let folder = folder(&[("mine/.keep", ""), ("theirs/.keep", "")]);
    add_knight_model(folder.path());
    for (line, said) in [
        ("add Knight.glb --content mine", "battle --navi knight"),
        ("add Knight.glb --virus --content mine", "battle --vs knight_2"),
        ("pack mine --author Me --licence CC0", "Wrote mine.zip: mine 1.0, 5 files"),
        ("check mine.zip", "Files checked: 2"),
        ("add mine.zip --content theirs", "Added the pack"),
        ("simulate --battles 1 --navi knight --vs knight_2 --content theirs", ""),
        ("bench models --content theirs", "later_read_ms"),
    ] {
        let ran = run(&folder, line);
        assert!(ran.code == 0 && ran.out.contains(said), "{line}: {}{}", ran.out, ran.err);
        assert!(ran.err.is_empty() || line.starts_with("bench"), "{line}: {}", ran.err);
    }
    assert_eq!(run(&folder, "add gone.glb --content mine").code, 1);
}

fn check_gives_problems_warnings_and_clips_as_json() {
    let folder = folder(&[
        ("knight.ron", r#"(name: "Knight", model: "Knight.glb", fit: (clips: {"HURT": None}))"#),
        ("dud.chip.ron", r#"(name: "Dud", attack: (parts: []))"#),
        ("nameless.ron", "(extends: \"wick\",\n name: \"\")"),
    ]);
    add_knight_model(folder.path());
    let ran = run(&folder, "check . --json");
    let (all, count) = (ran.json(), |key| ran.json()[key].as_array().unwrap().len());
    assert_eq!((ran.code, count("problems"), count("warnings"), count("models")), (1, 1, 1, 1));
    let (model, clips) = (&all["models"][0], &all["models"][0]["clips"]);
    assert_eq!(json!([model["id"], clips["SHOOT"], clips["HURT"]]), json!(["knight", "own", "improvised"]));
    assert_eq!(all["problems"][0]["line"], 2);
}

fn a_closed_stderr_is_no_panic() {
    let (folder, (reader, writer)) = (folder(&[("a.ron", "(")]), std::io::pipe().unwrap());
    drop(reader);
    let status = tidewire().arg("check").arg(folder.path()).stdout(Stdio::null()).stderr(writer).status();
    assert_eq!(status.unwrap().code(), Some(1));
}

fn simulate_keeps_another_runs_replays() {
    let folder = folder(&[]);
    for (flags, files) in [("", 1), ("--forms paddle_wheels", 2), ("", 2)] {
        assert_eq!(run(&folder, &format!("simulate --battles 1 --vs clack --replays out {flags}")).code, 0);
        assert_eq!(std::fs::read_dir(folder.path().join("out")).unwrap().count(), files);
    }
}
