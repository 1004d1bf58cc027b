//! The fight's corner cards: each player's HP and hoisted chips.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::{Body, Navi};
use tidewire_content::{Letter, MAX_HOISTED};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;
use tidewire_view::{Frame, Library, Portraits, Scene};

use super::chip_card::{Diagram, chip_picture};
use super::draw::Drawing;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Caps, Seats};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_hero::<0>, drain_wound::<0>, show_chips::<0>)
            .chain()
            .run_if(in_state(Scene::Battle))
            .in_set(Frame::Overlay),
    );
    app.add_systems(
        Update,
        (show_hero::<1>, drain_wound::<1>, show_chips::<1>)
            .chain()
            .run_if(in_state(Scene::Battle))
            .in_set(Frame::Overlay),
    );
}

const CARD: Vec2 = Vec2::new(356.0, 86.0);
const PORTRAIT: f32 = 80.0;
/// The share of the HP bar that a wound's mark gives up in a second.
const WOUND_DRAIN: f32 = 0.25;

#[derive(SystemParam)]
pub(super) struct Hud<'w> {
    route: Res<'w, Route>,
    session: Res<'w, Session>,
    drawing: Drawing<'w>,
}

impl Hud<'_> {
    pub fn is_up(&self) -> bool {
        self.route.has(Page::Battle)
            && !self.session.plan.setup.entrants.is_empty()
            && !matches!(self.route.top(), Page::Result | Page::Score)
            && !self.route.is_listing()
            && !self.drawing.is_open()
    }

    fn player(&self, seat: u32) -> Option<&Body> {
        self.session
            .battle()
            .get(*self.session.plan.seating.players().get(seat as usize)?)
            .filter(|_| self.is_up())
    }
}

fn corner(is_left: bool, top: f32) -> Node {
    let (left, right) = if is_left { (MARGIN, auto()) } else { (auto(), MARGIN) };
    Node { left, right, top: px(top), ..floating(sized(CARD.x, CARD.y)) }
}

/// The part of the HP bar that has just been lost.
#[derive(Component)]
struct Wound<const SEAT: u32>;

fn share_of(body: &Body) -> f32 {
    body.hp as f32 / body.max_hp as f32
}

fn show_hero<const SEAT: u32>(
    hud: Hud,
    library: Res<Library>,
    mut portraits: Portraits,
    mut sheet: Sheet<(Handle<Image>, String, u32, u32)>,
) {
    let def = hud.player(SEAT).map(|it| &hud.session.plan.setup.entrants[it.id.0 as usize].def);
    let shown = def
        .zip(hud.player(SEAT))
        .map(|(def, it)| (portraits.of(def.figure(), PORTRAIT), def.id().to_owned(), it.hp, it.max_hp));
    sheet.show(Depth::Hud, shown, |(portrait, ..), window, theme| {
        let (Some(def), Some(hero)) = (def, hud.player(SEAT)) else { return };
        let logo = hud.session.battle().get::<Navi>(hero.id).and_then(|navi| library.logo(&navi.def));
        let corner = Node { justify_content: JustifyContent::FlexEnd, ..corner(SEAT == 0, 12.0) };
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
                    children![(Wound::<SEAT>, fill(SAFFRON)), (health, children![shine])],
                ));
            });
        });
    });
}

fn drain_wound<const SEAT: u32>(
    mut wound: Query<&mut Node, With<Wound<SEAT>>>,
    hud: Hud,
    time: Res<Time>,
    mut mark: Local<f32>,
) {
    *mark = hud.player(SEAT).map_or(0.0, |hero| share_of(hero).max(*mark - WOUND_DRAIN * time.delta_secs()));
    for mut wound in wound.iter_mut() {
        wound.width = percent(100.0 * *mark);
    }
}

fn show_chips<const SEAT: u32>(
    hud: Hud,
    (caps, seats, settings): (Res<Caps>, Res<Seats>, Res<Settings>),
    library: Res<Library>,
    mut sheet: Sheet<(Vec<(String, Letter)>, Option<Diagram>, String, bool)>,
) {
    let battle = hud.session.battle();
    let holder = hud.player(SEAT).filter(|it| !hud.session.hides_chips_of(it.id));
    let cards =
        || holder.into_iter().flat_map(|it| battle.hoisted(it.id)).map(|chip| &chip.card).take(MAX_HOISTED);
    // Under a player's own card, an empty one would only hide the raft.
    let shown = holder.filter(|_| !hud.session.has_two_players() || cards().next().is_some()).map(|hero| {
        let caps = if hud.session.is_pair() {
            Caps::new(&settings, seats.layout(SEAT as usize))
        } else {
            caps.clone()
        };
        let held = cards().map(|card| (card.def.full_id(), card.letter)).collect();
        (
            held,
            cards().next().map(|next| Diagram::of(&next.def, battle, hero.id)),
            caps.of(Action::Chip).to_owned(),
            hero.statuses.jam > 0,
        )
    });
    sheet.show(Depth::Hud, shown, |&(_, diagram, ref key, is_jammed), window, theme| {
        let corner = if hud.session.has_two_players() {
            corner(SEAT == 0, CARD.y + 16.0)
        } else {
            corner(false, 12.0)
        };
        let corner = Node { column_gap: px(8), ..centred(corner) };
        window.spawn(card(corner)).with_children(|chips| {
            let Some((next, diagram)) = cards().next().zip(diagram) else {
                chips.spawn(theme.line("No chips hoisted", 20.0, FADED_INK));
                return;
            };
            chips.spawn(chip_picture(&next.def, 84.0, &library));
            chips.spawn(Node { flex_grow: 1.0, ..column(2.0) }).with_children(|about| {
                let (words, color) = if is_jammed {
                    ("Jammed", VERMILION)
                } else {
                    (next.def.name.as_str(), if next.def.is_signal() { VIOLET } else { INK })
                };
                let name =
                    theme.fitted(words, 22.0, [204.0 - 12.0 * key.chars().count() as f32, 32.0], color);
                about.spawn((Node { height: px(32), ..row(6.0) }, children![theme.key_cap(key), name]));
                about.spawn(Node { height: px(30), ..row(4.0) }).with_children(|line| {
                    diagram.show(8.0, line);
                    line.spawn(theme.flag(next.letter, 20.0));
                    line.spawn(Node { flex_grow: 1.0, ..default() });
                    for card in cards().skip(1) {
                        line.spawn(chip_picture(&card.def, 38.0, &library));
                    }
                });
            });
        });
    });
}
