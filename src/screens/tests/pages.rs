//! The pages around the battle, through the whole game.

use std::fs;

use bevy::prelude::*;
use tidewire_battle::{Deck, Phase};
use tidewire_content::Letter;
use tidewire_play::save::{Progress, Saves, encode};
use tidewire_play::session::Session;
use tidewire_screens::Opening;
use tidewire_testkit::*;
use tidewire_view::{Lodger, MainCamera, Rig, spot};

use super::player::Hand::{self, Keys, Mouse};
use super::unseen::Unseen;

const ZAP: &str = r#"(name: "Zap", cost: 1, attack: (parts: [Shot(hit: (damage: 9))]))"#;

impl Unseen {
    pub fn in_cabin(folder: &tempfile::TempDir) -> Self {
        let mut game = Self::open(folder.path(), Opening::Menu);
        let way_in = if game.progress().is_welcomed { "Come aboard" } else { "Skip the lessons" };
        game.choose(Keys, &[way_in]);
        game
    }

    pub fn progress(&self) -> &Progress {
        self.app.world().resource()
    }

    pub fn wait_for_the_fight(&mut self) {
        for _ in 0..1200 {
            if self.session().battle().round().phase == Phase::Fight {
                return;
            }
            self.ticks(1);
        }
        panic!("the fight never began: {}", self.words());
    }
}

/// From the cabin.
pub const WAYS: [(&[&str], &str); 28] = [
    (&["Fit out"], "Outfit"),
    (&["The ladder"], "Ladder"),
    (&["Free battle", "Stage"], "Free"),
    (&["The voyage"], "Quay"),
    (&["The voyage", "Feats"], "Logbook"),
    (&["The voyage", "Past voyages"], "History"),
    (&["The voyage", "Seed"], "Typing"),
    (&["Online", "Host a gun duel"], "Lobby"),
    (&["Boss rush"], "Rush"),
    (&["Two players"], "Couch"),
    (&["Online", "Input delay"], "Online"),
    (&["Online", "Join a match"], "Typing"),
    (&["Online", "Host a match"], "Lobby"),
    (&["Replays"], "Replays"),
    (&["Replays", "empty"], "Reel"),
    (&["Training", "Chip 2"], "Training"),
    (&["Lessons"], "Lessons"),
    (&["Lessons", "Stowage"], "Stowage"),
    (&["Stowage"], "Stowage"),
    (&["Edit decks", "New: from a code"], "Typing"),
    (&["Edit decks", "New deck", "Edit the chips"], "Editor"),
    (&["Edit decks", "New deck", "Rename"], "Typing"),
    (&["Edit decks", "New deck", "Share as a code"], "Share"),
    (&["Edit decks", "New deck", "Delete"], "Confirm"),
    (&["Logbook"], "Logbook"),
    (&["Settings", "Volume"], "Settings"),
    (&["Settings", "Keys and buttons"], "Keys"),
    (&[], "Cabin"),
];

/// At the title, with a deck and a replay to open.
pub fn ready_for_a_tour() -> (tempfile::TempDir, Unseen) {
    let any_port = b"(version: 2, data: (port: 0))";
    let folder = folder_of(&[("replays/empty.replay", b""), ("settings.save", any_port)]);
    let mut game = Unseen::open(folder.path(), Opening::Menu);
    game.choose(Mouse, &["Skip the lessons", "Edit decks", "New: empty"]);
    for _ in 0..4 {
        game.back(Mouse);
    }
    (folder, game)
}

#[test]
fn every_page_opens_with_each_device_and_back_always_goes_back() {
    let (_folder, game) = &mut ready_for_a_tour();
    let pad = Hand::Pad(game.plug(None));
    for hand in [Keys, pad, Mouse] {
        game.choose(hand, &["Come aboard"]);
        for (way, page) in WAYS {
            game.choose(hand, way);
            assert_eq!(game.page(), page, "{hand:?}");
            for _ in way {
                game.back(hand);
            }
            assert_eq!(game.page(), "Cabin", "{hand:?} from {page}");
        }
        for _ in 0..3 {
            game.back(hand);
        }
        assert!(game.page() == "Title" && game.app.should_exit().is_none());
        game.ticks(15);
    }
}

