//! No press is taken for another, and nothing is lost unasked.

use bevy::input::ButtonState;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use tidewire_battle::{Deck, Phase};
use tidewire_places::islands::foot_of;
use tidewire_places::{Place, PlaceKind, Walker};
use tidewire_play::run::{Port, Task};
use tidewire_play::save::{Layout, Settings};
use tidewire_play::session::Session;
use tidewire_screens::input::{Action, Bindings};
use tidewire_testkit::*;

use crate::pages::{WAYS, ready_for_a_tour};
use crate::player::Hand::{self, Keys, Mouse};
use crate::unseen::Unseen;
use crate::voyage::IDLE;

#[derive(Clone, Copy, Debug)]
pub enum Finger {
    Key(KeyCode),
    Pad(Entity, GamepadButton),
    Mouse(MouseButton),
}

impl Unseen {
    pub fn set(&mut self, finger: Finger, is_down: bool) {
        let (world, window) = (self.app.world_mut(), Entity::PLACEHOLDER);
        let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
        match finger {
            Finger::Key(key_code) => {
                let logical_key = match key_code {
                    KeyCode::Escape => Key::Escape,
                    KeyCode::Enter => Key::Enter,
                    _ => Key::Dead(None),
                };
                world.write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
            Finger::Pad(pad, button) => {
                world.write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                    pad,
                    button,
                    is_down.into(),
                )));
            }
            Finger::Mouse(button) => _ = world.write_message(MouseButtonInput { button, state, window }),
        }
    }

    /// Five times a second.
    fn mash(&mut self, finger: Finger, taps: u32) {
        for _ in 0..taps {
            self.set(finger, true);
            self.ticks(3);
            self.set(finger, false);
            self.ticks(9);
        }
    }

    fn mash_until(&mut self, finger: Finger, what: &str, is_met: impl Fn(&Self) -> bool) {
        let is_there = (0..200).any(|_| {
            self.mash(finger, 1);
            is_met(self)
        });
        assert!(is_there, "never saw {what}: {}", self.words());
    }

    pub fn is_drawing(&self) -> bool {
        matches!(self.session().battle().round().phase, Phase::Draw { .. })
    }

    fn islands(&mut self) -> &mut tidewire_places::islands::Islands {
        let Some(Place::Islands(islands)) = &mut self.trip().place else { panic!("not on islands") };
        islands
    }
}

#[test]
fn mashing_opens_just_one_page_and_closes_just_one_with_each_device() {
    let (_folder, game) = &mut ready_for_a_tour();
    let pad = game.plug(None);
    game.choose(Keys, &["Come aboard"]);
    let hands = [
        (Keys, Finger::Key(KeyCode::Enter), Finger::Key(KeyCode::Escape)),
        (Hand::Pad(pad), Finger::Pad(pad, GamepadButton::South), Finger::Pad(pad, GamepadButton::East)),
        (Mouse, Finger::Mouse(MouseButton::Left), Finger::Mouse(MouseButton::Right)),
    ];
    for (hand, confirm, back) in hands {
        for (way, page) in WAYS {
            let Some((last, before)) = way.split_last() else { continue };
            game.choose(hand, before);
            if hand == Mouse {
                game.point_at(last)
            } else {
                game.go_to(hand, last)
            }
            game.settle();
            let kept =
                |game: &Unseen| (game.progress().clone(), game.app.world().resource::<Settings>().clone());
            let (from, saved) = (game.traced().clone(), kept(game));

            game.mash(confirm, 1);
            if page == "Lobby" {
                // Its rows change when another thread has made the invite.
                game.wait_for("the invite", |it| it.traced()["chosen"] == "Copy the invite code");
            }
            let opened = game.traced().clone();
            game.mash(confirm, 3);
            assert_eq!(
                (game.page(), &game.traced()["chosen"]),
                (page, &opened["chosen"]),
                "{hand:?} on {way:?}"
            );
            assert!(kept(game) == saved, "{hand:?} on {way:?}");

            game.settle();
            game.mash(back, 3);
            assert_eq!(game.traced()["title"], from["title"], "{hand:?} back from {way:?}");
            for _ in before {
                game.back(hand);
            }
        }
    }
}

#[test]
fn tapping_draw_as_the_gauge_fills_leaves_the_draw_open_and_the_chips_in_hand() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.ticks(2);
    game.press(KeyCode::KeyZ);
    game.press(KeyCode::Space);
    game.wait_for_the_fight();
    game.mash_until(Finger::Key(KeyCode::Space), "the next draw", Unseen::is_drawing);
    game.mash(Finger::Key(KeyCode::Space), 15);
    assert!(
        game.is_drawing() && game.words().contains("Let go") && !game.words().contains("Nothing is picked")
    );

    // Even once it is meant, an empty hoist is asked about, and tapping is no answer.
    game.settle();
    game.mash(Finger::Key(KeyCode::Space), 5);
    assert!(game.is_drawing() && game.words().contains("and lose your 1 unused chip"), "{}", game.words());
    game.press(KeyCode::Space);
    game.ticks(2);
    assert!(!game.is_drawing());
}

