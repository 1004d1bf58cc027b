//! A duel's ground as a mesh: its cut face, and the rim that runs back from it.

use bevy::prelude::*;
use tidewire_content::Ground;
use tidewire_places::duel::{Duel, GRAIN};

use super::mesher::{GROUND, Mesher, SQUARE, Tiles, shade, whim};
use crate::palette::INK;

pub const FRONT: f32 = 0.35;
const BACK: f32 = -0.9;
/// The part of the fringed tile that hangs from a top.
const FRINGE: f32 = 0.42;
/// The ground goes on down, out of sight under the water.
const ROOTS: i32 = 1;

/// The picture of the face has a tile for each ground, which covers this many blocks each way.
const STRATA: Tiles = Tiles(Vec2::new(5.0, 1.0));
const STRATA_BLOCKS: f32 = 16.0;

/// The face, and the rims.
pub fn cliffs(duel: &Duel, ground: Ground) -> [Mesher; 2] {
    let (mut meshers, size) = (default(), duel.field.size);
    let within = |count: i32| (0..count * count).map(move |it| IVec2::new(it % count, it / count));
    for tile in (-ROOTS..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
        // Small triangles are dear, so ground that is whole is one square.
        let is_whole = within(GRAIN + 1).all(|it| depth(duel, tile * GRAIN + it) > 0.0);
        let side = if is_whole { GRAIN } else { 1 };
        for offset in within(GRAIN / side) {
            march(&mut meshers, duel, ground as usize, tile * GRAIN + offset, side);
        }
    }
    meshers
}

fn depth(duel: &Duel, sample: IVec2) -> f32 {
    duel.field.sample(sample.max(IVec2::ZERO))
}

/// One of the marching squares, over the field's own samples.
fn march([strata, mesher]: &mut [Mesher; 2], duel: &Duel, column: usize, cell: IVec2, side: i32) {
    let corners = SQUARE.map(|it| cell + it.yx().as_ivec2() * side);
    let depths = corners.map(|it| depth(duel, it));
    let (mut outline, mut exits) = (Vec::new(), Vec::new());
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let [from, to] = [this, next].map(|it| corners[it].as_vec2() / GRAIN as f32);
        outline.extend((depths[this] > 0.0).then_some(from));
        if (depths[this] > 0.0) != (depths[next] > 0.0) {
            exits.extend((depths[this] > 0.0).then_some(outline.len()));
            outline.push(from.lerp(to, depths[this] / (depths[this] - depths[next])));
        }
    }
    let tile = cell.div_euclid(IVec2::splat(GRAIN)).as_vec2();
    let within = |at: Vec2| Vec2::new(at.x - tile.x, 1.0 + tile.y - at.y);
    let face = |&at: &Vec2| {
        let (across, lowness) =
            (tile.x.rem_euclid(STRATA_BLOCKS) + within(at).x, (0.2 - 0.05 * at.y).max(0.0));
        let uv = Vec2::new(across, STRATA_BLOCKS - at.y.clamp(0.0, STRATA_BLOCKS)) / STRATA_BLOCKS;
        (at.extend(FRONT), STRATA.at(column, 0, uv), shade(lowness))
    };
    strata.polygon(&outline.iter().map(face).collect::<Vec<_>>());
    for ends in exits.into_iter().map(|it| [outline[it], outline[(it + 1) % outline.len()]]) {
        let middle = ends[0].midpoint(ends[1]);
        let (up, is_unmarked) = (duel.field.normal(middle).y, duel.unmarked.depth(middle) < 0.03);
        let has_turf = up > 0.35 && is_unmarked && middle.y > 0.0;
        let (row, tone) = if has_turf { (0, shade(0.3 * (1.0 - up))) } else { (3, shade(0.6 - 0.25 * up)) };
        let corner = |end: usize, far: f32| {
            let uv = GROUND.at(column, row, within(ends[end]).with_y(far));
            (ends[end].extend(FRONT.lerp(BACK, far)), uv, tone)
        };
        mesher.polygon(&[corner(0, 0.0), corner(0, 1.0), corner(1, 1.0), corner(1, 0.0)]);
        if has_turf {
            let corner = |end: usize, down: f32| {
                let room = |&far: &f32| duel.field.depth(ends[end] - Vec2::Y * far) > 0.0;
                let down = down * [FRINGE, 0.25, 0.1].into_iter().find(room).unwrap_or(0.0);
                let uv = GROUND.at(column, 2, within(ends[end]).with_y(down));
                ((ends[end] - Vec2::Y * down).extend(FRONT + 0.01), uv, shade(0.1))
            };
            mesher.polygon(&[corner(0, 0.0), corner(0, 1.0), corner(1, 1.0), corner(1, 0.0)]);
        }
        for depth in [FRONT + 0.03, BACK] {
            mesher.line(ends.map(|it| it.extend(depth)), Vec3::Z, 0.07, INK);
        }
    }
}

/// Plants along the far rim, each with where it stands and its size. One goes with the ground under it.
pub fn plants(duel: &Duel, ground: Ground) -> impl Iterator<Item = (&'static str, Vec3, f32)> {
    let (tall, low) = match ground {
        Ground::Grass => ("palm", "tuft"),
        Ground::Sand => ("palm", "shell"),
        Ground::Stone => ("pine", "tuft"),
        Ground::Ice => ("pine", "crystal"),
        Ground::Bog => ("coral", "tuft"),
    };
    (1..duel.field.size.x).filter_map(move |x| {
        let (cell, top) = (IVec3::new(x, duel.seed as i32, 0), duel.field.size.y as f32);
        let x = x as f32 + whim(cell, 0) - 0.5;
        let foot = Vec2::new(x, duel.unmarked.floor_under(Vec2::new(x, top))?);
        let stands = duel.field.depth(foot - Vec2::Y * 0.2) > 0.0 && duel.unmarked.normal(foot).y > 0.8;
        let (name, size) = match whim(cell, 1) {
            _ if !stands || foot.y < duel.scene.tide() + 0.5 => return None,
            ..0.2 => (tall, 1.2),
            ..0.75 => (low, 1.3),
            _ => return None,
        };
        Some((name, (foot - Vec2::Y * 0.08).extend(BACK + 0.1), size))
    })
}
