//! Replay files: recording, damage, seeking, taking over and turning into scenarios.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tidewire_battle::scenario::Scenario;
use tidewire_battle::{BattleId, Button, Buttons, Dice, Setup};
use tidewire_content::{Catalog, Source};
use tidewire_play::net::REVISION;
use tidewire_play::replay::Replay;
use tidewire_play::session::{Latches, Plan, Session, TICK};
use tidewire_testkit::*;

use crate::support::piloted::*;

fn fault_of(replay: &Replay) -> Option<String> {
    replay.fault(&replay.play(&RULES, |_| {}))
}

fn sample() -> Vec<u8> {
    piloted(harbour("wick", &["egret"], 3)).play_and_record(&RULES).1
}

fn edited(bytes: &[u8], edit: impl FnOnce(String) -> String) -> Vec<u8> {
    let (mut text, mut zipped) = (String::new(), GzEncoder::new(Vec::new(), Compression::fast()));
    GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    zipped.write_all(edit(text).as_bytes()).unwrap();
    zipped.finish().unwrap()
}

#[test]
fn any_battle_plays_back_to_the_same_state_and_so_does_its_scenario() {
    let mut sizes = for_each_seed(0..40, |seed| {
        let (end, bytes) = piloted(arrange(seed, &mut Dice::new(seed, 7))).play_and_record(&RULES);
        let replay = read(&bytes).unwrap();
        let played = replay.play(&RULES, |_| {});
        assert_eq!((played.battle.checksum(), replay.fault(&played)), (end.checksum(), None));
        let source = Source::decode("s", replay.to_scenario(&end).as_bytes()).unwrap();
        let scenario = Scenario::read(&source, &BUILT_IN).unwrap();
        let again = run(&scenario);
        assert_eq!((again.battle.checksum(), again.failures), (end.checksum(), vec![]));
        bytes.len()
    });
    sizes.sort();
    assert!(sizes[sizes.len() * 9 / 10] < 20_000, "{sizes:?}");
}

/// The files must play in every later version. A change to the rules that moves a checksum calls for a new
/// `REVISION`, so that older games are not met online, and for new checksums in the list.
#[test]
fn the_golden_replays_end_as_they_were_recorded() {
    let folder = Path::new(ROOT).join("tests/replays");
    let formats = ["1", "2"].into_iter().flat_map(|format| std::fs::read_dir(folder.join(format)).unwrap());
    let mut files: Vec<_> = formats.map(|it| it.unwrap().path()).collect();
    files.sort();
    let lines = files.iter().map(|file| {
        let replay = Replay::open(file, &RULES, &built_in_store()).unwrap();
        let mut sum = 0;
        let played = replay.play(&RULES, |it| sum = it.digest().wrapping_add(sum));
        assert_eq!(replay.fault(&played), None, "{}", file.display());
        format!("{sum:016x} {}\n", file.file_name().unwrap().display())
    });
    assert_eq!(
        format!("revision {REVISION}\n{}", lines.collect::<String>()),
        std::fs::read_to_string(folder.join("checksums.txt")).unwrap()
    );
}

