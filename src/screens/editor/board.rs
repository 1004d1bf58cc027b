//! What the deck editor shows.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, DECK_BUDGET, DECK_SIZE, Letter};
use tidewire_play::cards::{Bonuses, ChipFacts};
use tidewire_play::save::{Audit, NamedDeck, Progress};
use tidewire_view::{Frame, Library};
use tidewire_words::{local, t};

use super::filter::Tile;
use super::{ALL_COLUMNS, COLUMNS, Cursor, Filter, OpenDeck, ROWS, Swap};
use crate::chip_card::{ChipCard, chip_picture, show_headline, tags};
use crate::diagram::Diagram;
use crate::input::Action;
use crate::pointer::Hot;
use crate::route::{Page, Route};
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_editor.in_set(Frame::Overlay));
}

const TILE: Vec2 = Vec2::new(130.0, 72.0);
const GAP: f32 = 4.0;
const DETAIL: f32 = 232.0;
const BAR_HEIGHT: f32 = 34.0;

#[derive(PartialEq)]
struct Shown {
    deck: NamedDeck,
    audit: Audit,
    panes: [Vec<Tile>; 2],
    cursor: Cursor,
    filter: Filter,
    swap: Swap,
}

struct Board<'a> {
    shown: &'a Shown,
    catalog: &'a Catalog,
    bonuses: Bonuses,
    library: &'a Library,
    theme: Theme<'a>,
}

fn show_editor(
    (route, game): (Res<Route>, Res<Game>),
    (progress, open): (Res<Progress>, Res<OpenDeck>),
    (cursor, filter, swap): (Res<Cursor>, Res<Filter>, Res<Swap>),
    library: Res<Library>,
    mut sheet: Sheet<Shown>,
) {
    let catalog = &*game.catalog;
    let shown = progress.decks.get(open.0).filter(|_| route.has(Page::Editor)).map(|deck| {
        let stock = progress.stock(catalog);
        let (audit, panes) =
            (Audit::of(&deck.chips, &stock, catalog), filter.panes(&progress, open.0, catalog));
        Shown {
            deck: deck.clone(),
            audit,
            panes,
            cursor: cursor.clone(),
            filter: filter.clone(),
            swap: swap.clone(),
        }
    });
    sheet.show(Depth::Board, shown, |shown, window, theme| {
        let board = Board {
            shown,
            catalog,
            bonuses: Bonuses::of_player(&progress, None, catalog),
            library: &library,
            theme,
        };
        let node = Node { align_self: AlignSelf::Center, bottom: px(22), width: px(1256), ..column(6.0) };
        window.spawn(card(node)).with_children(|card| {
            board.heading(card);
            card.spawn(theme.rope());
            card.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..default() }).with_children(
                |panes| {
                    board.pane(0, panes);
                    board.pane(1, panes);
                    board.detail(panes);
                },
            );
            card.spawn(theme.rope());
            card.spawn(Node { height: px(84), padding: UiRect::horizontal(px(6)), ..spread(16.0) })
                .with_children(|foot| {
                    board.letter_spread(foot);
                    if let Some(waiting) = &shown.swap.0 {
                        return board.swap(waiting, foot);
                    }
                    let color = if shown.audit.faults.is_empty() { INK } else { VERMILION };
                    foot.spawn((
                        Node { width: px(560), ..default() },
                        theme.fitted(&shown.audit.verdict(), 20.0, [556.0, 80.0], color),
                    ));
                });
        });
    });
}

