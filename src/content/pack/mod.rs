//! Mod packs: zips, and folders with a manifest, that lie in a content folder.

mod archive;
mod list;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::discover::{identify, is_manifest, language_of};
use super::order::in_order;
use super::{Catalog, Kind, Layer, Problem, Source, Store, StorePath, id_of};

pub(crate) use archive::Archive;
pub use archive::{MAX_PACK_FILES, verify_pack_size};
pub use list::PackList;

const LONGEST_FIELD: usize = 200;

/// A `.pack.ron` file.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename = "Pack")]
pub struct Manifest {
    pub name: String,
    pub version: String,
    pub author: String,
    #[serde(alias = "license")]
    pub licence: String,
    /// The names of the packs whose content it refers to.
    pub needs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PackState {
    On,
    Off,
    /// It is not loaded, for this reason.
    Unusable(String),
}

#[derive(Clone, Debug)]
pub struct Pack {
    /// Its name in lower case.
    pub id: String,
    pub manifest: Manifest,
    pub path: PathBuf,
    pub state: PackState,
    /// The kind and id of each content file.
    pub contents: Vec<(Kind, String)>,
    /// Its place in the store, unless it cannot be opened.
    pub layer: Option<usize>,
}

impl Manifest {
    pub const ENDING: &str = ".pack.ron";
    /// What the game calls one that it writes.
    pub const FILE: &str = "manifest.pack.ron";

    /// The one nearest the top of a layer, if it has any.
    pub fn of(store: &Store, layer: usize) -> Result<Option<Self>, Problem> {
        let files = store.files_in(layer).into_iter().filter(|it| is_manifest(&it.path));
        let Some(file) = files.min_by_key(|it| (it.path.iter().count(), it.clone())) else { return Ok(None) };
        let source = Source::open(store, &file)?;
        let it: Self = source.parse()?;
        it.fault().map_or(Ok(Some(it)), |(field, message)| Err(source.problem_at(field, message)))
    }

    pub fn text(&self) -> String {
        let Self { name, version, author, licence, needs } = self;
        let fields = format!(
            "name: {name:?},\n    version: {version:?},\n    author: {author:?},\n    licence: {licence:?}"
        );
        format!("(\n    {fields},\n    needs: {needs:?},\n)\n")
    }

    /// The field, and what is wrong with it.
    pub fn fault(&self) -> Option<(&'static str, String)> {
        let fields = [
            ("name", &self.name),
            ("version", &self.version),
            ("author", &self.author),
            ("licence", &self.licence),
        ];
        let long = fields.into_iter().find(|it| it.1.chars().count() > LONGEST_FIELD);
        let long =
            long.map(|(field, _)| (field, format!("a pack's `{field}` has at most {LONGEST_FIELD} letters")));
        long.or_else(|| self.name.trim().is_empty().then(|| ("name", "a pack needs a `name`".into())))
    }

    /// So that 1.10 comes after 1.9.
    fn release(&self) -> Vec<u64> {
        self.version.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect()
    }
}

impl Pack {
    pub fn id_for(name: &str) -> String {
        id_of(name.trim())
    }

    fn open(store: &Store, path: PathBuf, problems: &mut Vec<Problem>) -> Self {
        let opened = Layer::open(&path).map(|it| store.add_pack(it));
        let layer = opened.as_ref().ok().copied();
        let manifest = opened
            .map_err(|error| Problem::new(path.display(), error))
            .and_then(|it| Manifest::of(store, it));
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        let plain =
            Manifest { name: name.unwrap_or_default().to_string_lossy().into(), ..Manifest::default() };
        let files = layer.into_iter().flat_map(|it| store.files_in(it));
        let contents: Vec<_> =
            files.filter_map(|it| identify(it, &path)).map(|it| (it.kind, it.id)).collect();
        let state = match &manifest {
            Err(problem) => PackState::Unusable(problem.message.clone()),
            Ok(_) => PackState::On,
        };
        let manifest = manifest.map_err(|it| problems.push(it)).ok().flatten().unwrap_or(plain);
        Self { id: Self::id_for(&manifest.name), manifest, path, state, contents, layer }
    }

