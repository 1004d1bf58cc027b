//! The fight's corner cards: each player's HP and hoisted chips.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::{Body, BodyKind, Navi};
use tidewire_content::{Letter, MAX_HOISTED};
use tidewire_play::cards::{Bonuses, ChipFacts, Figure};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;
use tidewire_view::{Drama, Frame, Library, Occasion, Portraits, Scene};
use tidewire_words::{local, t};

use super::chip_card::{chip_picture, show_headline};
use super::diagram::Diagram;
use super::draw::Drawing;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Caps, Seats};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_hero::<0>, show_health::<0>, drain_wound::<0>, show_chips::<0>)
            .chain()
            .run_if(in_state(Scene::Battle))
            .in_set(Frame::Overlay),
    );
    app.add_systems(
        Update,
        (show_hero::<1>, show_health::<1>, drain_wound::<1>, show_chips::<1>)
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
    drama: Option<Res<'w, Drama>>,
}

impl Hud<'_> {
    pub fn is_up(&self) -> bool {
        self.route.has(Page::Battle)
            && !self.session.plan.setup.entrants.is_empty()
            && !matches!(self.route.top(), Page::Result | Page::Score)
            && !self.route.is_listing()
            && !self.drawing.is_open()
            && self.drama.as_ref().is_none_or(|it| it.staged().is_none() && !is_a_bookend(it))
    }

    /// The first that stands, or else the first.
    pub fn boss(&self) -> Option<&Body> {
        self.session.battle().bodies().filter(|it| it.kind == BodyKind::Boss).min_by_key(|it| it.hp == 0)
    }

    /// The top of whatever hangs under the gauge and a boss's bar.
    pub fn foot(&self) -> Val {
        px(if self.boss().is_some() { 142 } else { 102 })
    }

    pub fn player(&self, seat: u32) -> Option<&Body> {
        self.session
            .battle()
            .get(*self.session.plan.seating.players().get(seat as usize)?)
            .filter(|_| self.is_up())
    }
}

/// What the next press of Chip would use.
pub(super) fn next_chip(session: &Session, holder: &Body) -> Option<ChipFacts> {
    let (battle, mut queue) = (session.battle(), session.battle().hoisted(holder.id).peekable());
    queue.peek()?;
    ChipFacts::next(
        queue.map(|it| &it.card.def),
        &Bonuses::in_battle(&session.plan.setup, battle, holder.id, None),
    )
}

/// The cards do not come back for the last instant of a scene that has no fight beside it.
fn is_a_bookend(drama: &Drama) -> bool {
    drama.moment.is_some_and(|it| matches!(it.occasion, Occasion::Entrance | Occasion::Downfall))
}

fn corner(is_left: bool, top: f32) -> Node {
    let (left, right) = if is_left { (MARGIN, auto()) } else { (auto(), MARGIN) };
    Node { left, right, top: px(top), ..floating(sized(CARD.x, CARD.y)) }
}

/// The part of the HP bar that has just been lost.
#[derive(Component)]
struct Wound<const SEAT: u32>;

/// On the figure and on the bar. They change with every hit, and the card seldom.
#[derive(Component)]
struct Health<const SEAT: u32>;

fn share_of(body: &Body) -> f32 {
    body.hp as f32 / body.max_hp as f32
}

