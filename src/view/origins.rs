//! How to read again each picture whose pixels only the renderer keeps.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use image::RgbaImage;

type Origin = Arc<dyn Fn() -> Option<RgbaImage> + Send + Sync>;

#[derive(Clone, Default)]
pub(crate) struct Origins(Arc<Mutex<HashMap<AssetId<Image>, Origin>>>);

impl Origins {
    fn all(&self) -> MutexGuard<'_, HashMap<AssetId<Image>, Origin>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(
        &self,
        picture: &Handle<Image>,
        origin: impl Fn() -> Option<RgbaImage> + Send + Sync + 'static,
    ) {
        self.all().insert(picture.id(), Arc::new(origin));
    }

    pub fn repaint(&self, picture: AssetId<Image>) -> Option<RgbaImage> {
        let origin = self.all().get(&picture)?.clone();
        origin()
    }

    pub fn forget(&self, picture: AssetId<Image>) {
        self.all().remove(&picture);
    }
}
