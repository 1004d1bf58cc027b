//! A hold's instruments: a map of what has been seen, and a key to the ring.

use bevy::prelude::*;
use tidewire_places::Place;
use tidewire_places::hold::{Habit, Hold, SIZE};
use tidewire_play::voyage::Expedition;
use tidewire_view::{Frame, lamp_of};
use tidewire_words::t;

use super::hud::on_show;
use crate::route::Route;
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_map, show_key).in_set(Frame::Overlay));
}

/// Even, so that no seam shows between tiles at half size.
const TILE: f32 = 14.0;
const FLARE: Color = Color::srgb(1.0, 0.5, 0.3);

fn hold_on_show<'a>(trip: &'a Option<Res<Expedition>>, route: &Route) -> Option<&'a Hold> {
    if let Place::Hold(hold) = on_show(trip, route)? { Some(hold) } else { None }
}

fn dot(color: Color, radius: f32) -> impl Bundle {
    plate(sized(TILE - 2.0, TILE - 2.0), color, 1.5, radius)
}

fn show_map(trip: Option<Res<Expedition>>, route: Res<Route>, mut sheet: Sheet<(IVec2, IVec2, [usize; 3])>) {
    let hold = hold_on_show(&trip, &route);
    let shown = hold.map(|it| {
        let counts = [it.seen.len(), it.clams_opened(), it.flares_lying.len()];
        (it.cart.rider.nearest_tile(&it.maze), it.cart.rider.heading, counts)
    });
    sheet.show(Depth::Labels, shown, |&(here, heading, _), window, theme| {
        let Some(hold) = hold else { return };
        let size = SIZE.as_vec2() * TILE;
        let on = |tile: IVec2| Node {
            left: px(tile.x as f32 * TILE),
            top: px(tile.y as f32 * TILE),
            ..centred(floating(sized(TILE, TILE)))
        };
        let corner =
            Node { left: MARGIN, bottom: px(48), padding: UiRect::all(px(4)), ..floating(default()) };
        window.spawn(plate(corner, INK, 0.0, 10.0)).with_children(|frame| {
            frame.spawn(sized(size.x, size.y)).with_children(|map| {
                for &tile in &hold.seen {
                    let mut floor = map.spawn((on(tile), BackgroundColor(BRASS)));
                    if tile == hold.hatch {
                        floor.with_child(dot(if hold.is_hatch_open() { MINT } else { COBALT }, 0.0));
                    } else if hold.clams.iter().any(|it| it.tile == tile && !it.is_open) {
                        floor.with_child(dot(Color::WHITE, TILE));
                    } else if hold.flares_lying.contains(&tile) {
                        floor.with_child(dot(FLARE, TILE));
                    }
                }
                let arrow = match heading.to_array() {
                    [1, _] => "→",
                    [-1, _] => "←",
                    [_, 1] => "↓",
                    _ => "↑",
                };
                let cart = (
                    plate(centred(sized(22.0, 22.0)), VERMILION, 0.0, 11.0),
                    children![theme.line(arrow, 16.0, Color::WHITE)],
                );
                map.spawn((on(here), children![cart]));
            });
        });
    });
}

fn show_key(trip: Option<Res<Expedition>>, route: Res<Route>, mut sheet: Sheet<bool>) {
    sheet.show(
        Depth::Hud,
        hold_on_show(&trip, &route).map(Hold::is_hatch_open),
        |&is_open, window, theme| {
            let corner = Node { right: MARGIN, bottom: px(48), ..floating(column(1.0)) };
            window.spawn(card(corner)).with_children(|key| {
                let mut line = |marks: &[Color], radius: f32, words: &str| {
                    key.spawn(row(1.0)).with_children(|line| {
                        for &color in marks {
                            line.spawn(dot(color, radius));
                        }
                        line.spawn((
                            theme.line(words, 16.0, INK),
                            Node { margin: UiRect::left(px(4)), ..default() },
                        ));
                    });
                };
                line(&[], 0.0, t!("hold-on-the-ring"));
                line(
                    &[if is_open { SAFFRON } else { Color::WHITE }],
                    2.0,
                    if is_open { t!("hold-way-hatch") } else { t!("hold-way-clam") },
                );
                line(&Habit::ALL.map(|it| lamp_of(it).into()), 2.0, t!("hold-lurker-larger-if"));
                line(&[FADED_INK], 2.0, t!("hold-dazzled-one-ram"));
                line(&[], 0.0, t!("hold-on-the-map"));
                line(&[Color::WHITE], TILE, t!("hold-a-shut-clam"));
                line(&[FLARE], TILE, t!("hold-a-flare"));
                line(&[if is_open { MINT } else { COBALT }], 0.0, t!("hold-the-hatch"));
            });
        },
    );
}
