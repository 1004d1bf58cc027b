//! Starting a battle, and running it on the window's clock.

use std::time::Duration;

use bevy::prelude::*;

use super::menu::Choices;
use super::notices::Notice;
use super::spoils::Locker;
use super::{Launch, Opening, Screen};
use crate::battle::Phase;
use crate::input::Controls;
use crate::session::{Latch, Plan, Session};
use crate::view::{Frame, Loading, SessionChanged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Latch>().init_resource::<Playing>();
    app.add_systems(OnEnter(Screen::Battle), begin_launched_battle);
    app.add_systems(Update, advance.run_if(not(in_state(Screen::Workshop))).in_set(Frame::Advance));
}

#[derive(Resource, Default)]
pub(super) struct Playing {
    pub paused: bool,
    /// False until the battle's art has loaded.
    pub begun: bool,
    pub since_finish: Duration,
    /// Content has changed since the battle began.
    pub is_outdated: bool,
}

/// Replaces the battle on show.
pub(super) fn begin(plan: Plan) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(Session::new(&world.resource::<Launch>().rules, plan));
        world.insert_resource(Playing::default());
        world.trigger(SessionChanged);
    }
}

fn begin_launched_battle(launch: Res<Launch>, mut commands: Commands) -> Result {
    if let Opening::Battle(recipe) = &launch.opening {
        commands.queue(begin(recipe(&launch.catalog)?));
    }
    Ok(())
}

/// Begins the battle on show again, with the content as it is now if that can still be done.
pub(super) fn renew(
    launch: Res<Launch>,
    choices: Res<Choices>,
    locker: Res<Locker>,
    session: Res<Session>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let plan = match &launch.opening {
        Opening::Battle(recipe) => recipe(&launch.catalog),
        _ => choices.plan(&launch.catalog, &locker),
    };
    commands.queue(begin(plan.unwrap_or_else(|cause| {
        notice.say(format!("This battle stays as it was: {cause}"));
        session.plan.clone()
    })));
}

fn advance(
    loading: Query<(), With<Loading>>,
    screen: Res<State<Screen>>,
    controls: Res<Controls>,
    launch: Res<Launch>,
    mut time: ResMut<Time<Virtual>>,
    mut playing: ResMut<Playing>,
    mut session: ResMut<Session>,
    mut latch: ResMut<Latch>,
) {
    // A new battle's puppets have not asked for their models on its first frame.
    playing.begun |= loading.is_empty() && !playing.is_changed();
    let running = *screen == Screen::Battle && playing.begun && !playing.paused;
    let in_play = matches!(session.battle().round().phase, Phase::Fight | Phase::Countdown { .. });
    latch.read(controls.down, running && in_play);

    let (before, elapsed) = (session.battle().tick(), if running { time.delta() } else { Duration::ZERO });
    session.advance(elapsed, &mut latch);
    if session.is_finished() {
        playing.since_finish += elapsed;
    }
    if let Some(trace) = launch.trace.filter(|_| session.battle().tick() != before) {
        trace(&session);
    }
    time.set_relative_speed(f32::from(!playing.paused));
}
