//! Somebody at the unseen game, with a keyboard, a pad or a mouse.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use serde_json::Value;
use tidewire_screens::Traced;

use super::unseen::Unseen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Keys,
    Pad(Entity),
    Mouse,
}

impl Unseen {
    pub fn traced(&self) -> &Value {
        &self.app.world().resource::<Traced>().0
    }

    pub fn page(&self) -> &str {
        self.traced()["page"].as_str().unwrap_or("")
    }

    /// What the row with this label is set to.
    pub fn value(&self, label: &str) -> &str {
        let row = self.traced()["rows"].as_array().into_iter().flatten().find(|row| row[0] == label);
        row.unwrap_or_else(|| panic!("no {label} in {}", self.traced()))[1].as_str().unwrap()
    }

    pub fn plug(&mut self, pad: Option<Entity>) -> Entity {
        let pad = pad.unwrap_or_else(|| self.app.world_mut().spawn_empty().id());
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.ticks(3);
        pad
    }

    pub fn unplug(&mut self, pad: Entity) {
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        self.ticks(3);
    }

    pub fn push(&mut self, pad: Entity, button: GamepadButton) {
        self.settle();
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
            self.ticks(1);
        }
    }

    /// Keys by what they mean, with a line break for Enter.
    pub fn type_in(&mut self, text: &str) {
        self.settle();
        for letter in text.chars() {
            let (key_code, logical_key) = match letter {
                '\n' => (KeyCode::Enter, Key::Enter),
                // The key that goes back, wherever it is not typing.
                _ => (KeyCode::KeyX, Key::Character(letter.to_string().into())),
            };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send_key(key_code, logical_key.clone(), state);
            }
        }
    }

    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let (repeat, window) = (false, Entity::PLACEHOLDER);
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window,
        });
        self.ticks(1);
    }

    pub fn point(&mut self, position: Vec2) {
        let world = self.app.world_mut();
        let (window, mut settings) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        settings.set_cursor_position(Some(position));
        world.write_message(CursorMoved { window, position, delta: None });
        self.ticks(1);
    }

    pub fn click(&mut self, button: MouseButton) {
        self.settle();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.app.world_mut().write_message(MouseButtonInput {
                button,
                state,
                window: Entity::PLACEHOLDER,
            });
            self.ticks(1);
        }
    }

    /// Of several, it takes the leftmost. Says whether there was any.
    pub fn point_at_once(&mut self, words: &str) -> bool {
        let texts = self.all::<(&Text, &UiGlobalTransform)>();
        let places =
            texts.iter().filter(|(text, _)| text.0.replace('\n', " ") == words).map(|it| it.1.translation);
        let place = places.min_by(|a, b| a.x.total_cmp(&b.x));
        place.inspect(|&it| self.point(it)).is_some()
    }

    /// Turns the wheel until the words are in view.
    pub fn point_at(&mut self, words: &str) {
        self.ticks(12);
        for _ in 0..40 {
            if self.point_at_once(words) {
                return;
            }
            let (unit, window, phase) = (MouseScrollUnit::Line, Entity::PLACEHOLDER, TouchPhase::Moved);
            self.app.world_mut().write_message(MouseWheel { unit, x: 0.0, y: -3.0, window, phase });
            self.ticks(1);
        }
        panic!("no {words} in {}", self.words());
    }

    pub fn click_on(&mut self, words: &str) {
        self.point_at(words);
        self.click(MouseButton::Left);
    }

    pub fn go_to(&mut self, hand: Hand, label: &str) {
        for _ in 0..120 {
            match hand {
                _ if self.traced()["chosen"] == label => return,
                Hand::Pad(pad) => self.push(pad, GamepadButton::DPadDown),
                _ => self.press(KeyCode::ArrowDown),
            }
        }
        panic!("no {label} in {}", self.traced());
    }

    /// Picks these rows, one page after another.
    pub fn choose(&mut self, hand: Hand, labels: &[&str]) {
        for label in labels {
            if hand != Hand::Mouse {
                self.go_to(hand, label);
            }
            match hand {
                Hand::Keys => self.press(KeyCode::Enter),
                Hand::Pad(pad) => self.push(pad, GamepadButton::South),
                Hand::Mouse => self.click_on(label),
            }
            self.load();
        }
    }

    pub fn back(&mut self, hand: Hand) {
        match hand {
            Hand::Keys => self.press(KeyCode::Escape),
            Hand::Pad(pad) => self.push(pad, GamepadButton::East),
            Hand::Mouse => self.click(MouseButton::Right),
        }
    }
}
