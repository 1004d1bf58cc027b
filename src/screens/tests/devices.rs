//! From the messages that the window and the pad library send, through leafwing and the latch, to ticks.

use std::time::Duration;

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use tidewire_play::session::{Latches, Plan, Seating, Session};
use tidewire_screens::input::{self, Action, Controls, Device};
use tidewire_testkit::*;

const FRAME_RATES: [u32; 4] = [10, 30, 60, 240];

/// Wick with three flares against the dummy, at a chosen frame rate.
struct Desk {
    app: App,
    pad: Entity,
    session: Session,
    latches: Latches,
    frames_a_second: u32,
    in_play: bool,
}

impl Desk {
    fn new(frames_a_second: u32) -> Self {
        let mut app = App::new();
        app.add_plugins((bevy::time::TimePlugin, InputPlugin, input::plugin));
        let pad = app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        for _ in 0..2 {
            app.update();
        }
        let setup = practice(11, 15).chips(0, &["flare", "flare", "flare"]).setup;
        let plan = Plan {
            setup,
            stage: CATALOG.stages["harbour"].clone(),
            seating: Seating::Person,
            levels: default(),
            encounter: None,
            last_tick: None,
        };
        Self {
            app,
            pad,
            session: Session::new(&RULES, plan),
            latches: default(),
            frames_a_second,
            in_play: true,
        }
    }

    fn key(&mut self, key_code: KeyCode, down: bool) {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    fn button(&mut self, button: GamepadButton, down: bool) {
        let change = RawGamepadButtonChangedEvent::new(self.pad, button, f32::from(down));
        self.app.world_mut().write_message(RawGamepadEvent::Button(change));
    }

    fn stick(&mut self, axis: GamepadAxis, value: f32) {
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(self.pad, axis, value)));
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            self.latches.0[0].read(self.app.world().resource::<Controls>().down, self.in_play);
            self.session.advance(Duration::from_secs(1) / self.frames_a_second, &mut self.latches);
        }
    }

    fn seconds(&mut self, count: u32) {
        self.frames(count * self.frames_a_second);
    }
}

#[test]
fn one_short_tap_uses_exactly_one_chip_at_any_frame_rate() {
    for frames_a_second in FRAME_RATES {
        // The tap may begin and end within a frame, and on any frame between two ticks.
        for (lead, held, on_pad) in
            (0..4).flat_map(|lead| [0, 1, 3].map(|held| [false, true].map(|pad| (lead, held, pad)))).flatten()
        {
            let mut desk = Desk::new(frames_a_second);
            desk.frames(lead);
            for down in [true, false] {
                if on_pad {
                    desk.button(GamepadButton::East, down);
                } else {
                    desk.key(KeyCode::KeyX, down);
                }
                desk.frames(if down { held } else { frames_a_second });
            }
            let battle = desk.session.battle();
            let case = format!("{frames_a_second} fps, {lead} frames in, held {held}, pad {on_pad}");
            assert_eq!((battle.hoisted(Session::FIRST).count(), battle.hp(1)), (2, 960), "{case}");
        }
    }
}

#[test]
fn one_short_tap_takes_one_step_and_fires_one_shot_at_any_frame_rate() {
    for frames_a_second in FRAME_RATES {
        let mut desk = Desk::new(frames_a_second);
        for key in [KeyCode::ArrowRight, KeyCode::KeyZ] {
            desk.key(key, true);
            desk.key(key, false);
            desk.seconds(1);
        }
        assert_eq!(
            (desk.session.battle().at(0), desk.session.battle().hp(1)),
            (12, 998),
            "{frames_a_second} fps"
        );
    }
}

#[test]
fn a_second_is_sixty_ticks_at_any_frame_rate() {
    for frames_a_second in FRAME_RATES {
        let mut desk = Desk::new(frames_a_second);
        desk.seconds(2);
        assert!((119..=120).contains(&desk.session.battle().tick()));
    }
}

#[test]
fn several_taps_within_one_frame_all_reach_a_menu() {
    let mut desk = Desk::new(10);
    for down in [true, false].repeat(3) {
        desk.key(KeyCode::ArrowDown, down);
    }
    let seen = (0..10).filter(|_| {
        desk.frames(1);
        desk.app.world().resource::<Controls>().pressed(Action::Down)
    });
    assert_eq!(seen.count(), 3);
}

