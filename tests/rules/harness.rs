//! What a test is told when it goes wrong.

use tidewire::prelude::*;

use crate::{duel, practice};

#[test]
fn a_battle_prints_as_its_raft_its_fighters_and_its_last_events() {
    let mut battle = practice().panel(1, PanelKind::Grass).obstacle(24, 50).start();
    battle.red().use_chip("flare");
    battle.run(30).red().use_chip("bottle");
    let picture = "\
After tick 44 (Fight):
  . Grass  .        .       | .        .        .
  .        0        .       | .        1*!      .
  .        .        .       | #        .        .
  0 wick: Red, 500/500 HP, panel 12, free in 16
  1 dummy: Blue, 960/1000 HP, panel 15
Last events:
  tick 1: 0 wick uses flare
  tick 13: 0 wick launches flare from 12
  tick 13: 0 wick hits 1 dummy on 15 for 40
  tick 31: 0 wick uses bottle
  tick 43: 0 wick launches bottle from 12";
    assert_eq!(battle.run(14).to_string(), picture);
}

/// Runs the test below in a process of its own, to read what it prints.
#[test]
fn a_failed_assertion_prints_the_battle() {
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    let output = test.args(["a_wrong_number_fails", "--nocapture"]).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stderr);
    assert!(printed.contains("tick 13: 0 wick hits 1 dummy on 15 for 40"), "{printed}");
}

#[test]
#[should_panic(expected = "left: 40")]
fn a_wrong_number_fails() {
    let mut battle = practice().start();
    battle.red().use_chip("flare");
    assert_eq!(battle.run_until_idle().blue().damage_taken(), 41);
}

#[test]
#[should_panic(expected = "unknown chip `flair`: did you mean `flare`?")]
fn a_mistyped_id_is_named() {
    practice().start().red().use_chip("flair");
}

#[test]
#[should_panic(expected = "panel 15, is on the wrong side")]
fn a_start_that_cannot_be_is_refused() {
    duel(15, 16).start();
}

#[test]
#[should_panic(expected = "did not come")]
fn a_wait_for_what_never_comes_ends() {
    practice().start().run_until(|battle| battle.red().hp() == 0);
}
