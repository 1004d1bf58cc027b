//! A voyage's corner cards, and the big words over a place.

use bevy::prelude::*;
use tidewire_battle::{Game, TICKS_A_SECOND};
use tidewire_content::FighterDef;
use tidewire_places::hold::{CLAMS_FOR_THE_HATCH, DAZZLE_TICKS};
use tidewire_places::{Place, PlaceOutcome};
use tidewire_play::cards::feature_in_words;
use tidewire_play::voyage::{BITE_PERCENT, Expedition, News};
use tidewire_view::{Frame, Library, Portraits, Scene};
use tidewire_words::t;

use super::{Visit, mark};
use crate::pages::clock;
use crate::route::{Page, Route};
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_purse, show_news, show_errand, show_terms, show_headline.run_if(in_state(Scene::Place)))
            .in_set(Frame::Overlay),
    );
}

const NEWS_SECONDS: f32 = 5.0;
const HEADLINE_TICKS: u32 = 110;
const TERMS_TICKS: u32 = 8 * TICKS_A_SECOND;

pub(super) fn on_show<'a>(trip: &'a Option<Res<Expedition>>, route: &Route) -> Option<&'a Place> {
    trip.as_ref()?
        .place
        .as_ref()
        .filter(|_| matches!(route.top(), Page::Place | Page::Pause) && route.has(Page::Place))
}

pub(super) fn bar(share: f32, width: f32, color: Color) -> impl Bundle {
    let fill = Node { height: percent(100), width: percent(100.0 * share.min(1.0)), ..default() };
    (plate(sized(width, 16.0), SAND, 2.0, 3.0), children![(fill, BackgroundColor(color))])
}

fn show_purse(
    trip: Option<Res<Expedition>>,
    (route, game, library): (Res<Route>, Res<Game>, Res<Library>),
    mut portraits: Portraits,
    mut sheet: Sheet<(Handle<Image>, [u32; 3], bool)>,
) {
    let is_listing = matches!(route.top(), Page::Chips | Page::Scrap | Page::Refit | Page::Upgrade);
    let is_shown = is_listing
        || matches!(route.top(), Page::Chart | Page::Wares | Page::Seas | Page::Dare | Page::Event)
        || on_show(&trip, &route).is_some_and(|it| !matches!(it, Place::Duel(_)));
    let shown = trip.filter(|_| is_shown).and_then(|trip| {
        let (run, catalog) = (&trip.run, &game.catalog);
        let portrait = portraits.of_fighter(&FighterDef::Navi(catalog.navi(&run.navi).ok()?), 80.0);
        Some((portrait, [run.hp(catalog), run.max_hp(catalog), run.pearls], is_listing))
    });
    sheet.show(Depth::Hud, shown, |&(ref portrait, [hp, max, pearls], is_listing), window, theme| {
        let corner = Node { padding: UiRect::ZERO, ..floating(row(8.0)) };
        let corner = if is_listing {
            Node { right: MARGIN, bottom: px(50), ..corner }
        } else {
            Node { left: MARGIN, top: MARGIN, ..corner }
        };
        window.spawn(card(corner)).with_children(|card| {
            card.spawn(theme.porthole(portrait.clone(), 66.0));
            card.spawn(column(2.0)).with_children(|figures| {
                let color = if hp.saturating_mul(4) <= max { VERMILION } else { VERDIGRIS };
                let purse = (
                    row(3.0),
                    children![
                        icon(&mark("pearl", &library), 28.0),
                        theme.fitted(&pearls.to_string(), 26.0, [64.0, 32.0], INK)
                    ],
                );
                figures.spawn((
                    spread(8.0),
                    children![theme.fitted(&t!("hp", hp), 26.0, [120.0, 32.0], INK), purse],
                ));
                figures.spawn(bar(hp as f32 / max as f32, 226.0, color));
            });
        });
    });
}

/// Under the purse, for a few seconds of the next page that has one.
fn show_news(
    trip: Option<ResMut<Expedition>>,
    (route, time): (Res<Route>, Res<Time<Real>>),
    mut latest: Local<(Vec<News>, f32)>,
    mut sheet: Sheet<Vec<News>>,
) {
    let has_purse = matches!(route.top(), Page::Chart | Page::Wares | Page::Place | Page::Event);
    match trip {
        Some(mut trip) if has_purse && !trip.news.is_empty() => {
            *latest = (std::mem::take(&mut trip.news), NEWS_SECONDS)
        }
        Some(_) if has_purse => latest.1 -= time.delta_secs(),
        Some(_) => {}
        None => latest.1 = 0.0,
    }
    sheet.show(
        Depth::Notices,
        (has_purse && latest.1 > 0.0).then(|| latest.0.clone()),
        |news, window, theme| {
            window.spawn(Node { left: MARGIN, top: px(96), ..floating(row(4.0)) }).with_children(|line| {
                for it in news {
                    let (fill, ink) = if it.is_bad() { (VERMILION, Color::WHITE) } else { (MINT, INK) };
                    let pill = Node { padding: UiRect::horizontal(px(8)), ..default() };
                    line.spawn((
                        plate(pill, fill, 2.0, 10.0),
                        children![theme.fitted(&it.to_string(), 20.0, [320.0, 25.0], ink)],
                    ));
                }
            });
        },
    );
}

