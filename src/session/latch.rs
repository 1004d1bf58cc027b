//! Holds a person's presses until a tick takes them, so that the frame rate neither loses nor repeats one.

use bevy::prelude::*;

use crate::battle::{Buttons, Hoist, Input};

#[derive(Resource, Default)]
pub struct Latch {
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
        if in_play {
            self.waiting.pressed.0 |= pressed;
        } else {
            self.ignored.0 |= pressed;
        }
    }

    pub fn hoist(&mut self, hoist: Hoist) {
        self.waiting.hoist = Some(hoist);
    }

    pub(super) fn take(&mut self) -> Input {
        let waiting = std::mem::take(&mut self.waiting);
        Input { held: Buttons(self.down.0 & !self.ignored.0 | waiting.pressed.0), ..waiting }
    }
}
