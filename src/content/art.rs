//! A model, picture or tune that a definition names.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize, Serializer};

use super::{Catalog, Problem, Source, Store, StorePath, distinct};

pub const PICTURE_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "bmp", "tga"];
pub(super) const OTHER_ART_ENDINGS: [&str; 8] = ["glb", "gltf", "bin", "vrm", "fbx", "obj", "mtl", "ogg"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medium {
    /// The model of a navi or a virus, which its `fit` applies to.
    Figure,
    Model,
    Picture,
    Music,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Art {
    pub written: String,
    /// The file that it is written in, which for an inherited field is not the definition's own.
    owner: OnceLock<Arc<Source>>,
}

/// Without an owner, it is the path of a built-in file.
impl<T: Into<String>> From<T> for Art {
    fn from(written: T) -> Self {
        Self { written: written.into(), owner: OnceLock::new() }
    }
}

/// As its path from its content folder.
impl Serialize for Art {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.file().portable().serialize(serializer)
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.file() == other.file()
    }
}

impl Art {
    /// The first owner stays.
    pub(super) fn belong_to(&self, source: &Arc<Source>) {
        self.owner.get_or_init(|| source.clone());
    }

    pub fn owner(&self) -> Option<&StorePath> {
        self.owner.get().map(|owner| &owner.file)
    }

    pub fn file(&self) -> StorePath {
        match self.owner.get() {
            Some(owner) => owner.file.sibling(&self.written),
            None => StorePath::built_in(&self.written),
        }
    }

    /// Placed where the path is written.
    pub fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        self.remark(format!("cannot use `{}`: {cause}", self.written))
    }

    pub fn remark(&self, message: String) -> Problem {
        match self.owner.get() {
            Some(owner) => owner.problem_at_string(&self.written, message),
            None => Problem::new("(built in)", message),
        }
    }
}

/// Lists art of one medium, whether it is one piece, optional or several.
pub(super) fn all<'a>(medium: Medium, pieces: impl IntoIterator<Item = &'a Art>) -> Vec<(Medium, &'a Art)> {
    pieces.into_iter().map(|piece| (medium, piece)).collect()
}

/// The art that is not there, found without opening any.
pub fn missing_art(store: &Store, catalog: &Catalog) -> Vec<Problem> {
    let on_disk = catalog.art().map(|(_, art)| art).filter(|art| art.file().layer > 0);
    distinct(
        on_disk.filter_map(|art| store.find(&art.file()).err().map(|cause| art.problem(cause))).collect(),
    )
}
