//! What is behind the menus: the cabin, or the line-up of the battle that a page would begin.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use tidewire_battle::Game;
use tidewire_content::Moment;
use tidewire_places::Place;
use tidewire_play::modes::Mode;
use tidewire_play::run::Task;
use tidewire_play::save::Progress;
use tidewire_play::session::Session;
use tidewire_play::voyage::Expedition;
use tidewire_view::audio::Jukebox;
use tidewire_view::{Cabin, ContentChanged, Frame, Lens, Lineup, Room, Scene, enter_scene};

use super::draw::Drawing;
use super::route::{Page, Route};
use super::sheet::Entering;
use super::story::Telling;
use super::theme::Overhead;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>();
    app.add_observer(|_: On<ContentChanged>, mut backdrop: ResMut<Backdrop>| backdrop.shown = None);
    app.add_systems(OnExit(Scene::Lineup), |mut backdrop: ResMut<Backdrop>| backdrop.shown = None);
    let choose = (choose_scene, choose_tune).chain().in_set(Frame::Scene);
    app.add_systems(Update, (choose, frame.after(Frame::Advance).before(Frame::Show)));
    app.add_systems(PostUpdate, measure_cards.after(UiSystems::PostLayout));
}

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

/// A battle, the workshop and a place are entered by whatever opens their pages, and are left here.
pub(super) fn choose_scene(world: &mut World) {
    let route = world.resource::<Route>();
    if route.is_on_the_raft() || route.has(Page::Place) {
        return;
    }
    if world.contains_resource::<Expedition>() && route.top() != Page::Story {
        world.resource_mut::<Backdrop>().wanted = None;
    }
    let (catalog, progress, backdrop) =
        (&world.resource::<Game>().catalog, world.resource::<Progress>(), world.resource::<Backdrop>());
    let scene = *world.resource::<State<Scene>>().get();
    if let Some(mode) = backdrop.wanted.clone() {
        let wanted = (mode, progress.navi.clone(), progress.temper.clone());
        if backdrop.shown.as_ref() == Some(&wanted) {
            return;
        }
        // Terms that cannot be played, such as no enemy, leave the last line-up on show.
        match wanted.0.plan(catalog, progress, 0) {
            Ok(plan) => Lineup::show(plan.setup, plan.stage, world),
            Err(_) if scene == Scene::Lineup => {}
            Err(_) => return show_cabin(world),
        }
        world.resource_mut::<Backdrop>().shown = Some(wanted);
    } else {
        show_cabin(world);
    }
}

fn show_cabin(world: &mut World) {
    let (catalog, progress) = (&world.resource::<Game>().catalog, world.resource::<Progress>());
    let navi = match world.get_resource::<Expedition>() {
        Some(trip) => catalog.navi(&trip.run.navi).ok(),
        None => progress.navi(catalog).ok(),
    };
    let run = world.get_resource::<Expedition>().map(|it| &it.run);
    let story = world
        .resource::<Telling>()
        .moment(catalog)
        .filter(|_| world.resource::<Route>().top() == Page::Story);
    let room = match run.map(|it| (&it.task, it.is_at_a_yard())) {
        _ if story == Some(Moment::Cabin) => Room::Cabin,
        Some((_, true)) => Room::Yard,
        Some((Task::Shop(_), _)) => Room::Trader,
        Some(_) => Room::Salvage,
        None => Room::Cabin,
    };
    let cabin = Cabin { room, navi, forms: progress.outfit(catalog) };
    match world.get_resource_mut::<Cabin>().filter(|it| it.room == room) {
        Some(mut shown) => *shown = cabin,
        None => enter_scene(world, Scene::Cabin, |world| world.insert_resource(cabin)),
    }
}

fn choose_tune(
    scene: Res<State<Scene>>,
    trip: Option<Res<Expedition>>,
    game: Res<Game>,
    mut jukebox: ResMut<Jukebox>,
) {
    let own = |name: &str| Some(format!("assets/music/{name}.ogg").as_str().into());
    jukebox.interlude = match (scene.get(), trip.as_ref().map(|trip| (&trip.place, &trip.run.sea))) {
        (Scene::Battle | Scene::Workshop, _) | (Scene::Place, Some((Some(Place::Duel(_)), _))) => None,
        (_, Some((Some(Place::Hold(_)), _))) => own("hold"),
        (_, Some((_, sea))) => {
            game.catalog.seas.get(sea).and_then(|it| it.music.clone()).or_else(|| own("voyage"))
        }
        (_, None) => own("title"),
    };
}

fn frame(route: Res<Route>, session: Option<Res<Session>>, drawing: Drawing, mut lens: ResMut<Lens>) {
    lens.steps_aside = !route.is_on_the_raft() || route.is_inspecting_the_raft();
    let fills_the_layout = matches!(
        route.top(),
        Page::Cabin
            | Page::Wares
            | Page::Closer
            | Page::Result
            | Page::Story
            | Page::Seas
            | Page::Dare
            | Page::Event
            | Page::Summary
            | Page::Record
    ) || [Page::Editor, Page::Stowage, Page::Workshop, Page::Chart, Page::Atlas]
        .into_iter()
        .any(|it| route.has(it));
    let is_crowded = session.as_ref().is_some_and(|it| it.viewer.is_some() || it.has_two_players());
    lens.needs = if fills_the_layout || is_crowded || drawing.is_open() {
        None
    } else {
        Some(if route.has(Page::Battle) { FIGHT } else { MENUS })
    };
}

fn measure_cards(
    cards: Query<(&ComputedNode, &UiGlobalTransform), With<Overhead>>,
    entering: Query<(), With<Entering>>,
    window: Single<&Window>,
    mut lens: ResMut<Lens>,
) {
    // A card that drops into place overshoots.
    if entering.is_empty() {
        let feet = cards.iter().map(|(node, place)| place.translation.y + node.size.y / 2.0);
        lens.covered = feet.fold(0.0, f32::max) / window.scale_factor();
    }
}