#[test]
fn the_press_that_closes_a_menu_does_not_shoot() {
    let mut desk = Desk::new(60);
    desk.in_play = false;
    desk.key(KeyCode::KeyZ, true);
    desk.frames(1);
    desk.in_play = true;
    desk.frames(5);
    desk.key(KeyCode::KeyZ, false);
    desk.seconds(1);
    assert_eq!(desk.session.battle().hp(1), 1000);
}

#[test]
fn a_stick_steps_only_when_pushed_well_over_and_prompts_follow_the_device() {
    let mut desk = Desk::new(60);
    desk.stick(GamepadAxis::LeftStickY, 0.3);
    desk.stick(GamepadAxis::LeftStickX, 0.9);
    desk.seconds(1);
    assert_eq!((desk.session.battle().at(0), *desk.app.world().resource::<Device>()), (13, Device::Pad));
    desk.key(KeyCode::KeyC, true);
    desk.frames(5);
    assert_eq!(*desk.app.world().resource::<Device>(), Device::Keyboard);
}

impl Desk {
    /// Gives a control each value for three frames, and counts the presses and the frames held of its action.
    fn sweep(&mut self, action: Action, values: &[f32], set: fn(&mut Self, f32)) -> (usize, usize) {
        let (mut presses, mut held) = (0, 0);
        for &value in values {
            set(self, value);
            for _ in 0..3 {
                self.frames(1);
                let controls = self.app.world().resource::<Controls>();
                presses += usize::from(controls.pressed(action));
                held += usize::from(controls.down.iter().any(|button| action == button.into()));
            }
        }
        (presses, held)
    }

    fn squeeze(&mut self, button: GamepadButton, value: f32) {
        let change = RawGamepadButtonChangedEvent::new(self.pad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::Button(change));
    }
}

#[test]
fn an_analog_control_presses_once_however_slowly_or_shakily_it_is_moved() {
    let controls: [(Action, fn(&mut Desk, f32)); 5] = [
        (Action::Folder, |desk, value| desk.squeeze(GamepadButton::RightTrigger2, value)),
        (Action::Problems, |desk, value| desk.squeeze(GamepadButton::LeftTrigger2, value)),
        (Action::Shoot, |desk, value| desk.squeeze(GamepadButton::South, value)),
        (Action::Right, |desk, value| desk.stick(GamepadAxis::LeftStickX, value)),
        (Action::Down, |desk, value| desk.stick(GamepadAxis::LeftStickY, -value)),
    ];
    let moves: [(&[f32], usize); 4] = [
        (&[0.1, 0.3, 0.3, 0.1, 0.0], 0),
        (&[0.1, 0.3, 0.5, 0.7, 0.9, 1.0, 0.7, 0.5, 0.3, 0.1, 0.0], 1),
        (&[0.57, 0.65, 0.57, 0.65, 0.78, 0.62, 0.78, 0.55, 0.0], 1),
        (&[1.0, 0.2, 1.0, 0.0], 2),
    ];
    for (action, set) in controls {
        for (values, presses) in moves {
            let (pressed, held) = Desk::new(60).sweep(action, values, set);
            assert_eq!(pressed, presses, "{action:?} through {values:?}");
            assert!(presses > 0 || held == 0, "{action:?} is held by a light touch");
        }
    }
}

#[test]
fn a_flick_of_the_stick_within_one_frame_takes_one_step() {
    let mut desk = Desk::new(10);
    for value in [0.4, 0.9, 0.3, 0.0] {
        desk.stick(GamepadAxis::LeftStickX, value);
    }
    desk.seconds(1);
    assert_eq!(desk.session.battle().at(0), 12);
}

#[test]
fn a_stick_that_swings_from_one_side_to_half_of_the_other_lets_go() {
    let mut desk = Desk::new(60);
    let set = |desk: &mut Desk, value| desk.stick(GamepadAxis::LeftStickX, value);
    assert_eq!(desk.sweep(Action::Right, &[1.0, -0.5], set), (1, 3));
}
