//! Lets each button change once a frame. Leafwing sees only a frame's end state, so it would miss a quick tap.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::gamepad::{RawGamepadEvent, gamepad_event_processing_system};
use bevy::input::keyboard::{KeyboardInput, keyboard_input_system};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let keys = pace::<KeyboardInput>.before(keyboard_input_system);
    let pads = pace::<RawGamepadEvent>.before(gamepad_event_processing_system);
    app.init_resource::<IsTyping>().add_systems(PreUpdate, (keys, pads).in_set(InputSystems));
}

/// Text is read from the messages themselves, so pacing would only make it lag.
#[derive(Resource, Default)]
pub struct IsTyping(pub bool);

trait ButtonMessage: Message + Clone {
    type Id: PartialEq;

    /// The button that the message is about, and whether it is now down.
    fn change(&self) -> Option<(Self::Id, bool)>;
}

impl ButtonMessage for KeyboardInput {
    type Id = KeyCode;

    fn change(&self) -> Option<(KeyCode, bool)> {
        (!self.repeat).then_some((self.key_code, self.state.is_pressed()))
    }
}

impl ButtonMessage for RawGamepadEvent {
    type Id = (Entity, GamepadButton);

    fn change(&self) -> Option<(Self::Id, bool)> {
        match self {
            Self::Button(change) => Some(((change.gamepad, change.button), change.value > 0.5)),
            _ => None,
        }
    }
}

fn pace<M: ButtonMessage>(
    is_typing: Res<IsTyping>,
    mut messages: ResMut<Messages<M>>,
    mut unread: Local<MessageCursor<M>>,
    mut waiting: Local<VecDeque<M>>,
) {
    waiting.extend(unread.read(&messages).cloned());
    messages.clear();
    let mut changed = Vec::new();
    while let Some(next) = waiting.front() {
        if let Some((button, down)) = next.change().filter(|_| !is_typing.0) {
            if changed.iter().any(|(other, was_down)| *other == button && *was_down != down) {
                break;
            }
            changed.push((button, down));
        }
        messages.write_batch(waiting.pop_front());
    }
    unread.clear(&messages);
}
