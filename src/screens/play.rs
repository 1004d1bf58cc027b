//! Starting a battle, running it on the window's clock, and taking its result.

use std::time::Duration;

use bevy::prelude::*;
use tidewire_battle::{Activity, Body, Game, Phase, TICKS_A_SECOND};
use tidewire_content::complain;
use tidewire_play::modes::{self, Mode, Rewards};
use tidewire_play::net::Link;
use tidewire_play::save::{Progress, Rush, Settings};
use tidewire_play::session::{Latches, PARTNER, Plan, Seating, Session, TICK, fresh_seed};
use tidewire_play::voyage::{Expedition, News};
use tidewire_view::audio::Speaker;
use tidewire_view::{Drama, Frame, Loading, Moment, Occasion, Outdoors, Scene, SceneResources, enter_scene};
use tidewire_words::{retold, t};

use super::autosave::LastWords;
use super::notices::Notice;
use super::route::{Page, Route};
use super::{Launch, Opening};
use crate::input::{Controls, Device};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Session>(Scene::Battle).owned_by::<Playing>(Scene::Battle);
    app.owned_by::<Latches>(Scene::Battle).owned_by::<Rewards>(Scene::Battle);
    app.add_systems(OnExit(Scene::Battle), |mut time: ResMut<Time<Virtual>>| time.set_relative_speed(1.0));
    app.add_systems(Last, keep_place.in_set(LastWords));
    let systems = (advance, record, conclude.run_if(not(resource_exists::<Benchmarking>))).chain();
    app.add_systems(Update, systems.run_if(in_state(Scene::Battle)).in_set(Frame::Advance));
}

/// While it is there, no battle goes on to its result.
#[derive(Resource)]
pub(super) struct Benchmarking;

/// Time to see the last blow, and to stop pressing buttons.
const RESULT_DELAY: Duration = Duration::from_millis(1500);

/// Of effects, while a blow holds the battle.
const HIT_STOP_SPEED: f32 = 0.15;
/// A slow frame does not skip a moment.
const LONGEST_FRAME: f32 = 0.1;
const READY_SECONDS: f32 = 1.0;

#[derive(Resource, Default)]
pub(super) struct Playing {
    /// None for a battle that the command line gave.
    pub mode: Option<Mode>,
    /// False until the battle's art has loaded.
    pub begun: bool,
    frames: u32,
    traced: u32,
    pub since_finish: Duration,
    /// From the finish to the result.
    pub result_delay: Duration,
    is_settled: bool,
    /// It stands still for a tip.
    pub is_taught: bool,
    /// Content has changed since the battle began.
    pub is_outdated: bool,
    /// Training or a replay stands still, but for a tick whenever one is asked for.
    pub is_frozen: bool,
    pub owes_a_tick: bool,
    /// Seconds for which the picture moves though the battle is frozen.
    pub settles_for: f32,
    /// Seconds until a replay that was taken over goes on.
    pub waits_for: f32,
}

/// Enters the battle scene, afresh if it is on show already, and opens its page.
pub(super) fn show(session: Session, world: &mut World) {
    let is_taken_over = matches!(session.plan.seating, Seating::TakenOver { .. });
    enter_scene(world, Scene::Battle, move |world| {
        world.insert_resource(Outdoors::new(session.plan.stage.clone()));
        world.insert_resource(session);
        world.insert_resource(Playing {
            result_delay: RESULT_DELAY,
            waits_for: if is_taken_over { READY_SECONDS } else { 0.0 },
            ..default()
        });
        world.init_resource::<Latches>();
        world.init_resource::<Rewards>();
    });
    world.resource_mut::<Route>().open(Page::Battle);
}

/// The same from a plan.
pub(super) fn enter(plan: Plan) -> impl Command<Out = ()> {
    move |world: &mut World| show(Session::new(&world.resource::<Game>().rules, plan), world)
}

