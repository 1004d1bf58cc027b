//! `replay`, `bench`, and the tables and replays that `simulate` writes.

use std::fs;

use libtest_mimic::Trial;

use crate::commands::{folder, run};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_simulated_battle_verifies_and_becomes_a_scenario_that_passes,
        a_cut_off_or_missing_replay_fails_with_its_cause,
        simulate_tables_every_pairing_and_keeps_ids_as_text,
        the_memory_benchmark_prints_its_figures,
    ]
}

const RECORD: &str = "simulate --vs egret --battles 1 --seed 4 --replays . --json";
const FILE: &str = "wick-vs-egret-4.replay";

fn a_simulated_battle_verifies_and_becomes_a_scenario_that_passes() {
    let folder = folder(&[("later/flare.chip.ron", r#"(name: "Flare", attack: (parts: [Heal(1)]))"#)]);
    let checksum = &run(&folder, RECORD).json()["checksum"];
    let verdict = run(&folder, &format!("replay {FILE} --verify --json --content later"));
    assert_eq!((verdict.code, &verdict.json()["checksum"]), (0, checksum));
    assert_eq!(run(&folder, &format!("replay {FILE} --to-scenario test.ron")).code, 0);
    let ran = run(&folder, "run test.ron --json");
    assert_eq!((ran.code, &ran.json()["checksum"]), (0, checksum));

    let again = run(&folder, &format!("replay {FILE} --to-scenario test.ron"));
    assert!(again.code == 1 && again.err.contains("cannot make test.ron"), "{}", again.err);
    let rebalanced = run(&folder, &format!("replay {FILE} --to-scenario --content later"));
    assert!(rebalanced.code == 1 && rebalanced.err.contains("the chip `flare`"), "{}", rebalanced.err);
}

fn a_cut_off_or_missing_replay_fails_with_its_cause() {
    let folder = folder(&[]);
    let ticks = run(&folder, RECORD).json()["ticks"].as_u64();
    let bytes = fs::read(folder.path().join(FILE)).unwrap();
    fs::write(folder.path().join("cut.replay"), &bytes[..bytes.len() - 300]).unwrap();
    let cut = run(&folder, "replay cut.replay --verify --json");
    assert!(cut.code == 1 && cut.json()["cut_off"] == true && cut.err.contains("cut off after tick"));
    assert!((Some(1)..ticks).contains(&cut.json()["tick"].as_u64()));
    let missing = run(&folder, "replay gone.replay --verify");
    assert!(missing.code == 1 && missing.err.contains("gone.replay: "), "{}", missing.err);
}

fn simulate_tables_every_pairing_and_keeps_ids_as_text() {
    let folder = folder(&[("-1.navi.ron", r#"(extends: "wick", hp: 1)"#)]);
    let line = "simulate --content . --pairings navis --navis=wick,-1 --battles 2";
    let (csv, summary) =
        (run(&folder, &format!("{line} --csv")), run(&folder, &format!("{line} --json --threads 2")));
    let rows: Vec<_> = csv.out.lines().collect();
    assert_eq!(
        (rows[0], rows.len(), &*csv.err),
        ("navi,vs,battles,red_wins,blue_wins,draws,red_win_rate,mean_ticks", 19, "")
    );
    assert!(rows[1].starts_with("wick,'-1,2,2,0,0,1.000,"), "{}", csv.out);
    for (row, pairing) in rows[1..].iter().zip(summary.json()["pairings"].as_array().unwrap()) {
        assert_eq!(row.split(',').nth(3).unwrap(), pairing["red_wins"].to_string());
    }
    assert_eq!(run(&folder, &format!("{line} --csv no/such/folder.csv")).code, 1);
}

fn the_memory_benchmark_prints_its_figures() {
    let figures = run(&folder(&[]), "bench memory --battles 10 --json").json();
    assert!(["mb_after_a_tenth", "mb_after_all"].iter().all(|name| figures[name].as_f64() > Some(1.0)));
}
