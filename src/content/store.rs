//! The one file store: built-in files, with folders on disk layered over them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::problem::nearest;

/// What a name comes to whatever its case, and however a system spells its accents.
pub fn id_of(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

/// A folder on disk, of which only `entries` are searched.
#[derive(Debug)]
pub struct Layer {
    pub(super) root: PathBuf,
    pub(super) entries: Vec<PathBuf>,
}

impl Layer {
    pub fn folder(root: &Path) -> io::Result<Self> {
        std::fs::read_dir(root)?;
        Ok(Self { root: root.canonicalize()?, entries: vec![PathBuf::new()] })
    }

    /// The content folders of a checkout, or beside the program.
    pub fn game_folders(root: &Path) -> io::Result<Self> {
        let entries = ["assets", "navis", "chips", "viruses"].map(PathBuf::from);
        let entries = entries.into_iter().filter(|entry| root.join(entry).is_dir()).collect();
        Ok(Self { root: root.canonicalize()?, entries })
    }

    /// The RON files in one file's folder, which it may refer to. The folders under that are not searched.
    pub fn around(file: &Path) -> io::Result<Self> {
        let mut root = file.canonicalize()?;
        root.pop();
        let names = std::fs::read_dir(&root)?.flatten().map(|entry| PathBuf::from(entry.file_name()));
        let is_content = |name: &PathBuf| {
            name.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"))
                && !name.to_string_lossy().starts_with('.')
        };
        Ok(Self { entries: names.filter(is_content).collect(), root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folders and files that it searches.
    pub fn starts(&self) -> impl Iterator<Item = PathBuf> {
        self.entries.iter().map(|entry| self.root.join(entry))
    }

    /// A file on disk. Names match as they do on Windows and macOS, so that content made there works anywhere.
    fn find(&self, file: &StorePath) -> io::Result<PathBuf> {
        let mut path = self.root.clone();
        for name in file.normal()? {
            let name = if path.join(name).exists() {
                name.into()
            } else {
                namesake(&path, &name.to_string_lossy())?
            };
            // Following links at each step catches those that lead out.
            path = path.join(name).canonicalize()?;
            if !path.starts_with(&self.root) {
                return Err(outside());
            }
        }
        if path.is_file() { Ok(path) } else { Err(io::Error::other("it is not a file")) }
    }

    pub fn searches(&self, canonical: &Path) -> bool {
        self.starts().any(|start| canonical.starts_with(start))
    }
}

/// The entry of a folder that differs from `name` only in case or accents.
fn namesake(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let entries =
        std::fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let (names, id) = (entries.map(|its| (id_of(&its), its)).collect::<Vec<_>>(), id_of(name));
    names.iter().filter(|(its, _)| *its == id).min().map(|(_, its)| its.into()).ok_or_else(|| {
        let (stem, ending) = id.rsplit_once('.').unwrap_or((&id, ""));
        let is_like = |its: &str| {
            let parts = its.rsplit_once('.').unwrap_or((its, ""));
            parts.1 != "ron" && (parts.0 == stem || parts.1 == ending)
        };
        let fix = match nearest(name, names.iter().filter(|(its, _)| is_like(its)).map(|(_, its)| &its[..])) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("put it in {}", folder.display()),
        };
        io::Error::new(io::ErrorKind::NotFound, format!("there is no `{name}`: {fix}"))
    })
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
    pub(super) fn portable(&self) -> String {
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

fn outside() -> io::Error {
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
}

impl Store {
    pub const MAX_ART_BYTES: u64 = 64 << 20;

    /// With no folder over the built-in files.
    pub fn new(built_in: BuiltIn) -> Self {
        Self { built_in, layers: Vec::new() }
    }

    pub fn built_in_files(&self) -> impl Iterator<Item = StorePath> + use<> {
        self.built_in.iter().map(|(name, _)| StorePath::built_in(name))
    }

    pub(super) fn layer(&self, number: usize) -> Option<&Layer> {
        self.layers.get(number.checked_sub(1)?)
    }

    /// What messages call a file.
    pub fn name(&self, file: &StorePath) -> String {
        let root = self.layer(file.layer).map_or(Path::new("(built in)"), |layer| &layer.root);
        root.join(&file.path).display().to_string()
    }

    pub fn read(&self, file: &StorePath, max_bytes: u64) -> io::Result<Cow<'static, [u8]>> {
        match self.layer(file.layer) {
            Some(layer) => Self::read_bounded(&layer.find(file)?, max_bytes).map(Cow::Owned),
            None => {
                let name = file.normal()?.join("/".as_ref());
                let place =
                    self.built_in.binary_search_by_key(&&*name.to_string_lossy(), |(name, _)| &**name);
                Ok(self.built_in[place.map_err(|_| io::ErrorKind::NotFound)?].1.clone())
            }
        }
    }

    /// Fails as `read` would, without opening the file.
    pub fn find(&self, file: &StorePath) -> io::Result<()> {
        match self.layer(file.layer) {
            Some(layer) => layer.find(file).map(drop),
            None => self.read(file, u64::MAX).map(drop),
        }
    }

    /// The highest layer that has a file at this path, or else the built-in one.
    pub(super) fn layer_with(&self, path: &str) -> usize {
        let has_it = |&layer: &usize| self.find(&StorePath { layer, path: path.into() }).is_ok();
        (1..=self.layers.len()).rev().find(has_it).unwrap_or(0)
    }

    pub fn read_bounded(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > max_bytes {
            return Err(io::Error::other(format!(
                "it is over the limit of {} MiB: make it smaller",
                max_bytes >> 20
            )));
        }
        Ok(bytes)
    }
}
