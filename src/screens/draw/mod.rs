//! The draw's card: the round, the forecast, and a board for each player.

mod board;
mod enemies;
mod picking;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::{BattleId, Deck, Game, Outfit, Phase, TICKS_A_SECOND};
use tidewire_content::MAX_HOISTED;
use tidewire_play::cards::Bonuses;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;
use tidewire_view::{Frame, Library, Portraits, Scene};
use tidewire_words::{local, t};

use super::forecast::Outlook;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::terms::prose;
use super::theme::*;
use crate::input::{Caps, Seats};
pub(super) use board::signal_in_reach;
use board::{Board, HALF_CARD_HEIGHT, HALF_WIDTH};
use picking::{Picking, Pickings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((picking::plugin, enemies::plugin))
        .add_systems(Update, show_draw.run_if(in_state(Scene::Battle)).in_set(Frame::Overlay));
}

pub(super) const UNDER_THE_DRAW: Val = Val::Px(226.0);

#[derive(SystemParam)]
pub(super) struct Drawing<'w> {
    route: Res<'w, Route>,
    session: Option<Res<'w, Session>>,
}

impl Drawing<'_> {
    /// A seat's deck, while the draw waits for its hoist.
    pub fn deck(&self, seat: BattleId) -> Option<&Deck> {
        let battle = self.session.as_ref()?.battle();
        let is_open = self.route.has(Page::Battle) && matches!(battle.round().phase, Phase::Draw { .. });
        battle.get::<Deck>(seat).filter(|deck| is_open && deck.choosing)
    }

    pub fn is_open(&self) -> bool {
        self.session.iter().flat_map(|session| session.seats()).any(|seat| self.deck(seat).is_some())
    }

    pub fn ticks_left(&self) -> Option<u32> {
        if let Phase::Draw { left } = self.session.as_ref()?.battle().round().phase { left } else { None }
    }
}

fn show_draw(
    session: Res<Session>,
    drawing: Drawing,
    pickings: Res<Pickings>,
    (caps, seats, settings): (Res<Caps>, Res<Seats>, Res<Settings>),
    (library, game): (Res<Library>, Res<Game>),
    mut portraits: Portraits,
    mut sheet: Sheet<(Vec<Option<(Picking, Caps)>>, u32, Option<u32>)>,
) {
    let (battle, is_half) = (session.battle(), session.seats().count() == 2);
    let of_seat = |(place, seat): (usize, BattleId)| {
        let caps = if session.is_pair() { caps.of_seat(&settings, &seats, place) } else { caps.clone() };
        drawing.deck(seat).map(|_| (pickings.0[place].clone(), caps))
    };
    let seconds = drawing.ticks_left().map(|ticks| ticks.div_ceil(TICKS_A_SECOND));
    let shown = (drawing.is_open() && !drawing.route.is_listing())
        .then(|| (session.seats().enumerate().map(of_seat).collect(), battle.round().number, seconds));
    sheet.show(Depth::Board, shown, |(players, number, seconds), window, theme| {
        let boards: Vec<_> = session
            .seats()
            .zip(players)
            .map(|(seat, player)| {
                let ((picking, caps), deck, outfit) =
                    (player.as_ref()?, drawing.deck(seat)?, battle.get::<Outfit>(seat)?);
                let (hand, wardrobe, library) = (&deck.hand, &outfit.wardrobe, &*library);
                let form = picking.form.and_then(|it| wardrobe.get(it.0));
                let bonuses = Bonuses::in_battle(&session.plan.setup, battle, seat, form);
                let has_mouse = seat == session.hero() && session.has_person();
                Some((
                    Board {
                        battle,
                        seat,
                        is_half,
                        has_mouse,
                        hand,
                        wardrobe,
                        picking,
                        bonuses,
                        caps,
                        library,
                        game: &game,
                        theme,
                    },
                    deck,
                ))
            })
            .collect();
        window.spawn((card(Node { top: px(6), width: px(1256), ..column(4.0) }), Overhead)).with_children(
            |parent| {
                let top = Node { height: px(28), padding: UiRect::horizontal(px(4)), ..spread(16.0) };
                parent.spawn(top).with_children(|top| {
                    let clock =
                        seconds.map_or(String::new(), |seconds| format!(" · {}", t!("seconds", seconds)));
                    top.spawn(row(10.0)).with_children(|round| {
                        round.spawn(theme.line(t!("round", number) + &clock, 22.0, VERMILION));
                        if let [Some((_, deck))] = &boards[..] {
                            let left = t!("draw-left", count = deck.left_to_draw());
                            round.spawn(theme.line(left, 15.0, FADED_INK));
                        }
                    });
                    let rule = t!("draw-hoist-up-one", max_hoisted = MAX_HOISTED);
                    top.spawn(match boards.iter().flatten().find_map(|(board, _)| board.signal()) {
                        Some(signal) => prose(
                            theme,
                            &t!("draw-signal", name = local(&signal.name)),
                            22.0,
                            [480.0, 28.0],
                            VIOLET,
                        ),
                        None => prose(theme, &rule, 18.0, [480.0, 28.0], INK),
                    });
                    Outlook::of(battle).show(theme, top);
                });
                parent.spawn(theme.rope());
                parent.spawn(spread(0.0)).with_children(|halves| {
                    for (board, number) in boards.iter().zip(1..) {
                        match board {
                            Some((board, _)) => board.show(&mut portraits, halves),
                            None => {
                                let ready = theme.line(t!("draw-player-is-ready", number), 28.0, VIOLET);
                                halves
                                    .spawn((centred(sized(HALF_WIDTH, HALF_CARD_HEIGHT)), children![ready]));
                            }
                        }
                    }
                });
            },
        );
    });
}
