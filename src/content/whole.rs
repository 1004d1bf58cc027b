//! Checks the catalog as a whole, once every override is in, so that whatever loads can be played, replayed and sent.

use std::collections::BTreeMap;

use super::bundle::MAX_BUNDLE_BYTES;
use super::deck::too_dear;
use super::{BehaviourNames, Catalog, DECK_BUDGET, DECK_SIZE, Kind, Packer, PanelId, Store, StorePath};

/// A hoist names a form in one byte.
const MAX_FORMS: usize = 256;
/// One battle's most: two players and a side of enemies; two full hulls; an encounter's traits, with the players' own.
const FIGHTERS: usize = 2 + PanelId::COUNT / 2;
const FITTINGS: usize = 2 * 34;
const TRAITS: usize = 40;

/// The files that have to be left out, each with why. Only the player's own are looked at.
pub(super) fn refusals(
    catalog: &Catalog,
    store: &Store,
    behaviours: &BehaviourNames,
) -> BTreeMap<StorePath, String> {
    let (mut refused, mut sizes) = (BTreeMap::new(), BTreeMap::<Kind, Vec<(usize, &StorePath)>>::new());
    let loaded = || catalog.history.iter().filter_map(|((kind, id), files)| Some((*kind, id, files.last()?)));
    if loaded().all(|it| store.is_as_built_in(it.2)) {
        return refused;
    }
    for (kind, id, file) in loaded() {
        let Some(bundle) = Packer::of(catalog, kind, id) else { continue };
        sizes.entry(kind).or_default().push((bundle.bytes(), file));
        // The same reader as for a replay or another player's content.
        if let Some(Err(cause)) = (!store.is_as_built_in(file)).then(|| bundle.open(store, behaviours)) {
            let cause = cause.split_once("`: ").map_or(&cause[..], |it| it.1);
            refused.insert(file.clone(), format!("with its repeats and chips written out, {cause}"));
        }
    }
    let forms = sizes.get(&Kind::Form).into_iter().flatten().filter(|it| !store.is_as_built_in(it.1)).rev();
    for (_, file) in forms.take(catalog.forms.len().saturating_sub(MAX_FORMS)) {
        refused.insert((*file).clone(), format!("there are over {MAX_FORMS} forms in all: remove some"));
    }
    if refused.is_empty() {
        let message = format!(
            "one battle could need over {} MiB of content, and this is among the largest",
            MAX_BUNDLE_BYTES >> 20
        );
        refused.extend(too_large(sizes, catalog, store).into_iter().map(|it| (it.clone(), message.clone())));
    }
    refused
}

/// The largest, until the largest battle that the rest could make would fit.
fn too_large<'a>(
    sizes: BTreeMap<Kind, Vec<(usize, &'a StorePath)>>,
    catalog: &Catalog,
    store: &Store,
) -> Vec<&'a StorePath> {
    let supplies = catalog.stages.values().map(|it| it.supplies.chips.len()).max().unwrap_or(0);
    let mut used = Vec::new();
    for (kind, mut sizes) in sizes {
        sizes.sort_by_key(|it| std::cmp::Reverse(*it));
        sizes.truncate(match kind {
            Kind::Chip => FIGHTERS * DECK_SIZE + supplies,
            Kind::Navi => FIGHTERS,
            Kind::Fitting => FITTINGS,
            Kind::Trait => TRAITS,
            Kind::Stage => 1,
            _ => usize::MAX,
        });
        used.extend(sizes);
    }
    used.sort();
    let mut total: usize = used.iter().map(|it| it.0).sum();
    let largest = used.into_iter().rev().filter(|it| !store.is_as_built_in(it.1));
    let is_over = |it: &(usize, _)| {
        total -= it.0;
        total + it.0 > MAX_BUNDLE_BYTES
    };
    largest.take_while(is_over).map(|it| it.1).collect()
}

/// Later files may have made wide viruses of an encounter's own, or dearer chips of a deck's.
pub(super) fn follow_overrides(catalog: &mut Catalog, store: &Store) {
    for (id, encounter) in catalog.encounters.clone() {
        if let Err(message) = encounter.count_enemies(catalog) {
            catalog.problems.push(encounter.source.problem_at("enemies", message));
            catalog.encounters.remove(&id);
        }
    }
    for navi in catalog.navis.values() {
        let cost = navi.deck.cost(catalog);
        if cost > DECK_BUDGET {
            let problem = navi
                .source
                .problem_at("deck", format!("since a later file changed a cost, {}", too_dear(cost)));
            // Every game knows a built-in navi's deck, and lets it play as it is.
            let is_known =
                catalog.history[&(Kind::Navi, navi.id.clone())].iter().any(|it| store.is_as_built_in(it));
            if is_known { &mut catalog.lints } else { &mut catalog.problems }.push(problem);
        }
    }
}
