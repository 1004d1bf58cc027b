//! Turns off the engine's work for lights and big scenes, which a software renderer pays dearly for.

use bevy::light::cluster::GlobalClusterSettings;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::{RenderApp, RenderStartup, init_gpu_resource};

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.add_systems(RenderStartup, batch_on_cpu.after(init_gpu_resource::<GpuPreprocessingSupport>));
    app.add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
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
