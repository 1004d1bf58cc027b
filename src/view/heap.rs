//! Has glibc give memory back. Left to itself it keeps a heap for each thread, and the gaps in them stay resident.

use bevy::prelude::*;

use super::{Loading, SceneChanged};

/// Must come before the engine starts its threads.
pub fn plugin(app: &mut App) {
    for (option, value) in [(libc::M_MMAP_THRESHOLD, 1 << 18), (libc::M_ARENA_MAX, 2)] {
        // SAFETY: it only sets one of the allocator's options.
        unsafe { libc::mallopt(option, value) };
    }
    app.init_resource::<FramesToTrim>()
        .add_observer(|_: On<SceneChanged>, mut frames: ResMut<FramesToTrim>| frames.0 = SETTLING_FRAMES)
        .add_systems(Last, trim_after_loading);
}

/// For the renderer to take a new battle's art, and let go of the last one's.
const SETTLING_FRAMES: u32 = 6;

#[derive(Resource, Default)]
struct FramesToTrim(u32);

fn trim_after_loading(loading: Query<(), With<Loading>>, mut frames: ResMut<FramesToTrim>) {
    if frames.0 > 0 && loading.is_empty() {
        frames.0 -= 1;
        if frames.0 == 0 {
            // SAFETY: it only gives back pages that are free.
            unsafe { libc::malloc_trim(0) };
        }
    }
}
