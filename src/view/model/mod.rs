//! Models on the raft: loaded when first needed, fitted to a panel, and repainted in the flat material.

mod rig;

use std::sync::Arc;

use bevy::gltf::GltfLoaderSettings;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
pub use rig::Rig;

use super::{Frame, asset_path};
use crate::content::{ChipDef, Def, ModelInfo, Problem, Store, StorePath};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_loaded_models.after(Frame::Show).before(Frame::Overlay));
}

/// Shown in place of a model that cannot be used.
const STAND_IN: &str = "viruses/dummy.glb";

/// Puts a model under its entity, which gains a `Rig` once the model is there.
#[derive(Component)]
#[require(Transform, Visibility, Loading)]
pub struct Model {
    file: StorePath,
    /// A character is scaled and stood on its panel. A prop keeps its size and origin.
    is_character: bool,
    /// Takes the place of its texture.
    paint: Option<Handle<Image>>,
}

impl Model {
    pub fn character(file: StorePath) -> Self {
        Self { file, is_character: true, paint: None }
    }

    pub fn prop(file: StorePath) -> Self {
        Self { file, is_character: false, paint: None }
    }

    pub fn painted(self, paint: Option<Handle<Image>>) -> Self {
        Self { paint, ..self }
    }
}

/// The model of what a chip throws or puts down, or else the built-in one at `usual`.
pub fn prop_of(chip: Option<&Def<ChipDef>>, usual: &str) -> StorePath {
    let named = chip.and_then(|chip| Some(chip.file.sibling(chip.prop.as_ref()?)));
    named.unwrap_or_else(|| StorePath::built_in(usual))
}

/// On an entity whose art is not there yet. A battle does not begin until there is none.
#[derive(Component, Default)]
pub struct Loading;

#[derive(Clone)]
struct Opened {
    info: Arc<ModelInfo>,
    gltf: Handle<Gltf>,
}

#[derive(Resource)]
pub struct Models {
    pub(super) store: Arc<Store>,
    opened: HashMap<StorePath, Opened>,
    /// Models that got the stand-in, and why.
    pub problems: Vec<Problem>,
}

impl Models {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, opened: default(), problems: Vec::new() }
    }

    /// Starts loading a model that is likely to be needed.
    pub(super) fn preload(&mut self, file: &StorePath, assets: &AssetServer) {
        self.open(file, assets);
    }

    fn open(&mut self, file: &StorePath, assets: &AssetServer) -> Opened {
        let opened = match self.opened.get(file) {
            Some(opened) => match assets.recursive_dependency_load_state(&opened.gltf) {
                bevy::asset::RecursiveDependencyLoadState::Failed(error) => Err(error.to_string()),
                _ => return opened.clone(),
            },
            None => ModelInfo::read(&self.store, file).map(|info| {
                let only_meshes = |settings: &mut GltfLoaderSettings| {
                    (settings.load_cameras, settings.load_lights) = (false, false);
                };
                let gltf = assets.load_builder().with_settings(only_meshes).load(asset_path(file));
                Opened { info: Arc::new(info), gltf }
            }),
        };
        let opened = opened.unwrap_or_else(|cause| {
            let stand_in = StorePath::built_in(STAND_IN);
            assert_ne!(*file, stand_in, "the built-in stand-in is sound: {cause}");
            let problem = Problem::new(self.store.name(file), format!("cannot use this model: {cause}"));
            eprintln!("warning: {problem}");
            self.problems.push(problem);
            self.open(&stand_in, assets)
        });
        self.opened.insert(file.clone(), opened.clone());
        opened
    }
}

#[derive(Component)]
struct Spawned;

fn spawn_loaded_models(
    mut waiting: Query<(Entity, &mut Model), Without<Spawned>>,
    gltfs: Res<Assets<Gltf>>,
    assets: Res<AssetServer>,
    mut models: ResMut<Models>,
    mut commands: Commands,
) {
    for (entity, mut model) in &mut waiting {
        // The engine has logged why, and the model's own texture will do.
        model.paint.take_if(|paint| assets.load_state(&*paint).is_failed());
        if model.paint.as_ref().is_some_and(|paint| !assets.is_loaded(paint)) {
            continue;
        }
        let opened = models.open(&model.file, &assets);
        let Some(gltf) = gltfs.get(&opened.gltf).filter(|_| assets.is_loaded_with_dependencies(&opened.gltf))
        else {
            continue;
        };
        let ModelInfo { scale, floor, .. } = *opened.info;
        let fit = Transform::from_xyz(0.0, -floor * scale, 0.0).with_scale(Vec3::splat(scale));
        let scene = WorldAssetRoot(gltf.scenes[0].clone());
        let place = if model.is_character { fit } else { Transform::IDENTITY };
        commands.spawn((scene, place, rig::Unrigged(opened), ChildOf(entity))).observe(rig::rig_when_ready);
        commands.entity(entity).insert(Spawned);
    }
}
