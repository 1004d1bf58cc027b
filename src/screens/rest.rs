//! Brings the picture to rest while nobody is there, so that the game uses next to no power.

use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitPlugin, WinitSettings};
use tidewire_battle::Game;
use tidewire_play::net::Link;
use tidewire_view::Loading;

use super::Launch;
use super::autosave::Autosave;
use super::route::{Page, Route};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<WinitPlugin>() && app.world().resource::<Launch>().capture.is_none() {
        let now = Instant::now();
        app.insert_resource(Rest { stirred: now, last_frame: now, is_covered: false, liveliness: 1.0 });
        app.add_systems(Last, (listen, slow_down).chain());
    }
}

const QUIET_SECONDS: f32 = 30.0;
/// Long enough for a notice to be read.
const UNFOCUSED_SECONDS: f32 = 8.0;
/// The sea is seen to fall calm, so that it is not taken for a hang.
const SLOWING_SECONDS: f32 = 2.0;
/// Keys and the mouse wake the game themselves. Changed files and pads have to be looked for.
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);
const BETWEEN_LOOKS_AT_A_PAD: Duration = Duration::from_millis(100);

#[derive(Resource)]
struct Rest {
    stirred: Instant,
    last_frame: Instant,
    is_covered: bool,
    liveliness: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    Focused,
    Unfocused,
    Hidden,
}

/// How fast time passes, from 1 to 0.
pub fn liveliness(attention: Attention, is_a_menu: bool, quiet_seconds: f32) -> f32 {
    let patience = match attention {
        Attention::Hidden => return 0.0,
        _ if !is_a_menu => return 1.0,
        Attention::Focused => QUIET_SECONDS,
        Attention::Unfocused => UNFOCUSED_SECONDS,
    };
    1.0 - ((quiet_seconds - patience) / SLOWING_SECONDS).clamp(0.0, 1.0)
}

fn listen(
    (mut window, mut pads): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    mut covers: MessageReader<WindowOccluded>,
    (game, route, loading): (Res<Game>, Res<Route>, Query<(), With<Loading>>),
    mut page: Local<Page>,
    mut rest: ResMut<Rest>,
) {
    rest.is_covered = covers.read().last().map_or(rest.is_covered, |it| it.occluded);
    let has_turned = std::mem::replace(&mut *page, route.top()) != route.top();
    if window.read().count() + pads.read().count() > 0
        || has_turned
        || game.is_changed()
        || !loading.is_empty()
    {
        rest.stirred = Instant::now();
    }
}

fn slow_down(
    (window, pads): (Single<&Window>, Query<(), With<Gamepad>>),
    (route, link, autosave): (Res<Route>, Option<Res<Link>>, Option<Res<Autosave>>),
    (mut pacing, mut strategy): (ResMut<WinitSettings>, ResMut<TimeUpdateStrategy>),
    mut clock: ResMut<Time<Real>>,
    mut rest: ResMut<Rest>,
    _: NonSendMarker,
) {
    let is_minimized =
        || WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|it| it.is_minimized() == Some(true)));
    let attention = match window.focused {
        false if rest.is_covered || is_minimized() => Attention::Hidden,
        false => Attention::Unfocused,
        true => Attention::Focused,
    };
    let is_a_menu = !route.has(Page::Workshop) && !matches!(route.top(), Page::Battle | Page::Place);
    // Another player is waiting on this game, or a save is to be tried again.
    let is_needed = link.is_some() || autosave.is_some_and(|it| it.failure.is_some());
    let now = Instant::now();
    let share =
        if is_needed { 1.0 } else { liveliness(attention, is_a_menu, (now - rest.stirred).as_secs_f32()) };
    let (was, frame) = (rest.liveliness, now - rest.last_frame);
    (rest.liveliness, rest.last_frame) = (share, now);
    if share < 1.0 {
        *strategy = TimeUpdateStrategy::ManualDuration(frame.mul_f32(share));
    } else if was < 1.0 {
        (*strategy, *clock) = (TimeUpdateStrategy::Automatic, resumed(&clock, now));
    }
    if share == 0.0 {
        let is_at_a_pad = !pads.is_empty() && attention == Attention::Focused;
        let mode =
            UpdateMode::reactive_low_power(if is_at_a_pad { BETWEEN_LOOKS_AT_A_PAD } else { BETWEEN_LOOKS });
        *pacing = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    } else if was == 0.0 {
        *pacing = default();
    }
}

/// The same time, counted on from now, so that nothing jumps.
fn resumed(clock: &Time<Real>, now: Instant) -> Time<Real> {
    let mut resumed = Time::<Real>::new(clock.startup());
    for instant in [now - clock.elapsed(), now] {
        resumed.update_with_instant(instant);
    }
    resumed
}