    fn has_words(&self, store: &Store) -> bool {
        self.layer.into_iter().flat_map(|it| store.files_in(it)).any(|it| language_of(&it.path).is_some())
    }

    pub fn holds(&self, file: &str) -> bool {
        Path::new(file).starts_with(&self.path)
    }
}

/// Every pack in the store's folders, in the order in which they load.
pub(super) fn find(store: &Store, catalog: &mut Catalog) -> Vec<Pack> {
    let list =
        store.pack_list.as_deref().map(PackList::read).transpose().map_err(|it| catalog.lints.push(it));
    let (list, mut packs) = (list.ok().flatten().unwrap_or_default(), Vec::new());
    let mut paths: Vec<_> = store.layers.iter().flat_map(|it| it.contents().packs).collect();
    paths.sort();
    paths.dedup();
    for path in paths {
        let mut problems = Vec::new();
        let mut pack = Pack::open(store, path, &mut problems);
        if list.off.contains(&pack.id) {
            pack.state = PackState::Off;
        } else if pack.state == PackState::On && pack.contents.is_empty() && !pack.has_words(store) {
            let fix = "it has no content file (*.ron). To make a navi of a model in it, use `tidewire add`";
            catalog.lints.push(Problem::new(pack.path.display(), fix));
        } else {
            catalog.problems.extend(problems);
        }
        packs.push(pack);
    }
    let age = |it: &Pack| std::fs::metadata(&it.path).and_then(|it| it.modified()).ok();
    // A folder is where its zip is made from.
    let worth = |it: &Pack| (it.state == PackState::On, it.manifest.release(), it.path.is_dir(), age(it));
    packs.sort_by_cached_key(|it| {
        (
            list.order.iter().position(|id| *id == it.id).unwrap_or(usize::MAX),
            it.id.clone(),
            std::cmp::Reverse(worth(it)),
        )
    });
    packs.dedup_by(|spare, used| {
        let message =
            || format!("it is passed over, since {} is the same pack, and no older", used.path.display());
        catalog.lints.extend((spare.id == used.id).then(|| Problem::new(spare.path.display(), message())));
        spare.id == used.id
    });
    after_their_needs(packs, &mut catalog.problems)
}

fn after_their_needs(packs: Vec<Pack>, problems: &mut Vec<Problem>) -> Vec<Pack> {
    let place = |name: &String| packs.iter().position(|it| it.id == Pack::id_for(name));
    let needs: Vec<_> = packs.iter().map(|it| it.manifest.needs.iter().filter_map(place).collect()).collect();
    let ((order, cycles), mut sorted) = (in_order(&needs), Vec::<Pack>::new());
    for at in order {
        let mut pack = packs[at].clone();
        let is_on =
            |name: &String| sorted.iter().any(|it| it.id == Pack::id_for(name) && it.state == PackState::On);
        if let Some(name) =
            pack.manifest.needs.iter().find(|it| !is_on(it)).filter(|_| pack.state == PackState::On)
        {
            let is_off = place(name).is_some_and(|it| packs[it].state == PackState::Off);
            let cause = match place(name) {
                _ if cycles[at].is_some() => "which needs it in turn",
                None => "which is not in a content folder",
                Some(_) if is_off => "which is turned off",
                Some(_) => "which is not loaded",
            };
            let message = format!("it needs the pack `{name}`, {cause}");
            problems.extend((!is_off).then(|| Problem::new(pack.path.display(), &message)));
            pack.state = PackState::Unusable(message);
        }
        sorted.push(pack);
    }
    sorted
}

impl Catalog {
    /// The pack that a file is in.
    pub fn pack_of(&self, file: &StorePath) -> Option<&Pack> {
        self.packs.iter().find(|it| it.layer == Some(file.layer))
    }
}
