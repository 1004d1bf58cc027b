//! The settings and rebinding, through the whole game.

use bevy::prelude::*;
use bevy::window::{PresentMode, WindowMode};
use tidewire_play::save::{Layout, Settings};
use tidewire_screens::input::{Action, Bindings};
use tidewire_testkit::*;

use super::player::Hand::Keys;
use super::unseen::Unseen;

#[test]
fn any_key_can_be_bound_and_a_clash_is_shown() {
    use KeyCode::*;
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Settings", "Keys and buttons"]);
    for (action, key, shown) in
        [("Shoot", Escape, "Clash: Esc"), ("Guard", KeyX, "Clash: X"), ("Chip", Backspace, "Backspace · K")]
    {
        game.choose(Keys, &[action]);
        game.press(key);
        game.ticks(2);
        assert_eq!((game.page(), game.value(action)), ("Keys", shown));
    }
    assert_eq!([game.value("Guard"), game.value("Pause")], ["X · L", "Clash: Esc"]);
    game.choose(Keys, &["A new key", "A new key", "Shoot"]);
    game.press(Escape);
    game.ticks(2);
    game.choose(Keys, &["Confirm"]);
    game.press(Escape);
    assert!(game.words().contains("could no longer work the menus"));
    game.ticks(2);
    game.choose(Keys, &["Shoot"]);
    game.ticks(310);
    game.choose(Keys, &["A new key", "A new key", "Draw"]);
    game.press(F5);
    let pad = game.plug(None);
    game.choose(Keys, &["Device", "Shoot"]);
    game.push(pad, GamepadButton::LeftThumb);
    game.ticks(2);
    assert_eq!(game.value("Shoot"), "A · LS");

    let game = &mut Unseen::in_cabin(&folder);
    assert_eq!(
        game.app.world().resource::<Settings>().bound(Layout::Keyboard, Action::Draw),
        ["Space", "F5"]
    );
    game.choose(Keys, &["Training", "Train"]);
    game.press(Backspace);
    game.ticks(15);
    assert!(game.session().battle().hp(1) == 9959 && game.words().contains("Backspace"));
}

#[test]
fn no_usual_binding_clashes_and_each_is_a_name_that_the_engine_knows() {
    let settings = Settings::default();
    for layout in [Layout::Keyboard, Layout::Pad, Layout::FirstPlayer, Layout::SecondPlayer] {
        for &action in Action::of(layout) {
            assert_eq!(settings.clashes(layout, action), [], "{layout:?} {action:?}");
            let is_known = |name| match layout {
                Layout::Pad => ron::from_str::<GamepadButton>(name).is_ok(),
                _ => ron::from_str::<KeyCode>(name).is_ok(),
            };
            assert!(settings.bound(layout, action).into_iter().all(is_known));
        }
    }
}

#[test]
fn settings_reach_the_window_the_interface_and_the_clock() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Settings", "Window", "Vsync", "Interface", "120%", "Game speed", "50%"]);
    let window = game.all::<&Window>()[0].clone();
    assert!(window.mode != WindowMode::Windowed && window.present_mode == PresentMode::AutoNoVsync);
    assert_eq!(game.app.world().resource::<UiScale>().0, 1.2);
    game.back(Keys);
    let ticks_in_a_second = |game: &mut Unseen| {
        game.ticks(2);
        let before = game.session().battle().tick();
        game.ticks(60);
        game.session().battle().tick() - before
    };
    game.choose(Keys, &["Training", "Train"]);
    assert_eq!(ticks_in_a_second(game), 30);
    game.back(Keys);
    game.choose(Keys, &["Leave the battle", "Two players", "Fight"]);
    assert_eq!(ticks_in_a_second(game), 60);
}
