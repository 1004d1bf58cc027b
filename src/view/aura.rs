//! Sprites that go about with a puppet: its shadow, charge glow, guard, shield, openings, stars and fog.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::model::Rig;
use super::sprite::{Picture, SpriteMaker, lying, shown_if, standing, standing_behind};
use super::{Frame, Puppet, Scenery, palette};
use crate::battle::{Activity, Body, BodyKind, Navi};
use crate::content::Shield;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_auras, follow_puppets).chain().in_set(Frame::Overlay));
}

/// A smaller share of a charge than this is a tap, and shows no glow.
const GLOW_FROM: f32 = 0.14;

#[derive(Component)]
#[require(Scenery)]
struct Aura {
    puppet: Entity,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Shadow,
    Charging,
    Charged,
    Guard,
    Parry,
    Barrier,
    /// A tap now chains the combo.
    Chain,
    /// A hit now is a counter.
    Opening,
    /// Each of several has its own share of a turn.
    Star(f32),
    Fog(f32),
}

fn add_auras(puppets: Query<Entity, Added<Puppet>>, mut sprites: SpriteMaker, mut commands: Commands) {
    let kinds: [(Kind, Picture, Color); 8] = [
        (Kind::Shadow, |it| &it.shadow, Color::WHITE),
        (Kind::Charging, |it| &it.ring, palette::VERDIGRIS),
        (Kind::Charged, |it| &it.glow, Color::srgb(0.35, 0.95, 0.85)),
        (Kind::Guard, |it| &it.shield, Color::WHITE),
        (Kind::Parry, |it| &it.ring, Color::WHITE),
        (Kind::Barrier, |it| &it.barrier, Color::srgb(0.35, 0.8, 0.95)),
        (Kind::Chain, |it| &it.ring, palette::VERDIGRIS),
        (Kind::Opening, |it| &it.spark, Color::WHITE),
    ];
    let circling = [0.0, 1.0 / 3.0, 2.0 / 3.0].into_iter().flat_map(|share| -> [(Kind, Picture, Color); 2] {
        [(Kind::Star(share), |it| &it.star, Color::WHITE), (Kind::Fog(share), |it| &it.puff, Color::WHITE)]
    });
    for puppet in &puppets {
        for (kind, picture, tint) in kinds.into_iter().chain(circling.clone()) {
            commands.spawn((Aura { puppet, kind }, sprites.make(Some(picture), tint)));
        }
    }
}

fn follow_puppets(
    mut auras: Query<(Entity, &Aura, &mut Transform, &mut Visibility)>,
    puppets: Query<(&Puppet, Option<&Rig>)>,
    session: Res<Session>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let battle = session.battle();
    for (entity, aura, mut transform, mut visibility) in &mut auras {
        let Ok((puppet, rig)) = puppets.get(aura.puppet) else {
            commands.entity(entity).despawn();
            continue;
        };
        let is_on_show = |body: &&Body| match aura.kind {
            _ if !puppet.is_on_show() => false,
            Kind::Shadow => body.hp > 0 || body.kind == BodyKind::Navi,
            _ => body.hp > 0 && battle.outcome().is_none(),
        };
        let place = battle.get::<Body>(puppet.id).filter(is_on_show).and_then(|body| {
            let charge = battle.get::<Navi>(puppet.id).map_or(0.0, Navi::charge_share);
            place(aura.kind, body, charge, puppet.place, rig?.info.height, time.elapsed_secs())
        });
        visibility.set_if_neq(shown_if(place.is_some()));
        place.into_iter().for_each(|place| *transform = place);
    }
}

fn place(kind: Kind, body: &Body, charge: f32, feet: Vec3, height: f32, seconds: f32) -> Option<Transform> {
    let chest = feet + Vec3::Y * height * 0.5;
    let before_chest = chest + Vec3::X * 0.3 * body.side.ahead() as f32;
    let circle = |share: f32, speed: f32| Quat::from_rotation_y((share + seconds * speed) * TAU) * Vec3::X;
    let square = |at, size| standing(at, Vec2::splat(size));
    Some(match (kind, &body.activity) {
        (Kind::Shadow, _) => lying(feet.with_y(0.02), Vec2::splat(0.7)),
        (Kind::Charging, _) if (GLOW_FROM..1.0).contains(&charge) => {
            lying(feet.with_y(0.03), Vec2::splat(0.3 + 0.6 * charge))
        }
        (Kind::Charged, _) if charge >= GLOW_FROM => {
            let size = if charge == 1.0 { 1.35 + 0.1 * (seconds * 14.0).sin() } else { charge };
            // Deep enough to clear the boots, and so high enough that the deck cuts off little of it.
            standing_behind(feet + Vec3::Y * height * 0.66, Vec2::splat(size), 0.45)
        }
        (Kind::Guard, Activity::Guard(_)) => standing(before_chest, Vec2::new(0.5, 0.85)),
        (Kind::Parry, Activity::Guard(guard)) if guard.parry_left > 0 => {
            standing(before_chest, Vec2::new(0.7, 1.1))
        }
        (Kind::Barrier, _) if !matches!(body.shielding.as_ref()?.shield, Shield::Trap { .. }) => {
            square(chest, height * 1.2 + 0.03 * (seconds * 5.0).sin())
        }
        (Kind::Chain, Activity::Action(action)) if action.can_chain() => {
            let left = 1.0 - action.age as f32 / action.attack.length() as f32;
            square(chest, 0.6 + 1.1 * left)
        }
        (Kind::Opening, _) if body.is_open_to_counter() => square(feet + Vec3::Y * height, 0.7),
        (Kind::Star(share), _) if body.statuses.stun > 0 => {
            square(feet + Vec3::Y * height + circle(share, 1.2) * 0.25, 0.22)
        }
        (Kind::Fog(share), _) if body.statuses.invisible > 0 => {
            square(feet + Vec3::Y * 0.08 + circle(share, 0.3) * 0.3, 0.34)
        }
        _ => return None,
    })
}
