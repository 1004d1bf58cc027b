//! A model in one pose, as a cloud of points that each belong to a node.

use bevy_math::{Mat4, Vec3};

use crate::model::{Model, Part};

/// The box round some points, and their mean.
#[derive(Clone, Copy)]
pub(crate) struct Mass {
    pub count: usize,
    sum: Vec3,
    pub min: Vec3,
    pub max: Vec3,
}

impl Mass {
    const NONE: Self = Self { count: 0, sum: Vec3::ZERO, min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::NONE, |all, it| all.with(Self { count: 1, sum: it, min: it, max: it }))
    }

    fn with(self, other: Self) -> Self {
        let (min, max) = (self.min.min(other.min), self.max.max(other.max));
        Self { count: self.count + other.count, sum: self.sum + other.sum, min, max }
    }

    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    pub fn middle(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn mean(self) -> Vec3 {
        self.sum / self.count as f32
    }
}

pub(crate) struct Body<'a> {
    pub model: &'a Model,
    pub parts: Vec<&'a Part>,
    /// By node.
    pub places: Vec<Mat4>,
    pub points: Vec<(Vec3, usize)>,
    /// By node: the points that it moves most, and those with all that are under it.
    pub own: Vec<Mass>,
    pub under: Vec<Mass>,
}

impl<'a> Body<'a> {
    /// Of all but these nodes and what is under them. None if that has no height.
    pub fn of(model: &'a Model, places: Vec<Mat4>, without: &[usize]) -> Option<Self> {
        let is_kept = |part: &&Part| !model.line_of(part.node).any(|it| without.contains(&it));
        let parts: Vec<_> = model.parts.iter().filter(is_kept).collect();
        let points: Vec<_> = parts.iter().flat_map(|it| it.points(&places)).collect();
        let mut own = vec![Mass::NONE; places.len()];
        for &(point, node) in &points {
            own[node] = own[node].with(Mass::of([point]));
        }
        let mut under = own.clone();
        for (node, it) in model.nodes.iter().enumerate().skip(1).rev() {
            under[it.parent] = under[it.parent].with(under[node]);
        }
        let size = under[0].size();
        let has_height = under[0].sum.is_finite() && size.length().is_normal() && size.y.is_normal();
        has_height.then_some(Self { model, parts, places, points, own, under })
    }

    pub fn all(&self) -> Mass {
        self.under[0]
    }

    pub fn height(&self) -> f32 {
        self.all().size().y
    }

    pub fn at(&self, node: usize) -> Vec3 {
        self.places[node].w_axis.truncate()
    }

    pub fn points_under(&self, top: usize) -> impl Iterator<Item = Vec3> {
        let mut is_under = vec![false; self.places.len()];
        for (node, it) in self.model.nodes.iter().enumerate().skip(top) {
            is_under[node] = node == top || is_under[it.parent];
        }
        self.points.iter().filter(move |it| is_under[it.1]).map(|it| it.0)
    }

    /// Whether a skin follows it, as against a mesh that hangs on it.
    pub fn is_joint(&self, node: usize) -> bool {
        self.parts.iter().flat_map(|it| &it.joints).any(|it| it.node == node)
    }
}
