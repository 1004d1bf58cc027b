//! Save files: their formats, and what becomes of them when things go wrong.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tidewire_battle::{Dice, Outcome};
use tidewire_content::{Hull, Level, Stowed};
use tidewire_play::modes::ladder_deck;
use tidewire_play::replay::{Replay, ReplayFolder};
use tidewire_play::rewards::Rank;
use tidewire_play::run::Port;
use tidewire_play::save::{Best, Layout, Progress, Rush, SaveFile, Saves, Settings};
use tidewire_play::voyage::{Expedition, sail};
use tidewire_testkit::*;

const SAVER_FOLDER: &str = "TIDEWIRE_TEST_SAVER_FOLDER";

fn sample(version: u32) -> PathBuf {
    Path::new(ROOT).join(format!("tests/saves/{version}"))
}

fn open(folder: &Path) -> (SaveFile<Progress>, String) {
    let mut warnings = Vec::new();
    (SaveFile::open(folder, &mut warnings), warnings.join("\n"))
}

fn with_wins(wins: u32) -> Progress {
    let mut progress = Saves::open(&sample(1)).progress;
    progress.viruses.insert("clack".into(), wins);
    progress
}

fn contents(folder: &Path) -> Vec<Vec<u8>> {
    fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect()
}

#[test]
fn the_sample_of_format_one_opens_whole() {
    let Saves { progress, settings, warnings, .. } = Saves::open(&sample(1));
    assert_eq!(warnings, [""; 0]);
    let Progress { navi, temper, rig, deck, decks, chips, forms, lessons, is_welcomed, .. } = &progress;
    assert_eq!((&navi[..], temper.as_deref(), rig.as_deref()), ("egret", Some("breezy"), Some("boiler")));
    assert_eq!((deck.as_ref(), decks.len(), *is_welcomed), (Some(&decks[0].name), 2, true));
    let cards = decks[0].chips.cards().chain(chips.cards()).map(|(id, letter)| format!("{id}{letter}"));
    assert_eq!(spaced(cards), "goneA keg* kegA kegB backwash* backwashC");
    assert_eq!(spaced(forms.iter().chain(lessons)), "boiler breezy stepping");
    assert_eq!(progress.ladder["low_tide"], Best { rank: Rank::Captain, ticks: 612 });
    assert_eq!(progress.rush, Some(Rush { beaten: 1, ticks: 3000, wounds: 75, seed: 0 }));
    assert_eq!(progress.best_rush, Some(Rush { beaten: 2, ticks: 9000, wounds: 0, seed: 0 }));
    assert_eq!((progress.viruses["clack"], progress.signals.len()), (3, 1));

    let Settings { volume, music, effects, interface, speed, .. } = settings;
    assert_eq!([volume, music, effects, interface, speed], [90, 40, 70, 110, 60]);
    let Settings { full_screen, colour_blind, toggle_charge, vsync, shake, flash, .. } = settings;
    assert_eq!([full_screen, colour_blind, toggle_charge, !vsync, !shake, !flash], [true; 6]);
    assert_eq!(settings.bindings[&Layout::Keyboard]["Shoot"], ["Backspace", "KeyQ"]);
}

