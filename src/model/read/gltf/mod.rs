//! glTF 2, as text or binary, and VRM, which is glTF with a map of its bones.

mod animations;
mod compression;
mod data;
mod document;
mod materials;
mod meshes;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy_math::{Mat4, Vec3};
use serde_json::Value;
use tidewire_content::Bone;

use super::Files;
use crate::model::{Joint, Model, Node, Part, Property, Trs};
use crate::pose::turn_of;
use crate::tidy::{DEEPEST, damaged, verify_counts};
use data::Data;
use document::{Document, index, nth};
use materials::{Mapping, Painter};

/// A word of each extension without which a model would look wrong, and what people call it.
const REFUSED: [(&str, &str); 2] = [("basisu", "KTX2 textures"), ("avif", "AVIF textures")];
const OUR_GENERATOR: &str = "art.models";
const GLB_HEADER: usize = 12;

pub(super) fn read(bytes: &[u8], files: &mut Files) -> Result<Model, String> {
    let (text, own) = match bytes {
        [b'g', b'l', b'T', b'F', 1, ..] => return Err(TOO_OLD.into()),
        // The library takes the header's length on trust.
        [b'g', b'l', b'T', b'F', _, _, _, _, short, 0, 0, 0, ..] if usize::from(*short) < GLB_HEADER => {
            return Err(damaged("its header is wrong"));
        }
        [b'g', b'l', b'T', b'F', ..] => {
            gltf::Glb::from_slice(bytes).map(|it| (it.json, it.bin)).map_err(damaged)?
        }
        _ => (Cow::Borrowed(bytes), None),
    };
    let document = parse(encoding_rs::UTF_8.decode(&text).0.trim_end_matches('\0'))?;
    let data = Data::open(&document, own.as_deref().unwrap_or_default(), files)?;
    let mut model = Model {
        nodes: nodes_of(&document)?,
        is_ours: document.asset["generator"] == OUR_GENERATOR,
        is_made_backward: document.asset["generator"].as_str().is_some_and(|it| it.starts_with("Blockbench")),
        ..Model::default()
    };
    add_vrm(&document, &mut model);
    let mut painter = Painter {
        document: &document,
        data: &data,
        files,
        textures: Default::default(),
        pictures: BTreeMap::new(),
    };
    add_parts(&mut painter, &mut model)?;
    for animation in &document.animations {
        model.animations.push(Arc::new(animations::read(animation, &document.nodes, &data)?));
    }
    painter.textures.finish(&mut model)?;
    Ok(model)
}

const TOO_OLD: &str = "it is glTF 1: export it again as glTF 2.0";

fn parse(text: &str) -> Result<Document, String> {
    let document: Document = serde_json::from_str(text).map_err(|error| {
        let is_old = serde_json::from_str::<Value>(text).is_ok_and(|it| it["scenes"].is_object());
        if is_old { TOO_OLD.into() } else { damaged(error) }
    })?;
    match REFUSED.iter().find(|(word, _)| document.extensions_required.iter().any(|it| it.contains(word))) {
        Some((_, what)) => Err(format!(
            "it uses {what}, which the game cannot read: export it again with PNG, JPEG or WebP textures"
        )),
        None => Ok(document),
    }
}

/// A root of the game's own comes first, so each of the file's nodes is one place further on.
fn nodes_of(document: &Document) -> Result<Vec<Node>, String> {
    verify_counts(document.nodes.len(), 0)?;
    let of_file = document.nodes.iter().map(|it| {
        let (scale, rotation, translation) = match it.matrix {
            Some(matrix) => Mat4::from_cols_array(&matrix).to_scale_rotation_translation(),
            None => {
                (it.scale.map_or(Vec3::ONE, Vec3::from), turn_of(it.rotation.into()), it.translation.into())
            }
        };
        let rest = Trs { translation, rotation: turn_of(rotation.into()), scale };
        Node::new(it.name.clone().unwrap_or_default(), 0, rest)
    });
    let mut nodes: Vec<_> = [Node::new("", 0, Trs::IDENTITY)].into_iter().chain(of_file).collect();
    for (parent, it) in document.nodes.iter().enumerate() {
        for &child in &it.children {
            nth(&document.nodes, child, "a node")?;
            if std::mem::replace(&mut nodes[child + 1].parent, parent + 1) != 0 || child == parent {
                return Err(damaged("its nodes do not form a tree"));
            }
        }
    }
    Ok(nodes)
}

