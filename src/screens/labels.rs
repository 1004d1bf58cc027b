//! Words and numbers that follow things on the raft: each body's HP, and damage as it is dealt.

use bevy::prelude::*;
use tidewire_battle::{Advantage, BattleId, Body, Cue, CueKind};
use tidewire_content::{PanelId, Side};
use tidewire_play::session::Session;
use tidewire_view::{
    Drama, Frame, MainCamera, Puppet, Scene, Scenery, Standing, Trim, shown_if, shows_a_battle, spot,
};
use tidewire_words::{local, t};

use super::badges::Badges;
use super::route::{Page, Route};
use super::sheet::Depth;
use super::text_fit::fit;
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    let in_battle =
        (add_hp_tags, update_hp_tags, add_damage, add_popups, raise_popups).chain().run_if(shows_a_battle);
    let systems = (in_battle, tag_lineup.run_if(in_state(Scene::Lineup)), pin_labels.in_set(PinLabels));
    app.add_systems(Update, systems.chain().in_set(Frame::Overlay));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PinLabels;

const POPUP_SECONDS: f32 = 0.8;
const POP_SECONDS: f32 = 0.1;
/// A later hit than this starts a number of its own.
const ADDING_SECONDS: f32 = 0.35;
/// No label rises above this, where the instruments would hide it.
const HUD_BOTTOM: f32 = 94.0;
/// A label is centred in a box of this size.
const BOX: Vec2 = Vec2::new(200.0, 50.0);

#[derive(Component)]
#[require(Scenery, GlobalZIndex(Depth::Labels as i32))]
pub(super) struct Pinned(pub Vec3);

#[derive(Component)]
struct HpTag {
    puppet: Entity,
    figure: Entity,
}

#[derive(Component)]
struct Popup {
    age: f32,
    damage: Option<Tally>,
}

/// Whose damage a number counts, how much so far, and what made it more.
#[derive(Clone)]
struct Tally {
    who: BattleId,
    total: u32,
    reasons: Vec<&'static str>,
}

fn label_box() -> Node {
    Node { left: px(0), top: px(0), ..centred(floating(sized(BOX.x, BOX.y))) }
}

/// Its children are centred on this place.
pub(super) fn label(place: Vec3) -> impl Bundle {
    (Pinned(place), label_box())
}

/// Its children rise from this place, and go.
pub(super) fn popup(place: Vec3) -> impl Bundle {
    (Popup { age: 0.0, damage: None }, label(place))
}

fn hp_pill() -> impl Bundle {
    plate(Node { padding: UiRect::horizontal(px(7)), ..default() }, INK, 0.0, 9.0)
}

/// Clear of the face and the weapon of whoever stands in the next row.
fn by_the_heels(feet: Vec3, side: Side) -> Vec3 {
    feet.with_y(0.0) + Vec3::new(-0.42 * side.ahead() as f32, 0.0, 0.3)
}

/// The title's line-up is only a picture, and has no tags.
fn tag_lineup(
    figures: Query<&Standing>,
    tags: Query<Entity, With<Pinned>>,
    route: Res<Route>,
    trim: Res<Trim>,
    mut commands: Commands,
) {
    if route.top() == Page::Title {
        for tag in &tags {
            commands.entity(tag).despawn();
        }
    } else if tags.is_empty() {
        for figure in &figures {
            let pill = (hp_pill(), children![Theme(&trim).line(figure.hp.to_string(), 20.0, CREAM)]);
            commands.spawn((
                Pinned(by_the_heels(spot(figure.at), figure.side)),
                label_box(),
                children![pill],
            ));
        }
    }
}

fn add_hp_tags(puppets: Query<Entity, Added<Puppet>>, trim: Res<Trim>, mut commands: Commands) {
    for puppet in &puppets {
        let figure = commands.spawn(Theme(&trim).line("", 20.0, CREAM)).id();
        let pill = commands.spawn(hp_pill()).add_child(figure).with_child(Badges::of(puppet)).id();
        commands.spawn((HpTag { puppet, figure }, Pinned(Vec3::ZERO), label_box())).add_child(pill);
    }
}

