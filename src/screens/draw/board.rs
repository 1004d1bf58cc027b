//! One player's part of the draw: the hand, and what the picks add up to.

use bevy::prelude::*;
use tidewire_battle::{Battle, BattleId, Body, Card, Game};
use tidewire_content::{ChipDef, Def, FormDef};
use tidewire_play::cards::{Bonuses, ChipFacts, form_lines, in_full, why_not_hoisted};
use tidewire_view::{Library, Portraits};
use tidewire_words::{list_with, local, t};

use super::picking::Picking;
use crate::chip_card::{ChipCard, chip_picture, show_headline, tags};
use crate::diagram::Diagram;
use crate::form_card::show_form;
use crate::input::{Action, Caps};
use crate::pointer::Hot;
use crate::terms::prose;
use crate::theme::*;

/// What the cards share, and the most that one takes.
const STRIP_WIDTH: f32 = 786.0;
const CARD_WIDTH: f32 = 112.0;
const CARD_HEIGHT: f32 = 136.0;
const ABOUT_WIDTH: f32 = 432.0;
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
    pub bonuses: Bonuses,
    pub game: &'a Game,
    pub caps: &'a Caps,
    pub library: &'a Library,
    pub theme: Theme<'a>,
}

/// A signal that this chip is part of, if the hand holds the rest.
pub(crate) fn signal_in_reach<'a>(
    chip: &Def<ChipDef>,
    hand: &[Card],
    battle: &'a Battle,
) -> Option<&'a Def<ChipDef>> {
    battle.signals().0.iter().find(|signal| {
        let held = |id| hand.iter().filter(|card| &card.def.id == id).count();
        let needed = |id| signal.recipe.iter().filter(|&other| other == id).count();
        signal.recipe.contains(&chip.id) && signal.recipe.iter().all(|id| held(id) >= needed(id))
    })
}

