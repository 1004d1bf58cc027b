//! A fitting or a trait, as the pages show it.

use bevy::prelude::*;
use tidewire_content::{Cell, FittingDef, Spot};
use tidewire_play::stowage::cells_of;
use tidewire_view::Library;

use super::theme::*;

/// One without a picture, or whose picture is bad, shows its initial.
pub(super) fn emblem(
    def: &FittingDef,
    size: f32,
    library: &Library,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    theme.logo(def.picture.as_ref().and_then(|it| library.picture(it)), &def.name, default(), size, parent);
}

/// Its cells, each this wide.
pub(super) fn show_shape(def: &FittingDef, cell: f32, color: Color, parent: &mut ChildSpawnerCommands) {
    let cells = cells_of(def, Spot::default());
    let span = |of: fn(&Cell) -> i8| cell * f32::from(cells.iter().map(of).max().map_or(0, |last| last + 1));
    parent.spawn(sized(span(|it| it.0), span(|it| it.1))).with_children(|shape| {
        for &(column, row) in &cells {
            let node = Node {
                left: px(cell * f32::from(column)),
                top: px(cell * f32::from(row)),
                ..floating(sized(cell - 1.0, cell - 1.0))
            };
            shape.spawn((node, BackgroundColor(color)));
        }
    });
}

pub(super) fn fitting_facts(def: &FittingDef) -> String {
    let need = def.needs.map(|need| format!(" · works {}", need.in_words())).unwrap_or_default();
    if def.shape.is_some() {
        format!("{:?} · weighs {}{need}", def.rarity, def.weight)
    } else {
        "Trait".into()
    }
}

/// Its picture and shape, beside its name and what it does.
pub(super) fn show_fitting(
    def: &FittingDef,
    width: f32,
    library: &Library,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    let room = width - 96.0;
    parent.spawn(Node { width: px(width), align_items: AlignItems::FlexStart, ..row(12.0) }).with_children(
        |card| {
            card.spawn(Node {
                width: px(80),
                align_items: AlignItems::Center,
                flex_shrink: 0.0,
                ..column(2.0)
            })
            .with_children(|left| {
                emblem(def, 76.0, library, theme, left);
                show_shape(def, 10.0, COBALT, left);
            });
            card.spawn(column(0.0)).with_children(|words| {
                words.spawn(theme.fitted(&def.name, 26.0, [room, 32.0], COBALT));
                words.spawn(theme.fitted(&fitting_facts(def), 17.0, [room, 22.0], VIOLET));
                words.spawn(theme.fitted(&def.text, 19.0, [room, 50.0], INK));
            });
        },
    );
}
