//! Draws straight into the window. The engine draws into a texture and copies that, which costs a software
//! renderer as much as the whole sea.

use bevy::core_pipeline::core_3d::{
    AlphaMask3d, CORE_3D_DEPTH_FORMAT, Opaque3d, Transparent3d, prepare_core_3d_depth_textures,
};
use bevy::core_pipeline::upscaling::upscaling;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    RenderPassDescriptor, StoreOp, TextureDescriptor, TextureDimension, TextureUsages,
};
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::texture::TextureCache;
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView};
use tidewire_play::save::Settings;

use super::detail::scene_resolution;
use super::palette;

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .init_resource::<Grain>()
        .add_systems(
            Render,
            aim_at_window.after(RenderSystems::ExtractCommands).before(RenderSystems::PrepareAssets),
        )
        .add_systems(
            Render,
            deepen
                .after(prepare_core_3d_depth_textures)
                .in_set(RenderSystems::PrepareResources)
                .run_if(not(is_coarse)),
        )
        .add_systems(ExtractSchedule, extract_detail)
        .add_systems(Direct, (draw_scene, upscaling.run_if(is_coarse), draw_interface).chain());
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Direct;

/// The scene's pixels across the window's. A coarse scene is drawn in a texture after all, and stretched.
#[derive(Resource, Default)]
struct Grain(f32);

fn extract_detail(settings: Extract<Res<Settings>>, mut grain: ResMut<Grain>) {
    grain.0 = scene_resolution(&settings);
}

impl Grain {
    fn is_coarse(&self) -> bool {
        self.0 < 1.0
    }
}

fn is_coarse(grain: Res<Grain>) -> bool {
    grain.is_coarse()
}

/// A window has one sample to a pixel, so a camera that smooths edges keeps to the engine's way.
fn aim_at_window(
    mut cameras: Query<(Entity, &mut ExtractedCamera, &UiCameraView, &Msaa)>,
    mut views: Query<&mut ExtractedView>,
    windows: Res<ExtractedWindows>,
    grain: Res<Grain>,
) {
    for (scene, mut camera, &UiCameraView(interface), &msaa) in &mut cameras {
        if let (Some(bevy::camera::NormalizedRenderTarget::Window(window)), Msaa::Off) =
            (&camera.target, msaa)
            && let Some(format) =
                windows.get(&window.entity()).and_then(|it| it.swap_chain_texture_view_format)
        {
            camera.schedule = Direct.intern();
            for view in [scene, interface] {
                if let Ok(mut view) = views.get_mut(view) {
                    view.target_format = format;
                }
            }
            // The engine's textures have this size, and only a coarse scene uses them.
            let scaled = |it: UVec2| {
                if grain.is_coarse() { (it.as_vec2() * grain.0).ceil().as_uvec2() } else { UVec2::ONE }
            };
            camera.physical_target_size = camera.physical_target_size.map(scaled);
        }
    }
}

/// Puts a depth texture of the window's size in the place of the engine's.
fn deepen(
    mut cameras: Query<(&ExtractedCamera, &mut ViewDepthTexture)>,
    mut textures: ResMut<TextureCache>,
    device: Res<RenderDevice>,
) {
    for (camera, mut depth) in cameras.iter_mut().filter(|it| it.0.schedule == Direct.intern()) {
        let shape = TextureDescriptor {
            label: None,
            size: camera.physical_viewport_size.unwrap_or(UVec2::ONE).to_extents(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: CORE_3D_DEPTH_FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        };
        // Nearer is greater.
        *depth = ViewDepthTexture::new(textures.get(&device, shape), Some(0.0));
    }
}

fn draw_scene(
    world: &World,
    camera: ViewQuery<(Entity, &ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    opaque: Res<ViewBinnedRenderPhases<Opaque3d>>,
    masked: Res<ViewBinnedRenderPhases<AlphaMask3d>>,
    see_through: Res<ViewSortedRenderPhases<Transparent3d>>,
    grain: Res<Grain>,
    mut context: RenderContext,
) -> Result {
    let (entity, view, target, depth) = camera.into_inner();
    let canvas = if grain.is_coarse() {
        Some(target.get_color_attachment())
    } else {
        target.out_texture_color_attachment(Some(palette::INK.into()))
    };
    let Some(canvas) = canvas else { return Ok(()) };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(canvas)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    let key = &view.retained_view_entity;
    opaque.get(key).map_or(Ok(()), |phase| phase.render(&mut pass, world, entity))?;
    masked.get(key).map_or(Ok(()), |phase| phase.render(&mut pass, world, entity))?;
    see_through.get(key).map_or(Ok(()), |phase| phase.render(&mut pass, world, entity))?;
    Ok(())
}

fn draw_interface(
    world: &World,
    camera: ViewQuery<(&UiCameraView, &ViewTarget)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) -> Result {
    let (&UiCameraView(entity), target) = camera.into_inner();
    if let Some(phase) = phases.get(&views.get(entity)?.retained_view_entity)
        && let Some(window) = target.out_texture_color_attachment(None)
    {
        let pass = RenderPassDescriptor { color_attachments: &[Some(window)], ..default() };
        phase.render(&mut context.begin_tracked_render_pass(pass), world, entity)?;
    }
    Ok(())
}
