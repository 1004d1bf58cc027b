//! Checks the models, pictures and music that definitions name. The catalog does not open them.

use std::collections::BTreeMap;

use tidewire_content::{
    Art, Catalog, FighterDef, Medium, Problem, Store, StorePath, distinct, find_logo, read_music,
    read_picture,
};

use crate::{Model, ModelInfo, fit, load};

#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    /// About models that show, but not all as meant.
    pub warnings: Vec<Problem>,
    /// How each fighter's model is fitted.
    pub fits: Vec<(FighterDef, ModelInfo)>,
}

impl Model {
    pub fn warnings_at<'a>(&'a self, art: &'a Art) -> impl Iterator<Item = Problem> {
        self.warnings.iter().map(|it| art.remark(format!("`{}`: {it}", art.written)))
    }
}

/// Opens the art that the chosen files name, each piece once.
pub fn check_art(store: &Store, catalog: &Catalog, is_chosen: impl Fn(&StorePath) -> bool) -> Findings {
    let mut findings = Findings::default();
    let mut fighters: Vec<_> = catalog.fighters().filter(|it| is_chosen(it.file())).collect();
    fighters.sort_by_cached_key(|fighter| fighter.figure().model.file());
    for alike in fighters.chunk_by(|a, b| a.figure().model == b.figure().model) {
        let model = load(store, &alike[0].figure().model.file());
        for (fighter, figure) in alike.iter().map(|it| (it, it.figure())) {
            findings.warnings.extend(model.iter().flat_map(|it| it.warnings_at(&figure.model)));
            let model = model.clone().map_err(|cause| vec![figure.model.problem(cause)]);
            match model.and_then(|it| fit(it, &figure, store)) {
                Ok(fitted) => findings.fits.push((fighter.clone(), fitted.info)),
                Err(problems) => findings.problems.extend(problems),
            }
        }
    }
    let found_logos = catalog.navis.values().filter(|navi| navi.logo.is_none() && is_chosen(navi.file()));
    let logos: Vec<_> = found_logos.filter_map(|navi| find_logo(store, navi)).collect();
    let (mut verdicts, refused) = (BTreeMap::new(), catalog.refused_art.iter().map(|it| (it.0, &it.1)));
    // A fighter's model is opened above, unless its file was refused.
    let named = catalog.art().filter(|it| it.0 != Medium::Figure).chain(refused);
    for (medium, art) in named.chain(logos.iter().map(|logo| (Medium::Picture, logo))) {
        if art.owner().is_some_and(&is_chosen) {
            let verdict = verdicts
                .entry((medium, art.file()))
                .or_insert_with(|| open(store, medium, art, &mut findings));
            findings.problems.extend(verdict.as_ref().err().map(|cause| art.problem(cause)));
        }
    }
    Findings { problems: distinct(findings.problems), warnings: distinct(findings.warnings), ..findings }
}

fn open(store: &Store, medium: Medium, art: &Art, findings: &mut Findings) -> Result<(), String> {
    match medium {
        Medium::Figure | Medium::Model => {
            let model = load(store, &art.file())?;
            findings.warnings.extend(model.warnings_at(art));
            findings.problems.extend(fit(model, &art.clone().into(), store).err().into_iter().flatten());
            Ok(())
        }
        Medium::Picture => read_picture(store, &art.file()).map(drop),
        Medium::Music => read_music(store, &art.file()).map(drop),
    }
}
