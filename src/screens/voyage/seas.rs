//! The choice of the next sea.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Def, FighterDef, LEGS, SeaDef};
use tidewire_play::cards::{fitting_lines, paragraph};
use tidewire_play::run::{Run, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::Expedition;
use tidewire_view::Frame;
use tidewire_view::audio::{PlaceSounds, Speaker};
use tidewire_words::{local, t};

use crate::enemy_card::show_portraits;
use crate::fitting_card::emblem;
use crate::menu::{Listing, Menu, Sources, Style};
use crate::route::{Page, Pages, Route};
use crate::sheet::{Depth, Sheet};
use crate::stowage::open_stowage;
use crate::terms::prose;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Seas, seas).add_systems(Update, show_seas.in_set(Frame::Overlay));
}

const CARD: Vec2 = Vec2::new(570.0, 490.0);

fn on_offer(run: &Run, catalog: &Catalog) -> Vec<Def<SeaDef>> {
    let Task::Seas(ids) = &run.task else { return Vec::new() };
    ids.iter().flat_map(|id| catalog.sea(id)).collect()
}

fn seas(
    (game, sounds): (Res<Game>, Res<PlaceSounds>),
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    (mut menu, mut route): (ResMut<Menu>, ResMut<Route>),
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let (catalog, seas) = (&*game.catalog, on_offer(&trip.run, &game.catalog));
    let Some(leg) = seas.first().map(|it| it.leg) else { return route.close(Page::Seas) };
    menu.begin(
        if leg > LEGS { t!("seas-sail-further").into() } else { t!("seas-which-sea-of", leg, legs = LEGS) },
        Style::Own,
    );
    let spot = |place: usize, top: f32| [200.0 * place as f32, top, 200.0 * place as f32, top];
    for (place, sea) in seas.iter().enumerate() {
        if menu.add(local(&sea.name)).at(spot(place, 0.0)).picked() {
            speaker.start(sounds.sail.clone());
            trip.choose_sea(place, catalog, &mut progress);
            route.close(Page::Seas);
        }
    }
    if trip.run.has_won && menu.add(t!("seas-sail-home")).at(spot(0, 500.0)).picked() {
        trip.sail_home(catalog, &mut progress);
        route.close(Page::Seas);
    }
    if menu.add(t!("your-deck")).at(spot(1, 500.0)).picked() {
        route.open(Page::Chips);
    }
    if menu.add(t!("stowage")).at(spot(2, 500.0)).picked() {
        commands.queue(open_stowage(false));
    }
    if menu.add(t!("leave-for-now")).at(spot(3, 500.0)).picked() {
        route.back();
    }
}

/// Its boss, and the viruses that are met most in it.
fn dwellers(sea: &SeaDef, catalog: &Catalog) -> Vec<FighterDef> {
    let enemies = |id: &String| catalog.encounter(id).map(|it| it.enemies.clone()).unwrap_or_default();
    let family = |id: String| {
        Some(id.rsplit_once('_').map_or(&id[..], |it| it.0))
            .filter(|it| catalog.viruses.contains_key(*it))
            .unwrap_or(&id)
            .to_owned()
    };
    let met: Vec<_> = sea.battles.iter().flat_map(enemies).map(family).collect();
    let mut kinds = met.clone();
    kinds.sort_by_key(|id| (std::cmp::Reverse(met.iter().filter(|&it| it == id).count()), id.clone()));
    kinds.dedup();
    enemies(&sea.boss).into_iter().take(1).chain(kinds).flat_map(|id| catalog.fighter(&id)).collect()
}

fn show_sea(sea: &SeaDef, sources: &mut Sources, theme: Theme, card: &mut ChildSpawnerCommands) {
    let (catalog, room) = (sources.game.catalog.clone(), CARD.x - 32.0);
    let view = catalog.stage(&sea.stage).ok().and_then(|it| sources.library.picture(it.backdrop.as_ref()?));
    // A backdrop is much wider than a card, so only its middle shows.
    let whole = Node { height: px(134), flex_shrink: 0.0, ..default() };
    let frame = Node { overflow: Overflow::clip(), ..centred(sized(room, 134.0)) };
    card.spawn((frame, BackgroundColor(SAND)))
        .with_children(|it| _ = view.map(|view| it.spawn((whole, ImageNode::new(view)))));
    card.spawn(theme.fitted(local(&sea.name), 30.0, [room, 36.0], COBALT));
    card.spawn((sized(room, 48.0), children![theme.fitted(local(&sea.text), 19.0, [room, 48.0], INK)]));
    card.spawn(Node { height: px(120), ..row(10.0) }).with_children(|line| {
        let Some(weather) = sea.weather.as_ref().and_then(|id| catalog.worn_trait(id).ok()) else { return };
        emblem(&weather, 60.0, &sources.library, theme, line);
        let (lines, room) = (fitting_lines(&weather), room - 72.0);
        line.spawn((
            column(0.0),
            children![
                theme.fitted(
                    &t!("seas-weather", name = local(&weather.name), text = local(&weather.text)),
                    18.0,
                    [room, 44.0],
                    INK
                ),
                prose(theme, &paragraph(&lines, false), 15.0, [room, 37.0], DEEP_GREEN),
                prose(theme, &paragraph(&lines, true), 15.0, [room, 37.0], DEEP_RED),
            ],
        ));
    });
    show_portraits(&dwellers(sea, &catalog), &mut sources.portraits, theme, card);
}

fn show_seas(
    menu: Res<Menu>,
    trip: Option<Res<Expedition>>,
    mut sources: Sources,
    mut sheet: Sheet<Listing>,
) {
    sheet.show(Depth::Dialog, menu.listed_by(&[Page::Seas]).cloned(), |listing, window, theme| {
        let seas = trip.map(|it| on_offer(&it.run, &sources.game.catalog)).unwrap_or_default();
        let page = Node { top: px(14), align_items: AlignItems::Center, ..column(10.0) };
        window.spawn(page).with_children(|page| {
            theme.ribbon(&listing.title, COBALT, 470.0, page);
            page.spawn(row(20.0)).with_children(|cards| {
                for (place, sea) in seas.iter().enumerate() {
                    let node = Node {
                        padding: UiRect::all(px(12)),
                        flex_direction: FlexDirection::Column,
                        row_gap: px(4),
                        ..sized(CARD.x, CARD.y)
                    };
                    cards
                        .spawn(listing.plate(place, node))
                        .with_children(|card| show_sea(sea, &mut sources, theme, card));
                }
            });
            listing.show_buttons(seas.len(), 200.0, theme, page);
        });
    });
}
