//! What is printed on the player's own keys and buttons. A binding names a key by its place on a US keyboard.

use std::collections::BTreeMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use tidewire_words::t;

use super::IsTyping;
use super::system_layout::letters_at;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Legends>().add_message::<WindowFocused>();
    let systems = (ask_the_system, learn_keys, learn_pads).chain();
    app.add_systems(PreUpdate, systems.after(bevy::input::InputSystems).before(super::ReadDevices));
}

const LONGEST_CAP: usize = 12;

/// The keys that differ between layouts, in runs of scan codes: the first code, the keys, and what a US keyboard has there.
const ROWS: [(u8, &str, &str); 5] = [
    (12, "Minus Equal", "-="),
    (16, "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight", "qwertyuiop[]"),
    (30, "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote", "asdfghjkl;'`"),
    (43, "Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash", "\\zxcvbnm,./"),
    (86, "IntlBackslash", "<"),
];

/// Each one's scan code, name and US letter.
fn lettered_keys() -> impl Iterator<Item = (u8, &'static str, char)> {
    ROWS.into_iter().flat_map(|(first, names, letters)| {
        (first..)
            .zip(names.split(' '))
            .zip(letters.chars())
            .map(|((code, name), letter)| (code, name, letter))
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Make {
    #[default]
    Common,
    Sony,
    Nintendo,
}

impl Make {
    /// By the makers' USB numbers.
    fn of(pad: &Gamepad) -> Self {
        match pad.vendor_id() {
            Some(0x054C) => Self::Sony,
            Some(0x057E) => Self::Nintendo,
            _ => Self::Common,
        }
    }

    fn cap(self, name: &str) -> Option<&'static str> {
        let caps = match name {
            "South" => ["A", "×", "B"],
            "East" => ["B", "○", "A"],
            "West" => ["X", "□", "Y"],
            "North" => ["Y", "△", "X"],
            "LeftTrigger" => ["LB", "L1", "L"],
            "RightTrigger" => ["RB", "R1", "R"],
            "LeftTrigger2" => ["LT", "L2", "ZL"],
            "RightTrigger2" => ["RT", "R2", "ZR"],
            "LeftThumb" => ["LS", "L3", "LS"],
            "RightThumb" => ["RS", "R3", "RS"],
            "Select" => ["Select", "Share", "–"],
            "Start" => ["Start", "Options", "+"],
            _ => return None,
        };
        Some(caps[self as usize])
    }
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Legends {
    letters: BTreeMap<&'static str, char>,
    pads: BTreeMap<Entity, Make>,
    /// Of the pad that was last used or plugged in.
    last: Make,
}

impl Legends {
    /// For a binding's name, on that pad or else on the last one.
    pub fn cap(&self, name: &str, pad: Option<Entity>) -> String {
        if let Some(cap) = pad.and_then(|it| self.pads.get(&it)).unwrap_or(&self.last).cap(name) {
            return cap.into();
        } else if let Some((.., usual)) = lettered_keys().find(|it| it.1 == name) {
            return match (self.letters.get(name).copied().unwrap_or(usual), usual) {
                // Alone, they are too small to make out.
                (',', ',') => ", <".into(),
                ('.', '.') => ". >".into(),
                ('/', '/') => "/ ?".into(),
                (letter, _) if letter.to_uppercase().len() == 1 => letter.to_uppercase().collect(),
                (letter, _) => letter.into(),
            };
        }
        let short = |name: &str| match name {
            "ArrowUp" | "DPadUp" => "↑".to_owned(),
            "ArrowDown" | "DPadDown" => "↓".into(),
            "ArrowLeft" | "DPadLeft" => "←".into(),
            "ArrowRight" | "DPadRight" => "→".into(),
            "Escape" => "Esc".into(),
            "Control" => "Ctrl".into(),
            "Space" => t!("key-space").into(),
            "Enter" => t!("key-enter").into(),
            "Backspace" => t!("key-backspace").into(),
            _ => name.trim_start_matches("Digit").into(),
        };
        let cap = match (name.strip_prefix("Numpad"), name.strip_suffix("Left"), name.strip_suffix("Right")) {
            (Some(key), ..) => t!("key-numpad", key = short(key)),
            (_, Some(key @ ("Shift" | "Control" | "Alt")), _) => t!("key-left", key = short(key)),
            (.., Some(key @ ("Shift" | "Control" | "Alt"))) => t!("key-right", key = short(key)),
            _ => short(name),
        };
        cap.chars().take(LONGEST_CAP).collect()
    }
}

/// Again whenever the window gains the focus, since the layout may have been changed meanwhile.
fn ask_the_system(
    windows: Query<(), Added<bevy::window::RawHandleWrapper>>,
    mut focus: MessageReader<WindowFocused>,
    mut legends: ResMut<Legends>,
    // Windows gives each thread a layout of its own.
    _: bevy::ecs::system::NonSendMarker,
) {
    if focus.read().filter(|it| it.focused).count() > 0 || !windows.is_empty() {
        let letters = letters_at(&Vec::from_iter(lettered_keys().map(|it| it.0))).unwrap_or_default();
        legends
            .letters
            .extend(lettered_keys().zip(letters).filter_map(|(key, letter)| Some((key.1, letter?))));
    }
}

/// Not every system can be asked, but all say what a key that is pressed stands for.
fn learn_keys(
    mut keys: MessageReader<KeyboardInput>,
    (held, is_typing): (Res<ButtonInput<KeyCode>>, Res<IsTyping>),
    mut legends: ResMut<Legends>,
) {
    use KeyCode::*;
    let modifiers =
        [ShiftLeft, ShiftRight, AltLeft, AltRight, ControlLeft, ControlRight, SuperLeft, SuperRight];
    let is_plain = !is_typing.0 && !held.any_pressed(modifiers) && !held.any_just_released(modifiers);
    for key in keys.read().filter(|it| is_plain && it.state.is_pressed()) {
        let letter = match &key.logical_key {
            Key::Character(text) => text.to_lowercase().parse::<char>().ok(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        let name = format!("{:?}", key.key_code);
        if let Some(((_, name, _), letter)) = lettered_keys().find(|it| it.1 == name).zip(letter)
            && legends.letters.get(name) != Some(&letter)
        {
            legends.letters.insert(name, letter);
        }
    }
}

fn learn_pads(pads: Query<(Entity, Ref<Gamepad>)>, mut legends: ResMut<Legends>) {
    for (entity, pad) in &pads {
        let make = Make::of(&pad);
        if pad.is_added() || pad.get_just_pressed().next().is_some() && legends.last != make {
            legends.pads.insert(entity, make);
            legends.last = make;
        }
    }
}
