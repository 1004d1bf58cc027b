//! The draw's board: the forecast, the hand, and what the picks add up to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::chip_card::{Diagram, chip_picture};
use super::forecast::Outlook;
use super::picking::{Picking, Pickings};
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::battle::{Battle, BattleId, Card, Deck, Outfit, Phase, TICKS_A_SECOND};
use crate::content::{ChipDef, Def, FormDef, MOST_HOISTED};
use crate::input::{Action, Caps, Seats};
use crate::save::Settings;
use crate::session::Session;
use crate::view::{Frame, Library, Portraits};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_draw.in_set(Frame::Overlay));
}

/// What the cards share, and the most that one takes.
const STRIP_WIDTH: f32 = 870.0;
const CARD_WIDTH: f32 = 112.0;
const CARD_HEIGHT: f32 = 134.0;
const ABOUT_WIDTH: f32 = 336.0;
/// The same for each of two players, whose chip is described under the cards.
const HALF_WIDTH: f32 = 604.0;
const HALF_CARD_HEIGHT: f32 = 112.0;

#[derive(SystemParam)]
pub(super) struct Drawing<'w> {
    route: Res<'w, Route>,
    session: Res<'w, Session>,
}

impl Drawing<'_> {
    /// A seat's deck, while the draw waits for its hoist.
    pub fn deck(&self, seat: BattleId) -> Option<&Deck> {
        let battle = self.session.battle();
        let is_open = self.route.has(Page::Battle) && matches!(battle.round().phase, Phase::Draw { .. });
        battle.get::<Deck>(seat).filter(|deck| is_open && deck.choosing)
    }

    pub fn is_open(&self) -> bool {
        self.session.seats().any(|seat| self.deck(seat).is_some())
    }

    pub fn ticks_left(&self) -> Option<u32> {
        if let Phase::Draw { left } = self.session.battle().round().phase { left } else { None }
    }
}

/// One player's part of it.
struct Board<'a> {
    battle: &'a Battle,
    seat: BattleId,
    is_half: bool,
    has_mouse: bool,
    hand: &'a [Card],
    wardrobe: &'a [Def<FormDef>],
    picking: &'a Picking,
    caps: &'a Caps,
    library: &'a Library,
    theme: Theme<'a>,
}

fn show_draw(
    session: Res<Session>,
    drawing: Drawing,
    pickings: Res<Pickings>,
    (caps, seats, settings): (Res<Caps>, Res<Seats>, Res<Settings>),
    library: Res<Library>,
    mut portraits: Portraits,
    mut sheet: Sheet<(Vec<Option<(Picking, Caps)>>, u32, Option<u32>)>,
) {
    let (battle, is_half) = (session.battle(), session.seats().count() == 2);
    let of_seat = |(place, seat): (usize, BattleId)| {
        let caps = if session.is_pair() { Caps::new(&settings, seats.layout(place)) } else { caps.clone() };
        drawing.deck(seat).map(|_| (pickings.0[place].clone(), caps))
    };
    let seconds = drawing.ticks_left().map(|ticks| ticks.div_ceil(TICKS_A_SECOND));
    let shown = (drawing.is_open() && !drawing.route.is_listing())
        .then(|| (session.seats().enumerate().map(of_seat).collect(), battle.round().number, seconds));
    sheet.show(Depth::Board, shown, |(players, number, seconds), window, theme| {
        let boards = Vec::from_iter(session.seats().zip(players).map(|(seat, player)| {
            let ((picking, caps), deck, outfit) =
                (player.as_ref()?, drawing.deck(seat)?, battle.get::<Outfit>(seat)?);
            let (hand, wardrobe, library) = (&deck.hand, &outfit.wardrobe, &*library);
            let has_mouse = seat == session.hero() && session.has_person();
            Some((
                Board { battle, seat, is_half, has_mouse, hand, wardrobe, picking, caps, library, theme },
                deck,
            ))
        }));
        window.spawn(card(Node { top: px(6), width: px(1256), ..column(4.0) })).with_children(|parent| {
            let top = Node { height: px(28), padding: UiRect::horizontal(px(4)), ..spread(16.0) };
            parent.spawn(top).with_children(|top| {
                let clock = seconds.map_or(String::new(), |seconds| format!(" · {seconds} s"));
                top.spawn(theme.line(format!("Round {number}{clock}"), 22.0, VERMILION));
                top.spawn(match boards.iter().flatten().find_map(|(board, _)| board.signal()) {
                    Some(signal) => {
                        theme.fitted(&format!("Signal! {}", signal.name), 22.0, [520.0, 28.0], VIOLET)
                    }
                    None => {
                        let rule = "one name, one letter, or letters in a row";
                        theme.line(format!("Hoist up to {MOST_HOISTED}: {rule}"), 18.0, INK)
                    }
                });
                Outlook::of(battle).show(theme, top);
            });
            parent.spawn(theme.rope());
            parent.spawn(spread(0.0)).with_children(|halves| {
                for (board, number) in boards.iter().zip(1..) {
                    match board {
                        Some((board, deck)) => board.show(deck, &mut portraits, halves),
                        None => {
                            let ready = theme.line(format!("Player {number} is ready"), 28.0, VIOLET);
                            halves.spawn((centred(sized(HALF_WIDTH, HALF_CARD_HEIGHT)), children![ready]));
                        }
                    }
                }
            });
        });
    });
}

