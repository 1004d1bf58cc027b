//! Two players at one machine, and what pauses a battle.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use tidewire_testkit::*;

use super::player::Hand::{self, Keys};
use super::unseen::Unseen;

#[test]
fn losing_the_focus_pauses_one_player_but_not_two() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    for (way, page) in [(["Free battle", "Fight"], "Pause"), (["Two players", "Fight"], "Battle")] {
        game.choose(Keys, &way);
        for focused in [true, false] {
            game.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
            game.ticks(2);
        }
        assert_eq!(game.page(), page);
        if page == "Pause" {
            game.choose(Keys, &["Leave the battle"]);
            game.back(Keys);
        }
    }
}

#[test]
fn two_players_share_a_keyboard() {
    use KeyCode::*;
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Two players", "Play", "Fight"]);
    game.ticks(20);
    for key in [KeyF, Space, Enter] {
        game.press(key);
    }
    game.wait_for_the_fight();
    for key in [KeyD, ArrowDown] {
        game.press(key);
    }
    game.ticks(8);
    let battle = game.session().battle();
    assert_eq!([battle.at(0), battle.at(1)], [13, 11]);
    assert_eq!(game.session().seats().map(|seat| battle.hoisted(seat).count()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn an_unplugged_pad_pauses_and_the_seats_are_kept_however_it_comes_back() {
    use GamepadButton::*;
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    let [first, second] = [(); 2].map(|()| game.plug(None));
    game.choose(Hand::Pad(second), &["Two players", "Fight"]);
    game.ticks(20);
    for pad in [first, second] {
        game.push(pad, North);
    }
    game.wait_for_the_fight();
    let places_after = |game: &mut Unseen, pad, button| {
        game.push(pad, button);
        game.ticks(10);
        [0, 1].map(|fighter| game.session().battle().at(fighter))
    };
    game.unplug(first);
    let tick = game.session().battle().tick();
    for button in [South, Start, East] {
        game.push(second, button);
    }
    assert!(game.words().contains("Player 1's pad is unplugged") && game.session().battle().tick() == tick);
    game.unplug(second);
    for pad in [second, first] {
        game.plug(Some(pad));
    }
    game.choose(Hand::Pad(first), &["Resume"]);
    assert_eq!(places_after(game, second, DPadUp), [12, 5]);

    game.unplug(first);
    let third = game.plug(None);
    game.choose(Hand::Pad(third), &["Resume"]);
    assert_eq!(places_after(game, third, DPadDown), [22, 5]);
}

#[test]
fn the_second_player_can_win() {
    use KeyCode::*;
    let folder = folder_of(&[("wick.ron", br#"(extends: "wick", hp: 2)"#)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Two players", "Fight"]);
    game.ticks(20);
    for key in [Space, Enter] {
        game.press(key);
    }
    game.wait_for_the_fight();
    game.press(Comma);
    game.ticks(150);
    assert!(game.words().contains("Player 2 wins!"), "{}", game.words());
    game.back(Keys);
    assert_eq!(game.page(), "Couch");
}
