//! What a model's paint needs to read at a distance: an outline, and light for one that is dark.

use bevy_math::{Vec3, Vec4};

use crate::body::Body;
use crate::model::{Alpha, Model, Part};

const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);
/// Linear. Under this a figure is one blot with its ink, and the flash of a hit does not show on it.
const DARKEST: f32 = 0.11;
const MAX_LIFT: f32 = 5.0;
/// The share of a part that may be holes, through which its outline would show.
const FEW_HOLES: f32 = 0.02;

/// The area and the colour of each triangle.
fn samples<'a>(part: &'a Part, model: &'a Model) -> impl Iterator<Item = (f32, Vec4)> {
    let (mesh, material) = (&*part.mesh, &model.materials[part.material]);
    let texture = material.texture.filter(|_| !mesh.uvs.is_empty()).map(|it| &model.textures[it]);
    mesh.triangles().map(move |[a, b, c]| {
        let area =
            (mesh.positions[b] - mesh.positions[a]).cross(mesh.positions[c] - mesh.positions[a]).length();
        let painted = texture.map_or(Vec4::ONE, |it| it.at((mesh.uvs[a] + mesh.uvs[b] + mesh.uvs[c]) / 3.0));
        (area, material.color * painted * mesh.colors.get(a).copied().unwrap_or(Vec4::ONE))
    })
}

/// How many times brighter its dark tones are to be drawn.
pub(super) fn lift(body: &Body) -> f32 {
    let (mut area, mut light) = (0.0, 0.0);
    for part in &body.parts {
        let unit = part.unit(&body.places).powi(2);
        for (own, color) in samples(part, body.model) {
            // As the eye does, so that a few bright patches do not speak for a dark coat.
            (area, light) =
                (area + own * unit, light + own * unit * color.truncate().dot(LUMINANCE).max(0.0).sqrt());
        }
    }
    Some(DARKEST / (light / area).powi(2)).filter(|it| !it.is_nan()).map_or(1.0, |it| it.clamp(1.0, MAX_LIFT))
}

pub(super) fn is_solid(part: &Part, model: &Model) -> bool {
    let least = match model.materials[part.material].alpha {
        Alpha::Opaque => return true,
        Alpha::Mask(cutoff) => cutoff,
        Alpha::Blend => 0.9,
    };
    let (all, holes) = samples(part, model).fold((0.0, 0.0), |(all, holes), (area, color)| {
        (all + area, holes + if color.w < least { area } else { 0.0 })
    });
    holes <= FEW_HOLES * all
}
