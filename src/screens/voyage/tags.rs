//! Words and tokens that are pinned to things in a place.

use std::f32::consts::FRAC_PI_8;

use bevy::prelude::*;
use tidewire_places::duel::{Phase, Role};
use tidewire_places::islands::foot_of;
use tidewire_places::{Place, PlaceEvent, STEP};
use tidewire_play::save::Settings;
use tidewire_play::voyage::Expedition;
use tidewire_view::{Frame, Library, MainCamera, PlaceView, Scene, SceneResources, TILE, Trim};
use tidewire_words::{called, t};

use super::gunnery::aim_in_words;
use super::hud::on_show;
use super::mark;
use crate::route::Route;
use crate::sheet::Depth;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Tags>(Scene::Place);
    app.add_systems(OnEnter(Scene::Place), |mut commands: Commands| commands.init_resource::<Tags>());
    app.add_systems(Update, pin_tags.run_if(in_state(Scene::Place)).in_set(Frame::Overlay));
}

const POPUP_SECONDS: f32 = 1.0;
/// A tag is centred in a box of this size.
const BOX: Vec2 = Vec2::new(200.0, 60.0);
/// A token keeps this far from the window's sides, and clear of the cards and the prompts.
const RIM: [Vec2; 2] = [Vec2::new(52.0, 52.0), Vec2::new(52.0, 96.0)];
const TOKEN_ROOM: f32 = 64.0;
const CARD_WIDTH: f32 = 390.0;
const CARD_HEIGHT: f32 = 100.0;