#[test]
fn a_replay_keeps_the_numbers_that_it_was_played_with() {
    let catalog: Catalog = catalog_of(&[
        ("clack.virus.ron", r#"(extends: "clack", hp: 333)"#),
        ("gone.navi.ron", r#"(extends: "egret", name: "Gone", model: "gone.glb", hp: 777)"#),
    ]);
    let setup =
        Setup::versus(&catalog, &catalog.navis["gone"], &["clack".into()], &catalog.stages["harbour"], 1);
    let (end, bytes) = piloted(setup.unwrap()).play_and_record(&RULES);
    let played = read(&bytes).unwrap().play(&RULES, |_| {}).battle;
    assert_eq!((played.body(0).max_hp, played.body(1).max_hp, played.checksum()), (777, 333, end.checksum()));
}

#[test]
fn a_file_cut_anywhere_plays_as_far_as_it_goes_and_says_so() {
    let bytes = sample();
    let (whole, mut longest) = (read(&bytes).unwrap().tape.last_tick(), 0);
    for length in (0..bytes.len()).step_by(bytes.len() / 40).chain([bytes.len() - 1]) {
        match read(&bytes[..length]) {
            Ok(replay) => {
                assert!(replay.tape.last_tick() >= longest);
                longest = replay.tape.last_tick();
                assert_eq!(fault_of(&replay), Some(format!("This replay is cut off after tick {longest}.")));
            }
            Err(cause) => {
                assert!(longest == 0 && (cause.contains("cut off") || cause.contains("start is lost")));
            }
        }
    }
    assert_eq!(longest, whole);
}

#[test]
fn a_damaged_file_never_passes_for_sound() {
    let (bytes, mut dice) = (sample(), Dice::new(1, 0));
    for _ in 0..60 {
        let mut damaged = bytes.clone();
        // The first ten bytes hold a date and a system's name, which nothing checks.
        damaged[dice.between(10, bytes.len() as u16 - 1) as usize] ^= 0x55;
        assert!(read(&damaged).map_or(true, |replay| fault_of(&replay).is_some()));
    }
    let other_inputs = edited(&bytes, |text| text.replace("Keys(0,", "Keys(1,"));
    assert!(fault_of(&read(&other_inputs).unwrap()).unwrap().contains("differs from the recording"));
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let bytes = sample();
    let swap = |old: &str, new: &str| edited(&bytes, |text| text.replacen(old, new, 1));
    for (file, cause) in [
        (b"(name: \"Wick\")".to_vec(), "not a Tidewire replay"),
        (swap("replay 2", "replay 4"), "newer Tidewire"),
        (swap("players:[0]", "players:[7]"), "its players"),
        (swap("End", "Run(4000000000)"), "more than 216000 ticks"),
        (swap("End", "Keys(200,0,0)"), "no fighter 200"),
        (swap("well_stocked", "immortal"), "`immortal`"),
        (swap("End", &" ".repeat(17 << 20)), "over the limit of 16 MiB"),
    ] {
        let refusal = read(&file).err().expect(cause);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(fault_of(&read(&edited(&bytes, |text| text.replace('\n', "\r\n"))).unwrap()), None);
}

#[test]
fn seeking_either_way_finds_the_state_that_playing_does() {
    let (replay, mut checksums) = (read(&sample()).unwrap(), Vec::new());
    replay.play(&RULES, |battle| checksums.push(battle.checksum()));
    let last = replay.tape.last_tick();
    let mut session = Session::new(&RULES, Plan::watching(Arc::new(replay)));
    for tick in [500, 499, 0, last, 120, 119, 121, last + 99, 1] {
        session.seek(tick);
        assert_eq!(session.battle().checksum(), checksums[tick.min(last) as usize], "tick {tick}");
    }
}

#[test]
fn a_replay_that_is_taken_over_goes_on_from_its_tick_with_the_persons_buttons() {
    let bout = duel(12, 15).tap(0, Button::Up, 5).tap(1, Button::Down, 5).tap(1, Button::Right, 60);
    let (script, setup) = (bout.script(), bout.setup);
    let mut recorded = Session::new(&RULES, Plan::scripted(setup, script, &CATALOG).unwrap());
    recorded.skip_to(200);
    let mut bytes = Vec::new();
    tidewire_play::replay::Recorder::whole(&mut bytes, &recorded.plan.replay_head(), &recorded.tape).unwrap();

    let plan = Plan::taking_over(Arc::new(read(&bytes).unwrap()), 40, BattleId(1));
    let (mut session, mut latches) = (Session::new(&RULES, plan), Latches::default());
    assert_eq!((session.battle().tick(), session.battle().at(0), session.battle().at(1)), (40, 2, 25));
    latches.0[0].read(Buttons(0).with(Button::Left), true);
    session.advance(TICK, &mut latches);
    latches.0[0].read(Buttons(0), true);
    for _ in 0..40 {
        session.advance(TICK, &mut latches);
    }
    assert_eq!(session.battle().at(1), 24);
}
