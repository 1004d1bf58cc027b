//! One player's part of the draw: the hand, and what the picks add up to.

use bevy::prelude::*;
use tidewire_battle::{Battle, BattleId, Card, Deck};
use tidewire_content::{ChipDef, Def, FormDef};
use tidewire_view::{Library, Portraits};

use super::picking::Picking;
use crate::chip_card::{Diagram, chip_picture};
use crate::input::{Action, Caps};
use crate::pointer::Hot;
use crate::theme::*;

/// What the cards share, and the most that one takes.
const STRIP_WIDTH: f32 = 870.0;
const CARD_WIDTH: f32 = 112.0;
const CARD_HEIGHT: f32 = 134.0;
const ABOUT_WIDTH: f32 = 336.0;
/// The same for each of two players, whose chip is described under the cards.
pub(super) const HALF_WIDTH: f32 = 604.0;
pub(super) const HALF_CARD_HEIGHT: f32 = 112.0;

pub(super) struct Board<'a> {
    pub battle: &'a Battle,
    pub seat: BattleId,
    pub is_half: bool,
    pub has_mouse: bool,
    pub hand: &'a [Card],
    pub wardrobe: &'a [Def<FormDef>],
    pub picking: &'a Picking,
    pub caps: &'a Caps,
    pub library: &'a Library,
    pub theme: Theme<'a>,
}

impl Board<'_> {
    pub fn show(&self, deck: &Deck, portraits: &mut Portraits, parent: &mut ChildSpawnerCommands) {
        let width = if self.is_half { px(HALF_WIDTH) } else { percent(100) };
        parent.spawn(Node { width, ..column(0.0) }).with_children(|board| {
            board.spawn(Node { height: px(self.card_height() + 8.0), ..row(6.0) }).with_children(|strip| {
                for place in 0..self.hand.len() {
                    self.hand_card(place, strip);
                }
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
    pub fn signal(&self) -> Option<&Def<ChipDef>> {
        let picked: Vec<_> = self.picking.picks.iter().map(|&place| &self.hand[place].def).collect();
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
        let (strip, max) =
            if self.is_half { (HALF_WIDTH, CARD_WIDTH * 0.75) } else { (STRIP_WIDTH, CARD_WIDTH) };
        (strip / count as f32 - 6.0).min(max).floor()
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
        let fates = [(picking.throw_away, "Thrown away"), (picking.offering(), "Given up")];
        let fate = fates.into_iter().find(|&(its, _)| its == Some(place));
        let mut card = strip.spawn(self.face(turn.is_some()));
        card.insert_if(Hot::at(place, Action::Shoot), || self.has_mouse);
        card.insert_if(Outline::new(px(4), px(0), VERMILION), || place == picking.cursor);
        card.with_children(|card| {
            card.spawn(chip_picture(def, self.card_width() - 16.0, self.library));
            card.spawn(self.caption(if fate.is_some() { "" } else { &def.name }));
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
                let veil = Node { top: px(0), width: percent(100), height: percent(100), ..centred };
                let mut veil = card.spawn(plate(veil, fate.map_or(INK.with_alpha(0.7), |_| SAND), 0.0, 6.0));
                if let Some((_, words)) = fate {
                    veil.with_child(theme.caption(words, 21.0, [self.card_width() - 8.0, 60.0], INK));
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
                    format!("Signal: {}", signal.recipe.iter().map(name).collect::<Vec<_>>().join(", "))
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
                if let Some(chip) = chip {
                    Diagram::of(chip, battle, self.seat).show(15.0, top);
                }
            });
            about.spawn((
                theme.fitted(text, 17.0, [ABOUT_WIDTH, 64.0], INK),
                Node { flex_grow: 1.0, ..default() },
            ));
            about.spawn(theme.fitted(&footnote, 15.0, [ABOUT_WIDTH - 10.0, 18.0], FADED_INK));
        });
    }
}
