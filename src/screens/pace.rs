//! How the frames are run.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::ui::UiSystems;

/// Must come after every other plugin. A frame's systems are too small to repay being shared out among threads.
pub(super) fn plugin(app: &mut App) {
    // The game follows the mouse by itself.
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
    app.configure_sets(PostUpdate, UiSystems::Stack.run_if(is_restacked));
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn is_restacked(
    nodes: Query<(), (With<Node>, Or<(Changed<Children>, Changed<ZIndex>, Changed<GlobalZIndex>)>)>,
    mut gone: RemovedComponents<Node>,
) -> bool {
    // A new node has a new `ZIndex`.
    gone.read().count() > 0 || !nodes.is_empty()
}
