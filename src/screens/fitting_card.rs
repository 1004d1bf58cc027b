//! A fitting or a trait, as the pages show it.

use bevy::prelude::*;
use tidewire_content::{Cell, FittingDef, Spot};
use tidewire_play::cards::{Line, fitting_lines, paragraph};
use tidewire_play::stowage::cells_of;
use tidewire_view::Library;
use tidewire_words::{called, capital, local, t};

use super::terms::prose;
use super::text_fit::ems;
use super::theme::*;

/// One without a picture, or whose picture is bad, shows its initial.
pub(super) fn emblem(
    def: &FittingDef,
    size: f32,
    library: &Library,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    theme.logo(
        def.picture.as_ref().and_then(|it| library.picture(it)),
        local(&def.name),
        default(),
        size,
        parent,
    );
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
    let need = def.needs.map(|need| t!("fitting-works", need = called("need", need)));
    let facts = [capital(called("rarity", def.rarity)), t!("fitting-weighs", weight = def.weight)];
    if def.shape.is_some() {
        Vec::from_iter(facts.into_iter().chain(need)).join(" · ")
    } else {
        capital(t!("content-trait"))
    }
}

/// The gains, and under them the drawbacks in red. They share `room` by their lengths.
pub(super) fn show_lines(
    lines: &[Line],
    size: f32,
    room: [f32; 2],
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    let [gains, drawbacks] = [false, true].map(|it| paragraph(lines, it));
    let rows = (room[1] / (1.2 * size)).floor().max(1.0);
    let for_drawbacks =
        (ems(&drawbacks) * size / room[0]).ceil().min((rows / 2.0).floor().max(1.0)) * 1.2 * size;
    for (words, height, color) in
        [(gains, room[1] - for_drawbacks, INK), (drawbacks, for_drawbacks + 1.0, VERMILION)]
    {
        if !words.is_empty() {
            parent.spawn(prose(theme, &words, size, [room[0], height], color));
        }
    }
}

/// Its picture and shape, beside its name and what it does. `room` is its width, and the height for its numbers.
pub(super) fn show_fitting(
    def: &FittingDef,
    room: [f32; 2],
    library: &Library,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    let width = room[0] - 92.0;
    parent.spawn(Node { width: px(room[0]), align_items: AlignItems::FlexStart, ..row(10.0) }).with_children(
        |card| {
            let left =
                Node { width: px(80), align_items: AlignItems::Center, flex_shrink: 0.0, ..column(2.0) };
            card.spawn(left).with_children(|left| {
                emblem(def, 76.0, library, theme, left);
                show_shape(def, 10.0, COBALT, left);
            });
            card.spawn(Node { width: px(width), ..column(0.0) }).with_children(|words| {
                let name = theme.fitted(local(&def.name), 24.0, [width * 0.46, 29.0], COBALT);
                let facts = prose(theme, &fitting_facts(def), 16.0, [width * 0.52, 20.0], VIOLET);
                words.spawn((Node { height: px(29), ..spread(4.0) }, children![name, facts]));
                words.spawn(theme.fitted(
                    local(&def.text),
                    16.0,
                    [width, (room[1] / 3.0).max(20.0)],
                    FADED_INK,
                ));
                show_lines(&fitting_lines(def), 17.0, [width, room[1]], theme, words);
            });
        },
    );
}
