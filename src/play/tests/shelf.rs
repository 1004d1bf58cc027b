//! The replays that the game keeps in its data folder.

use std::fs;

use tidewire_play::replay::ReplayFolder;
use tidewire_play::session::Session;
use tidewire_testkit::*;

use crate::support::piloted::{piloted, read};

fn battle() -> Session {
    Session::new(&RULES, piloted(harbour("wick", &["egret"], 3)))
}

#[test]
fn the_last_fifty_are_kept_with_any_that_are_pinned_or_not_the_games_own() {
    let folder = folder_of(&[("replays/from a friend.replay", b"theirs"), ("replays/notes.txt", b"mine")]);
    let (shelf, head) = (ReplayFolder::in_data(folder.path()), battle().plan.replay_head());
    let record = |title: &str, is_practice| shelf.record(title, is_practice, &head).unwrap().path.clone();
    let (pinned, unpinned) = (shelf.pin(&record("Best", false), true).unwrap(), record("Worst", false));
    let battles: Vec<_> = (0..50).map(|_| record("../Wick: vs *Egret*", false)).collect();
    let practice: Vec<_> = (0..12).map(|_| record("Wick", true)).collect();
    assert!(battles.iter().chain(&practice[2..]).chain([&pinned]).all(|it| it.exists()));
    assert!(!unpinned.exists() && !practice[1].exists() && folder.path().join("replays/notes.txt").exists());
    assert!(battles[0].ends_with("replays/000003-Wick-vs-Egret.replay"), "{:?}", battles[0]);
    assert_eq!((shelf.reels().len(), &shelf.reels()[0].title[..]), (62, "Practice: Wick"));
}

#[test]
fn a_game_that_is_killed_leaves_all_but_its_last_seconds() {
    let (folder, mut session) = (folder_of(&[]), battle());
    let shelf = ReplayFolder::in_data(folder.path());
    for tick in 1..=1000 {
        session.skip_to(tick);
        session.record(&shelf).unwrap();
    }
    let on_disk = || read(&fs::read(&shelf.reels()[0].path).unwrap()).unwrap();
    assert!(!on_disk().is_whole && (700..=1000).contains(&on_disk().tape.last_tick()));
    drop(session);
    assert!(on_disk().is_whole && on_disk().tape.last_tick() == 1000);
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once_and_the_battle_goes_on() {
    let (folder, mut session) = (folder_of(&[("replays", b"a file in the way")]), battle());
    let shelf = ReplayFolder::in_data(folder.path());
    session.skip_to(1000);
    assert!(session.record(&shelf).unwrap_err().starts_with("The replay cannot be saved in "));
    assert_eq!(session.record(&shelf), Ok(()));
}
