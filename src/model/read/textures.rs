//! Gathers the pictures that a model's materials show. Every size is checked before any is unpacked.

use std::sync::Arc;

use bevy_math::{Vec2, Vec3};
use image::imageops;
use tidewire_content::{measure_picture, unpack_picture};

use crate::model::{Alpha, Model, Texture, Wrap, srgb};

const MAX_PIXELS: u64 = 128 << 20;
/// The cabin shows a navi some 500 pixels tall.
const LONGEST_SIDE: u32 = 1024;

/// A texture that is still to be made.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Recipe {
    pub picture: usize,
    pub wrap: [Wrap; 2],
    pub is_crisp: bool,
    /// The colour that multiplies it, and a picture of what glows on it, with the glow's colour.
    pub glow: Option<(Vec3, usize, Vec3)>,
}

#[derive(Default)]
pub(super) struct Textures {
    /// Each with the name that messages call it by.
    pictures: Vec<(String, Vec<u8>)>,
    recipes: Vec<Recipe>,
    pixels: u64,
}

fn at_fault(name: &str, cause: String) -> String {
    format!("its texture {name}: {cause}")
}

impl Textures {
    pub fn add_picture(&mut self, name: String, bytes: Vec<u8>) -> Result<usize, String> {
        self.pixels += measure_picture(&bytes, name.trim_matches('`')).map_err(|it| at_fault(&name, it))?;
        self.pictures.push((name, bytes));
        Ok(self.pictures.len() - 1)
    }

    pub fn add(&mut self, recipe: Recipe) -> usize {
        self.recipes.iter().position(|it| *it == recipe).unwrap_or_else(|| {
            self.recipes.push(recipe);
            self.recipes.len() - 1
        })
    }

    /// Gives the model its textures. A material whose paint is nowhere clear becomes opaque.
    pub fn finish(self, model: &mut Model) -> Result<(), String> {
        let made =
            self.recipes.len().saturating_sub(self.pictures.len()) as u64 * u64::from(LONGEST_SIDE).pow(2);
        if self.pixels + made > MAX_PIXELS {
            let limit = MAX_PIXELS / 1_000_000;
            return Err(format!(
                "its textures are over the limit of {limit} million pixels: scale them down"
            ));
        }
        let pictures =
            self.pictures.iter().map(|(name, bytes)| unpack(name, bytes).map_err(|it| at_fault(name, it)));
        let pictures = pictures.collect::<Result<Vec<_>, _>>()?;
        for Recipe { picture, wrap, is_crisp, glow } in self.recipes {
            let mut texture = Texture { wrap, is_crisp, ..pictures[picture].clone() };
            if let Some((tint, glow, color)) = glow {
                add_glow(&mut texture, tint, &pictures[glow], color);
            }
            model.textures.push(Arc::new(texture));
        }
        let is_clear = |it: &Arc<Texture>| it.pixels.iter().skip(3).step_by(4).any(|&alpha| alpha < 250);
        let are_clear: Vec<_> = model.textures.iter().map(is_clear).collect();
        for (number, material) in model.materials.iter_mut().enumerate() {
            let mut colors =
                model.parts.iter().filter(|it| it.material == number).flat_map(|it| &it.mesh.colors);
            let is_solid = material.color.w > 0.99 && colors.all(|it| it.w > 0.99);
            let is_all_hole = matches!(material.alpha, Alpha::Mask(cutoff) if cutoff > 1.0);
            if is_solid && !is_all_hole && material.texture.is_none_or(|it| !are_clear[it]) {
                material.alpha = Alpha::Opaque;
            }
        }
        Ok(())
    }
}

fn unpack(name: &str, bytes: &[u8]) -> Result<Texture, String> {
    let mut image = unpack_picture(bytes, name.trim_matches('`'))?.into_rgba8();
    let times = image.width().max(image.height()).div_ceil(LONGEST_SIDE);
    if times > 1 {
        image = imageops::thumbnail(&image, image.width().div_ceil(times), image.height().div_ceil(times));
    }
    Ok(Texture {
        size: image.dimensions().into(),
        pixels: image.into_raw(),
        wrap: Default::default(),
        is_crisp: false,
    })
}

fn add_glow(texture: &mut Texture, tint: Vec3, glow: &Texture, color: Vec3) {
    let ([width, height], plain) = (texture.size.map(|it| it as usize), texture.clone());
    for (place, pixel) in texture.pixels.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let uv = (Vec2::new((place % width) as f32, (place / width) as f32) + 0.5)
            / Vec2::new(width as f32, height as f32);
        let lit = plain.at(uv).truncate() * tint + glow.at(uv).truncate() * color;
        pixel[..3].copy_from_slice(&lit.to_array().map(|it| (srgb(it) * 255.0).round() as u8));
    }
}
