//! The headless commands: their output and their exit codes.

use std::path::Path;

use libtest_mimic::Trial;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{ROOT, stderr, tidewire};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        run_prints_the_end_state_as_json,
        run_prints_an_array_and_goes_on_past_bad_files,
        list_shows_dropped_in_files_and_warns_of_broken_ones,
        check_passes_the_built_in_content,
        check_reports_every_bad_file_under_its_paths,
        files_in_a_checkouts_assets_and_the_data_folder_are_found,
        simulate_gives_one_answer_for_a_seed,
        each_matchup_flag_changes_the_battle,
        a_pilot_sails_a_voyage_and_each_place_with_no_window,
        wrong_usage_exits_with_2,
        no_display_is_explained_in_a_sentence,
    ]
}

const SCENARIO: &str = r#"(
    fighters: [(id: "wick", side: Red, at: 12, chips: ["flare"]), (id: "dummy", side: Blue, at: 15, hp: 40)],
    panels: {1: Current(Left)},
    inputs: [(tick: 1, fighter: 0, press: Chip)],
    ticks: 240,
    expect: [Winner(Red)],
)"#;
pub const NAVI: &str = r#"(name: "Knight", model: "Knight.glb")"#;
const BROKEN_CHIP: &str = "(\n  name: \"Dud\",\n  atack: ())";

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

pub fn add_knight_model(folder: &Path) {
    std::fs::copy(Path::new(ROOT).join("navis/wick.glb"), folder.join("Knight.glb")).unwrap();
}

pub fn run(folder: &TempDir, line: &str) -> Ran {
    let output = tidewire().current_dir(folder).args(line.split_whitespace()).output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        err: stderr(&output),
        out: String::from_utf8(output.stdout).unwrap(),
    }
}

fn run_prints_the_end_state_as_json() {
    let ran = run(&folder(&[("a.ron", SCENARIO)]), "run a.ron --json");
    let state = ran.json();
    assert_eq!((ran.code, &state["tick"], &state["outcome"]), (0, &json!(13), &json!("Red")));
    assert_eq!(
        state["fighters"][1],
        json!({"id": "dummy", "side": "Blue", "at": 15, "hp": 0, "max_hp": 40, "chips": [], "forms": [], "statuses": {}})
    );
    assert_eq!(state["panels"].as_object().unwrap().len(), 18);
    assert_eq!(state["panels"]["1"], json!({"owner": "Red", "kind": "Current(Left)", "warning": false}));
    assert_eq!(state["checksum"].as_str().unwrap().len(), 16);
}

fn run_prints_an_array_and_goes_on_past_bad_files() {
    let files = [("wrong.ron", &*SCENARIO.replace("Winner(Red)", "Hp(1, 7)")), ("good.ron", SCENARIO)];
    let ran = run(&folder(&files), "run missing.ron wrong.ron good.ron --json");
    let errors: Vec<_> = ran
        .json()
        .as_array()
        .unwrap()
        .iter()
        .map(|state| state["errors"].as_array().unwrap().len())
        .collect();
    assert_eq!((ran.code, errors), (1, vec![1, 1, 0]));
    assert!(
        ran.err.contains("missing.ron: ")
            && ran.err.contains("wrong.ron: after tick 13: expected Hp(1, 7), found 0")
    );
}

fn list_shows_dropped_in_files_and_warns_of_broken_ones() {
    let ran =
        run(&folder(&[("knight.navi.ron", NAVI), ("dud.chip.ron", BROKEN_CHIP)]), "list --json --content .");
    let listed = |kind: &str, id: &str, name: &str| {
        ran.json()[kind].as_array().unwrap().contains(&json!({"id": id, "name": name}))
    };
    assert!(listed("navis", "knight", "Knight") && listed("navis", "wick", "Wick"));
    assert!(listed("chips", "keg", "Keg") && listed("viruses", "snip", "Snip"));
    assert!(listed("stages", "harbour", "Harbour") && !listed("chips", "dud", "Dud"));
    assert_eq!(ran.code, 0);
    assert!(ran.err.contains("dud.chip.ron:3:3: "), "{}", ran.err);
}

fn check_passes_the_built_in_content() {
    let ran = run(&folder(&[]), "check");
    assert_eq!((ran.code, &*ran.err), (0, ""));
}

fn check_reports_every_bad_file_under_its_paths() {
    let files = [
        ("a/knight.ron", NAVI),
        ("a/dud.chip.ron", BROKEN_CHIP),
        ("b/squire.ron", NAVI),
        ("c/notes.txt", ""),
    ];
    let folder = folder(&files);
    add_knight_model(&folder.path().join("b"));
    let ran = run(&folder, "check a b");
    assert!(
        ran.code == 1 && ran.err.contains("dud.chip.ron:3:3: ") && ran.err.contains("knight.ron:1:25: "),
        "{}",
        ran.err
    );
    assert!(!run(&folder, "check a/knight.ron").err.contains("dud"));
    let codes = ["check b", "check b/squire.ron --content a", "check --content a", "check c", "check d"];
    assert_eq!(codes.map(|line| run(&folder, line).code), [0, 0, 1, 1, 1]);
}

