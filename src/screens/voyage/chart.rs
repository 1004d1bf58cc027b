//! The chart, on which the next stop is chosen.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::LEGS;
use tidewire_play::cards::{fitting_lines, in_full};
use tidewire_play::run::Run;
use tidewire_play::save::Progress;
use tidewire_play::voyage::Expedition;
use tidewire_view::audio::{PlaceSounds, Speaker};
use tidewire_view::{Frame, Library};
use tidewire_words::{local, t};

use super::mark;
use super::stops::{LEGEND, tell_of_port};
use super::wares::aboard;
use crate::enemy_card::{PORTRAIT_WIDTH, show_portraits};
use crate::fitting_card::emblem;
use crate::input::{Action, Controls};
use crate::menu::{About, Face, Listing, Menu, Sources, Style};
use crate::pointer::Hot;
use crate::route::{Page, Pages, Route};
use crate::sheet::{Depth, Sheet};
use crate::stowage::open_stowage;
use crate::terms::prose;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Chart, chart)
        .page(Page::Atlas, chart)
        .add_systems(Update, open_atlas.in_set(Frame::Control));
    app.add_systems(Update, (show_chart, bob).chain().in_set(Frame::Overlay));
}

/// In percent of the window: the first stop and the boss, and the middle lane and the room between two.
const ACROSS: [f32; 2] = [18.0, 88.0];
const MIDDLE: f32 = 42.0;
const LANE: f32 = 16.5;
const ALL_LANES: f32 = 39.0;

/// From any page of a voyage.
fn open_atlas(controls: Res<Controls>, trip: If<Res<Expedition>>, mut route: ResMut<Route>) {
    let is_elsewhere = !matches!(route.answering, Page::Chart | Page::Atlas | Page::Seas | Page::Story)
        && !route.is_taking_keys();
    if controls.pressed(Action::Chart) && is_elsewhere && !trip.is_outing {
        route.open(Page::Atlas);
    }
}

/// The columns and lanes of the stops that can be sailed to next, and of all the others that lie ahead.
fn stops_ahead(run: &Run) -> [Vec<(usize, usize)>; 2] {
    let (next, onward) = (run.route.len(), run.chart.onward(&run.route));
    let all = run
        .chart
        .0
        .iter()
        .enumerate()
        .skip(next)
        .flat_map(|(column, it)| (0..it.len()).map(move |lane| (column, lane)));
    let (near, far) = all.partition(|&(column, lane)| column == next && onward.contains(&lane));
    [near, far]
}

fn chart(
    (game, sounds): (Res<Game>, Res<PlaceSounds>),
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let (catalog, run, can_sail) = (&*game.catalog, trip.run.clone(), route.answering == Page::Chart);
    menu.begin(catalog.sea(&run.sea).map_or(String::new(), |it| local(&it.name).to_owned()), Style::Own);
    let add_stop = |(column, lane): (usize, usize), is_open: bool, menu: &mut Menu, progress: &Progress| {
        let about = tell_of_port(&run.chart.0[column][lane].port, &run, catalog, progress);
        let at = point(&run, column + 1, lane) * Vec2::new(12.8, 7.2);
        let stop = menu.add(&about.heading).face(Face::Thing(None)).at([at.x, at.y, at.x, at.y]);
        stop.dim_if(!is_open).tell(|| about.clone()).picked()
    };
    let [near, far] = stops_ahead(&run);
    for stop in near {
        if add_stop(stop, can_sail, &mut menu, &progress) {
            speaker.start(sounds.sail.clone());
            trip.steer(stop.1, catalog, &mut progress);
            route.close(Page::Chart);
        }
    }
    if can_sail {
        let deck = || About::titled(t!("your-deck"), t!("chart-look-through-chips"));
        if menu.add(t!("chart-deck", count = run.deck.cards().count())).tell(deck).picked() {
            route.open(Page::Chips);
        }
        let stow = || About::titled(t!("stowage"), t!("chart-pack-fittings-have"));
        if menu.add(format!("{} · {}", t!("stowage"), aboard(&run, catalog))).tell(stow).picked() {
            commands.queue(open_stowage(false));
        }
    }
    let weather = catalog.sea(&run.sea).ok().and_then(|it| it.weather.clone());
    let worn = weather
        .into_iter()
        .map(|id| (id, None))
        .chain(run.traits.iter().map(|it| (it.0.clone(), Some(it.1))));
    menu.add(t!("chart-weather-and-luck")).tell(|| {
        let line = |(id, battles): (String, Option<u8>)| {
            let worn = catalog.worn_trait(&id).ok()?;
            let name = battles.map_or(local(&worn.name).to_owned(), |it| {
                t!("chart-battles-left", name = local(&worn.name), count = it)
            });
            Some((name, in_full(&fitting_lines(&worn))))
        };
        About { list: worn.filter_map(line).collect(), ..About::titled(t!("chart-battles-here"), "") }
    });
    let (label, words) = if can_sail {
        (t!("leave-for-now"), t!("chart-voyage-saved-goes"))
    } else {
        (t!("chart-close-the-chart"), t!("chart-back-where-were"))
    };
    if menu.add(label).tell(|| About::titled(label, words).noting(t!("seed", seed = run.seed))).picked() {
        route.back();
    }
    for stop in far {
        add_stop(stop, false, &mut menu, &progress);
    }
}

