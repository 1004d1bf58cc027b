//! An event: its poster, its lines, and what each choice would do.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Choice, Def, EventDef};
use tidewire_play::cards::{effect_lines, in_full, paragraph};
use tidewire_play::run::{Run, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::Expedition;
use tidewire_view::{Frame, Library};
use tidewire_words::{local, t};

use super::mark;
use crate::menu::{Listing, Menu, Style};
use crate::route::{Page, Pages, Route};
use crate::sheet::{Depth, Sheet};
use crate::terms::prose;
use crate::text_fit::ems;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Event, event).add_systems(Update, show_event.in_set(Frame::Overlay));
}

const WIDTH: f32 = 1180.0;
const POSTER: Vec2 = Vec2::new(344.0, 258.0);
const CHOICE: Vec2 = Vec2::new(WIDTH - 34.0, 82.0);
const LABEL: f32 = POSTER.x - 10.0;

/// With what came of it, once a choice is made.
fn in_hand<'a>(run: &'a Run, catalog: &Catalog) -> Option<(Def<EventDef>, Option<&'a String>)> {
    match &run.task {
        Task::Event(id) => Some((catalog.event(id).ok()?, None)),
        Task::Told { event, words, .. } => Some((catalog.event(event).ok()?, Some(words))),
        _ => None,
    }
}

fn event(
    game: Res<Game>,
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let catalog = &*game.catalog;
    let Some((event, outcome)) = in_hand(&trip.run, catalog) else { return route.close(Page::Event) };
    menu.begin(local(&event.name), Style::Own);
    if outcome.is_some() {
        if menu.add(t!("sail-on")).picked() {
            trip.read_on(&mut progress);
            route.close(Page::Event);
        }
        return;
    }
    for (place, choice) in event.choices.iter().enumerate() {
        let refusal = trip.why_not(choice, catalog, &progress);
        if menu.add(local(&choice.text)).dim_if(refusal.is_some()).value(refusal.unwrap_or_default()).picked()
        {
            _ = trip.choose(place, catalog, &mut progress);
            // The same page now has another row under the cursor.
            menu.turns += 1;
        }
    }
}

/// Its gains, its costs and its risk, each with its colour.
fn outlook(choice: &Choice, refusal: &str, run: &Run, catalog: &Catalog) -> Vec<(String, Color)> {
    let lines = effect_lines(&choice.effects, run, catalog);
    let risk = choice.risk.as_ref().map_or(String::new(), |risk| {
        let instead = in_full(&effect_lines(&risk.effects, run, catalog));
        t!(
            "event-risk",
            chance = risk.chance,
            effects = if instead.is_empty() { t!("event-nothing") } else { &instead }
        )
    });
    let gains = if lines.is_empty() { t!("event-nothing-comes").into() } else { paragraph(&lines, false) };
    let parts =
        [(refusal.into(), INK), (gains, DEEP_GREEN), (paragraph(&lines, true), DEEP_RED), (risk, VIOLET)];
    parts.into_iter().filter(|it| !it.0.is_empty()).collect()
}

fn show_event(
    (menu, game, library): (Res<Menu>, Res<Game>, Res<Library>),
    trip: Option<Res<Expedition>>,
    mut sheet: Sheet<Listing>,
) {
    let event = trip.as_ref().and_then(|trip| Some((&trip.run, in_hand(&trip.run, &game.catalog)?)));
    let shown = menu.listed_by(&[Page::Event]).filter(|_| event.is_some()).cloned();
    sheet.show(Depth::Dialog, shown, |listing, window, theme| {
        let Some((run, (event, outcome))) = event else { return };
        let poster = event.picture.as_ref().and_then(|it| library.picture(it));
        let top = px(if outcome.is_some() { 170 } else { 100 });
        window.spawn(card(Node { top, width: px(WIDTH), ..column(4.0) })).with_children(|card| {
            card.spawn(row(18.0)).with_children(|head| {
                match poster {
                    Some(it) => head.spawn((sized(POSTER.x, POSTER.y), stretched(&it))),
                    None => head.spawn((
                        centred(sized(POSTER.x, POSTER.y)),
                        children![icon(&mark("mark_event", &library), 160.0)],
                    )),
                };
                let (room, lines) =
                    (WIDTH - POSTER.x - 66.0, outcome.map_or(&event.lines[..], std::slice::from_ref));
                let size =
                    if lines.iter().map(|it| ems(local(it))).sum::<f32>() > 160.0 { 19.0 } else { 23.0 };
                head.spawn(column(8.0)).with_children(|words| {
                    words.spawn(theme.fitted(local(&event.name), 32.0, [room, 40.0], COBALT));
                    for line in lines {
                        words.spawn(theme.fitted(
                            local(line),
                            size,
                            [room, (POSTER.y - 60.0) / lines.len() as f32],
                            INK,
                        ));
                    }
                });
            });
            if outcome.is_some() {
                return listing.show_buttons(0, 240.0, theme, card);
            }
            for ((place, it), choice) in listing.rows.iter().enumerate().zip(&event.choices) {
                let node = Node {
                    padding: UiRect::horizontal(px(10)),
                    ..Node {
                        align_items: AlignItems::Center,
                        column_gap: px(16),
                        ..sized(CHOICE.x, CHOICE.y)
                    }
                };
                card.spawn(listing.plate(place, node)).with_children(|line| {
                    let label = theme.fitted(
                        &it.label,
                        22.0,
                        [LABEL, CHOICE.y - 12.0],
                        if it.is_dim { FADED_INK } else { INK },
                    );
                    line.spawn((Node { width: px(LABEL), flex_shrink: 0.0, ..default() }, label));
                    let parts = outlook(choice, &it.value, run, &game.catalog);
                    let share = |words: &str| ems(words).max(38.0);
                    let letters = parts.iter().map(|it| share(&it.0)).sum::<f32>();
                    line.spawn(column(0.0)).with_children(|words| {
                        for (part, color) in &parts {
                            let room = [CHOICE.x - LABEL - 48.0, (CHOICE.y - 10.0) * share(part) / letters];
                            words.spawn(prose(
                                theme,
                                part,
                                18.0,
                                room,
                                if it.is_dim && *color != INK { FADED_INK } else { *color },
                            ));
                        }
                    });
                });
            }
            card.spawn(sized(0.0, 0.0));
        });
    });
}