#[test]
fn a_whole_data_folder_of_a_released_game_opens_and_its_voyage_goes_on_to_an_end() {
    let Saves { mut progress, settings, warnings, .. } = Saves::open(&sample(4));
    assert_eq!(warnings, [""; 0]);
    assert_eq!(
        settings,
        Settings { toggle_charge: true, low_detail: true, colour_blind: true, ..Settings::default() }
    );
    assert_eq!(ladder_deck(&BUILT_IN, &progress).map(|deck| deck.chips.cards().count()), Some(24));
    assert_eq!(spaced(progress.viruses.keys()), "clack squall");

    let mut trip = Expedition::resume(progress.voyage.clone().unwrap());
    assert_eq!((trip.run.seed, trip.run.port().and_then(Port::encounter)), (36021, Some("paper_gull")));
    sail(&mut trip, (&RULES, &BUILT_IN), &mut progress, Level::Normal, |_| {}).unwrap();
    assert!(trip.run.battles_won > 0 && progress.voyage.is_none());

    let mut replays = ReplayFolder::in_data(&sample(4)).reels();
    replays.sort_by(|a, b| a.path.cmp(&b.path));
    let ends: Vec<_> = replays
        .iter()
        .map(|reel| {
            let replay = Replay::open(&reel.path, &RULES, &built_in_store()).unwrap();
            let played = replay.play(&RULES, |_| {});
            assert_eq!((played.strayed_at, played.battle.tick()), (None, replay.tape.last_tick()));
            played.battle.outcome()
        })
        .collect();
    assert_eq!(ends, [Some(Outcome::Blue), None], "the game was stopped in the middle of the second");
}

#[test]
fn format_two_adds_detail_and_online_settings_which_format_one_has_at_their_first_values() {
    let [first, second] = [1, 2].map(|version| Saves::open(&sample(version)).settings);
    assert_eq!((first.low_detail, first.delay, first.port, &first.address[..]), (false, 2, 7418, ""));
    let address = "192.168.1.20:9000".into();
    assert_eq!(second, Settings { low_detail: true, delay: 4, port: 9000, address, ..first });
}

#[test]
fn the_third_sample_adds_a_voyage_which_older_saves_are_without() {
    let [second, third] = [2, 3].map(|version| Saves::open(&sample(version)).progress);
    assert_eq!(second, Progress { voyage: None, voyages: Default::default(), ..third.clone() });
    let run = third.voyage.unwrap();
    assert_eq!((run.seed, run.hp(&BUILT_IN), run.wares().len(), third.voyages.best_haul), (77, 295, 4, 56));
    assert_eq!((run.port(), run.chart.onward(&run.route)), (Some(&tidewire_play::run::Port::Shop), vec![0]));
}

#[test]
fn an_older_save_has_the_fittings_that_its_wins_would_have_earned() {
    let progress = Saves::open(&sample(1)).progress;
    let owned = progress.owned_fittings(&BUILT_IN);
    assert_eq!(spaced(owned.iter().map(|it| &it.id)), "oak_planking quick_match");
}

#[test]
fn the_fifth_sample_adds_stowage_upgrades_and_fair_weather() {
    let Saves { progress, warnings, .. } = Saves::open(&sample(5));
    assert_eq!((warnings, progress.is_gentle), (vec![], true));
    let ids = |stowed: Stowed| spaced(stowed.0.iter().map(|it| &it.def.id));
    assert_eq!(ids(progress.stowed(&BUILT_IN)), "oak_planking oil_can");
    let run = progress.voyage.unwrap();
    assert_eq!((ids(run.stowed(&BUILT_IN)), run.hull_size()), ("wake_board".into(), Hull::grown(3)));
    let cards = run.cards(&BUILT_IN).into_iter().flatten();
    assert_eq!(spaced(cards.map(|it| it.def.full_id())), "flare flare+wide keg");
}

#[test]
fn the_sixth_sample_adds_new_chips_tips_and_two_settings_which_older_saves_have_the_first_values_of() {
    let [old, new] = [5, 6].map(|it| Saves::open(&sample(it)));
    assert_eq!(
        (new.warnings, spaced(&new.progress.tips), new.progress.new_chips.len()),
        (vec![], "counter wind".into(), 1)
    );
    assert_eq!(
        old.progress,
        Progress { tips: Default::default(), new_chips: Default::default(), ..new.progress }
    );
    assert_eq!(
        [&old.settings, &new.settings].map(|it| (it.repeat_wait, it.chip_guide)),
        [(250, true), (150, false)]
    );
}