/// Goes into a battle, or says why it cannot be had.
pub(super) fn fight(mode: Mode) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if mode == Mode::Rush {
            world.resource_mut::<Progress>().rush.get_or_insert(Rush { seed: fresh_seed(), ..default() });
        }
        let (game, progress) = (world.resource::<Game>(), world.resource::<Progress>());
        let session = match (
            mode.plan(&game.catalog, progress, fresh_seed()),
            mode.bookmark(progress),
            &world.resource::<Launch>().shelf,
        ) {
            (Ok(plan), Some(name), Some(shelf)) => Session::resume(game, plan, name, shelf),
            (Ok(plan), ..) => Session::new(&game.rules, plan),
            (Err(cause), ..) => {
                return world
                    .resource_mut::<Notice>()
                    .say(t!("battle-battle-cannot-begin", cause = retold(&cause.to_string())));
            }
        };
        let is_resumed = session.battle().tick() > 0 && !session.is_finished();
        show(session, world);
        world.resource_mut::<Playing>().mode = Some(mode);
        if is_resumed {
            world.resource_mut::<Route>().open(Page::Pause);
        }
    }
}

/// Begins the battle on show again, with the content as it is now if that can still be done.
pub(super) fn again(world: &mut World) {
    let (playing, launch) = (world.resource::<Playing>(), world.resource::<Launch>());
    if let Some(mode) = playing.mode.clone() {
        return fight(mode).apply(world);
    }
    let mut plan = world.resource::<Session>().plan.clone();
    match &launch.opening {
        _ if plan.seating.is_given() => {}
        Opening::Battle(recipe) if playing.is_outdated => match recipe(&world.resource::<Game>().catalog) {
            Ok(renewed) => plan = renewed,
            Err(cause) => world
                .resource_mut::<Notice>()
                .say(t!("battle-battle-stays-as", cause = retold(&cause.to_string()))),
        },
        _ if matches!(plan.seating, Seating::Script(_)) => {}
        _ => plan.setup.seed = fresh_seed(),
    }
    enter(plan).apply(world);
}

pub(super) fn advance(
    loading: Query<(), With<Loading>>,
    route: Res<Route>,
    (controls, device): (Res<Controls>, Res<Device>),
    launch: Res<Launch>,
    (settings, link, clock): (Res<Settings>, Option<Res<Link>>, Res<Time<Real>>),
    mut time: ResMut<Time<Virtual>>,
    mut playing: ResMut<Playing>,
    mut session: ResMut<Session>,
    mut latches: ResMut<Latches>,
    mut drama: ResMut<Drama>,
) {
    // A new battle's puppets have not asked for their models on its first frame.
    playing.frames = playing.frames.saturating_add(1);
    playing.begun |= loading.is_empty() && playing.frames > 1;
    let is_shared = session.plan.seating.is_shared() && route.has(Page::Battle);
    let is_up = is_shared || matches!(route.top(), Page::Battle | Page::Result);
    if is_up && playing.begun {
        playing.waits_for = (playing.waits_for - time.delta_secs()).max(0.0);
    }
    playing.settles_for -= clock.delta_secs();
    let is_stopped = link.is_some_and(|link| link.has_ended()) && !session.is_finished();
    let running = is_up && playing.begun && playing.waits_for == 0.0 && !is_stopped;
    if route.answering == Page::Battle && controls.accepts() && drama.staged().is_some() {
        drama.skip();
    }
    let (is_watched, stop) = (drama.staged().is_some() || playing.is_taught, drama.stopping());
    drama.advance(if is_up && playing.begun { clock.delta_secs().min(LONGEST_FRAME) } else { 0.0 });
    let in_play =
        matches!(session.battle().round().phase, Phase::Fight | Phase::Countdown { .. }) && !is_watched;
    for (seat, latch) in session.seats().zip(&mut latches.0) {
        // A combo needs a press for each cut.
        let activity = session.battle().get::<Body>(seat).map(|body| &body.activity);
        let chains = matches!(activity, Some(Activity::Action(action)) if action.attack.then.is_some());
        latch.toggles_charge = settings.toggle_charge && !chains;
        // The pointer holds a direction for just as long as it wants steps.
        let wait = if *device == Device::Mouse && !session.is_pair() { 0 } else { settings.repeat_wait };
        latch.repeat_wait = u32::from(wait) * TICKS_A_SECOND / 1000;
        // The press that closes the pause is not the battle's.
        latch.read(controls.of(seat, &session).down, running && in_play && route.answering == Page::Battle);
    }
    let steps = std::mem::take(&mut playing.owes_a_tick);
    let elapsed = if running && playing.is_frozen {
        TICK * u32::from(steps)
    } else if running && stop.is_none() && !playing.is_taught {
        time.delta()
    } else {
        Duration::ZERO
    };
    session.advance(elapsed, &mut latches);
    if session.is_finished() && session.viewer.is_none() || session.is_lesson_done() {
        playing.since_finish += elapsed;
        if let Some(Moment { occasion: occasion @ Occasion::Downfall, age, .. }) = drama.moment {
            playing.result_delay =
                playing.since_finish + Duration::from_secs_f32((occasion.seconds() - age).max(0.0));
        }
    }
    if let Some(trace) = launch.trace.filter(|_| session.battle().tick() != playing.traced) {
        trace(&session);
        playing.traced = session.battle().tick();
    }
    let is_solo = session.is_solo() && playing.since_finish.is_zero();
    let is_jolted = stop.is_some_and(|it| !matches!(it.occasion, Occasion::Entrance | Occasion::Phase(_)));
    time.set_relative_speed(if !is_up || playing.is_taught {
        0.0
    } else if is_jolted {
        HIT_STOP_SPEED
    } else if playing.is_frozen {
        f32::from(steps || playing.settles_for > 0.0)
    } else if is_solo {
        f32::from(settings.speed) / 100.0
    } else {
        session.viewer.as_ref().map_or(1.0, |viewer| viewer.speed as f32 / 100.0)
    });
}

