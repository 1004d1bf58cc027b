//! Finding content files, and telling each one's kind and id from its path.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::problem::nearest;
use super::{Manifest, Problem, Store, StorePath, id_of};

/// In loading order: a file may refer to the kinds before its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Kind {
    Chip,
    Signal,
    Upgrade,
    Fitting,
    Trait,
    Navi,
    Form,
    Virus,
    Stage,
    Encounter,
    Sea,
    Event,
    Story,
    Feat,
}

impl Kind {
    /// The kind whose ids it shares: navis and viruses have one set.
    pub fn shelf(self) -> Self {
        if self == Self::Virus { Self::Navi } else { self }
    }

    pub const ALL: [Self; 14] = [
        Self::Navi,
        Self::Virus,
        Self::Chip,
        Self::Signal,
        Self::Form,
        Self::Fitting,
        Self::Trait,
        Self::Upgrade,
        Self::Stage,
        Self::Encounter,
        Self::Sea,
        Self::Event,
        Self::Story,
        Self::Feat,
    ];

    /// Whether a battle can be made with it, so that it travels in replays and shows in the workshop.
    pub fn is_of_battles(self) -> bool {
        self < Self::Encounter
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

const ENDINGS_AND_FOLDERS: [(Kind, &str, Option<&str>); 14] = [
    (Kind::Fitting, ".fitting", None),
    (Kind::Trait, ".trait", None),
    (Kind::Upgrade, ".upgrade", None),
    (Kind::Signal, ".signal", None),
    (Kind::Form, ".form", None),
    (Kind::Chip, ".chip", Some("chips")),
    (Kind::Navi, ".navi", Some("navis")),
    (Kind::Virus, ".virus", Some("viruses")),
    (Kind::Stage, ".stage", Some("stages")),
    (Kind::Encounter, ".encounter", Some("encounters")),
    (Kind::Sea, ".sea", None),
    (Kind::Event, ".event", None),
    (Kind::Story, ".story", None),
    (Kind::Feat, ".feat", None),
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Found {
    pub kind: Kind,
    pub id: String,
    pub file: StorePath,
}

/// One layer's content files, in an order that does not depend on the file system.
pub(super) fn find(
    store: &Store,
    layer: usize,
    problems: &mut Vec<Problem>,
    lints: &mut Vec<Problem>,
) -> Vec<Found> {
    let mut found: Vec<Found> = match store.layer(layer) {
        None => store.built_in_files().filter_map(|file| identify(file, Path::new(""))).collect(),
        Some(on_disk) => {
            let contents = on_disk.contents();
            let files: Vec<_> = contents.files.into_iter().map(|path| StorePath { layer, path }).collect();
            problems.extend(contents.problems);
            lints.extend(
                files.iter().filter_map(|file| {
                    Some(Problem::new(store.name(file), misnamed(&file.path)?).at_start())
                }),
            );
            files.into_iter().filter_map(|file| identify(file, &on_disk.root)).collect()
        }
    };
    found.sort();
    found
}

/// Drops a checkout's copies of built-in files whose ids a player's file in the same layer has. So a
/// player's file goes on working when a later version builds in something of its id.
pub(super) fn make_way(store: &Store, found: &mut Vec<Found>) {
    let built_in: BTreeSet<_> = store.built_in_files().map(|file| file.path).collect();
    let claim = |it: &Found| (it.kind.shelf(), it.id.clone());
    let taken: BTreeSet<_> = found.iter().filter(|it| !built_in.contains(&it.file.path)).map(claim).collect();
    found.retain(|it| !built_in.contains(&it.file.path) || !taken.contains(&claim(it)));
}

/// Notepad adds `.txt` to a name, and an ending is easily mistyped.
fn misnamed(path: &Path) -> Option<String> {
    let name = id_of(&path.file_name()?.to_string_lossy());
    let is_kind = |stem: &str| ENDINGS_AND_FOLDERS.iter().any(|(_, ending, _)| stem.ends_with(ending));
    if name.ends_with(".ron.txt") || is_kind(&name) {
        return Some("this file is not read: end its name with `.ron`".into());
    }
    let ending =
        name.strip_suffix(".ron").filter(|stem| !is_kind(stem) && !is_manifest(path))?.rsplit_once('.')?.1;
    let endings = ENDINGS_AND_FOLDERS.iter().map(|(_, ending, _)| &ending[1..]);
    let meant = if ending == "boss" { "virus" } else { nearest(ending, endings)? };
    Some(format!("`.{ending}.ron` is no kind of file: did you mean `.{meant}.ron`?"))
}

pub(super) fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|it| id_of(&it.to_string_lossy()).ends_with(Manifest::ENDING))
}

/// The tag of a file that is at `languages/TAG/*.ftl`.
pub fn language_of(path: &Path) -> Option<&str> {
    let folder =
        path.parent().filter(|_| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ftl")))?;
    folder.file_name()?.to_str().filter(|_| {
        folder.parent().and_then(Path::file_name).is_some_and(|it| it.eq_ignore_ascii_case("languages"))
    })
}

/// Whether the files in a folder of this name are of one kind.
pub fn is_kind_folder(name: &OsStr) -> bool {
    ENDINGS_AND_FOLDERS.iter().flat_map(|it| it.2).any(|it| name.eq_ignore_ascii_case(it))
}

pub(super) fn identify(file: StorePath, root: &Path) -> Option<Found> {
    let name = id_of(&file.path.file_name()?.to_string_lossy());
    let stem = name.strip_suffix(".ron").filter(|_| !is_manifest(&file.path))?;
    let by_ending =
        ENDINGS_AND_FOLDERS.iter().find_map(|&(kind, ending, _)| Some((kind, stem.strip_suffix(ending)?)));
    let mut folders = file.path.parent()?.iter().rev().chain(root.file_name());
    let by_folder = folders.find_map(|folder| {
        ENDINGS_AND_FOLDERS
            .iter()
            .find(|(.., name)| name.is_some_and(|name| folder.eq_ignore_ascii_case(name)))
            .map(|&(kind, ..)| kind)
    });
    let (kind, id) = by_ending.unwrap_or((by_folder.unwrap_or(Kind::Navi), stem));
    Some(Found { kind, id: id.to_owned(), file })
}
