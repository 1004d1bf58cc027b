//! Opens each model once, on a thread of its own, and gives the stand-in for one that cannot be used.

use std::sync::{Arc, OnceLock};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use image::RgbaImage;
use tidewire_content::{Figure, Problem, Store};
use tidewire_model::{Fitted, fit, load};

use super::Model;
use super::prepared::Prepared;
use crate::Library;

const STAND_IN: &str = "viruses/dummy.glb";

struct Slot {
    figure: Figure,
    /// Its wearers bring a paint of their own, so its textures are not kept.
    is_bare: bool,
    /// With what is wrong with it.
    opened: Arc<OnceLock<(Arc<Prepared>, Vec<Problem>)>>,
    /// It has been asked for since the shelves were last tidied.
    is_in_use: bool,
}

#[derive(Resource, Default)]
pub(super) struct Shelves(Vec<Slot>);

#[derive(SystemParam)]
pub struct Models<'w> {
    shelves: ResMut<'w, Shelves>,
    library: Res<'w, Library>,
    assets: Res<'w, AssetServer>,
}

/// A slip in a `fit` leaves the model itself as good as ever.
fn best_of(figure: &Figure, store: &Store, problems: &mut Vec<Problem>) -> Fitted {
    let guessed = Figure { fit: default(), ..figure.clone() };
    let stand_in = Figure { model: STAND_IN.into(), ..guessed.clone() };
    let model =
        load(store, &figure.model.file()).map_err(|cause| problems.push(figure.model.problem(cause))).ok();
    problems.extend(model.iter().flat_map(|it| it.warnings_at(&figure.model)));
    let mut tries = model.iter().flat_map(|model| [figure, &guessed].map(|it| (model.clone(), it)));
    tries
        .find_map(|(model, it)| fit(model, it, store).map_err(|its| problems.extend(its)).ok())
        .unwrap_or_else(|| {
            let model = load(store, &stand_in.model.file()).expect("the stand-in is built in");
            fit(model, &stand_in, store).expect("the stand-in keeps to the contract")
        })
}

fn texture_of(figure: &Figure, place: usize, store: &Store) -> Option<RgbaImage> {
    let texture = best_of(figure, store, &mut Vec::new()).model.textures.into_iter().nth(place)?;
    RgbaImage::from_raw(texture.size[0], texture.size[1], texture.pixels.clone())
}

impl Models<'_> {
    /// Starts loading a model that is likely to be needed.
    pub fn preload(&mut self, model: impl Into<Figure>) {
        self.open(&Model::character(model));
    }

    /// Starts loading it too.
    pub fn is_ready(&mut self, model: &Model) -> bool {
        self.open(model).is_some()
    }

    /// None until it is ready.
    pub(crate) fn open(&mut self, Model { figure, paint, .. }: &Model) -> Option<Arc<Prepared>> {
        let is_bare = paint.is_some();
        let Some(slot) = self.shelves.0.iter_mut().find(|it| (&it.figure, it.is_bare) == (figure, is_bare))
        else {
            let slot = Slot { figure: figure.clone(), is_bare, opened: default(), is_in_use: true };
            let (figure, opened) = (figure.clone(), slot.opened.clone());
            let (store, origins, assets) =
                (self.library.store.clone(), self.library.origins.clone(), self.assets.clone());
            // Not in a pool, where a slow one would hold up the rest.
            std::thread::spawn(move || {
                let mut problems = Vec::new();
                let mut fitted = best_of(&figure, &store, &mut problems);
                if is_bare {
                    fitted.model.textures.clear();
                }
                let prepared = Prepared::new(fitted, &assets);
                for (place, picture) in prepared.pictures.iter().enumerate() {
                    let (figure, store) = (figure.clone(), store.clone());
                    origins.note(picture, move || texture_of(&figure, place, &store));
                }
                _ = opened.set((Arc::new(prepared), problems));
            });
            self.shelves.0.push(slot);
            return None;
        };
        slot.is_in_use = true;
        let (prepared, problems) = slot.opened.get()?;
        problems.iter().for_each(|it| self.library.report(it.clone()));
        (prepared.is_ready(&self.assets) && paint.iter().all(|it| self.assets.is_loaded(it)))
            .then(|| prepared.clone())
    }

    /// Lets go of the models that have not been asked for since the last time. What is on show stays as it is.
    pub fn tidy(&mut self) {
        self.shelves.0.retain_mut(|it| std::mem::take(&mut it.is_in_use));
    }

    /// The same, but those that stay still count as asked for.
    pub fn drop_unused(&mut self) {
        self.shelves.0.retain(|it| it.is_in_use);
    }

    pub(super) fn forget(&mut self) {
        self.shelves.0.clear();
    }
}
