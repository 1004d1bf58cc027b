//! The one form that every model is read into. Once it is tidied, every index in it is in range.

use std::sync::Arc;

use bevy_math::{Mat4, Quat, Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};
use tidewire_content::Bone;

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Model {
    /// The first is the root, and each comes after its parent.
    pub nodes: Vec<Node>,
    pub parts: Vec<Part>,
    pub materials: Vec<Material>,
    pub textures: Vec<Arc<Texture>>,
    pub animations: Vec<Arc<Animation>>,
    /// Those that the file itself points out, as a VRM does.
    pub bones: Vec<(Bone, usize)>,
    /// The turn that its format calls for.
    pub turn: Option<f32>,
    /// The program that made it has models face -Z, as a rule.
    pub is_made_backward: bool,
    /// The game's own art scripts wrote it.
    pub is_ours: bool,
    /// What it is shown without.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Trs {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Node {
    pub name: String,
    /// The root is its own.
    pub parent: usize,
    /// As the file is saved.
    pub rest: Trs,
    /// As its skin was rigged.
    pub bind: Trs,
}

/// Triangles of one material on one node.
#[derive(Clone, Deserialize, Serialize)]
pub struct Part {
    pub node: usize,
    pub material: usize,
    pub mesh: Arc<Mesh>,
    /// With any, they place the mesh and its own node does not.
    pub joints: Vec<Joint>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Joint {
    pub node: usize,
    /// From the mesh's space to the node's.
    pub unbind: Mat4,
}

/// Each list but `indices` has one item a vertex, or is empty.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    pub colors: Vec<Vec4>,
    /// The strongest comes first.
    pub joints: Vec<[u16; 4]>,
    pub weights: Vec<Vec4>,
    /// For each shape key that an animation works, how far it moves each vertex.
    pub morphs: Vec<Vec<Vec3>>,
    pub indices: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Alpha {
    Opaque,
    /// What is clearer than this is a hole.
    Mask(f32),
    Blend,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Material {
    /// Linear.
    pub color: Vec4,
    pub texture: Option<usize>,
    pub alpha: Alpha,
    pub is_two_sided: bool,
    /// Its shading is painted in.
    pub is_unlit: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Texture {
    pub size: [u32; 2],
    /// sRGB and alpha, a byte each.
    pub pixels: Vec<u8>,
    pub wrap: [Wrap; 2],
    /// Its pixels are meant to show as squares.
    pub is_crisp: bool,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Animation {
    pub name: String,
    pub seconds: f32,
    pub(crate) tracks: Vec<Track>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub(crate) enum Property {
    Translation,
    Rotation,
    Scale,
    /// Of its meshes' shape keys.
    Weights,
}

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Track {
    pub node: usize,
    pub property: Property,
    pub times: Vec<f32>,
    /// The same number of them for each time.
    pub values: Vec<f32>,
    pub is_stepped: bool,
}

impl Trs {
    pub const IDENTITY: Self = Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };
}

impl Node {
    pub(crate) fn new(name: impl Into<String>, parent: usize, rest: Trs) -> Self {
        Self { name: name.into(), parent, rest, bind: rest }
    }
}

impl Default for Material {
    fn default() -> Self {
        Self { color: Vec4::ONE, texture: None, alpha: Alpha::Opaque, is_two_sided: false, is_unlit: false }
    }
}

impl Animation {
    pub(crate) fn new(name: impl Into<String>, tracks: Vec<Track>) -> Self {
        let seconds = tracks.iter().filter_map(|it| it.times.last().copied()).fold(0.0, f32::max);
        Self { name: name.into(), seconds, tracks }
    }
}

impl Mesh {
    /// Adds a vertex's four strongest pulls, scaled to sum to 1. With none, it follows the joint `otherwise`.
    pub(crate) fn push_pulls(&mut self, pulls: &mut Vec<(u16, f32)>, otherwise: u16) {
        pulls.retain(|it| it.1 > 0.0 && it.1.is_finite());
        pulls.sort_by(|a, b| b.1.total_cmp(&a.1));
        if pulls.is_empty() {
            pulls.push((otherwise, 1.0));
        }
        pulls.resize(4, (pulls[0].0, 0.0));
        let weights = Vec4::from_array([0, 1, 2, 3].map(|at| pulls[at].1));
        self.joints.push([0, 1, 2, 3].map(|at| pulls[at].0));
        self.weights.push(weights / weights.element_sum());
        pulls.clear();
    }

    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        self.indices.as_chunks().0.iter().map(|corners| corners.map(|it| it as usize))
    }
}

impl Texture {
    /// Linear.
    pub fn at(&self, uv: Vec2) -> Vec4 {
        let [x, y] = [0, 1].map(|axis| {
            let share = match self.wrap[axis] {
                Wrap::Repeat => uv[axis].rem_euclid(1.0),
                Wrap::Clamp => uv[axis],
                Wrap::Mirror => 1.0 - (uv[axis].rem_euclid(2.0) - 1.0).abs(),
            };
            ((share * self.size[axis] as f32) as u32).min(self.size[axis] - 1) as usize
        });
        let [red, green, blue, alpha] = self.pixels.as_chunks().0[y * self.size[0] as usize + x];
        let [red, green, blue] = [red, green, blue].map(|it| linear(f32::from(it) / 255.0));
        Vec4::new(red, green, blue, f32::from(alpha) / 255.0)
    }
}

pub(crate) fn linear(srgb: f32) -> f32 {
    if srgb <= 0.04045 { srgb / 12.92 } else { ((srgb + 0.055) / 1.055).powf(2.4) }
}

pub(crate) fn srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(2.4f32.recip()) - 0.055 }
}

impl Model {
    pub fn node_named(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|it| it.name == name)
    }

    /// A node, its parent, and so on up to the root.
    pub(crate) fn line_of(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&it| (it > 0).then(|| self.nodes[it].parent))
    }

    /// A node counts as under itself.
    pub(crate) fn is_under(&self, node: usize, top: usize) -> bool {
        self.line_of(node).any(|it| it == top)
    }

    pub(crate) fn children_of(&self, node: usize) -> impl Iterator<Item = usize> {
        (node + 1..self.nodes.len()).filter(move |&it| self.nodes[it].parent == node)
    }

    /// Gives it a name that no other has.
    pub(crate) fn add_node(&mut self, name: &str, parent: usize, rest: Trs) -> usize {
        let mut name = name.to_owned();
        while self.node_named(&name).is_some() {
            name.push('+');
        }
        self.nodes.push(Node::new(name, parent, rest));
        self.nodes.len() - 1
    }

    /// The memory that its meshes, textures and animations take.
    pub fn bytes(&self) -> usize {
        let of_mesh = |it: &Mesh| {
            let morphs: usize = it.morphs.iter().map(|it| size_of_val(&it[..])).sum();
            let shape = size_of_val(&it.positions[..]) + size_of_val(&it.normals[..]) + morphs;
            let paint = size_of_val(&it.uvs[..]) + size_of_val(&it.colors[..]);
            shape + paint + size_of_val(&it.joints[..]) + size_of_val(&it.weights[..]) + 4 * it.indices.len()
        };
        let tracks = self.animations.iter().flat_map(|it| &it.tracks);
        let sizes = self.parts.iter().map(|it| of_mesh(&it.mesh));
        let sizes = sizes.chain(self.textures.iter().map(|it| it.pixels.len()));
        sizes.chain(tracks.map(|it| 4 * (it.times.len() + it.values.len()))).sum()
    }
}
