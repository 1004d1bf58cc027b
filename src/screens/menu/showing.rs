//! How a menu looks: a list down the left, or a dialog under a ribbon.

use bevy::prelude::*;
use tidewire_play::modes::Rewards;
use tidewire_view::Frame;
use tidewire_words::t;

use super::room::{show_room, show_tile};
use super::{Face, Listing, Menu, ROWS_SHOWN, Row, Sources, Style, about};
use crate::input::Action;
use crate::pointer::{Hot, Veil};
use crate::rewards::show_rewards;
use crate::route::{Page, Route};
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_veil, show_menu).in_set(Frame::Overlay));
}

const ROW: Vec2 = Vec2::new(394.0, 36.0);
/// Room for the pointing hand.
const INDENT: f32 = 44.0;
const BUTTON: f32 = 40.0;
const PALE_SAFFRON: Color = Color::srgb_u8(0xFF, 0xE3, 0x9A);
const ARROW: f32 = 24.0;
const DIAL: f32 = 150.0;
const NOTE: f32 = 130.0;
const BUNTING: Vec2 = Vec2::new(256.0, 32.0);

fn show_veil(route: Res<Route>, mut sheet: Sheet<()>) {
    sheet.show(Depth::Veil, route.is_veiled().then_some(()), |(), window, _| {
        let whole = Node { width: percent(100), height: percent(100), ..default() };
        window.spawn((Veil, whole, BackgroundColor(INK.with_alpha(0.65))));
    });
}

fn show_menu(
    menu: Res<Menu>,
    rewards: Option<Res<Rewards>>,
    mut sources: Sources,
    mut sheet: Sheet<(Page, Listing)>,
) {
    sheet.show(Depth::Dialog, menu.shown.clone(), |(page, listing), window, theme| {
        let corner = Node { left: MARGIN, top: MARGIN, width: px(440), ..floating(column(4.0)) };
        let top_right = Node { right: MARGIN, top: MARGIN, width: px(about::WIDTH), ..default() };
        match listing.style {
            Style::List => {
                window.spawn(card(corner)).with_children(|card| {
                    let title = match &listing.search[..] {
                        "" => listing.title.clone(),
                        words => t!("menu-found", words, count = listing.found.len()),
                    };
                    let title = theme.fitted(&title, 28.0, [ROW.x - 8.0, 36.0], VERMILION);
                    let line = Node { height: px(36), padding: UiRect::left(px(8)), ..row(0.0) };
                    card.spawn((line, children![title]));
                    card.spawn(theme.rope());
                    listing.show_rows(theme, card);
                });
                if let Some(about) = &listing.about {
                    about.show(top_right.clone(), &mut sources, theme, window);
                }
            }
            Style::Room => {
                show_room(listing, &mut sources, theme, window);
                if let Some(about) = &listing.about {
                    about.show(top_right, &mut sources, theme, window);
                }
            }
            Style::Title => {
                window
                    .spawn(floating(Node { width: percent(100), overflow: Overflow::clip(), ..default() }))
                    .with_children(|line| {
                        for _ in 0..8 {
                            _ = line.spawn((sized(BUNTING.x, BUNTING.y), stretched(&theme.0.bunting)));
                        }
                    });
                window
                    .spawn((Node { top: px(48), ..floating(sized(600.0, 160.0)) }, stretched(&theme.0.logo)));
                window.spawn(card(Node { top: percent(46), ..corner })).with_children(|card| {
                    card.spawn(sized(0.0, 4.0));
                    listing.show_rows(theme, card);
                    card.spawn(sized(0.0, 4.0));
                });
            }
            Style::Own => {}
            Style::Dialog => listing.show_dialog(COBALT, 0.0, theme, window, |_| {}),
            Style::Result { is_won, shift } => {
                let color = if is_won { VERMILION } else { COBALT };
                listing.show_dialog(color, shift, theme, window, |middle| {
                    if let (Page::Result, Some(rewards)) = (page, &rewards) {
                        show_rewards(rewards, theme, middle);
                    }
                    listing.show_prizes(&mut sources, theme, middle);
                });
                if let Some(about) = &listing.about {
                    let (left, right) = if shift > 0.0 { (MARGIN, auto()) } else { (auto(), MARGIN) };
                    about.show(
                        Node { left, right, width: px(510), ..top_right },
                        &mut sources,
                        theme,
                        window,
                    );
                }
            }
        }
    });
}

impl Listing {
    /// Any plate as the row at this place, which the cursor lights and the mouse can press.
    pub fn plate(&self, place: usize, node: Node) -> impl Bundle + use<> {
        let fill = match (place == self.cursor, self.rows[place].is_dim) {
            (true, false) if node.height == px(BUTTON) => SAFFRON,
            // Coloured words must still read on a large one.
            (true, false) => PALE_SAFFRON,
            (true, true) => GREY,
            (false, true) => SAND,
            (false, false) => CREAM,
        };
        (
            plate(node, fill, if place == self.cursor { 5.0 } else { 2.0 }, 10.0),
            Hot::at(place, Action::Accept),
        )
    }

