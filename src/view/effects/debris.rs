//! Splinters and spare parts that tumble over the raft and splash. Their physics never decides a battle.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;

use super::fleck::{Fleck, Flecks, Whims};
use crate::view::flat::Flat;
use crate::view::raft::WATERLINE;
use crate::view::{Frame, Scenery};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TimestepMode::Variable { max_dt: 1.0 / 20.0, time_scale: 1.0, substeps: 1 });
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::default()).add_message::<Scatter>();
    app.add_systems(Update, (scatter_debris, clear_debris).in_set(Frame::Overlay));
}

const SIZE: Vec3 = Vec3::new(0.15, 0.045, 0.06);
const SECONDS: f32 = 2.0;
const MOST_PIECES: usize = 60;

#[derive(Message)]
pub(super) struct Scatter {
    pub from: Vec3,
    pub count: usize,
    pub colors: [Color; 2],
}

#[derive(Component, Default)]
#[require(Scenery)]
struct Debris {
    age: f32,
}

fn scatter_debris(
    mut scatters: MessageReader<Scatter>,
    pieces: Query<(), With<Debris>>,
    mut shape: Local<Option<Handle<Mesh>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut flats: ResMut<Assets<Flat>>,
    mut whims: ResMut<Whims>,
    mut commands: Commands,
) {
    let shape = shape.get_or_insert_with(|| meshes.add(Cuboid::from_size(SIZE)));
    let mut room = MOST_PIECES.saturating_sub(pieces.count());
    for scatter in scatters.read() {
        let paints = scatter.colors.map(|color| flats.add(Flat { shade: 1.0, ..Flat::solid(color, None) }));
        for paint in paints.iter().cycle().take(scatter.count.min(room)) {
            room -= 1;
            commands.spawn((
                (Debris::default(), Mesh3d(shape.clone()), MeshMaterial3d(paint.clone())),
                Transform::from_translation(scatter.from + whims.jitter(0.2)),
                (RigidBody::Dynamic, Collider::cuboid(SIZE.x / 2.0, SIZE.y / 2.0, SIZE.z / 2.0)),
                (Restitution::coefficient(0.5), GravityScale(1.3)),
                Velocity {
                    linear: whims.jitter(2.2).with_y(3.4) + whims.jitter(0.8),
                    angular: whims.jitter(14.0),
                },
            ));
        }
    }
}

fn clear_debris(
    mut pieces: Query<(Entity, &mut Debris, &Transform)>,
    time: Res<Time>,
    mut flecks: Flecks,
    mut commands: Commands,
) {
    for (entity, mut piece, transform) in &mut pieces {
        piece.age += time.delta_secs();
        if transform.translation.y < WATERLINE {
            flecks.add(Fleck::splash(transform.translation.with_y(WATERLINE), 0.3));
        } else if piece.age > SECONDS {
            flecks.add(Fleck::new(|it| &it.puff, transform.translation, 0.16, 0.25));
        } else {
            continue;
        }
        commands.entity(entity).despawn();
    }
}
