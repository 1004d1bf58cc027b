//! A gun duel's instruments: the crews, the clock, the wind and the weapons.

use bevy::prelude::*;
use tidewire_battle::{Game, TICKS_A_SECOND};
use tidewire_content::{FighterDef, Side};
use tidewire_places::Place;
use tidewire_places::duel::{CREW, Captain, Duel, FULL_POWER, HAND_HP, Phase, TURN_TICKS, Weapon};
use tidewire_play::save::Settings;
use tidewire_play::voyage::Expedition;
use tidewire_view::{Frame, Library, Portraits};
use tidewire_words::{called, key_of, t};

use super::hud::{bar, on_show};
use crate::chip_card::chip_picture;
use crate::forecast;
use crate::route::Route;
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_crews, show_weather, show_weapons).in_set(Frame::Overlay));
}

fn duel_on_show<'a>(trip: &'a Option<Res<Expedition>>, route: &Route) -> Option<&'a Duel> {
    if let Place::Duel(duel) = on_show(trip, route)? { Some(duel) } else { None }
}

pub(super) fn aim_in_words(elevation: i8, power: Option<u8>) -> String {
    let power = power
        .map(|it| format!(" · {}", t!("duel-power", percent = 100 * u32::from(it) / u32::from(FULL_POWER))));
    format!("{elevation}°{}", power.unwrap_or_default())
}

/// A captain's name, and the words for its turn.
fn titles(duel: &Duel, side: Side) -> (&'static str, &'static str) {
    match (&duel.captains[side as usize], &duel.captains[side.other() as usize]) {
        (Captain::Person, Captain::Person) => {
            [(t!("duel-player-1"), t!("duel-player-1s-turn")), (t!("player-2"), t!("duel-player-2s-turn"))]
                [side as usize]
        }
        (Captain::Remote, Captain::Remote) => {
            [(t!("duel-red"), t!("duel-reds-turn")), (t!("duel-blue"), t!("duel-blues-turn"))][side as usize]
        }
        (Captain::Person, _) => (t!("duel-you"), t!("duel-your-turn")),
        (Captain::Cpu(_), _) => (t!("duel-cpu"), t!("duel-their-turn")),
        (Captain::Remote, _) => (t!("duel-rival"), t!("duel-their-turn")),
    }
}

pub(super) fn headline(duel: &Duel) -> Option<(&'static str, bool)> {
    let (side, is_new) =
        (duel.scene.side(), matches!(duel.phase, Phase::Aiming(left) if left + 50 > TURN_TICKS));
    let words = if duel.scene.turn == duel.scene.tide_from {
        t!("duel-the-tide-rises")
    } else {
        titles(duel, side).1
    };
    is_new.then_some((words, side == Side::Red))
}