fn update_hp_tags(
    mut tags: Query<(Entity, &HpTag, &mut Pinned, &mut Visibility)>,
    mut figures: Query<&mut Text>,
    puppets: Query<&Puppet>,
    (session, drama): (Res<Session>, Option<Res<Drama>>),
    mut commands: Commands,
) -> Result {
    let is_staged = drama.is_some_and(|it| it.staged().is_some());
    for (entity, tag, mut pinned, mut visibility) in &mut tags {
        let Ok(puppet) = puppets.get(tag.puppet) else {
            commands.entity(entity).despawn();
            continue;
        };
        let Some(body) = session.battle().get::<Body>(puppet.id) else { continue };
        visibility.set_if_neq(shown_if(body.hp > 0 && puppet.is_on_show() && !is_staged));
        let is_one_of_two = session.has_two_players() && body.id.0 < 2;
        let words = if is_one_of_two && session.rollback.is_none() {
            format!("{} · {}", t!("player-short", number = body.id.0 + 1), body.hp)
        } else if is_one_of_two && body.id == session.hero() {
            t!("popup-you", hp = body.hp)
        } else {
            body.hp.to_string()
        };
        figures.get_mut(tag.figure)?.set_if_neq(Text(words));
        pinned.0 = by_the_heels(puppet.place, body.side);
    }
    Ok(())
}

/// Beside the fighter, where the hits come from, so that it hides neither them nor the row behind.
fn add_damage(
    popups: Query<(Entity, &Popup)>,
    session: Res<Session>,
    trim: Res<Trim>,
    mut commands: Commands,
) {
    let mut struck: Vec<(Tally, PanelId, bool)> = Vec::new();
    // A reason may be cued before its hit.
    let (hits, others): (Vec<&Cue>, Vec<_>) =
        session.cues().iter().partition(|it| matches!(it.kind, CueKind::Hurt { .. }));
    for cue in hits.into_iter().chain(others) {
        let (place, reason) = match cue.kind {
            CueKind::Hurt { who, at, amount: amount @ 1.., flinched, blocked, .. } => {
                // Hits in quick succession add up, since two eights side by side read as 88.
                let place = struck.iter().position(|it| it.0.who == who).unwrap_or_else(|| {
                    let earlier = popups.iter().find_map(|(entity, it)| {
                        Some((entity, it.damage.clone().filter(|it| it.who == who)?))
                    });
                    let tally = earlier.inspect(|it| commands.entity(it.0).despawn()).map(|it| it.1);
                    struck.push((tally.unwrap_or(Tally { who, total: 0, reasons: Vec::new() }), at, false));
                    struck.len() - 1
                });
                struck[place].0.total += amount;
                struck[place].2 |= flinched;
                (Some(place), blocked.then_some(t!("popup-guarded")))
            }
            CueKind::Strengthened { who, by } => {
                let words = match by {
                    Advantage::Weakness => t!("popup-weakness"),
                    Advantage::Kindling => t!("popup-grass-burns"),
                    Advantage::Boost => t!("popup-boosted"),
                    Advantage::Bonus => t!("popup-bonus"),
                };
                (struck.iter().position(|it| it.0.who == who), Some(words))
            }
            CueKind::Countered { at } => (struck.iter().position(|it| it.1 == at), Some(t!("popup-counter"))),
            _ => continue,
        };
        if let Some((place, reason)) = place.zip(reason).filter(|it| !struck[it.0].0.reasons.contains(&it.1))
        {
            struck[place].0.reasons.push(reason);
        }
    }
    for (tally, at, is_big) in struck {
        let (theme, size) = (Theme(&trim), if is_big { 34.0 } else { 26.0 });
        let is_ours = session.seats().any(|seat| seat == tally.who);
        let side = session.battle().get::<Body>(tally.who).map_or(at.home(), |it| it.side);
        let place = spot(at) + Vec3::new(0.5 * side.ahead() as f32, 0.25, 0.0);
        commands.spawn((Popup { age: 0.0, damage: Some(tally.clone()) }, label(place))).with_children(
            |popup| {
                // On a plate, since no colour reads against every navi and both sides' rims.
                let (sign, fill, ink) =
                    if is_ours { ("-", VERMILION, Color::WHITE) } else { ("", CREAM, DEEP_RED) };
                let pill = Node { padding: UiRect::horizontal(px(6)), ..default() };
                let figure = theme.line(format!("{sign}{}", tally.total), size, ink);
                popup.spawn((plate(pill, fill, 3.0, 10.0), children![figure]));
                for (line, reason) in tally.reasons.iter().enumerate() {
                    let under = Node { top: px(58.0 + 24.0 * line as f32), ..centred(floating(default())) };
                    popup.spawn(under).with_children(|it| theme.outlined(reason, 22.0, SAFFRON, it));
                }
            },
        );
    }
}

