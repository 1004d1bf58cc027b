//! Carries on when the graphics device is lost, as it is when a driver is updated or a laptop wakes.

use std::time::{Duration, Instant};

use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderDevice;
use image::imageops;
use tidewire_content::{StorePath, read_picture};

use super::Library;
use super::flat::Flat;
use super::mipmaps::add_levels;
use super::renderer::lean_renderer;
use super::stumble::Stumble;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover)).init_resource::<Losses>();
    app.add_systems(First, announce.run_if(resource_exists_and_changed::<RenderDevice>));
    app.add_systems(Last, forget_origins);
}

/// A device that keeps failing would make the window flash.
const MOST_LOSSES: usize = 3;
const WITHIN: Duration = Duration::from_secs(60);
/// The old device's other errors are told after its loss.
const AFTERMATH: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
struct Losses(Vec<Instant>);

/// Triggered when there is a new device. Whatever was drawn into a texture has to be drawn again.
#[derive(Event)]
pub struct DeviceRenewed;

fn announce(
    losses: Res<Losses>,
    mut skins: Query<&mut SkinnedMesh>,
    (mut images, mut meshes, mut flats): (ResMut<Assets<Image>>, ResMut<Assets<Mesh>>, ResMut<Assets<Flat>>),
    mut commands: Commands,
) {
    if !losses.0.is_empty() {
        // The engine sends no skin again, and nothing that was on its way when the device was lost.
        skins.iter_mut().for_each(|mut it| it.set_changed());
        images.iter_mut().for_each(drop);
        meshes.iter_mut().for_each(drop);
        flats.iter_mut().for_each(drop);
        commands.trigger(DeviceRenewed);
    }
}

fn recover(error: &RenderError, world: &mut World, renderer: &mut World) -> RenderErrorPolicy {
    let losses = &mut world.resource_mut::<Losses>().0;
    losses.retain(|it| it.elapsed() < WITHIN);
    let is_aftermath =
        error.ty != ErrorType::DeviceLost && losses.last().is_some_and(|it| it.elapsed() < AFTERMATH);
    if !is_aftermath {
        // That is a fault of the game's, which a new device would not mend.
        if error.ty == ErrorType::Validation || losses.len() >= MOST_LOSSES {
            world.write_message(AppExit::error());
            return RenderErrorPolicy::StopRendering;
        }
        losses.push(Instant::now());
        _ = world.run_system_cached(repaint);
    }
    renderer.remove_resource::<Stumble>();
    RenderErrorPolicy::Recover(lean_renderer().render_creation)
}

/// The engine sends every picture again, but most have given their only pixels to the old device.
fn repaint(library: Res<Library>, assets: Res<AssetServer>, mut images: ResMut<Assets<Image>>) {
    for id in Vec::from_iter(images.iter().filter(|it| it.1.data.is_none()).map(|it| it.0)) {
        let pixels = match assets.get_path(id) {
            Some(path) => {
                let file = StorePath { layer: 0, path: path.path().into() };
                read_picture(&library.store, &file).ok().map(|it| it.into_rgba8())
            }
            None => library.origins.repaint(id),
        };
        if let Some((mut pixels, image)) = pixels.zip(images.get_mut_untracked(id)) {
            if pixels.dimensions() != (image.width(), image.height()) {
                pixels = imageops::thumbnail(&pixels, image.width(), image.height());
            }
            image.data = Some(pixels.into_raw());
            add_levels(image, image.texture_descriptor.mip_level_count);
        }
    }
}

fn forget_origins(mut events: MessageReader<AssetEvent<Image>>, library: Res<Library>) {
    for event in events.read() {
        if let &AssetEvent::Unused { id } = event {
            library.origins.forget(id);
        }
    }
}