/// A voyage's or a rush's battle is written down as it goes, and to its very last tick when it is paused or left.
fn keep_place(
    (launch, route): (Res<Launch>, Res<Route>),
    exits: MessageReader<AppExit>,
    mut session: If<ResMut<Session>>,
    mut notice: ResMut<Notice>,
) {
    let is_still = route.top() != Page::Battle || !exits.is_empty();
    if let Some(Err(failure)) = launch.shelf.as_ref().map(|shelf| session.keep_place(is_still, shelf)) {
        complain(format_args!("warning: {failure}"));
        notice.say(failure);
    }
}

fn record(
    launch: Res<Launch>,
    route: Res<Route>,
    mut session: ResMut<Session>,
    mut notice: ResMut<Notice>,
    mut has_failed: Local<bool>,
) {
    // A picture that a script takes is no battle.
    let shelf = launch.shelf.as_ref().filter(|_| route.has(Page::Battle) && launch.capture.is_none());
    if let Some(Err(failure)) = shelf.map(|shelf| session.record(shelf))
        && !std::mem::replace(&mut *has_failed, true)
    {
        complain(format_args!("warning: {failure}"));
        notice.say(failure);
    }
}

fn conclude(
    mut session: ResMut<Session>,
    (game, launch): (Res<Game>, Res<Launch>),
    mut route: ResMut<Route>,
    mut playing: ResMut<Playing>,
    mut progress: ResMut<Progress>,
    (mut rewards, trip): (ResMut<Rewards>, Option<ResMut<Expedition>>),
    mut speaker: Speaker,
    mut commands: Commands,
) {
    if route.top() != Page::Battle {
        return;
    }
    if let Some(mode) = &playing.mode {
        modes::note_sightings(mode, &session, &mut progress);
    }
    let is_practice = matches!(playing.mode, Some(Mode::Lesson(_) | Mode::Training(_)));
    let partner_is_spent = session.tutor.is_some() && session.battle().hoisted(PARTNER).next().is_none();
    if is_practice && !session.is_lesson_done() && (session.is_finished() || partner_is_spent) {
        return commands.queue(again);
    }
    if !playing.since_finish.is_zero() && !std::mem::replace(&mut playing.is_settled, true) {
        *rewards = modes::settle(playing.mode.as_ref(), &session, &game.catalog, &mut progress);
        if let Some(mut trip) = trip.filter(|_| playing.mode.is_some()) {
            rewards.forms = trip.after_fight(session.battle(), &session.deeds, &game.catalog, &mut progress);
            rewards.news = std::mem::take(&mut trip.news);
            if rewards.news.iter().any(|it| matches!(it, News::Feat(..))) {
                speaker.play(|sounds| &sounds.feat);
            }
            if let Some(Err(cause)) =
                launch.shelf.as_ref().map(|it| session.keep_as_last_of(progress.voyages.sailed, it))
            {
                complain(format_args!(
                    "warning: this battle cannot be kept for the voyage's history: {cause}"
                ));
            }
        }
        if is_practice {
            speaker.play(|sounds| &sounds.win);
        }
    }
    match rewards.next.clone() {
        _ if playing.since_finish < playing.result_delay => {}
        Some(lesson @ Mode::Lesson(_)) => commands.queue(fight(lesson)),
        _ if session.plan.seating.is_shared() => route.open(Page::Score),
        _ => route.open(Page::Result),
    }
}
