//! Reading the keyboard and pads.

mod bindings;
mod pacing;

use bevy::prelude::*;
pub use bindings::{Action, Device};
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

use crate::battle::{Button, Buttons};

pub fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Action>::default(), pacing::plugin));
    app.init_resource::<Device>().init_resource::<Controls>();
    app.world_mut().spawn(bindings::defaults());
    app.add_systems(PreUpdate, (read_actions, notice_device).chain().after(InputManagerSystem::Update));
}

/// This frame's actions, from every device.
#[derive(Resource, Default)]
pub struct Controls {
    pub down: Buttons,
    pressed: Vec<Action>,
}

impl Controls {
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// Like `pressed`, and no later screen sees the press.
    pub fn take(&mut self, actions: &[Action]) -> bool {
        self.pressed.extract_if(.., |action| actions.contains(action)).count() > 0
    }

    /// Moves a cursor over `count` places by this frame's presses, wrapping round. Says whether it moved.
    pub fn steer(&self, cursor: &mut usize, count: usize, back: Action, forward: Action) -> bool {
        let change = isize::from(self.pressed(forward)) - isize::from(self.pressed(back));
        let before =
            std::mem::replace(cursor, (*cursor + count).saturating_add_signed(change) % count.max(1));
        before != *cursor
    }
}

fn read_actions(state: Single<&ActionState<Action>>, mut controls: ResMut<Controls>) {
    controls.down = Button::ALL.into_iter().filter(|&button| state.pressed(&button.into())).collect();
    controls.pressed = state.get_just_pressed();
}

fn notice_device(controls: Res<Controls>, keys: Res<ButtonInput<KeyCode>>, mut device: ResMut<Device>) {
    if keys.get_just_pressed().len() > 0 {
        device.set_if_neq(Device::Keyboard);
    } else if !controls.pressed.is_empty() {
        device.set_if_neq(Device::Pad);
    }
}
