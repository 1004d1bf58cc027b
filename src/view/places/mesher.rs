//! Builds a mesh from flat polygons, each corner with a colour and a place in a sheet of tiles.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::PrimitiveTopology;
use bevy::prelude::*;

use crate::flat::Flat;

/// The corners of a tile, from its top left and against the clock.
pub const SQUARE: [Vec2; 4] = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X];

/// The columns and rows of a picture.
#[derive(Clone, Copy)]
pub struct Tiles(pub Vec2);

pub const GROUND: Tiles = Tiles(Vec2::new(5.0, 4.0));

impl Tiles {
    /// A little inside the tile, so that its neighbours do not bleed in.
    pub fn at(self, column: usize, row: usize, within: Vec2) -> Vec2 {
        (Vec2::new(column as f32, row as f32) + 0.006 + within * 0.988) / self.0
    }
}

#[derive(Default)]
pub struct Mesher {
    points: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colors: Vec<[f32; 4]>,
}

impl Mesher {
    /// Convex, and against the clock as seen from its front.
    pub fn polygon(&mut self, corners: &[(Vec3, Vec2, LinearRgba)]) {
        for place in (2..corners.len()).flat_map(|last| [0, last - 1, last]) {
            let (point, uv, color) = corners[place];
            self.points.push(point);
            self.uvs.push(uv);
            self.colors.push(color.to_f32_array());
        }
    }

    pub fn plain(&mut self, corners: [Vec3; 4], color: impl Into<LinearRgba>) {
        let color = color.into();
        self.polygon(&corners.map(|it| (it, Vec2::ZERO, color)));
    }

    /// A stroke that lies across `normal`, with square ends that close its joints.
    pub fn line(&mut self, [from, to]: [Vec3; 2], normal: Vec3, width: f32, color: impl Into<LinearRgba>) {
        let along = (to - from).normalize_or_zero() * width / 2.0;
        let (from, to, side) = (from - along, to + along, normal.cross(along));
        self.plain([from + side, from - side, to - side, to + side], color);
    }

    pub fn painted(self, picture: Option<Handle<Image>>) -> (Self, Flat) {
        (self, Flat { two_sided: true, ..Flat::solid(Color::WHITE, picture) })
    }

    pub fn glazed(self) -> (Self, Flat) {
        let (mesher, flat) = self.painted(None);
        (mesher, Flat { see_through: true, ..flat })
    }

    pub fn finish(mut self) -> Mesh {
        // The renderer takes no empty mesh.
        self.plain([Vec3::ZERO; 4], LinearRgba::NONE);
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.points)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
    }
}

/// From 0 to 1, and always the same for a cell.
pub fn whim(cell: IVec3, salt: i32) -> f32 {
    let mixed = cell
        .extend(salt)
        .wrapping_mul(IVec4::new(7919, 104_729, 1_299_709, 31))
        .to_array()
        .into_iter()
        .fold(0, i32::wrapping_add) as u32;
    let mixed = (mixed ^ mixed >> 7).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as f32 / 65_536.0
}

/// From white at 0 to the blue of the game's shadows at 1.
pub fn shade(depth: f32) -> LinearRgba {
    LinearRgba::WHITE.mix(&LinearRgba::rgb(0.2, 0.24, 0.44), depth.min(1.0))
}
