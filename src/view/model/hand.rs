//! Where a model holds things.

use bevy::prelude::*;

use super::Rig;

/// Where a thing floats beside a model that has no hand.
const HANDLESS_PLACE: Vec3 = Vec3::new(-0.2, 0.45, 0.2);

/// Where a puppet's attach point is in this frame's pose, and which way it points.
pub(crate) fn hand_of(puppet: Entity, rig: &Rig, transforms: &TransformHelper) -> Result<Transform> {
    let body = transforms.compute_global_transform(puppet)?;
    // A puppet that has shrunk away has no rotation to read.
    let turn = |of: &GlobalTransform| Some(of.rotation()).filter(|turn| turn.is_finite()).unwrap_or_default();
    let Some((node, grip)) = rig.attach() else {
        return Ok(
            Transform::from_translation(body.transform_point(HANDLESS_PLACE)).with_rotation(turn(&body))
        );
    };
    let hand = transforms.compute_global_transform(node)?;
    // Only the contract's own attach point is known to point the right way.
    let rotation = turn(if rig.node("ATTACH") == Some(node) { &hand } else { &body });
    Ok(Transform::from_translation(hand.transform_point(grip)).with_rotation(rotation))
}
