//! Fittings, traits and upgrades on the command line.

use libtest_mimic::Trial;
use serde_json::Value;

use crate::commands::folder;
use crate::{stderr, tidewire};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        what_new_writes_is_listed_checked_and_played,
        pairings_give_each_fittings_and_each_chips_effect,
        more_fittings_than_a_hull_holds_can_be_tried_and_mistakes_are_named,
    ]
}

fn json(arguments: &str) -> Value {
    let output = tidewire().args(arguments.split(' ')).arg("--json").output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn what_new_writes_is_listed_checked_and_played() {
    let folder = folder(&[]);
    let run = |arguments: &str| {
        let output =
            tidewire().arg("--content").arg(folder.path()).args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {}", stderr(&output));
        String::from_utf8(output.stdout).unwrap()
    };
    let checksum = |flags: &str| {
        serde_json::from_str::<Value>(&run(&format!("simulate --battles 1 --json {flags}"))).unwrap()["checksum"].clone()
    };
    for (kind, without, with) in [
        ("fitting", "--seed 0", "--fittings mine"),
        ("trait", "--seed 0", "--vs-traits mine"),
        ("upgrade", "--chips round_shot", "--chips round_shot+mine"),
    ] {
        assert!(run(&format!("new {kind} mine")).contains(with));
        let listed: Value = serde_json::from_str(&run("list --json")).unwrap();
        assert!(listed[format!("{kind}s")].as_array().unwrap().iter().any(|it| it["id"] == "mine"));
        assert_ne!(checksum(without), checksum(with));
    }
    run(&format!("check {}", folder.path().display()));
}

fn pairings_give_each_fittings_and_each_chips_effect() {
    let rows = |flags: &str| {
        json(&format!("simulate --navis wick --battles 4 --level masher {flags}"))["pairings"].clone()
    };
    let fittings = rows("--pairings fittings --only storm_glass,oil_can --vs dummy");
    assert_eq!((&fittings[0]["vs"], &fittings[1]["hp_effect"]), (&"storm_glass".into(), &0.0.into()));
    assert!(fittings[0]["hp_effect"].as_f64().unwrap() < 0.0, "its lightning costs HP");
    let left_out = rows("--pairings fittings --only storm_glass --fittings storm_glass --vs dummy");
    assert_eq!(left_out[0]["hp_effect"], fittings[0]["hp_effect"]);
    assert!(rows("--pairings chips --only flare")[0]["effect"].is_f64());
}

fn more_fittings_than_a_hull_holds_can_be_tried_and_mistakes_are_named() {
    let list = json("list");
    let ids: Vec<_> =
        list["fittings"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect();
    assert_eq!(
        json(&format!("simulate --battles 2 --encounter dredger --fittings {}", ids.join(",")))["red_wins"],
        2
    );
    for (flags, message) in [
        ("--fittings oil_cam", "did you mean `oil_can`"),
        ("--fittings oil_can,oil_can", "given twice"),
        ("--chips patch+twin", "does not suit"),
        ("--pairings fittings --only flare", "of the kind `chip`"),
        ("--pairings navis --vs clack", "leave out --vs"),
    ] {
        let output = tidewire().args(["simulate", "--battles", "1"]).args(flags.split(' ')).output().unwrap();
        assert!(output.status.code() == Some(2) && stderr(&output).contains(message), "{}", stderr(&output));
    }
}