    /// The rows from this place on, as buttons side by side.
    pub fn show_buttons(&self, from: usize, width: f32, theme: Theme, parent: &mut ChildSpawnerCommands) {
        parent.spawn(centred(row(10.0))).with_children(|line| {
            for (place, it) in self.rows.iter().enumerate().skip(from) {
                let label = theme.fitted(
                    &it.label,
                    21.0,
                    [width - 16.0, 28.0],
                    if it.is_dim { FADED_INK } else { INK },
                );
                line.spawn((self.plate(place, centred(sized(width, BUTTON))), children![label]));
            }
        });
    }

    fn show_dialog(
        &self,
        color: Color,
        shift: f32,
        theme: Theme,
        window: &mut ChildSpawnerCommands,
        middle: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let stack = Node {
            left: px(shift),
            bottom: px(20),
            align_self: AlignSelf::Center,
            align_items: AlignItems::Center,
            ..column(0.0)
        };
        window.spawn(stack).with_children(|stack| {
            let mut top = stack.spawn((Node::default(), ZIndex(1)));
            top.with_children(|top| theme.ribbon(&self.title, color, 560.0, top));
            let board = Node {
                width: px(460),
                margin: UiRect::top(px(-26)),
                align_items: AlignItems::Center,
                ..column(5.0)
            };
            stack.spawn(card(board)).with_children(|board| {
                board.spawn(sized(0.0, 12.0));
                board.spawn(theme.caption(&self.preface, 20.0, [416.0, 220.0], INK));
                board.spawn(theme.rope());
                middle(board);
                self.show_rows(theme, board);
                board.spawn(sized(0.0, 2.0));
            });
        });
    }

    /// Rows with pictures lie side by side, over the others.
    fn show_prizes(&self, sources: &mut Sources, theme: Theme, board: &mut ChildSpawnerCommands) {
        let prizes: Vec<_> = self.rows.iter().enumerate().filter(|it| it.1.face != Face::Words).collect();
        if prizes.is_empty() {
            return;
        }
        // Up to six are tiles with names, and more are only pictures.
        let size = if prizes.len() > 6 { Vec2::new(66.0, 50.0) } else { Vec2::new(208.0, 52.0) };
        let shelf = Node { width: px(424), flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..centred(row(4.0)) };
        board.spawn(shelf).with_children(|shelf| {
            for (place, _) in prizes {
                show_tile(self, place, sized(size.x, size.y), size, sources, theme, shelf);
            }
        });
        board.spawn(theme.rope());
    }

    fn show_rows(&self, theme: Theme, card: &mut ChildSpawnerCommands) {
        card.spawn(Node { column_gap: px(4), ..default() }).with_children(|list| {
            list.spawn(column(0.0)).with_children(|rows| {
                let in_view =
                    self.found.iter().skip(self.top).take(ROWS_SHOWN).map(|&it| (it, &self.rows[it]));
                for (place, row) in in_view.filter(|it| it.1.face == Face::Words) {
                    row.show(place, place == self.cursor, theme, rows);
                }
            });
            scroll_bar(self.top, ROWS_SHOWN, self.found.len(), list);
        });
    }
}

impl Row {
    fn show(&self, place: usize, has_cursor: bool, theme: Theme, rows: &mut ChildSpawnerCommands) {
        let node = Node {
            padding: UiRect::left(px(INDENT)).with_right(px(4)),
            width: px(ROW.x),
            height: px(ROW.y),
            ..spread(0.0)
        };
        let fill = if self.is_dim { SAND } else { SAFFRON };
        let mut line = rows.spawn((
            plate(node, if has_cursor { fill } else { Color::NONE }, 2.0, 10.0),
            Hot::at(place, Action::Accept),
        ));
        line.insert_if(BorderColor::all(Color::NONE), || !has_cursor);
        let color = if self.is_dim { FADED_INK } else { INK };
        let value_color = if self.is_alarming && !has_cursor {
            VERMILION
        } else if self.is_dial || has_cursor {
            color
        } else {
            VIOLET
        };
        let taken = if self.is_dial {
            DIAL + 2.0 * ARROW
        } else if self.value.is_empty() {
            0.0
        } else {
            NOTE + 8.0
        };
        line.with_children(|line| {
            if has_cursor {
                line.spawn((
                    Node { left: px(4), ..floating(sized(36.0, 24.0)) },
                    stretched(&theme.0.pointer),
                ));
            }
            line.spawn(theme.fitted(&self.label, 22.0, [ROW.x - INDENT - 10.0 - taken, 30.0], color));
            if self.is_dial {
                let arrow = |sign, action| {
                    let sign = theme.line(sign, 20.0, if has_cursor { INK } else { BRASS });
                    (centred(sized(ARROW, 32.0)), Hot::at(place, action), children![sign])
                };
                let value = children![theme.caption(&self.value, 20.0, [DIAL, 30.0], value_color)];
                let parts = children![
                    arrow("«", Action::Left),
                    (centred(sized(DIAL, 32.0)), value),
                    arrow("»", Action::Right)
                ];
                line.spawn((row(0.0), parts));
            } else {
                let value = theme.fitted(&self.value, 18.0, [NOTE, 30.0], value_color);
                line.spawn((value, Node { margin: UiRect::right(px(4)), ..default() }));
            }
        });
    }
}
