//! Turns off the engine's work for lights and big scenes, which a software renderer pays dearly for.

use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::light::cluster::GlobalClusterSettings;
use bevy::light::{DirectionalLightShadowMap, PointLightShadowMap};
use bevy::pbr::PbrPlugin;
use bevy::pbr::generate::{
    initialize_generated_environment_map_resources, prepare_generated_environment_map_bind_groups,
};
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{Render, RenderApp, RenderPlugin, RenderStartup, init_gpu_resource};
use bevy::ui_render::{UiPipeline, init_ui_pipeline};

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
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
    app.add_plugins(NoLightProbes);
}

/// The engine would build five large shaders for them at every launch.
struct NoLightProbes;

impl Plugin for NoLightProbes {
    fn build(&self, _: &mut App) {}

    /// The engine adds their systems only now, and only for some devices: with none to remove, that is an error.
    fn finish(&self, app: &mut App) {
        let (renderer, policy) = (app.sub_app_mut(RenderApp), ScheduleCleanupPolicy::RemoveSystemsOnly);
        _ = renderer.remove_systems_in_set(
            RenderStartup,
            initialize_generated_environment_map_resources,
            policy,
        );
        _ = renderer.remove_systems_in_set(Render, prepare_generated_environment_map_bind_groups, policy);
    }
}

pub fn lean_renderer() -> RenderPlugin {
    const BLOCK: u64 = 4 << 20;
    // The usual blocks, of 128 MB and more, are never emptied and so never given back. This is the least.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK };
    RenderPlugin {
        render_creation: WgpuSettings { memory_hints, ..default() }.into(),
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
