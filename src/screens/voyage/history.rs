//! A voyage's summary, at its end and in the history.

use std::path::PathBuf;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, FighterDef};
use tidewire_play::run::{MAX_HISTORY, Voyage};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Expedition, short_seed};
use tidewire_view::Frame;
use tidewire_words::{commas, local, retold, t};

use super::hud::bar;
use super::mark;
use super::quay::set_sail;
use crate::Launch;
use crate::chip_card::chip_picture;
use crate::fitting_card::emblem;
use crate::menu::{About, Listing, Menu, Sources, Style};
use crate::pages::{clock, watch_file};
use crate::route::{Page, Pages, Route};
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::History, history).page(Page::Record, summary).page(Page::Summary, summary);
    app.add_systems(Update, show_summary.in_set(Frame::Overlay));
}

const WIDTH: f32 = 1140.0;
const HALF: f32 = 540.0;
const MAX_CHIPS: usize = 33;
const MAX_FITTINGS: usize = 24;
const MAX_UNLOCKED: usize = 12;
const MAX_SEAS: usize = 4;

fn navi_of(voyage: &Voyage, catalog: &Catalog) -> String {
    catalog.navi(&voyage.navi).map_or(voyage.navi.clone(), |it| local(&it.name).to_owned())
}

fn tally(voyage: &Voyage) -> String {
    let step = if voyage.hardship > 0 {
        format!(" · {}", t!("history-hardship", step = voyage.hardship))
    } else {
        String::new()
    };
    t!("history-tally", count = voyage.battles_won, time = clock(voyage.ticks), seed = voyage.seed) + &step
}

fn history(game: Res<Game>, progress: Res<Progress>, mut menu: ResMut<Menu>, mut route: ResMut<Route>) {
    menu.begin(t!("history-past-voyages"), Style::List);
    if progress.history.is_empty() {
        menu.add(t!("none-yet"))
            .dim_if(true)
            .about(&t!("history-last-voyages-kept", max_history = MAX_HISTORY));
    }
    for voyage in progress.history.iter().rev() {
        let about = || About {
            fittings: voyage.fittings.clone(),
            ..About::text(retold(&voyage.ending)).noting(tally(voyage))
        };
        let row = menu.add(format!("{} · {}", voyage.number, navi_of(voyage, &game.catalog)));
        if row.value(if voyage.is_won { t!("history-won") } else { t!("history-lost") }).tell(about).picked()
        {
            route.open(Page::Record);
        }
    }
}

/// The one under the history's cursor, and else the last.
fn in_hand<'a>(progress: &'a Progress, route: &Route) -> Option<&'a Voyage> {
    progress.history.iter().rev().nth(route.cursor(Page::History))
}

fn summary(
    (progress, launch): (Res<Progress>, Res<Launch>),
    (mut menu, mut route): (ResMut<Menu>, ResMut<Route>),
    mut replay: Local<Option<PathBuf>>,
    mut commands: Commands,
) {
    let is_the_end = route.answering == Page::Summary;
    let way_out = if is_the_end { Page::Underway } else { Page::Record };
    let Some(voyage) = in_hand(&progress, &route) else { return route.close(way_out) };
    let spot = |place: u8| [200.0 * f32::from(place), 0.0, 200.0 * f32::from(place), 0.0];
    menu.begin(
        if voyage.is_won { t!("history-safe-harbour") } else { t!("history-lost-at-sea") },
        Style::Own,
    );
    if is_the_end && menu.add(t!("history-sail-again")).at(spot(0)).picked() {
        commands.queue(set_sail(Some(voyage.navi.clone()), short_seed(), voyage.hardship));
    }
    let path = launch.shelf.as_ref().map(|it| it.last_battle(voyage.number));
    if menu.shown.as_ref().is_none_or(|it| it.0 != route.answering) {
        *replay = path.filter(|it| it.exists());
    }
    if menu.add(t!("history-watch-last-battle")).at(spot(1)).dim_if(replay.is_none()).picked()
        && let Some(path) = replay.clone()
    {
        commands.queue(move |world: &mut World| watch_file(&path, world));
    }
    if menu.add(if is_the_end { t!("history-to-the-quay") } else { t!("back") }).at(spot(2)).picked() {
        route.close(way_out);
    }
}

fn show_build(voyage: &Voyage, sources: &Sources, theme: Theme, half: &mut ChildSpawnerCommands) {
    let (catalog, library) = (&*sources.game.catalog, &*sources.library);
    let strip = Node { width: px(HALF), flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row(2.0) };
    half.spawn(theme.line(t!("history-chips", count = voyage.deck.cards().count()), 20.0, COBALT));
    half.spawn(strip.clone()).with_children(|strip| {
        for chip in voyage.deck.cards().flat_map(|it| catalog.chip(it.0)).take(MAX_CHIPS) {
            strip.spawn(chip_picture(&chip, 46.0, library));
        }
    });
    let fittings: Vec<_> =
        voyage.fittings.iter().flat_map(|id| catalog.fitting(id)).take(MAX_FITTINGS).collect();
    half.spawn(theme.line(t!("history-fittings-aboard", count = voyage.fittings.len()), 20.0, COBALT));
    half.spawn(strip)
        .with_children(|strip| fittings.iter().for_each(|it| emblem(it, 42.0, library, theme, strip)));
    let names: Vec<_> = fittings.iter().map(|it| local(&it.name)).collect();
    half.spawn(theme.fitted(&commas(names), 16.0, [HALF, 58.0], FADED_INK));
}

