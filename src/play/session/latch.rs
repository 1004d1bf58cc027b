//! Holds a person's presses until a tick takes them, so that the frame rate neither loses nor repeats one.

use bevy_ecs::prelude::*;
use tidewire_battle::{Button, Buttons, Hoist, Input};

use super::repeat::Repeat;

/// One a seat.
#[derive(Resource, Default)]
pub struct Latches(pub [Latch; 2]);

#[derive(Default)]
pub struct Latch {
    /// One press of Shoot begins a charge, and the next lets it go.
    pub toggles_charge: bool,
    /// Ticks from a step until a direction that is still held steps again.
    pub repeat_wait: u32,
    pub(super) repeat: Repeat,
    is_charging: bool,
    waiting: Input,
    down: Buttons,
    /// Buttons that went down for a menu, and are not the battle's until they go down again.
    ignored: Buttons,
}

impl Latch {
    /// Takes one frame's buttons. `in_play` is false while a menu or the draw has them.
    pub fn read(&mut self, down: Buttons, in_play: bool) {
        let pressed = down.0 & !self.down.0;
        self.down = down;
        self.ignored.0 &= down.0;
        if !in_play {
            self.ignored.0 |= pressed;
            return;
        }
        let mut pressed = Buttons(pressed);
        if pressed.has(Button::Shoot) {
            if self.is_charging {
                (pressed, self.ignored) = (pressed.without(Button::Shoot), self.ignored.with(Button::Shoot));
            }
            self.is_charging = self.toggles_charge && !self.is_charging;
        }
        self.waiting.pressed.0 |= pressed.0;
    }

    pub fn hoist(&mut self, hoist: Hoist) {
        self.waiting.hoist = Some(hoist);
    }

    pub fn take(&mut self) -> Input {
        let waiting = std::mem::take(&mut self.waiting);
        let held = Buttons(self.down.0 & !self.ignored.0 | waiting.pressed.0);
        let input = Input { held: if self.is_charging { held.with(Button::Shoot) } else { held }, ..waiting };
        Input { held: self.repeat.held(input, self.repeat_wait), ..input }
    }
}