#[test]
fn the_cabin_shows_the_chosen_navi_at_ease_with_its_hands_out() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Fit out", "Navi", "Navi", "Rig"]);
    assert_eq!([game.value("Navi"), game.value("Rig")], ["Egret", "Paddle Wheels"]);
    let (_, rig) = game.all::<(&Lodger, &Rig)>()[0];
    let arms = ["ARM_hand", "ARM_sabre"].map(|name| rig.node(name).unwrap());
    let shown = arms.map(|arm| game.app.world().get::<InheritedVisibility>(arm).unwrap().get());
    assert_eq!(shown, [true, false]);
    game.back(Keys);
    game.choose(Keys, &["The ladder", "3 · Evening Bell"]);
    assert_eq!(game.page(), "Ladder");
    game.choose(Keys, &["2 · Paper Gull"]);
    let hero = &game.session().plan.setup.entrants[0];
    assert_eq!(
        (hero.def.id(), spaced(hero.wardrobe.iter().map(|it| &it.id))),
        ("egret", "paddle_wheels".into())
    );
}

#[test]
fn the_mouse_alone_picks_hoists_steps_shoots_and_wins() {
    let folder = folder_of(&[("clack.virus.ron", br#"(extends: "clack", hp: 2, routine: [Rest(9999)])"#)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Mouse, &["The ladder", "1 · Low Tide"]);
    game.ticks(20);
    let second = game.session().battle().get::<Deck>(Session::FIRST).unwrap().hand[1].clone();
    game.point(Vec2::new(170.0, 120.0));
    game.click(MouseButton::Left);
    game.click_on("Hoist and fight");
    game.wait_for_the_fight();
    let hoisted = game.session().battle().hoisted(Session::FIRST).map(|it| (&it.card.def.id, it.card.letter));
    assert_eq!(hoisted.collect::<Vec<_>>(), [(&second.def.id, second.letter)]);
    for to in [1, 13] {
        let (_, camera, place) = game.all::<(&MainCamera, &Camera, &GlobalTransform)>()[0];
        let point = camera.world_to_viewport(place, spot(panel(to))).unwrap();
        game.point(point);
        game.ticks(40);
        assert_eq!(game.session().battle().at(0), to);
    }
    game.click(MouseButton::Left);
    game.ticks(5);
    assert!(
        Saves::open(folder.path()).progress.ladder.contains_key("low_tide"),
        "it is saved before the result shows"
    );
    game.ticks(120);
    game.choose(Mouse, &["Next encounter"]);
    assert_eq!(game.session().plan.encounter.as_ref().unwrap().id, "paper_gull");
}

#[test]
fn the_editor_searches_swaps_renames_and_takes_codes() {
    use KeyCode::*;
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Edit decks", "New: copy your navi's own"]);
    game.press(KeyC);
    game.type_in("ANCH\n");
    for key in [ArrowLeft, ArrowLeft, ArrowLeft, Enter] {
        game.press(key);
    }
    assert!(game.words().contains("The deck is full") && !game.words().contains("Auger"), "{}", game.words());
    game.back(Keys);
    game.click_on("Albatross");
    assert!(game.words().contains("A deck holds 24 chips: add 1."));
    game.click_on("Anchor");
    game.back(Keys);
    game.choose(Keys, &["Rename"]);
    game.type_in("Ünder, way\n");
    let deck = Saves::open(folder.path()).progress.decks[0].clone();
    assert_eq!((&deck.name[..], deck.chips.cards().next().unwrap().0), ("Ünder, way", "anchor"));

    game.back(Keys);
    game.choose(Keys, &["New: from a code"]);
    game.type_in(&format!("{}\n", &encode(&deck.chips, &default())[..20]));
    assert!(game.words().contains("mistyped or cut short"));
    game.type_in(&format!("{}\n", &encode(&deck.chips, &default())[20..]));
    assert_eq!((game.page(), &game.progress().decks[1].chips), ("Deck", &deck.chips));

    let pad = game.plug(None);
    game.choose(Hand::Pad(pad), &["Rename"]);
    use GamepadButton::{DPadDown, North, South};
    for button in [South, DPadDown, South, North] {
        game.push(pad, button);
    }
    assert_eq!(game.progress().decks[1].name, "an");
    game.choose(Mouse, &["Rename", "K", "7", "Done"]);
    assert_eq!(game.progress().decks[1].name, "K7");
}

#[test]
fn a_chip_whose_file_is_removed_is_greyed_out_until_it_returns() {
    let folder = folder_of(&[("zap.chip.ron", ZAP.as_bytes())]);
    let game = &mut Unseen::in_cabin(&folder);
    game.app
        .world_mut()
        .resource_mut::<Progress>()
        .add_deck("Mine", [("zap", Letter::ANY)].into_iter().collect());
    game.choose(Keys, &["Edit decks", "Mine", "Edit the chips"]);
    assert!(game.words().contains("Zap") && !game.words().contains("reloaded"));
    fs::remove_file(folder.path().join("zap.chip.ron")).unwrap();
    game.wait_to_read("no file");
    game.click_on("Anchor");
    assert_eq!(Saves::open(folder.path()).progress.decks[0].chips.cards().count(), 2);
    fs::write(folder.path().join("zap.chip.ron"), ZAP).unwrap();
    game.wait_to_read("Zap");
    assert!(!game.words().contains("no file"));
}

#[test]
fn training_freezes_steps_resets_and_records() {
    use KeyCode::*;
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Train"]);
    for key in [KeyF, KeyR, KeyX] {
        game.press(key);
    }
    for _ in 0..12 {
        game.press(KeyG);
    }
    assert_eq!((game.session().battle().tick(), game.session().battle().hp(1)), (12, 9999));
    game.press(KeyG);
    assert!(game.words().contains("hits on 12") && game.session().battle().hp(1) == 9959, "{}", game.words());
    for key in [KeyF, KeyT, ArrowUp] {
        game.press(key);
    }
    game.ticks(10);
    game.press(KeyT);
    assert_eq!((game.session().battle().at(1), game.session().battle().hp(1)), (15, 9999));
    game.ticks(10);
    assert_eq!((game.session().battle().at(0), game.session().battle().at(1)), (12, 5));
}

#[test]
fn a_bad_save_and_a_failing_disk_are_told_of_and_play_goes_on() {
    let folder = folder_of(&[("progress.save", b"(version: 1, data: (")]);
    let game = &mut Unseen::open(folder.path(), Opening::Menu);
    assert!(game.page() == "Message" && game.words().contains("A save is damaged"));
    game.back(Keys);
    fs::create_dir(folder.path().join("settings.save")).unwrap();
    game.choose(Keys, &["Skip the lessons", "Settings", "Shake"]);
    assert!(game.words().contains("Your settings could not be saved"));
    game.back(Keys);
    assert!(game.words().contains("not saved"));
    fs::remove_dir(folder.path().join("settings.save")).unwrap();
    game.ticks(200);
    let saves = Saves::open(folder.path());
    assert!(!game.words().contains("not saved") && !saves.settings.shake && saves.progress.is_welcomed);
}

#[test]
fn the_chest_is_filtered_and_sorted_and_lends_chips_with_the_chosen_letter() {
    let folder = folder_of(&[("zap.chip.ron", ZAP.replace("cost: 1", "cost: 0").as_bytes())]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Edit decks", "New: empty"]);
    game.press(KeyCode::Space);
    game.choose(Keys, &["Kind", "Heals"]);
    assert!(game.words().contains("Patch") && !game.words().contains("Cutlass"));
    game.choose(Keys, &["Kind", "Attacks", "Show", "Letter", "Q", "Sort by", "Sort by", "Done"]);
    for key in [KeyCode::ArrowLeft; 3].into_iter().chain([KeyCode::Enter; 4]) {
        game.press(key);
    }
    assert_eq!(game.progress().decks[0].chips.cards().collect::<Vec<_>>(), [("zap", Letter::nth(16)); 4]);
    assert!(game.words().contains("It has 4 of Zap") && !game.words().contains("Patch"));
}

#[test]
fn the_logbook_gains_a_virus_when_it_is_met_and_a_signal_when_it_is_hoisted() {
    use KeyCode::*;
    let signal = r#"(name: "Twin Zap", recipe: ["zap", "zap"], attack: (parts: [Shot(hit: (damage: 99))]))"#;
    let folder = folder_of(&[("zap.chip.ron", ZAP.as_bytes()), ("twin.signal.ron", signal.as_bytes())]);
    let game = &mut Unseen::in_cabin(&folder);
    // The rest have no file, so the hand is these two.
    let deck = [("zap", Letter::ANY); 2].into_iter().chain([("gone", Letter::ANY); 22]).collect();
    game.app.world_mut().resource_mut::<Progress>().add_deck("Zaps", deck);
    game.choose(Keys, &["Free battle", "Deck", "Deck", "Fight"]);
    game.ticks(20);
    for key in [KeyZ, ArrowRight, KeyZ, Space, Escape] {
        game.press(key);
    }
    game.choose(Keys, &["Leave the battle"]);
    game.back(Keys);
    game.choose(Keys, &["Logbook"]);
    assert_eq!(game.value("Flare"), "ABCEG");
    game.press(ArrowRight);
    assert_eq!([game.value("Clack"), game.value("Snip")], ["0 sunk"; 2]);
    for key in [ArrowRight, ArrowDown] {
        game.press(key);
    }
    assert!(game.words().contains("1 of 21") && game.words().contains("Zap, then Zap"), "{}", game.words());
}
