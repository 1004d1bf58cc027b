//! Has glibc give memory back. Left to itself it keeps a heap for each thread, and the gaps in them stay resident.

use bevy::prelude::*;

use super::{Loading, SceneChanged};

/// From this size an allocation is mapped by itself, and so leaves no gap.
const MAPPED_WHILE_LOADING: i32 = 1 << 18;
/// A software renderer makes and frees buffers of nearly this size on every frame, and mapping each would slow it.
const MAPPED_IN_PLAY: i32 = 2 << 20;
/// The frames after loading on which the heap is trimmed. By the first the renderer has taken the new scene's art and
/// let go of the last one's, by the second the portraits are taken, and by the third the shaders are built.
const TRIMS: [u32; 3] = [6, 20, 90];

/// Must come before the engine starts its threads.
pub fn plugin(app: &mut App) {
    set(libc::M_ARENA_MAX, 2);
    set(libc::M_TRIM_THRESHOLD, 2 * MAPPED_IN_PLAY);
    set(libc::M_MMAP_THRESHOLD, MAPPED_WHILE_LOADING);
    app.init_resource::<FramesSinceLoading>()
        .add_observer(begin_loading)
        .add_systems(Last, trim_after_loading);
}

fn set(option: i32, value: i32) {
    // SAFETY: it only sets one of the allocator's options.
    unsafe { libc::mallopt(option, value) };
}

#[derive(Resource, Default)]
struct FramesSinceLoading(u32);

fn begin_loading(_: On<SceneChanged>, mut frames: ResMut<FramesSinceLoading>) {
    frames.0 = 0;
    set(libc::M_MMAP_THRESHOLD, MAPPED_WHILE_LOADING);
}

fn trim_after_loading(loading: Query<(), With<Loading>>, mut frames: ResMut<FramesSinceLoading>) {
    if loading.is_empty() {
        frames.0 = frames.0.saturating_add(1);
        if TRIMS.contains(&frames.0) {
            // SAFETY: it only gives back pages that are free.
            unsafe { libc::malloc_trim(0) };
            set(libc::M_MMAP_THRESHOLD, MAPPED_IN_PLAY);
        }
    }
}
