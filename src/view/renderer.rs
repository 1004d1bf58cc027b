//! Turns off the engine's work for lights and big scenes, which a software renderer pays dearly for.

use bevy::image::TextureAtlasPlugin;
use bevy::light::cluster::GlobalClusterSettings;
use bevy::light::{DirectionalLightShadowMap, PointLightShadowMap, SimulationLightSystems as Lights};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::settings::{MemoryHints, WgpuFeatures, WgpuLimits, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin, RenderStartup, init_gpu_resource};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};
use bevy::transform::systems::StaticTransformOptimizations;
use bevy::ui_render::{UiPipeline, init_ui_pipeline};

pub(super) fn plugin(app: &mut App) {
    // Of the engine's sprites the interface needs only this, and their asset events below.
    app.add_plugins(TextureAtlasPlugin);
    // Nearly everything bobs, so looking for what stands still costs more than it saves.
    app.insert_resource(StaticTransformOptimizations::Disabled);
    let lights =
        (Lights::UpdateDirectionalLightCascades, Lights::UpdateLightFrusta, Lights::CheckLightVisibility);
    app.configure_sets(PostUpdate, lights.run_if(|| false));
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.init_resource::<SpriteAssetEvents>().add_systems(ExtractSchedule, extract_sprite_events);
    renderer.add_systems(RenderStartup, batch_on_cpu.after(init_gpu_resource::<GpuPreprocessingSupport>));
    renderer.add_systems(RenderStartup, lighten_interface.after(init_ui_pipeline));
    // A buffer that meshes share has 3 MB of book-keeping, and there is one for each kind of vertex.
    renderer
        .world_mut()
        .get_resource_or_init::<MeshAllocatorSettings>()
        .slab_allocator_settings
        .large_threshold = 0;
    app.add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
    // They take 40 MB at their usual sizes, even with no light.
    app.insert_resource(DirectionalLightShadowMap { size: 1 })
        .insert_resource(PointLightShadowMap { size: 1 });
}

pub fn lean_renderer() -> RenderPlugin {
    const BLOCK: u64 = 4 << 20;
    // The usual blocks, of 128 MB and more, are never emptied and so never given back. This is the least.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK };
    // What every device has, so that the engine draws in one way on all. With storage textures it would build a dozen
    // large shaders at every launch, for effects that the game has not.
    let constrained_limits = Some(WgpuLimits {
        max_storage_textures_per_shader_stage: 0,
        max_texture_dimension_2d: u32::MAX,
        ..default()
    });
    let disabled_features = Some(WgpuFeatures::TEXTURE_BINDING_ARRAY | WgpuFeatures::BUFFER_BINDING_ARRAY);
    RenderPlugin {
        render_creation: WgpuSettings { memory_hints, constrained_limits, disabled_features, ..default() }
            .into(),
        // Every pipeline is in use from the first frame, so waiting for them costs no hitch later.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

pub fn lean_pbr() -> PbrPlugin {
    PbrPlugin {
        prepass_enabled: false,
        add_default_deferred_lighting_plugin: false,
        use_gpu_instance_buffer_builder: false,
        ..default()
    }
}

/// Without the GPU's instance builder, opaque meshes are drawn only if the passes are told not to expect it.
fn batch_on_cpu(mut support: ResMut<GpuPreprocessingSupport>) {
    support.max_supported_mode = GpuPreprocessingMode::None;
}

fn lighten_interface(mut pipeline: ResMut<UiPipeline>, assets: Res<AssetServer>) {
    pipeline.shader = assets.load("assets/shaders/interface.wgsl");
}
