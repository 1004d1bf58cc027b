//! What each menu lists, and what its rows do.

mod cabin;
mod decks;
mod free;
mod keys;
mod ladder;
mod lobby;
mod logbook;
mod mods;
mod online;
mod outfit;
mod pause;
mod replays;
mod result;
mod settings;
mod title;
mod training;

use bevy::prelude::*;
use tidewire_battle::TICKS_A_SECOND;
use tidewire_content::{Def, Shelf};
use tidewire_words::folded;

use crate::menu::variants;

pub(super) use lobby::add_caller_row;
pub(super) use logbook::open_feats;
pub(super) use mods::open_pack;
pub(super) use online::join;
pub(super) use outfit::choose_navi;
pub(super) use replays::{WatchDuel, watch_file};
pub(super) use result::SHIFT;
pub(super) use title::Warnings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, cabin::plugin, ladder::plugin, free::plugin, training::plugin));
    app.add_plugins((decks::plugin, outfit::plugin, logbook::plugin, settings::plugin, keys::plugin));
    app.add_plugins((
        pause::plugin,
        result::plugin,
        online::plugin,
        replays::plugin,
        mods::plugin,
        lobby::plugin,
    ));
}

pub(super) fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_A_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A dial's settings: the ids on a shelf, in the order of their names.
fn named<T>(shelf: &Shelf<T>, name: impl Fn(&Def<T>) -> Option<&str>) -> Vec<(String, String)> {
    let mut named: Vec<_> =
        shelf.values().filter_map(|def| Some((def.id.clone(), name(def)?.to_owned()))).collect();
    named.sort_by_cached_key(|it| folded(&it.1));
    named
}

fn or_none(
    none: &str,
    settings: impl IntoIterator<Item = (String, String)>,
) -> Vec<(Option<String>, String)> {
    [(None, none.into())].into_iter().chain(settings.into_iter().map(|(id, name)| (Some(id), name))).collect()
}
