//! Rebinding: the list of actions, and the wait for a key.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tidewire_play::save::{Layout, Settings};
use tidewire_words::t;

use crate::input::{Action, Bindings, Caps, Controls, Device, Gate, MAX_BINDINGS, Rebind};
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
        Layout::Keyboard => t!("keyboard"),
        Layout::Pad => t!("keys-pads"),
        Layout::FirstPlayer => t!("keys-player-1s-half"),
        Layout::SecondPlayer => t!("keys-player-2s-half"),
    }
}

fn keys(
    (controls, caps): (Res<Controls>, Res<Caps>),
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    menu.begin(t!("keys-and-buttons"), Style::List);
    let layouts = [Layout::Keyboard, Layout::Pad, Layout::FirstPlayer, Layout::SecondPlayer];
    let about = t!("keys-halves-two-players");
    menu.add(t!("keys-device"))
        .about(about)
        .dial(&mut rebinding.layout, layouts.map(|it| (it, name_of(it).into())));
    let about = t!("keys-action-can-have", max_bindings = MAX_BINDINGS);
    let manners = [
        (Rebind::First, t!("keys-replaces-the-first")),
        (Rebind::Add, t!("keys-is-added")),
        (Rebind::All, t!("keys-replaces-all")),
    ];
    menu.add(t!("keys-a-new-key"))
        .about(&about)
        .dial(&mut rebinding.manner, manners.map(|(it, name)| (it, name.into())));
    let (layout, cap) = (rebinding.layout, |name: &str| caps.legends.cap(name, None));
    for &action in Action::of(layout) {
        let clashes: Vec<_> = settings
            .clashes(layout, action)
            .into_iter()
            .map(|(name, its, other)| {
                let place = if its == layout { String::new() } else { format!(" ({})", name_of(its)) };
                t!("keys-also", key = cap(name), action = other.name() + &place)
            })
            .collect();
        let keys = settings.bound(layout, action).into_iter().map(cap).collect::<Vec<_>>().join(" · ");
        let value = settings
            .clashes(layout, action)
            .first()
            .map_or(keys, |(name, ..)| t!("keys-clash", key = cap(name)));
        let about = About::text(purpose(action)).noting(clashes.join(" "));
        if menu.add(action.name()).value(value).alarm_if(!clashes.is_empty()).tell(|| about).picked() {
            (rebinding.action, rebinding.waited, rebinding.pressed) = (Some(action), 0.0, None);
            route.open(Page::Listening);
        }
    }
    if menu.add(t!("keys-put-all-back")).about(t!("keys-gives-device-keys")).picked() {
        rebinding.history.push(settings.bindings.clone());
        settings.bindings.remove(&layout);
    }
    let undo = menu.add(t!("keys-undo-last-change")).dim_if(rebinding.history.is_empty());
    if (undo.picked() || controls.pressed(Action::Undo))
        && let Some(earlier) = rebinding.history.pop()
    {
        settings.bindings = earlier;
        menu.sound(|sounds| &sounds.unpick);
    }
}

fn purpose(action: Action) -> &'static str {
    match action {
        Action::Undo => t!("keys-takes-back-last"),
        Action::Explain => {
            t!("keys-explains-marked-words")
        }
        Action::Chart => t!("keys-opens-chart-from"),
        Action::Up | Action::Down | Action::Left | Action::Right => t!("keys-steps-moves-cursor"),
        Action::Shoot => t!("keys-shoots-charges-draw"),
        Action::Chip => t!("keys-uses-next-chip"),
        Action::Guard => {
            t!("keys-guards-parries-draw")
        }
        Action::Draw => t!("keys-opens-draw-when"),
        Action::Pause => t!("keys-pauses-a-battle"),
        Action::Accept => t!("keys-confirms-menus-draw"),
        Action::Back => t!("keys-goes-back-menus"),
        Action::Reset => t!("keys-puts-training-back"),
        Action::Freeze => t!("keys-stops-training-lets"),
        Action::Step => t!("keys-runs-training-one"),
        Action::Record => t!("keys-begins-ends-recording"),
        Action::Folder => t!("keys-opens-folder-own"),
        Action::Problems => t!("keys-turns-page-content"),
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
            ("keys-press-button", new, names(pads.iter().flat_map(Gamepad::get_pressed)))
        }
        _ => ("keys-press-key", names(keys.get_just_pressed()), names(keys.get_pressed())),
    };
    *pressed = pressed.take().or(new.into_iter().min().filter(|_| !gate.is_shut()));
    *waited += if pressed.is_none() { time.delta_secs() } else { 0.0 };
    menu.begin(action.name(), Style::Dialog);
    menu.preface(t!(what, seconds = (WAIT_SECONDS - *waited).ceil().max(1.0) as u32));
    if let Some(name) = pressed.as_ref().filter(|name| !down.contains(name)) {
        let mut rebound = settings.clone();
        rebound.bind(*layout, *action, name, *manner);
        if rebound.can_work_menus() || !settings.can_work_menus() {
            history.push(std::mem::replace(&mut *settings, rebound).bindings);
            menu.sound(|sounds| &sounds.hoist);
        } else {
            notice.say(t!("keys-refused", action = action.name()));
            menu.sound(|sounds| &sounds.refuse);
        }
        route.close(Page::Listening);
    }
    if menu.add(t!("cancel")).picked() || *waited > WAIT_SECONDS {
        route.close(Page::Listening);
    }
}