#[test]
fn the_eighth_sample_adds_a_language_and_the_window_which_older_settings_leave_to_the_system() {
    let [old, new] = [7, 8].map(|it| Saves::open(&sample(it)).settings);
    assert_eq!((new.language.as_deref(), new.window.unwrap().corner), (Some("pt-BR"), Some((-1920, 40))));
    assert_eq!(old, Settings { language: None, window: None, is_detail_chosen: false, ..new });
}

/// Fails when a field is added, which calls for a new version and a new sample.
#[test]
fn what_is_written_is_the_newest_sample() {
    let (folder, sample) = (folder_of(&[]), sample(8));
    let (saves, mut files) = (Saves::open(&sample), Saves::open(folder.path()).files.unwrap());
    files.0.keep(&saves.progress).unwrap();
    files.1.keep(&saves.settings).unwrap();
    for name in ["progress.save", "settings.save"] {
        let [written, kept] = [folder.path(), &sample].map(|it| fs::read_to_string(it.join(name)).unwrap());
        assert_eq!(written, kept);
    }
    assert!(load(folder.path()).1.problems.is_empty());
}

#[test]
fn a_save_reads_the_same_after_notepad_and_odd_numbers_are_brought_within_limits() {
    let text = fs::read_to_string(sample(1).join("progress.save")).unwrap().replace('\n', "\r\n");
    let wide: Vec<_> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let odd = b"(version: 1, data: (volume: 900, speed: 0))";
    let saves = Saves::open(folder_of(&[("progress.save", &wide), ("settings.save", odd)]).path());
    assert_eq!((saves.progress, saves.settings.volume, saves.settings.speed), (with_wins(3), 100, 50));
}

#[test]
fn a_damaged_save_is_told_of_and_kept_and_play_goes_on_from_the_copy() {
    let good = fs::read(sample(1).join("progress.save")).unwrap();
    let typo = String::from_utf8_lossy(&good).replace("rig:", "rug:");
    let huge = [&good[..], &vec![b' '; 1 << 20]].concat();
    for damaged in [&b""[..], &good[..good.len() / 2], &[0xFF; 64], &[0; 512], typo.as_bytes(), &huge] {
        let folder = folder_of(&[
            ("progress.save", damaged),
            ("progress.copy.save", &good),
            ("progress.kept-1.save", b"older"),
        ]);
        let (mut save_file, warning) = open(folder.path());
        assert!(warning.contains("damaged") && warning.contains("last good copy"), "{warning}");
        assert_eq!(save_file.kept(), &with_wins(3));
        assert!(save_file.keep(&with_wins(4)).unwrap()[0].ends_with("progress.kept-2.save"));
        assert!([damaged, b"older"].iter().all(|bytes| contents(folder.path()).contains(&bytes.to_vec())));
        let (reopened, warning) = open(folder.path());
        assert_eq!((reopened.kept(), &warning[..]), (&with_wins(4), ""));
    }
}

#[test]
fn with_both_files_damaged_the_game_starts_afresh_and_keeps_both() {
    let folder =
        folder_of(&[("progress.save", b"(version: 1, data: (navi: 4))"), ("progress.copy.save", b"(")]);
    let (mut save_file, warning) = open(folder.path());
    assert!(warning.contains("starts afresh") && warning.contains("progress.save:1:27"), "{warning}");
    assert_eq!((save_file.keep(&with_wins(1)).unwrap().len(), contents(folder.path()).len()), (2, 4));
}

#[test]
fn a_newer_save_is_never_touched_even_if_it_comes_while_the_game_is_open() {
    let newer = b"(version: 99, data: (ships: [Sloop(masts: 1)], at: {(1, 2): 'x'}), more: 1.5)";
    let folder = folder_of(&[]);
    let (mut earlier, _) = open(folder.path());
    fs::write(folder.path().join("progress.save"), newer).unwrap();
    let (mut later, warning) = open(folder.path());
    assert!(warning.contains("newer Tidewire") && warning.contains("will not be saved"), "{warning}");
    for save_file in [&mut earlier, &mut later] {
        assert!(save_file.keep(&with_wins(1)).unwrap_err().contains("newer Tidewire"));
    }
    assert_eq!(contents(folder.path()), [newer]);
}