fn show_deeds(voyage: &Voyage, sources: &Sources, theme: Theme, half: &mut ChildSpawnerCommands) {
    let label = |words: &str| {
        (
            Node { width: px(190), flex_shrink: 0.0, ..default() },
            theme.fitted(words, 17.0, [184.0, 21.0], INK),
        )
    };
    half.spawn(theme.line(t!("history-what-dealt-damage"), 20.0, COBALT));
    let most = voyage.dealt.iter().map(|it| it.1).max().unwrap_or(0).max(1);
    for (name, damage) in voyage.dealt.iter().take(6) {
        let figure = theme.fitted(&damage.to_string(), 17.0, [70.0, 21.0], INK);
        half.spawn((
            row(6.0),
            children![label(&retold(name)), bar(*damage as f32 / most as f32, 260.0, VERMILION), figure],
        ));
    }
    half.spawn(theme.line(t!("history-the-route"), 20.0, COBALT));
    for stops in voyage.stops.chunk_by(|a, b| a.sea == b.sea).take(MAX_SEAS) {
        let name = sources
            .game
            .catalog
            .sea(&stops[0].sea)
            .map_or(stops[0].sea.clone(), |it| local(&it.name).to_owned());
        half.spawn(row(2.0)).with_children(|line| {
            line.spawn(label(&name));
            for stop in stops.iter().take(10) {
                line.spawn(icon(&mark(&format!("mark_{}", stop.kind), &sources.library), 31.0));
            }
        });
    }
}

fn show_summary(
    (menu, progress, route): (Res<Menu>, Res<Progress>, Res<Route>),
    trip: Option<Res<Expedition>>,
    mut sources: Sources,
    mut sheet: Sheet<Listing>,
) {
    let shown = menu.listed_by(&[Page::Summary, Page::Record]).cloned();
    sheet.show(Depth::Dialog, shown, |listing, window, theme| {
        let (Some(voyage), catalog) = (in_hand(&progress, &route), sources.game.catalog.clone()) else {
            return;
        };
        let page = Node { align_self: AlignSelf::Center, bottom: px(20), width: px(WIDTH), ..column(6.0) };
        window.spawn(card(page)).with_children(|card| {
            card.spawn(row(12.0)).with_children(|head| {
                theme.ribbon(&listing.title, if voyage.is_won { VERMILION } else { COBALT }, 400.0, head);
                if let Ok(navi) = catalog.navi(&voyage.navi) {
                    head.spawn(
                        theme.porthole(sources.portraits.of_fighter(&FighterDef::Navi(navi), 72.0), 72.0),
                    );
                }
                let ending = format!("{} · {}", navi_of(voyage, &catalog), retold(&voyage.ending));
                let words = children![
                    theme.fitted(&ending, 24.0, [600.0, 32.0], INK),
                    theme.fitted(&tally(voyage), 18.0, [600.0, 22.0], VIOLET)
                ];
                head.spawn((column(2.0), words));
            });
            card.spawn(theme.rope());
            card.spawn(Node { align_items: AlignItems::FlexStart, ..spread(10.0) }).with_children(|halves| {
                let half = Node { width: px(HALF), ..column(3.0) };
                halves.spawn(half.clone()).with_children(|it| show_build(voyage, &sources, theme, it));
                halves.spawn(half).with_children(|it| show_deeds(voyage, &sources, theme, it));
            });
            card.spawn(theme.rope());
            let savings = trip.map_or(0, |_| progress.voyages.savings);
            card.spawn(theme.fitted(&gains(voyage, savings), 19.0, [WIDTH - 40.0, 48.0], DEEP_GREEN));
            listing.show_buttons(0, 260.0, theme, card);
            card.spawn(sized(0.0, 0.0));
        });
    });
}

fn gains(voyage: &Voyage, savings: u32) -> String {
    let (named, others) = voyage.unlocked.split_at(voyage.unlocked.len().min(MAX_UNLOCKED));
    let names = commas(named.iter().map(|it| retold(it)));
    let unlocked = match (named.len(), others.len()) {
        (0, _) => t!("history-nothing-new-was").into(),
        (_, 0) => t!("history-unlocked", names),
        (_, more) => t!("history-unlocked-more", names, more),
    };
    if savings > 0 { unlocked + " " + &t!("history-savings", count = savings) } else { unlocked }
}