fn add_popups(session: Res<Session>, trim: Res<Trim>, mut commands: Commands) {
    for cue in session.cues() {
        let (at, words, size, color) = match cue.kind {
            CueKind::Healed { amount: 0, .. } => continue,
            CueKind::Healed { at, amount } => (at, format!("+{amount}"), 44.0, MINT),
            CueKind::Parried { at } => (at, t!("popup-parry").into(), 34.0, Color::WHITE),
            CueKind::GuardBroke { at } => (at, t!("popup-broken").into(), 34.0, SAFFRON),
            CueKind::Unrigged { at } => (at, t!("popup-unrigged").into(), 34.0, SAFFRON),
            CueKind::Supplied { at, is_chip: true } => (at, t!("popup-1-chip").into(), 34.0, MINT),
            CueKind::Deflected { at, answered: true } => {
                (at, t!("popup-answered").into(), 34.0, Color::WHITE)
            }
            CueKind::StormStruck { at, amount } => (at, amount.to_string(), 28.0, Color::srgb(0.8, 0.7, 1.0)),
            CueKind::Named { name, fighter, at } => {
                let Some(words) = session.plan.setup.cue(name, fighter).and_then(|cue| cue.words.as_ref())
                else {
                    continue;
                };
                let (words, size) = fit(local(words), 34.0, BOX.with_y(44.0));
                (at, words, size, Color::WHITE)
            }
            _ => continue,
        };
        // At the feet, since over the head is the row behind.
        let place = spot(at) + Vec3::new(0.0, 0.0, 0.3);
        commands
            .spawn(popup(place))
            .with_children(|popup| Theme(&trim).outlined(&words, size * 0.8, color, popup));
    }
}

fn raise_popups(
    mut popups: Query<(Entity, &mut Popup, &mut Pinned, &mut UiTransform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut popup, mut pinned, mut transform) in &mut popups {
        let (landing, leaving) = (1.0 - popup.age / POP_SECONDS, (POPUP_SECONDS - popup.age) / POP_SECONDS);
        transform.scale = Vec2::splat((1.0 + 0.5 * landing.max(0.0)) * leaving.clamp(0.01, 1.0));
        popup.age += time.delta_secs();
        if popup.age > ADDING_SECONDS {
            popup.damage = None;
        }
        pinned.0.y += time.delta_secs() * 0.9 * (1.0 - popup.age / POPUP_SECONDS).powi(2);
        if popup.age > POPUP_SECONDS {
            commands.entity(entity).despawn();
        }
    }
}

/// By their transforms, since a node that has moved is laid out again.
fn pin_labels(
    mut labels: Query<(&Pinned, &mut UiTransform)>,
    camera: Single<(&Camera, &Transform), With<MainCamera>>,
    scale: Res<UiScale>,
) {
    let (camera, &transform) = *camera;
    let pixels = scale.0 * camera.target_scaling_factor().unwrap_or(1.0);
    for (pinned, mut label) in &mut labels {
        if let Ok(point) = camera.world_to_viewport(&transform.into(), pinned.0) {
            let corner = point / scale.0 - BOX / 2.0;
            // By whole pixels, which keeps the letters sharp.
            let corner = (corner.with_y(corner.y.max(HUD_BOTTOM)) * pixels).round() / pixels;
            label.translation = Val2::px(corner.x, corner.y);
        }
    }
}