fn add_vrm(document: &Document, model: &mut Model) {
    let (old, new) = (&document.extensions["VRM"], &document.extensions["VRMC_vrm"]);
    let listed = old["humanoid"]["humanBones"].as_array().into_iter().flatten();
    let listed = listed.filter_map(|it| Some((it["bone"].as_str()?, it)));
    let keyed = new["humanoid"]["humanBones"].as_object().into_iter().flatten().map(|it| (&it.0[..], it.1));
    let bone = |(name, it): (&str, &Value)| {
        Some((Bone::named(name)?, index(&it["node"]).filter(|&it| it < document.nodes.len())? + 1))
    };
    model.bones = listed.chain(keyed).filter_map(bone).collect();
    model.turn = [(new, 0.0), (old, 180.0)].into_iter().find(|it| !it.0.is_null()).map(|it| it.1);
}

/// The file's nodes that its scene shows.
fn shown<'a>(document: &'a Document, model: &Model) -> impl Iterator<Item = (usize, &'a document::Node)> {
    let scene = document.scenes.get(document.scene).or(document.scenes.first());
    let is_shown = move |node: usize| {
        let line: Vec<_> =
            model.line_of(node + 1).take(DEEPEST + 1).filter_map(|it| it.checked_sub(1)).collect();
        line.iter().all(|&it| document.nodes[it].extensions["KHR_node_visibility"]["visible"] != false)
            && scene.is_none_or(|scene| line.iter().any(|it| scene.nodes.contains(it)))
    };
    document.nodes.iter().enumerate().filter(move |it| it.1.mesh.is_some() && is_shown(it.0))
}

fn add_parts(painter: &mut Painter, model: &mut Model) -> Result<(), String> {
    let (document, data, is_vrm) = (painter.document, painter.data, model.turn.is_some());
    let (mut parts, mut vertices) = (Vec::new(), 0usize);
    for (number, node) in shown(document, model) {
        let mesh = nth(&document.meshes, node.mesh.unwrap_or(0), "a mesh")?;
        for primitive in &mesh.primitives {
            parts.push((number, node, mesh, primitive));
            let listed = primitive.indices.map(|it| data.accessor(it)).transpose()?;
            let points = primitive.attributes.get("POSITION").map(|&it| data.accessor(it)).transpose()?;
            // Several primitives often share one list of vertices.
            let used = points.map_or(0, |it| it.count.min(listed.map_or(usize::MAX, |it| it.count)));
            vertices = vertices.saturating_add(used.max(3));
            verify_counts(0, vertices)?;
        }
    }
    let targets = document
        .animations
        .iter()
        .flat_map(|it| &it.channels)
        .filter_map(|it| animations::target_of(&it.target));
    let morphed: BTreeSet<_> = targets.filter(|it| it.1 == Property::Weights).map(|it| it.0).collect();
    let mut materials = BTreeMap::new();
    for (number, node, of_file, primitive) in parts {
        let Some(reader) = meshes::Reader::open(primitive, data)? else { continue };
        if let std::collections::btree_map::Entry::Vacant(slot) = materials.entry(primitive.material) {
            let it = primitive
                .material
                .map_or(Ok(&Value::Null), |it| nth(&document.materials, it, "a material"))?;
            let (mut material, mapping) = painter.material(it)?;
            // A VRM says unlit for the readers that lack its toon shading.
            material.is_unlit &= !is_vrm;
            // The game paints some parts of its own models itself.
            let plain = model.is_ours.then_some(Mapping { set: 0, transform: Default::default() });
            slot.insert((model.materials.len(), mapping.or(plain)));
            model.materials.push(material);
        }
        let (material, mapping) = materials[&primitive.material];
        let mut mesh = reader.mesh(mapping, !is_vrm)?;
        reader.add_morphs(
            &mut mesh,
            node.weights.as_ref().unwrap_or(&of_file.weights),
            morphed.contains(&number),
        )?;
        let mut joints = Vec::new();
        if let Some(skin) = node.skin {
            reader.add_weights(&mut mesh)?;
            joints = if mesh.joints.is_empty() { joints } else { joints_of(skin, document, data)? };
        }
        model.parts.push(Part { node: number + 1, material, mesh: Arc::new(mesh), joints });
    }
    Ok(())
}

fn joints_of(skin: usize, document: &Document, data: &Data) -> Result<Vec<Joint>, String> {
    let skin = nth(&document.skins, skin, "a skin")?;
    data.count(16 * skin.joints.len())?;
    let matrices = skin.inverse_bind_matrices.map(|it| data.numbers(it)).transpose()?;
    let joint = |(place, &node): (usize, &usize)| {
        nth(&document.nodes, node, "a joint")?;
        let matrix =
            matrices.as_ref().map(|it| nth(it.as_chunks().0, place, "a joint's place")).transpose()?;
        Ok(Joint { node: node + 1, unbind: matrix.map_or(Mat4::IDENTITY, Mat4::from_cols_array) })
    };
    skin.joints.iter().enumerate().map(joint).collect()
}
