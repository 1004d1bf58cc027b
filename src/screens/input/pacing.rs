//! Lets each button change once a frame. Leafwing sees only a frame's end state, so it would miss a quick tap.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::gamepad::{GamepadInput, RawGamepadEvent, gamepad_event_processing_system};
use bevy::input::keyboard::{KeyboardInput, keyboard_input_system};
use bevy::prelude::*;

use super::analog::Positions;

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
    type Filter: Default + Send + 'static;

    fn filtered(self, filter: &mut Self::Filter) -> Option<Self>;

    /// The control that the message is about, and where it is now.
    fn change(&self) -> Option<(Self::Id, i8)>;
}

impl ButtonMessage for KeyboardInput {
    type Id = KeyCode;
    type Filter = ();

    fn filtered(self, _: &mut ()) -> Option<Self> {
        Some(self)
    }

    fn change(&self) -> Option<(KeyCode, i8)> {
        (!self.repeat).then_some((self.key_code, self.state.is_pressed().into()))
    }
}

impl ButtonMessage for RawGamepadEvent {
    type Id = (Entity, GamepadInput);
    type Filter = Positions;

    fn filtered(self, positions: &mut Positions) -> Option<Self> {
        positions.round(self)
    }

    fn change(&self) -> Option<(Self::Id, i8)> {
        match self {
            Self::Button(it) => Some(((it.gamepad, it.button.into()), it.value as i8)),
            Self::Axis(it) => Some(((it.gamepad, it.axis.into()), it.value as i8)),
            Self::Connection(_) => None,
        }
    }
}

fn pace<M: ButtonMessage>(
    is_typing: Res<IsTyping>,
    mut messages: ResMut<Messages<M>>,
    mut unread: Local<MessageCursor<M>>,
    mut waiting: Local<VecDeque<M>>,
    mut filter: Local<M::Filter>,
) {
    waiting.extend(unread.read(&messages).filter_map(|it| it.clone().filtered(&mut filter)));
    messages.clear();
    let mut changed = Vec::new();
    while let Some(next) = waiting.front() {
        if let Some((button, position)) = next.change().filter(|_| !is_typing.0) {
            if changed.iter().any(|(other, was)| *other == button && *was != position) {
                break;
            }
            changed.push((button, position));
        }
        messages.write_batch(waiting.pop_front());
    }
    unread.clear(&messages);
}
