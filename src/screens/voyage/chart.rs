//! The chart, on which the next stop is chosen.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, LEGS};
use tidewire_places::PlaceKind;
use tidewire_play::run::{Port, Run};
use tidewire_play::save::Progress;
use tidewire_play::voyage::Expedition;
use tidewire_view::audio::{PlaceSounds, Speaker};
use tidewire_view::{Frame, Library};

use super::mark;
use super::wares::aboard;
use crate::input::Action;
use crate::menu::{About, Listing, Menu, Style};
use crate::pointer::Hot;
use crate::route::{Page, Pages, Route};
use crate::sheet::{Depth, Sheet};
use crate::stowage::open_stowage;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Chart, chart).add_systems(Update, (show_chart, bob).chain().in_set(Frame::Overlay));
}

/// In percent of the window: the first stop and the boss, and the middle lane and the room between two.
const ACROSS: [f32; 2] = [18.0, 88.0];
const MIDDLE: f32 = 45.0;
const LANE: f32 = 17.0;

pub(super) fn tell_of_place(kind: PlaceKind) -> &'static str {
    match kind {
        PlaceKind::Islands => {
            "Walk and climb to the beacon. Viruses roam here, and the highest ground has caches of pearls."
        }
        PlaceKind::Hold => {
            "Ride a wreck's cargo rail for pearls, until its hatch opens. Keep out of the lurkers' lamplight."
        }
        PlaceKind::Duel => {
            "Two crews take turns at the guns, in the wind. The last crew out of the sea wins."
        }
    }
}

fn tell_of_port(port: &Port, catalog: &Catalog, progress: &Progress) -> About {
    let fight = |id: &str, rank: &str, reward: &str| {
        let Ok(encounter) = catalog.encounter(id) else { return About::titled(id, "Its file is missing.") };
        let foes: Vec<_> = encounter
            .enemies
            .iter()
            .flat_map(|id| catalog.fighter(id))
            .map(|it| it.name().to_owned())
            .collect();
        let forms = encounter
            .unlocks
            .iter()
            .filter(|&id| !progress.forms.contains(id))
            .flat_map(|id| catalog.form(id))
            .map(|it| format!(" Unlocks {}.", it.name));
        About::titled(&format!("{rank}: {}", encounter.name), format!("Against {}.", foes.join(", ")))
            .noting(format!("{reward}{}", forms.collect::<String>()))
    };
    let place = |name, kind, reward| About::titled(name, tell_of_place(kind)).noting(reward);
    match port {
        Port::Battle(id) => fight(id, "Battle", "Win a chip or a fitting, and some pearls."),
        Port::Elite(id) => fight(id, "Hard battle", "Win a rare chip or fitting, and more pearls."),
        Port::Boss(id) => fight(id, "Boss", "A win heals you, and opens the way on."),
        Port::Place(kind @ PlaceKind::Islands) => {
            place("Islands", *kind, "Open every cache for a rare chip.")
        }
        Port::Place(kind @ PlaceKind::Hold) => {
            place("A wreck's hold", *kind, "Open every clam for a rare chip.")
        }
        Port::Place(kind @ PlaceKind::Duel) => {
            place("A gun duel", *kind, "Win a rare chip and pearls, or lose a quarter of your HP.")
        }
        Port::Shop => {
            About::titled("A trader", "Spend pearls on chips, fittings, refits, repairs and a better hull.")
        }
        Port::Repair => {
            About::titled("A repair yard", "Heal, better the hull, or refit or scrap a chip, for nothing.")
        }
    }
}

