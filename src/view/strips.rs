//! Which effects' strips the renderer has.
//!
//! A graphics card is given them all at launch. A software renderer keeps its textures in the game's own memory, so it
//! gets each one small, in the frame that first shows it, and gives it up with the scene.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use image::RgbaImage;

use super::atlas::Cell;
use super::detail::is_software;
use super::flat::paint_of;
use super::{Library, Loading, Strip};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenStrips>();
    app.add_systems(Startup, begin_reading_all).add_systems(PreUpdate, end_reading_all);
}

pub(super) struct OpenStrip {
    pub picture: Handle<Image>,
    pub cells: Vec<Cell>,
}

#[derive(Resource, Default)]
struct OpenStrips(HashMap<Strip, OpenStrip>);

#[derive(SystemParam)]
pub(super) struct Strips<'w> {
    open: ResMut<'w, OpenStrips>,
    adapter: Option<Res<'w, RenderAdapterInfo>>,
    library: Res<'w, Library>,
    pub images: ResMut<'w, Assets<Image>>,
}

impl Strips<'_> {
    /// None with no renderer.
    pub fn get(&mut self, strip: Strip) -> Result<Option<&OpenStrip>> {
        if let Some(adapter) = self.adapter.as_ref().filter(|_| !self.open.0.contains_key(&strip)) {
            let is_small = is_software(adapter);
            self.add(strip, strip.read(&self.library.store, is_small)?, is_small);
        }
        Ok(self.open.0.get(&strip))
    }

    /// Lets a software renderer give up the rest.
    pub fn keep_only(&mut self, is_needed: impl Fn(Strip) -> bool) {
        if self.adapter.as_deref().is_some_and(is_software) {
            self.open.0.retain(|&strip, _| is_needed(strip));
        }
    }

    fn add(&mut self, strip: Strip, (pixels, cells): (RgbaImage, Vec<Cell>), is_small: bool) {
        let (picture, store) = (self.images.add(paint_of(pixels)), self.library.store.clone());
        self.library.origins.note(&picture, move || Some(strip.read(&store, is_small).ok()?.0));
        self.open.0.entry(strip).or_insert(OpenStrip { picture, cells });
    }
}

#[derive(Component)]
#[require(Loading)]
struct Reading(Strip, Task<Result<(RgbaImage, Vec<Cell>), String>>);

fn begin_reading_all(adapter: If<Res<RenderAdapterInfo>>, library: Res<Library>, mut commands: Commands) {
    for strip in Strip::all().filter(|_| !is_software(&adapter)) {
        let store = library.store.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { strip.read(&store, false) });
        commands.spawn(Reading(strip, task));
    }
}

fn end_reading_all(
    mut readings: Populated<(Entity, &mut Reading)>,
    mut strips: Strips,
    mut commands: Commands,
) -> Result {
    for (entity, mut reading) in readings.iter_mut() {
        if let Some(read) = check_ready(&mut reading.1) {
            commands.entity(entity).despawn();
            strips.add(reading.0, read?, false);
        }
    }
    Ok(())
}
