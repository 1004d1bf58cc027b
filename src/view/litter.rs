//! What lies on the raft and blocks nobody: mines, and the supply crate on its way down.

use bevy::prelude::*;

use super::model::{Model, Rig, prop_of};
use super::raft::grid_spot;
use super::sprite::{SpriteMaker, lying};
use super::{Frame, Scenery, palette, spot};
use crate::battle::{BattleId, Mine, SUPPLY_FALL_TICKS};
use crate::content::StorePath;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_mines, (add_supply, lower_supply).chain()).in_set(Frame::Show));
}

const USUAL_MINE: &str = "chips/sea_mine.glb";
const SUPPLY: &str = "assets/stages/supply.glb";
const DROP_HEIGHT: f32 = 3.2;

#[derive(Component)]
#[require(Scenery)]
struct Laid {
    id: BattleId,
    is_ring: bool,
}

#[derive(Component)]
#[require(Scenery)]
enum Supply {
    Crate,
    Mark,
}

fn lay_mines(
    mut laid: Query<(Entity, &Laid, &mut Transform)>,
    session: Res<Session>,
    time: Res<Time>,
    mut sprites: SpriteMaker,
    mut commands: Commands,
) {
    let battle = session.battle();
    for (id, mine) in battle.all::<Mine>().filter(|&(id, _)| laid.iter().all(|(_, it, _)| it.id != id)) {
        let (model, unseen) =
            (prop_of(mine.source.chip.as_ref(), USUAL_MINE), Transform::from_scale(Vec3::ZERO));
        commands.spawn((Laid { id, is_ring: false }, Model::prop(model), unseen));
        let ring = sprites.make(Some(|it| &it.ring), palette::of_side(mine.source.side));
        commands.spawn((Laid { id, is_ring: true }, ring, unseen));
    }
    for (entity, laid, mut transform) in &mut laid {
        let Some(mine) = battle.get::<Mine>(laid.id) else {
            commands.entity(entity).despawn();
            continue;
        };
        let throb = if mine.is_armed() { 1.0 + 0.06 * (time.elapsed_secs() * 8.0).sin() } else { 0.7 };
        *transform = match laid.is_ring {
            true => lying(spot(mine.at).with_y(0.03), Vec2::new(0.66, 0.8) * throb),
            false => Transform::from_translation(spot(mine.at)).with_scale(Vec3::splat(throb)),
        };
    }
}

fn add_supply(shown: Query<(), With<Supply>>, mut sprites: SpriteMaker, mut commands: Commands) {
    if shown.is_empty() {
        commands.spawn((Supply::Crate, Model::prop(StorePath::built_in(SUPPLY))));
        commands.spawn((Supply::Mark, sprites.make(Some(|it| &it.drop_mark), Color::WHITE)));
    }
}

fn lower_supply(
    mut parts: Query<(&Supply, &mut Transform, Option<&Rig>)>,
    mut shown: Query<&mut Visibility>,
    session: Res<Session>,
) {
    for (part, mut transform, rig) in &mut parts {
        let Some(supply) = &session.battle().weather().supply else {
            transform.scale = Vec3::ZERO;
            continue;
        };
        let ticks = (f32::from(supply.falls_for) - session.between_ticks()).max(0.0);
        let (left, landing) = (ticks / f32::from(SUPPLY_FALL_TICKS), grid_spot(supply.column, supply.row));
        let start = grid_spot(supply.dropped_over, supply.row).with_y(DROP_HEIGHT);
        let swing = Quat::from_rotation_z(0.2 * left * (left * 12.0).sin()) * Quat::from_rotation_y(0.35);
        *transform = match part {
            Supply::Crate => Transform::from_translation(landing.lerp(start, left)).with_rotation(swing),
            Supply::Mark => lying(landing.with_y(0.03), Vec2::new(0.76, 0.95)),
        };
        rig.into_iter()
            .for_each(|rig| rig.choose("CHUTE_", if left > 0.0 { "open" } else { "" }, &mut shown));
    }
}
