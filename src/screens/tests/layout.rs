//! Audits the layout of every page, with the longest names.

use bevy::prelude::*;
use tidewire_content::{Kind, Letter, StorePath};
use tidewire_play::net::LinkState;
use tidewire_play::save::{Progress, Settings};
use tidewire_play::workshop::Subject;
use tidewire_screens::{Opening, fit};
use tidewire_testkit::*;

use super::audit::audit;
use super::player::Hand::Keys;
use super::unseen::Unseen;
use crate::support::ends::{End, station};

const WORDY: &str = "Commodore Wilhelmina Mountbatten-Wembley";
/// The widest letter, with nowhere to break.
const WIDEST: &str = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

fn audit_voyage(game: &mut Unseen) -> Vec<String> {
    game.choose(Keys, &["The voyage"]);
    let mut faults = audit(game, "the quay", "Hardship");
    for (row, shows) in
        [("Explore islands", "Caches"), ("Ride a hold", "Flares"), ("Fight a gun duel", "Round shot")]
    {
        game.choose(Keys, &[row]);
        faults.extend(audit(game, row, shows));
        game.back(Keys);
        game.choose(Keys, &["Leave"]);
    }
    game.choose(Keys, &["Set sail"]);
    game.choose(Keys, &["Go on"]);
    faults.extend(audit(game, "a story", "Skip"));
    // It chooses the seas, the event and the wares.
    game.trip().run.seed = 1;
    game.skip_stories();
    faults.extend(audit(game, "the seas", "Weather"));
    game.choose(Keys, &["The Shallows"]);
    faults.extend(audit(game, "the chart", "Battle"));
    let run = game.trip().run.clone();
    game.sail_to(tidewire_play::run::Port::Event);
    faults.extend(audit(game, "an event", "HP"));
    game.trip().run = run.clone();
    game.ticks(3);
    game.sail_to(tidewire_play::run::Port::Place(tidewire_places::PlaceKind::Duel));
    faults.extend(audit(game, "a dare", "The dare"));
    game.back(Keys);
    game.app.world_mut().resource_mut::<tidewire_play::save::Progress>().voyage = Some(run);
    game.choose(Keys, &["Go on"]);
    game.sail_to(tidewire_play::run::Port::Shop);
    faults.extend(audit(game, "a shop", "pearls"));
    game.trip().run.pearls = 999;
    game.choose(Keys, &["Refit a chip"]);
    game.press(KeyCode::Enter);
    faults.extend(audit(game, "an upgrade", "Which upgrade?"));
    game.press(KeyCode::Enter);
    game.choose(Keys, &["The chart"]);
    game.press(KeyCode::ArrowRight);
    faults.extend(audit(game, "the chart from a shop", "Close the chart"));
    game.back(Keys);
    game.choose(Keys, &["Sail on"]);
    faults.extend(audit(game, "a question", "cannot come back"));
    game.choose(Keys, &["Sail on"]);
    game.back(Keys);
    game.set_sail(Keys, &["Set sail", "Give it up, and set sail"]);
    game.back(Keys);
    game.choose(Keys, &["Past voyages"]);
    game.press(KeyCode::Enter);
    faults.extend(audit(game, "a summary", "Given up"));
    for _ in 0..3 {
        game.back(Keys);
    }
    faults
}

