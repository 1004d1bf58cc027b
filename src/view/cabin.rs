//! A painted room where a navi stands at ease in its gear: the cabin, or one of a voyage's stops.

use bevy::prelude::*;
use tidewire_battle::ArmOut;
use tidewire_content::{Clip, Def, FighterDef, FormDef, FormKind, NaviDef};

use super::flat::Flat;
use super::gear::{rig_on, temper_by};
use super::model::{Animator, Model, Rig};
use super::{ContentChanged, Frame, Lens, Library, MainCamera, Scene, SceneResources};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Cabin>(Scene::Cabin).add_systems(OnEnter(Scene::Cabin), build_room);
    app.add_systems(Update, (lodge, pose_lodger).chain().run_if(in_state(Scene::Cabin)).in_set(Frame::Show));
    app.add_observer(
        |_: On<ContentChanged>, lodgers: Query<Entity, With<Lodger>>, mut commands: Commands| {
            for lodger in &lodgers {
                commands.entity(lodger).despawn();
            }
        },
    );
}

const CLIP: &str = "CABIN";
/// In layout pixels.
const PICTURE: Vec2 = Vec2::new(1720.0, 960.0);
/// How far behind the navi the picture hangs.
const DEPTH: f32 = 3.0;
const TILT_DEGREES: f32 = 10.0;
const TURN_DEGREES: f32 = -8.0;
const HOP_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Room {
    Cabin,
    Trader,
    Yard,
    Salvage,
}

impl Room {
    /// In layout pixels: where the feet are from the window's middle, and a usual navi's height.
    fn stand(self) -> (Vec2, f32) {
        if self == Self::Cabin {
            (Vec2::new(210.0, -270.0), 380.0)
        } else {
            (Vec2::new(175.0, -295.0), 280.0)
        }
    }
}

/// Who is in the room, if any navi has loaded, and what it wears.
#[derive(Resource)]
pub struct Cabin {
    pub room: Room,
    pub navi: Option<Def<NaviDef>>,
    pub forms: Vec<Def<FormDef>>,
}

#[derive(Component)]
struct Walls;

/// With the ids of the navi and its forms, and how long it has stood there.
#[derive(Component)]
pub struct Lodger(Vec<String>, f32);

#[derive(Component)]
struct Worn(FormKind);

fn build_room(
    camera: Single<Entity, With<MainCamera>>,
    (cabin, library): (Res<Cabin>, Res<Library>),
    (mut meshes, mut flats): (ResMut<Assets<Mesh>>, ResMut<Assets<Flat>>),
    mut commands: Commands,
) {
    let picture = Mesh3d(meshes.add(Rectangle::from_size(PICTURE * Lens::pixel(DEPTH))));
    let file = format!("assets/ui/{:?}.png", cabin.room).to_lowercase();
    let paint = MeshMaterial3d(flats.add(Flat::solid(Color::WHITE, library.paint(&file.as_str().into()))));
    let wall = (picture, paint, Transform::from_translation(Lens::ahead(Vec2::ZERO, DEPTH)));
    let room = (Walls, Transform::default(), Visibility::default(), DespawnOnExit(Scene::Cabin));
    commands.spawn((room, ChildOf(*camera), children![wall]));
}

fn lodge(
    cabin: Res<Cabin>,
    room: Single<Entity, With<Walls>>,
    lodger: Option<Single<(Entity, &Lodger)>>,
    mut commands: Commands,
) {
    let Cabin { navi: Some(navi), forms, .. } = &*cabin else { return };
    let ids: Vec<_> = forms.iter().map(|form| &form.id).chain([&navi.id]).cloned().collect();
    match lodger.map(Single::into_inner) {
        Some((_, Lodger(shown, _))) if *shown == ids => return,
        Some((entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
    let model = Model::character(FighterDef::Navi(navi.clone()).figure());
    let unseen = Transform::from_scale(Vec3::ZERO);
    let mut lodger = commands.spawn((Lodger(ids, 0.0), model, unseen, ChildOf(*room)));
    for form in forms.iter().filter(|form| !matches!(form.kind, FormKind::Bond { .. })) {
        lodger.with_child((Worn(form.kind.clone()), Model::prop(form.model.clone()), unseen));
    }
}

fn pose_lodger(
    lodger: Single<(&mut Lodger, &Rig, &mut Transform)>,
    mut gear: Query<(&Worn, &mut Transform), Without<Lodger>>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    (cabin, time): (Res<Cabin>, Res<Time<Real>>),
) {
    let (feet, size) = cabin.room.stand();
    let (mut lodger, rig, mut transform) = lodger.into_inner();
    lodger.1 += time.delta_secs();
    let (seconds, height) = (lodger.1, rig.info.size.y);
    let motion = rig.named_or(CLIP, Clip::Idle);
    rig.pose(&[(motion, seconds % rig.seconds(motion).unwrap_or(1.0).max(0.001), 1.0)], &mut animators);
    rig.show_arms(|mode| mode == ArmOut::default().0, &mut shown);
    let arrival = 0.8.lerp(1.0, EaseFunction::BackOut.sample_clamped(seconds / HOP_SECONDS));
    *transform = Transform {
        translation: Lens::ahead(feet, 0.0),
        rotation: Quat::from_rotation_x(TILT_DEGREES.to_radians())
            * Quat::from_rotation_y(TURN_DEGREES.to_radians()),
        scale: Vec3::splat(arrival * size * Lens::pixel(0.0) / height.max(1.0)),
    };
    for (Worn(kind), mut transform) in &mut gear {
        *transform = match kind {
            FormKind::Temper { .. } => temper_by(Transform::IDENTITY, Vec2::new(-0.5, height * 0.8), seconds),
            _ => rig_on(Transform::IDENTITY, height),
        };
    }
}
