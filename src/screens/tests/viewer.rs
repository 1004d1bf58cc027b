//! Watching a replay, through the whole game.

use bevy::prelude::*;
use tidewire_battle::{Button, CueKind};
use tidewire_play::replay::ReplayFolder;
use tidewire_play::session::Session;
use tidewire_testkit::*;

use super::player::Hand::Keys;
use super::unseen::Unseen;
use crate::support::piloted::piloted;

fn sample() -> Vec<u8> {
    piloted(harbour("wick", &["egret"], 3)).play_and_record(&RULES).1
}

fn tick(game: &Unseen) -> u32 {
    game.session().battle().tick()
}

#[test]
fn the_viewer_pauses_steps_seeks_changes_speed_and_hands_over() {
    let folder = folder_of(&[("replays/duel.replay", &sample())]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Replays", "duel", "Watch"]);
    game.ticks(5);
    game.press(KeyCode::KeyZ);
    let start = tick(game);
    game.ticks(20);
    assert!(start > 0 && tick(game) == start && game.words().contains("paused"));
    use KeyCode::{ArrowLeft, ArrowRight, KeyC, KeyX};
    for (key, ahead) in
        [(KeyC, 1), (KeyC, 2), (KeyX, 1), (ArrowRight, 181), (ArrowRight, 361), (ArrowLeft, 181)]
    {
        game.press(key);
        assert_eq!(tick(game), start + ahead, "{key:?}");
    }
    for key in [KeyCode::ArrowUp, KeyCode::KeyZ] {
        game.press(key);
    }
    let before = tick(game);
    game.ticks(100);
    assert_eq!((tick(game) - before, game.words().contains("200%")), (200, true));

    let handed_over = tick(game);
    game.press(KeyCode::Space);
    game.load();
    assert!(game.session().has_person() && tick(game) == handed_over);
    game.ticks(90);
    assert!(tick(game) > handed_over);
    game.back(Keys);
    game.choose(Keys, &["Back to the replay"]);
    assert!(game.session().viewer.is_some() && tick(game).abs_diff(handed_over) < 3);
}

#[test]
fn a_cut_off_replay_says_so_and_a_bad_one_says_why_it_cannot_be_watched() {
    let bytes = sample();
    let folder =
        folder_of(&[("replays/cut.replay", &bytes[..bytes.len() - 200]), ("replays/bad.replay", b"")]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Replays"]);
    game.go_to(Keys, "bad");
    assert!(game.words().contains("not a Tidewire replay"));
    game.choose(Keys, &["cut", "Watch"]);
    assert!(game.page() == "Battle" && game.words().contains("cut off after tick"), "{}", game.words());
}

#[test]
fn a_press_acts_on_the_next_tick_and_the_battle_is_recorded_and_can_be_pinned() {
    let folder = folder_of(&[("clack.virus.ron", br#"(extends: "clack", routine: [Rest(9999)])"#)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.ticks(20);
    game.press(KeyCode::KeyZ);
    game.press(KeyCode::Space);
    game.wait_for_the_fight();
    game.ticks(200);
    let pressed_after = tick(game);
    game.press(KeyCode::KeyC);
    game.back(Keys);
    game.choose(Keys, &["Leave the battle", "Leave"]);
    game.back(Keys);
    game.choose(Keys, &["Replays", "Wick vs Clack", "Pin, to keep it"]);
    game.wait_for("its verdict", |it| it.value("Wick vs Clack") == "Unfinished · Pinned");

    let path = &ReplayFolder::in_data(folder.path()).reels()[0].path;
    let (replay, mut raised) =
        (crate::support::piloted::read(&std::fs::read(path).unwrap()).unwrap(), Vec::new());
    let played = replay.play(&RULES, |battle| {
        raised
            .extend(battle.cues().iter().filter(|cue| cue.kind == CueKind::GuardRaised).map(|cue| cue.tick));
    });
    assert_eq!((replay.fault(&played), raised), (None, vec![pressed_after + 1]));
    assert!(replay.tape.input(pressed_after + 1, Session::FIRST).pressed.has(Button::Guard));
}
