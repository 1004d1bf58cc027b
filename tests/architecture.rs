//! No two modules of a crate import each other. Between crates, cargo sees to that.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

type Imports = BTreeMap<String, BTreeSet<String>>;

fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.lines().filter_map(|line| line.split("//").next()).collect::<Vec<_>>().join("\n")
}

/// The names that follow each `prefix`: one, or all those in braces.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let words =
        |text: &'a str| text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty());
    code.split(prefix).skip(1).flat_map(move |rest| match rest.strip_prefix('{') {
        Some(group) => words(group.split(';').next().unwrap()).collect(),
        None => words(rest).take(1).collect::<Vec<_>>(),
    })
}

/// What each top module imports, by its own path or through a name that the root exports.
fn imports(root: &Path) -> Imports {
    let (folder, root_code) = (root.parent().unwrap(), code_of(root));
    let mut module_of = BTreeMap::new();
    for module in names_after(&root_code, "mod ") {
        let exports =
            names_after(&root_code, &format!("use {module}::")).map(String::from).collect::<Vec<_>>();
        module_of.extend(exports.into_iter().chain([module.into()]).map(|name| (name, module)));
    }
    let mut imports = Imports::new();
    for file in WalkDir::new(folder).into_iter().map(|it| it.unwrap().into_path()) {
        let path = file.strip_prefix(folder).unwrap().with_extension("");
        let parts: Vec<_> = path.iter().map(|it| it.to_str().unwrap()).filter(|&it| it != "mod").collect();
        let Some(&module) = parts.first().filter(|&&it| module_of.get(it) == Some(&it)) else { continue };
        if file.extension().is_some_and(|it| it == "rs") {
            let (code, up) = (code_of(&file), "super::".repeat(parts.len()));
            let names = names_after(&code, "crate::").chain(names_after(&code, &up));
            let others = names.filter_map(|name| module_of.get(name)).filter(|&&other| other != module);
            imports.entry(module.into()).or_default().extend(others.map(|&it| it.into()));
        }
    }
    imports
}

/// What is left when modules that import nothing, and those that nothing imports, are taken away again and again.
fn cycles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|module, its| {
            its.retain(|other| before.contains_key(other));
            !its.is_empty() && before.values().any(|theirs| theirs.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    let crates = ["tick", "characters", "places", "play", "view", "screens"].map(|it| format!("{it}/lib.rs"));
    for root in crates.into_iter().chain(["cli/mod.rs".into()]) {
        let imports = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(&root));
        assert!(!imports.is_empty(), "{root} has no modules");
        assert_eq!(cycles(imports), Imports::new(), "in {root}");
    }
}

#[test]
fn a_cycle_through_a_folder_and_an_exported_name_is_found() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, code) in [
        ("lib.rs", "mod a; mod b; mod c; pub use a::{One, Two};"),
        ("a.rs", "use super::{b, c};"),
        ("b/inner.rs", "use crate::Two;"),
        ("c.rs", "// crate::a"),
    ] {
        fs::write(folder.path().join(name), code).unwrap();
    }
    assert_eq!(cycles(imports(&folder.path().join("lib.rs"))).into_keys().collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn a_duel_uses_no_float_function_that_differs_between_systems() {
    let places = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/places");
    let files = ["duel", "terrain.rs", "walking.rs"].into_iter().flat_map(|it| WalkDir::new(places.join(it)));
    let inexact = "sin cos tan sin_cos asin acos atan atan2 exp exp2 ln log2 powf powi hypot cbrt from_angle to_angle angle_to";
    for file in files.map(|it| it.unwrap().into_path()).filter(|it| it.is_file()) {
        let code = code_of(&file);
        let is_called =
            |name: &&str| [".", "::"].iter().any(|before| code.contains(&format!("{before}{name}(")));
        assert_eq!(inexact.split(' ').find(is_called), None, "in {}", file.display());
    }
}
