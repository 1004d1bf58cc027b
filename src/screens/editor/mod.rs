//! The deck editor: the deck's chips on the left, and the chest to take more from on the right.

mod board;
mod filter;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::DECK_SIZE;
use tidewire_play::save::Progress;
use tidewire_view::audio::Speaker;

use super::pages::OpenDeck;
use super::route::{Page, Route};
use super::typing::{Purpose, Typing};
use crate::input::{Action, Controls};
use crate::route::Pages;
use filter::Tile;

pub(super) use filter::Filter;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().page(Page::Editor, edit).add_plugins((board::plugin, filter::plugin));
}

/// Of the deck's pane and the chest's.
const COLUMNS: [usize; 2] = [4, 3];
const ALL_COLUMNS: usize = COLUMNS[0] + COLUMNS[1];
const ROWS: usize = 6;

#[derive(Resource, Clone, Default, PartialEq)]
struct Cursor {
    /// Across both panes, and among the rows in view.
    column: usize,
    row: usize,
    /// Each pane's first row in view.
    tops: [usize; 2],
    /// Why the last press did nothing.
    refusal: &'static str,
}

impl Cursor {
    fn pane(&self) -> usize {
        usize::from(self.column >= COLUMNS[0])
    }

    fn tile<'a>(&self, panes: &'a [Vec<Tile>; 2]) -> Option<&'a Tile> {
        let pane = self.pane();
        panes[pane].get((self.tops[pane] + self.row) * COLUMNS[pane] + self.column - pane * COLUMNS[0])
    }

    fn steer(&mut self, controls: &Controls, panes: &[Vec<Tile>; 2]) {
        if let Some(place) = controls.pointed {
            (self.row, self.column) = ((place / ALL_COLUMNS).min(ROWS - 1), place % ALL_COLUMNS);
        }
        let across = controls.nudge(Action::Left, Action::Right);
        self.column = (self.column + ALL_COLUMNS).saturating_add_signed(across) % ALL_COLUMNS;
        let wanted = self.row as isize + controls.nudge(Action::Up, Action::Down);
        self.row = wanted.clamp(0, ROWS as isize - 1) as usize;
        let top = &mut self.tops[usize::from(self.column >= COLUMNS[0])];
        *top = top.saturating_add_signed(wanted - self.row as isize + controls.scrolled);
        for ((top, tiles), columns) in self.tops.iter_mut().zip(panes).zip(COLUMNS) {
            *top = (*top).min(tiles.len().div_ceil(columns).saturating_sub(ROWS));
        }
    }
}

fn edit(
    (controls, game): (Res<Controls>, Res<Game>),
    (open, filter): (Res<OpenDeck>, Res<Filter>),
    mut cursor: ResMut<Cursor>,
    mut progress: ResMut<Progress>,
    mut typing: ResMut<Typing>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) {
    let (stock, deck) = (progress.stock(&game.catalog), &mut progress.decks[open.0].chips);
    let (panes, before) = (filter.panes(deck, &stock, &game.catalog), cursor.clone());
    cursor.steer(&controls, &panes);
    if *cursor != before {
        cursor.refusal = "";
        speaker.play(|sounds| &sounds.cursor);
    }
    if controls.goes_back() {
        *cursor = default();
        route.back();
        speaker.play(|sounds| &sounds.back);
    } else if controls.pressed(Action::Draw) {
        route.open(Page::Filter);
    } else if controls.pressed(Action::Guard) {
        typing.ask(Purpose::Search, &filter.search, &mut route);
    } else if let Some(tile) = cursor.tile(&panes).filter(|_| controls.accepts()) {
        cursor.refusal = match tile.place {
            Some(_) => "",
            None if deck.cards().count() >= DECK_SIZE => "The deck is full: take a chip out first.",
            None if tile.spare == 0 && !filter.shows_all => "You have no more of these.",
            None => "",
        };
        match tile.place {
            _ if !cursor.refusal.is_empty() => speaker.play(|sounds| &sounds.refuse),
            Some(place) => {
                deck.remove(place);
                speaker.play(|sounds| &sounds.unpick);
            }
            None => {
                deck.add(&tile.id, tile.letter);
                speaker.play(|sounds| &sounds.pick);
            }
        }
    }
}
