//! The benchmarks that need a window: a course of battles, each of which is timed frame by frame.

mod courses;
mod idle;
mod places;
mod work;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeUpdateStrategy;
use tidewire_play::bench::{Figures, megabytes};
use tidewire_play::save::Settings;
use tidewire_play::session::{MAX_TICKS_A_FRAME, Plan, Session, TICK};
use tidewire_view::{Loading, Scene, count_assets};

use super::play::{Benchmarking, Playing, enter};

pub use idle::time_idling;
pub use places::Tour;
pub use work::time_work;

/// Frames for portraits to be taken and cards to slide in, which are not timed.
const WARM_UP: usize = 8;

#[derive(Resource)]
pub struct Course {
    legs: VecDeque<Leg>,
    /// When the last leg is over it gives the figures, or else more legs.
    judge: fn(&mut Self) -> Option<Figures>,
    laps: Vec<Lap>,
    lap: Option<Lap>,
    started: Instant,
    /// Seconds from the start to the title.
    launch: Option<f64>,
    frames: usize,
    last_frame: Instant,
    pipelines: Arc<AtomicUsize>,
    figures: Arc<OnceLock<Figures>>,
}

#[derive(Clone)]
struct Leg {
    plan: Plan,
    from: u32,
    pace: Pace,
}

#[derive(Clone, Copy)]
enum Pace {
    /// In real time, for this many seconds.
    Timed(f64),
    /// To its end on a fixed clock, passing over this many ticks between frames.
    Fixed(u32),
}

struct Lap {
    leg: Leg,
    /// In milliseconds.
    frames: Vec<f64>,
    /// At its end: entities, assets, megabytes, and shader pipelines that were made during it.
    census: [f64; 4],
}

impl Course {
    fn new(legs: impl IntoIterator<Item = Leg>, judge: fn(&mut Self) -> Option<Figures>) -> Self {
        let (laps, lap, launch, frames, pipelines, figures) = default();
        let (legs, started, last_frame) = (legs.into_iter().collect(), Instant::now(), Instant::now());
        Self { legs, judge, laps, lap, started, launch, frames, last_frame, pipelines, figures }
    }

    pub fn run(self, app: &mut App, is_low: bool, figures: Arc<OnceLock<Figures>>) {
        let pipelines = self.pipelines.clone();
        let count =
            move |cache: Res<PipelineCache>| pipelines.store(cache.pipelines().count(), Ordering::Relaxed);
        app.sub_app_mut(RenderApp).add_systems(Render, count.in_set(RenderSystems::Cleanup));
        run_flat_out(app, is_low);
        app.insert_resource(Self { figures, ..self })
            .insert_resource(Benchmarking)
            .add_systems(Last, time_frame.run_if(not(in_state(Scene::Loading))));
    }

    /// Says whether the lap goes on.
    fn time(&mut self, world: &mut World) -> bool {
        let (now, pipelines) = (Instant::now(), self.pipelines.load(Ordering::Relaxed) as f64);
        let milliseconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f64() * 1000.0;
        let Some(lap) = &mut self.lap else { return false };
        self.frames += usize::from(world.resource::<Playing>().begun);
        if self.frames <= WARM_UP {
            lap.census[3] = pipelines;
            return true;
        }
        lap.frames.push(milliseconds);
        let mut session = world.resource_mut::<Session>();
        let goes_on = match lap.leg.pace {
            Pace::Timed(seconds) => lap.frames.iter().sum::<f64>() < seconds * 1000.0,
            Pace::Fixed(unseen) => {
                let (was_finished, tick) = (session.is_finished(), session.battle().tick());
                session.skip_to(tick + unseen);
                !was_finished
            }
        };
        if !goes_on {
            let entities = world.query::<Entity>().iter(world).count();
            lap.census =
                [entities as f64, count_assets(world) as f64, megabytes(), pipelines - lap.census[3]];
        }
        goes_on
    }

    fn begin_next_leg(&mut self, world: &mut World) {
        self.laps.extend(self.lap.take());
        if self.legs.is_empty()
            && let Some(figures) = (self.judge)(self)
        {
            _ = self.figures.set(figures);
            world.write_message(AppExit::Success);
        }
        let Some(leg) = self.legs.pop_front() else { return };
        world.insert_resource(match leg.pace {
            Pace::Timed(_) => TimeUpdateStrategy::Automatic,
            Pace::Fixed(_) => TimeUpdateStrategy::ManualDuration(TICK * (MAX_TICKS_A_FRAME - 1)),
        });
        enter(leg.plan.clone()).apply(world);
        world.resource_mut::<Session>().skip_to(leg.from);
        (self.frames, self.lap) = (0, Some(Lap { leg, frames: Vec::new(), census: default() }));
    }
}

fn run_flat_out(app: &mut App, is_low: bool) {
    app.insert_resource(Settings { low_detail: is_low, vsync: false, ..default() });
    app.insert_resource(bevy::winit::WinitSettings::continuous());
}

fn time_frame(world: &mut World) {
    world.resource_scope(|world, mut course: Mut<Course>| {
        if course.launch.is_none() {
            // A frame is on the screen once the second after it has been worked out.
            let is_loading = world.query::<&Loading>().iter(world).next().is_some();
            course.frames = if is_loading { 0 } else { course.frames + 1 };
            course.launch = (course.frames == 3).then(|| course.started.elapsed().as_secs_f64());
        } else if course.figures.get().is_none() && !course.time(world) {
            course.begin_next_leg(world);
        }
    });
}
