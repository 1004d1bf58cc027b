//! A folder or a zip that content is read from. No path leads out of one.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::discover::is_manifest;
use super::pack::Archive;
use super::problem::nearest;
use super::store::outside;
use super::{Problem, Store, StorePath, id_of};

/// Of a folder, only `entries` are searched.
#[derive(Clone, Debug)]
pub struct Layer {
    pub(super) root: PathBuf,
    entries: Vec<PathBuf>,
    archive: Option<Arc<Archive>>,
    /// The packs in it are not loaded.
    is_alone: bool,
}

#[derive(Default)]
pub(super) struct Contents {
    /// From the layer's root.
    pub files: Vec<PathBuf>,
    /// Whole paths. Their files are not the layer's own.
    pub packs: Vec<PathBuf>,
    pub problems: Vec<Problem>,
}

fn ends_with(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// Hidden entries are tools' litter, such as `.git` and the `._` twins that macOS adds.
fn is_hidden(name: &Path) -> bool {
    name.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b".") || it == "__MACOSX")
}

fn has_manifest(folder: &Path) -> bool {
    let mut names = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    names.any(|it| is_manifest(&it) && !is_hidden(&it))
}

impl Layer {
    pub fn folder(root: &Path) -> io::Result<Self> {
        std::fs::read_dir(root)?;
        Ok(Self {
            root: dunce::canonicalize(root)?,
            entries: vec![PathBuf::new()],
            archive: None,
            is_alone: false,
        })
    }

    /// A folder, or a zip.
    pub fn open(path: &Path) -> io::Result<Self> {
        if !Self::is_zip(path) {
            return Self::folder(path);
        }
        Ok(Self {
            root: dunce::canonicalize(path)?,
            entries: vec![PathBuf::new()],
            archive: Some(Arc::new(Archive::open(path)?)),
            is_alone: false,
        })
    }

    pub fn is_zip(path: &Path) -> bool {
        Self::is_named_as_zip(path) && path.is_file()
    }

    pub fn is_named_as_zip(path: &Path) -> bool {
        ends_with(path, "zip")
    }

    pub fn without_packs(&self) -> Self {
        Self { is_alone: true, ..self.clone() }
    }

    /// The content folders of a checkout, or beside the program.
    pub fn game_folders(root: &Path) -> io::Result<Self> {
        let entries = ["assets", "navis", "chips", "viruses"].map(PathBuf::from);
        let entries = entries.into_iter().filter(|entry| root.join(entry).is_dir()).collect();
        Ok(Self { root: dunce::canonicalize(root)?, entries, archive: None, is_alone: false })
    }

    /// The RON and Fluent files in one file's folder, which it may refer to. The folders under that are not searched.
    pub fn around(file: &Path) -> io::Result<Self> {
        let mut root = dunce::canonicalize(file)?;
        root.pop();
        let names = std::fs::read_dir(&root)?.flatten().map(|entry| PathBuf::from(entry.file_name()));
        let entries = names
            .filter(|name| (ends_with(name, "ron") || ends_with(name, "ftl")) && !is_hidden(name))
            .collect();
        Ok(Self { entries, root, archive: None, is_alone: false })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folders and files that it searches.
    pub fn starts(&self) -> impl Iterator<Item = PathBuf> {
        self.entries
            .iter()
            .map(|it| if it.as_os_str().is_empty() { self.root.clone() } else { self.root.join(it) })
    }

    pub fn searches(&self, canonical: &Path) -> bool {
        self.starts().any(|start| canonical.starts_with(start))
    }

    pub(super) fn contents(&self) -> Contents {
        if let Some(archive) = &self.archive {
            return Contents { files: archive.paths().map(PathBuf::from).collect(), ..Contents::default() };
        }
        let mut contents = Contents::default();
        for start in self.starts() {
            let mut walk =
                WalkDir::new(start).into_iter().filter_entry(|it| it.depth() == 0 || !is_hidden(it.path()));
            while let Some(entry) = walk.next() {
                match entry.as_ref().map(|it| (it.path(), it.file_type(), it.depth())) {
                    Ok((path, kind, 1..)) if kind.is_dir() && has_manifest(path) => {
                        contents.packs.push(path.into());
                        walk.skip_current_dir();
                    }
                    Ok((_, kind, _)) if kind.is_dir() => {}
                    Ok((path, kind, _)) if kind.is_file() && ends_with(path, "zip") => {
                        contents.packs.push(path.into())
                    }
                    Ok((path, ..)) => contents.files.extend(path.strip_prefix(&self.root).map(PathBuf::from)),
                    Err(error) => contents.problems.push(Problem::new(self.root.display(), error)),
                }
            }
        }
        contents.packs.retain(|_| !self.is_alone);
        contents
    }

    pub(super) fn read(&self, file: &StorePath, max_bytes: u64) -> io::Result<Vec<u8>> {
        match &self.archive {
            Some(archive) => archive.read(file, max_bytes),
            None => Store::read_bounded(&self.on_disk(file)?, max_bytes),
        }
    }

    /// The file's path from the root, as it is really spelt.
    pub(super) fn find(&self, file: &StorePath) -> io::Result<PathBuf> {
        match &self.archive {
            Some(archive) => archive.find(file).map(|it| it.0.clone().into()),
            None => Ok(self.on_disk(file)?.strip_prefix(&self.root).map_err(io::Error::other)?.into()),
        }
    }

    /// Names match as they do on Windows and macOS, so that content made there works anywhere.
    pub(super) fn on_disk(&self, file: &StorePath) -> io::Result<PathBuf> {
        // On Windows this has the `\\?\` that `root` is spared, as each step will.
        let root = self.root.canonicalize()?;
        let mut path = root.clone();
        for name in file.normal()? {
            let name = if path.join(name).exists() {
                name.into()
            } else {
                namesake(&path, &name.to_string_lossy())?
            };
            // Following links at each step catches those that lead out.
            path = path.join(name).canonicalize()?;
            if !path.starts_with(&root) {
                return Err(outside());
            }
        }
        let path = self.root.join(path.strip_prefix(root).map_err(io::Error::other)?);
        if path.is_file() { Ok(path) } else { Err(io::Error::other("it is not a file")) }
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
            None => format!("put it in {}", dunce::simplified(folder).display()),
        };
        io::Error::new(io::ErrorKind::NotFound, format!("there is no `{name}`: {fix}"))
    })
}
