//! Reduces glTF materials to what the flat style shows: a colour, a texture, and what is clear.

use std::collections::BTreeMap;

use bevy_math::{Affine2, Vec2, Vec3, Vec4};
use serde_json::Value;

use super::data::{Data, read_uri};
use super::document::{Document, index, nth};
use crate::model::{Alpha, Material, Wrap};
use crate::read::Files;
use crate::read::textures::{Recipe, Textures};

const NEAREST: u32 = 9728;
const CLAMP: u64 = 33071;
const MIRROR: u64 = 33648;
/// How much clear glass hides of what is behind it.
const GLASS_ALPHA: f32 = 0.2;

/// Which of a mesh's texture coordinates a material uses, and how it moves them.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mapping {
    pub set: usize,
    pub transform: Affine2,
}

pub(super) struct Painter<'a, 'b> {
    pub document: &'a Document,
    pub data: &'a Data<'a>,
    pub files: &'a mut Files<'b>,
    pub textures: Textures,
    /// By the file's number for each.
    pub pictures: BTreeMap<usize, usize>,
}

fn number(value: &Value, otherwise: f32) -> f32 {
    value.as_f64().map_or(otherwise, |it| it as f32)
}

fn color_of(value: &Value, otherwise: f32) -> Vec4 {
    Vec4::from_array([0, 1, 2, 3].map(|at| number(&value[at], otherwise))).max(Vec4::ZERO).min(Vec4::ONE)
}

fn mapping_of(info: &Value) -> Mapping {
    let moved = &info["extensions"]["KHR_texture_transform"];
    let pair = |name: &str, otherwise| Vec2::from([0, 1].map(|at| number(&moved[name][at], otherwise)));
    let (scale, turn, offset) = (pair("scale", 1.0), -number(&moved["rotation"], 0.0), pair("offset", 0.0));
    let set = index(&moved["texCoord"]).or(index(&info["texCoord"])).unwrap_or(0);
    Mapping { set, transform: Affine2::from_scale_angle_translation(scale, turn, offset) }
}

impl Painter<'_, '_> {
    pub fn material(&mut self, it: &Value) -> Result<(Material, Option<Mapping>), String> {
        let (extensions, metal) = (&it["extensions"], &it["pbrMetallicRoughness"]);
        let (mut color, paint) = match &extensions["KHR_materials_pbrSpecularGlossiness"] {
            Value::Null => (color_of(&metal["baseColorFactor"], 1.0), &metal["baseColorTexture"]),
            gloss => (color_of(&gloss["diffuseFactor"], 1.0), &gloss["diffuseTexture"]),
        };
        let (is_unlit, mut painted) = (!extensions["KHR_materials_unlit"].is_null(), self.recipe(paint)?);
        let glow = if is_unlit { Vec3::ZERO } else { color_of(&it["emissiveFactor"], 0.0).truncate() };
        let glowing = if glow == Vec3::ZERO { None } else { self.recipe(&it["emissiveTexture"])? };
        let is_black = color.truncate().max_element() < 0.01;
        match (&mut painted, glowing) {
            (_, Some(glowing)) if is_black => (painted, color) = (Some(glowing), glow.extend(color.w)),
            (Some((recipe, mapping)), Some((glowing, its))) if *mapping == its => {
                recipe.glow = Some((color.truncate(), glowing.picture, glow));
                color = Vec3::ONE.extend(color.w);
            }
            // Flat paint has no picture to add the glow to, so it gives way only if it is dark.
            (None, Some(glowing)) if color.truncate().max_element() < 0.1 => {
                (painted, color) = (Some(glowing), glow.extend(color.w));
            }
            (None, None) => color = (color + glow.extend(0.0)).min(Vec4::ONE),
            _ => {}
        }
        let mut alpha = match it["alphaMode"].as_str() {
            Some("MASK") => Alpha::Mask(number(&it["alphaCutoff"], 0.5)),
            Some("BLEND") => Alpha::Blend,
            _ => Alpha::Opaque,
        };
        let glass = &extensions["KHR_materials_transmission"];
        let clearness = number(&glass["transmissionFactor"], 0.0).clamp(0.0, 1.0);
        if clearness > 0.0 && glass["transmissionTexture"].is_null() {
            (alpha, color.w) = (Alpha::Blend, color.w * (1.0 - clearness * (1.0 - GLASS_ALPHA)));
        }
        let texture = painted.map(|it| self.textures.add(it.0));
        let material = Material { color, texture, alpha, is_two_sided: it["doubleSided"] == true, is_unlit };
        Ok((material, painted.map(|it| it.1)))
    }

    /// None where there is no texture, or one with no picture, which the spec allows.
    fn recipe(&mut self, info: &Value) -> Result<Option<(Recipe, Mapping)>, String> {
        let Some(texture) = index(&info["index"]) else { return Ok(None) };
        let texture = nth(&self.document.textures, texture, "a texture")?;
        let source =
            index(&texture["extensions"]["EXT_texture_webp"]["source"]).or(index(&texture["source"]));
        let Some(picture) = source.map(|it| self.picture(it)).transpose()?.flatten() else { return Ok(None) };
        let sampler =
            index(&texture["sampler"]).and_then(|it| self.document.samplers.get(it)).unwrap_or(&Value::Null);
        let wrap = ["wrapS", "wrapT"].map(|axis| match sampler[axis].as_u64() {
            Some(CLAMP) => Wrap::Clamp,
            Some(MIRROR) => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        let recipe = Recipe { picture, wrap, is_crisp: sampler["magFilter"] == NEAREST, glow: None };
        Ok(Some((recipe, mapping_of(info))))
    }

    fn picture(&mut self, number: usize) -> Result<Option<usize>, String> {
        if let Some(&known) = self.pictures.get(&number) {
            return Ok(Some(known));
        }
        let image = nth(&self.document.images, number, "a picture")?;
        let bytes = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => read_uri(uri, self.files)?.into_owned(),
            (None, Some(view)) => {
                self.files.count(self.data.view(view)?.len())?;
                self.data.view(view)?.into()
            }
            (None, None) => return Ok(None),
        };
        let name = image.uri.as_ref().filter(|it| !it.starts_with("data:")).or(image.name.as_ref());
        let picture =
            self.textures.add_picture(name.map_or(number.to_string(), |it| format!("`{it}`")), bytes)?;
        self.pictures.insert(number, picture);
        Ok(Some(picture))
    }
}
