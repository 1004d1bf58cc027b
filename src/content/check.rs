//! Checks the models, pictures and music that definitions name. The catalog does not open them.

use super::model::ModelInfo;
use super::music::read_music;
use super::navi::find_logo;
use super::{Catalog, Problem, Source, Store, StorePath};

pub fn check_art(store: &Store, catalog: &Catalog) -> Vec<Problem> {
    let model = |file: &StorePath| ModelInfo::read(store, file).map(drop);
    let picture = |file: &StorePath| {
        let bytes = store.read(file, Store::MOST_ART_BYTES).map_err(|error| error.to_string())?;
        super::model::verify_picture(&bytes)
    };
    let mut problems = Vec::new();
    let mut check =
        |owner: &StorePath, named: Option<&String>, open: &dyn Fn(&StorePath) -> Result<(), String>| {
            if let Some(named) = named
                && let Err(cause) = open(&owner.sibling(named))
            {
                problems.push(locate(store, owner, named, format!("cannot use `{named}`: {cause}")));
            }
        };
    for navi in catalog.navis.values() {
        check(&navi.file, Some(&navi.model), &model);
        check(&navi.file, find_logo(store, &navi.file).as_ref(), &picture);
    }
    for virus in catalog.viruses.values() {
        check(&virus.file, Some(&virus.model), &model);
        check(&virus.file, virus.paint.as_ref(), &picture);
    }
    for form in catalog.forms.values() {
        check(&form.file, Some(&form.model), &model);
    }
    for chip in catalog.chips.values().chain(catalog.signals.values()) {
        check(&chip.file, chip.picture.as_ref(), &picture);
        check(&chip.file, chip.appendage.as_ref(), &model);
        check(&chip.file, chip.prop.as_ref(), &model);
    }
    for stage in catalog.stages.values() {
        for named in stage.backdrop.iter().chain(&stage.clouds).chain(&stage.adrift) {
            check(&stage.file, Some(named), &picture);
        }
        check(&stage.file, stage.obstacle_model.as_ref(), &model);
        check(&stage.file, stage.music.as_ref(), &|file| read_music(store, file).map(drop));
    }
    problems
}

fn locate(store: &Store, owner: &StorePath, named: &str, message: String) -> Problem {
    let bytes = store.read(owner, Source::MOST_BYTES).unwrap_or_default();
    match Source::decode(store.name(owner), &bytes) {
        Ok(source) => source.problem_at_string(named, message),
        Err(problem) => problem,
    }
}
