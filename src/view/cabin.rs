//! The cabin: a painted room far from the raft, where a navi stands at ease in its gear.

use bevy::prelude::*;
use tidewire_battle::ArmOut;
use tidewire_content::{Clip, Def, FighterDef, FormDef, FormKind, NaviDef};

use super::flat::Flat;
use super::gear::{rig_on, temper_by};
use super::model::{Model, Rig};
use super::{ContentChanged, Frame, Lens, MainCamera, Trim};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cabin>().add_systems(Update, (furnish, pose_lodger).chain().in_set(Frame::Show));
    app.add_observer(|_: On<ContentChanged>, rooms: Query<Entity, With<Room>>, mut commands: Commands| {
        rooms.iter().for_each(|room| commands.entity(room).despawn());
    });
}

const CLIP: &str = "CABIN";
/// In layout pixels: the picture's size, where the feet are from the window's middle, and a usual navi's height.
const PICTURE: Vec2 = Vec2::new(1720.0, 960.0);
const FEET: Vec2 = Vec2::new(210.0, -270.0);
const HEIGHT: f32 = 400.0;
/// How far behind the navi the picture hangs.
const DEPTH: f32 = 3.0;
const TILT_DEGREES: f32 = 10.0;
const TURN_DEGREES: f32 = -8.0;
const HOP_SECONDS: f32 = 0.25;

/// Who is in the cabin and what it wears, while the cabin is on show.
#[derive(Resource, Default)]
pub struct Cabin(pub Option<(Def<NaviDef>, Vec<Def<FormDef>>)>);

#[derive(Component)]
pub(super) struct Room;

/// With the ids of the navi and its forms, and how long it has stood there.
#[derive(Component)]
pub struct Lodger(Vec<String>, f32);

#[derive(Component)]
struct Worn(FormKind);

pub(super) fn furnish(
    cabin: Res<Cabin>,
    room: Option<Single<Entity, With<Room>>>,
    lodger: Option<Single<(Entity, &Lodger)>>,
    camera: Single<Entity, With<MainCamera>>,
    trim: Res<Trim>,
    assets: Res<AssetServer>,
    mut lens: ResMut<Lens>,
    mut commands: Commands,
) {
    lens.is_indoors = cabin.0.is_some();
    // Made before it is first needed, so that no frame lacks it.
    let room = room.map(|room| *room).unwrap_or_else(|| {
        let picture = Mesh3d(assets.add(Rectangle::from_size(PICTURE * Lens::pixel(DEPTH)).into()));
        let paint = MeshMaterial3d(assets.add(Flat::solid(Color::WHITE, Some(trim.cabin.clone()))));
        let wall = (picture, paint, Transform::from_translation(Lens::ahead(Vec2::ZERO, DEPTH)));
        commands
            .spawn((Room, Transform::default(), Visibility::Hidden, ChildOf(*camera), children![wall]))
            .id()
    });
    commands.entity(room).insert(super::shown_if(cabin.0.is_some()));
    let Some((navi, forms)) = &cabin.0 else { return };
    let ids = Vec::from_iter(forms.iter().map(|form| &form.id).chain([&navi.id]).cloned());
    match lodger.map(Single::into_inner) {
        Some((_, Lodger(shown, _))) if *shown == ids => return,
        Some((entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
    let model = Model::character(FighterDef::Navi(navi.clone()).figure()).with_every_animation();
    let unseen = Transform::from_scale(Vec3::ZERO);
    let mut lodger = commands.spawn((Lodger(ids, 0.0), model, unseen, ChildOf(room)));
    for form in forms.iter().filter(|form| !matches!(form.kind, FormKind::Bond { .. })) {
        lodger.with_child((Worn(form.kind.clone()), Model::prop(form.model.clone()), unseen));
    }
}

fn pose_lodger(
    lodger: Single<(&mut Lodger, &Rig, &mut Transform)>,
    mut gear: Query<(&Worn, &mut Transform), Without<Lodger>>,
    mut players: Query<&mut AnimationPlayer>,
    mut shown: Query<&mut Visibility>,
    time: Res<Time<Real>>,
) {
    let (mut lodger, rig, mut transform) = lodger.into_inner();
    lodger.1 += time.delta_secs();
    let (seconds, height) = (lodger.1, rig.info.height);
    let motion = rig.named_or(CLIP, Clip::Idle);
    rig.pose(&[(motion, seconds % rig.seconds(motion).unwrap_or(1.0).max(0.001), 1.0)], &mut players);
    rig.show_arms(|mode| mode == ArmOut::default().0, &mut shown);
    let arrival = 0.8.lerp(1.0, EaseFunction::BackOut.sample_clamped(seconds / HOP_SECONDS));
    *transform = Transform {
        translation: Lens::ahead(FEET, 0.0),
        rotation: Quat::from_rotation_x(TILT_DEGREES.to_radians())
            * Quat::from_rotation_y(TURN_DEGREES.to_radians()),
        scale: Vec3::splat(arrival * HEIGHT * Lens::pixel(0.0) / height.max(1.0)),
    };
    for (Worn(kind), mut transform) in &mut gear {
        *transform = match kind {
            FormKind::Temper { .. } => temper_by(Transform::IDENTITY, Vec2::new(-0.5, height * 0.8), seconds),
            _ => rig_on(Transform::IDENTITY, height),
        };
    }
}
