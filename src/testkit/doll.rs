//! A tiny glTF model to be changed by tests: one lit triangle, 2 units tall.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tidewire_model::{Fitted, Model, ModelInfo, check_art};

use crate::*;

/// A triangle, two times, and two places that are 9 apart.
pub fn doll_data() -> Vec<u8> {
    let numbers = [-0.2, 0.0, 0.0, 0.2, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 9.0f32];
    numbers.into_iter().flat_map(f32::to_le_bytes).collect()
}

/// `changes` replaces whole lists of the file.
pub fn doll(changes: Value) -> Vec<u8> {
    let floats = |offset, count, kind| json!({"bufferView": 0, "byteOffset": offset, "count": count, "type": kind, "componentType": 5126});
    let mut points = floats(0, 3, "VEC3");
    (points["min"], points["max"]) = (json!([-0.2, 0, 0]), json!([0.2, 2, 0]));
    let mut doll = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{}],
        "accessors": [points, floats(36, 2, "SCALAR"), floats(44, 2, "VEC3"), floats(44, 1, "VEC3"), floats(36, 1, "SCALAR")],
        "bufferViews": [{"buffer": 0, "byteLength": 68}],
        "buffers": [{"byteLength": 68, "uri": format!("data:;base64,{}", BASE64_STANDARD.encode(doll_data()))}],
    });
    doll.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    doll.to_string().into()
}

/// An animation of the first node, which stands still or runs off.
pub fn animation(name: &str, runs_off: bool) -> Value {
    let (input, output) = if runs_off { (1, 2) } else { (4, 3) };
    let channel = json!({"sampler": 0, "target": {"node": 0, "path": "translation"}});
    json!({"name": name, "samplers": [{"input": input, "output": output}], "channels": [channel]})
}

pub fn textured(uri: &str) -> Vec<u8> {
    let material = json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}});
    doll(json!({"materials": [material], "textures": [{"source": 0}], "images": [{"uri": uri}]}))
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// How the one navi among these files is fitted, or its one problem.
pub fn fit_among(files: &[(&str, &[u8])]) -> Result<ModelInfo, String> {
    let folder = folder_of(files);
    let (store, catalog) = load(folder.path());
    let mut findings = check_art(&store, &catalog, |file| file.layer > 0);
    match &[catalog.problems, findings.problems].concat()[..] {
        [] => Ok(findings.fits.remove(0).1),
        [problem] => Err(problem.to_string()),
        several => panic!("{several:?}"),
    }
}

/// The navi's `fields` are on its third line.
pub fn fit(model: &[u8], fields: &str) -> Result<ModelInfo, String> {
    let navi = format!("(name: \"N\",\n model: \"n.glb\",\n {fields})");
    fit_among(&[("n.ron", navi.as_bytes()), ("n.glb", model), ("skin.png", &png(4, 4))])
}

/// The same with the model as it is given to the window, which has to have no problem.
pub fn fitted(model: &[u8], fields: &str) -> Fitted {
    let navi = format!("(name: \"N\", model: \"n.glb\", {fields})");
    let folder = folder_of(&[("n.ron", navi.as_bytes()), ("n.glb", model)]);
    let (store, catalog) = load(folder.path());
    let figure = catalog.fighter("n").unwrap().figure();
    tidewire_model::fit(tidewire_model::load(&store, &figure.model.file()).unwrap(), &figure, &store).unwrap()
}

/// Reads the first of the files.
pub fn read(files: &[(&str, &[u8])]) -> Result<Model, String> {
    let folder = folder_of(files);
    let store = built_in_store().with([Layer::folder(folder.path()).unwrap()]);
    tidewire_model::load(&store, &tidewire_content::StorePath { layer: 1, path: files[0].0.into() })
}