/// What is left to do here, as a row of tokens.
fn show_errand(
    trip: Option<Res<Expedition>>,
    (route, library): (Res<Route>, Res<Library>),
    mut sheet: Sheet<(String, &'static str, [usize; 2], Option<(u8, u32)>)>,
) {
    let shown = match on_show(&trip, &route) {
        Some(Place::Islands(islands)) => {
            let opened = islands.caches_opened();
            let words = if opened < islands.caches.len() {
                t!("place-find-beacon-caches")
            } else {
                t!("place-beacon")
            };
            Some((words.into(), "chest", [opened, islands.caches.len()], None))
        }
        Some(Place::Hold(hold)) => {
            let words = match CLAMS_FOR_THE_HATCH.saturating_sub(hold.clams_opened()) {
                0 => t!("place-hatch-open").into(),
                left => t!("place-clams-go-until", left),
            };
            let burning = (40 * hold.flare_ticks).div_ceil(DAZZLE_TICKS);
            Some((words, "pearl", [hold.clams_opened(), hold.clams.len()], Some((hold.flares, burning))))
        }
        _ => None,
    };
    sheet.show(Depth::Hud, shown, |&(ref words, token, [done, all], flares), window, theme| {
        let corner = Node {
            right: MARGIN,
            top: MARGIN,
            width: px(330),
            align_items: AlignItems::Center,
            ..floating(column(2.0))
        };
        window.spawn(card(corner)).with_children(|card| {
            card.spawn(theme.fitted(words, 20.0, [290.0, 38.0], INK));
            card.spawn(row(1.0)).with_children(|tokens| {
                let size = if all > 4 { 22.0 } else { 38.0 };
                for place in 0..all {
                    let tint = if place < done { Color::WHITE } else { Color::srgba(0.62, 0.62, 0.72, 0.5) };
                    // Those beyond the gap are extra.
                    let margin = UiRect::left(px(if place == CLAMS_FOR_THE_HATCH { 12 } else { 0 }));
                    tokens.spawn((
                        Node { margin, ..sized(size, size) },
                        ImageNode::new(mark(token, &library)).with_color(tint),
                    ));
                }
            });
            if let Some((flares, burning)) = flares {
                let count = theme.line(
                    t!("place-flares", flares),
                    20.0,
                    if flares > 0 { VERMILION } else { FADED_INK },
                );
                card.spawn((row(10.0), children![count, bar(burning as f32 / 40.0, 150.0, SAFFRON)]));
            }
        });
    });
}

/// How a dare stands, and at first what is special about this visit.
fn show_terms(trip: Option<Res<Expedition>>, route: Res<Route>, mut sheet: Sheet<Vec<(String, Color)>>) {
    let is_fresh = trip.as_ref().is_some_and(|it| it.ticks_in_places < TERMS_TICKS);
    let shown = on_show(&trip, &route).map(|place| {
        let dare = place.terms().is_dare.then(|| match place {
            _ if !place.is_dare_on() => (t!("place-dare-lost").into(), GREY),
            Place::Islands(it) => {
                (t!("place-dare-time", time = clock(it.ticks_left + TICKS_A_SECOND - 1)), SAFFRON)
            }
            Place::Hold(_) => (t!("place-dare-every-clam").into(), SAFFRON),
            Place::Duel(_) => (t!("place-dare-hand-short").into(), SAFFRON),
        });
        let features = place.terms().features.iter().filter(|_| is_fresh).map(|&it| feature_in_words(it));
        dare.into_iter()
            .chain(features.map(|(name, words)| (t!("sentence", words = name) + " " + words, CREAM)))
            .collect()
    });
    sheet.show(Depth::Labels, shown, |terms, window, theme| {
        let corner =
            Node { right: MARGIN, top: px(124), align_items: AlignItems::FlexEnd, ..floating(column(4.0)) };
        window.spawn(corner).with_children(|corner| {
            for (words, fill) in terms {
                let pill = Node { padding: UiRect::axes(px(10), px(2)), ..default() };
                corner.spawn((
                    plate(pill, *fill, 2.0, 10.0),
                    children![theme.fitted(words, 18.0, [306.0, 46.0], INK)],
                ));
            }
        });
    });
}

fn show_headline(
    trip: Option<Res<Expedition>>,
    (route, visit): (Res<Route>, Res<Visit>),
    mut sheet: Sheet<(String, bool)>,
) {
    let is_fresh = trip.as_ref().is_some_and(|it| it.ticks_in_places < HEADLINE_TICKS);
    let bite = trip.as_ref().map_or(0, |it| it.share_of_hp(BITE_PERCENT));
    let caught = t!("place-caught-hp", bite);
    let words =
        on_show(&trip, &route).and_then(|place| match (place, visit.outcome.as_ref().map(|it| &it.0)) {
            _ if visit.is_waiting() => Some((t!("place-any-key-begins"), true)),
            (Place::Duel(duel), _) => super::gunnery::headline(duel),
            (_, Some(PlaceOutcome::Met { .. })) => Some((t!("place-to-the-raft"), true)),
            (_, Some(PlaceOutcome::Caught(_))) => Some((&caught, false)),
            (_, Some(_)) => Some((t!("place-clear-away"), true)),
            (Place::Islands(_), None) => is_fresh.then_some((t!("place-find-the-beacon"), true)),
            (Place::Hold(_), None) => is_fresh.then_some((t!("place-open-the-clams"), true)),
        });
    sheet.show(
        Depth::Board,
        words.map(|it| (it.0.to_owned(), it.1)),
        |&(ref words, is_red), window, theme| {
            let mut place = window.spawn(Node { top: px(16), ..default() });
            place.with_children(|it| theme.ribbon(words, if is_red { VERMILION } else { COBALT }, 376.0, it));
        },
    );
}
