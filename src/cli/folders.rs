//! Which folders on disk are layered over the built-in content.

use std::env;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::content::{Layer, Store};

pub(super) fn layered_store(data: Option<PathBuf>, content: &[PathBuf]) -> Result<Store, Failure> {
    let beside_program = env::current_exe().ok().and_then(|program| program.parent().map(PathBuf::from));
    let game_folders = checkout().into_iter().chain(beside_program);
    let mut layers: Vec<_> = game_folders.filter_map(|root| Layer::game_folders(&root).ok()).collect();

    let data = data.or_else(|| Some(directories::ProjectDirs::from("", "", "tidewire")?.data_dir().into()));
    // The data folder need not exist yet.
    for folder in data.iter().filter(|folder| folder.exists()).chain(content) {
        let unreadable =
            |error| Failure::Failed(format!("cannot open the folder {}: {error}", folder.display()));
        layers.push(Layer::folder(folder).map_err(unreadable)?);
    }
    Ok(Store { layers })
}

/// The checkout that cargo ran the program from, or else the one that holds the working folder.
fn checkout() -> Option<PathBuf> {
    let is_checkout = |folder: &&Path| folder.join("Cargo.toml").is_file() && folder.join("navis").is_dir();
    let starts =
        env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).into_iter().chain(env::current_dir().ok());
    starts.into_iter().find_map(|start| start.ancestors().find(is_checkout).map(PathBuf::from))
}
