//! Tells a model's format, and reads it.

mod fbx;
mod files;
mod gltf;
mod textures;

use std::panic::{AssertUnwindSafe, catch_unwind};

use tidewire_content::{Store, StorePath};

use crate::model::Model;
use crate::tidy::{damaged, tidy};

pub(crate) use files::Files;

/// Of the files that are models, the best first.
pub const ENDINGS: [&str; 5] = ["vrm", "glb", "gltf", "fbx", "obj"];

pub(crate) fn read(files: &mut Files) -> Result<Model, String> {
    let bytes = files.read(&files.name.clone()).map_err(|error| error.to_string())?;
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]).0;
    let is_gltf = bytes.starts_with(b"glTF") || start.trim_start().starts_with('{');
    // The decoders are other people's, and no model may end the game.
    let read = AssertUnwindSafe(|| {
        tidy(if is_gltf { gltf::read(&bytes, files) } else { fbx::read(&bytes, files) }?)
    });
    catch_unwind(read).unwrap_or_else(|_| Err(damaged("it could not be decoded")))
}

/// The files that a model is made of, itself first, by their paths from its folder.
pub fn side_files(store: &Store, file: &StorePath) -> Result<Vec<String>, String> {
    let mut files = Files::new(store, file);
    read(&mut files)?;
    Ok(files.log.into_iter().filter(|it| it.1.is_some()).map(|it| it.0).collect())
}
