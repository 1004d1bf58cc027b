//! What lies on the raft and blocks nobody: mines, and the supply crate on its way down.

use bevy::prelude::*;
use tidewire_battle::{BattleId, Mine, SUPPLY_FALL_TICKS};
use tidewire_content::Means;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::model::{Model, Rig, prop_of};
use super::raft::grid_spot;
use super::stamp::{Art, Stamps, lying};
use super::{Frame, Scenery, Sprites, palette, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_mines, (add_supply, lower_supply).chain()).run_if(shows_a_battle).in_set(Frame::Show),
    );
}

pub(super) const DEFAULT_MINE: &str = "chips/sea_mine.glb";
const SUPPLY: &str = "assets/stages/supply.glb";
const DROP_HEIGHT: f32 = 3.2;

#[derive(Component)]
#[require(Scenery)]
struct Laid(BattleId);

#[derive(Component)]
#[require(Scenery)]
struct Supply;

fn lay_mines(
    mut laid: Query<(Entity, &Laid, &mut Transform)>,
    session: Res<Session>,
    settings: Res<Settings>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    mut stamps: ResMut<Stamps>,
    mut commands: Commands,
) {
    let battle = session.battle();
    for (id, mine) in battle.all::<Mine>().filter(|&(id, _)| laid.iter().all(|(_, it, _)| it.0 != id)) {
        let layer = session.plan.setup.entrants.get(mine.source.attacker.0 as usize);
        let own = layer.and_then(|it| it.def.prop()).filter(|_| mine.source.means == Some(Means::Move));
        let model =
            Model::prop(own.cloned().unwrap_or_else(|| prop_of(mine.source.chip.as_ref(), DEFAULT_MINE)));
        commands.spawn((Laid(id), model, Transform::from_scale(Vec3::ZERO)));
    }
    for (entity, laid, mut transform) in &mut laid {
        let Some(mine) = battle.get::<Mine>(laid.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let throb = if mine.is_armed() { 1.0 + 0.06 * (time.elapsed_secs() * 8.0).sin() } else { 0.7 };
        *transform = Transform::from_translation(spot(mine.at)).with_scale(Vec3::splat(throb));
        let ring = Art::still(&sprites.ring).tinted(palette::of_side(mine.source.side, &settings));
        stamps.put(ring, lying(spot(mine.at).with_y(0.03), Vec2::new(0.66, 0.8) * throb));
    }
}

fn add_supply(shown: Query<(), With<Supply>>, mut commands: Commands) {
    if shown.is_empty() {
        commands.spawn((Supply, Model::prop(SUPPLY.into())));
    }
}

fn lower_supply(
    model: Single<(&mut Transform, Option<&Rig>), With<Supply>>,
    mut shown: Query<&mut Visibility>,
    session: Res<Session>,
    sprites: Res<Sprites>,
    mut stamps: ResMut<Stamps>,
) {
    let (mut transform, rig) = model.into_inner();
    let Some(supply) = &session.battle().weather().supply else {
        transform.scale = Vec3::ZERO;
        return;
    };
    let ticks = (f32::from(supply.falls_for) - session.between_ticks()).max(0.0);
    let (left, landing) = (ticks / f32::from(SUPPLY_FALL_TICKS), grid_spot(supply.column, supply.row));
    let start = grid_spot(supply.dropped_over, supply.row).with_y(DROP_HEIGHT);
    let swing = Quat::from_rotation_z(0.2 * left * (left * 12.0).sin()) * Quat::from_rotation_y(0.35);
    *transform = Transform::from_translation(landing.lerp(start, left)).with_rotation(swing);
    stamps.put(Art::still(&sprites.drop_mark), lying(landing.with_y(0.03), Vec2::new(0.76, 0.95)));
    if let Some(rig) = rig {
        rig.choose("CHUTE_", if left > 0.0 { "open" } else { "" }, &mut shown);
    }
}
