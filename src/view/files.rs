//! The content store, wrapped as the engine's only source of assets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::asset::AssetPath;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;

use crate::content::{Store, StorePath};

/// Must be called before the engine's asset plugin is added.
pub fn serve_store(app: &mut App, store: Arc<Store>) {
    let reader = AssetSourceBuilder::new(move || Box::new(StoreReader(store.clone())));
    app.register_asset_source(AssetSourceId::Default, reader);
}

/// A file on disk goes under a folder named by its layer's number. A built-in one goes by its own path.
pub fn asset_path(file: &StorePath) -> AssetPath<'static> {
    let layer = PathBuf::from_iter((file.layer > 0).then(|| file.layer.to_string()));
    AssetPath::from_path_buf(layer.join(PathBuf::from_iter(file.normal().unwrap_or_default())))
}

fn store_path(path: &Path) -> StorePath {
    let mut rest = path.iter();
    match rest.next().and_then(|first| first.to_str()?.parse().ok()) {
        Some(layer) => StorePath { layer, path: rest.collect() },
        None => StorePath { layer: 0, path: path.into() },
    }
}

struct StoreReader(Arc<Store>);

impl AssetReader for StoreReader {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Ok(VecReader::new(self.0.read(&store_path(path), Store::MOST_ART_BYTES)?.into_owned()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}
