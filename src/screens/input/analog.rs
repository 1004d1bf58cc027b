//! Turns triggers and sticks into plain buttons. Leafwing counts a half-held one as a new press on every frame.

use bevy::input::gamepad::{GamepadInput, RawGamepadEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

/// Far enough that a stick pushed one way does not also step the other.
const PRESSED_ABOVE: f32 = 0.6;
/// Lower, so that a trembling finger does not press again.
const RELEASED_BELOW: f32 = 0.45;

/// Where each control counts as being: -1, 0 or 1.
#[derive(Default)]
pub(super) struct Positions(HashMap<(Entity, GamepadInput), f32>);

impl Positions {
    /// Rounds the event's value to a position. Gives `None` if that is where the control already was.
    pub fn round(&mut self, mut event: RawGamepadEvent) -> Option<RawGamepadEvent> {
        let (control, value) = match &mut event {
            RawGamepadEvent::Button(it) => ((it.gamepad, it.button.into()), &mut it.value),
            RawGamepadEvent::Axis(it) => ((it.gamepad, it.axis.into()), &mut it.value),
            RawGamepadEvent::Connection(it) => {
                self.0.retain(|&(pad, _), _| pad != it.gamepad);
                return Some(event);
            }
        };
        let position = self.0.entry(control).or_default();
        *value = if value.abs() > PRESSED_ABOVE {
            value.signum()
        } else if *value * *position >= RELEASED_BELOW {
            *position
        } else {
            0.0
        };
        (std::mem::replace(position, *value) != *value).then_some(event)
    }
}