/// Column 0 is where the ship sets out from.
fn point(run: &Run, column: usize, lane: usize) -> Vec2 {
    let (columns, lanes) =
        (run.chart.0.len().max(2), run.chart.0.get(column.wrapping_sub(1)).map_or(1, Vec::len));
    let across = ACROSS[0].lerp(ACROSS[1], (column as f32 - 1.0) / (columns - 1) as f32);
    let wander = if lanes > 1 {
        ((run.seed % 97) as f32 + (column * 7 + lane * 3) as f32 + f32::from(run.leg)).sin()
    } else {
        0.0
    };
    Vec2::new(
        across + wander,
        MIDDLE
            + LANE.min(ALL_LANES / (lanes.max(2) - 1) as f32) * (lane as f32 - (lanes as f32 - 1.0) / 2.0)
            + 1.5 * (wander * 5.0).cos(),
    )
}

fn pinned(at: Vec2, size: f32) -> Node {
    let margin = UiRect::left(px(-size / 2.0)).with_top(px(-size / 2.0));
    Node { left: percent(at.x), top: percent(at.y), margin, ..centred(floating(sized(size, size))) }
}

#[derive(Component)]
struct Bobs;

fn bob(mut marks: Query<&mut UiTransform, With<Bobs>>, time: Res<Time<Real>>) {
    for mut it in marks.iter_mut() {
        it.rotation = Rot2::radians(0.1 * (time.elapsed_secs() * 3.0).sin());
    }
}

fn show_chart(
    menu: Res<Menu>,
    trip: Option<Res<Expedition>>,
    mut sources: Sources,
    mut sheet: Sheet<(Page, Listing, Run)>,
) {
    let shown = menu.shown.as_ref().filter(|it| matches!(it.0, Page::Chart | Page::Atlas)).zip(trip);
    let shown = shown.map(|((page, listing), trip)| (*page, listing.clone(), trip.run.clone()));
    let depth =
        if shown.as_ref().is_some_and(|it| it.0 == Page::Atlas) { Depth::Dialog } else { Depth::Labels };
    sheet.show(depth, shown, |(_, listing, run), window, theme| {
        let library = &*sources.library;
        let whole = Node { width: percent(100), height: percent(100), ..floating(default()) };
        window.spawn((whole, stretched(&mark("chart", library))));
        let places = listing.rows.iter().enumerate().filter(|it| it.1.area.is_some()).map(|it| it.0);
        let [near, far] = stops_ahead(run);
        let rows: Vec<_> = near.iter().chain(&far).copied().zip(places).collect();
        let chosen = near.get(listing.cursor).map(|it| it.1);
        show_courses(run, chosen, window);
        for (column, stops) in run.chart.0.iter().enumerate() {
            for (lane, stop) in stops.iter().enumerate() {
                let place = rows.iter().find(|it| it.0 == (column, lane)).map(|it| it.1);
                let (is_near, usual) =
                    (near.contains(&(column, lane)), if stops.len() == 1 { 110.0 } else { 58.0 });
                let (size, fill) = match (place == Some(listing.cursor), is_near) {
                    (true, true) => (f32::max(92.0, usual), SAFFRON),
                    (true, false) => (usual + 22.0, SAND),
                    (false, true) => (f32::max(76.0, usual), Color::WHITE),
                    (false, false) => (usual, Color::NONE),
                };
                let is_behind = column <= run.route.len() && !is_near;
                let tint = if is_behind { Color::WHITE.with_alpha(0.25) } else { Color::WHITE };
                let picture =
                    ImageNode::new(mark(&format!("mark_{}", stop.port.kind()), library)).with_color(tint);
                let (is_ringed, node) = (fill != Color::NONE, pinned(point(run, column + 1, lane), size));
                let inner = size * if is_ringed { 0.74 } else { 1.0 };
                let mut ring = window.spawn((
                    plate(node, fill, 3.0 * f32::from(is_ringed), size),
                    children![(sized(inner, inner), picture)],
                ));
                if let Some(place) = place {
                    ring.insert(Hot::at(place, Action::Accept));
                }
            }
        }
        let here = point(run, run.route.len(), run.route.last().copied().unwrap_or(0));
        window.spawn((Bobs, pinned(here, 72.0), ImageNode::new(mark("mark_ship", library))));
        window.spawn(Node { top: px(14), right: MARGIN, ..floating(column(0.0)) }).with_children(|corner| {
            theme.ribbon(
                &format!(
                    "{} · {}",
                    listing.title,
                    if run.leg > LEGS {
                        run.leg_in_words().to_lowercase()
                    } else {
                        t!("count-of", count = run.leg, all = LEGS)
                    }
                ),
                COBALT,
                440.0,
                corner,
            );
        });
        show_legend(library, theme, window);
        show_stop(listing, &mut sources, theme, window);
    });
}

