//! The draw's board: the forecast, the hand, and what the picks add up to.

use bevy::prelude::*;

use super::Screen;
use super::chip_card::{Diagram, chip_picture};
use super::forecast::Outlook;
use super::picking::Picking;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::battle::{Battle, Card, Deck, Outfit, Phase, TICKS_A_SECOND};
use crate::content::{ChipDef, Def, FormDef, MOST_HOISTED};
use crate::session::Session;
use crate::view::{Frame, Lens, Library, Portraits};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_draw, make_room).in_set(Frame::Overlay));
}

/// What the cards share, and the most that one takes.
const STRIP_WIDTH: f32 = 870.0;
const CARD_WIDTH: f32 = 112.0;
const CARD_HEIGHT: f32 = 134.0;
const ABOUT_WIDTH: f32 = 336.0;
/// In a window this tall, the board is clear of the far row.
const ROOMY_HEIGHT: f32 = 840.0;

/// The hero's deck and the ticks left, while the draw waits for its hoist.
pub(super) fn open_draw(session: &Session) -> Option<(&Deck, Option<u32>)> {
    let Phase::Draw { left } = session.battle().round().phase else { return None };
    Some((session.battle().get::<Deck>(Session::HERO).filter(|deck| deck.choosing)?, left))
}

/// Not for a pilot's draw, which is over in a moment.
fn make_room(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    mut lens: ResMut<Lens>,
) {
    let has_board = *screen == Screen::Menu || session.has_person() && open_draw(&session).is_some();
    lens.makes_room = has_board && window.height() / Lens::scale(&window) < ROOMY_HEIGHT;
}

struct Board<'a> {
    battle: &'a Battle,
    hand: &'a [Card],
    wardrobe: &'a [Def<FormDef>],
    picking: &'a Picking,
    library: &'a Library,
    theme: Theme<'a>,
}

fn show_draw(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    picking: Res<Picking>,
    library: Res<Library>,
    mut portraits: Portraits,
    mut sheet: Sheet<(Picking, u32, Option<u32>)>,
) {
    let (battle, draw) = (session.battle(), open_draw(&session).filter(|_| *screen == Screen::Battle));
    let seconds = |left: Option<u32>| left.map(|ticks| ticks.div_ceil(TICKS_A_SECOND));
    let shown = draw.map(|(_, left)| (picking.clone(), battle.round().number, seconds(left)));
    sheet.show(Depth::Board, shown, |(picking, number, seconds), window, theme| {
        let (Some((deck, _)), Some(outfit)) = (draw, battle.get::<Outfit>(Session::HERO)) else { return };
        let board =
            Board { battle, hand: &deck.hand, wardrobe: &outfit.wardrobe, picking, library: &library, theme };
        window.spawn(card(Node { top: px(6), width: px(1256), ..column(4.0) })).with_children(|parent| {
            parent
                .spawn(Node { height: px(28), padding: UiRect::horizontal(px(4)), ..spread(16.0) })
                .with_children(|top| {
                    let clock = seconds.map_or(String::new(), |seconds| format!(" · {seconds} s"));
                    top.spawn(theme.line(format!("Round {number}{clock}"), 22.0, VERMILION));
                    top.spawn(match board.signal() {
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
            parent.spawn(Node { height: px(CARD_HEIGHT + 8.0), ..row(6.0) }).with_children(|strip| {
                (0..deck.hand.len()).for_each(|place| board.hand_card(place, strip));
                board.form_card(&mut portraits, strip);
                board.about(deck, strip);
            });
        });
    });
}

impl Board<'_> {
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
        (STRIP_WIDTH / count as f32 - 6.0).min(CARD_WIDTH).floor()
    }

    fn face(&self, is_chosen: bool) -> impl Bundle {
        let face = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::SpaceEvenly,
            ..sized(self.card_width(), CARD_HEIGHT)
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
        card.insert_if(Outline::new(px(4), px(0), VERMILION), || place == picking.cursor);
        card.with_children(|card| {
            card.spawn(chip_picture(def, self.card_width() - 16.0, self.library));
            card.spawn(self.caption(&def.name));
            card.spawn(Node { width: px(self.card_width() - 12.0), ..spread(0.0) }).with_children(|marks| {
                marks.spawn(theme.flag(*letter, (self.card_width() / 5.0).floor()));
                Diagram::of(def, self.battle).show((self.card_width() / 16.0).floor().min(7.0), marks);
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
                    veil.with_child(theme.caption(words, 21.0, [80.0, 60.0], CREAM));
                }
            }
        });
    }

    fn form_card(&self, portraits: &mut Portraits, strip: &mut ChildSpawnerCommands) {
        if self.wardrobe.is_empty() {
            return;
        }
        strip.spawn(self.face(self.form().is_some())).with_children(|card| {
            if let Some(form) = self.form() {
                let side = (self.card_width() - 20.0) * 0.75;
                card.spawn(picture(portraits.of_form(form, side), side, side));
                card.spawn(self.caption(&form.name));
            } else {
                card.spawn(self.theme.caption("Rig or bond", 20.0, [80.0, 60.0], FADED_INK));
            }
            card.spawn(self.theme.key_cap("↑ ↓"));
        });
    }

    fn about(&self, deck: &Deck, strip: &mut ChildSpawnerCommands) {
        let Self { battle, picking, theme, .. } = *self;
        let form = self.form().filter(|_| picking.is_on_form);
        let pointed = self.hand.get(picking.cursor).map(|card| &card.def).filter(|_| form.is_none());
        let chip = pointed
            .map(|chip| self.signal().filter(|_| picking.picks.contains(&picking.cursor)).unwrap_or(chip));
        let Some((name, text)) = form.map(|it| (&it.name, &it.text)).or(chip.map(|it| (&it.name, &it.text)))
        else {
            return;
        };
        let footnote =
            match (pointed.and_then(|it| self.signal_in_reach(it)), battle.hoisted(Session::HERO).count()) {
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
                chip.into_iter().for_each(|chip| Diagram::of(chip, battle).show(15.0, top));
            });
            about.spawn((
                theme.fitted(text, 17.0, [ABOUT_WIDTH, 64.0], INK),
                Node { flex_grow: 1.0, ..default() },
            ));
            about.spawn(theme.fitted(&footnote, 15.0, [ABOUT_WIDTH - 10.0, 18.0], FADED_INK));
        });
    }
}
