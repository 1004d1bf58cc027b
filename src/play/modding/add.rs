//! Copies a model or a pack into the content folder. Nothing that is there is written over.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tidewire_content::{
    Catalog, Figure, Kind, Layer, Manifest, PICTURE_ENDINGS, Pack, Store, StorePath, id_of, language_of,
    title_of, verify_pack_size,
};
use tidewire_model::{ENDINGS, fit, load};
use tidewire_words::english;

use super::{ending_of, files_of_model, is_paper};

const LONGEST_ID: usize = 32;
/// What exporters and download sites call every model.
const NAMELESS: [&str; 5] = ["scene", "model", "untitled", "source", "mesh"];
const MAX_NAMED: usize = 5;

/// A file or a folder that has been offered, and looked into.
pub struct Import {
    path: PathBuf,
    /// Layer 1 is what was offered, or the folders around it.
    store: Store,
    /// None for a pack.
    model: Option<StorePath>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Added {
    Fighter { kind: Kind, id: String, file: PathBuf },
    Pack { id: String, path: PathBuf },
}

fn name_of(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into()
}

/// `name`, and then `name_2` and so on.
fn numbered(name: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| if number == 1 { name.into() } else { format!("{name}_{number}") })
}

fn model_rank(path: &Path) -> Option<usize> {
    ENDINGS.iter().position(|it| *it == ending_of(path))
}

/// One character in several formats is one model.
fn only_model(files: Vec<StorePath>) -> Result<StorePath, String> {
    let models: Vec<_> = files.into_iter().filter_map(|it| Some((model_rank(&it.path)?, it))).collect();
    let stem = |file: &StorePath| id_of(&file.path.file_stem().unwrap_or_default().to_string_lossy());
    let names: BTreeSet<_> = models.iter().map(|it| stem(&it.1)).collect();
    if names.len() > 1 {
        let first = names.iter().take(MAX_NAMED).cloned().collect::<Vec<_>>().join(", ");
        return Err(english!("add-holds-models-add", count = names.len(), first));
    }
    models.into_iter().min().map(|it| it.1).ok_or(english!("add-holds-no-model").into())
}

impl Import {
    pub fn is_model(path: &Path) -> bool {
        model_rank(path).is_some()
    }

    pub fn open(offered: &Path) -> Result<Self, String> {
        let path = dunce::canonicalize(offered).map_err(|it| it.to_string())?;
        let over = |layer| Store::new(&[]).with([layer]);
        if path.is_dir() || Layer::is_zip(&path) {
            let store = over(Layer::open(&path).map_err(|it| it.to_string())?);
            let files = store.files_in(1);
            let is_pack =
                files.iter().any(|it| ending_of(&it.path) == "ron" || language_of(&it.path).is_some());
            return Ok(Self { model: (!is_pack).then(|| only_model(files)).transpose()?, path, store });
        }
        if !Self::is_model(&path) {
            return Err(match &ending_of(&path)[..] {
                "ron" => english!("add-content-file-needs").into(),
                _ => english!("add-no-model-no", endings = ENDINGS.join(", .")),
            });
        }
        // Downloads often keep `textures` beside the model's folder.
        let around = [2, 1].into_iter().find_map(|up| Layer::folder(path.ancestors().nth(up)?).ok());
        let layer = around.ok_or("its folder cannot be read")?;
        let model = StorePath { layer: 1, path: path.strip_prefix(layer.root()).unwrap_or(&path).into() };
        Ok(Self { path, store: over(layer), model: Some(model) })
    }

    pub fn is_pack(&self) -> bool {
        self.model.is_none()
    }

    /// `kind` is what a model becomes. `game` has the content that is there already.
    pub fn add(&self, kind: Kind, folder: &Path, game: (&Store, &Catalog)) -> Result<Added, String> {
        let unwritable = |error| english!("add-cannot-write-in", folder = folder.display(), error);
        let folder =
            &fs::create_dir_all(folder).and_then(|()| dunce::canonicalize(folder)).map_err(unwritable)?;
        match &self.model {
            Some(model) => self.add_fighter(model, kind, folder, game),
            None => self.add_pack(folder),
        }
    }

