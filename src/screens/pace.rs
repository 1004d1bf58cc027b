//! How the frames are run.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// Must come after every other plugin. A frame's systems are too small to repay being shared out among threads.
pub(super) fn plugin(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
