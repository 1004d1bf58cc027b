//! Shuts the gate on every change in what the buttons do, whichever page or scene made it.

use bevy::prelude::*;
use tidewire_play::session::Session;
use tidewire_view::{Drama, SceneChanged};

use super::draw::Drawing;
use super::menu::Menu;
use super::play::Playing;
use super::route::{Page, Route};
use crate::input::{Action, Arrival, Controls, Gate, ReadDevices};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entered>().add_systems(PreUpdate, notice_arrivals.before(ReadDevices));
    app.add_observer(|_: On<SceneChanged>, mut entered: ResMut<Entered>| entered.0 += 1);
}

/// Counts the scenes of play, since one battle may follow another on the same page.
#[derive(Resource, Default)]
struct Entered(u32);

#[derive(Clone, Copy, Default, PartialEq)]
struct Situation {
    page: Page,
    is_play: bool,
    /// These tell one stretch of a page from the next.
    turns: [u32; 3],
}

fn notice_arrivals(
    (route, menu, entered): (Res<Route>, Res<Menu>, Res<Entered>),
    (session, playing, drama): (Option<Res<Session>>, Option<Res<Playing>>, Option<Res<Drama>>),
    drawing: Drawing,
    controls: Res<Controls>,
    mut gate: ResMut<Gate>,
    mut last: Local<Situation>,
) {
    let (page, is_played) = (route.top(), session.is_some_and(|it| it.has_person()));
    let is_watching = drama.is_some_and(|it| it.staged().is_some()) || playing.is_some_and(|it| it.is_taught);
    let stretch = match page {
        Page::Battle if is_played && is_watching => 1,
        Page::Battle if is_played && drawing.is_open() => 2,
        _ => 0,
    };
    let is_play = page == Page::Place || page == Page::Battle && is_played && stretch == 0;
    // A menu's backdrop changes as its cursor moves.
    let scenes = if page.has_menu() { 0 } else { entered.0 };
    let now = Situation { page, is_play, turns: [stretch, scenes, menu.turns] };
    if now != *last {
        // The controls are still the last frame's.
        let is_asked = [Action::Pause, Action::Explain, Action::Chart].iter().any(|&it| controls.pressed(it));
        gate.shut(if is_play {
            Arrival::Play
        } else if matches!(last.page, Page::Battle | Page::Place) && page.has_menu() && !is_asked {
            Arrival::Ending
        } else if last.is_play || !controls.is_any_pressed() {
            Arrival::Sudden
        } else {
            Arrival::Asked
        });
        *last = now;
    }
}