#[test]
fn a_guard_that_is_tapped_into_the_draw_throws_nothing_away_and_a_throw_away_is_put_back() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.mash(Finger::Key(KeyCode::KeyC), 5);
    assert!(game.is_drawing() && !game.words().contains("Thrown away"));
    game.press(KeyCode::KeyC);
    assert!(game.words().contains("Thrown away") && game.words().contains("X keeps it"), "{}", game.words());
    let hand = |game: &Unseen| game.session().battle().get::<Deck>(Session::FIRST).unwrap().hand.len();
    let before = hand(game);
    for key in [KeyCode::KeyX, KeyCode::KeyZ, KeyCode::Space] {
        game.press(key);
    }
    assert_eq!(hand(game), before - 1);
}

#[test]
fn confirm_picks_in_the_draw_and_hoists_only_from_a_picked_chip() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.press(KeyCode::Enter);
    game.ticks(2);
    assert!(game.is_drawing() && !game.words().contains("Nothing is picked"));
    game.press(KeyCode::Enter);
    game.wait_for_the_fight();
    assert_eq!(game.session().battle().hoisted(Session::FIRST).count(), 1);
}

#[test]
fn a_hold_and_a_duel_wait_a_while_for_the_first_press() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage"]);
    for place in ["Ride a hold", "Fight a gun duel"] {
        game.choose(Keys, &[place]);
        game.ticks(120);
        assert_eq!(game.trip().ticks_in_places, 0);
        game.press(KeyCode::ArrowUp);
        game.ticks(10);
        assert!(game.trip().ticks_in_places >= 10);
        game.press(KeyCode::Escape);
        game.choose(Keys, &["Leave"]);
    }
}

#[test]
fn shooting_on_after_the_last_kill_takes_nothing_on_the_result() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    let pad = game.plug(None);
    let fingers = [
        Finger::Key(KeyCode::KeyZ),
        Finger::Pad(pad, GamepadButton::South),
        Finger::Mouse(MouseButton::Left),
    ];
    for finger in fingers {
        game.choose(Keys, &["The ladder", "1 · Low Tide"]);
        game.ticks(2);
        game.press(KeyCode::KeyZ);
        game.press(KeyCode::Space);
        game.point(Vec2::new(380.0, 440.0));
        game.mash_until(finger, "the result", |it| it.page() == "Result");
        game.point_at_once("Play again");
        game.mash(finger, 10);
        // As one charge follows another.
        for _ in 0..3 {
            game.ticks(40);
            game.set(finger, true);
            game.ticks(70);
            game.set(finger, false);
        }
        assert_eq!(game.page(), "Result", "{finger:?}");
        game.choose(Keys, &["To the cabin"]);
    }
}

#[test]
fn the_beacon_asks_while_caches_are_shut_and_jumping_takes_no_prize() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.sail_to(Port::Place(PlaceKind::Islands));
    game.choose(Keys, &["Go ashore"]);
    let (start, beacon) = (game.islands().navi, Walker::new(foot_of(game.islands().beacon)));
    game.islands().roamers.clear();
    game.mash(Finger::Key(KeyCode::KeyZ), 4);
    game.islands().navi = beacon;
    game.mash(Finger::Key(KeyCode::KeyZ), 5);
    assert!(game.page() == "Confirm" && game.words().contains("3 caches are still shut"), "{}", game.words());
    game.choose(Keys, &["Stay and look"]);
    game.ticks(60);
    assert_eq!(game.page(), "Place");

    game.islands().navi = start;
    game.ticks(5);
    for cache in &mut game.islands().caches {
        cache.is_open = true;
    }
    game.islands().navi = beacon;
    game.mash_until(Finger::Key(KeyCode::KeyZ), "the prize", |it| it.page() == "Wares");
    game.mash(Finger::Key(KeyCode::KeyZ), 10);
    assert_eq!(game.page(), "Wares");
    // However slowly it is pressed.
    for _ in 0..4 {
        game.press(KeyCode::KeyZ);
    }
    assert!(matches!(game.trip().run.task, Task::Reward(_)));
    game.back(Keys);
    game.choose(Keys, &["Take none", "Stay"]);
    assert_eq!(game.page(), "Wares");
}

