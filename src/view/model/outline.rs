//! An ink outline for a model that has none: its mesh again, swollen and inside out.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use tidewire_model::Mesh;

/// In panels.
const WIDTH: f32 = 0.012;
/// A bigger mesh is dear enough to draw once.
const MAX_VERTICES: usize = 60_000;

/// `unit` is the panels to one of the mesh's own units.
pub(super) fn hull(mesh: &Mesh, unit: f32) -> Option<Mesh> {
    (mesh.positions.len() <= MAX_VERTICES).then_some(())?;
    // The faces that meet at a hard edge must swell as one, or the line would crack there.
    let (mut outward, key) = (HashMap::<_, Vec3>::new(), |point: Vec3| point.to_array().map(f32::to_bits));
    for corners in mesh.triangles() {
        let points = corners.map(|it| mesh.positions[it]);
        for corner in 0..3 {
            let [a, b] = [1, 2].map(|by| (points[(corner + by) % 3] - points[corner]).normalize_or_zero());
            *outward.entry(key(points[corner])).or_default() += a.cross(b);
        }
    }
    let swell = |&point: &Vec3| point + outward[&key(point)].normalize_or_zero() * WIDTH / unit;
    let indices = mesh.triangles().flat_map(|[a, b, c]| [c, b, a].map(|it| it as u32)).collect();
    Some(Mesh {
        positions: mesh.positions.iter().map(swell).collect(),
        indices,
        uvs: vec![],
        colors: vec![],
        ..mesh.clone()
    })
}
