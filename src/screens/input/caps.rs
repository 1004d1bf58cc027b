//! What prompts call each action's key or button.

use std::sync::Arc;

use bevy::prelude::*;
use tidewire_play::save::{Layout, Settings};

use super::Action::*;
use super::{Action, Bindings};

/// The kind of device that was last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Mouse,
}

const LONGEST_CAP: usize = 12;

/// A label for each action. As a resource, for the device in use.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Caps(Arc<[String]>);

impl Caps {
    pub fn new(settings: &Settings, layout: Layout) -> Self {
        let first = |action| settings.bound(layout, action).first().map(|name| cap(name));
        let label = |action| first(action).or_else(|| first(Shoot).filter(|_| action == Accept));
        Self(Action::ALL.map(|action| label(action).unwrap_or_else(|| "–".into())).into())
    }

    /// The mouse does the rest through the prompts themselves, which keep their keys.
    pub(super) fn of_device(settings: &Settings, device: Device) -> Self {
        let caps = Self::new(settings, if device == Device::Pad { Layout::Pad } else { Layout::Keyboard });
        let label = |action| match (device, action) {
            (Device::Mouse, Shoot | Accept) => "Click",
            (Device::Mouse, Chip | Back) => "Right-click",
            (Device::Mouse, Guard) => "Mid-click",
            _ => caps.of(action),
        };
        Self(Action::ALL.map(|action| label(action).to_owned()).into())
    }

    pub fn of(&self, action: Action) -> &str {
        self.0.get(action as usize).map_or("", String::as_str)
    }
}

/// A binding's name as it is printed on a US keyboard, or on the commonest pads.
pub fn cap(name: &str) -> String {
    let short = match name {
        "ArrowUp" | "DPadUp" => "↑",
        "ArrowDown" | "DPadDown" => "↓",
        "ArrowLeft" | "DPadLeft" => "←",
        "ArrowRight" | "DPadRight" => "→",
        "Escape" => "Esc",
        "Comma" => ", <",
        "Period" => ". >",
        "Slash" => "/ ?",
        "Semicolon" => ";",
        "Quote" => "'",
        "Minus" => "-",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "ShiftLeft" => "L Shift",
        "ShiftRight" => "R Shift",
        "ControlLeft" => "L Ctrl",
        "ControlRight" => "R Ctrl",
        "AltLeft" => "L Alt",
        "AltRight" => "R Alt",
        "South" => "A",
        "East" => "B",
        "West" => "X",
        "North" => "Y",
        "LeftTrigger" => "LB",
        "RightTrigger" => "RB",
        "LeftTrigger2" => "LT",
        "RightTrigger2" => "RT",
        "LeftThumb" => "LS",
        "RightThumb" => "RS",
        _ => name.trim_start_matches("Key").trim_start_matches("Digit"),
    };
    short.replace("Numpad", "Num ").chars().take(LONGEST_CAP).collect()
}
