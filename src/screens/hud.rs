//! The fight's instruments: the hero's HP, the tide gauge, the wind and the hoisted chips.

use bevy::prelude::*;

use super::Screen;
use super::chip_card::chip_picture;
use super::draw::open_draw;
use super::forecast::Outlook;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::battle::{Body, Deck, GAUGE_TICKS};
use crate::content::MOST_HOISTED;
use crate::input::{Action, Device};
use crate::session::Session;
use crate::view::{Frame, Portraits};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_hero, show_gauge, raise_tide, show_chips).chain().in_set(Frame::Overlay));
}

const GAUGE_MARKS: u32 = 9;

#[derive(Component)]
struct Tide;

fn is_up(screen: &State<Screen>, session: &Session) -> bool {
    *screen == Screen::Battle && open_draw(session).is_none()
}

fn show_hero(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut portraits: Portraits,
    mut sheet: Sheet<(String, u32, u32)>,
) {
    let def = &session.plan.setup.entrants[0].def;
    let portrait = portraits.of(def.model());
    let hero = session.battle().get::<Body>(Session::HERO).filter(|_| is_up(&screen, &session));
    sheet.show(
        Depth::Hud,
        hero.map(|hero| (def.id().to_owned(), hero.hp, hero.max_hp)),
        |&(_, hp, max_hp), window, theme| {
            let share = hp as f32 / max_hp as f32;
            let color = if share <= 0.25 { VERMILION } else { VERDIGRIS };
            let bar = (
                plate(sized(220.0, 18.0), SAND, 2.0, 5.0),
                children![(Node { width: percent(share * 100.0), ..default() }, BackgroundColor(color))],
            );
            let figures = (
                Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) },
                children![
                    theme.line(shortened(def.name(), 11), 20.0, INK),
                    theme.line(hp.to_string(), 34.0, INK)
                ],
            );
            let corner = Node { left: MARGIN, top: MARGIN, ..floating(row(10.0)) };
            window.spawn((
                card(corner),
                children![picture(portrait, 64.0, 64.0), (column(2.0), children![figures, bar])],
            ));
        },
    );
}

fn show_gauge(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    device: Res<Device>,
    mut sheet: Sheet<(u32, Outlook, bool, Device)>,
) {
    let round = session.battle().round();
    let has_draws = session.battle().get::<Deck>(Session::HERO).is_some();
    let shown = is_up(&screen, &session).then_some((
        round.number,
        Outlook::of(session.battle()),
        round.gauge_is_full(),
        *device,
    ));
    sheet.show(Depth::Hud, shown, |&(number, outlook, is_full, device), window, theme| {
        window.spawn(card(Node { top: MARGIN, width: px(420), ..column(6.0) })).with_children(|gauge| {
            gauge.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }).with_children(
                |top| {
                    if is_full {
                        let call = children![
                            theme.key_cap(Action::Draw.label(device)),
                            theme.line("High tide: draw!", 20.0, VERMILION)
                        ];
                        top.spawn((row(8.0), call));
                    } else {
                        top.spawn(theme.line(format!("Round {number}"), 20.0, INK));
                    }
                    outlook.show_briefly(theme, top);
                },
            );
            if !has_draws {
                return;
            }
            let glass = Node {
                height: px(27),
                justify_content: JustifyContent::SpaceEvenly,
                align_items: AlignItems::FlexEnd,
                ..default()
            };
            gauge.spawn(plate(glass, SAND, 2.0, 5.0)).with_children(|glass| {
                let water = Node { left: px(0), height: percent(100), ..floating(default()) };
                glass.spawn((Tide, water, BackgroundColor(if is_full { SAFFRON } else { COBALT })));
                for mark in 1..GAUGE_MARKS {
                    glass.spawn((sized(2.0, if mark % 3 == 0 { 16.0 } else { 8.0 }), BackgroundColor(INK)));
                }
            });
        });
    });
}

fn raise_tide(mut water: Single<&mut Node, With<Tide>>, session: Res<Session>) {
    water.width = percent(100.0 * session.battle().round().gauge as f32 / GAUGE_TICKS as f32);
}

fn show_chips(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    device: Res<Device>,
    assets: Res<AssetServer>,
    mut sheet: Sheet<(Vec<String>, Device, bool)>,
) {
    let cards = || session.battle().hoisted(Session::HERO).map(|chip| &chip.card).take(MOST_HOISTED);
    let is_jammed = session.battle().get::<Body>(Session::HERO).is_some_and(|hero| hero.statuses.jam > 0);
    let shown = is_up(&screen, &session)
        .then(|| (cards().map(|card| card.def.id.clone()).collect(), *device, is_jammed));
    sheet.show(Depth::Hud, shown, |(_, device, _), window, theme| {
        let corner =
            Node { right: MARGIN, top: MARGIN, width: px(324), height: px(86), ..floating(row(10.0)) };
        window.spawn(card(corner)).with_children(|chips| {
            let Some(next) = cards().next() else {
                chips.spawn(theme.line("No chips hoisted", 20.0, FADED_INK));
                return;
            };
            chips.spawn(chip_picture(&next.def, 84.0, &assets));
            chips.spawn(column(4.0)).with_children(|about| {
                let (words, color) = match is_jammed {
                    true => ("Jammed".into(), VERMILION),
                    false => (shortened(&next.def.name, 16), if next.def.is_signal() { VIOLET } else { INK }),
                };
                let name = theme.line(words, 20.0, color);
                about.spawn((row(8.0), children![theme.key_cap(Action::Chip.label(*device)), name]));
                about.spawn(Node { height: px(30), ..row(4.0) }).with_children(|queue| {
                    cards().skip(1).for_each(|card| _ = queue.spawn(chip_picture(&card.def, 40.0, &assets)));
                });
            });
        });
    });
}
