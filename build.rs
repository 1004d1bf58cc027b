//! Rebuilds when a built-in file is added or removed, which embedding alone would not notice.

fn main() {
    let asset_folders = ["effects", "encounters", "forms", "music", "shaders", "sounds", "stages", "ui"];
    let asset_folders = asset_folders.map(|folder| format!("assets/{folder}"));
    for folder in ["navis", "chips", "viruses"].map(String::from).iter().chain(&asset_folders) {
        println!("cargo::rerun-if-changed={folder}");
    }
}