impl Board<'_> {
    fn heading(&self, card: &mut ChildSpawnerCommands) {
        let (Shown { deck, audit, filter, .. }, theme) = (self.shown, self.theme);
        let alarm = |is_wrong| if is_wrong { VERMILION } else { INK };
        card.spawn(Node { height: px(36), padding: UiRect::horizontal(px(6)), ..row(16.0) }).with_children(
            |top| {
                let left = children![
                    theme.fitted(&deck.name, 26.0, [230.0, 34.0], COBALT),
                    Node { flex_grow: 1.0, ..default() },
                    theme.line(
                        t!("editor-size", count = audit.size, size = DECK_SIZE),
                        20.0,
                        alarm(audit.size != DECK_SIZE)
                    ),
                    theme.line(
                        t!("editor-cost", cost = audit.cost, deck_budget = DECK_BUDGET),
                        20.0,
                        alarm(audit.cost > DECK_BUDGET)
                    ),
                ];
                top.spawn((Node { width: px(526), ..row(14.0) }, left));
                let lack = if self.shown.panes[1].is_empty() {
                    format!(" · {}", t!("editor-no-chip"))
                } else {
                    String::new()
                };
                let summary = theme.fitted(&(filter.summary() + &lack), 20.0, [620.0, 30.0], COBALT);
                top.spawn((
                    Node { margin: UiRect::left(px(12)), ..row(0.0) },
                    Hot::new(Action::Draw),
                    children![summary],
                ));
            },
        );
    }

    fn pane(&self, pane: usize, panes: &mut ChildSpawnerCommands) {
        let (cursor, tiles, columns) = (&self.shown.cursor, &self.shown.panes[pane], COLUMNS[pane]);
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::px(columns as u16, TILE.x),
            row_gap: px(GAP),
            column_gap: px(GAP),
            ..default()
        };
        panes.spawn(Node { column_gap: px(GAP), ..default() }).with_children(|side| {
            side.spawn(grid).with_children(|grid| {
                for place in 0..ROWS * columns {
                    let (row, column) = (place / columns, place % columns + pane * COLUMNS[0]);
                    let tile = tiles.get(cursor.tops[pane] * columns + place);
                    let mut face = self.tile(tile, grid);
                    face.insert(Hot::at(row * ALL_COLUMNS + column, Action::Accept));
                    face.insert_if(Outline::new(px(4), px(0), VERMILION), || {
                        (row, column) == (cursor.row, cursor.column)
                    });
                }
            });
            scroll_bar(cursor.tops[pane], ROWS, tiles.len().div_ceil(columns), side);
        });
    }

    fn tile<'a>(&self, tile: Option<&Tile>, grid: &'a mut ChildSpawnerCommands) -> EntityCommands<'a> {
        let (theme, chip) = (self.theme, tile.and_then(|tile| self.catalog.chips.get(&tile.id)));
        let node = Node {
            width: px(TILE.x),
            height: px(TILE.y),
            padding: UiRect::axes(px(4), px(2)),
            ..column(0.0)
        };
        let is_spent =
            tile.is_some_and(|it| it.place.is_none() && it.spare == 0 && !self.shown.filter.shows_all);
        let (fill, ink) = match chip {
            None if tile.is_some() => (GREY, FADED_INK),
            Some(_) if tile.is_some_and(|it| it.is_new) && !is_spent => (MINT, INK),
            Some(_) if !is_spent => (Color::WHITE, INK),
            _ => (SAND, FADED_INK),
        };
        let mut face = grid.spawn(plate(node, fill, if tile.is_some() { 2.0 } else { 0.0 }, 8.0));
        let Some(tile) = tile else { return face };
        face.with_children(|face| {
            face.spawn(Node { height: px(42), ..row(5.0) }).with_children(|top| {
                match chip {
                    Some(chip) => top.spawn(chip_picture(chip, 54.0, self.library)),
                    None => {
                        top.spawn((centred(sized(54.0, 40.0)), children![theme.line("?", 30.0, FADED_INK)]))
                    }
                };
                let (note, color) = match (chip, tile.place) {
                    (None, _) => (t!("editor-no-file").into(), FADED_INK),
                    _ if tile.is_new && !is_spent => (t!("new").into(), VERMILION),
                    _ if tile.is_borrowed => (t!("editor-not-won").into(), VIOLET),
                    (Some(chip), Some(_)) => (t!("editor-costs", cost = chip.cost), FADED_INK),
                    (Some(_), None) => (t!("editor-spare", spare = tile.spare), ink),
                };
                top.spawn((
                    column(0.0),
                    children![theme.flag(tile.letter, 20.0), theme.fitted(&note, 15.0, [60.0, 18.0], color)],
                ));
            });
            let name = theme.fitted(
                chip.map_or(&tile.id, |chip| local(&chip.name)),
                17.0,
                [TILE.x - 14.0, 22.0],
                ink,
            );
            face.spawn((Node { height: px(22), ..row(0.0) }, children![name]));
            if let Some(chip) = chip {
                let corner = Node { right: px(TILE.x - 64.0), top: px(27), ..floating(default()) };
                let facts = ChipFacts::new(chip, default(), &self.bonuses);
                face.spawn(corner).with_children(|it| show_headline(&facts, 13.0, theme, it));
            }
        });
        face
    }

    fn detail(&self, panes: &mut ChildSpawnerCommands) {
        let (Shown { cursor, panes: tiles, .. }, theme) = (self.shown, self.theme);
        panes.spawn(Node { width: px(DETAIL), ..column(6.0) }).with_children(|detail| {
            let say = |words: &str, size, height, color| theme.caption(words, size, [DETAIL, height], color);
            match cursor.tile(tiles).map(|tile| self.catalog.chips.get(&tile.id)) {
                Some(Some(def)) => {
                    let chip = &ChipFacts::new(def, default(), &self.bonuses);
                    let (diagram, library) = (Diagram::on_a_plain_raft(chip), Some(self.library));
                    ChipCard { chip, diagram, library, theme }.show([DETAIL, 210.0], detail);
                }
                Some(None) => {
                    let words = t!("editor-file-gone-or");
                    detail.spawn(say(words, 19.0, 140.0, FADED_INK));
                }
                None => _ = detail.spawn(say(t!("editor-pick-chips-right"), 19.0, 60.0, FADED_INK)),
            }
            let (words, color) = if cursor.refusal.is_empty() {
                (&cursor.swapped[..], DEEP_GREEN)
            } else {
                (cursor.refusal, VERMILION)
            };
            detail.spawn(say(words, 18.0, 44.0, color));
        });
    }

    /// The chip that waits for a place, and what the deck would cost with the one under the cursor gone.
    fn swap(&self, (id, letter): &(String, Letter), foot: &mut ChildSpawnerCommands) {
        let (Shown { cursor, panes, audit, .. }, Some(def)) = (self.shown, self.catalog.chips.get(id)) else {
            return;
        };
        let out =
            cursor.tile(panes).filter(|it| it.place.is_some()).and_then(|it| self.catalog.chips.get(&it.id));
        let cost = out.map(|it| audit.cost + u32::from(def.cost) - u32::from(it.cost));
        let cost = cost
            .map(|it| " ".to_owned() + &t!("editor-would-cost", cost = it, budget = DECK_BUDGET))
            .unwrap_or_default();
        let facts = ChipFacts::new(def, default(), &self.bonuses);
        let words =
            t!("editor-full", name = local(&def.name), letter = letter.to_string(), tags = tags(&facts))
                + &cost;
        let note = Node { padding: UiRect::horizontal(px(8)), width: px(560), height: px(76), ..row(8.0) };
        foot.spawn(plate(note, SAFFRON, 3.0, 10.0)).with_children(|note| {
            note.spawn(Node::default()).with_children(|picture| {
                picture.spawn(chip_picture(def, 72.0, self.library));
                let corner = Node { right: px(-2), bottom: px(-1), ..floating(default()) };
                picture.spawn(corner).with_children(|it| show_headline(&facts, 16.0, self.theme, it));
            });
            note.spawn(self.theme.fitted(&words, 20.0, [450.0, 68.0], INK));
        });
    }

    /// A bar for each letter, since chips that share one hoist together.
    fn letter_spread(&self, foot: &mut ChildSpawnerCommands) {
        let mut counts = BTreeMap::new();
        for (_, letter) in self.shown.deck.chips.cards() {
            *counts.entry(letter).or_insert(0u16) += 1;
        }
        let max = f32::from(counts.values().copied().max().unwrap_or(1));
        let width = (560.0 / counts.len().max(1) as f32).min(40.0).floor();
        foot.spawn(Node { align_items: AlignItems::FlexEnd, ..row(0.0) }).with_children(|bars| {
            bars.spawn((
                self.theme.line(t!("editor-letters"), 18.0, FADED_INK),
                Node { margin: UiRect::right(px(8)), ..default() },
            ));
            for (letter, count) in counts {
                let bar =
                    plate(sized(width - 6.0, 6.0 + BAR_HEIGHT * f32::from(count) / max), VERDIGRIS, 2.0, 3.0);
                let figures = (
                    self.theme.line(count.to_string(), 15.0, INK),
                    self.theme.line(letter.to_string(), 18.0, INK),
                );
                bars.spawn((
                    Node { width: px(width), align_items: AlignItems::Center, ..column(0.0) },
                    children![figures.0, bar, figures.1],
                ));
            }
        });
    }
}
