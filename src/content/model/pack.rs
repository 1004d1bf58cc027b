//! Packs a model and its side files into one plain .glb. The engine sees only that, so it reads no other file.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use gltf::{Glb, Gltf, Node};
use serde_json::{Map, Value, json};

use super::materials;
use super::soundness::{self, damaged};
use crate::{Store, StorePath, picture};

const MAX_BYTES: usize = 256 << 20;
const MAX_PIXELS: u64 = 128 << 20;
/// A word of each extension that the game cannot read, and what people call it.
const REFUSED: [(&str, &str); 5] = [
    ("draco", "Draco compression"),
    ("meshopt", "meshopt compression"),
    ("quantization", "quantized meshes"),
    ("webp", "WebP textures"),
    ("basisu", "KTX2 textures"),
];

pub struct Packed {
    pub bytes: Vec<u8>,
    pub(super) gltf: Gltf,
    /// Its shading is painted in.
    pub(super) is_unlit: bool,
}

pub(super) type Object = Map<String, Value>;

impl Packed {
    pub fn read(store: &Store, file: &StorePath) -> Result<Self, String> {
        let bytes = store.read(file, Store::MAX_ART_BYTES).map_err(|error| error.to_string())?;
        let (text, own) = if bytes.starts_with(b"glTF") {
            Glb::from_slice(&bytes).map(|glb| (glb.json, glb.bin)).map_err(damaged)?
        } else {
            (Cow::Borrowed(&bytes[..]), None)
        };
        let text = encoding_rs::UTF_8.decode(&text).0;
        if !text.trim_start().starts_with('{') {
            return Err("it is not a glTF file: export the model as glTF Binary (.glb)".into());
        }
        let mut root: Object = serde_json::from_str(text.trim_end_matches('\0')).map_err(damaged)?;
        if root.get("scenes").is_some_and(Value::is_object) {
            return Err("it is glTF 1: export it again as glTF 2.0".into());
        }
        refuse_extensions(&take(&mut root, "extensionsRequired"))?;
        let mut packer = Packer { store, file, data: Vec::new(), views: take(&mut root, "bufferViews") };
        packer.join_buffers(&take(&mut root, "buffers"), own.as_deref().unwrap_or_default())?;
        let is_unlit = materials::flatten(&mut root);
        packer.join_images(&mut root)?;
        tidy_nodes(&mut root)?;
        root.insert("buffers".into(), json!([{"byteLength": packer.data.len().max(1)}]));
        root.insert("bufferViews".into(), packer.views.into());

        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let json = serde_json::to_vec(&root).map_err(damaged)?.into();
        let bytes = Glb { header, json, bin: Some(packer.data.into()) }.to_vec().map_err(damaged)?;
        Ok(Self { gltf: soundness::parse(&bytes)?, bytes, is_unlit })
    }

    pub(crate) fn has_height(&self) -> Result<(), String> {
        super::Stance::of(self, None).bounds(&[]).map(drop).ok_or_else(|| super::NO_HEIGHT.into())
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = Node<'_>> {
        self.gltf.scenes().flat_map(|scene| scene.nodes())
    }
}

pub(super) fn take(root: &mut Object, list: &str) -> Vec<Value> {
    root.remove(list).and_then(|mut it| it.as_array_mut().map(std::mem::take)).unwrap_or_default()
}

pub(super) fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn side_file(data: &Value) -> Option<&str> {
    data["uri"].as_str().filter(|uri| !uri.starts_with("data:"))
}

/// The others only add to a look that is drawn flat anyway.
fn refuse_extensions(required: &[Value]) -> Result<(), String> {
    let is_required = |word: &str| required.iter().filter_map(Value::as_str).any(|name| name.contains(word));
    match REFUSED.iter().find(|(word, _)| is_required(word)) {
        Some((_, what)) => Err(format!(
            "it uses {what}, which the game cannot read: export it again uncompressed, with PNG or JPEG textures"
        )),
        None => Ok(()),
    }
}

/// Keeps only the scene that the file shows, and gives each node a name of its own.
fn tidy_nodes(root: &mut Object) -> Result<(), String> {
    let shown = root.remove("scene").as_ref().and_then(index).unwrap_or(0);
    let scene =
        take(root, "scenes").into_iter().nth(shown).ok_or("it has no scene: export it with its objects")?;
    root.insert("scenes".into(), json!([{"nodes": scene["nodes"].as_array().unwrap_or(&Vec::new())}]));
    let (mut nodes, mut names) = (take(root, "nodes"), BTreeSet::new());
    for (number, node) in nodes.iter_mut().enumerate() {
        let mut name = node["name"].as_str().unwrap_or("").to_owned();
        while name.is_empty() || !names.insert(name.clone()) {
            name += &format!("#{number}");
        }
        let node = node.as_object_mut().ok_or_else(|| damaged("a node is no object"))?;
        node.retain(|key, _| !["camera", "extensions"].contains(&&**key));
        node.insert("name".into(), name.into());
    }
    root.retain(|key, _| !["cameras", "extensions"].contains(&&**key));
    root.insert("nodes".into(), nodes.into());
    Ok(())
}

