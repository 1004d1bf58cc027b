//! A chip as the draw and the HUD show it.

use bevy::prelude::*;

use super::theme::*;
use crate::battle::{Battle, Blow, Body, Forecast, Source, nearest_enemy};
use crate::content::{COLUMNS, ChipDef, Def, PanelId, PanelSet, ROWS};
use crate::view::asset_path;

/// A chip without a picture, or whose picture is bad, shows a bare plate.
pub(super) fn chip_picture(chip: &Def<ChipDef>, width: f32, assets: &AssetServer) -> impl Bundle {
    let image = chip.picture.as_ref().map(|named| assets.load(asset_path(&chip.file.sibling(named))));
    picture(image.unwrap_or(bevy::image::TRANSPARENT_IMAGE_HANDLE), width, width * 0.75)
}

/// The raft in small, with the panels that the chip would hit from where its user stands, in this wind.
pub(super) fn area_diagram(
    chip: &Def<ChipDef>,
    user: &Body,
    battle: &Battle,
    parent: &mut ChildSpawnerCommands,
) {
    let panels = battle.panels();
    let (Some(from), Some(attack)) = (battle.position(user), &chip.attack) else { return };
    let mut source = Source::of(user);
    source.target = nearest_enemy(from, user.side, battle.bodies(), panels);
    let (mut sure, mut possible) = (PanelSet::default(), PanelSet::default());
    let on_blow = &mut |blow: Blow| if blow.is_guess { &mut possible } else { &mut sure }.insert(blow.at);
    Forecast::new(panels, battle.weather().wind, battle.obstacles(), on_blow).attack(attack, &source, from);
    let grid = Node {
        display: Display::Grid,
        flex_shrink: 0.0,
        grid_template_columns: RepeatedGridTrack::px(COLUMNS as u16, 17.0),
        grid_template_rows: RepeatedGridTrack::px(ROWS as u16, 15.0),
        column_gap: px(2),
        row_gap: px(2),
        ..default()
    };
    parent.spawn(grid).with_children(|grid| {
        for at in PanelId::all() {
            let cell = Node { justify_content: JustifyContent::Center, ..row(0.0) };
            let fill = match () {
                _ if sure.contains(at) => SAFFRON,
                _ if possible.contains(at) => SAFFRON.mix(&CREAM, 0.6),
                _ => CREAM,
            };
            let mut cell = grid.spawn(plate(cell, fill, 1.0, 2.0));
            let is_seen = |body: &&Body| !body.traits.hides || body.statuses.invisible == 0;
            if let Some(body) = panels[at].occupant.and_then(|id| battle.get::<Body>(id)).filter(is_seen) {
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