#[test]
fn mashing_at_a_trader_buys_one_thing_and_scraps_nothing() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.sail_to(Port::Shop);
    game.trip().run.pearls = 999;
    game.settle();
    game.mash(Finger::Key(KeyCode::Enter), 5);
    assert!(game.value("Your deck") == "13 chips" && game.words().contains("is aboard"), "{}", game.words());

    game.go_to(Keys, "Scrap a chip");
    game.mash(Finger::Key(KeyCode::Enter), 5);
    assert_eq!(game.page(), "Scrap");
    // However slowly Enter is pressed.
    for page in ["Confirm", "Scrap", "Confirm"] {
        game.press(KeyCode::Enter);
        assert_eq!(game.page(), page);
    }
    assert_eq!(game.trip().run.deck.cards().count(), 13);
}

#[test]
fn a_button_that_is_held_into_a_page_moves_no_cursor_and_a_fight_does_not_wait_for_long() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Train"]);
    game.settle();
    game.set(Finger::Key(KeyCode::ArrowDown), true);
    game.ticks(5);
    game.tap(KeyCode::Escape);
    game.ticks(70);
    assert_eq!(game.traced()["chosen"], "Resume");
    game.set(Finger::Key(KeyCode::ArrowDown), false);
    game.ticks(1);
    game.press(KeyCode::ArrowUp);
    game.press(KeyCode::ArrowDown);

    // Chip also goes back, and must not then be used.
    let chips = |game: &Unseen| game.session().battle().hoisted(Session::FIRST).count();
    let before = chips(game);
    game.mash(Finger::Key(KeyCode::KeyX), 2);
    assert_eq!((game.page(), chips(game)), ("Battle", before));
    game.mash(Finger::Key(KeyCode::KeyX), 3);
    assert!(chips(game) < before);
}

#[test]
fn a_held_direction_waits_by_the_setting_before_it_steps_again() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Train"]);
    let mut steps = |wait, ticks| {
        game.app.world_mut().resource_mut::<Settings>().repeat_wait = wait;
        game.press(KeyCode::KeyR);
        game.press(KeyCode::ArrowLeft);
        game.ticks(12);
        game.set(Finger::Key(KeyCode::ArrowRight), true);
        game.ticks(ticks);
        game.set(Finger::Key(KeyCode::ArrowRight), false);
        game.ticks(20);
        game.session().battle().at(0) - 11
    };
    assert_eq!([steps(250, 1), steps(250, 9), steps(250, 15), steps(250, 16), steps(0, 9)], [1, 1, 1, 2, 2]);
}

#[test]
fn a_direction_that_waits_still_aims() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Chip 1", "Sickle Moon", "Train"]);
    game.set(Finger::Key(KeyCode::ArrowDown), true);
    game.ticks(4);
    game.tap(KeyCode::KeyX);
    game.ticks(6);
    let tape = &game.session().tape;
    let held = |tick| tape.input(tick, Session::FIRST).held.has(tidewire_battle::Button::Down);
    let action = game.session().battle().body(0).action().expect("the chip is in use");
    assert!(held(game.session().battle().tick() + 1 - action.age));
}

#[test]
fn rebinding_keeps_the_second_key_takes_no_mashed_key_and_is_undone() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    let keys = |game: &Unseen| {
        game.app.world().resource::<Settings>().bound(Layout::Keyboard, Action::Shoot).join(" ")
    };
    game.choose(Keys, &["Settings", "Keys and buttons"]);
    game.go_to(Keys, "Shoot");
    game.mash(Finger::Key(KeyCode::Enter), 5);
    assert_eq!((game.page(), keys(game)), ("Listening", "KeyZ KeyJ".into()));
    game.press(KeyCode::KeyQ);
    game.ticks(2);
    assert_eq!(keys(game), "KeyQ KeyJ");
    game.choose(Keys, &["Put all back", "Undo the last change"]);
    assert_eq!(keys(game), "KeyQ KeyJ");
    game.press(KeyCode::KeyU);
    assert_eq!(keys(game), "KeyZ KeyJ");
}

#[test]
fn any_place_can_be_given_up_and_the_chart_opens_over_it() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    for (kind, wounds) in [(PlaceKind::Islands, 0), (PlaceKind::Hold, 0), (PlaceKind::Duel, 125)] {
        game.sail_to(Port::Place(kind));
        game.press(KeyCode::Enter);
        game.load();
        game.press(KeyCode::KeyM);
        assert!(game.page() == "Atlas" && game.words().contains("Hard battle"));
        game.press(KeyCode::KeyM);
        game.press(KeyCode::Escape);
        game.choose(Keys, &["Give up this place", "Give it up"]);
        assert_eq!((game.trip().run.wounds, game.page()), (wounds, "Chart"));
    }
    game.ticks(1);
    assert!(game.words().contains("Lost 125 HP"));
}
