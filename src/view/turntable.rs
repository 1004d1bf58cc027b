//! The workshop's turntable: one model, large, in any clip and arm mode, with an appendage on its attach point.

use bevy::app::AnimationSystems;
use bevy::prelude::*;
use bevy::transform::helper::TransformHelper;
use tidewire_content::{Art, Clip};

use super::model::{Animator, Model, Motion, Rig, hand_of, keep_only};
use super::posture::Posture;
use super::stamp::{self, Stamps, lying, standing_behind};
use super::{Frame, Sprites, palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (turn_table, match_worn).in_set(Frame::Show));
    app.add_systems(Update, mark_attach_point.in_set(Frame::Overlay));
    app.add_systems(PostUpdate, carry_worn.after(AnimationSystems).before(TransformSystems::Propagate));
}

const FEET: Vec3 = Vec3::new(0.0, 0.0, 1.0);
/// Panels that a model of usual height is drawn tall.
const SIZE: f32 = 2.3;
const IMPROVISED_SECONDS: f32 = 0.7;
/// After a clip that does not loop.
const PAUSE_SECONDS: f32 = 0.4;

/// Goes with a `Model`. While there is one, the battle's own puppets are out of sight.
#[derive(Component, Clone, PartialEq)]
pub struct Turntable {
    pub degrees: f32,
    pub motion: Motion,
    pub arm: String,
    pub appendage: Option<Art>,
    pub rank: u8,
    /// It fills a column, so it is not enlarged.
    pub is_wide: bool,
    /// The node that the cross is on, in place of the attach point.
    pub marked: Option<String>,
}

#[derive(Component)]
struct Worn(Art);

fn turn_table(
    table: Single<(&Turntable, &Rig, &mut Transform)>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    time: Res<Time>,
    mut degrees: Local<Option<f32>>,
    mut playing: Local<Option<(Motion, f32)>>,
) {
    let (table, rig, mut transform) = table.into_inner();
    let degrees = degrees.get_or_insert(table.degrees);
    degrees.smooth_nudge(&table.degrees, 12.0, time.delta_secs());
    let since =
        playing.filter(|&(motion, _)| motion == table.motion).map_or(0.0, |(_, it)| it + time.delta_secs());
    *playing = Some((table.motion, since));
    let loops = matches!(table.motion, Motion::Clip(Clip::Idle | Clip::Charge | Clip::Guard | Clip::Victory));
    let length = rig.seconds(table.motion).unwrap_or(IMPROVISED_SECONDS).max(0.001);
    let seconds = (since % (length + if loops { 0.0 } else { PAUSE_SECONDS })).min(length);

    let scale = Vec3::splat(if table.is_wide { 1.0 } else { SIZE / rig.info.size.y.max(1.0) });
    *transform = Transform {
        translation: if table.is_wide { Vec3::ZERO } else { FEET },
        rotation: Quat::from_rotation_y(degrees.to_radians()),
        scale,
    };
    if let (Motion::Clip(clip), None) = (table.motion, rig.seconds(table.motion)) {
        *transform = *transform * Posture { clip, progress: Some(seconds / length) }.improvise(since);
        rig.pose(&[(Clip::Idle, 0.0, 1.0)], &mut animators);
    } else {
        rig.pose(&[(table.motion, seconds, 1.0)], &mut animators);
    }
    rig.show_arms(|mode| mode == table.arm, &mut shown);
    rig.choose("RANK_", &table.rank.to_string(), &mut shown);
    rig.choose("PHASE_", "1", &mut shown);
}

fn match_worn(table: Option<Single<&Turntable>>, worn: Query<(Entity, &Worn)>, mut commands: Commands) {
    let wanted = table.and_then(|table| table.appendage.clone());
    if let Some(model) = keep_only(worn.iter().map(|(entity, it)| (entity, &it.0)), wanted, &mut commands) {
        commands.spawn((Model::prop(model.clone()), Worn(model), Transform::from_scale(Vec3::ZERO)));
    }
}

fn carry_worn(
    table: Single<(Entity, &Rig), With<Turntable>>,
    worn: Single<Entity, With<Worn>>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) -> Result {
    let hand = hand_of(table.0, table.1, &transforms.p0())?;
    let scale = transforms.p1().get(table.0)?.scale;
    *transforms.p1().get_mut(*worn)? = hand.with_scale(scale);
    Ok(())
}

fn mark_attach_point(
    table: Single<(Entity, &Rig, &Transform, &Turntable)>,
    transforms: TransformHelper,
    sprites: Res<Sprites>,
    mut stamps: ResMut<Stamps>,
) -> Result {
    stamps.put(
        stamp::Art::still(&sprites.shadow),
        lying(table.2.translation.with_y(0.02), table.2.scale.xz() * 0.75),
    );
    let hand = match table.3.marked.as_ref().and_then(|it| table.1.node(it)) {
        Some(node) => transforms.compute_global_transform(node)?.translation(),
        None => hand_of(table.0, table.1, &transforms)?.translation,
    };
    for (layer, (size, tint)) in (0..).zip([(0.05, palette::INK), (0.022, Color::WHITE)]) {
        for arm in [Vec2::new(0.2 + size, size), Vec2::new(size, 0.2 + size)] {
            stamps.put(stamp::Art::plain(tint), standing_behind(hand, arm, -3.0 - 0.01 * layer as f32));
        }
    }
    Ok(())
}
