//! An island's meshes: its blocks, the ink on the edges that drop, and the water round it.

use bevy::prelude::*;
use tidewire_places::SEA_LEVEL;
use tidewire_places::islands::{Blocks, SIDES, foot_of};

use super::mesher::{GROUND, Mesher, SQUARE, shade, whim};
use crate::palette::INK;

const INK_WIDTH: f32 = 0.075;
/// The water goes on this far beyond the blocks, which is out of sight.
const OPEN_SEA: i32 = 60;
const WAVES_REACH: i32 = 13;
const SHALLOWS: i32 = 6;

/// Only the faces that the camera can see.
pub fn land(blocks: &Blocks, is_seen: impl Fn(IVec3) -> bool) -> Mesher {
    let mut mesher = Mesher::default();
    for cell in blocks.cells().filter(|&it| blocks.is_solid(it)) {
        let top = (cell.y..).map(|y| cell.with_y(y)).find(|&it| !blocks.is_solid(it)).unwrap_or(cell);
        let (column, is_top) = (blocks.ground(top) as usize, top.y == cell.y + 1);
        if is_top {
            let row = usize::from(whim(cell, 0) < 0.22);
            mesher.polygon(&SQUARE.map(|it| {
                let point = top.as_vec3() + Vec3::new(it.x, 0.0, it.y);
                (point, GROUND.at(column, row, it), shade(gloom(blocks, top, it)))
            }));
        }
        for (side, depth) in SIDES.map(|side| (side, if side.x == 0 { 0.14 } else { 0.5 })) {
            if !is_seen(side) || blocks.is_solid(cell + side) {
                continue;
            }
            let (out, right) = (side.as_vec3(), Vec3::Y.cross(side.as_vec3()));
            mesher.polygon(&SQUARE.map(|it| {
                let point = foot_of(cell) + out / 2.0 + right * (it.x - 0.5) + Vec3::Y * (1.0 - it.y);
                let foot = if blocks.is_solid(cell + side - IVec3::Y) { 0.2 * it.y } else { 0.0 };
                (point, GROUND.at(column, if is_top { 2 } else { 3 }, it), shade(depth + foot))
            }));
        }
    }
    mesher
}

fn is_roofed(blocks: &Blocks, cell: IVec3) -> bool {
    (cell.y + 1..blocks.size.y).any(|y| blocks.is_solid(cell.with_y(y)))
}

/// At a corner of a top. Lower ground is darker, so that no two levels look like one.
fn gloom(blocks: &Blocks, spot: IVec3, corner: Vec2) -> f32 {
    let out = (corner * 2.0 - 1.0).as_ivec2();
    let beside = [IVec3::X * out.x, IVec3::Z * out.y, IVec3::new(out.x, 0, out.y)];
    let is_walled = beside.into_iter().any(|it| blocks.is_solid(spot + it));
    let lowness = if spot.y == 1 { 0.0 } else { 0.085 * (blocks.size.y - 1 - spot.y).max(0) as f32 };
    lowness + 0.22 * f32::from(is_walled) + 0.42 * f32::from(is_roofed(blocks, spot))
}

pub fn ink(blocks: &Blocks) -> Mesher {
    let mut mesher = Mesher::default();
    for spot in blocks.spots() {
        for side in blocks.drops(spot) {
            let middle = foot_of(spot) + side.as_vec3() * (0.5 - INK_WIDTH / 2.0);
            let along = side.zyx().as_vec3() * (0.5 - INK_WIDTH / 4.0);
            mesher.line([middle - along, middle + along], Vec3::Y, INK_WIDTH, INK);
        }
    }
    mesher
}

/// In flat bands that are lighter toward the shore, and darker under a floating islet.
pub fn water(blocks: &Blocks, [deep, middle, foam]: [LinearRgba; 3]) -> Mesher {
    let (mut mesher, size) = (Mesher::default(), blocks.size);
    let coast: Vec<_> = blocks.cells().filter(|it| it.y == 0 && blocks.is_solid(*it)).map(foot_of).collect();
    let color = |at: Vec3| {
        let out = coast.iter().map(|it| it.xz().distance(at.xz())).fold(SHALLOWS as f32, f32::min);
        let bands = [(1.5, middle.mix(&foam, 0.25)), (3.0, middle), (4.5, middle.mix(&deep, 0.55))];
        bands.into_iter().find(|band| out < band.0).map_or(deep, |band| band.1)
    };
    // A frame round the shallows, so that no pixel is painted twice.
    let rim = |out: i32| {
        SQUARE
            .map(|it| it * (size.x + 2 * out) as f32 - out as f32)
            .map(|it| Vec3::new(it.x, SEA_LEVEL, it.y))
    };
    let (inner, outer) = (rim(SHALLOWS), rim(OPEN_SEA));
    for corner in 0..4 {
        mesher.plain([inner[corner], outer[corner], outer[(corner + 1) % 4], inner[(corner + 1) % 4]], deep);
    }
    let span = || -SHALLOWS..size.x + SHALLOWS;
    for cell in span().flat_map(|z| span().map(move |x| IVec3::new(x, 0, z))) {
        if blocks.is_solid(cell) {
            continue;
        }
        let dark = if is_roofed(blocks, cell) { 0.55 } else { 1.0 };
        let corners = SQUARE.map(|it| cell.as_vec3() + Vec3::new(it.x, SEA_LEVEL, it.y));
        mesher.plain(corners, (color(foot_of(cell)) * dark).with_alpha(1.0));
        for side in SIDES.into_iter().filter(|&side| blocks.is_solid(cell + side)) {
            let middle = foot_of(cell) + side.as_vec3() * 0.43 + Vec3::Y * (SEA_LEVEL + 0.02);
            let along = side.zyx().as_vec3() * 0.5;
            mesher.line([middle - along, middle + along], Vec3::Y, 0.15, foam);
        }
    }
    mesher
}

/// Short waveforms, level on the screen, like those of the sea behind a battle.
pub fn waves(blocks: &Blocks, view: Quat, color: LinearRgba) -> Mesher {
    let (mut mesher, span) = (Mesher::default(), || (-WAVES_REACH..blocks.size.x + WAVES_REACH).step_by(2));
    for cell in span()
        .flat_map(|z| span().map(move |x| IVec3::new(x, 0, z)))
        .filter(|&it| whim(it, 1) < 0.45 && !blocks.is_solid(it))
    {
        let start = cell.as_vec3() + Vec3::new(whim(cell, 2), SEA_LEVEL + 0.01, whim(cell, 3));
        let point = |step: i32| {
            start
                + view * Vec3::new(0.08, 0.0, -0.08) * step as f32
                + view * Vec3::new(0.07, 0.0, 0.07) * (step as f32 * 1.05).sin()
        };
        for step in 0..6 + (whim(cell, 4) * 9.0) as i32 {
            mesher.line([point(step), point(step + 1)], Vec3::Y, 0.06, color);
        }
    }
    mesher
}
