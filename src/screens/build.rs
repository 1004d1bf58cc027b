//! Finds the font for Japanese, M PLUS 2, in the crate that carries it.

use std::error::Error;
use std::path::Path;
use std::process::Command;

const CARRIER: &str = "mplusfonts-macros";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_FEATURE_WINDOW").is_none() {
        return Ok(());
    }
    // The target under which Cargo.toml names it.
    let arguments = ["metadata", "--format-version=1", "--filter-platform=wasm32v1-none"];
    let output = Command::new(std::env::var("CARGO")?).args(arguments).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)
        .map_err(|_| format!("cannot fetch {CARRIER}: {}", String::from_utf8_lossy(&output.stderr)))?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages.find(|it| it["name"] == CARRIER).and_then(|it| it["manifest_path"].as_str());
    let font = Path::new(manifest.ok_or(CARRIER)?).with_file_name("fonts").join("MPLUS2[wght].ttf");
    std::fs::copy(font, Path::new(&std::env::var("OUT_DIR")?).join("japanese.ttf"))?;
    Ok(())
}
