//! Finds legs and arms in the outline of a model that has no bones, as seen from the front.

use std::collections::BTreeSet;

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use crate::body::Body;

/// Cells from the feet to the top of the head.
const ROWS: i32 = 96;

type Cell = (i32, i32);

/// One half of the outline, since both are alike. Places are in cells, outward from the middle and up from the feet.
pub(super) struct Silhouette {
    origin: Vec2,
    cell: f32,
    pub crotch: f32,
    pub hip: f32,
    pub neck: f32,
    pub shoulder: Vec2,
    pub fingertip: Vec2,
    arm: BTreeSet<Cell>,
}

fn around((x, y): Cell) -> impl Iterator<Item = Cell> {
    (0..9).map(move |it| (x + it % 3 - 1, y + it / 3 - 1))
}

fn mean(cells: &[Cell]) -> Vec2 {
    cells.iter().map(|it| Vec2::new(it.0 as f32, it.1 as f32) + 0.5).sum::<Vec2>() / cells.len() as f32
}

/// The cells that are one step further from the start, and two, and so on.
fn fronts(start: Cell, cells: &BTreeSet<Cell>) -> Vec<Vec<Cell>> {
    let mut seen = BTreeSet::from([start]);
    let next = |front: &Vec<Cell>| {
        let next: Vec<_> = front
            .iter()
            .flat_map(|&it| around(it))
            .filter(|it| cells.contains(it) && seen.insert(*it))
            .collect();
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![start]), next).collect()
}

impl Silhouette {
    pub fn of(body: &Body) -> Option<Self> {
        let (all, size) = (body.all(), body.all().size());
        if size.x > 1.8 * size.y || size.z > 0.8 * size.y {
            return None;
        }
        let (origin, cell) = (Vec2::new(all.middle().x, all.min.y), size.y / ROWS as f32);
        let [cells, other_half] = paint(body, origin, cell);
        if 4 * cells.intersection(&other_half).count() < 3 * cells.len().max(other_half.len()) {
            return None;
        }
        let run = |row: i32, from: i32| (from..).find(|&x| !cells.contains(&(x, row))).unwrap_or(from);
        let crotch = (0..ROWS).find(|&row| cells.contains(&(0, row))).filter(|it| (6..60).contains(it))?;
        let inside = (0..ROWS).find(|&x| cells.contains(&(x, crotch - 2)))?;
        let outside = run(crotch - 2, inside);
        let flank = (crotch + 1..crotch + 10).map(|row| run(row, 0)).min()?.max(outside);
        let (shoulder, fingertip, arm) = find_arm(&cells, crotch, flank)?;
        let neck = (shoulder.y as i32..ROWS * 9 / 10).min_by_key(|&row| run(row, 0))?;
        let (crotch, hip, neck) = (crotch as f32, (inside + outside) as f32 / 2.0, neck as f32);
        Some(Self { origin, cell, crotch, hip, neck, shoulder, fingertip, arm })
    }

    pub fn place_of(&self, point: Vec3) -> Vec2 {
        let place = (point.xy() - self.origin) / self.cell;
        place.with_x(place.x.abs())
    }

    /// `side` is 1 for the left and -1 for the right.
    pub fn point_at(&self, place: Vec2, side: f32) -> Vec2 {
        self.origin + place * Vec2::new(side, 1.0) * self.cell
    }

    pub fn is_on_arm(&self, place: Vec2) -> bool {
        around((place.x as i32, place.y as i32)).any(|it| self.arm.contains(&it))
    }
}

/// The cells that the left half covers, and those of the right half, mirrored.
fn paint(body: &Body, origin: Vec2, cell: f32) -> [BTreeSet<Cell>; 2] {
    let mut halves = [BTreeSet::new(), BTreeSet::new()];
    for part in &body.parts {
        let points: Vec<_> = part.points(&body.places).map(|it| (it.0.xy() - origin) / cell).collect();
        for [a, b, c] in part.mesh.triangles().map(|it| it.map(|it| points[it])) {
            let (min, max, area) =
                (a.min(b).min(c).floor().as_ivec2(), a.max(b).max(c).as_ivec2(), (b - a).perp_dot(c - a));
            for (x, y) in
                (min.x..=max.x).flat_map(|x| (min.y..=max.y).map(move |y| (x, y))).filter(|_| area > 0.0)
            {
                let middle = Vec2::new(x as f32, y as f32) + 0.5;
                if [(a, b), (b, c), (c, a)]
                    .iter()
                    .all(|&(from, to)| (to - from).perp_dot(middle - from) >= 0.0)
                {
                    halves[usize::from(x < 0)].insert((if x < 0 { -1 - x } else { x }, y));
                }
            }
        }
    }
    halves
}

/// Walks in from the hand until the way widens into the body. Gives the shoulder, the fingertip, and all between.
fn find_arm(cells: &BTreeSet<Cell>, crotch: i32, flank: i32) -> Option<(Vec2, Vec2, BTreeSet<Cell>)> {
    let beside: BTreeSet<_> = cells
        .iter()
        .copied()
        .filter(|it| it.0 > flank && (crotch / 2..ROWS * 9 / 10).contains(&it.1))
        .collect();
    let outermost = *beside.iter().max_by_key(|it| (it.0, -it.1))?;
    let reach = |it: &Cell| (it.0 - flank).pow(2) + (it.1 - outermost.1).min(0).pow(2);
    let tip = fronts(outermost, &beside).concat().into_iter().max_by_key(reach)?;
    let (mut arm, mut widths) = (Vec::<Vec<Cell>>::new(), Vec::new());
    for front in fronts(tip, cells) {
        widths.push(front.len());
        widths.sort_unstable();
        let has_widened = widths.len() > 12 && front.len() > 2 * widths[widths.len() / 2] + 2;
        if has_widened || front.iter().any(|it| it.0 < flank) {
            break;
        }
        arm.push(front);
    }
    let (shoulder, thickness) = (mean(arm.last()?), widths[widths.len() / 2]);
    let end: Vec<_> = arm[..thickness.min(arm.len() / 2).max(1)].concat();
    let is_an_arm =
        arm.len() > 11.max(thickness) && (crotch as f32 + 4.0..0.88 * ROWS as f32).contains(&shoulder.y);
    is_an_arm.then(|| (shoulder, mean(&end), arm.concat().into_iter().collect()))
}
