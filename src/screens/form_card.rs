//! A temper, a rig or a bond, as the pages show it.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Def, FormDef};
use tidewire_play::cards::form_lines;
use tidewire_words::{called, local};

use super::fitting_card::show_lines;
use super::terms::prose;
use super::theme::*;

pub(super) fn kind_of(form: &FormDef) -> &'static str {
    called("form", &form.kind)
}

/// `room` is its width, and the height for its numbers.
pub(super) fn show_form(
    form: &Def<FormDef>,
    room: [f32; 2],
    game: &Game,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    parent.spawn(Node { width: px(room[0]), flex_shrink: 0.0, ..column(0.0) }).with_children(|card| {
        let name = theme.fitted(local(&form.name), 24.0, [room[0] - 90.0, 29.0], COBALT);
        let kind = prose(theme, kind_of(form), 17.0, [80.0, 21.0], VIOLET);
        card.spawn((Node { height: px(29), ..spread(4.0) }, children![name, kind]));
        card.spawn(theme.fitted(local(&form.text), 16.0, [room[0], 20.0], FADED_INK));
        show_lines(&form_lines(form, game), 17.0, room, theme, card);
    });
}
