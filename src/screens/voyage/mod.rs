//! A voyage's pages. Whenever one of them closes, whatever the voyage has due opens next.

mod chart;
mod dares;
mod endings;
mod events;
mod gunnery;
mod history;
mod holds;
mod hud;
mod place;
mod quay;
mod rerun;
mod seas;
mod stops;
mod tags;
mod wares;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Moment;
use tidewire_play::modes::Mode;
use tidewire_play::save::Progress;
use tidewire_play::session::DEFAULT_STAGE;
use tidewire_play::voyage::{Due, Expedition};
use tidewire_view::{Frame, Outdoors, Scene, enter_scene};
use tidewire_words::{retold, t};

use super::backdrop::Backdrop;
use super::notices::Notice;
use super::play::fight;
use super::route::{Page, Route};
use super::story::tell_what_waits;
use super::{Launch, Opening, Sailing};

pub(super) use place::Visit;
pub(super) use quay::Quay;
pub(super) use rerun::{Rerun, watch_duel};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((quay::plugin, chart::plugin, wares::plugin, place::plugin, endings::plugin));
    app.add_plugins((hud::plugin, gunnery::plugin, holds::plugin, tags::plugin, rerun::plugin));
    app.add_plugins((seas::plugin, dares::plugin, events::plugin, history::plugin));
    app.add_systems(Update, direct.in_set(Frame::Scene).before(super::backdrop::choose_scene));
}

pub(super) fn embark(trip: Expedition) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(trip);
        world.resource_mut::<Route>().open(Page::Underway);
    }
}

/// A saved voyage is never given up but by a choice on the quay.
pub(super) fn cast_off(sailing: Sailing, world: &mut World) {
    let Some(trip) = world.remove_resource::<Expedition>() else { return };
    let catalog = world.resource::<Game>().catalog.clone();
    let trip = match world.resource::<Progress>().voyage.clone() {
        _ if trip.is_outing => trip,
        None => {
            let mut trip = Expedition::set_sail(trip.run, &catalog, &mut world.resource_mut());
            // A picture is of the chart.
            if sailing.last_tick.is_some() {
                trip.choose_sea(0, &catalog, &mut world.resource_mut());
            }
            trip
        }
        Some(saved) if !sailing.is_named || saved.seed == trip.run.seed => Expedition::resume(saved),
        Some(_) => {
            world.resource_mut::<Quay>().seed = Some(trip.run.seed);
            return world.resource_mut::<Notice>().say(t!("voyage-voyage-under-way"));
        }
    };
    embark(trip).apply(world);
}

fn direct(world: &mut World) {
    if !world.resource::<Route>().has(Page::Underway) {
        return drop(world.remove_resource::<Expedition>());
    } else if world.resource::<Route>().top() != Page::Underway {
        return;
    }
    let catalog = world.resource::<Game>().catalog.clone();
    let due = world
        .resource_scope(|world, mut trip: Mut<Expedition>| trip.due(&catalog, &mut world.resource_mut()));
    let is_outing = world.resource::<Expedition>().is_outing;
    // A voyage's summary comes before the words in the cabin.
    if !is_outing && due.is_ok() && tell_what_waits(|at| at != Moment::Cabin || due != Ok(Due::End), world) {
        let fight = if let Ok(Due::Fight(it)) = due { Some(Mode::Voyage(it)) } else { None };
        return world.resource_mut::<Backdrop>().wanted = fight;
    }
    match due {
        Ok(Due::Course) if is_outing => {}
        Ok(Due::End) if !is_outing => world.resource_mut::<Route>().open(Page::Summary),
        Ok(Due::Seas) => world.resource_mut::<Route>().open(Page::Seas),
        Ok(Due::Dare) => world.resource_mut::<Route>().open(Page::Dare),
        Ok(Due::Event) => world.resource_mut::<Route>().open(Page::Event),
        Ok(Due::Course) => world.resource_mut::<Route>().open(Page::Chart),
        Ok(Due::Wares) => wares::open(world),
        Ok(Due::Place) => land(world),
        Ok(Due::Fight(terms)) => fight(Mode::Voyage(terms)).apply(world),
        Ok(Due::End) => world.resource_mut::<Route>().open(Page::Landfall),
        Err(cause) => {
            world
                .resource_mut::<Notice>()
                .say(t!("voyage-voyage-cannot-go", cause = retold(&cause.to_string())));
        }
    }
    let mut route = world.resource_mut::<Route>();
    if route.top() == Page::Underway {
        route.back();
    }
}

/// The sea's stage lends the place a sky.
fn land(world: &mut World) {
    let (catalog, trip) = (&world.resource::<Game>().catalog, world.resource::<Expedition>());
    let stage = catalog
        .sea(&trip.run.sea)
        .and_then(|sea| catalog.stage(&sea.stage))
        .or_else(|_| catalog.stage(DEFAULT_STAGE));
    let visit = Visit::new(match world.resource::<Launch>().opening {
        Opening::Voyage(sailing) if trip.is_outing => Some(sailing),
        Opening::Duel(_, last_tick) => Some(Sailing { is_named: true, pilot: None, last_tick }),
        _ => None,
    });
    enter_scene(world, Scene::Place, |world| {
        if let Ok(stage) = stage {
            world.insert_resource(Outdoors::new(stage));
        }
        world.insert_resource(visit);
    });
    world.resource_mut::<Route>().open(Page::Place);
}

fn mark(name: &str, library: &tidewire_view::Library) -> Handle<Image> {
    library.picture(&format!("assets/voyage/{name}.png").as_str().into()).unwrap_or_default()
}
