//! A chip as the draw and the HUD show it.

use bevy::prelude::*;

use super::theme::*;
use crate::battle::{Battle, Body, Card, nearest_enemy, reach};
use crate::content::{COLUMNS, PanelId, ROWS};
use crate::view::asset_path;

/// A chip without a picture, or whose picture is bad, shows a bare plate.
pub(super) fn chip_picture(card: &Card, width: f32, assets: &AssetServer) -> impl Bundle {
    let image = card.def.picture.as_ref().map(|named| assets.load(asset_path(&card.def.file.sibling(named))));
    picture(image.unwrap_or(bevy::image::TRANSPARENT_IMAGE_HANDLE), width, width * 0.75)
}

/// The raft in small, with the panels that the chip would hit from where its user stands, in this wind.
pub(super) fn area_diagram(card: &Card, user: &Body, battle: &Battle, parent: &mut ChildSpawnerCommands) {
    let panels = battle.panels();
    let Some(from) = battle.position(user) else { return };
    let target = nearest_enemy(from, user.side, battle.bodies(), panels);
    let reached = reach(&card.def.attack.parts, user, from, target, panels, battle.round().wind);
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(COLUMNS as u16, 17.0),
        grid_template_rows: RepeatedGridTrack::px(ROWS as u16, 15.0),
        column_gap: px(2),
        row_gap: px(2),
        ..default()
    };
    parent.spawn(grid).with_children(|grid| {
        for at in PanelId::all() {
            let cell = Node { justify_content: JustifyContent::Center, ..row(0.0) };
            let mut cell =
                grid.spawn(plate(cell, if reached.contains(at) { SAFFRON } else { SAND }, 1.0, 2.0));
            if let Some(body) = panels[at].occupant.and_then(|id| battle.get::<Body>(id)) {
                cell.with_child(plate(
                    sized(9.0, 9.0),
                    if body.is_fighter() { of_side(body.side) } else { BRASS },
                    1.0,
                    5.0,
                ));
            }
        }
    });
}
