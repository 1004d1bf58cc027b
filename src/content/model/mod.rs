//! Opens a glTF model without the engine, checks it, and works out how it meets the model contract.

mod bounds;
mod clips;

use std::borrow::Cow;
use std::ops::RangeInclusive;

pub use clips::Clip;
use gltf::{Gltf, Node};

use super::{Store, StorePath};

/// Begins the name of an arm mode's node, and of the clip that unfolds it.
pub const ARM: &str = "ARM_";
const MOST_JOINTS: usize = 256;
/// Heights, in panels, that are taken as meant. Any other model is scaled to one panel.
const USUAL_HEIGHTS: RangeInclusive<f32> = 0.5..=1.3;

#[derive(Clone, Debug)]
pub struct ModelInfo {
    pub scale: f32,
    /// Height after scaling.
    pub height: f32,
    /// The lowest point before scaling.
    pub floor: f32,
    /// For each clip of the contract that the model has, the index of its animation.
    pub clips: Vec<(Clip, usize)>,
    /// For each arm mode that unfolds, the index of its animation.
    pub morphs: Vec<(String, usize)>,
    /// The node that carries appendages.
    pub attach: Option<String>,
    /// Held things beyond the first in each hand.
    pub spares: Vec<String>,
}

impl ModelInfo {
    pub fn read(store: &Store, file: &StorePath) -> Result<Self, String> {
        let bytes = store.read(file, Store::MOST_ART_BYTES).map_err(|error| error.to_string())?;
        let gltf = parse(&bytes).map_err(|error| format!("it is not a sound glTF file: {error}"))?;
        if gltf.skins().any(|skin| skin.joints().count() > MOST_JOINTS) {
            return Err(format!("it has more than {MOST_JOINTS} joints"));
        }
        let buffers: Vec<_> = gltf
            .buffers()
            .map(|buffer| read_buffer(store, file, &gltf, &buffer))
            .collect::<Result<_, _>>()?;
        for image in gltf.images() {
            match image.source() {
                gltf::image::Source::Uri { uri, .. } => verify_picture(&read_uri(store, file, uri)?)?,
                gltf::image::Source::View { view, .. } => {
                    let bytes = buffers[view.buffer().index()].get(view.offset()..).unwrap_or_default();
                    verify_picture(bytes.get(..view.length()).ok_or("a texture is cut off")?)?;
                }
            }
        }
        let (floor, top) = bounds::vertical(&gltf, &buffers)?;
        let scale = if USUAL_HEIGHTS.contains(&(top - floor)) { 1.0 } else { 1.0 / (top - floor) };
        let names = Vec::from_iter(gltf.animations().map(|clip| clip.name().unwrap_or("")));
        Ok(Self {
            scale,
            height: (top - floor) * scale,
            floor,
            clips: clips::match_names(&names),
            morphs: names
                .iter()
                .zip(0..)
                .filter_map(|(name, index)| Some((name.strip_prefix(ARM)?.into(), index)))
                .collect(),
            attach: attach_point(&gltf),
            spares: gltf
                .nodes()
                .filter(|node| node.mesh().is_none() && plain_name(node).contains("hand"))
                .flat_map(spares)
                .collect(),
        })
    }
}

/// First refuses the two faults that the gltf crate panics on rather than reports.
fn parse(bytes: &[u8]) -> Result<Gltf, Box<dyn std::error::Error>> {
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes)?;
    let json = document.into_json();
    let mut attributes =
        json.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    if attributes.any(|accessor| accessor.value() >= json.accessors.len()) {
        return Err("a mesh names data that is not there".into());
    }
    if !json.images.iter().all(|image| {
        if image.buffer_view.is_some() { image.mime_type.is_some() } else { image.uri.is_some() }
    }) {
        return Err("a texture has no source or no type".into());
    }
    Ok(Gltf { document: gltf::Document::from_json(json)?, blob })
}

pub(super) fn verify_picture(bytes: &[u8]) -> Result<(), String> {
    image::load_from_memory(bytes)
        .map(drop)
        .map_err(|error| format!("not a sound PNG or JPEG picture: {error}"))
}

fn read_buffer<'a>(
    store: &Store,
    file: &StorePath,
    gltf: &'a Gltf,
    buffer: &gltf::Buffer,
) -> Result<Cow<'a, [u8]>, String> {
    let bytes = match buffer.source() {
        gltf::buffer::Source::Bin => Cow::Borrowed(gltf.blob.as_deref().unwrap_or_default()),
        gltf::buffer::Source::Uri(uri) => read_uri(store, file, uri)?,
    };
    if bytes.len() < buffer.length() { Err("its mesh data is cut off".into()) } else { Ok(bytes) }
}

fn read_uri(store: &Store, file: &StorePath, uri: &str) -> Result<Cow<'static, [u8]>, String> {
    use base64::prelude::{BASE64_STANDARD, Engine};
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|uri| uri.split_once(";base64,")) {
        return BASE64_STANDARD
            .decode(data)
            .map(Cow::Owned)
            .map_err(|error| format!("its embedded data: {error}"));
    }
    let path = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
    store
        .read(&file.sibling(&path), Store::MOST_ART_BYTES)
        .map_err(|error| format!("it needs `{path}`: {error}"))
}

/// A node's name in lower case, without separators.
fn plain_name(node: &Node) -> String {
    node.name().unwrap_or("").to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn attach_point(gltf: &Gltf) -> Option<String> {
    let likely_endings = ["attach", "handslotr", "handr", "righthand", "handright", "armright", "rightarm"];
    let node =
        likely_endings.iter().find_map(|ending| gltf.nodes().find(|node| plain_name(node).ends_with(ending)));
    node?.name().map(String::from)
}

fn spares(hand: Node<'_>) -> impl Iterator<Item = String> {
    let held = hand.children().filter(|child| child.mesh().is_some()).filter_map(|child| child.name());
    held.filter(|name| !name.starts_with(ARM)).skip(1).map(String::from)
}
