//! `tidewire check`

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};
use tidewire_battle::Rules;
use tidewire_content::{
    Catalog, Clip, FighterDef, Layer, Manifest, Pack, Problem, Store, complain, distinct, find_logo,
    printable,
};
use tidewire_model::{ModelInfo, check_art};
use tidewire_play::languages::Languages;

use super::{Failure, Game, count_problems, say, say_json};

pub(super) fn check(rules: Rules, mut store: Store, paths: &[PathBuf], json: bool) -> Result<(), Failure> {
    let (mut chosen, mut problems, first_new) = (Vec::new(), Vec::new(), store.layers.len() + 1);
    for path in paths {
        match add_to_store(&mut store, path) {
            Ok(canonical) => chosen.push((path, canonical)),
            Err(error) => problems.push(Problem::new(path.display(), error)),
        }
    }
    // A pack that is asked for is checked even if it is turned off.
    store.pack_list.take_if(|_| !paths.is_empty());
    let game = Game::load(rules, store);
    let (Game { store, catalog, .. }, languages) = (&game, Languages::find(&game));
    problems.extend((first_new..=store.layers.len()).flat_map(|it| manifest_problems(store, it, catalog)));
    let holds = |folder: &Path, file: &str| Path::new(file).starts_with(folder);
    let is_chosen =
        |file: &str| paths.is_empty() || chosen.iter().any(|(_, canonical)| holds(canonical, file));

    let files: Vec<_> = catalog
        .files()
        .chain(languages.files())
        .map(|file| store.name(file))
        .filter(|file| is_chosen(file))
        .collect();
    problems.extend(
        catalog
            .problems
            .iter()
            .chain(&languages.problems)
            .filter(|problem| is_chosen(&problem.file))
            .cloned(),
    );
    for (path, canonical) in &chosen {
        if !files.iter().chain(problems.iter().map(|it| &it.file)).any(|file| holds(canonical, file)) {
            let message = "no content file (*.ron) is there: check the ending of its name";
            problems.push(Problem::new(path.display(), message));
        }
    }
    let findings = check_art(store, catalog, |file| is_chosen(&store.name(file)));
    let problems = distinct(problems.into_iter().chain(findings.problems).collect());
    let lints = catalog.lints.iter().cloned().chain(languages.review(&game)).filter(|it| is_chosen(&it.file));
    let warnings = distinct(lints.chain(findings.warnings).collect());

    if json {
        let mut fits: Vec<_> = findings.fits.iter().collect();
        fits.sort_by_key(|it| it.0.id());
        let models: Vec<_> =
            fits.into_iter().map(|(fighter, info)| model_json(fighter, info, store)).collect();
        let [listed, warnings] =
            [&problems, &warnings].map(|all| all.iter().map(problem_json).collect::<Value>());
        say_json(&json!({"files": files.len(), "problems": listed, "warnings": warnings, "models": models}))?;
    } else {
        for (fighter, info) in findings.fits.iter().filter(|(_, info)| !info.keeps_contract) {
            show_fit(fighter, info, store)?;
        }
        warnings.iter().for_each(|it| complain(format_args!("warning: {it}")));
        problems.iter().for_each(complain);
    }
    match problems.len() {
        0 if json => Ok(()),
        0 => say(format_args!("No problems. Files checked: {}", files.len())),
        count => Err(count_problems(count)),
    }
}

/// For a pack that is not in a content folder, where loading would have found these.
fn manifest_problems(store: &Store, layer: usize, catalog: &Catalog) -> Vec<Problem> {
    let root = store.layers[layer - 1].root().display();
    let is_missing = |name: &String| catalog.packs.iter().all(|it| it.id != Pack::id_for(name));
    let missing =
        |name| Problem::new(&root, format!("it needs the pack `{name}`, which is not in a content folder"));
    match Manifest::of(store, layer) {
        Ok(manifest) => {
            manifest.into_iter().flat_map(|it| it.needs).filter(is_missing).map(missing).collect()
        }
        Err(problem) => vec![problem],
    }
}

fn problem_json(problem: &Problem) -> Value {
    let (line, column) = problem.position.unzip();
    json!({"file": problem.file, "line": line, "column": column, "message": problem.message})
}

fn model_json(fighter: &FighterDef, info: &ModelInfo, store: &Store) -> Value {
    let clips: Map<_, _> = Clip::ALL.into_iter().map(|it| (it.name(), json!(info.origin(it)))).collect();
    let bones: Map<_, _> = info.bones.iter().map(|(bone, node)| (bone.name(), json!(node))).collect();
    let size = info.size.to_array().map(|it| (f64::from(it) * 1000.0).round() / 1000.0);
    json!({
        "id": fighter.id(), "file": store.name(&fighter.figure().model.file()), "clips": clips, "bones": bones,
        "scale": info.scale, "turn": info.turn, "size": size, "attach": info.attach, "hidden": info.hidden,
    })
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
    let canonical = dunce::canonicalize(path)?;
    if !store.layers.iter().any(|layer| layer.searches(&canonical)) {
        let is_whole = canonical.is_dir() || Layer::is_zip(&canonical);
        store.layers.push(if is_whole { Layer::open(path)? } else { Layer::around(path)? });
    }
    Ok(canonical)
}
