//! Missiles and lobs in flight, drawn between the panels that the rules move them by.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::effects::{SHOT_HEIGHT, picture_of};
use super::model::{Model, prop_of};
use super::raft::{ROW_PITCH, grid_spot};
use super::sprite::{SpriteMaker, lying, standing, standing_behind};
use super::{Frame, Scenery, spot};
use crate::battle::{BattleId, Lob, Missile};
use crate::content::Look;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_projectiles, fly_projectiles).chain().in_set(Frame::Show));
}

const USUAL_LOB: &str = "chips/keg.glb";
const LOB_HEIGHT: f32 = 1.0;

#[derive(Component)]
#[require(Scenery)]
struct Projectile {
    id: BattleId,
    is_shadow: bool,
}

fn add_projectiles(
    shown: Query<&Projectile>,
    session: Res<Session>,
    mut sprites: SpriteMaker,
    mut commands: Commands,
) {
    let battle = session.battle();
    let is_new = |id| battle.outcome().is_none() && shown.iter().all(|projectile| projectile.id != id);
    let mut casting_shadows = Vec::new();
    for (id, missile) in battle.all::<Missile>().filter(|&(id, _)| is_new(id)) {
        commands.spawn((
            Projectile { id, is_shadow: false },
            sprites.make(
                Some(if missile.is_shaped() && missile.look != Look::Feathers {
                    |it| &it.slash
                } else {
                    picture_of(missile.look)
                }),
                Color::WHITE,
            ),
        ));
        casting_shadows.extend((missile.look != Look::Beam).then_some(id));
    }
    for (id, lob) in battle.all::<Lob>().filter(|&(id, _)| is_new(id)) {
        let mut thrown = commands.spawn(Projectile { id, is_shadow: false });
        match lob.look {
            Look::Plain => thrown.insert(Model::prop(prop_of(lob.source.chip.as_ref(), USUAL_LOB))),
            look => thrown.insert(sprites.make(Some(picture_of(look)), Color::WHITE)),
        };
        casting_shadows.push(id);
    }
    for id in casting_shadows {
        commands
            .spawn((Projectile { id, is_shadow: true }, sprites.make(Some(|it| &it.shadow), Color::WHITE)));
    }
}

fn fly_projectiles(
    mut projectiles: Query<(Entity, &Projectile, &mut Transform)>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let (battle, between) = (session.battle(), session.between_ticks());
    for (entity, projectile, mut transform) in &mut projectiles {
        let missile = battle.get::<Missile>(projectile.id).map(|missile| fly_missile(missile, between));
        let flying = missile.or(battle.get::<Lob>(projectile.id).map(|lob| fly_lob(lob, between)));
        match flying.filter(|_| battle.outcome().is_none()) {
            Some((under, _)) if projectile.is_shadow => {
                *transform = lying(under.with_y(0.025), Vec2::splat(0.4))
            }
            Some((_, place)) => *transform = place,
            None => commands.entity(entity).despawn(),
        }
    }
}

/// The point of the deck under a missile, and its own place.
fn fly_missile(missile: &Missile, between: f32) -> (Vec3, Transform) {
    let (right, down) = (missile.heading.0 as f32, missile.heading.1 as f32);
    let progress = (missile.age as f32 - 1.0 + between) / missile.every as f32;
    // One that picks its way as it leaves a panel is drawn arriving, and then waiting in the middle.
    let along = if missile.turns() {
        EaseFunction::CubicOut.sample_clamped(progress * 1.5) * 0.8 - 0.8
    } else {
        progress - 0.5
    };
    let under = spot(missile.at) + Vec3::new(right, 0.0, down * ROW_PITCH) * along;
    let way = Vec2::new(if right < 0.0 { -1.0 } else { 1.0 }, 1.0);
    let pulse = 1.0 + 0.07 * (progress * std::f32::consts::TAU).sin();
    let place = match missile.look {
        _ if missile.is_shaped() => {
            let mut crescent =
                lying(under + Vec3::new(-0.4 * right, 0.35, -0.4 * down), way * Vec2::new(1.7, 3.0));
            crescent.rotate_y(-FRAC_PI_4 * down * right);
            crescent
        }
        _ if missile.hugs_deck() => {
            standing_behind(under + Vec3::Y * 0.4 * pulse, way * Vec2::new(0.9, 0.8 * pulse), 0.1)
        }
        Look::Beam => standing(under + Vec3::Y * SHOT_HEIGHT, way * Vec2::new(1.25, 0.8 * pulse)),
        _ => standing(under + Vec3::Y * SHOT_HEIGHT, way * 0.62 * pulse),
    };
    (under, place)
}

fn fly_lob(lob: &Lob, between: f32) -> (Vec3, Transform) {
    let progress = (lob.age as f32 + between) / lob.flight as f32;
    let under = spot(lob.from).lerp(grid_spot(lob.column, lob.row), progress);
    let height = 0.8.lerp(0.15, progress) + LOB_HEIGHT * 4.0 * progress * (1.0 - progress);
    if lob.look != Look::Plain {
        let ahead = lob.source.side.ahead() as f32;
        let mut shell = standing(under.with_y(height), Vec2::new(ahead, 1.0) * 0.55);
        shell.rotate_local_z(ahead * (1.0 - 2.0 * progress));
        return (under, shell);
    }
    let tumble = Quat::from_rotation_z(-7.0 * progress * lob.source.side.ahead() as f32);
    (
        under,
        Transform::from_translation(under.with_y(height)).with_rotation(tumble).with_scale(Vec3::splat(1.25)),
    )
}