/// From the cabin, and back to it.
fn audit_pages(game: &mut Unseen, name: &str) -> Vec<String> {
    let mut progress = game.app.world_mut().resource_mut::<Progress>();
    progress.add_deck(
        name,
        (0..24).map(|rank| (["c0", name][usize::from(rank % 2)], Letter::nth(rank))).collect(),
    );
    let mut faults = Vec::new();
    let ways: [(&[&str], &str); 20] = [
        (&["Fit out"], "99999 HP"),
        (&["Stowage"], "Pack for me"),
        (&["Lessons", "Stowage"], "Pick one up"),
        (&["The ladder"], "Locked"),
        (&["Free battle"], "Enemy 3"),
        (&["Boss rush"], "Begin a rush"),
        (&["Two players"], "P2 Temper"),
        (&["Online"], "Input delay"),
        (&["Online", "Join a match"], "Erase"),
        (&["Training", "Chip 1"], "Flare"),
        (&["Lessons"], "Guard and parry"),
        (&["Edit decks"], "Not legal"),
        (&["Edit decks", name, "Edit the chips"], "no file"),
        (&["Edit decks", name, "Rename"], "Erase"),
        (&["Edit decks", name, "Share as a code"], "TW1"),
        (&["Edit decks", name, "Delete"], "for good"),
        (&["Logbook"], "Chapter"),
        (&["Settings"], "Fair weather"),
        (&["Settings", "Keys and buttons"], "Num Enter"),
        (&[], "The cabin"),
    ];
    for (way, shows) in ways {
        game.choose(Keys, way);
        faults.extend(audit(game, &way.join(", "), shows));
        for _ in way {
            game.back(Keys);
        }
    }
    faults.extend(audit_voyage(game));
    game.choose(Keys, &["Two players", "Fight"]);
    faults.extend(audit(game, "a shared draw", "P2"));
    for key in [KeyCode::KeyF, KeyCode::Comma, KeyCode::Space, KeyCode::Enter] {
        game.press(key);
    }
    game.wait_for_the_fight();
    faults.extend(audit(game, "a shared fight", "99999"));
    game.back(Keys);
    game.choose(Keys, &["Leave the battle", "Leave"]);
    game.back(Keys);
    game.choose(Keys, &["Training", "Train"]);
    game.press(KeyCode::KeyX);
    faults.extend(audit(game, "training", "Wind-up"));
    game.back(Keys);
    game.choose(Keys, &["Leave the battle", "Lessons", "Weather"]);
    faults.extend(audit(game, "a lesson", "forecast"));
    game.back(Keys);
    game.choose(Keys, &["Skip the lessons"]);
    game.back(Keys);
    faults
}

