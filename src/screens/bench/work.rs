//! The game's own work in a frame, with nothing drawn, and which systems do it.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use bevy::app::{FixedMain, Main};
use bevy::ecs::schedule::{ScheduleLabel, SystemWithAccess};
use bevy::ecs::system::{Adapt, AdapterSystem, RunSystemError};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use tidewire_battle::Game;
use tidewire_play::bench::{Figures, milliseconds, quantile};
use tidewire_play::session::{Plan, Session, TICK};
use tidewire_view::Scene;

use super::courses::{FIRST_ATTACKS, endless_battles};
use crate::play::{Benchmarking, Playing, enter};

const LOOK: usize = 120;
const FRAMES: usize = 1800;
const PLAYS: usize = 5;
const SYSTEMS_NAMED: usize = 25;
/// For the slowest fiftieth of the frames.
const SLOW_NAMED: usize = 8;

/// Each system's nanoseconds, by its name.
type Clocks = BTreeMap<String, Arc<AtomicU64>>;

struct Timed(Arc<AtomicU64>);

impl Adapt<SystemWithAccess> for Timed {
    type In = ();
    type Out = ();

    fn adapt(
        &mut self,
        (): (),
        run: impl FnOnce(()) -> Result<(), RunSystemError>,
    ) -> Result<(), RunSystemError> {
        let start = Instant::now();
        let result = run(());
        self.0.fetch_add(start.elapsed().as_nanos() as u64, Ordering::Relaxed);
        result
    }
}

fn time_systems(app: &mut App) -> Clocks {
    let mut clocks = Clocks::new();
    for (label, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        // These only run other schedules.
        if [Main.intern(), FixedMain.intern()].iter().any(|it| **it == *label) {
            continue;
        }
        let systems = &mut schedule.graph_mut().systems;
        let timed = systems.iter().filter(|it| it.1.system_type() != TypeId::of::<ApplyDeferred>());
        for key in Vec::from_iter(timed.map(|it| it.0)) {
            let Some(place) = systems.get_mut(key) else { continue };
            let system = std::mem::replace(place, SystemWithAccess::new(Box::new(ApplyDeferred)));
            let name = system.name();
            let clock = Timed(clocks.entry(name.shortname().to_string()).or_default().clone());
            *place = SystemWithAccess::new(Box::new(AdapterSystem::new(clock, system, name)));
        }
    }
    clocks
}

fn frames_until(app: &mut App, is_met: impl Fn(&World) -> bool) -> Result<(), String> {
    while !is_met(app.world()) {
        app.update();
        if app.should_exit().is_some() {
            return Err("the game stopped on the error above".into());
        }
    }
    Ok(())
}

fn begin(app: &mut App, plan: &Plan) -> Result<(), String> {
    enter(plan.clone()).apply(app.world_mut());
    app.world_mut().resource_mut::<Session>().skip_to(FIRST_ATTACKS);
    frames_until(app, |it| it.resource::<Playing>().begun)
}

/// In milliseconds.
fn time_frames(app: &mut App, count: usize) -> Vec<f64> {
    (0..count).map(|_| milliseconds(|| app.update())).collect()
}

/// A game whose frames are a tick each, and any clocks on its systems.
struct Timing(App, Clocks);

/// A frame's milliseconds, and each system's.
type Frame = (f64, Vec<f64>);

impl Timing {
    fn new(mut app: App, clock: fn(&mut App) -> Clocks) -> Result<Self, String> {
        app.finish();
        app.cleanup();
        let clocks = clock(&mut app);
        app.insert_resource(Benchmarking).insert_resource(TimeUpdateStrategy::ManualDuration(TICK));
        frames_until(&mut app, |it| *it.resource::<State<Scene>>() != Scene::Loading)?;
        Ok(Self(app, clocks))
    }

    /// The slowest frame first.
    fn play(&mut self, plan: &Plan, pause: Duration) -> Result<Vec<Frame>, String> {
        let Self(app, clocks) = self;
        let take = || Vec::from_iter(clocks.values().map(|it| it.swap(0, Ordering::Relaxed) as f64 / 1e6));
        begin(app, plan)?;
        time_frames(app, LOOK);
        take();
        let frame = |_| {
            std::thread::sleep(pause);
            (milliseconds(|| app.update()), take())
        };
        let mut frames = Vec::from_iter((0..FRAMES).map(frame));
        frames.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(frames)
    }
}

/// `build` makes an app with no window.
pub fn time_work(build: impl Fn() -> App, only: Option<&str>) -> Result<Figures, String> {
    // Hundreds of clocks take time of their own, so whole frames are timed without them.
    let mut bare = Timing::new(build(), |_| Clocks::new())?;
    let mut looks = Vec::new();
    for plan in endless_battles(&bare.0.world().resource::<Game>().catalog, only)? {
        begin(&mut bare.0, &plan)?;
        looks.push((quantile(time_frames(&mut bare.0, LOOK), 0.5), plan));
    }
    let (_, busiest) = looks.iter().max_by(|a, b| a.0.total_cmp(&b.0)).ok_or("there is no encounter")?;
    let mut plays = (0..PLAYS).map(|_| bare.play(busiest, Duration::ZERO)).collect::<Result<Vec<_>, _>>()?;
    plays.sort_by(|a, b| a[FRAMES / 100].0.total_cmp(&b[FRAMES / 100].0));
    let mut figures =
        Figures(vec![("busiest_encounter", busiest.encounter.as_ref().map(|it| it.id.clone()).into())]);
    // After a pause a frame finds the processor's cache cold, as it does in play.
    for (names, frames) in [
        (["work_ms_median", "work_ms_99th", "work_ms_worst"], &plays[PLAYS / 2]),
        (["paced_ms_median", "paced_ms_99th", "paced_ms_worst"], &bare.play(busiest, TICK)?),
    ] {
        figures.add_spread(names, frames.iter().map(|it| it.0).collect());
    }
    let mut clocked = Timing::new(build(), time_systems)?;
    let (frames, clocks) = (clocked.play(busiest, TICK)?, &clocked.1);
    for (prefix, frames, named) in
        [("ms_in", &frames[..], SYSTEMS_NAMED), ("slow_ms_in", &frames[..FRAMES / 50], SLOW_NAMED)]
    {
        let mean = |system: usize| frames.iter().map(|it| it.1[system]).sum::<f64>() / frames.len() as f64;
        let mut systems = Vec::from_iter(clocks.keys().enumerate().map(|(place, name)| (mean(place), name)));
        systems.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (time, name) in systems.iter().take(named) {
            figures.add(format!("{prefix} {name}").leak(), *time);
        }
        figures
            .add(format!("{prefix}_other_systems").leak(), systems.iter().skip(named).map(|it| it.0).sum());
    }
    Ok(figures)
}
