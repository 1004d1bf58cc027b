//! What a pack holds, and who overrides what.

use tidewire_content::{Catalog, Kind, Pack, Store, StorePath};
use tidewire_words::t;

/// One content file.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub kind: Kind,
    pub id: String,
    pub is_loaded: bool,
    /// Whose file of the same id it goes over, and whose goes over it.
    pub overrides: Option<String>,
    pub overridden_by: Option<String>,
}

/// With no pack, the player's loose files.
pub fn contents_of(pack: Option<&Pack>, store: &Store, catalog: &Catalog) -> Vec<Listed> {
    // A checkout has its own copy of each built-in file.
    let is_the_games = |file: &StorePath| {
        catalog.pack_of(file).is_none() && store.find(&StorePath { layer: 0, ..file.clone() }).is_ok()
    };
    let owner = |file: &StorePath| match catalog.pack_of(file) {
        Some(pack) => pack.manifest.name.clone(),
        None if is_the_games(file) => t!("mods-the-game").into(),
        None => t!("mods-your-own-files-2").into(),
    };
    let is_its = |file: &StorePath| match pack {
        Some(pack) => pack.layer == Some(file.layer),
        None => catalog.pack_of(file).is_none() && !is_the_games(file),
    };
    let mut ids: Vec<_> = match pack {
        Some(pack) => pack.contents.clone(),
        None => catalog.identities().filter(|it| is_its(it.2)).map(|it| (it.0, it.1.to_owned())).collect(),
    };
    ids.sort_by_key(|(kind, id)| (Kind::ALL.iter().position(|it| it == kind), id.clone()));
    ids.dedup();
    let listed = ids.into_iter().map(|(kind, id)| {
        let files = catalog.history.get(&(kind.shelf(), id.clone())).map_or(&[][..], |it| it);
        let place = files.iter().rposition(is_its);
        Listed {
            is_loaded: place.is_some(),
            overrides: place.and_then(|it| files[..it].iter().rfind(|it| !is_its(it))).map(owner),
            overridden_by: place.and_then(|it| files[it + 1..].last()).map(owner),
            kind,
            id,
        }
    });
    listed.collect()
}