fn show_hero<const SEAT: u32>(
    hud: Hud,
    library: Res<Library>,
    mut portraits: Portraits,
    mut sheet: Sheet<(Handle<Image>, String, usize, bool)>,
) {
    let def = hud.player(SEAT).map(|it| &hud.session.plan.setup.entrants[it.id.0 as usize].def);
    let shown = def.zip(hud.player(SEAT)).map(|(def, it)| {
        (portraits.of_fighter(def, PORTRAIT), def.id().to_owned(), it.hp.to_string().len(), it.is_low())
    });
    sheet.show(Depth::Hud, shown, |&(ref portrait, _, digits, is_low), window, theme| {
        let (Some(def), Some(hero)) = (def, hud.player(SEAT)) else { return };
        let logo = hud.session.battle().get::<Navi>(hero.id).and_then(|navi| library.logo(&navi.def));
        let corner = Node { justify_content: JustifyContent::FlexEnd, ..corner(SEAT == 0, 12.0) };
        window.spawn((card(corner), Overhead)).with_children(|card| {
            let ring = Node { left: px(2), top: px(-2), ..floating(default()) };
            card.spawn((ring, ZIndex(1), children![theme.porthole(portrait.clone(), PORTRAIT)]));
            card.spawn(Node { width: px(248), ..column(2.0) }).with_children(|figures| {
                figures.spawn(Node { height: px(42), ..row(5.0) }).with_children(|top| {
                    theme.logo(logo, local(def.name()), default(), 32.0, top);
                    top.spawn((
                        theme.fitted(local(def.name()), 22.0, [134.0, 42.0], INK),
                        Node { flex_grow: 1.0, ..default() },
                    ));
                    let color = if is_low { VERMILION } else { INK };
                    top.spawn((Health::<SEAT>, theme.fitted(&"0".repeat(digits), 34.0, [72.0, 42.0], color)));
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
                let health = fill(if is_low { VERMILION } else { VERDIGRIS });
                let shine = (
                    Node { width: percent(100), height: px(3), top: px(2), ..default() },
                    BackgroundColor(CREAM.with_alpha(0.3)),
                );
                figures.spawn((
                    plate(sized(248.0, 18.0), SAND, 2.0, 3.0),
                    children![(Wound::<SEAT>, fill(SAFFRON)), (Health::<SEAT>, health, children![shine])],
                ));
            });
        });
    });
}

fn show_health<const SEAT: u32>(
    mut parts: Query<(&mut Node, Option<&mut Text>), With<Health<SEAT>>>,
    hud: Hud,
) {
    let Some(hero) = hud.player(SEAT) else { return };
    for (node, figure) in &mut parts {
        match figure {
            Some(mut figure) => figure.set_if_neq(Text(hero.hp.to_string())),
            None => node.map_unchanged(|it| &mut it.width).set_if_neq(percent(100.0 * share_of(hero))),
        };
    }
}

fn drain_wound<const SEAT: u32>(
    mut wound: Query<&mut Node, With<Wound<SEAT>>>,
    hud: Hud,
    time: Res<Time>,
    mut mark: Local<f32>,
) {
    *mark = hud.player(SEAT).map_or(0.0, |hero| share_of(hero).max(*mark - WOUND_DRAIN * time.delta_secs()));
    for wound in wound.iter_mut() {
        wound.map_unchanged(|it| &mut it.width).set_if_neq(percent(100.0 * *mark));
    }
}

/// On the diagram of a player's next chip. It changes with every step that anybody takes, and the card seldom.
#[derive(Component)]
struct Reach<const SEAT: u32>;

fn show_chips<const SEAT: u32>(
    hud: Hud,
    (caps, seats, settings): (Res<Caps>, Res<Seats>, Res<Settings>),
    library: Res<Library>,
    mut sheet: Sheet<(Vec<(String, Letter)>, Option<Vec<Figure>>, String, bool)>,
    mut diagrams: Query<(Entity, &mut Diagram), With<Reach<SEAT>>>,
) {
    let battle = hud.session.battle();
    let holder = hud.player(SEAT).filter(|it| !hud.session.hides_chips_of(it.id));
    let cards =
        || holder.into_iter().flat_map(|it| battle.hoisted(it.id)).map(|chip| &chip.card).take(MAX_HOISTED);
    let facts = holder.and_then(|it| next_chip(&hud.session, it));
    let reach = holder.zip(facts.as_ref()).map(|(hero, chip)| Diagram::of(chip, battle, hero.id));
    for ((_, mut diagram), reach) in diagrams.iter_mut().zip(reach) {
        diagram.set_if_neq(reach);
    }
    let shown = holder.map(|hero| {
        let caps =
            if hud.session.is_pair() { caps.of_seat(&settings, &seats, SEAT as usize) } else { caps.clone() };
        let held = cards().map(|card| (card.def.full_id(), card.letter)).collect();
        (
            held,
            facts.as_ref().map(|it| it.damage.clone()),
            caps.of(Action::Chip).to_owned(),
            hero.statuses.jam > 0,
        )
    });
    sheet.show(Depth::Hud, shown, |&(.., ref key, is_jammed), window, theme| {
        let corner = if hud.session.has_two_players() {
            corner(SEAT == 0, CARD.y + 16.0)
        } else {
            corner(false, 12.0)
        };
        let corner = Node { column_gap: px(8), ..centred(corner) };
        window.spawn((card(corner), Overhead)).with_children(|chips| {
            let (Some(next), Some(facts), Some(diagram)) = (cards().next(), &facts, reach) else {
                chips.spawn(theme.line(t!("hud-no-chips-hoisted"), 20.0, FADED_INK));
                return;
            };
            chips.spawn(chip_picture(&next.def, 76.0, &library));
            chips.spawn(Node { flex_grow: 1.0, ..column(2.0) }).with_children(|about| {
                let (words, color) = if is_jammed {
                    (t!("hud-jammed"), VERMILION)
                } else {
                    (local(&next.def.name), if next.def.is_signal() { VIOLET } else { INK })
                };
                let name =
                    theme.fitted(words, 22.0, [204.0 - 12.0 * key.chars().count() as f32, 30.0], color);
                about.spawn((Node { height: px(30), ..row(6.0) }, children![theme.key_cap(key), name]));
                about.spawn(Node { height: px(32), ..row(3.0) }).with_children(|line| {
                    // It is half of the card's nodes.
                    if let Ok((grid, _)) = diagrams.single() {
                        let home = ChildOf(line.target_entity());
                        line.commands().entity(grid).insert(home);
                    } else {
                        diagram.show(9.0, line).insert(Reach::<SEAT>);
                    }
                    show_headline(facts, 18.0, theme, line);
                    line.spawn(Node { flex_grow: 1.0, ..default() });
                    for card in cards().skip(1) {
                        line.spawn(chip_picture(&card.def, 28.0, &library));
                    }
                });
            });
        });
    });
}
