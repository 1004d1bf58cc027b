//! Text fields.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::widget::TextScroll;
use tidewire_play::save::{MAX_NAME_LETTERS, Progress};
use tidewire_testkit::folder_of;

use super::player::Hand::Keys;
use super::unseen::Unseen;

impl Unseen {
    fn field(&mut self) -> String {
        self.all::<&EditableText>()[0].value().to_string()
    }

    fn edit(&mut self, keys: &[Key]) {
        for key in keys {
            self.send_key(KeyCode::F13, key.clone(), Pressed);
            self.send_key(KeyCode::F13, key.clone(), Released);
        }
    }

    fn holding(&mut self, code: KeyCode, key: Key, keys: &[Key]) {
        self.send_key(code, key.clone(), Pressed);
        self.edit(keys);
        self.send_key(code, key, Released);
    }
}

#[test]
fn a_name_is_edited_at_the_caret_and_stops_at_its_limit() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Edit decks", "New: empty"]);
    game.back(Keys);
    game.choose(Keys, &["Rename"]);
    game.type_in("Hé swell");
    assert_eq!(game.field(), "Hé swell", "the old name was selected");
    game.edit(&[Key::Home, Key::ArrowRight, Key::Delete]);
    game.type_in("eavy");
    assert_eq!(game.field(), "Heavy swell");
    game.edit(&[Key::End]);
    game.holding(KeyCode::ShiftLeft, Key::Shift, &[Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft]);
    game.edit(&[Key::Backspace, Key::Backspace]);
    game.type_in("ea");
    assert_eq!(game.field(), "Heavy sea");
    game.holding(KeyCode::ControlLeft, Key::Control, &[Key::Character("a".into())]);
    game.type_in(&"W".repeat(MAX_NAME_LETTERS + 5));
    assert!(game.all::<&TextScroll>()[0].0.x > 0.0, "the field scrolls to keep the caret in it");
    game.type_in("\n");
    assert_eq!(game.app.world().resource::<Progress>().decks[0].name, "W".repeat(MAX_NAME_LETTERS));
    assert!(game.all::<&EditableText>().is_empty());
}

#[test]
fn a_refused_text_is_kept_to_be_corrected_and_a_cancelled_one_is_forgotten() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Seed"]);
    game.type_in("7x7\n");
    assert!(game.words().contains("A seed is a whole number"));
    game.edit(&[Key::ArrowLeft, Key::Backspace]);
    game.type_in("\n");
    assert_eq!(game.value("Seed"), "77");
    game.choose(Keys, &["Seed"]);
    game.type_in("5");
    game.edit(&[Key::Escape]);
    game.choose(Keys, &["Seed"]);
    assert_eq!(game.field(), "77");
}
