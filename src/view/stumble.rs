//! On a lost graphics device, the engine panics in the middle of the frame, before it hears of the loss. This holds
//! such a panic for one frame, in which `recovery` may claim it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bevy::ecs::error::ErrorContext;
use bevy::ecs::schedule::{
    FixedBitSet, ScheduleLabel, SingleThreadedExecutor, SystemExecutor, SystemSchedule, default_executor,
};
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::{RenderDevice, RenderGraph};
use bevy::render::{Render, RenderApp};

use super::direct::Direct;

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    // A schedule that a panic passes through is lost.
    for label in
        [Render.intern(), RenderGraph.intern(), bevy::core_pipeline::Core3d.intern(), Direct.intern()]
    {
        renderer.edit_schedule(label, |it| _ = it.set_executor(Catching(executor())));
    }
    renderer.add_systems(ExtractSchedule, |world: &mut World| {
        if let Some(Stumble(cause)) = world.remove_resource() {
            resume_unwind(SyncCell::to_inner(cause));
        }
    });
}

/// The systems are too small to repay being shared out, but on macOS one of them has to go to the main thread.
fn executor() -> Box<dyn SystemExecutor> {
    if cfg!(target_os = "macos") { default_executor() } else { Box::new(SingleThreadedExecutor::new()) }
}

#[derive(Resource)]
pub(super) struct Stumble(SyncCell<Box<dyn Any + Send>>);

struct Catching(Box<dyn SystemExecutor>);

impl SystemExecutor for Catching {
    fn init(&mut self, schedule: &SystemSchedule) {
        self.0.init(schedule);
    }

    fn run(
        &mut self,
        schedule: &mut SystemSchedule,
        world: &mut World,
        skip: Option<&FixedBitSet>,
        on_error: fn(BevyError, ErrorContext),
    ) {
        if let Err(cause) = catch_unwind(AssertUnwindSafe(|| self.0.run(schedule, world, skip, on_error))) {
            // One thread stops at a panic. This executor goes on to the end, and gives the window its picture back.
            let mut thorough = default_executor();
            thorough.init(schedule);
            _ = catch_unwind(AssertUnwindSafe(|| thorough.run(schedule, world, skip, on_error)));
            self.0 = executor();
            self.0.init(schedule);
            // Makes the device report itself.
            _ = catch_unwind(AssertUnwindSafe(|| {
                world.resource::<RenderDevice>().poll(PollType::wait_indefinitely())
            }));
            world.insert_resource(Stumble(SyncCell::new(cause)));
        }
    }

    fn set_apply_final_deferred(&mut self, value: bool) {
        self.0.set_apply_final_deferred(value);
    }
}
