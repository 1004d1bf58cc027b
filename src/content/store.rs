//! The one file store: built-in files, with folders and packs layered over them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use unicode_normalization::UnicodeNormalization;

use super::Layer;

/// What a name comes to whatever its case, and however a system spells its accents.
pub fn id_of(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

/// `sea_dog` is called Sea Dog.
pub fn title_of(id: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    id.split(['_', ' ']).map(capitalise).collect::<Vec<_>>().join(" ")
}

/// A file in one layer. Layer 0 is the built-in content.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StorePath {
    pub layer: usize,
    pub path: PathBuf,
}

impl StorePath {
    pub fn built_in(path: &str) -> Self {
        Self { layer: 0, path: path.into() }
    }

    /// The file that this one means by a relative path.
    pub fn sibling(&self, relative: &str) -> Self {
        Self { layer: self.layer, path: self.path.with_file_name(relative.replace('\\', "/")) }
    }

    /// The same on any system, and empty if it leaves its layer.
    pub fn portable(&self) -> String {
        self.normal().unwrap_or_default().join("/".as_ref()).to_string_lossy().into()
    }

    /// The path without `.` and `..`, unless it leaves its layer.
    pub fn normal(&self) -> io::Result<Vec<&std::ffi::OsStr>> {
        let mut names = Vec::new();
        for component in self.path.components() {
            match component {
                // `C:` is a drive on any system.
                Component::Normal(name) if !matches!(name.as_encoded_bytes(), [_, b':']) => names.push(name),
                Component::CurDir => {}
                Component::ParentDir if names.pop().is_some() => {}
                _ => return Err(outside()),
            }
        }
        Ok(names)
    }
}

pub(super) fn outside() -> io::Error {
    io::Error::new(
        io::ErrorKind::PermissionDenied,
        "it is outside the content folder, or its path is a full one: keep it inside, and give its path from this file",
    )
}

/// Paths with their bytes, in the order of the paths.
pub type BuiltIn = &'static [(Cow<'static, str>, Cow<'static, [u8]>)];

/// Every file that content can be read from.
pub struct Store {
    pub built_in: BuiltIn,
    /// In rising priority.
    pub layers: Vec<Layer>,
    /// Every pack that has been found, numbered on from the layers. Each keeps its number, which definitions hold.
    packs: RwLock<Vec<Layer>>,
    /// The file that orders the packs. With none, all are on.
    pub pack_list: Option<PathBuf>,
    /// A folder for what is slow to work out.
    pub cache: Option<PathBuf>,
}

/// Of the files in a cache.
pub const CACHE_ENDING: &str = "cached";

pub(super) fn too_big(max_bytes: u64) -> io::Error {
    io::Error::other(format!("it is over the limit of {} MiB: make it smaller", max_bytes >> 20))
}

impl Store {
    pub const MAX_ART_BYTES: u64 = 64 << 20;

    /// With no folder over the built-in files.
    pub fn new(built_in: BuiltIn) -> Self {
        Self { built_in, layers: Vec::new(), packs: RwLock::default(), pack_list: None, cache: None }
    }

    pub fn with(self, layers: impl IntoIterator<Item = Layer>) -> Self {
        Self { layers: self.layers.into_iter().chain(layers).collect(), ..self }
    }

    /// Gives its layer's number. It takes the place of an earlier reading of the same pack.
    pub(super) fn add_pack(&self, pack: Layer) -> usize {
        let mut packs = self.packs.write().unwrap_or_else(PoisonError::into_inner);
        let place = packs.iter().position(|it| it.root == pack.root).unwrap_or(packs.len());
        let end = packs.len().min(place + 1);
        packs.splice(place..end, [pack]);
        self.layers.len() + 1 + place
    }

    /// But for those in its packs.
    pub fn files_in(&self, layer: usize) -> Vec<StorePath> {
        match self.layer(layer) {
            Some(it) => it.contents().files.into_iter().map(|path| StorePath { layer, path }).collect(),
            None => self.built_in_files().collect(),
        }
    }

    pub fn built_in_files(&self) -> impl Iterator<Item = StorePath> + use<> {
        self.built_in.iter().map(|(name, _)| StorePath::built_in(name))
    }

    /// None for the built-in files.
    pub fn layer(&self, number: usize) -> Option<Layer> {
        let packs = self.packs.read().unwrap_or_else(PoisonError::into_inner);
        self.layers.iter().chain(&*packs).nth(number.checked_sub(1)?).cloned()
    }

    /// What messages call a file.
    pub fn name(&self, file: &StorePath) -> String {
        let root = self.layer(file.layer).map_or("(built in)".into(), |layer| layer.root);
        root.join(&file.path).display().to_string()
    }

    pub fn read(&self, file: &StorePath, max_bytes: u64) -> io::Result<Cow<'static, [u8]>> {
        match self.layer(file.layer) {
            Some(layer) => layer.read(file, max_bytes).map(Cow::Owned),
            None => {
                let name = file.normal()?.join("/".as_ref());
                let place =
                    self.built_in.binary_search_by_key(&&*name.to_string_lossy(), |(name, _)| &**name);
                Ok(self.built_in[place.map_err(|_| io::ErrorKind::NotFound)?].1.clone())
            }
        }
    }

    /// Fails as `read` would, without opening the file. Gives its path in its layer, as that is really spelt.
    pub fn find(&self, file: &StorePath) -> io::Result<PathBuf> {
        match self.layer(file.layer) {
            Some(layer) => layer.find(file),
            None => self.read(file, u64::MAX).map(|_| file.path.clone()),
        }
    }

    /// Whether it is a built-in file, or a checkout's copy of one that has not been changed.
    pub fn is_as_built_in(&self, file: &StorePath) -> bool {
        let is_copy = |own| self.read(file, Self::MAX_ART_BYTES).is_ok_and(|it| it == own);
        file.layer == 0 || self.read(&StorePath { layer: 0, ..file.clone() }, u64::MAX).is_ok_and(is_copy)
    }

    /// Where it could be changed, which a built-in file or one in a zip cannot.
    pub fn on_disk(&self, file: &StorePath) -> Option<PathBuf> {
        self.layer(file.layer)?.on_disk(file).ok()
    }

    /// The highest layer that has a file at this path, or else a pack that does, or else the built-in one.
    pub(super) fn layer_with(&self, path: &str) -> usize {
        let has_it = |&layer: &usize| self.find(&StorePath { layer, path: path.into() }).is_ok();
        let (folders, packs) = (self.layers.len(), self.packs.read().map_or(0, |it| it.len()));
        (1..=folders).rev().chain(folders + 1..=folders + packs).find(has_it).unwrap_or(0)
    }

    pub fn read_bounded(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > max_bytes {
            return Err(too_big(max_bytes));
        }
        Ok(bytes)
    }
}
