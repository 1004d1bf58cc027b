//! `tidewire check`

use std::path::{Path, PathBuf};

use tidewire_battle::Rules;
use tidewire_content::{FighterDef, Layer, ModelInfo, Problem, Store, check_art, find_logo, printable};

use super::{Failure, Game, say};

pub(super) fn check(rules: Rules, mut store: Store, paths: &[PathBuf]) -> Result<(), Failure> {
    let (mut chosen, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        match add_to_store(&mut store, path) {
            Ok(canonical) => chosen.push((path, canonical)),
            Err(error) => problems.push(Problem::new(path.display(), error)),
        }
    }
    let Game { store, catalog, .. } = Game::load(rules, store);
    let holds = |folder: &Path, file: &str| Path::new(file).starts_with(folder);
    let is_chosen =
        |file: &str| paths.is_empty() || chosen.iter().any(|(_, canonical)| holds(canonical, file));

    let files: Vec<_> = catalog.files().map(|file| store.name(file)).filter(|file| is_chosen(file)).collect();
    for (path, _) in chosen.iter().filter(|(_, canonical)| !files.iter().any(|file| holds(canonical, file))) {
        problems.push(Problem::new(
            path.display(),
            "no content file (*.ron) is there: check the ending of its name",
        ));
    }
    let findings = check_art(&store, &catalog, |file| is_chosen(&store.name(file)));
    problems.extend(catalog.problems.iter().filter(|problem| is_chosen(&problem.file)).cloned());
    problems.extend(findings.problems);
    problems.sort();

    for (fighter, info) in findings.fits.iter().filter(|(_, info)| !info.keeps_contract) {
        show_fit(fighter, info, &store)?;
    }
    for lint in catalog.lints.iter().filter(|it| is_chosen(&it.file)) {
        eprintln!("warning: {lint}");
    }
    for problem in &problems {
        eprintln!("{problem}");
    }
    match problems.len() {
        0 => say(format_args!("No problems. Files checked: {}", files.len())),
        1 => Err(Failure::Failed("1 problem".into())),
        count => Err(Failure::Failed(format!("{count} problems"))),
    }
}

fn show_fit(fighter: &FighterDef, info: &ModelInfo, store: &Store) -> Result<(), Failure> {
    let (file, figure) = (store.name(fighter.file()), fighter.figure());
    let mut lines = info.report(&figure.fit);
    if let FighterDef::Navi(navi) = fighter {
        lines.push(match find_logo(store, navi) {
            Some(logo) if navi.logo.is_some() => format!("logo: {:?},", logo.written),
            Some(logo) => format!("logo: {:?}, // guessed: by its name", logo.written),
            None => format!("logo: None, // guessed: there is no {}.logo.png, so its initial shows", navi.id),
        });
    }
    let model = &figure.model.written;
    say(printable(&format!(
        "{file}: `{model}` is fitted like this. To change a guess, copy it into the file."
    )))?;
    lines.iter().try_for_each(|line| say(format_args!("    {}", printable(line))))
}

/// Makes sure that a layer searches the path, and returns it as that layer names it.
fn add_to_store(store: &mut Store, path: &Path) -> std::io::Result<PathBuf> {
    let canonical = path.canonicalize()?;
    if !store.layers.iter().any(|layer| layer.searches(&canonical)) {
        store.layers.push(if canonical.is_dir() { Layer::folder(path)? } else { Layer::around(path)? });
    }
    Ok(canonical)
}
