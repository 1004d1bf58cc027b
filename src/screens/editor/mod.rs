//! The deck editor: the deck's chips on the left, and the chest to take more from on the right.

mod board;
mod filter;

use std::collections::BTreeSet;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{DECK_SIZE, DeckList, Letter};
use tidewire_play::save::{Progress, Stock};
use tidewire_view::audio::Speaker;
use tidewire_words::{local, t};

use super::notices::Notice;
use super::route::{Page, Route};
use super::typing::{Purpose, Typing};
use crate::input::{Action, Arrival, Controls, Gate};
use crate::route::Pages;
use filter::Tile;

pub(super) use filter::Filter;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDeck>()
        .init_resource::<Cursor>()
        .init_resource::<Swap>()
        .init_resource::<Visit>()
        .page(Page::Editor, edit)
        .add_plugins((board::plugin, filter::plugin));
}

/// Of the deck's pane and the chest's.
const COLUMNS: [usize; 2] = [4, 3];
const ALL_COLUMNS: usize = COLUMNS[0] + COLUMNS[1];
const ROWS: usize = 6;

/// A chip that waits for a place in a full deck.
#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Swap(pub Option<(String, Letter)>);

/// What is kept from when the editor opens until it closes.
#[derive(Resource, Default)]
struct Visit {
    /// The deck before each change.
    history: Vec<DeckList>,
    seen: BTreeSet<(String, Letter)>,
    /// The deck was made for a prize, and goes again if that is not put in.
    is_of_a_new_deck: bool,
}

/// A place in the player's decks.
#[derive(Resource, Default)]
pub(super) struct OpenDeck(pub usize);

#[derive(Resource, Clone, Default, PartialEq)]
struct Cursor {
    /// Across both panes, and among the rows in view.
    column: usize,
    row: usize,
    /// Each pane's first row in view.
    tops: [usize; 2],
    /// Why the last press did nothing.
    refusal: &'static str,
    /// What the last swap did.
    swapped: String,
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

/// Opens the deck in use, with this chip on its way in.
pub(super) fn add_to_deck(id: String, letter: Letter) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let catalog = world.resource::<Game>().catalog.clone();
        let mut progress = world.resource_mut::<Progress>();
        let decks = progress.decks.len();
        let Some(place) = progress.deck_to_edit(&catalog) else {
            return world.resource_mut::<Notice>().say(t!("editor-there-no-room"));
        };
        let mut visit = Visit { is_of_a_new_deck: place == decks, ..default() };
        let deck = &mut progress.decks[place].chips;
        let is_full = deck.cards().count() >= DECK_SIZE;
        if !is_full {
            visit.history.push(deck.clone());
            deck.add(&id, letter);
        }
        world.insert_resource(visit);
        world.insert_resource(Swap(is_full.then_some((id, letter))));
        world.insert_resource(OpenDeck(place));
        world.resource_mut::<Route>().open(Page::Editor);
    }
}

fn edit(
    (controls, game): (Res<Controls>, Res<Game>),
    (open, filter): (Res<OpenDeck>, Res<Filter>),
    (mut cursor, mut swap, mut visit): (ResMut<Cursor>, ResMut<Swap>, ResMut<Visit>),
    mut progress: ResMut<Progress>,
    (mut typing, mut gate): (ResMut<Typing>, ResMut<Gate>),
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) {
    let (panes, before) = (filter.panes(&progress, open.0, &game.catalog), cursor.clone());
    cursor.steer(&controls, &panes);
    if *cursor != before {
        cursor.refusal = "";
        speaker.play(|sounds| &sounds.cursor);
    }
    let pointed = cursor.tile(&panes);
    visit.seen.extend(pointed.map(|it| (it.id.clone(), it.letter)));

    if controls.is_any_pressed() {
        cursor.swapped.clear();
    }
    let deck = &mut progress.decks[open.0].chips;
    let (unchanged, was_swapping) = (deck.clone(), swap.0.is_some());
    if controls.goes_back() {
        if swap.0.take().is_none() {
            leave(std::mem::take(&mut *visit), open.0, &mut progress);
            *cursor = default();
            route.back();
        } else {
            gate.shut(Arrival::Asked);
        }
        return speaker.play(|sounds| &sounds.back);
    } else if controls.pressed(Action::Undo) {
        match visit.history.pop() {
            Some(earlier) => (*deck, swap.0, cursor.refusal) = (earlier, None, ""),
            None => cursor.refusal = t!("there-is-nothing-to-undo"),
        }
        return speaker
            .play(|sounds| if cursor.refusal.is_empty() { &sounds.unpick } else { &sounds.refuse });
    } else if controls.pressed(Action::Draw) {
        route.open(Page::Filter);
    } else if controls.pressed(Action::Guard) {
        typing.ask(Purpose::Search, &filter.search, &mut route);
    } else if let Some(tile) = pointed.filter(|_| controls.accepts()) {
        match tile.place {
            Some(place) => {
                deck.remove(place);
                if let Some((id, letter)) = swap.0.take() {
                    deck.add(&id, letter);
                    let [new, old] = [&id, &tile.id]
                        .map(|id| game.catalog.chips.get(id).map_or(&id[..], |it| local(&it.name)));
                    cursor.swapped = t!(
                        "editor-swapped",
                        new = format!("{new} {letter}"),
                        old = format!("{old} {}", tile.letter)
                    );
                }
            }
            None if tile.spare == 0 && !filter.shows_all => cursor.refusal = t!("editor-have-no-more"),
            None if deck.cards().count() >= DECK_SIZE => {
                (swap.0, cursor.column) = (Some((tile.id.clone(), tile.letter)), COLUMNS[0] - 1);
            }
            None => deck.add(&tile.id, tile.letter),
        }
        speaker.play(|sounds| match tile.place {
            _ if !cursor.refusal.is_empty() => &sounds.refuse,
            Some(_) if !was_swapping => &sounds.unpick,
            _ => &sounds.pick,
        });
    }
    if *deck != unchanged {
        visit.history.push(unchanged);
    }
    if swap.0.is_some() != was_swapping {
        gate.shut(Arrival::Asked);
    }
}

/// Chips stay marked as new until now, so that none moves from under the cursor.
fn leave(visit: Visit, deck: usize, progress: &mut Progress) {
    let in_the_deck = Stock::of(&progress.decks[deck].chips);
    let was_added = |it: &(String, Letter)| {
        visit
            .history
            .first()
            .is_some_and(|old| Stock::of(old).count(&it.0, it.1) < in_the_deck.count(&it.0, it.1))
    };
    progress.new_chips.retain(|it| !visit.seen.contains(it) && !was_added(it));
    if visit.is_of_a_new_deck && visit.history.is_empty() {
        progress.delete_deck(deck);
    }
}
