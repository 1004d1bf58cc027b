//! The node that appendages are clamped to. It is added to the model, and its +Z points along the weapon.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_math::{Mat4, Quat, Vec3, Vec4};
use tidewire_content::Clip;

use crate::body::Body;
use crate::model::{Model, Property, Track, Trs};
use crate::pose::{looking, turn_of};

/// The share of an attack's clip at which it strikes.
const STRIKE: f32 = 0.4;
const AIMING_KEYS: usize = 20;

/// A node, and a point in its own space.
pub(super) type Grip = (usize, Vec3);

pub(super) fn grip_at(node: usize, point: Vec3, body: &Body) -> Grip {
    let own = body.places[node].inverse().transform_point3(point);
    (node, if own.is_finite() { own } else { Vec3::ZERO })
}

/// A bone or a part holds things in the middle of what it moves, and an empty node at its origin.
pub(super) fn grip_of(node: usize, body: &Body) -> Grip {
    grip_at(node, if body.own[node].count > 0 { body.own[node].middle() } else { body.at(node) }, body)
}

pub(super) fn is_long(body: &Body) -> bool {
    body.all().size().z > body.height()
}

/// For a body with no hand, which faces +Z: on the back of a long one, and on the front of a tall one.
pub(super) fn grip_on_skin(body: &Body) -> Grip {
    let (all, size) = (body.all(), body.all().size());
    let (through, way) = match is_long(body) {
        true => (all.middle() + Vec3::Z * 0.08 * size.z, Vec3::Y),
        false => (all.middle() - Vec3::Y * 0.08 * size.y, Vec3::Z),
    };
    let mut hits = Vec::new();
    for part in &body.parts {
        let points: Vec<_> = part.points(&body.places).collect();
        for corners in part.mesh.triangles() {
            let [a, b, c] = corners.map(|it| points[it].0 - through);
            let shares = Vec3::new(b.cross(c).dot(way), c.cross(a).dot(way), a.cross(b).dot(way));
            let shares = shares / shares.element_sum();
            if shares.is_finite() && shares.min_element() >= -1e-4 {
                hits.push((
                    through + a * shares.x + b * shares.y + c * shares.z,
                    points[corners[shares.max_position()]].1,
                ));
            }
        }
    }
    let outermost = hits.iter().max_by(|a, b| a.0.dot(way).total_cmp(&b.0.dot(way)));
    let nearest =
        || body.points.iter().min_by(|a, b| a.0.distance(through).total_cmp(&b.0.distance(through)));
    outermost.or_else(nearest).map_or((0, Vec3::ZERO), |&(point, node)| grip_at(node, point, body))
}

/// `nudge` is in the space that `facing` leads to. The weapon points down the row whenever the model aims.
pub(super) fn add_mount(
    model: &mut Model,
    (node, point): Grip,
    nudge: Vec3,
    clips: &BTreeMap<Clip, usize>,
    facing: Mat4,
) -> usize {
    let from_row = |places: Vec<Mat4>| (facing * places[node]).inverse();
    let level = |from_row: Mat4| -> Quat {
        turn_of(Vec4::from(looking(from_row.transform_vector3(Vec3::Z), from_row.transform_vector3(Vec3::Y))))
    };
    let aiming = [(Clip::Shoot, STRIKE), (Clip::Idle, 0.0)]
        .into_iter()
        .find_map(|it| Some((*clips.get(&it.0)?, it.1)));
    let aimed =
        from_row(aiming.map_or_else(|| model.places(&model.rest()), |it| model.places_in(it.0, it.1)));
    let translation =
        Some(point + aimed.transform_vector3(nudge)).filter(|it| it.is_finite()).unwrap_or(point);
    let mount =
        model.add_node("(mount)", node, Trs { translation, rotation: level(aimed), scale: Vec3::ONE });
    for &clip in [Clip::Shoot, Clip::Charge].iter().filter_map(|it| clips.get(it)) {
        let shares = || (0..=AIMING_KEYS).map(|it| it as f32 / AIMING_KEYS as f32);
        let values = shares().flat_map(|it| level(from_row(model.places_in(clip, it))).to_array()).collect();
        let animation = Arc::make_mut(&mut model.animations[clip]);
        let times = shares().map(|it| it * animation.seconds).collect();
        animation.tracks.push(Track {
            node: mount,
            property: Property::Rotation,
            times,
            values,
            is_stepped: false,
        });
    }
    mount
}
