//! Where a model holds things.

use bevy::prelude::*;

use super::Rig;

/// Where a puppet's attach point is in this frame's pose, and which way it points.
pub(crate) fn hand_of(puppet: Entity, rig: &Rig, transforms: &TransformHelper) -> Result<Transform> {
    let hand = transforms.compute_global_transform(rig.mount.unwrap_or(puppet))?.affine();
    // A puppet that has shrunk away points nowhere, and is then left unturned.
    let [ahead, up] = [Vec3::Z, Vec3::Y].map(|it| hand.transform_vector3(it));
    Ok(Transform::from_translation(hand.translation.into()).looking_to(-ahead, up))
}
