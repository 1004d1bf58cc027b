//! Which folders on disk are layered over the built-in content.

use std::env;
use std::path::{Path, PathBuf};

use tidewire_content::{Layer, PackList, Store};

use super::Failure;
use crate::load::open_folder;

pub(super) struct Folders {
    /// The checkout, the crate that cargo runs, and the program's own folder.
    game: Vec<PathBuf>,
    of_plugin: Vec<PathBuf>,
    given_data: Option<PathBuf>,
    content: Vec<PathBuf>,
}

impl Folders {
    pub fn find(given_data: Option<PathBuf>, content: Vec<PathBuf>, of_plugin: &[PathBuf]) -> Self {
        let beside_program = env::current_exe().ok().and_then(|program| program.parent().map(PathBuf::from));
        let mut game: Vec<_> =
            checkout().into_iter().chain(crate_being_run()).chain(beside_program).collect();
        game.dedup();
        Self { game, of_plugin: of_plugin.into(), given_data, content }
    }

    pub fn data(&self) -> Option<PathBuf> {
        self.given_data.clone().or_else(|| Some(usual()?.data_dir().into()))
    }

    /// Where the player's own content goes: a folder that was asked for, or `assets`, or the data folder.
    pub fn own(&self) -> PathBuf {
        let assets = || self.game.iter().map(|root| root.join("assets")).find(|assets| assets.is_dir());
        let asked_for = self.content.last().or(self.given_data.as_ref()).cloned();
        asked_for.or_else(assets).or_else(|| self.data()).unwrap_or_else(|| "assets".into())
    }

    pub fn store(&self) -> Result<Store, Failure> {
        let mut layers: Vec<_> = self.game.iter().filter_map(|root| Layer::game_folders(root).ok()).collect();
        for folder in &self.of_plugin {
            let layer = open_folder(folder)?;
            if !layers.iter().any(|earlier| earlier.searches(layer.root())) {
                layers.push(layer);
            }
        }
        // The data folder need not exist yet.
        for folder in self.data().iter().filter(|folder| folder.exists()).chain(&self.content) {
            layers.push(open_folder(folder)?);
        }
        let mut store = Store::new(&tidewire_builtin::FILES).with(layers);
        store.pack_list = self.data().map(|it| it.join(PackList::FILE));
        let usual_cache = || Some(usual()?.cache_dir().into());
        store.cache = self.given_data.as_ref().map(|it| it.join(".cache")).or_else(usual_cache);
        Ok(store)
    }
}

fn usual() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "tidewire")
}

/// The checkout that cargo ran the program from, or else the one that holds the working folder.
fn checkout() -> Option<PathBuf> {
    let is_checkout = |folder: &&Path| folder.join("Cargo.toml").is_file() && folder.join("navis").is_dir();
    let starts =
        env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).into_iter().chain(env::current_dir().ok());
    starts.into_iter().find_map(|start| start.ancestors().find(is_checkout).map(PathBuf::from))
}

/// Somebody's own crate, which calls `run_with`, or else this one.
fn crate_being_run() -> Option<PathBuf> {
    env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from)
}
