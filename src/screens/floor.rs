//! Lays the interface over things that are painted in a room.

use bevy::prelude::*;
use tidewire_view::{Frame, Lens};

use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_floor.after(Frame::Overlay));
}

const LAYOUT: Vec2 = Vec2::new(1280.0, 720.0);

/// It lies exactly over the room's picture, whatever size the interface has been given.
#[derive(Component)]
pub(crate) struct Floor;

fn fit_floor(mut floors: Query<&mut Node, With<Floor>>, window: Single<&Window>, scale: Res<UiScale>) {
    let size = LAYOUT * Lens::scale(&window) / scale.0;
    for mut floor in &mut floors {
        floor.set_if_neq(Node { align_self: AlignSelf::Center, ..sized(size.x, size.y) });
    }
}

/// A part of the room's picture, for a child of a `Floor`.
pub(crate) fn over(area: Rect) -> Node {
    let (corner, size) = (100.0 * area.min / LAYOUT, 100.0 * area.size() / LAYOUT);
    floating(Node {
        left: percent(corner.x),
        top: percent(corner.y),
        width: percent(size.x),
        height: percent(size.y),
        ..default()
    })
}