#[test]
fn what_another_window_saved_is_set_aside_and_not_lost() {
    let folder = folder_of(&[]);
    let (mut first, mut second) = (open(folder.path()).0, open(folder.path()).0);
    first.keep(&with_wins(111)).unwrap();
    assert!(second.keep(&with_wins(222)).unwrap()[0].contains("has saved meanwhile"));
    assert!(fs::read_to_string(folder.path().join("progress.kept-1.save")).unwrap().contains("111"));
    assert_eq!(second.keep(&with_wins(223)), Ok(vec![]));
}

/// The process that the next two tests start. It wins and saves as fast as it can.
#[test]
#[ignore = "other tests run it"]
fn saver() {
    let Some(folder) = std::env::var_os(SAVER_FOLDER) else { return };
    let (mut save_file, _) = open(folder.as_ref());
    let mut progress = save_file.kept().clone();
    for wins in progress.viruses["clack"] + 1.. {
        progress.viruses.insert("clack".into(), wins);
        match save_file.keep(&progress) {
            Ok(_) => println!("\nsaved {wins}"),
            Err(failure) => return println!("\n{failure}"),
        }
    }
}

fn saver_in(folder: &Path, mut command: Command) -> Command {
    command.args(["--exact", "saves::saver", "--ignored", "--nocapture"]).env(SAVER_FOLDER, folder);
    command
}

#[test]
fn two_hundred_kills_while_saving_lose_no_finished_save() {
    let (folder, mut dice) = (folder_of(&[]), Dice::new(1, 0));
    open(folder.path()).0.keep(&with_wins(0)).unwrap();
    for _ in 0..200 {
        let mut saver = saver_in(folder.path(), Command::new(std::env::current_exe().unwrap()));
        let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = saved.next().expect("the saver saves");
        std::thread::sleep(Duration::from_micros(dice.between(0, 8000).into()));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last = saved.last().unwrap_or(first);
        let (save_file, warning) = open(folder.path());
        assert!(
            warning.is_empty() && [with_wins(last), with_wins(last + 1)].contains(save_file.kept()),
            "{warning}"
        );
    }
    assert!(!folder.path().join("progress.kept-1.save").exists());
}

#[test]
#[cfg(unix)]
fn a_disk_with_no_room_gives_a_message_and_leaves_the_save_whole() {
    let folder = folder_of(&[]);
    open(folder.path()).0.keep(&with_wins(7)).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#]).arg(std::env::current_exe().unwrap());
    let output = saver_in(folder.path(), shell).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("could not be saved: File too large"), "{said}");
    assert_eq!((open(folder.path()).0.kept(), contents(folder.path()).len()), (&with_wins(7), 2));
}

#[test]
fn the_seventh_sample_adds_a_history_the_story_and_a_voyage_that_is_in_the_middle_of_a_place() {
    let Saves { mut progress, warnings, .. } = Saves::open(&sample(7));
    assert!(warnings.is_empty() && progress.history[0].seed == 77 && !progress.history[0].dealt.is_empty());
    assert!(!progress.feats.is_empty() && !progress.stories.is_empty() && !progress.untold.is_empty());
    let mut trip = Expedition::resume(progress.voyage.clone().unwrap());
    trip.due(&BUILT_IN, &mut progress).unwrap();
    assert!(trip.ticks_in_places == 90 && trip.place.as_ref().unwrap().terms().is_dare);
    sail(&mut trip, (&RULES, &BUILT_IN), &mut progress, Level::Normal, |_| {}).unwrap();
    assert_eq!(progress.history.len(), 2);
}