#[derive(Clone, PartialEq)]
enum Tag {
    Words(String, Color),
    /// A hand's HP, and whether it is its turn.
    Pill(u16, Color, bool),
    Note(String),
    /// It shows only for what is out of view, at the window's edge, and points this many sixteenths of a turn.
    Token(&'static str, i32),
}

fn standing_tags(place: &Place, is_overview: bool, settings: &Settings) -> Vec<(Tag, Vec3)> {
    match place {
        Place::Islands(islands) => {
            let caches = islands
                .caches
                .iter()
                .filter(|it| !it.is_open)
                .map(|it| (Tag::Token("chest", 0), foot_of(it.spot)));
            let chasers = islands.roamers.iter().filter(|it| it.is_chasing);
            let alarms = chasers.map(|it| (Tag::Words("!".into(), VERMILION), it.at + Vec3::Y * 1.6));
            let is_aboard = islands.platforms.iter().any(|it| islands.is_aboard(it));
            let here =
                if is_overview { Some(t!("place-you")) } else { is_aboard.then_some(t!("place-aboard")) };
            caches
                .chain(here.map(|it| {
                    (Tag::Note(it.into()), islands.navi.at + Vec3::Y * if is_overview { 3.0 } else { 1.8 })
                }))
                .chain([(Tag::Token("mark_beacon", 0), foot_of(islands.beacon) + Vec3::Y)])
                .chain(alarms)
                .collect()
        }
        Place::Hold(_) => Vec::new(),
        Place::Duel(duel) => {
            let bodies = duel.scene.bodies.iter().enumerate().filter(|it| it.1.hp > 0);
            let pills = bodies.filter_map(|(place, body)| {
                let Role::Hand(side) = body.role else { return None };
                Some((
                    Tag::Pill(body.hp, of_side(side, settings), duel.is_in_play(place)),
                    body.walker.at - Vec3::Y * 0.5,
                ))
            });

            let shot = duel.shots.first().map(|it| (Tag::Token("mark_duel", 0), it.at.extend(0.0)));
            let (hand, is_aiming) = (duel.hand(), matches!(duel.phase, Phase::Aiming(_)));
            let behind = hand.walker.at + Vec3::new(-1.2 * f32::from(hand.facing), 2.0, 0.0);
            let aim = is_aiming.then(|| (Tag::Note(aim_in_words(hand.elevation, duel.power)), behind));
            // Hands may stand in one place.
            pills.fold(shot.into_iter().chain(aim).collect::<Vec<_>>(), |mut placed, (pill, mut at)| {
                while placed.iter().any(|it: &(Tag, Vec3)| {
                    matches!(it.0, Tag::Pill(..)) && (it.1 - at).abs().cmplt(Vec3::new(1.0, 0.55, 9.0)).all()
                }) {
                    at.y -= 0.3;
                }
                placed.push((pill, at));
                placed
            })
        }
    }
}

fn popup(event: PlaceEvent, at: Vec3, place: &Place, trip: &Expedition) -> Option<(Tag, Vec3)> {
    let (words, color) = match event {
        _ if event.pearls() > 0 => (format!("+{}", event.pearls()), Color::WHITE),
        PlaceEvent::Stung(percent) => ("-".to_owned() + &t!("hp", hp = trip.share_of_hp(percent)), VERMILION),
        PlaceEvent::Rested(percent) => (t!("card-heals-hp", hp = trip.share_of_hp(percent)), VERDIGRIS),
        PlaceEvent::Rang => (t!("place-they-heard-that").into(), SAFFRON),
        PlaceEvent::Refused => (t!("place-no-room").into(), VERMILION),
        PlaceEvent::FlareTaken => (t!("place-1-flare").into(), SAFFRON),
        PlaceEvent::HatchOpened => (t!("place-the-hatch-opens").into(), SAFFRON),
        PlaceEvent::Hurt(damage) => (damage.to_string(), Color::WHITE),
        PlaceEvent::Healed(hp) => (format!("+{hp}"), VERDIGRIS),
        PlaceEvent::Stocked(weapon) => (format!("+1 {}", called("weapon", weapon)), VERDIGRIS),
        _ => return None,
    };
    // In a hold it rides along with the cart.
    let at = if matches!(place, Place::Hold(_)) {
        Vec3::Y * 0.7 * f32::from(event == PlaceEvent::HatchOpened)
    } else {
        at
    };
    Some((Tag::Words(words, color), at + Vec3::Y * 1.3))
}

/// The nearest place along the window's edge where a token covers no other.
fn beside_the_others(wanted: Vec2, others: &[Vec2], clamp: impl Fn(Vec2) -> Vec2) -> Vec2 {
    let is_on_a_side = clamp(wanted + Vec2::X).x == wanted.x || clamp(wanted - Vec2::X).x == wanted.x;
    let along = if is_on_a_side { Vec2::Y } else { Vec2::X };
    let mut places =
        (0..150).flat_map(|step| [1.0, -1.0].map(|way| clamp(wanted + along * way * 2.0 * step as f32)));
    places.find(|it| others.iter().all(|other| other.distance(*it) >= TOKEN_ROOM)).unwrap_or(wanted)
}

#[derive(Resource, Default)]
struct Tags {
    /// Each with its place and its age.
    popups: Vec<(Tag, Vec3, f32)>,
    pinned: Vec<(Tag, Entity)>,
}

fn pin_tags(
    trip: Option<Res<Expedition>>,
    (route, view, settings): (Res<Route>, Res<PlaceView>, Res<Settings>),
    (trim, library, scale): (Res<Trim>, Res<Library>, Res<UiScale>),
    camera: Single<(&Camera, &Transform), With<MainCamera>>,
    mut nodes: Query<&mut Node>,
    mut tags: ResMut<Tags>,
    mut commands: Commands,
) {
    let Tags { popups, pinned } = &mut *tags;
    let mut wanted = Vec::new();
    if let Some((place, trip)) = on_show(&trip, &route).zip(trip.as_ref()) {
        popups.extend(
            view.events
                .iter()
                .filter_map(|&(event, at)| popup(event, at, place, trip))
                .map(|it| (it.0, it.1, 0.0)),
        );
        let origin = if let Place::Hold(hold) = place {
            (hold.cart.rider.at() * TILE).extend(0.0).xzy()
        } else {
            Vec3::ZERO
        };
        wanted = standing_tags(place, view.is_overview, &settings);
        wanted.extend(
            popups.iter().map(|(tag, at, age)| (tag.clone(), origin + at + Vec3::Y * 0.6 * age.sqrt())),
        );
    }
    for popup in popups.iter_mut() {
        popup.2 += view.ticks as f32 * STEP;
    }
    popups.retain(|it| it.2 < POPUP_SECONDS);
    let (mut old, size) =
        (std::mem::take(pinned), camera.0.logical_viewport_size().unwrap_or(Vec2::ONE) / scale.0);
    let (is_duel, mut tokens) = (matches!(on_show(&trip, &route), Some(Place::Duel(_))), Vec::new());
    let clamp = |point: Vec2| {
        let is_by_a_card = is_duel || point.x.min(size.x - point.x) < CARD_WIDTH;
        point.min(size - RIM[1]).max(RIM[0] + Vec2::Y * CARD_HEIGHT * f32::from(is_by_a_card))
    };
    for (mut tag, at) in wanted {
        let Ok(point) = camera.0.world_to_viewport(&(*camera.1).into(), at).map(|it| it / scale.0) else {
            continue;
        };
        let within = clamp(point);
        let point = match &mut tag {
            Tag::Token(_, turn) if within.distance(point) < 50.0 && view.is_overview => {
                *turn = 4;
                point - Vec2::Y * 52.0
            }
            Tag::Note(_) => Vec2::new(point.x.clamp(BOX.x / 2.0, size.x - BOX.x / 2.0), point.y),
            Tag::Token(..) if within.distance(point) < 50.0 => continue,
            Tag::Token(_, turn) => {
                *turn = ((point - size / 2.0).to_angle() / FRAC_PI_8).round() as i32;
                let free = beside_the_others(within, &tokens, clamp);
                tokens.push(free);
                free
            }
            _ => point,
        };
        let corner = point - BOX / 2.0;
        let node = Node { left: px(corner.x), top: px(corner.y), ..centred(floating(sized(BOX.x, BOX.y))) };
        let known = old.iter().position(|it| it.0 == tag).map(|place| old.remove(place).1);
        if let Some(mut shown) = known.and_then(|it| nodes.get_mut(it).ok()) {
            shown.set_if_neq(node.clone());
        }
        let entity = known.unwrap_or_else(|| {
            let mut entity =
                commands.spawn((node, GlobalZIndex(Depth::Labels as i32), DespawnOnExit(Scene::Place)));
            entity.with_children(|it| tag.show(Theme(&trim), &library, it)).id()
        });
        pinned.push((tag, entity));
    }
    for stale in old {
        commands.entity(stale.1).despawn();
    }
}

impl Tag {
    fn show(&self, theme: Theme, library: &Library, parent: &mut ChildSpawnerCommands) {
        match *self {
            Self::Words(ref words, color) => theme.outlined(words, 36.0, color, parent),
            Self::Note(ref words) => {
                let pill = Node { padding: UiRect::horizontal(px(6)), ..default() };
                parent.spawn((plate(pill, CREAM, 2.0, 9.0), children![theme.line(words, 19.0, INK)]));
            }
            Self::Pill(hp, color, is_up) => {
                let pill = plate(
                    Node { padding: UiRect::horizontal(px(6)), ..default() },
                    color,
                    if is_up { 3.0 } else { 2.0 },
                    9.0,
                );
                let words = theme.line(hp.to_string(), if is_up { 22.0 } else { 17.0 }, Color::WHITE);
                parent.spawn((pill, children![words])).insert_if(BorderColor::all(CREAM), || is_up);
            }
            Self::Token(name, turn) => {
                let angle = turn as f32 * FRAC_PI_8;
                let out = Vec2::from_angle(angle) * 22.0;
                let nib = UiTransform {
                    translation: Val2::px(out.x, out.y),
                    rotation: Rot2::radians(angle + 2.0 * FRAC_PI_8),
                    ..default()
                };
                parent.spawn((plate(floating(sized(28.0, 28.0)), SAFFRON, 3.0, 3.0), nib));
                parent.spawn((
                    plate(centred(sized(50.0, 50.0)), CREAM, 3.0, 25.0),
                    children![icon(&mark(name, library), 34.0)],
                ));
            }
        }
    }
}
