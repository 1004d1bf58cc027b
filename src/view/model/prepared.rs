//! A fitted model as the renderer's assets.

use std::sync::Arc;

use bevy::asset::{RenderAssetUsages, UntypedAssetId};
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::morph::MorphAttributes;
use bevy::mesh::skinning::SkinnedMeshInverseBindposes;
use bevy::mesh::{Indices, PrimitiveTopology, VertexAttributeValues};
use bevy::prelude::*;
use image::RgbaImage;
use tidewire_model::{self as model, Alpha, Fitted, ModelInfo, Wrap};

use super::outline::hull;
use crate::flat::{Flat, paint_of};
use crate::mipmaps::add_levels;

/// A smaller copy of a texture would mix the paint of parts that lie side by side on it.
const SMALLEST_LEVEL: u32 = 64;

pub(crate) struct Prepared {
    pub info: Arc<ModelInfo>,
    /// Its nodes and animations. The meshes and textures have gone to the renderer.
    pub skeleton: model::Model,
    pub pieces: Vec<Piece>,
    pub materials: Vec<Flat>,
    pub pictures: Vec<Handle<Image>>,
    /// The engine takes in assets in order, so the others are there once this is.
    last: Option<UntypedAssetId>,
}

pub(crate) struct Piece {
    pub node: usize,
    pub material: usize,
    pub mesh: Handle<Mesh>,
    pub outline: Option<Handle<Mesh>>,
    pub skin: Option<(Handle<SkinnedMeshInverseBindposes>, Vec<usize>)>,
    pub morphs: usize,
}

impl Prepared {
    pub fn new(Fitted { mut model, info, outlines }: Fitted, assets: &AssetServer) -> Self {
        let (parts, textures, is_guest) =
            (std::mem::take(&mut model.parts), std::mem::take(&mut model.textures), !model.is_ours);
        let pictures: Vec<_> =
            textures.into_iter().map(|it| assets.add(image_of(Arc::unwrap_or_clone(it), is_guest))).collect();
        // A bare model has none, and its wearer's paint takes the blank one's place.
        let picture = |place: usize| pictures.get(place).cloned().unwrap_or_default();
        let flat = |it: &model::Material| Flat {
            shade: f32::from(!it.is_unlit),
            lift: info.lift,
            cutoff: if let Alpha::Mask(cutoff) = it.alpha { cutoff } else { 0.0 },
            see_through: it.alpha == Alpha::Blend,
            two_sided: it.is_two_sided,
            is_guest,
            ..Flat::solid(LinearRgba::from_vec4(it.color).into(), it.texture.map(picture))
        };
        let piece = |(part, unit): (model::Part, Option<f32>)| {
            let unbinds: Vec<_> = part.joints.iter().map(|it| it.unbind).collect();
            let nodes: Vec<_> = part.joints.iter().map(|it| it.node).collect();
            Piece {
                node: part.node,
                material: part.material,
                morphs: part.mesh.morphs.len(),
                skin: (!nodes.is_empty()).then(|| (assets.add(unbinds.into()), nodes)),
                outline: unit.and_then(|it| hull(&part.mesh, it)).map(|it| assets.add(mesh_of(it))),
                mesh: assets.add(mesh_of(Arc::unwrap_or_clone(part.mesh))),
            }
        };
        let (materials, pieces): (_, Vec<_>) = (
            model.materials.iter().map(flat).collect(),
            parts.into_iter().zip(outlines).map(piece).collect(),
        );
        let last = pieces.last().map(|it| it.mesh.id().untyped());
        Self { info: Arc::new(info), skeleton: model, pieces, materials, pictures, last }
    }

    pub fn is_ready(&self, assets: &AssetServer) -> bool {
        self.last.is_none_or(|it| assets.is_loaded(it))
    }
}

fn image_of(texture: model::Texture, is_guest: bool) -> Image {
    let [width, height] = texture.size;
    let mut image =
        paint_of(RgbaImage::from_raw(width, height, texture.pixels).expect("a texture has all its pixels"));
    // Ours are painted for the size that they are seen at.
    if is_guest {
        add_levels(&mut image, 1 + (width.min(height) / SMALLEST_LEVEL).max(1).ilog2());
    }
    let [address_mode_u, address_mode_v] = texture.wrap.map(|it| match it {
        Wrap::Repeat => ImageAddressMode::Repeat,
        Wrap::Clamp => ImageAddressMode::ClampToEdge,
        Wrap::Mirror => ImageAddressMode::MirrorRepeat,
    });
    let (smooth, crisp) = (ImageSamplerDescriptor::linear(), ImageSamplerDescriptor::nearest());
    let mag_filter = if texture.is_crisp { crisp.mag_filter } else { smooth.mag_filter };
    // One level at a time, since a software renderer pays for each.
    let sampler = ImageSamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter,
        mipmap_filter: crisp.mipmap_filter,
        ..smooth
    };
    Image { sampler: ImageSampler::Descriptor(sampler), ..image }
}

fn mesh_of(it: model::Mesh) -> Mesh {
    let mut mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all());
    let attributes: [(_, VertexAttributeValues); 6] = [
        (Mesh::ATTRIBUTE_POSITION, it.positions.into()),
        (Mesh::ATTRIBUTE_NORMAL, it.normals.into()),
        (Mesh::ATTRIBUTE_UV_0, it.uvs.into()),
        (Mesh::ATTRIBUTE_COLOR, it.colors.into()),
        (Mesh::ATTRIBUTE_JOINT_INDEX, VertexAttributeValues::Uint16x4(it.joints)),
        (Mesh::ATTRIBUTE_JOINT_WEIGHT, it.weights.into()),
    ];
    for (attribute, values) in attributes.into_iter().filter(|it| !it.1.is_empty()) {
        mesh.insert_attribute(attribute, values);
    }
    if !it.morphs.is_empty() {
        mesh.set_morph_targets(
            it.morphs.iter().flatten().map(|&by| MorphAttributes::new(by, Vec3::ZERO, Vec3::ZERO)).collect(),
        );
    }
    // It fails only for a mesh with no skin, which needs none.
    _ = mesh.generate_skinned_mesh_bounds();
    mesh.with_inserted_indices(Indices::U32(it.indices))
}
