//! The engine's one source of assets: the built-in files.

use std::path::Path;

use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use tidewire_content::{BuiltIn, Store, StorePath};

/// Must be called before the engine's asset plugin is added.
pub fn serve_files(app: &mut App, files: BuiltIn) {
    let source = AssetSourceBuilder::new(move || Box::new(Embedded(Store::new(files))));
    app.register_asset_source(AssetSourceId::Default, source);
}

struct Embedded(Store);

impl AssetReader for Embedded {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let file = StorePath { layer: 0, path: path.into() };
        let bytes = self.0.read(&file, Store::MAX_ART_BYTES);
        Ok(VecReader::new(bytes.map_err(|_| AssetReaderError::NotFound(path.into()))?.into_owned()))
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
