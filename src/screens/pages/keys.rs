//! Rebinding: the list of actions, and the wait for a key.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tidewire_play::save::{Layout, Settings};

use crate::input::{Action, Bindings, Controls, Device, Gate, MAX_BINDINGS, Rebind, cap};
use crate::menu::{About, Menu, Style, steer};
use crate::notices::Notice;
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().page(Page::Keys, keys).page(Page::Listening, listen);
    app.add_systems(Update, deafen.before(steer));
}

/// No key can cancel the wait, since any key may be the one that is wanted.
const WAIT_SECONDS: f32 = 5.0;

#[derive(Resource, Default)]
struct Rebinding {
    layout: Layout,
    manner: Rebind,
    /// The bindings before each change.
    history: Vec<BTreeMap<Layout, BTreeMap<String, Vec<String>>>>,
    action: Option<Action>,
    waited: f32,
    /// It is bound once it is let go, so that the same press does not also do its new work.
    pressed: Option<String>,
}

fn name_of(layout: Layout) -> &'static str {
    match layout {
        Layout::Keyboard => "Keyboard",
        Layout::Pad => "Pads",
        Layout::FirstPlayer => "Player 1's half",
        Layout::SecondPlayer => "Player 2's half",
    }
}

fn keys(
    controls: Res<Controls>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    menu.begin("Keys and buttons", Style::List);
    let layouts = [Layout::Keyboard, Layout::Pad, Layout::FirstPlayer, Layout::SecondPlayer];
    let about = "The halves are for two players on one keyboard.";
    menu.add("Device").about(about).dial(&mut rebinding.layout, layouts.map(|it| (it, name_of(it).into())));
    let about = format!("An action can have up to {MAX_BINDINGS}.");
    let manners =
        [(Rebind::First, "Replaces the first"), (Rebind::Add, "Is added"), (Rebind::All, "Replaces all")];
    menu.add("A new key")
        .about(&about)
        .dial(&mut rebinding.manner, manners.map(|(it, name)| (it, name.into())));
    let layout = rebinding.layout;
    for &action in Action::of(layout) {
        let clashes: Vec<_> = settings
            .clashes(layout, action)
            .into_iter()
            .map(|(name, its, other)| {
                let place = if its == layout { String::new() } else { format!(" ({})", name_of(its)) };
                format!("{} is also {}{place}.", cap(name), other.name())
            })
            .collect();
        let keys = settings.bound(layout, action).into_iter().map(cap).collect::<Vec<_>>().join(" · ");
        let value = settings
            .clashes(layout, action)
            .first()
            .map_or(keys, |(name, ..)| format!("Clash: {}", cap(name)));
        let about = About::text(purpose(action)).noting(clashes.join(" "));
        if menu.add(action.name()).value(value).alarm_if(!clashes.is_empty()).tell(|| about).picked() {
            (rebinding.action, rebinding.waited, rebinding.pressed) = (Some(action), 0.0, None);
            route.open(Page::Listening);
        }
    }
    if menu.add("Put all back").about("Gives this device the keys that it came with.").picked() {
        rebinding.history.push(settings.bindings.clone());
        settings.bindings.remove(&layout);
    }
    let undo = menu.add("Undo the last change").dim_if(rebinding.history.is_empty());
    if (undo.picked() || controls.pressed(Action::Undo))
        && let Some(earlier) = rebinding.history.pop()
    {
        settings.bindings = earlier;
        menu.sound(|sounds| &sounds.unpick);
    }
}

fn purpose(action: Action) -> &'static str {
    match action {
        Action::Undo => "Takes back the last change to a deck, a hull or these keys.",
        Action::Explain => {
            "Explains the marked words on the screen. In a battle it shows the enemies and your deck too."
        }
        Action::Chart => "Opens the chart from any page of a voyage.",
        Action::Up | Action::Down | Action::Left | Action::Right => "Steps, and moves a cursor.",
        Action::Shoot => "Shoots and charges. In the draw it picks, and in menus it confirms.",
        Action::Chip => "Uses the next chip. In the draw it puts one back, and in menus it goes back.",
        Action::Guard => {
            "Guards and parries. In the draw it throws a chip away, and in a long list it searches."
        }
        Action::Draw => "Opens the draw when the gauge is full, and hoists.",
        Action::Pause => "Pauses a battle.",
        Action::Accept => "Confirms in menus. In the draw it picks, and on a picked chip it hoists.",
        Action::Back => "Goes back in menus.",
        Action::Reset => "Puts training back to its start.",
        Action::Freeze => "Stops training, and lets it run again.",
        Action::Step => "Runs training for one tick.",
        Action::Record => "Begins and ends a recording for the dummy.",
        Action::Folder => "Opens the folder for your own navis and chips.",
        Action::Problems => "Turns the page of content files that have problems.",
    }
}

/// The other devices can still cancel.
fn deafen(route: Res<Route>, rebinding: Res<Rebinding>, device: Res<Device>, mut controls: ResMut<Controls>) {
    let wanted = if rebinding.layout == Layout::Pad { Device::Pad } else { Device::Keyboard };
    if route.top() == Page::Listening && *device == wanted {
        controls.ignore();
    }
}

fn listen(
    pads: Query<&Gamepad>,
    keys: Res<ButtonInput<KeyCode>>,
    (time, gate): (Res<Time<Real>>, Res<Gate>),
    mut notice: ResMut<Notice>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    fn names<'a, T: serde::Serialize + 'a>(inputs: impl Iterator<Item = &'a T>) -> Vec<String> {
        inputs.flat_map(ron::to_string).collect()
    }
    let Rebinding { layout, manner, history, action: Some(action), waited, pressed } = &mut *rebinding else {
        return;
    };
    let (what, new, down) = match layout {
        Layout::Pad => {
            let new = names(pads.iter().flat_map(Gamepad::get_just_pressed));
            ("button", new, names(pads.iter().flat_map(Gamepad::get_pressed)))
        }
        _ => ("key", names(keys.get_just_pressed()), names(keys.get_pressed())),
    };
    *pressed = pressed.take().or(new.into_iter().min().filter(|_| !gate.is_shut()));
    *waited += if pressed.is_none() { time.delta_secs() } else { 0.0 };
    menu.begin(action.name(), Style::Dialog);
    menu.preface(format!(
        "Press any {what} for it, or wait {:.0} s to leave it as it is.",
        (WAIT_SECONDS - *waited).ceil().max(1.0)
    ));
    if let Some(name) = pressed.as_ref().filter(|name| !down.contains(name)) {
        let mut rebound = settings.clone();
        rebound.bind(*layout, *action, name, *manner);
        if rebound.can_work_menus() || !settings.can_work_menus() {
            history.push(std::mem::replace(&mut *settings, rebound).bindings);
            menu.sound(|sounds| &sounds.hoist);
        } else {
            notice.say(format!(
                "{} stays as it was: the keyboard could no longer work the menus.",
                action.name()
            ));
            menu.sound(|sounds| &sounds.refuse);
        }
        route.close(Page::Listening);
    }
    if menu.add("Cancel").picked() || *waited > WAIT_SECONDS {
        route.close(Page::Listening);
    }
}
