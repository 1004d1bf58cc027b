//! The one small material. `StandardMaterial` is several times slower, even when unlit.

use bevy::asset::RenderAssetUsages;
use bevy::image::ToExtents;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureDimension,
    TextureFormat,
};
use bevy::shader::ShaderRef;
use image::RgbaImage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Flat>::default());
}

/// The format of the scene's pictures. They hold sRGB, which the shaders decode.
pub(super) const PAINT: TextureFormat = TextureFormat::Rgba8Unorm;

/// Only the renderer keeps its pixels.
pub(super) fn paint_of(pixels: RgbaImage) -> Image {
    let size = UVec2::from(pixels.dimensions()).to_extents();
    Image::new(size, TextureDimension::D2, pixels.into_raw(), PAINT, RenderAssetUsages::RENDER_WORLD)
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub struct Flat {
    #[uniform(0)]
    pub color: LinearRgba,
    /// Mixed over the result by its alpha, for flashes and statuses.
    #[uniform(0)]
    pub wash: LinearRgba,
    /// Multiplies the colour, for a model in a dark place.
    #[uniform(0)]
    pub light: LinearRgba,
    /// 1 adds a shadow tone to a model that has none painted in.
    #[uniform(0)]
    pub shade: f32,
    /// Widths of the picture that pass by in a second.
    #[uniform(0)]
    pub flow: f32,
    /// Above this height every other pixel is left out, unless it is 0.
    #[uniform(0)]
    pub thin_above: f32,
    /// What is clearer than this is a hole, unless it is 0.
    #[uniform(0)]
    pub cutoff: f32,
    /// How many times brighter a guest's dark tones are drawn.
    #[uniform(0)]
    pub lift: f32,
    /// 1 for a picture that the interface shares, which the sampler decodes. The scene's own are [`PAINT`].
    #[uniform(0)]
    pub is_decoded: f32,
    /// Moves the texture over the model.
    #[uniform(0)]
    pub uv_transform: Mat3,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Option<Handle<Image>>,
    pub see_through: bool,
    /// It is of somebody else's model, whose textures have mipmaps and wrap as they please.
    pub is_guest: bool,
    pub two_sided: bool,
    /// It is drawn only where something is in front of it.
    pub is_ghost: bool,
    /// Follows the low detail setting.
    pub is_plain: bool,
}

impl Flat {
    pub fn solid(color: Color, picture: Option<Handle<Image>>) -> Self {
        let color = color.into();
        Self {
            color,
            wash: LinearRgba::NONE,
            light: LinearRgba::WHITE,
            shade: 0.0,
            flow: 0.0,
            thin_above: 0.0,
            picture,
            uv_transform: Mat3::IDENTITY,
            see_through: false,
            cutoff: 0.0,
            lift: 1.0,
            is_decoded: 0.0,
            is_guest: false,
            two_sided: false,
            is_ghost: false,
            is_plain: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    two_sided: bool,
    shaded: bool,
    plain: bool,
    ghost: bool,
    thinned: bool,
    guest: bool,
}

impl From<&Flat> for Variant {
    fn from(flat: &Flat) -> Self {
        Self {
            two_sided: flat.two_sided,
            shaded: flat.shade > 0.0,
            plain: flat.is_plain,
            ghost: flat.is_ghost,
            thinned: flat.thin_above > 0.0,
            guest: flat.is_guest,
        }
    }
}

impl Material for Flat {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/flat.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.see_through {
            AlphaMode::Blend
        } else if self.cutoff > 0.0 {
            AlphaMode::Mask(self.cutoff)
        } else {
            AlphaMode::Opaque
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { two_sided, shaded, plain, ghost, thinned, guest } = key.bind_group_data;
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| ghost) {
            // Nearer is greater.
            depth.depth_compare = Some(CompareFunction::Less);
        }
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| guest) {
            // Exporters mark whole bodies as blended, whose far side would then show through the near one.
            depth.depth_write_enabled = Some(true);
        }
        descriptor.primitive.cull_mode.take_if(|_| two_sided);
        let Some(fragment) = &mut descriptor.fragment else { return Ok(()) };
        let see_through = fragment.targets.iter().flatten().any(|target| target.blend.is_some());
        let switches = [
            ("SHADED", shaded),
            ("PLAIN", plain),
            ("SEE_THROUGH", see_through),
            ("THINNED", thinned),
            ("GUEST", guest),
        ];
        for (name, _) in switches.into_iter().filter(|&(_, is_on)| is_on) {
            fragment.shader_defs.push(name.into());
            descriptor.vertex.shader_defs.push(name.into());
        }
        if !key.mesh_key.contains(MeshPipelineKey::MORPH_TARGETS) {
            descriptor.vertex.shader = fragment.shader.clone();
        }
        Ok(())
    }
}
