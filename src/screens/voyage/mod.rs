//! A voyage's pages. Whenever one of them closes, whatever the voyage has due opens next.

mod ashore;
mod chart;
mod endings;
mod gunnery;
mod hud;
mod quay;
mod tags;
mod wares;

use bevy::prelude::*;
use tidewire_content::Level;
use tidewire_play::modes::{Drill, Mode};
use tidewire_play::save::Progress;
use tidewire_play::session::Plan;
use tidewire_play::voyage::{Due, Expedition};
use tidewire_view::Frame;

use super::notices::Notice;
use super::play::{begin, fight};
use super::route::{Page, Route};
use super::{Launch, Opening};

pub(super) use ashore::Visit;
pub(super) use quay::Quay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((quay::plugin, chart::plugin, wares::plugin, ashore::plugin, endings::plugin));
    app.add_plugins((hud::plugin, gunnery::plugin, tags::plugin));
    let direct = direct.run_if(resource_exists::<tidewire_play::session::Session>);
    app.add_systems(Update, direct.after(Frame::Control).before(super::backdrop::dress));
}

/// What the command line asks of the `Expedition` that the app is given.
#[derive(Clone, Copy)]
pub struct Sailing {
    /// It has a seed of the player's, and so is not just a call to go on.
    pub is_named: bool,
    /// The CPU plays the place.
    pub pilot: Option<Level>,
    pub last_tick: Option<u32>,
}

pub(super) fn embark(trip: Expedition) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(trip);
        world.resource_mut::<Route>().open(Page::Underway);
    }
}

/// A saved voyage is never given up but by a choice on the quay.
pub(super) fn cast_off(world: &mut World) {
    let Opening::Voyage(sailing) = world.resource::<Launch>().opening else { return };
    let Some(trip) = world.remove_resource::<Expedition>() else { return };
    let trip = match world.resource::<Progress>().voyage.clone() {
        _ if trip.is_outing => trip,
        None => Expedition::set_sail(trip.run, &mut world.resource_mut()),
        Some(saved) if !sailing.is_named || saved.seed == trip.run.seed => Expedition::resume(saved),
        Some(_) => {
            world.resource_mut::<Quay>().seed = Some(trip.run.seed);
            return world
                .resource_mut::<Notice>()
                .say("A voyage is under way. Go on with it, or begin the new one.");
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
    let catalog = world.resource::<Launch>().catalog.clone();
    let due = world.resource_mut::<Expedition>().due(&catalog);
    match due {
        Ok(Due::Course) => world.resource_mut::<Route>().open(Page::Chart),
        Ok(Due::Wares) => world.resource_mut::<Route>().open(Page::Wares),
        Ok(Due::Place) => land(world),
        Ok(Due::Fight(terms)) => fight(Mode::Voyage(terms)).apply(world),
        Ok(Due::End) => world.resource_mut::<Route>().open(Page::Landfall),
        Err(cause) => {
            world.resource_mut::<Notice>().say(format!("This voyage cannot go on for now: {cause}"))
        }
    }
    let mut route = world.resource_mut::<Route>();
    if route.top() == Page::Underway {
        route.back();
    }
}

/// The raft is out of sight, and its stage lends the place a sky.
fn land(world: &mut World) {
    let launch = world.resource::<Launch>();
    let stage = launch
        .catalog
        .sea(&world.resource::<Expedition>().run.sea)
        .and_then(|it| launch.catalog.stage(&it.stage));
    let plain = Mode::Training(Drill::default()).plan(&launch.catalog, &Progress::default(), 0);
    let sailing = if let Opening::Voyage(sailing) = launch.opening { Some(sailing) } else { None };
    if let (Ok(stage), Ok(plain)) = (stage, plain) {
        begin(Plan { stage, ..plain }).apply(world);
    }

    world.insert_resource(Visit::new(sailing.filter(|_| world.resource::<Expedition>().is_outing)));
    world.resource_mut::<Route>().open(Page::Ashore);
}

fn mark(name: &str, library: &tidewire_view::Library) -> Handle<Image> {
    library.picture(&format!("assets/voyage/{name}.png").as_str().into()).unwrap_or_default()
}
