//! Shaped hits: a compound collider, turned to each aim and reduced to whole panels on loading.

use std::f32::consts::FRAC_PI_4;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use parry3d::math::{Pose, Vector};
use parry3d::query::intersection_test;
use parry3d::shape::{Compound, Cuboid, SharedShape};
use serde::{Deserialize, Serialize, Serializer};

use super::{InvalidValue, Offset};

const MAX_POINTS: usize = 16;
const FARTHEST: f32 = 3.0;
const STROKE_RADIUS: f32 = 0.05;
/// A shape must reach into this half-width of a panel's centre to cross it.
const PANEL_CORE: f32 = 0.375;
/// Far more than rounding can move a result. A shape closer than this to a decision is refused.
const MARGIN: f32 = 0.0005;

/// How an attack that can be aimed leaves its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Veer {
    Up,
    #[default]
    Straight,
    Down,
}

impl Veer {
    /// -1, 0 or 1, counted downward.
    pub fn rows(self) -> i32 {
        self as i32 - 1
    }
}

/// A stroke through points given as panels ahead and panels down.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<(f32, f32)>")]
pub struct Shape {
    points: Arc<[(f32, f32)]>,
    crossed: Arc<[Vec<Offset>; 3]>,
}

impl Shape {
    pub fn panels(&self, veer: Veer) -> &[Offset] {
        &self.crossed[veer as usize]
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.crossed.hash(state);
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.points.serialize(serializer)
    }
}

impl TryFrom<Vec<(f32, f32)>> for Shape {
    type Error = InvalidValue;

    fn try_from(points: Vec<(f32, f32)>) -> Result<Self, InvalidValue> {
        Self::work_out(points).map_err(InvalidValue::Shape)
    }
}

impl Shape {
    fn work_out(points: Vec<(f32, f32)>) -> Result<Self, String> {
        if !(2..=MAX_POINTS).contains(&points.len()) {
            return Err(format!("a shape takes 2 to {MAX_POINTS} points"));
        }
        if !points.iter().all(|(ahead, down)| ahead.abs() <= FARTHEST && down.abs() <= FARTHEST) {
            return Err(format!("a shape's points lie within {FARTHEST} panels of its centre"));
        }
        let point = |(ahead, down)| Vector::new(ahead, down, 0.0);
        let capsule = |ends: &[_]| SharedShape::capsule(point(ends[0]), point(ends[1]), STROKE_RADIUS);
        let stroke = Compound::new(points.windows(2).map(|ends| (Pose::IDENTITY, capsule(ends))).collect());
        let aimed = |veer| crossed_panels(&stroke, veer);
        let crossed = Arc::new([aimed(Veer::Up)?, aimed(Veer::Straight)?, aimed(Veer::Down)?]);
        Ok(Self { points: points.into(), crossed })
    }
}

fn crossed_panels(stroke: &Compound, veer: Veer) -> Result<Vec<Offset>, String> {
    let turn = Pose::rotation(Vector::Z * FRAC_PI_4 * veer.rows() as f32);
    let mut crossed = Vec::new();
    for (ahead, down) in (-5..=5).flat_map(|ahead| (-5..=5).map(move |down| (ahead, down))) {
        let panel = Pose::translation(f32::from(ahead), f32::from(down), 0.0);
        let touches = |half_width| {
            intersection_test(&turn, stroke, &panel, &Cuboid::new(Vector::splat(half_width))) == Ok(true)
        };
        match (touches(PANEL_CORE - MARGIN), touches(PANEL_CORE + MARGIN)) {
            (true, true) => crossed.push(Offset(ahead, down)),
            (false, false) => {}
            _ => return Err(format!("the shape only grazes panel ({ahead}, {down}): move a point a little")),
        }
    }
    Ok(crossed)
}
