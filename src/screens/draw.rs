//! The draw: picking chips from the hand to hoist.

use bevy::prelude::*;

use super::Screen;
use super::chip_card::{area_diagram, chip_picture};
use super::play::Playing;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::audio::Speaker;
use crate::battle::{Body, Card, Deck, Hoist, MOST_HOISTED, Phase, TICKS_A_SECOND, is_legal_hoist};
use crate::input::{Action, Controls};
use crate::session::{Latch, Session};
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picking>();
    app.add_systems(
        Update,
        pick.run_if(in_state(Screen::Battle)).after(super::overlays::answer_dialog).in_set(Frame::Control),
    );
    app.add_systems(Update, show_draw.in_set(Frame::Overlay));
}

/// Presses this soon after the draw opens were meant for the fight.
const DEAF_SECONDS: f32 = 0.25;
/// A timed draw hoists what is picked this many ticks before its end: more than one frame can run.
const LAST_CALL_TICKS: u32 = 8;

#[derive(Resource, Clone, Default, PartialEq)]
struct Picking {
    cursor: usize,
    picks: Vec<usize>,
    throw_away: Option<usize>,
}

impl Picking {
    fn can_add(&self, place: usize, hand: &[Card]) -> bool {
        let is_free = place < hand.len() && !self.picks.contains(&place) && self.throw_away != Some(place);
        is_free && is_legal_hoist(hand, &[&self.picks[..], &[place]].concat())
    }
}

/// The hero's deck and the ticks left, while the draw waits for its hoist.
pub(super) fn open_draw(session: &Session) -> Option<(&Deck, Option<u32>)> {
    let Phase::Draw { left } = session.battle().round().phase else { return None };
    Some((session.battle().get::<Deck>(Session::HERO).filter(|deck| deck.choosing)?, left))
}

fn pick(
    session: Res<Session>,
    playing: Res<Playing>,
    controls: Res<Controls>,
    time: Res<Time>,
    mut open_for: Local<f32>,
    mut picking: ResMut<Picking>,
    mut latch: ResMut<Latch>,
    mut speaker: Speaker,
) {
    let Some((Deck { hand, .. }, left)) = open_draw(&session).filter(|_| session.has_person()) else {
        (*picking, *open_for) = default();
        return;
    };
    *open_for += time.delta_secs();
    if playing.paused || *open_for < DEAF_SECONDS {
        return;
    }
    if controls.steer(&mut picking.cursor, hand.len(), Action::Left, Action::Right) {
        speaker.play(|sounds| &sounds.cursor);
    }
    let cursor = picking.cursor;
    if controls.pressed(Action::Shoot) {
        if let Some(turn) = picking.picks.iter().position(|&place| place == cursor) {
            // Later picks may have been legal only through this one.
            picking.picks.truncate(turn);
            speaker.play(|sounds| &sounds.unpick);
        } else if picking.can_add(cursor, hand) {
            picking.picks.push(cursor);
            speaker.play(|sounds| &sounds.pick);
        } else {
            speaker.play(|sounds| &sounds.refuse);
        }
    }
    if controls.pressed(Action::Chip) && picking.picks.pop().is_some() {
        speaker.play(|sounds| &sounds.unpick);
    }
    if controls.pressed(Action::Guard) && cursor < hand.len() && !picking.picks.contains(&cursor) {
        picking.throw_away = (picking.throw_away != Some(cursor)).then_some(cursor);
        speaker.play(|sounds| &sounds.unpick);
    }
    if controls.pressed(Action::Draw)
        || controls.pressed(Action::Accept)
        || left.is_some_and(|left| left <= LAST_CALL_TICKS)
    {
        latch.hoist(Hoist::new(&picking.picks, picking.throw_away));
    }
}

