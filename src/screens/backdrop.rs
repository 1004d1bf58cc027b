//! What is behind the menus: the cabin, or the battle that a page would begin.

use bevy::prelude::*;
use tidewire_places::Place;
use tidewire_play::modes::{Drill, Mode};
use tidewire_play::save::Progress;
use tidewire_play::session::Session;
use tidewire_play::voyage::Expedition;
use tidewire_view::audio::Jukebox;
use tidewire_view::{Cabin, ContentChanged, Frame, Lens};

use super::Launch;
use super::draw::Drawing;
use super::play::begin;
use super::route::{Page, Route};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>();
    app.add_observer(|_: On<ContentChanged>, mut backdrop: ResMut<Backdrop>| backdrop.shown = None);
    let systems = (dress.before(Frame::Advance), frame.after(Frame::Advance).before(Frame::Show));
    app.add_systems(Update, systems.after(Frame::Control).run_if(resource_exists::<Session>));
}

/// In a window this tall, the draw's board is clear of the far row.
const ROOMY_HEIGHT: f32 = 840.0;
/// The least room that each is laid out for.
const MENUS: Vec2 = Vec2::new(1066.0, 600.0);
const FIGHT: Vec2 = Vec2::new(1164.0, 654.0);

/// A page that wants neither leaves it as it is.
#[derive(Resource, Default)]
pub(super) struct Backdrop {
    /// With none, the cabin.
    pub wanted: Option<Mode>,
    /// With the navi and the temper that it was set up for.
    shown: Option<(Mode, String, Option<String>)>,
}

pub(super) fn dress(
    route: Res<Route>,
    launch: Res<Launch>,
    (progress, trip): (Res<Progress>, Option<Res<Expedition>>),
    mut backdrop: ResMut<Backdrop>,
    mut cabin: ResMut<Cabin>,
    mut jukebox: ResMut<Jukebox>,
    mut commands: Commands,
) {
    jukebox.interlude = match trip.as_ref().map(|it| &it.place) {
        _ if route.is_on_the_raft() => None,
        Some(Some(Place::Duel(_))) if route.has(Page::Ashore) => None,
        Some(Some(Place::Hold(_))) => Some("hold"),
        Some(_) => Some("voyage"),
        None => Some("title"),
    };
    if route.is_on_the_raft() || route.has(Page::Ashore) {
        (backdrop.shown, cabin.0) = (None, None);
        return;
    }
    backdrop.wanted.take_if(|_| trip.is_some());
    let navi = trip
        .map_or_else(|| progress.navi(&launch.catalog), |it| launch.catalog.navi(&it.run.navi))
        .ok()
        .filter(|_| backdrop.wanted.is_none());
    cabin.0 = navi.map(|navi| (navi, progress.outfit(&launch.catalog)));
    // Out of sight behind the cabin is a plain raft, from which chips' diagrams are drawn.
    let mode = backdrop.wanted.clone().unwrap_or_else(|| Mode::Training(Drill::default()));
    let wanted = (mode, progress.navi.clone(), progress.temper.clone());
    if backdrop.shown.as_ref() != Some(&wanted) {
        wanted.0.plan(&launch.catalog, &progress, 0).into_iter().for_each(|plan| commands.queue(begin(plan)));
        backdrop.shown = Some(wanted);
    }
}

fn frame(
    route: Res<Route>,
    session: Res<Session>,
    drawing: Drawing,
    window: Single<&Window>,
    mut lens: ResMut<Lens>,
) {
    // A pilot's draw is over in a moment.
    let has_draw = drawing.is_open() && (session.has_person() || session.viewer.is_some());
    // Two players' cards hang as low as the draw's board.
    let has_board = has_draw || session.has_two_players() && route.has(Page::Battle);
    lens.makes_room = has_board && window.height() / Lens::scale(&window) < ROOMY_HEIGHT;
    lens.steps_aside = !route.is_on_the_raft();
    lens.needs = match () {
        _ if session.viewer.is_some() && route.has(Page::Battle) => None,
        _ if drawing.is_open() || route.has(Page::Editor) || route.has(Page::Workshop) => None,
        _ if route.has(Page::Chart) => Some(FIGHT),
        // Any larger, two players' cards would hide the far row.
        _ if route.has(Page::Battle) => Some(FIGHT).filter(|_| !session.has_two_players()),
        _ => Some(MENUS),
    };
}