fn chart(
    (game, sounds): (Res<Game>, Res<PlaceSounds>),
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let (catalog, run) = (&*game.catalog, trip.run.clone());
    menu.begin(catalog.sea(&run.sea).map_or(String::new(), |it| it.name.clone()), Style::Chart);
    for lane in run.chart.onward(&run.route) {
        let about = tell_of_port(&run.chart.0[run.route.len()][lane].port, catalog, &progress);
        if menu.add(&about.heading).tell(|| about.clone()).picked() {
            speaker.start(sounds.sail.clone());
            trip.steer(lane, &mut progress);
            route.close(Page::Chart);
        }
    }
    let deck = || About::titled("Your deck", "Look through the chips that you carry.");
    if menu.add(format!("Deck · {}", run.deck.cards().count())).tell(deck).picked() {
        route.open(Page::Chips);
    }
    let stow = || About::titled("Stowage", "Pack the fittings that you have found into your hull.");
    if menu.add(format!("Stowage · {}", aboard(&run, catalog))).tell(stow).picked() {
        commands.queue(open_stowage(false));
    }
    let leave = || {
        About::titled("Back to the quay", "The voyage is saved, and goes on from here.")
            .noting(format!("Seed {}", run.seed))
    };
    if menu.add("To the quay").tell(leave).picked() {
        route.back();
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
        MIDDLE + LANE * (lane as f32 - (lanes as f32 - 1.0) / 2.0) + 1.5 * (wander * 5.0).cos(),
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
    library: Res<Library>,
    mut sheet: Sheet<(Listing, Run)>,
) {
    let shown = menu.shown.as_ref().filter(|it| it.0 == Page::Chart).zip(trip);
    let shown = shown.map(|((_, listing), trip)| (listing.clone(), trip.run.clone()));
    sheet.show(Depth::Labels, shown, |(listing, run), window, theme| {
        let whole = Node { width: percent(100), height: percent(100), ..floating(default()) };
        window.spawn((whole, stretched(&mark("chart", &library))));
        let onward = run.chart.onward(&run.route);
        let chosen = onward.get(listing.cursor).copied();
        show_courses(run, chosen, window);
        for (column, stops) in run.chart.0.iter().enumerate() {
            for (lane, stop) in stops.iter().enumerate() {
                let place = onward.iter().position(|&it| it == lane).filter(|_| column == run.route.len());
                let is_behind = column <= run.route.len() && place.is_none();
                let (size, fill) = match place {
                    Some(place) if place == listing.cursor => (92.0, SAFFRON),
                    Some(_) => (76.0, Color::WHITE),
                    None => (if stops.len() == 1 { 110.0 } else { 58.0 }, Color::NONE),
                };
                let tint = if is_behind { Color::WHITE.with_alpha(0.25) } else { Color::WHITE };
                let picture =
                    ImageNode::new(mark(&format!("mark_{}", stop.port.kind()), &library)).with_color(tint);
                let (node, inner) = (
                    pinned(point(run, column + 1, lane), size),
                    size * if place.is_some() { 0.74 } else { 1.0 },
                );
                let mut ring = window.spawn((
                    plate(node, fill, 3.0 * f32::from(place.is_some()), size),
                    children![(sized(inner, inner), picture)],
                ));
                if let Some(place) = place {
                    ring.insert(Hot::at(place, Action::Accept));
                }
            }
        }
        let here = point(run, run.route.len(), run.route.last().copied().unwrap_or(0));
        window.spawn((Bobs, pinned(here, 72.0), ImageNode::new(mark("mark_ship", &library))));
        window.spawn(Node { top: px(14), right: MARGIN, ..floating(column(0.0)) }).with_children(|corner| {
            theme.ribbon(&format!("{} · {} of {LEGS}", listing.title, run.leg), COBALT, 480.0, corner);
        });
        show_legend(listing, onward.len(), theme, window);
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
fn show_legend(listing: &Listing, stops: usize, theme: Theme, window: &mut ChildSpawnerCommands) {
    let about = listing.about.clone().unwrap_or_default();
    window.spawn(Node { bottom: px(50), ..floating(row(14.0)) }).with_children(|foot| {
        foot.spawn(card(Node {
            justify_content: JustifyContent::Center,
            width: px(640),
            height: px(126),
            ..column(2.0)
        }))
        .with_children(|card| {
            card.spawn(theme.fitted(&about.heading, 26.0, [596.0, 32.0], COBALT));
            card.spawn(theme.fitted(&about.text, 19.0, [596.0, 48.0], INK));
            card.spawn(theme.fitted(&about.footnote, 17.0, [596.0, 22.0], VIOLET));
        });
        foot.spawn(column(6.0)).with_children(|buttons| {
            for (place, row) in listing.rows.iter().enumerate().skip(stops) {
                let fill = if place == listing.cursor { SAFFRON } else { CREAM };
                let button = plate(centred(sized(200.0, 38.0)), fill, 3.0, 10.0);
                buttons.spawn((
                    button,
                    Hot::at(place, Action::Accept),
                    children![theme.line(&row.label, 20.0, INK)],
                ));
            }
        });
    });
}