fn show_draw(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    picking: Res<Picking>,
    assets: Res<AssetServer>,
    mut sheet: Sheet<(Picking, u32, Option<u32>)>,
) {
    let (battle, draw) = (session.battle(), open_draw(&session).filter(|_| *screen == Screen::Battle));
    let seconds = |left: Option<u32>| left.map(|ticks| ticks.div_ceil(TICKS_A_SECOND));
    let shown = draw.map(|(_, left)| (picking.clone(), battle.round().number, seconds(left)));
    sheet.show(Depth::Board, shown, |(picking, number, seconds), window, theme| {
        let (Some((deck, _)), Some(hero)) = (draw, battle.get::<Body>(Session::HERO)) else { return };
        window.spawn(card(Node { top: px(6), width: px(1256), ..column(4.0) })).with_children(|board| {
            board.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(16.0) }).with_children(
                |top| {
                    let clock = seconds.map_or(String::new(), |seconds| format!(" · {seconds} s"));
                    top.spawn(theme.line(format!("Round {number}{clock}"), 22.0, VERMILION));
                    let rule = "one name, one letter, or letters in a row (C, D, E)";
                    top.spawn(theme.line(format!("Hoist up to {MOST_HOISTED}: {rule}"), 18.0, INK));
                    let stock = match battle.hoisted(Session::HERO).count() {
                        0 => format!("{} in the deck", deck.left_to_draw()),
                        unused => format!("{} in the deck · replaces {unused} unused", deck.left_to_draw()),
                    };
                    top.spawn(theme.line(stock, 18.0, FADED_INK));
                    top.spawn(theme.wind(battle.round().wind));
                },
            );
            board.spawn(theme.rope());
            board.spawn(Node { height: px(136), ..row(6.0) }).with_children(|strip| {
                for place in 0..deck.hand.len() {
                    hand_card(place, &deck.hand, picking, &assets, theme, strip);
                }
                let Some(card) = deck.hand.get(picking.cursor) else { return };
                let about = Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    height: percent(100),
                    margin: UiRect::left(px(10)),
                    ..column(4.0)
                };
                strip.spawn(about).with_children(|about| {
                    about
                        .spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) })
                        .with_children(|top| {
                            top.spawn(theme.line(shortened(&card.def.name, 14), 30.0, INK));
                            area_diagram(card, hero, battle, top);
                        });
                    about.spawn(theme.text(shortened(&card.def.text, 130), 18.0, INK));
                });
            });
        });
    });
}

fn hand_card(
    place: usize,
    hand: &[Card],
    picking: &Picking,
    assets: &AssetServer,
    theme: Theme,
    strip: &mut ChildSpawnerCommands,
) {
    let turn = picking.picks.iter().position(|&pick| pick == place);
    let face = Node {
        align_items: AlignItems::Center,
        padding: UiRect::top(px(4)),
        flex_shrink: 1.0,
        ..column(1.0)
    };
    let face = Node { width: px(112), height: px(130), ..face };
    let mut card = strip.spawn(plate(face, if turn.is_some() { SAFFRON } else { Color::WHITE }, 2.0, 8.0));
    card.insert_if(Outline::new(px(4), px(0), VERMILION), || place == picking.cursor);
    card.with_children(|card| {
        card.spawn(chip_picture(&hand[place], 96.0, assets));
        card.spawn(theme.line(shortened(&hand[place].def.name, 10), 17.0, INK));
        card.spawn(theme.flag(hand[place].letter, 22.0));
        let centred = Node { justify_content: JustifyContent::Center, ..floating(row(0.0)) };
        if let Some(turn) = turn {
            let badge = plate(
                Node { top: px(-4), left: px(-4), width: px(34), height: px(34), ..centred },
                VERMILION,
                2.0,
                17.0,
            );
            card.spawn((badge, children![theme.line((turn + 1).to_string(), 22.0, CREAM)]));
        } else if !picking.can_add(place, hand) {
            let veil = Node { top: px(0), width: percent(100), height: percent(100), ..centred };
            let is_thrown = picking.throw_away == Some(place);
            let mut veil =
                card.spawn(plate(veil, INK.with_alpha(if is_thrown { 1.0 } else { 0.75 }), 0.0, 6.0));
            if is_thrown {
                veil.with_child((
                    theme.text("Thrown\naway", 24.0, CREAM),
                    TextLayout::justify(Justify::Center),
                ));
            }
        }
    });
}