fn files_in_a_checkouts_assets_and_the_data_folder_are_found() {
    let files = [
        ("Cargo.toml", ""),
        ("navis/page.ron", NAVI),
        ("assets/knight.navi.ron", NAVI),
        ("mine/squire.ron", NAVI),
    ];
    let folder = folder(&files);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tidewire"));
    let output = command
        .env_remove("CARGO_MANIFEST_DIR")
        .current_dir(&folder)
        .args(["list", "--data", "mine"])
        .output();
    let listed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(["page", "knight", "squire"].iter().all(|id| listed.contains(id)), "{listed}");
}

fn simulate_gives_one_answer_for_a_seed() {
    let folder = folder(&[("knight.navi.ron", NAVI)]);
    let simulate = |more: &str| {
        run(
            &folder,
            &format!("simulate --content . --navi knight --vs egret,clack --battles 4 --json {more}"),
        )
        .json()
    };
    let (first, threaded, other) =
        (simulate("--seed 5"), simulate("--seed 5 --threads 3"), simulate("--seed 50"));
    assert_eq!((&first["checksum"], &first["ticks"]), (&threaded["checksum"], &threaded["ticks"]));
    assert_ne!(first["checksum"], other["checksum"]);
    let ends: u64 =
        ["red_wins", "blue_wins", "draws"].iter().map(|field| first[field].as_u64().unwrap()).sum();
    assert_eq!((ends, &first["battles"], first["seconds"].is_f64()), (4, &json!(4), true));
}

fn each_matchup_flag_changes_the_battle() {
    let checksum = |flags: &str| {
        run(&folder(&[]), &format!("simulate --battles 1 --json {flags}")).json()["checksum"].to_string()
    };
    let flags =
        ["--seed 0", "--level hard", "--vs-level hard", "--forms fiery", "--vs-forms fiery", "--deck lucky"];
    let checksums: std::collections::BTreeSet<_> =
        flags.map(|flag| checksum(&format!("--vs egret {flag}"))).into();
    assert_eq!(checksums.len(), flags.len());
    assert_eq!(checksum("--encounter evening_bell"), checksum("--vs dinger --stage dusk"));
}

fn a_pilot_sails_a_voyage_and_each_place_with_no_window() {
    let sail = |flags: &str| {
        run(&folder(&[]), &format!("voyage --headless --json --level hard --seed 1 {flags}")).json()
    };
    let whole = sail("");
    let last = whole["stops"].as_array().unwrap().last().unwrap();
    assert_eq!((&whole["won"], &last["kind"], &whole), (&json!(true), &json!("boss"), &sail("")));
    assert!(["events", "fittings"].iter().all(|it| whole[it][0].is_string()), "{whole}");
    for place in ["islands", "hold", "duel"] {
        let alone = sail(&format!("--place {place} --sea drift_ice --navi egret"));
        assert!(alone["ticks"].as_u64() > Some(600) && alone["stops"] == json!([]), "{alone}");
    }
}

fn wrong_usage_exits_with_2() {
    let lines = [
        ("sail", "sail"),
        ("run", "FILE"),
        ("run a b --watch", "one file"),
        ("simulate --battles 0", "--battles"),
        ("simulate --battles 1 --threads 0", "1 to 256"),
        ("simulate --battles 1 --navi clack", "unknown navi `clack`"),
        ("simulate --battles 1 --vs kraken", "`kraken`"),
        ("simulate --battles 1 --vs snip,snip,snip,snip,snip,snip,snip,snip,snip,snip", "1 to 9"),
        ("battle --at 5", "--screenshot"),
        ("voyage --place cave", "islands, hold, duel"),
        ("voyage --place hold --sea sargasso", "unknown sea `sargasso`"),
        ("host --duel sargasso", "unknown sea `sargasso`"),
        ("simulate --battles 1 --level expert", "easy, normal, hard"),
        ("simulate --battles 1 --forms cloak", "unknown form `cloak`"),
        ("simulate --battles 1 --encounter kraken", "unknown encounter `kraken`"),
        ("simulate --battles 1 --encounter duel --vs clack", "cannot be used with"),
    ];
    for (line, named) in lines {
        let ran = run(&folder(&[]), line);
        assert!(ran.code == 2 && ran.err.contains(named) && ran.out.is_empty(), "{line}: {}", ran.err);
    }
}

fn no_display_is_explained_in_a_sentence() {
    if cfg!(target_os = "linux") {
        for line in ["", "battle"] {
            let ran = run(&folder(&[]), line);
            let named = if cfg!(feature = "window") { "`run`, `simulate`" } else { "no window" };
            assert!(ran.code == 1 && ran.err.lines().count() == 1 && ran.err.contains(named), "{}", ran.err);
        }
    }
}
