//! The pictures that content names, opened when first needed, and the problems that any art has shown.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use tidewire_content::{
    Art, Def, NaviDef, Problem, Store, StorePath, complain, find_logo, read_music, read_picture,
};

use crate::flat::paint_of;
use crate::mipmaps::add_mipmaps;
use crate::origins::Origins;

#[derive(Resource)]
pub struct Library {
    pub store: Arc<Store>,
    pub(crate) origins: Origins,
    assets: AssetServer,
    /// Behind a lock, so that a screen can ask for a picture in the middle of building itself.
    opened: Mutex<Opened>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Purpose {
    Interface,
    Scene,
    /// For the scene, and no wider than this.
    Narrowed(u32),
}

#[derive(Default)]
struct Opened {
    pictures: HashMap<(StorePath, Purpose), Option<Handle<Image>>>,
    /// By the navi's file.
    logos: HashMap<StorePath, Option<Art>>,
    sounds: HashMap<StorePath, Option<Handle<AudioSource>>>,
    problems: Vec<Problem>,
}

/// Whether this is the only handle to its picture.
pub(super) fn is_spare(picture: &Handle<Image>) -> bool {
    matches!(picture, Handle::Strong(handle) if Arc::strong_count(handle) == 1)
}

impl Library {
    pub fn new(store: Arc<Store>, assets: AssetServer) -> Self {
        Self { store, assets, origins: default(), opened: default() }
    }

    fn opened(&self) -> MutexGuard<'_, Opened> {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For the interface. None for one that is bad, which is reported.
    pub fn picture(&self, art: &Art) -> Option<Handle<Image>> {
        self.open(art, Purpose::Interface)
    }

    /// The same for the scene, whose materials take another format.
    pub fn paint(&self, art: &Art) -> Option<Handle<Image>> {
        self.open(art, Purpose::Scene)
    }

    pub(crate) fn paint_within(&self, art: &Art, width: u32) -> Option<Handle<Image>> {
        self.open(art, Purpose::Narrowed(width))
    }

    fn open(&self, art: &Art, purpose: Purpose) -> Option<Handle<Image>> {
        let key = (art.file(), purpose);
        if let Some(known) = self.opened().pictures.get(&key) {
            return known.clone();
        }
        let read = read_picture(&self.store, &key.0).map_err(|cause| self.report(art.problem(cause))).ok();
        let picture = read.map(|it| {
            let image = match purpose {
                Purpose::Interface => {
                    let mut image =
                        Image::from_dynamic(it.into_rgba8().into(), true, RenderAssetUsages::RENDER_WORLD);
                    add_mipmaps(&mut image);
                    image
                }
                Purpose::Narrowed(width) if it.width() > width => {
                    paint_of(it.thumbnail(width, u32::MAX).into_rgba8())
                }
                Purpose::Scene | Purpose::Narrowed(_) => paint_of(it.into_rgba8()),
            };
            self.assets.add(image)
        });
        if let Some(picture) = &picture {
            let (store, file) = (self.store.clone(), key.0.clone());
            self.origins.note(picture, move || Some(read_picture(&store, &file).ok()?.into_rgba8()));
        }
        self.opened().pictures.entry(key).or_insert(picture).clone()
    }

    /// None for one that is bad, which is reported.
    pub fn sound(&self, art: &Art) -> Option<Handle<AudioSource>> {
        let file = art.file();
        if let Some(known) = self.opened().sounds.get(&file) {
            return known.clone();
        }
        let bytes = read_music(&self.store, &file).map_err(|cause| self.report(art.problem(cause))).ok();
        let sound = bytes.map(|bytes| self.assets.add(AudioSource { bytes: bytes.into() }));
        self.opened().sounds.entry(file).or_insert(sound).clone()
    }

    pub fn logo(&self, navi: &Def<NaviDef>) -> Option<Handle<Image>> {
        let logo = self
            .opened()
            .logos
            .entry(navi.file().clone())
            .or_insert_with(|| find_logo(&self.store, navi))
            .clone();
        self.picture(&logo?)
    }

    pub fn report(&self, problem: Problem) {
        let problems = &mut self.opened().problems;
        if problem.file != Problem::LENT && !problems.contains(&problem) {
            complain(format_args!("warning: {problem}"));
            problems.push(problem);
        }
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.opened().problems.clone()
    }

    /// Lets go of the pictures that nothing shows.
    pub fn tidy(&self) {
        self.opened().pictures.retain(|_, picture| !picture.as_ref().is_some_and(is_spare));
    }

    pub fn forget(&self) {
        *self.opened() = default();
    }
}
