//! Splinters, spare parts and wrecked crates that tumble and splash. Their physics never decides a battle.

use bevy::camera::primitives::MeshAabb;
use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use super::Effects;
use super::fleck::Flecks;
use crate::flat::Flat;
use crate::model::{Model, Models};
use crate::raft::WATERLINE;
use crate::{Frame, Scenery, Wreck};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TimestepMode::Variable { max_dt: 1.0 / 20.0, time_scale: 1.0, substeps: 1 });
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::default()).add_message::<Scatter>();
    let stepping = (RapierTransformPropagateSet, PhysicsSet::StepSimulation, PhysicsSet::Writeback);
    app.configure_sets(PostUpdate, stepping.run_if(any_with_component::<RigidBody>));
    // What has moved or been added can wait until something tumbles. What has gone is told of only once.
    let must_sync = any_component_removed::<Collider>
        .or_eager(any_component_removed::<ColliderDisabled>)
        .or_eager(any_with_component::<RigidBody>);
    app.configure_sets(PostUpdate, PhysicsSet::SyncBackend.run_if(must_sync));
    app.add_systems(Update, sort_pieces.run_if(not(resource_exists::<Pieces>)));
    app.add_systems(Update, (scatter_debris, launch_wrecks, clear_debris).in_set(Frame::Overlay));
}

const MODEL: &str = "assets/effects/debris.glb";
const SECONDS: f32 = 1.8;
const SHRINKING_SECONDS: f32 = 0.25;
/// A splash farther off than this would be drawn on the sky.
const HORIZON: f32 = -3.0;
const MAX_PIECES: usize = 60;
/// A wreck is made smaller, so that it hides less on its way.
const WRECK_SIZE: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) enum Stuff {
    Wood,
    Crate,
    Stone,
    Parts,
}

impl Stuff {
    /// How the names of its nodes begin.
    fn prefix(self) -> &'static str {
        match self {
            Self::Wood => "wood_",
            Self::Crate => "crate_",
            Self::Stone => "stone_",
            Self::Parts => "part_",
        }
    }
}

#[derive(Message)]
pub(super) struct Scatter {
    pub from: Vec3,
    pub count: usize,
    pub stuff: Stuff,
}

#[derive(Component)]
#[require(Scenery)]
pub struct Debris {
    age: f32,
    size: f32,
    splash: f32,
}

#[derive(Resource)]
struct Pieces {
    paint: Handle<Flat>,
    shapes: Vec<(String, Handle<Mesh>, Collider)>,
}

fn sort_pieces(
    meshes: Res<Assets<Mesh>>,
    mut models: Models,
    mut flats: ResMut<Assets<Flat>>,
    mut commands: Commands,
) {
    let Some(debris) = models.open(&Model::prop(MODEL.into())) else { return };
    let shapes = debris.pieces.iter().filter_map(|it| {
        let half = meshes.get(&it.mesh)?.compute_aabb()?.half_extents;
        Some((
            debris.skeleton.nodes[it.node].name.clone(),
            it.mesh.clone(),
            Collider::cuboid(half.x, half.y, half.z),
        ))
    });
    commands
        .insert_resource(Pieces { paint: flats.add(debris.materials[0].clone()), shapes: shapes.collect() });
}

fn tumbling(collider: Collider, linear: Vec3, angular: Vec3) -> impl Bundle {
    (
        RigidBody::Dynamic,
        collider,
        Restitution::coefficient(0.5),
        GravityScale(1.3),
        Velocity { linear, angular },
    )
}

fn scatter_debris(
    mut scatters: MessageReader<Scatter>,
    live: Query<(), With<Debris>>,
    pieces: If<Res<Pieces>>,
    mut flecks: ResMut<Flecks>,
    mut commands: Commands,
) {
    let mut room = MAX_PIECES.saturating_sub(live.count());
    for scatter in scatters.read() {
        let shapes =
            pieces.shapes.iter().filter(|(name, ..)| name.starts_with(scatter.stuff.prefix())).cycle();
        for (_, mesh, collider) in shapes.skip(room % 5).take(scatter.count.min(room)) {
            room -= 1;
            let leap = flecks.jitter(2.2).with_y(3.4) + flecks.jitter(0.8);
            commands.spawn((
                Debris { age: 0.0, size: 1.0, splash: 0.4 },
                (Mesh3d(mesh.clone()), MeshMaterial3d(pieces.paint.clone())),
                Transform::from_translation(scatter.from + flecks.jitter(0.25)),
                tumbling(collider.clone(), leap, flecks.jitter(14.0)),
            ));
        }
    }
}

fn launch_wrecks(
    mut wrecks: Query<(Entity, &Wreck, &mut Transform), Added<Wreck>>,
    mut scatters: MessageWriter<Scatter>,
    mut flecks: ResMut<Flecks>,
    mut commands: Commands,
) {
    for (entity, wreck, mut transform) in &mut wrecks {
        transform.translation.y += 0.1;
        let stuff = if wreck.is_scenery { Stuff::Stone } else { Stuff::Crate };
        scatters.write(Scatter { from: transform.translation.with_y(0.5), count: 5, stuff });
        // Over the nearer long side of the raft.
        let overboard = if transform.translation.z > 0.5 { 2.3 } else { -2.0 } - transform.translation.z;
        let leap = Vec3::new(0.0, 4.4, overboard * 1.45) + flecks.jitter(0.3);
        let hull =
            Collider::compound(vec![(Vec3::Y * 0.35, Quat::IDENTITY, Collider::cuboid(0.3, 0.35, 0.3))]);
        let spin = Vec3::X * 7.0 * overboard.signum() + flecks.jitter(3.0);
        commands
            .entity(entity)
            .insert((Debris { age: 0.0, size: WRECK_SIZE, splash: 1.1 }, tumbling(hull, leap, spin)));
    }
}

fn clear_debris(
    mut pieces: Query<(Entity, &mut Debris, &mut Transform)>,
    time: Res<Time>,
    mut effects: Effects,
    mut commands: Commands,
) {
    for (entity, mut piece, mut transform) in &mut pieces {
        piece.age += time.delta_secs();
        let size = piece.size * ((SECONDS - piece.age) / SHRINKING_SECONDS).min(1.0);
        if transform.translation.y < WATERLINE && transform.translation.z > HORIZON {
            effects.splash(transform.translation.with_y(WATERLINE), piece.splash);
        } else if size > 0.1 && transform.translation.y >= WATERLINE {
            if transform.scale.x != size {
                transform.scale = Vec3::splat(size);
            }
            continue;
        }
        commands.entity(entity).despawn();
    }
}
