//! A menu whose rows are things in a painted room, or wares that are laid out in one.

use bevy::prelude::*;
use tidewire_view::Frame;

use super::{Face, Listing, Row, Sources};
use crate::chip_card::{chip_picture, show_headline};
use crate::fitting_card::emblem;
use crate::floor::{Floor, over};
use crate::input::Action;
use crate::pointer::Hot;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stir.after(Frame::Overlay));
}

/// A thing's lit picture is this much larger on every side.
const RIM: f32 = 12.0;

#[derive(Component)]
struct Stirs;

fn stir(mut lit: Query<&mut UiTransform, With<Stirs>>, time: Res<Time<Real>>) {
    for mut it in &mut lit {
        it.scale = Vec2::splat(1.025 + 0.02 * (time.elapsed_secs() * 5.0).sin());
    }
}

pub(super) fn show_room(
    listing: &Listing,
    sources: &mut Sources,
    theme: Theme,
    window: &mut ChildSpawnerCommands,
) {
    window.spawn((Floor, Node::default())).with_children(|floor| {
        if listing.rows.iter().all(|it| it.face != Face::Goal) {
            let place = centred(over(Rect::new(336.0, 12.0, 672.0, 90.0)));
            floor.spawn(place).with_children(|it| theme.ribbon(&listing.title, COBALT, 334.0, it));
        }
        for (place, row) in listing.rows.iter().enumerate() {
            let Some(area) = row.area else { continue };
            let (has_cursor, hot) = (place == listing.cursor, Hot::at(place, Action::Accept));
            match row.face {
                Face::Thing(name) => {
                    let lit = name.filter(|_| has_cursor).map(|it| format!("assets/ui/things/{it}.png"));
                    if let Some(lit) = lit.and_then(|it| sources.library.picture(&it.as_str().into())) {
                        floor.spawn((Stirs, over(area.inflate(RIM)), stretched(&lit)));
                    }
                    let node = Node { align_items: AlignItems::FlexEnd, ..centred(over(area)) };
                    floor
                        .spawn((node, hot))
                        .with_children(|thing| show_plaque(row, has_cursor, hot, theme, thing));
                }
                Face::Goal => {
                    let node = Node {
                        padding: UiRect::horizontal(px(16)),
                        flex_direction: FlexDirection::Column,
                        justify_content: JustifyContent::Center,
                        ..over(area)
                    };
                    let room = area.width() - 44.0;
                    let words = children![
                        theme.fitted(
                            &format!("{} · {}", listing.title, row.label),
                            17.0,
                            [room, 21.0],
                            if has_cursor { INK } else { VERMILION }
                        ),
                        theme.fitted(&row.value, 26.0, [room, 32.0], INK)
                    ];
                    floor.spawn((
                        plate(node, if has_cursor { SAFFRON } else { CREAM }, 3.0, 12.0),
                        hot,
                        words,
                    ));
                }
                _ => show_tile(listing, place, over(area), area.size(), sources, theme, floor),
            }
        }
    });
}

fn show_plaque(row: &Row, has_cursor: bool, hot: Hot, theme: Theme, thing: &mut ChildSpawnerCommands) {
    let is_crowded = !row.value.is_empty() && row.area.is_some_and(|it| it.width() < 180.0);
    let room = if is_crowded { 96.0 } else { 170.0 };
    let plaque = Node {
        top: percent(100),
        padding: UiRect::horizontal(px(9)),
        height: px(30),
        ..floating(crate::theme::row(6.0))
    };
    thing.spawn((plate(plaque, if has_cursor { SAFFRON } else { CREAM }, 2.0, 8.0), hot)).with_children(
        |plaque| {
            plaque.spawn(theme.fitted(&row.label, 20.0, [room, 25.0], INK));
            if !row.value.is_empty() {
                plaque.spawn(theme.fitted(
                    &row.value,
                    15.0,
                    [80.0, 19.0],
                    if row.is_alarming { VERMILION } else { VIOLET },
                ));
            }
        },
    );
}

/// A ware, a prize or a plain button. One that is too narrow for words is only its picture.
pub(super) fn show_tile(
    listing: &Listing,
    place: usize,
    node: Node,
    size: Vec2,
    sources: &mut Sources,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    let (it, has_cursor) = (&listing.rows[place], place == listing.cursor);
    let fill = match (has_cursor, it.is_dim) {
        (true, _) => SAFFRON,
        (_, true) => SAND,
        _ if it.area.is_some() => CREAM,
        _ => Color::WHITE,
    };
    let justify_content =
        if it.face == Face::Words { JustifyContent::Center } else { JustifyContent::FlexStart };
    let node = Node {
        padding: UiRect::horizontal(px(4)),
        column_gap: px(6),
        align_items: AlignItems::Center,
        justify_content,
        ..node
    };
    parent.spawn((plate(node, fill, 2.0, 10.0), Hot::at(place, Action::Accept))).with_children(|tile| {
        let (catalog, side) = (sources.game.catalog.clone(), (size.y - 10.0).min(54.0));
        let chip = if let Face::Chip(id) = &it.face { catalog.chip(id).ok() } else { None };
        match &it.face {
            Face::Chip(..) => {
                _ = chip.as_ref().map(|it| tile.spawn(chip_picture(it, side * 1.25, &sources.library)))
            }
            Face::Fitting(id) => {
                _ = catalog.fitting(id).map(|it| emblem(&it, side, &sources.library, theme, tile))
            }
            Face::Form(id) => {
                _ = catalog
                    .form(id)
                    .map(|it| tile.spawn(picture(sources.portraits.of_form(&it, side), side, side)))
            }
            Face::Service(path) => {
                _ = sources.library.picture(&(*path).into()).map(|it| tile.spawn(icon(&it, side)))
            }
            _ => {}
        }
        let room = size.x - 18.0 - if it.face == Face::Words { 0.0 } else { side * 1.25 };
        if room < 40.0 {
            return;
        }
        let (ink, is_tall) = (if it.is_dim { FADED_INK } else { INK }, size.y > 70.0);
        let align_items = if it.face == Face::Words { AlignItems::Center } else { AlignItems::FlexStart };
        tile.spawn(Node { align_items, ..column(0.0) }).with_children(|words| {
            words.spawn(theme.fitted(&it.label, 19.0, [room, 25.0], ink));
            if let Some(chip) = chip.as_ref().filter(|_| is_tall) {
                show_headline(&sources.facts(chip), 16.0, theme, words);
            }
            if !it.value.is_empty() {
                words.spawn(theme.fitted(
                    &it.value,
                    16.0,
                    [room, 20.0],
                    if it.is_alarming { VERMILION } else { VIOLET },
                ));
            }
        });
    });
}
