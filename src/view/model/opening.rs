//! Opens each model once, and gives the stand-in for one that cannot be used.

use std::path::Path;
use std::sync::Arc;

use bevy::asset::{RecursiveDependencyLoadState, RenderAssetUsages};
use bevy::ecs::system::SystemParam;
use bevy::gltf::GltfLoaderSettings;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use tidewire_content::{Art, Figure, ModelInfo, Packed, Problem, StorePath};

use crate::Library;
use crate::files::{PACKED, PackedFiles};

const STAND_IN: &str = "viruses/dummy.glb";

#[derive(Clone)]
pub(super) struct Opened {
    pub info: Arc<ModelInfo>,
    pub gltf: Handle<Gltf>,
}

#[derive(Resource, Default)]
pub(super) struct Shelves {
    files: HashMap<StorePath, Result<(Packed, Handle<Gltf>), String>>,
    figures: Vec<(Figure, Opened)>,
    /// The files that have been asked for since the shelves were last tidied.
    in_use: HashSet<StorePath>,
    /// How many files have been packed. Each gets a new name, so that the engine never reuses an older one.
    count: usize,
}

#[derive(SystemParam)]
pub struct Models<'w> {
    shelves: ResMut<'w, Shelves>,
    packed: Res<'w, PackedFiles>,
    library: Res<'w, Library>,
    assets: Res<'w, AssetServer>,
}

impl Models<'_> {
    /// Starts loading a model that is likely to be needed.
    pub fn preload(&mut self, model: &Art) {
        self.open(&model.clone().into());
    }

    pub(super) fn open(&mut self, figure: &Figure) -> Opened {
        self.shelves.in_use.insert(figure.model.file());
        let place = self.shelves.figures.iter().position(|(its, _)| its == figure);
        let known = place.map(|place| self.shelves.figures[place].1.clone());
        let opened = match known.map(|it| (self.assets.recursive_dependency_load_state(&it.gltf), it)) {
            Some((RecursiveDependencyLoadState::Failed(error), _)) => Err(figure.model.problem(error)),
            Some((_, opened)) => return opened,
            None => self.read(figure),
        };
        let opened = opened.unwrap_or_else(|problem| {
            let stand_in = Figure::from(Art::from(STAND_IN));
            assert_ne!(*figure, stand_in, "the built-in stand-in is sound: {problem}");
            self.library.report(problem);
            // A slip in a `fit` leaves the model itself as good as ever.
            self.open(
                &Some(figure.model.clone().into()).filter(|guessed| guessed != figure).unwrap_or(stand_in),
            )
        });
        self.shelves.figures.retain(|(its, _)| its != figure);
        self.shelves.figures.push((figure.clone(), opened.clone()));
        opened
    }

    fn read(&mut self, figure: &Figure) -> Result<Opened, Problem> {
        let Shelves { files, count, .. } = &mut *self.shelves;
        let file = files.entry(figure.model.file()).or_insert_with_key(|file| {
            let mut packed = Packed::read(&self.library.store, file)?;
            *count += 1;
            self.packed.0.insert_asset(Path::new(&format!("{count}.glb")), std::mem::take(&mut packed.bytes));
            let painted_once =
                |it: &mut GltfLoaderSettings| it.load_materials = RenderAssetUsages::RENDER_WORLD;
            Ok((
                packed,
                self.assets
                    .load_builder()
                    .with_settings(painted_once)
                    .load(format!("{PACKED}://{count}.glb")),
            ))
        });
        let (packed, gltf) = file.as_ref().map_err(|cause| figure.model.problem(cause))?;
        Ok(Opened { info: Arc::new(figure.fitted(packed)?), gltf: gltf.clone() })
    }

    /// Lets go of the models that have not been asked for since the last time. What is on show stays as it is.
    pub fn tidy(&mut self) {
        let in_use = std::mem::take(&mut self.shelves.in_use);
        self.shelves.figures.retain(|(figure, _)| in_use.contains(&figure.model.file()));
        let spare = self.shelves.files.extract_if(|file, _| !in_use.contains(file));
        for (_, gltf) in spare.filter_map(|(_, file)| file.ok()) {
            gltf.path().and_then(|it| self.packed.0.remove_asset(it.path()));
        }
    }

    pub(super) fn forget(&mut self) {
        self.shelves.in_use.clear();
        self.tidy();
    }
}
