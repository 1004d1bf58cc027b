//! Checks a folder as another player's game would meet it, and zips what its content needs.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use tidewire_battle::Game;
use tidewire_content::{
    Catalog, Layer, Manifest, Medium, Pack, Problem, Store, StorePath, distinct, find_logo, language_of,
    verify_pack_size,
};
use tidewire_model::check_art;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{files_of_model, is_paper};
use crate::languages::Languages;

pub struct Packing {
    /// The folder's own, or else one that has the folder's name.
    pub manifest: Manifest,
    folder: Layer,
}

pub struct Packed {
    pub files: usize,
    pub warnings: Vec<Problem>,
}

impl Packing {
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let layer = Layer::folder(folder).map_err(|error| Problem::new(folder.display(), error))?;
        let name = layer.root().file_name().unwrap_or_default().to_string_lossy().into();
        let manifest = Manifest::of(&Store::new(&[]).with([layer.clone()]), 1)?;
        let plain = Manifest { name, version: "1.0".into(), ..Manifest::default() };
        Ok(Self { manifest: manifest.unwrap_or(plain), folder: layer })
    }

    pub fn folder(&self) -> &Path {
        self.folder.root()
    }

    fn problem(&self, message: impl std::fmt::Display) -> Vec<Problem> {
        vec![Problem::new(self.folder().display(), message)]
    }

    /// The packs that it needs, and those that they need, in loading order.
    fn needed(&self, installed: &Catalog) -> Result<Vec<Layer>, Vec<Problem>> {
        let (mut names, mut ids) = (self.manifest.needs.clone(), BTreeSet::new());
        while let Some(name) = names.pop() {
            let id = Pack::id_for(&name);
            if id == Pack::id_for(&self.manifest.name) {
                return Err(
                    self.problem(format!("the pack `{name}` cannot need itself, even through another"))
                );
            }
            let missing =
                || self.problem(format!("it needs the pack `{name}`, which is not in a content folder"));
            let pack = installed.packs.iter().find(|it| it.id == id).ok_or_else(missing)?;
            if ids.insert(id) {
                names.extend(pack.manifest.needs.iter().cloned());
            }
        }
        let open =
            |it: &Pack| Layer::open(&it.path).map_err(|error| vec![Problem::new(it.path.display(), error)]);
        installed.packs.iter().filter(|it| ids.contains(&it.id)).map(open).collect()
    }

    /// Writes nothing if there is a problem. `installed` has the packs that it needs.
    pub fn write(&self, zip: &Path, installed: &Game) -> Result<Packed, Vec<Problem>> {
        if let Some((_, message)) = self.manifest.fault() {
            return Err(self.problem(message));
        }
        let layers = self.needed(&installed.catalog)?.into_iter().chain([self.folder.without_packs()]);
        let store = Store::new(installed.store.built_in).with(layers);
        let game = Game::load(installed.rules.clone(), store);
        let (Game { store, catalog, .. }, languages) = (&game, Languages::find(&game));
        let layer = store.layers.len();
        let is_own = |it: &&Problem| Path::new(&it.file).starts_with(self.folder());
        let findings = check_art(store, catalog, |it| it.layer == layer);
        let problems = catalog.problems.iter().chain(&languages.problems);
        let problems = distinct(problems.filter(is_own).cloned().chain(findings.problems).collect());
        if !problems.is_empty() {
            return Err(problems);
        }
        let files = needed_files(store, catalog, layer).map_err(|it| self.problem(it))?;
        if !self.may_replace(zip) {
            return Err(vec![Problem::new(
                zip.display(),
                "it is there already, and is not this pack: give another `--out`",
            )]);
        }
        self.zip(&files, store, zip).map_err(|error| vec![Problem::new(zip.display(), error)])?;
        let unused = languages.review(&game);
        let warnings =
            catalog.lints.iter().chain(&unused).filter(is_own).cloned().chain(findings.warnings).collect();
        Ok(Packed { files: files.len() + 1, warnings })
    }

    fn may_replace(&self, zip: &Path) -> bool {
        let manifest = || Manifest::of(&Store::new(&[]).with([Layer::open(zip).ok()?]), 1).ok()?;
        let is_this = |it: Manifest| Pack::id_for(&it.name) == Pack::id_for(&self.manifest.name);
        !zip.exists() || zip.is_file() && manifest().is_some_and(is_this)
    }

    fn zip(&self, files: &BTreeSet<StorePath>, store: &Store, path: &Path) -> io::Result<()> {
        let (mut zip, options) = (ZipWriter::new(AtomicWriteFile::open(path)?), SimpleFileOptions::default());
        zip.start_file(Manifest::FILE, options)?;
        zip.write_all(self.manifest.text().as_bytes())?;
        // A folder's name can be what tells its files' kind.
        let top =
            self.folder().file_name().filter(|it| tidewire_content::is_kind_folder(it)).unwrap_or_default();
        let mut size = 0;
        for file in files {
            let bytes = store.read(file, Store::MAX_ART_BYTES)?;
            size += bytes.len() as u64;
            verify_pack_size(files.len() + 1, size)?;
            zip.start_file(
                StorePath { layer: 0, path: Path::new(top).join(&file.path) }.portable(),
                options,
            )?;
            zip.write_all(&bytes)?;
        }
        zip.finish()?.commit()
    }
}

/// Content files, what they name, translations and licences. Whatever else lies in the folder stays private.
fn needed_files(store: &Store, catalog: &Catalog, layer: usize) -> Result<BTreeSet<StorePath>, String> {
    let mut paths: Vec<PathBuf> =
        catalog.files().filter(|it| it.layer == layer).map(|it| it.path.clone()).collect();
    paths.extend(store.files_in(layer).into_iter().map(|it| it.path).filter(|it| language_of(it).is_some()));
    if paths.is_empty() {
        return Err("no content file (*.ron) is there".into());
    }
    let logos: Vec<_> = catalog.navis.values().filter_map(|it| find_logo(store, it)).collect();
    let art = catalog.art().chain(logos.iter().map(|it| (Medium::Picture, it)));
    let named: BTreeSet<_> =
        art.map(|(medium, art)| (medium, art.file())).filter(|it| it.1.layer == layer).collect();
    for (medium, file) in named {
        match medium {
            Medium::Figure | Medium::Model => paths.extend(files_of_model(store, &file)?),
            Medium::Picture | Medium::Music => paths.push(store.find(&file).map_err(|it| it.to_string())?),
        }
    }
    paths.extend(store.files_in(layer).into_iter().map(|it| it.path).filter(|it| is_paper(it)));
    Ok(paths.into_iter().map(|path| StorePath { layer, path }).collect())
}