impl Board<'_> {
    fn show(&self, deck: &Deck, portraits: &mut Portraits, parent: &mut ChildSpawnerCommands) {
        let width = if self.is_half { px(HALF_WIDTH) } else { percent(100) };
        parent.spawn(Node { width, ..column(0.0) }).with_children(|board| {
            board.spawn(Node { height: px(self.card_height() + 8.0), ..row(6.0) }).with_children(|strip| {
                (0..self.hand.len()).for_each(|place| self.hand_card(place, strip));
                self.form_card(portraits, strip);
                if !self.is_half {
                    self.about(deck, strip);
                }
            });
            if let Some((name, text, _)) = self.pointed().filter(|_| self.is_half) {
                let words = format!("P{} · {name}: {text}", self.seat.0 + 1);
                board.spawn((
                    sized(HALF_WIDTH, 40.0),
                    self.theme.fitted(&words, 16.0, [HALF_WIDTH - 8.0, 40.0], INK),
                ));
            }
        });
    }

    /// The name and the text of what the cursor is on, with its chip or signal unless it is a form.
    fn pointed(&self) -> Option<(&String, &String, Option<&Def<ChipDef>>)> {
        if let Some(form) = self.form().filter(|_| self.picking.is_on_form) {
            return Some((&form.name, &form.text, None));
        }
        let chip = &self.hand.get(self.picking.cursor)?.def;
        let chip =
            self.signal().filter(|_| self.picking.picks.contains(&self.picking.cursor)).unwrap_or(chip);
        Some((&chip.name, &chip.text, Some(chip)))
    }

    fn card_height(&self) -> f32 {
        if self.is_half { HALF_CARD_HEIGHT } else { CARD_HEIGHT }
    }

    /// The first signal that the picks fuse into.
    fn signal(&self) -> Option<&Def<ChipDef>> {
        let picked = Vec::from_iter(self.picking.picks.iter().map(|&place| &self.hand[place].def));
        self.battle.signals().fuse(&picked).into_iter().find(|chip| chip.is_signal())
    }

    /// A signal that this chip is part of, if the hand holds the rest.
    fn signal_in_reach(&self, chip: &Def<ChipDef>) -> Option<&Def<ChipDef>> {
        self.battle.signals().0.iter().find(|signal| {
            let held = |id| self.hand.iter().filter(|card| &card.def.id == id).count();
            let needed = |id| signal.recipe.iter().filter(|&other| other == id).count();
            signal.recipe.contains(&chip.id) && signal.recipe.iter().all(|id| held(id) >= needed(id))
        })
    }

    fn form(&self) -> Option<&Def<FormDef>> {
        self.picking.form.and_then(|(place, _)| self.wardrobe.get(place))
    }

    fn card_width(&self) -> f32 {
        let count = self.hand.len() + usize::from(!self.wardrobe.is_empty());
        let (strip, most) =
            if self.is_half { (HALF_WIDTH, CARD_WIDTH * 0.75) } else { (STRIP_WIDTH, CARD_WIDTH) };
        (strip / count as f32 - 6.0).min(most).floor()
    }

    fn face(&self, is_chosen: bool) -> impl Bundle {
        let face = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::SpaceEvenly,
            ..sized(self.card_width(), self.card_height())
        };
        plate(face, if is_chosen { SAFFRON } else { Color::WHITE }, 2.0, 8.0)
    }

    fn caption(&self, name: &str) -> impl Bundle + use<> {
        let room = [self.card_width() - 8.0, 29.0];
        (centred(sized(room[0], room[1])), children![self.theme.caption(name, 17.0, room, INK)])
    }

    fn hand_card(&self, place: usize, strip: &mut ChildSpawnerCommands) {
        let Self { hand, picking, theme, .. } = *self;
        let (Card { def, letter }, turn) =
            (&hand[place], picking.picks.iter().position(|&pick| pick == place));
        let mut card = strip.spawn(self.face(turn.is_some()));
        card.insert_if(Hot::at(place, Action::Shoot), || self.has_mouse);
        card.insert_if(Outline::new(px(4), px(0), VERMILION), || place == picking.cursor);
        card.with_children(|card| {
            card.spawn(chip_picture(def, self.card_width() - 16.0, self.library));
            card.spawn(self.caption(&def.name));
            card.spawn(Node { width: px(self.card_width() - 12.0), ..spread(0.0) }).with_children(|marks| {
                marks.spawn(theme.flag(*letter, (self.card_width() / 5.0).floor()));
                Diagram::of(def, self.battle, self.seat)
                    .show((self.card_width() / 16.0).floor().min(7.0), marks);
            });
            card.spawn(Node { top: px(1), right: px(1), ..floating(column(0.0)) }).with_children(|marks| {
                let element = def.element().map(|element| theme.element(element));
                let signal = self.signal_in_reach(def).map(|_| theme.0.medal.clone());
                for mark in element.iter().chain(&signal) {
                    marks.spawn((plate(default(), CREAM, 2.0, 14.0), children![icon(mark, 22.0)]));
                }
            });
            let centred = centred(floating(default()));
            if let Some(turn) = turn {
                let badge = Node { top: px(-4), left: px(-4), width: px(34), height: px(34), ..centred };
                let number = theme.line((turn + 1).to_string(), 22.0, CREAM);
                card.spawn((plate(badge, VERMILION, 2.0, 17.0), children![number]));
            } else if !picking.can_add(place, hand) {
                let fates = [(picking.throw_away, "Thrown away"), (picking.offering(), "Given up")];
                let fate = fates.into_iter().find(|&(its, _)| its == Some(place));
                let veil = Node { top: px(0), width: percent(100), height: percent(100), ..centred };
                let mut veil = card.spawn(plate(veil, INK.with_alpha(fate.map_or(0.7, |_| 1.0)), 0.0, 6.0));
                if let Some((_, words)) = fate {
                    veil.with_child(theme.caption(words, 21.0, [self.card_width() - 8.0, 60.0], CREAM));
                }
            }
        });
    }

    fn form_card(&self, portraits: &mut Portraits, strip: &mut ChildSpawnerCommands) {
        if self.wardrobe.is_empty() {
            return;
        }
        let mut card = strip.spawn(self.face(self.form().is_some()));
        card.insert_if(Hot::new(Action::Down), || self.has_mouse).with_children(|card| {
            if let Some(form) = self.form() {
                let side = (self.card_width() - 20.0) * 0.75;
                card.spawn(picture(portraits.of_form(form, side), side, side));
                card.spawn(self.caption(&form.name));
            } else {
                card.spawn(self.theme.caption(
                    "Rig or bond",
                    20.0,
                    [self.card_width() - 10.0, 60.0],
                    FADED_INK,
                ));
            }
            let keys = [Action::Up, Action::Down].map(|action| self.caps.of(action)).join(" ");
            card.spawn(self.theme.key_cap(if keys.chars().count() <= 5 { &keys } else { "↑ ↓" }));
        });
    }

    fn about(&self, deck: &Deck, strip: &mut ChildSpawnerCommands) {
        let Self { battle, picking, theme, .. } = *self;
        let Some((name, text, chip)) = self.pointed() else { return };
        let pointed = chip.and(self.hand.get(picking.cursor)).map(|card| &card.def);
        let footnote =
            match (pointed.and_then(|it| self.signal_in_reach(it)), battle.hoisted(self.seat).count()) {
                (Some(signal), _) => {
                    let name = |id| {
                        self.hand.iter().find(|card| &card.def.id == id).map_or("", |card| &card.def.name)
                    };
                    format!("Signal: {}", Vec::from_iter(signal.recipe.iter().map(name)).join(", "))
                }
                (None, 0) => format!("{} in the deck", deck.left_to_draw()),
                (None, unused) => format!("{} in the deck · replaces {unused} unused", deck.left_to_draw()),
            };
        let about = Node {
            width: px(ABOUT_WIDTH),
            height: percent(100),
            margin: UiRect::left(auto()),
            ..column(2.0)
        };
        strip.spawn(about).with_children(|about| {
            about.spawn(Node { height: px(52), ..spread(8.0) }).with_children(|top| {
                top.spawn(theme.fitted(name, 28.0, [ABOUT_WIDTH - 112.0, 52.0], INK));
                chip.into_iter().for_each(|chip| Diagram::of(chip, battle, self.seat).show(15.0, top));
            });
            about.spawn((
                theme.fitted(text, 17.0, [ABOUT_WIDTH, 64.0], INK),
                Node { flex_grow: 1.0, ..default() },
            ));
            about.spawn(theme.fitted(&footnote, 15.0, [ABOUT_WIDTH - 10.0, 18.0], FADED_INK));
        });
    }
}
