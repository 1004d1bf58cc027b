//! The fight's corner cards: the hero's HP, and the hoisted chips.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Screen;
use super::chip_card::{Diagram, chip_picture};
use super::draw::open_draw;
use super::overlays::Dialog;
use super::play::Playing;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::battle::{Body, Navi};
use crate::content::{Letter, MOST_HOISTED};
use crate::input::{Action, Device};
use crate::session::Session;
use crate::view::{Frame, Library, Portraits};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_hero, drain_wound, show_chips).chain().in_set(Frame::Overlay));
}

const CARD: Vec2 = Vec2::new(356.0, 86.0);
const PORTRAIT: f32 = 80.0;
/// The share of the HP bar that a wound's mark gives up in a second.
const WOUND_DRAIN: f32 = 0.25;

#[derive(SystemParam)]
pub(super) struct Hud<'w> {
    screen: Res<'w, State<Screen>>,
    session: Res<'w, Session>,
    playing: Res<'w, Playing>,
}

impl Hud<'_> {
    pub fn is_up(&self) -> bool {
        *self.screen == Screen::Battle
            && open_draw(&self.session).is_none()
            && Dialog::open(&self.playing) != Some(Dialog::Result)
    }

    fn hero(&self) -> Option<&Body> {
        self.session.battle().get(Session::HERO).filter(|_| self.is_up())
    }
}

/// The part of the HP bar that has just been lost.
#[derive(Component)]
struct Wound;

fn share_of(body: &Body) -> f32 {
    body.hp as f32 / body.max_hp as f32
}

fn show_hero(
    hud: Hud,
    library: Res<Library>,
    mut portraits: Portraits,
    mut sheet: Sheet<(Handle<Image>, String, u32, u32)>,
) {
    let def = &hud.session.plan.setup.entrants[0].def;
    let portrait = portraits.of(def.figure(), PORTRAIT);
    let logo = hud.session.battle().get::<Navi>(Session::HERO).and_then(|navi| library.logo(&navi.def));
    let shown = hud.hero().map(|hero| (portrait, def.id().to_owned(), hero.hp, hero.max_hp));
    sheet.show(Depth::Hud, shown, |(portrait, ..), window, theme| {
        let Some(hero) = hud.hero() else { return };
        let corner = Node {
            left: MARGIN,
            top: MARGIN,
            justify_content: JustifyContent::FlexEnd,
            ..floating(sized(CARD.x, CARD.y))
        };
        window.spawn(card(corner)).with_children(|card| {
            let ring = Node { left: px(2), top: px(-2), ..floating(default()) };
            card.spawn((ring, ZIndex(1), children![theme.porthole(portrait.clone(), PORTRAIT)]));
            card.spawn(Node { width: px(248), ..column(2.0) }).with_children(|figures| {
                figures.spawn(Node { height: px(42), ..row(5.0) }).with_children(|top| {
                    theme.logo(logo, def.name(), default(), 32.0, top);
                    top.spawn((
                        theme.fitted(def.name(), 22.0, [134.0, 42.0], INK),
                        Node { flex_grow: 1.0, ..default() },
                    ));
                    top.spawn(theme.fitted(
                        &hero.hp.to_string(),
                        34.0,
                        [72.0, 42.0],
                        if hero.is_low() { VERMILION } else { INK },
                    ));
                });
                let fill = |color| {
                    (
                        Node {
                            height: percent(100),
                            width: percent(100.0 * share_of(hero)),
                            ..floating(default())
                        },
                        BackgroundColor(color),
                    )
                };
                let health = fill(if hero.is_low() { VERMILION } else { VERDIGRIS });
                let shine = (
                    Node { width: percent(100), height: px(3), top: px(2), ..default() },
                    BackgroundColor(CREAM.with_alpha(0.3)),
                );
                figures.spawn((
                    plate(sized(248.0, 18.0), SAND, 2.0, 3.0),
                    children![(Wound, fill(SAFFRON)), (health, children![shine])],
                ));
            });
        });
    });
}

fn drain_wound(mut wound: Query<&mut Node, With<Wound>>, hud: Hud, time: Res<Time>, mut mark: Local<f32>) {
    *mark = hud.hero().map_or(0.0, |hero| share_of(hero).max(*mark - WOUND_DRAIN * time.delta_secs()));
    wound.iter_mut().for_each(|mut wound| wound.width = percent(100.0 * *mark));
}

fn show_chips(
    hud: Hud,
    device: Res<Device>,
    library: Res<Library>,
    mut sheet: Sheet<(Vec<(String, Letter)>, Option<Diagram>, Device, bool)>,
) {
    let battle = hud.session.battle();
    let cards = || battle.hoisted(Session::HERO).map(|chip| &chip.card).take(MOST_HOISTED);
    let shown = hud.hero().map(|hero| {
        let held = cards().map(|card| (card.def.id.clone(), card.letter)).collect();
        (held, cards().next().map(|next| Diagram::of(&next.def, battle)), *device, hero.statuses.jam > 0)
    });
    sheet.show(Depth::Hud, shown, |&(_, diagram, device, is_jammed), window, theme| {
        let corner = Node {
            right: MARGIN,
            top: MARGIN,
            column_gap: px(8),
            ..centred(floating(sized(CARD.x, CARD.y)))
        };
        window.spawn(card(corner)).with_children(|chips| {
            let Some((next, diagram)) = cards().next().zip(diagram) else {
                chips.spawn(theme.line("No chips hoisted", 20.0, FADED_INK));
                return;
            };
            chips.spawn(chip_picture(&next.def, 84.0, &library));
            chips.spawn(Node { flex_grow: 1.0, ..column(2.0) }).with_children(|about| {
                let (words, color) = match is_jammed {
                    true => ("Jammed", VERMILION),
                    false => (next.def.name.as_str(), if next.def.is_signal() { VIOLET } else { INK }),
                };
                let name = theme.fitted(words, 22.0, [192.0, 32.0], color);
                about.spawn((
                    Node { height: px(32), ..row(6.0) },
                    children![theme.key_cap(Action::Chip.label(device)), name],
                ));
                about.spawn(Node { height: px(30), ..row(4.0) }).with_children(|line| {
                    diagram.show(8.0, line);
                    line.spawn(theme.flag(next.letter, 20.0));
                    line.spawn(Node { flex_grow: 1.0, ..default() });
                    cards().skip(1).for_each(|card| _ = line.spawn(chip_picture(&card.def, 38.0, &library)));
                });
            });
        });
    });
}
