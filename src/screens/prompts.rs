//! The strip along the bottom that says what each button does now, for the device in use.

use bevy::prelude::*;

use super::Screen;
use super::draw::open_draw;
use super::overlays::Dialog;
use super::play::Playing;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::battle::Navi;
use crate::input::Action::{self, *};
use crate::input::Device;
use crate::session::Session;
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_prompts.in_set(Frame::Overlay));
}

type Prompts = &'static [(&'static [Action], &'static str)];

const MENU: Prompts = &[
    (&[Left, Right], "Navi"),
    (&[Up, Down], "Encounter"),
    (&[Chip], "Deck"),
    (&[Guard], "Temper"),
    (&[Accept], "Fight"),
    (&[Folder], "Open content folder"),
    (&[Quit], "Quit"),
];
const WORKSHOP: Prompts = &[
    (&[Left, Right], "Dial"),
    (&[Up, Down], "Turn it"),
    (&[Shoot], "Fire or pause"),
    (&[Chip, Guard], "Tick back, on"),
    (&[Folder], "Open content folder"),
    (&[Quit], "Quit"),
];
const DIALOG: Prompts = &[(&[Up, Down], "Choose"), (&[Accept], "Confirm")];
const WATCHING: Prompts = &[(&[Pause], "Pause")];
const DRAW: Prompts = &[
    (&[Left, Right], "Choose"),
    (&[Shoot], "Pick"),
    (&[Chip], "Put back"),
    (&[Guard], "Throw away"),
    (&[Draw], "Hoist and fight"),
];
const FIGHT: Prompts = &[
    (&[Left, Up, Down, Right], "Step"),
    (&[Shoot], "Shoot, hold to charge"),
    (&[Chip], "Chip"),
    (&[Guard], "Guard"),
    (&[Draw], "Draw"),
    (&[Pause], "Pause"),
];

const FENCING: Prompts = &[
    (&[Left, Up, Down, Right], "Step, choose a finisher"),
    (&[Shoot], "Tap in time to combo, hold to charge"),
    (&[Chip], "Chip"),
    (&[Guard], "Guard"),
    (&[Draw], "Draw"),
    (&[Pause], "Pause"),
];

fn has_combo(navi: &Navi) -> bool {
    navi.kit.tap_attack.as_ref().is_some_and(|tap| tap.then.is_some())
}

fn show_prompts(
    screen: Res<State<Screen>>,
    session: Res<Session>,
    playing: Res<Playing>,
    device: Res<Device>,
    mut sheet: Sheet<(Prompts, Device)>,
) {
    let prompts = match **screen {
        Screen::Menu => MENU,
        Screen::Workshop => WORKSHOP,
        _ if Dialog::open(&playing).is_some() => DIALOG,
        _ if !session.has_person() => WATCHING,
        _ if open_draw(&session).is_some() => DRAW,
        _ if session.battle().get::<Navi>(Session::HERO).is_some_and(has_combo) => FENCING,
        _ => FIGHT,
    };
    sheet.show(Depth::Prompts, Some((prompts, *device)), |_, window, theme| {
        let strip = Node { bottom: px(6), padding: UiRect::axes(px(14), px(4)), ..floating(row(22.0)) };
        window.spawn(plate(strip, INK, 0.0, 12.0)).with_children(|strip| {
            for &(actions, words) in prompts {
                let keys: Vec<_> = actions.iter().map(|action| action.label(*device)).collect();
                strip.spawn((
                    row(7.0),
                    children![theme.key_cap(&keys.join(" ")), theme.line(words, 18.0, CREAM)],
                ));
            }
        });
    });
}
