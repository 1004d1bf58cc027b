//! Takes in content that changes while the game is open. A battle under way keeps what it began with.

use std::sync::Arc;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Problem, Reload, Watch, complain, missing_art};
use tidewire_play::session::Session;
use tidewire_view::{ContentChanged, Frame, Library};
use tidewire_words::t;

use super::Launch;
use super::notices::Notice;
use super::play::{Playing, again};
use super::route::{Page, Route};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_watching);
    app.add_systems(Update, take_reload.run_if(resource_exists::<Watching>).in_set(Frame::Control));
}

#[derive(Resource)]
pub(super) struct Watching(pub Watch);

fn start_watching(game: Res<Game>, launch: Res<Launch>, library: Res<Library>, mut commands: Commands) {
    if launch.capture.is_some() {
        return;
    }
    for problem in missing_art(&game.store, &game.catalog) {
        library.report(problem);
    }
    match Watch::start(game.store.clone(), game.rules.behaviour_names()) {
        Ok(watch) => commands.insert_resource(Watching(watch)),
        Err(error) => {
            let cause =
                format!("changes will show only at the next start, since it cannot be watched: {error}");
            library.report(Problem::new(launch.folder.display(), cause));
        }
    }
}

fn take_reload(world: &mut World) {
    let Some(Reload { catalog, missing_art }) = world.resource::<Watching>().0.take() else { return };
    let old = std::mem::replace(&mut world.resource_mut::<Game>().catalog, Arc::new(catalog));
    let problems = world.resource::<Game>().catalog.problems.iter();
    for problem in problems.filter(|it| !old.problems.contains(it)) {
        complain(format_args!("warning: {problem}"));
    }
    world.resource::<Library>().forget();
    for problem in missing_art {
        world.resource::<Library>().report(problem);
    }
    world.trigger(ContentChanged { old });

    let session = world.get_resource::<Session>().filter(|_| world.resource::<Route>().has(Page::Battle));
    if session.is_some_and(|session| session.plan.seating.is_given()) {
        return;
    }
    let (is_battle, is_under_way) =
        (session.is_some(), session.is_some_and(|it| it.battle().round().fought > 0));
    if let Some(mut playing) = world.get_resource_mut::<Playing>() {
        playing.is_outdated = true;
    }
    world.resource_mut::<Notice>().mention(if is_under_way {
        t!("reload-content-changed-start")
    } else {
        t!("reload-content-reloaded")
    });
    if is_battle && !is_under_way {
        let is_paused = world.resource::<Route>().has(Page::Pause);
        again(world);
        if is_paused {
            world.resource_mut::<Route>().open(Page::Pause);
        }
    }
}