fn show_legend(library: &Library, theme: Theme, window: &mut ChildSpawnerCommands) {
    let key = Node {
        top: px(14),
        right: px(462),
        width: px(470),
        flex_wrap: FlexWrap::Wrap,
        padding: UiRect::all(px(4)),
        ..floating(row(0.0))
    };
    window.spawn(plate(key, CREAM, 2.0, 10.0)).with_children(|key| {
        for (kind, name) in LEGEND {
            let entry = children![
                icon(&mark(&format!("mark_{kind}"), library), 24.0),
                theme.fitted(t!(name), 15.0, [122.0, 20.0], INK)
            ];
            key.spawn((Node { width: px(150), height: px(24), ..row(2.0) }, entry));
        }
    });
}

/// Dotted lines, which are bold for the course that is chosen and faint for those that were passed by.
fn show_courses(run: &Run, chosen: Option<usize>, window: &mut ChildSpawnerCommands) {
    let start = (0, 0, run.chart.onward(&[]));
    let stops = run.chart.0.iter().enumerate().flat_map(|(column, stops)| {
        stops.iter().enumerate().map(move |(lane, stop)| (column + 1, lane, stop.leads.clone()))
    });
    for (column, lane, leads) in stops.chain([start]) {
        let is_on_route = column == 0 || run.route.get(column - 1) == Some(&lane);
        for next in leads {
            let (size, color) = if is_on_route && run.route.get(column) == Some(&next) {
                (7.0, COBALT)
            } else if is_on_route && column == run.route.len() && chosen == Some(next) {
                (9.0, VERMILION)
            } else if is_on_route && column == run.route.len() || column > run.route.len() {
                (5.0, INK.with_alpha(0.75))
            } else {
                (4.0, INK.with_alpha(0.18))
            };
            let (from, to) = (point(run, column, lane), point(run, column + 1, next));
            let dots = (((to - from) * Vec2::new(1.0, 0.56)).length() / 1.15) as i32;
            for dot in 3..=dots - 3 {
                window.spawn(plate(pinned(from.lerp(to, dot as f32 / dots as f32), size), color, 0.0, size));
            }
        }
    }
}

/// What the row under the cursor is, and the rows that are not stops.
fn show_stop(listing: &Listing, sources: &mut Sources, theme: Theme, window: &mut ChildSpawnerCommands) {
    let about = listing.about.clone().unwrap_or_default();
    let catalog = sources.game.catalog.clone();
    let enemies: Vec<_> = about.enemies.iter().flat_map(|id| catalog.fighter(id)).take(4).collect();
    let traits: Vec<_> = about.traits.iter().flat_map(|id| catalog.worn_trait(id)).take(4).collect();
    let room = 930.0 - PORTRAIT_WIDTH * enemies.len() as f32;
    window.spawn(Node { bottom: px(46), ..floating(row(14.0)) }).with_children(|foot| {
        foot.spawn(card(Node { width: px(980), height: px(176), ..spread(8.0) })).with_children(|card| {
            card.spawn(column(0.0)).with_children(|words| {
                words.spawn(theme.fitted(&about.heading, 26.0, [room, 32.0], COBALT));
                if about.list.is_empty() {
                    words.spawn(prose(
                        theme,
                        &about.text,
                        18.0,
                        [room, if traits.is_empty() { 48.0 } else { 22.0 }],
                        INK,
                    ));
                }
                for (name, rule) in &about.list {
                    let height = (120.0 / about.list.len() as f32).min(42.0);
                    words.spawn(prose(
                        theme,
                        &t!("list-named", name, text = rule),
                        17.0,
                        [room, height],
                        INK,
                    ));
                }
                for worn in &traits {
                    words.spawn(row(4.0)).with_children(|line| {
                        emblem(worn, 18.0, &sources.library, theme, line);
                        line.spawn(theme.fitted(
                            &t!("list-named", name = local(&worn.name), text = local(&worn.text)),
                            15.0,
                            [room - 24.0, 19.0],
                            INK,
                        ));
                    });
                }
                if !about.footnote.is_empty() {
                    words.spawn(prose(theme, &about.footnote, 17.0, [room, 22.0], VIOLET));
                }
            });
            show_portraits(&enemies, &mut sources.portraits, theme, card);
        });
        foot.spawn(column(6.0)).with_children(|buttons| {
            for (place, row) in listing.rows.iter().enumerate().filter(|it| it.1.area.is_none()) {
                let fill = if place == listing.cursor { SAFFRON } else { CREAM };
                let button = plate(centred(sized(200.0, 38.0)), fill, 3.0, 10.0);
                buttons.spawn((
                    button,
                    Hot::at(place, Action::Accept),
                    children![theme.fitted(&row.label, 20.0, [186.0, 26.0], INK)],
                ));
            }
        });
    });
}