    fn add_pack(&self, folder: &Path) -> Result<Added, String> {
        let manifest = Manifest::of(&self.store, 1).map_err(|it| it.to_string())?;
        let name = name_of(&self.path);
        let added = |path: PathBuf| {
            let id = Pack::id_for(&manifest.as_ref().map_or_else(|| name_of(&path), |it| it.name.clone()));
            Added::Pack { id, path }
        };
        if self.path.starts_with(folder) {
            return Ok(added(self.path.clone()));
        } else if folder.starts_with(&self.path) {
            return Err(english!("add-content-folder-inside").into());
        }
        let ending = if self.path.is_dir() { "" } else { ".zip" };
        let files: Vec<_> = self.store.files_in(1).into_iter().map(|it| it.path).collect();
        for path in numbered(&name).map(|it| folder.join(it + ending)) {
            if path.exists() && !self.is_copied_in(&path, &files, Path::new("")) {
                continue;
            }
            let copy = |to: &Path| {
                if !self.path.is_dir() {
                    return fs::copy(&self.path, to).map(drop);
                }
                let sizes = files.iter().filter_map(|it| Some(fs::metadata(self.path.join(it)).ok()?.len()));
                verify_pack_size(files.len(), sizes.sum())?;
                self.copy(&files, Path::new(""), to)?;
                // With no manifest it would be loose files, which cannot be turned off.
                let plain = Manifest { name: name_of(&path), ..Manifest::default() };
                match manifest {
                    Some(_) => Ok(()),
                    None => fs::write(to.join(Manifest::FILE), plain.text()),
                }
            };
            if !path.exists() {
                put_whole(&path, copy)?;
            }
            return Ok(added(path));
        }
        unreachable!("the numbers do not end")
    }

    fn add_fighter(
        &self,
        model: &StorePath,
        kind: Kind,
        folder: &Path,
        (store, catalog): (&Store, &Catalog),
    ) -> Result<Added, String> {
        let written = model.path.file_name().unwrap_or_default().to_string_lossy();
        let figure = Figure { acts: true, ..Figure::from(tidewire_content::Art::from(&*written)) };
        fit(load(&self.store, model)?, &figure, store).map_err(|mut all| all.remove(0).message)?;

        let files = self.with_side_files(model)?;
        let is_above_all = |top: &&Path| files.iter().all(|it| it.starts_with(top));
        let top = model.path.ancestors().skip(1).find(is_above_all).unwrap_or(Path::new(""));
        let inner = StorePath { layer: 0, path: model.path.strip_prefix(top).unwrap_or(&model.path).into() };
        let is_in_place = Self::is_model(&self.path)
            && self.path.starts_with(folder)
            && !catalog.packs.iter().any(|it| self.path.starts_with(&it.path));
        for id in numbered(&self.id(model)) {
            let home = if is_in_place { self.path.with_file_name("") } else { folder.join(&id) };
            let file = home.join(format!("{id}.{}.ron", kind.name()));
            let added = Added::Fighter { kind, id: id.clone(), file: file.clone() };
            let path = if is_in_place { written.to_string() } else { inner.portable() };
            let names_it = || fs::read_to_string(&file).is_ok_and(|it| it.contains(&format!("{path:?}")));
            if names_it() && (is_in_place || self.is_copied_in(&home, &files, top)) {
                return Ok(added);
            }
            // A pack that is off may be turned on again.
            let in_a_pack = catalog.packs.iter().flat_map(|it| &it.contents).any(|it| it.1 == id);
            let is_taken = [Kind::Navi, Kind::Virus].iter().any(|&it| catalog.file_of(it, &id).is_some());
            if is_taken || in_a_pack || file.exists() || home.exists() && !is_in_place {
                continue;
            }
            let text = starter(kind, &id, &path);
            let write = |file: &Path| fs::File::create_new(file)?.write_all(text.as_bytes());
            if is_in_place {
                put_whole(&file, write)?;
            } else {
                let name = file.file_name().unwrap_or_default();
                put_whole(&home, |to| self.copy(&files, top, to).and_then(|()| write(&to.join(name))))?;
            }
            return Ok(added);
        }
        unreachable!("the numbers do not end")
    }