impl Board<'_> {
    pub fn show(&self, portraits: &mut Portraits, parent: &mut ChildSpawnerCommands) {
        let width = if self.is_half { px(HALF_WIDTH) } else { percent(100) };
        parent.spawn(Node { width, ..column(0.0) }).with_children(|board| {
            board.spawn(Node { height: px(self.card_height() + 8.0), ..row(6.0) }).with_children(|strip| {
                for place in 0..self.hand.len() {
                    self.hand_card(place, strip);
                }
                self.form_card(portraits, strip);
                if !self.is_half {
                    self.about(strip);
                }
            });
            if self.is_half {
                let (words, color) = self.in_brief();
                let words = prose(
                    self.theme,
                    &(t!("player-short", number = self.seat.0 + 1) + " · " + &words),
                    16.0,
                    [HALF_WIDTH - 8.0, 40.0],
                    color,
                );
                board.spawn((sized(HALF_WIDTH, 40.0), words));
            }
        });
    }

    /// With the boosters that have been picked behind it.
    fn facts(&self, place: usize) -> Option<ChipFacts> {
        let behind = self.picking.picks.iter().skip_while(|&&it| it != place).skip(1);
        ChipFacts::next(
            [&place].into_iter().chain(behind).filter_map(|&it| Some(&self.hand.get(it)?.def)),
            &self.bonuses,
        )
    }

    /// The chip under the cursor, or the signal that it has been picked into.
    fn pointed(&self) -> Option<ChipFacts> {
        let (cursor, chip) = (self.picking.cursor, &self.hand.get(self.picking.cursor)?.def);
        match self.signal().filter(|it| self.picking.picks.contains(&cursor) && it.recipe.contains(&chip.id))
        {
            Some(signal) => Some(ChipFacts::new(signal, default(), &self.bonuses)),
            None => self.facts(cursor),
        }
    }

    fn hits_a_weakness(&self, chip: &ChipFacts) -> bool {
        let side = self.battle.get::<Body>(self.seat).map(|it| it.side);
        self.battle.bodies().any(|it| Some(it.side) != side && it.hp > 0 && chip.beats(it.element))
    }

    fn unused(&self) -> usize {
        self.battle.hoisted(self.seat).count()
    }

    fn doubt(&self) -> Option<String> {
        let [pick, hoist] = [Action::Shoot, Action::Draw].map(|it| self.caps.of(it));
        self.picking.is_doubted.then(|| match self.unused() {
            0 => t!("draw-nothing-picked", pick, hoist),
            count => t!("draw-nothing-picked-loses", pick, hoist, count),
        })
    }

    /// Why the chip under the cursor cannot be picked.
    fn refusal(&self) -> Option<String> {
        let Picking { cursor, picks, throw_away, .. } = self.picking;
        if *throw_away == Some(*cursor) {
            Some(t!("draw-discarded", key = self.caps.of(Action::Chip)))
        } else if self.picking.offering() == Some(*cursor) {
            Some(t!("draw-given-up-bond").into())
        } else {
            why_not_hoisted(self.hand, picks, *cursor).filter(|_| !picks.contains(cursor))
        }
    }

    /// All that half a board has room for.
    fn in_brief(&self) -> (String, Color) {
        let of_chip = |chip: ChipFacts| {
            let damage = Some(chip.damage_in_words())
                .filter(|it| !it.is_empty())
                .map(|damage| t!("effect-damage", damage) + " · ");
            let figures = t!("sentence", words = damage.unwrap_or_default() + &tags(&chip));
            t!(
                "list-named",
                name = local(&chip.def.name),
                text = format!("{figures} {} {}", local(&chip.def.text), chip.effects)
            )
        };
        match (self.doubt(), self.form().filter(|_| self.picking.is_on_form), self.refusal()) {
            (Some(words), ..) | (_, None, Some(words)) => (words, VERMILION),
            (_, Some(form), _) => (
                t!("list-named", name = local(&form.name), text = in_full(&form_lines(form, self.game))),
                INK,
            ),
            _ => (self.pointed().map(of_chip).unwrap_or_default(), INK),
        }
    }

    fn card_height(&self) -> f32 {
        if self.is_half { HALF_CARD_HEIGHT } else { CARD_HEIGHT }
    }

    /// The first signal that the picks fuse into.
    pub fn signal(&self) -> Option<&Def<ChipDef>> {
        let picked: Vec<_> = self.picking.picks.iter().map(|&place| &self.hand[place].def).collect();
        self.battle.signals().fuse(&picked).into_iter().find(|chip| chip.is_signal())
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
        let (&Self { hand, picking, theme, .. }, width) = (self, self.card_width());
        let (Card { def, letter }, Some(facts)) = (&hand[place], self.facts(place)) else { return };
        let fates = [(picking.throw_away, t!("draw-thrown-away")), (picking.offering(), t!("draw-given-up"))];
        let fate = fates.into_iter().find(|&(its, _)| its == Some(place));
        let turn = picking.picks.iter().position(|&pick| pick == place);
        let mut card = strip.spawn(self.face(turn.is_some()));
        card.insert_if(Hot::at(place, Action::Shoot), || self.has_mouse);
        card.insert_if(Outline::new(px(4), px(0), VERMILION), || place == picking.cursor);
        card.with_children(|card| {
            card.spawn(Node::default()).with_children(|top| {
                top.spawn(chip_picture(def, (width - 12.0).min(self.card_height() * 0.58), self.library));
                let corner = Node { right: px(-2), bottom: px(-1), ..floating(default()) };
                if fate.is_none() {
                    let size = (width / 5.4).floor().min(17.0);
                    top.spawn(corner).with_children(|it| show_headline(&facts, size, theme, it));
                }
            });
            card.spawn(self.caption(if fate.is_some() { "" } else { local(&def.name) }));
            card.spawn(Node { width: px(width - 10.0), ..spread(0.0) }).with_children(|marks| {
                marks.spawn((column(0.0), children![theme.flag(*letter, (width / 6.0).floor().min(17.0))]));
                Diagram::of(&facts, self.battle, self.seat).show((width / 13.0).floor().min(8.0), marks);
            });
            card.spawn(Node { top: px(-3), right: px(-3), ..floating(row(0.0)) }).with_children(|marks| {
                if self.hits_a_weakness(&facts) {
                    let pill = Node { padding: UiRect::horizontal(px(3)), ..default() };
                    marks.spawn((
                        plate(pill, MINT, 2.0, 8.0),
                        children![theme.line(t!("draw-weakness-mark"), 15.0, INK)],
                    ));
                }
                if signal_in_reach(def, hand, self.battle).is_some() {
                    marks.spawn((plate(default(), CREAM, 2.0, 14.0), children![icon(&theme.0.medal, 22.0)]));
                }
            });

            let centred = centred(floating(default()));
            if let Some(turn) = turn {
                let badge = Node { top: px(-4), left: px(-4), width: px(30), height: px(30), ..centred };
                let number = theme.line((turn + 1).to_string(), 20.0, CREAM);
                card.spawn((plate(badge, VERMILION, 2.0, 15.0), children![number]));
            } else if !picking.can_add(place, hand) {
                let veil = Node { top: px(0), width: percent(100), height: percent(100), ..centred };
                let mut veil = card.spawn(plate(veil, fate.map_or(INK.with_alpha(0.6), |_| SAND), 0.0, 6.0));
                if let Some((_, words)) = fate {
                    veil.with_child(theme.caption(words, 21.0, [width - 8.0, 46.0], INK));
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
                card.spawn(self.caption(local(&form.name)));
            } else {
                card.spawn(self.theme.caption(
                    t!("draw-rig-or-bond"),
                    20.0,
                    [self.card_width() - 10.0, 60.0],
                    FADED_INK,
                ));
            }
            let keys = [Action::Up, Action::Down].map(|action| self.caps.of(action)).join(" ");
            card.spawn(self.theme.key_cap(if keys.chars().count() <= 5 { &keys } else { "↑ ↓" }));
        });
    }

    fn footnote(&self, chip: &ChipFacts) -> Option<(String, Color)> {
        let signal = self
            .hand
            .get(self.picking.cursor)
            .and_then(|it| signal_in_reach(&it.def, self.hand, self.battle));
        let recipe = signal.map(|signal| {
            let name = |id| {
                self.hand.iter().find(|card| &card.def.id == id).map_or("", |card| local(&card.def.name))
            };
            (t!("draw-signal-recipe", chips = list_with("list-then", signal.recipe.iter().map(name))), VIOLET)
        });
        let weakness =
            self.hits_a_weakness(chip).then(|| (t!("draw-hits-enemys-weakness").into(), DEEP_GREEN));
        let loss =
            Some(self.unused()).filter(|&it| it > 0).map(|count| (t!("draw-replaces", count), FADED_INK));
        self.refusal().map(|it| (it, VERMILION)).or(recipe).or(weakness).or(loss)
    }

    fn about(&self, strip: &mut ChildSpawnerCommands) {
        let theme = self.theme;
        let about = Node {
            width: px(ABOUT_WIDTH),
            height: percent(100),
            margin: UiRect::left(auto()),
            ..column(0.0)
        };
        if let Some(words) = self.doubt() {
            let words = theme.caption(&words, 24.0, [ABOUT_WIDTH - 24.0, CARD_HEIGHT - 10.0], INK);
            strip.spawn((plate(centred(about), SAFFRON, 3.0, 10.0), children![words]));
        } else if let Some(form) = self.form().filter(|_| self.picking.is_on_form) {
            strip.spawn(about).with_children(|it| show_form(form, [ABOUT_WIDTH, 92.0], self.game, theme, it));
        } else if let Some(chip) = &self.pointed() {
            strip.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..about }).with_children(
                |about| {
                    let diagram = Diagram::of(chip, self.battle, self.seat);
                    ChipCard { chip, diagram, library: None, theme }.show([ABOUT_WIDTH, 51.0], about);
                    if let Some((words, color)) = self.footnote(chip) {
                        about.spawn(prose(theme, &words, 17.0, [ABOUT_WIDTH - 10.0, 21.0], color));
                    }
                },
            );
        }
    }
}
