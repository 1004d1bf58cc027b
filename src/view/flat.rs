//! The one small material. `StandardMaterial` is several times slower, even when unlit.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Flat>::default());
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
    /// Moves the texture over the model.
    #[uniform(0)]
    pub uv_transform: Mat3,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Option<Handle<Image>>,
    pub see_through: bool,
    /// Its texture's clear parts are holes.
    pub cut_out: bool,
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
            cut_out: false,
            two_sided: false,
            is_ghost: false,
            is_plain: false,
        }
    }
}

impl From<&StandardMaterial> for Flat {
    fn from(loaded: &StandardMaterial) -> Self {
        Self {
            shade: f32::from(!loaded.unlit),
            uv_transform: loaded.uv_transform.into(),
            see_through: loaded.alpha_mode == AlphaMode::Blend,
            cut_out: matches!(loaded.alpha_mode, AlphaMode::Mask(_)),
            two_sided: loaded.double_sided
                || loaded.cull_mode != Some(bevy::render::render_resource::Face::Back),
            ..Self::solid(loaded.base_color, loaded.base_color_texture.clone())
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
}

impl From<&Flat> for Variant {
    fn from(flat: &Flat) -> Self {
        Self {
            two_sided: flat.two_sided,
            shaded: flat.shade > 0.0,
            plain: flat.is_plain,
            ghost: flat.is_ghost,
            thinned: flat.thin_above > 0.0,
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
        } else if self.cut_out {
            AlphaMode::Mask(0.5)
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
        let Variant { two_sided, shaded, plain, ghost, thinned } = key.bind_group_data;
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| ghost) {
            // Nearer is greater.
            depth.depth_compare = Some(CompareFunction::Less);
        }
        descriptor.primitive.cull_mode.take_if(|_| two_sided);
        let Some(fragment) = &mut descriptor.fragment else { return Ok(()) };
        let see_through = fragment.targets.iter().flatten().any(|target| target.blend.is_some());
        let switches =
            [("SHADED", shaded), ("PLAIN", plain), ("SEE_THROUGH", see_through), ("THINNED", thinned)];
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