    fn with_side_files(&self, model: &StorePath) -> Result<Vec<PathBuf>, String> {
        let (mut files, home) = (files_of_model(&self.store, model)?, model.path.with_file_name(""));
        if !Self::is_model(&self.path) {
            files.extend(self.store.files_in(1).into_iter().map(|it| it.path).filter(|it| is_paper(it)));
            return Ok(files);
        }
        // Or else a model could name any file of the player's, and have it copied into a pack.
        let is_foreign =
            |it: &&PathBuf| !it.starts_with(&home) && !PICTURE_ENDINGS.contains(&&ending_of(it)[..]);
        if let Some(file) = files.iter().find(is_foreign) {
            return Err(english!("add-needs-which-outside", file = file.display()));
        }
        let beside = fs::read_dir(self.path.with_file_name("")).into_iter().flatten().flatten();
        let papers = beside.filter(|it| it.file_type().is_ok_and(|it| it.is_file()));
        files.extend(papers.map(|it| home.join(it.file_name())).filter(|it| is_paper(it)));
        Ok(files)
    }

    fn id(&self, model: &StorePath) -> String {
        let names = [&model.path, &self.path].map(|it| name_of(it)).into_iter();
        let folders = self.path.ancestors().skip(1).take(2).map(name_of);
        let ids = names.chain(folders).map(|name| {
            let id = id_of(&name);
            let words: Vec<_> =
                id.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
            words.join("_").chars().take(LONGEST_ID).collect::<String>()
        });
        ids.into_iter().find(|it| !it.is_empty() && !NAMELESS.contains(&&it[..])).unwrap_or("newcomer".into())
    }

    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let read = self.store.read(&StorePath { layer: 1, path: file.into() }, Store::MAX_ART_BYTES);
        read.map(Into::into).map_err(|error| io::Error::other(format!("`{}`: {error}", file.display())))
    }

    /// `top` is left off each path.
    fn copy(&self, files: &[PathBuf], top: &Path, to: &Path) -> io::Result<()> {
        files.iter().try_for_each(|file| {
            let path = to.join(file.strip_prefix(top).unwrap_or(file));
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, self.read(file)?)
        })
    }

    fn is_copied_in(&self, place: &Path, files: &[PathBuf], top: &Path) -> bool {
        let Ok(layer) = Layer::open(place) else { return false };
        let there = Store::new(&[]).with([layer]);
        files.iter().all(|file| {
            let twin = StorePath { layer: 1, path: file.strip_prefix(top).unwrap_or(file).into() };
            there
                .read(&twin, Store::MAX_ART_BYTES)
                .is_ok_and(|it| self.read(file).is_ok_and(|own| own == *it))
        })
    }
}

/// Makes a file or a folder out of sight, so that the game never meets half of it.
fn put_whole(path: &Path, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), String> {
    let put = || {
        let hidden = tempfile::Builder::new().prefix(".adding").tempdir_in(path.with_file_name(""))?;
        make(&hidden.path().join("new"))?;
        fs::rename(hidden.path().join("new"), path)
    };
    put().map_err(|error| error.to_string())
}

fn starter(kind: Kind, id: &str, model: &str) -> String {
    let text = if kind == Kind::Virus { include_str!("virus.ron") } else { include_str!("navi.ron") };
    text.replace("$ID", id).replace("$NAME", &title_of(id)).replace("$MODEL", &format!("{model:?}"))
}