/// From the cabin, and back to it. The guest's navi is a stranger.
fn audit_online(game: &mut Unseen, name: &str) -> Vec<String> {
    game.choose(Keys, &["Online"]);
    let address = game.host();
    let mut faults = audit(game, "the lobby", "Invite code");
    let stranger = format!(r#"(extends: "egret", name: {name:?}, hp: 99999)"#);
    let guest = &mut End::join(station(&[("guest.navi.ron", &stranger)]), address, Some("guest"));
    game.play_with(guest, "the caller", |it| it.page() == "Caller");
    faults.extend(audit(game, "a caller", "check words"));
    game.choose(Keys, &["Let them in"]);
    game.play_with(guest, "the numbers", |it| it.words().contains("Decline"));
    faults.extend(audit(game, "the question", "99999 HP"));
    game.choose(Keys, &["Accept"]);
    while !matches!(guest.link.state, LinkState::Asking(_)) {
        game.ticks(1);
        guest.turn();
        assert_eq!(guest.cause(), None);
    }
    guest.link.accept();
    game.play_with(guest, "the draw", |it| it.page() == "Battle" && it.session().battle().tick() > 60);
    faults.extend(audit(game, "an online draw", "Rollbacks"));
    for key in [KeyCode::KeyZ, KeyCode::Space] {
        game.press(key);
    }
    game.play_with(guest, "the fight", |it| it.session().battle().round().fought > 200);
    faults.extend(audit(game, "an online fight", "Rollbacks"));
    guest.link.leave();
    game.play_with(guest, "the end", |it| it.page() == "Score");
    faults.extend(audit(game, "the score", "has left"));
    game.choose(Keys, &["Leave the match"]);
    game.back(Keys);
    game.choose(Keys, &["Replays"]);
    faults.extend(audit(game, "the replays", ".replay"));
    game.press(KeyCode::Enter);
    faults.extend(audit(game, "a replay", "Pin"));
    game.choose(Keys, &["Watch"]);
    faults.extend(audit(game, "a replay's draw", "tick"));
    for _ in 0..2 {
        game.press(KeyCode::ArrowRight);
    }
    faults.extend(audit(game, "the viewer", "tick"));
    game.back(Keys);
    faults.extend(audit(game, "the viewer's menu", "Take over"));
    game.choose(Keys, &["Leave the replay"]);
    game.back(Keys);
    faults
}

#[test]
fn the_online_and_replay_pages_fit_too() {
    let mut faults = Vec::new();
    for (name, interface) in [(WORDY, 100), (WIDEST, 120)] {
        let host = format!(r#"(extends: "wick", name: {name:?}, hp: 99999)"#);
        let folder = folder_of(&[("host.navi.ron", host.as_bytes())]);
        let game = &mut Unseen::in_cabin(&folder);
        game.app.world_mut().resource_mut::<Settings>().interface = interface;
        game.choose(Keys, &["Online"]);
        while game.value("Navi") != name {
            game.go_to(Keys, "Navi");
            game.press(KeyCode::ArrowRight);
        }
        game.back(Keys);
        faults.extend(audit_online(game, name));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn nothing_clips_or_overlaps_in_any_window_with_forty_letter_names() {
    let model = built_in_store().read(&StorePath::built_in("navis/wick.glb"), u64::MAX).unwrap();
    let mut faults = Vec::new();
    for (name, interface) in [(WORDY, 100), (WIDEST, 120)] {
        let about = format!("name: {name:?}, text: {:?}", [WORDY; 5].join(" "));
        let deck = spaced((0..8).map(|chip| format!(r#""c{chip}": "***","#)));
        let mut files: Vec<_> = [
            (
                "wick.ron",
                format!(
                    r#"({about}, model: "m.glb", hp: 99999, deck: {{{deck}}}, passives: ["well_stocked"])"#
                ),
            ),
            ("v.virus.ron", format!(r#"(name: {name:?}, model: "m.glb", hp: 1)"#)),
            (
                "s.stage.ron",
                format!("(name: {name:?}, winds: [-2], tides: [Middle], supplies: (chance: 100))"),
            ),
            ("a.encounter.ron", format!(r#"({about}, stage: "s", enemies: ["v"], rewards: ["c0", "c1"], traits: {{"v": ["t"]}}, fittings: ["f", "g", "h"])"#)),
("t.trait.ron", format!("({about})")),
("f.fitting.ron", format!(r#"(extends: "carronade", {about})"#)),
("g.fitting.ron", r#"(extends: "f")"#.into()), ("h.fitting.ron", r#"(extends: "f")"#.into()), ("i.fitting.ron", r#"(extends: "f")"#.into()),
            ("bad.ron", format!("({name}: 1)")),
        ]
        .map(|(file, text)| (file.to_owned(), text))
        .into_iter()
        .collect();
        let chip = format!("({about}, attack: (parts: [Shot(hit: (damage: 9))]))");
        files.extend((0..8).map(|number| (format!("chips/c{number}.ron"), chip.clone())));
        let files = files.iter().map(|(file, text)| (file.as_str(), text.as_bytes()));
        let folder = folder_of(&files.chain([("m.glb", &model[..])]).collect::<Vec<_>>());

        let game = &mut Unseen::open(folder.path(), Opening::Menu);
        game.app.world_mut().resource_mut::<Settings>().interface = interface;
        faults.extend(audit(game, "the title", "problems"));
        game.choose(Keys, &["Skip the lessons"]);
        faults.extend(audit_pages(game, name));
        game.choose(Keys, &["The ladder", &format!("1 · {name}")]);
        game.ticks(20);
        for key in [KeyCode::KeyZ, KeyCode::ArrowRight].repeat(4).into_iter().chain([KeyCode::ArrowDown]) {
            game.press(key);
        }
        faults.extend(audit(game, "the draw", "Hoist up to"));
        game.press(KeyCode::Tab);
        faults.extend(audit(game, "a closer look", "Left to draw"));
        game.press(KeyCode::Tab);
        game.press(KeyCode::Space);
        faults.extend(audit(game, "the countdown", "Cast off!"));
        game.wait_for_the_fight();
        faults.extend(audit(game, "the fight", "99999"));
        game.press(KeyCode::Escape);
        faults.extend(audit(game, "the pause", "Paused"));
        game.press(KeyCode::Escape);
        game.press(KeyCode::KeyX);
        game.ticks(200);
        faults.extend(audit(game, "the result", "Rating"));
        game.press(KeyCode::ArrowUp);
        faults.extend(audit(game, "a prize", "Rating"));
        let subject = Subject { kind: Kind::Navi, id: "wick".into() };
        let game = &mut Unseen::open(folder.path(), Opening::Workshop(subject));
        faults.extend(audit(game, "the workshop", "Appendage"));
        game.press(KeyCode::Space);
        faults.extend(audit(game, "adjusting a model", "Facing"));
        game.choose(Keys, &["Bones"]);
        faults.extend(audit(game, "its bones", "Hips"));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn words_shrink_and_wrap_before_any_are_cut() {
    let room = Vec2::new(134.0, 42.0);
    assert_eq!(fit("Wick", 22.0, room), ("Wick".into(), 22.0));
    let (lines, size) = fit(WORDY, 22.0, Vec2::new(242.0, 42.0));
    assert!(lines.replace('\n', " ") == WORDY && size < 22.0, "{lines} {size}");
    assert_eq!(fit("あいうえ、かきくけこ", 20.0, Vec2::new(140.0, 50.0)).0, "あいうえ、\nかきくけこ");
    assert!(fit(&WORDY.repeat(9), 22.0, room).0.ends_with('…'));
    assert_eq!(fit("a\n\tb\u{7}", 22.0, room).0, "a b");
}
