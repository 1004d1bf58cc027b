//! What differs between players' machines: screens, keyboards, pads, fonts and speed.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use tidewire_play::save::{Placement, Settings};
use tidewire_screens::input::{Action, Caps};
use tidewire_screens::{Attention, JAPANESE_FONT, Screen, is_too_slow, liveliness, placement};
use tidewire_testkit::*;
use tidewire_view::Puppet;

use crate::player::Hand::Keys;
use crate::unseen::Unseen;

fn screen(left: i32, width: i32, height: i32, scale: f32) -> Screen {
    Screen { area: IRect::new(left, 0, left + width, height), scale }
}

#[test]
fn the_first_window_fits_the_screen_in_its_own_shape() {
    let size = |screen| placement(None, &[screen]).size;
    assert_eq!(size(screen(0, 1920, 1080, 1.0)), (1280, 720));
    assert_eq!(size(screen(0, 1920, 1080, 1.5)), (1124, 632));
    assert_eq!(size(screen(0, 1024, 768, 1.0)), (1024, 576));
    assert_eq!(placement(None, &[]).size, (1280, 720));
}

#[test]
fn a_window_comes_back_where_it_was_unless_that_screen_is_gone() {
    let (main, side) = (screen(0, 1366, 768, 1.0), screen(-2560, 2560, 1440, 1.0));
    let left = Placement { size: (2000, 1000), corner: Some((-2400, 100)) };
    assert_eq!(placement(Some(left), &[main, side]), left);
    assert_eq!(placement(Some(left), &[main]), Placement { size: (1360, 680), corner: None });
    let absurd = Placement { size: (0, u32::MAX), corner: Some((i32::MAX, i32::MIN)) };
    assert_eq!(placement(Some(absurd), &[main]), Placement { size: (320, 680), corner: None });
}

#[test]
fn prompts_show_the_players_own_letters_and_their_pads_symbols() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    let cap = |game: &Unseen| game.app.world().resource::<Caps>().of(Action::Shoot).to_string();
    assert_eq!(cap(game), "Z");
    for state in [ButtonState::Pressed, ButtonState::Released] {
        game.send_key(KeyCode::KeyZ, Key::Character("w".into()), state);
        game.ticks(2);
    }
    assert_eq!(cap(game), "W");
    for (vendor, south) in [(0x054C, "×"), (0x057E, "B"), (0x045E, "A")] {
        let pad = game.app.world_mut().spawn_empty().id();
        let plugged =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: Some(vendor), product_id: None };
        game.app.world_mut().write_message(GamepadConnectionEvent::new(pad, plugged));
        game.ticks(2);
        game.push(pad, GamepadButton::DPadDown);
        assert_eq!(cap(game), south);
    }
}

#[test]
fn the_games_own_fonts_have_every_letter_of_its_languages() {
    let own = std::fs::read(format!("{ROOT}/assets/ui/tidewire.ttf")).unwrap();
    let fonts = [&own[..], JAPANESE_FONT].map(|it| ttf_parser::Face::parse(it, 0).unwrap());
    for (tag, fonts) in [("en", &fonts[..1]), ("es", &fonts[..1]), ("pt-BR", &fonts[..1]), ("ja", &fonts)] {
        for file in std::fs::read_dir(format!("{ROOT}/assets/languages/{tag}")).unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let letters = text.lines().filter(|it| !it.starts_with('#')).flat_map(str::chars);
            let lacked: String =
                letters.filter(|&it| fonts.iter().all(|font| font.glyph_index(it).is_none())).collect();
            assert_eq!(lacked, "", "in {tag}");
        }
    }
}

#[test]
fn a_language_that_is_chosen_shows_at_once_and_is_saved() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Settings"]);
    game.go_to(Keys, "Language");
    // It is the command line's, and not saved.
    assert_eq!(game.value("Language"), "English");
    assert_eq!(game.app.world().resource::<Settings>().language, None);
    game.press(KeyCode::ArrowRight);
    game.ticks(2);
    assert_eq!(game.app.world().resource::<Settings>().language.as_deref(), Some("es"));
    game.must_show(&["Idioma", "Español"]);
    assert_eq!(tidewire_play::save::Saves::open(folder.path()).settings.language.as_deref(), Some("es"));
}

#[test]
fn detail_is_lowered_for_a_slow_machine_but_not_for_a_slow_screen_or_a_hitch() {
    let frames = |rate: usize| [vec![1.5], vec![1.0 / rate as f64; rate * 2]].concat();
    assert_eq!(is_too_slow(&frames(21), Some(60.0)), Some(true));
    assert_eq!(is_too_slow(&frames(60), Some(144.0)), Some(false));
    assert_eq!(is_too_slow(&frames(30), Some(30.0)), Some(false));
    assert_eq!(is_too_slow(&[3.0, 0.01], None), None);
}

#[test]
fn only_a_menu_that_is_left_alone_or_a_hidden_window_comes_to_rest() {
    use Attention::*;
    assert_eq!([29.0, 31.0, 33.0].map(|it| liveliness(Focused, true, it)), [1.0, 0.5, 0.0]);
    assert_eq!([Focused, Unfocused, Hidden].map(|it| liveliness(it, false, 999.0)), [1.0, 1.0, 0.0]);
    assert_eq!(liveliness(Unfocused, true, 12.0), 0.0);
}

/// Counts frames, on a clock that is stepped by hand.
#[test]
fn at_any_refresh_rate_a_step_is_drawn_on_the_frame_of_its_tick_and_moves_on_every_frame() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Train"]);
    game.ticks(120);
    let place = |game: &mut Unseen| game.all::<&Puppet>().iter().find(|it| it.id.0 == 0).unwrap().place.x;
    for (rate, lead) in [60, 120, 144].into_iter().flat_map(|rate| (0..4).map(move |lead| (rate, lead))) {
        let frame = Duration::from_secs(1) / rate;
        (0..rate + lead).for_each(|_| game.frame(frame));
        let key = [KeyCode::ArrowLeft, KeyCode::ArrowRight][lead as usize % 2];
        let (tick, mut places) = (game.session().battle().tick(), vec![place(game)]);
        game.send_key(key, Key::Dead(None), ButtonState::Pressed);
        game.send_key(key, Key::Dead(None), ButtonState::Released);
        let mut waited = 0;
        while game.session().battle().tick() == tick {
            game.frame(frame);
            waited += 1;
        }
        assert!(waited <= rate.div_ceil(60) + u32::from(rate % 60 == 0), "{waited} frames at {rate} Hz");
        for _ in 0..rate / 20 {
            places.push(place(game));
            game.frame(frame);
        }
        let moves = Vec::from_iter(places.windows(2).map(|it| (it[1] - it[0]).abs()));
        assert!(moves.iter().all(|&it| it > 1e-4), "at {rate} Hz it moves by {moves:?}");
    }
}
