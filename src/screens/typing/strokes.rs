//! What a key does to a text field.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::TextEdit;

#[derive(Clone)]
pub(super) enum Stroke {
    Letter(char),
    Edit(TextEdit),
    Copy,
    Paste,
    Cancel,
    Done,
}

impl Stroke {
    pub fn of_key(key: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Vec<Self> {
        use KeyCode::{AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
        let holds = |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
        // Windows reports AltGr, which types signs, as Control with the right Alt.
        let command = holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight]) && !holds(&[AltRight]);
        let shift = holds(&[ShiftLeft, ShiftRight]);
        let stroke = match &key.logical_key {
            _ if !key.state.is_pressed() => return Vec::new(),
            Key::Backspace if command => Self::Edit(TextEdit::BackspaceWord),
            Key::Backspace => Self::Edit(TextEdit::Backspace),
            Key::Delete => Self::Edit(TextEdit::Delete),
            Key::ArrowLeft if command => Self::Edit(TextEdit::WordLeft(shift)),
            Key::ArrowLeft => Self::Edit(TextEdit::Left(shift)),
            Key::ArrowRight if command => Self::Edit(TextEdit::WordRight(shift)),
            Key::ArrowRight => Self::Edit(TextEdit::Right(shift)),
            Key::Home => Self::Edit(TextEdit::TextStart(shift)),
            Key::End => Self::Edit(TextEdit::TextEnd(shift)),
            // The key that opened the field may still be down.
            _ if key.repeat => return Vec::new(),
            Key::Enter => Self::Done,
            Key::Escape => Self::Cancel,
            Key::Character(letter) if command => match &letter.to_lowercase()[..] {
                "a" => Self::Edit(TextEdit::SelectAll),
                "c" => Self::Copy,
                "v" => Self::Paste,
                _ => return Vec::new(),
            },
            _ => return key.text.iter().flat_map(|text| text.chars()).map(Self::Letter).collect(),
        };
        vec![stroke]
    }
}
