//! Which keys and pad buttons do what, and what prompts call them.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::battle::Button;

/// Menus borrow the battle's actions: Shoot picks, and Chip goes back.
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Shoot,
    Chip,
    Guard,
    Draw,
    Pause,
    Accept,
    Quit,
    /// Opens the content folder.
    Folder,
    /// Turns the page of files with problems.
    Problems,
}

impl From<Button> for Action {
    fn from(button: Button) -> Self {
        match button {
            Button::Up => Self::Up,
            Button::Down => Self::Down,
            Button::Left => Self::Left,
            Button::Right => Self::Right,
            Button::Shoot => Self::Shoot,
            Button::Chip => Self::Chip,
            Button::Guard => Self::Guard,
            Button::Draw => Self::Draw,
        }
    }
}

/// The kind of device that was last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

impl Action {
    pub fn label(self, device: Device) -> &'static str {
        let (key, pad) = match self {
            Self::Up => ("↑", "↑"),
            Self::Down => ("↓", "↓"),
            Self::Left => ("←", "←"),
            Self::Right => ("→", "→"),
            Self::Shoot => ("Z", "A"),
            Self::Chip => ("X", "B"),
            Self::Guard => ("C", "X"),
            Self::Draw => ("Space", "Y"),
            Self::Pause => ("Esc", "Start"),
            Self::Accept => ("Enter", "A"),
            Self::Quit => ("Esc", "Back"),
            Self::Folder => ("O", "RT"),
            Self::Problems => ("P", "LT"),
        };
        if device == Device::Keyboard { key } else { pad }
    }
}

/// Far enough that a stick pushed one way does not also step the other.
const STICK_THRESHOLD: f32 = 0.6;

pub(super) fn defaults() -> InputMap<Action> {
    use {GamepadButton as Pad, GamepadControlDirection as Stick, KeyCode::*};
    let bindings: [(Action, &[KeyCode], &[Pad], Option<Stick>); 13] = [
        (Action::Up, &[ArrowUp, KeyW], &[Pad::DPadUp], Some(Stick::LEFT_UP)),
        (Action::Down, &[ArrowDown, KeyS], &[Pad::DPadDown], Some(Stick::LEFT_DOWN)),
        (Action::Left, &[ArrowLeft, KeyA], &[Pad::DPadLeft], Some(Stick::LEFT_LEFT)),
        (Action::Right, &[ArrowRight, KeyD], &[Pad::DPadRight], Some(Stick::LEFT_RIGHT)),
        (Action::Shoot, &[KeyZ, KeyJ], &[Pad::South], None),
        (Action::Chip, &[KeyX, KeyK], &[Pad::East], None),
        (Action::Guard, &[KeyC, KeyL], &[Pad::West, Pad::LeftTrigger], None),
        (Action::Draw, &[Space], &[Pad::North, Pad::RightTrigger], None),
        (Action::Pause, &[Escape], &[Pad::Start], None),
        (Action::Accept, &[Enter, NumpadEnter], &[], None),
        (Action::Quit, &[Escape], &[Pad::Select], None),
        (Action::Folder, &[KeyO], &[Pad::RightTrigger2], None),
        (Action::Problems, &[KeyP], &[Pad::LeftTrigger2], None),
    ];
    let mut map = InputMap::default();
    for (action, keys, buttons, stick) in bindings {
        map.insert_one_to_many(action, keys.iter().copied());
        map.insert_one_to_many(action, buttons.iter().copied());
        map.insert_one_to_many(action, stick.map(|stick| stick.threshold(STICK_THRESHOLD)));
    }
    map
}