struct Packer<'a> {
    store: &'a Store,
    file: &'a StorePath,
    data: Vec<u8>,
    views: Vec<Value>,
}

impl Packer<'_> {
    /// Gives where the bytes start.
    fn append(&mut self, bytes: &[u8]) -> Result<usize, String> {
        let start = self.data.len().next_multiple_of(4);
        if start + bytes.len() > MAX_BYTES {
            return Err(format!(
                "with its side files it is over the limit of {} MiB: make it smaller",
                MAX_BYTES >> 20
            ));
        }
        self.data.resize(start, 0);
        self.data.extend_from_slice(bytes);
        Ok(start)
    }

    fn read_uri(&self, uri: &str) -> Result<Cow<'static, [u8]>, String> {
        if let Some((_, data)) = uri.strip_prefix("data:").and_then(|uri| uri.split_once(";base64,")) {
            return BASE64_STANDARD.decode(data).map(Cow::Owned).map_err(damaged);
        }
        let path = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let read = self.store.read(&self.file.sibling(&path), Store::MAX_ART_BYTES);
        read.map_err(|error| format!("it needs `{path}`, but {error}"))
    }

    fn join_buffers(&mut self, buffers: &[Value], own: &[u8]) -> Result<(), String> {
        let mut spans = Vec::new();
        for buffer in buffers {
            let bytes = buffer["uri"].as_str().map_or(Ok(own.into()), |uri| self.read_uri(uri))?;
            spans.push((self.append(&bytes)?, bytes.len(), side_file(buffer)));
        }
        for view in &mut self.views {
            let &(start, length, side_file) = index(&view["buffer"])
                .and_then(|it| spans.get(it))
                .ok_or_else(|| damaged("some data is in no buffer"))?;
            let offset = index(&view["byteOffset"]).unwrap_or(0);
            if index(&view["byteLength"]).is_none_or(|own| own.saturating_add(offset) > length) {
                return Err(damaged(
                    side_file.map_or("its data ends too soon".into(), |it| format!("`{it}` ends too soon")),
                ));
            }
            (view["buffer"], view["byteOffset"]) = (0.into(), (start + offset).into());
        }
        Ok(())
    }

    /// Gives the view that holds an image, and that view's place in the data.
    fn embed(&mut self, image: &Value) -> Result<(usize, Range<usize>), String> {
        let mut view = index(&image["bufferView"]);
        if let Some(uri) = image["uri"].as_str() {
            let bytes = self.read_uri(uri)?;
            let start = self.append(&bytes)?;
            view = Some(self.views.len());
            self.views.push(json!({"buffer": 0, "byteOffset": start, "byteLength": bytes.len()}));
        }
        let place = |view| {
            let fields: &Value = self.views.get(view)?;
            let start = index(&fields["byteOffset"])?;
            Some((view, start..start + index(&fields["byteLength"])?))
        };
        view.and_then(place).ok_or_else(|| damaged("a texture has no source"))
    }

    /// Every size is checked before any picture is unpacked.
    fn join_images(&mut self, root: &mut Object) -> Result<(), String> {
        let (mut images, mut pictures, mut pixels) = (take(root, "images"), Vec::new(), 0);
        for (number, image) in images.iter_mut().enumerate() {
            let (view, span) = self.embed(image)?;
            let name = side_file(image)
                .or(image["name"].as_str())
                .map_or(number.to_string(), |it| format!("`{it}`"));
            let bytes = &self.data[span.clone()];
            pixels += picture::measure(bytes).map_err(|cause| format!("its texture {name}: {cause}"))?;
            if pixels > MAX_PIXELS {
                return Err(format!(
                    "its textures are over the limit of {} million pixels: scale them down",
                    MAX_PIXELS / 1_000_000
                ));
            }
            let kind = image::guess_format(bytes).map_err(damaged)?.to_mime_type();
            *image = json!({"bufferView": view, "mimeType": kind});
            pictures.push((name, span));
        }
        for (name, span) in pictures {
            picture::unpack(&self.data[span]).map_err(|cause| format!("its texture {name}: {cause}"))?;
        }
        root.insert("images".into(), images.into());
        Ok(())
    }
}