fn show_crews(
    trip: Option<Res<Expedition>>,
    (route, game, settings): (Res<Route>, Res<Game>, Res<Settings>),
    mut portraits: Portraits,
    mut sheet: Sheet<Vec<(Side, Handle<Image>, &'static str, u16, Color)>>,
) {
    let shown = duel_on_show(&trip, &route).zip(trip.as_ref()).map(|(duel, trip)| {
        let crew = |side: Side| {
            let navi = FighterDef::Navi(game.catalog.navi(&trip.crews[side as usize][0]).ok()?);
            Some((
                side,
                portraits.of_fighter(&navi, 80.0),
                titles(duel, side).0,
                duel.scene.hp(side),
                of_side(side, &settings),
            ))
        };
        Side::BOTH.into_iter().filter_map(crew).collect()
    });
    sheet.show(Depth::Hud, shown, |crews, window, theme| {
        for &(side, ref portrait, name, hp, color) in crews {
            let (left, right) = if side == Side::Red { (MARGIN, auto()) } else { (auto(), MARGIN) };
            window.spawn(card(Node { left, right, top: MARGIN, ..floating(row(8.0)) })).with_children(
                |card| {
                    card.spawn(theme.porthole(portrait.clone(), 60.0));
                    let words = (
                        spread(8.0),
                        children![theme.line(name, 24.0, INK), theme.line(hp.to_string(), 28.0, INK)],
                    );
                    card.spawn((
                        column(2.0),
                        children![words, bar(f32::from(hp) / f32::from(CREW as u16 * HAND_HP), 190.0, color)],
                    ));
                },
            );
        }
    });
}

fn show_weather(trip: Option<Res<Expedition>>, route: Res<Route>, mut sheet: Sheet<(Option<u32>, i8, u16)>) {
    // The headline has its place.
    let shown = duel_on_show(&trip, &route).filter(|it| headline(it).is_none()).map(|duel| {
        let seconds =
            if let Phase::Aiming(left) = duel.phase { Some(left.div_ceil(TICKS_A_SECOND)) } else { None };
        (seconds, duel.wind, duel.scene.tide_from.saturating_sub(duel.scene.turn))
    });
    sheet.show(Depth::Hud, shown, |&(seconds, wind, turns_to_tide), window, theme| {
        window.spawn(card(Node { top: MARGIN, ..row(14.0) })).with_children(|card| {
            let color = if seconds.is_some_and(|it| it <= 5) { VERMILION } else { INK };
            let clock = theme.line(seconds.map_or("-".into(), |it| t!("seconds", seconds = it)), 40.0, color);
            card.spawn((centred(sized(84.0, 60.0)), children![clock]));
            card.spawn(Node { align_items: AlignItems::Center, width: px(210), ..column(2.0) })
                .with_children(|weather| {
                    weather.spawn((
                        row(8.0),
                        children![theme.line(t!("duel-wind"), 20.0, INK), forecast::wind(wind.into(), theme)],
                    ));
                    weather.spawn(match turns_to_tide {
                        0 => theme.line(t!("duel-tide-rising"), 16.0, VERMILION),
                        1 => theme.line(t!("duel-tide-rises-next"), 16.0, VERMILION),
                        turns => theme.line(t!("duel-tide-rises-turns", turns), 16.0, VIOLET),
                    });
                });
        });
    });
}

fn show_weapons(
    trip: Option<Res<Expedition>>,
    (route, game, library): (Res<Route>, Res<Game>, Res<Library>),
    mut sheet: Sheet<(Weapon, [Option<u8>; Weapon::ALL.len()], Option<String>)>,
) {
    let shown = duel_on_show(&trip, &route).map(|duel| {
        let last = duel
            .last_shots
            .get(&duel.up)
            .map(|it| t!("duel-last-shot", aim = aim_in_words(it.elevation, Some(it.power))));
        (duel.weapon(), Weapon::ALL.map(|it| duel.scene.stock(it)), last)
    });
    sheet.show(Depth::Labels, shown, |&(chosen, stocks, ref last), window, theme| {
        window.spawn(card(Node { bottom: px(46), ..floating(row(4.0)) })).with_children(|card| {
            for (weapon, stock) in Weapon::ALL.into_iter().zip(stocks) {
                let slot = plate(
                    centred(sized(66.0, 52.0)),
                    if weapon == chosen { VERMILION } else { Color::NONE },
                    0.0,
                    8.0,
                );
                card.spawn(slot).with_children(|slot| {
                    if let Ok(chip) = &game.catalog.chip(weapon.specs().chip) {
                        slot.spawn(chip_picture(chip, 56.0, &library));
                    }
                    if stock == Some(0) {
                        slot.spawn((floating(sized(56.0, 42.0)), BackgroundColor(CREAM.with_alpha(0.8))));
                    } else if let Some(stock) = stock {
                        let corner =
                            Node { right: px(0), bottom: px(0), ..centred(floating(sized(22.0, 22.0))) };
                        slot.spawn((
                            plate(corner, INK, 0.0, 11.0),
                            children![theme.line(stock.to_string(), 16.0, CREAM)],
                        ));
                    }
                });
            }
            let specs = chosen.specs();
            let damage = match (specs.blast.damage, chosen.blasts()) {
                (0.0, _) => String::new(),
                (most, 1) => t!("duel-up-to", damage = most.to_string()),
                (most, blasts) => t!("duel-up-to", damage = format!("{most}×{blasts}")),
            };
            let words = children![
                (
                    row(8.0),
                    children![
                        theme.fitted(called("weapon", chosen), 20.0, [170.0, 24.0], COBALT),
                        theme.fitted(&damage, 18.0, [192.0, 24.0], VERMILION)
                    ]
                ),
                theme.fitted(t!(&(key_of("weapon", chosen) + ".text")), 15.0, [370.0, 18.0], INK),
                theme.fitted(
                    last.as_deref().unwrap_or(t!("duel-gunner-has-not")),
                    15.0,
                    [370.0, 18.0],
                    VIOLET
                ),
            ];
            card.spawn((Node { width: px(376), margin: UiRect::left(px(8)), ..column(0.0) }, words));
        });
    });
}
