//! Checks the models, pictures and music that definitions name. The catalog does not open them.

use std::collections::BTreeMap;

use super::{
    Art, Catalog, FighterDef, Medium, ModelInfo, Packed, Problem, Store, StorePath, find_logo, read_music,
    read_picture,
};

#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    /// How each fighter's model is fitted.
    pub fits: Vec<(FighterDef, ModelInfo)>,
}

/// Opens the art that the chosen files name, each piece once.
pub fn check_art(store: &Store, catalog: &Catalog, is_chosen: impl Fn(&StorePath) -> bool) -> Findings {
    let mut findings = Findings::default();
    let mut fighters: Vec<_> = catalog.fighters().filter(|it| is_chosen(it.file())).collect();
    fighters.sort_by_cached_key(|fighter| fighter.figure().model.file());
    for alike in fighters.chunk_by(|a, b| a.figure().model == b.figure().model) {
        let packed = Packed::read(store, &alike[0].figure().model.file());
        for fighter in alike {
            let figure = fighter.figure();
            match packed
                .as_ref()
                .map_err(|cause| figure.model.problem(cause))
                .and_then(|it| figure.fitted(it))
            {
                Ok(info) => findings.fits.push((fighter.clone(), info)),
                Err(problem) => findings.problems.push(problem),
            }
        }
    }
    let found_logos = catalog.navis.values().filter(|navi| navi.logo.is_none() && is_chosen(navi.file()));
    let logos: Vec<_> = found_logos.filter_map(|navi| find_logo(store, navi)).collect();
    let mut verdicts = BTreeMap::new();
    for (medium, art) in catalog.art().chain(logos.iter().map(|logo| (Medium::Picture, logo))) {
        if art.owner().is_some_and(&is_chosen) {
            let verdict = verdicts.entry((medium, art.file())).or_insert_with(|| open(store, medium, art));
            findings.problems.extend(verdict.as_ref().err().map(|cause| art.problem(cause)));
        }
    }
    findings.problems = distinct(findings.problems);
    findings
}

fn open(store: &Store, medium: Medium, art: &Art) -> Result<(), String> {
    match medium {
        Medium::Figure => Ok(()),
        Medium::Model => Packed::read(store, &art.file())?.has_height(),
        Medium::Picture => read_picture(store, &art.file()).map(drop),
        Medium::Music => read_music(store, &art.file()).map(drop),
    }
}

/// The art that is not there, found without opening any.
pub fn missing_art(store: &Store, catalog: &Catalog) -> Vec<Problem> {
    let on_disk = catalog.art().map(|(_, art)| art).filter(|art| art.file().layer > 0);
    distinct(
        on_disk.filter_map(|art| store.find(&art.file()).err().map(|cause| art.problem(cause))).collect(),
    )
}

/// Files that extend one another share its problems.
fn distinct(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort();
    problems.dedup();
    problems
}
