//! Embedding alone would not notice a new file, so one list says both what is embedded and what is watched.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

/// The rest of assets/ is where players drop their own files, which must not be built in.
const FOLDERS: [&str; 21] = [
    "navis",
    "chips",
    "viruses",
    "assets/effects",
    "assets/encounters",
    "assets/events",
    "assets/feats",
    "assets/fittings",
    "assets/forms",
    "assets/languages",
    "assets/motion",
    "assets/music",
    "assets/seas",
    "assets/shaders",
    "assets/sounds",
    "assets/stages",
    "assets/story",
    "assets/traits",
    "assets/ui",
    "assets/upgrades",
    "assets/voyage",
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut code = String::from("[");
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed=../../{folder}");
        let place = format!("#[folder = \"../../{folder}\"] #[prefix = \"{folder}/\"]");
        writeln!(code, "{{ #[derive(Embed)] {place} struct Folder; files_of::<Folder>() }},")?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("folders.rs"), code + "]")?)
}
