//! Keeps letter pictures few and small. The engine keeps 2 MB for every size that it has ever drawn, and each step in
//! resizing the window brings a dozen new ones.

use bevy::image::ToExtents;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::render::render_resource::TextureDimension;
use bevy::text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontSmoothing, TextLayoutInfo};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        shrink_new_atlases.after(bevy::ui::widget::text_system).before(bevy::asset::AssetEventSystems),
    );
    app.add_systems(Last, drop_old_sizes);
}

/// A quarter of the engine's least picture, and room for 100 letters of the usual size. It adds another to a full one.
const SMALL_SIDE: u32 = 256;

/// The same letters in a small picture, if they fit.
fn repacked(old: &FontAtlas, smoothing: FontSmoothing, images: &mut Assets<Image>) -> Option<FontAtlas> {
    let mut new = FontAtlas::new(images, UVec2::splat(SMALL_SIDE), smoothing);
    for (&key, place) in &old.glyph_to_atlas_index {
        let (rect, whole) = (old.texture_atlas.textures[place.glyph_index], images.get(&old.texture)?);
        let rows = whole.data.as_ref()?.chunks_exact(4 * whole.width() as usize).skip(rect.min.y as usize);
        let rows = rows
            .take(rect.height() as usize)
            .flat_map(|it| &it[4 * rect.min.x as usize..4 * rect.max.x as usize]);
        let (size, format) = (rect.size().to_extents(), whole.texture_descriptor.format);
        let letter = Image::new(size, TextureDimension::D2, rows.copied().collect(), format, default());
        new.add_glyph(images, key, &letter, place.offset, place.is_alpha_mask).ok()?;
    }
    Some(new)
}

fn shrink_new_atlases(
    mut texts: Query<&mut TextLayoutInfo>,
    mut sizes: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    mut tried: Local<HashSet<AssetId<Image>>>,
) {
    tried.retain(|&it| images.contains(it));
    for (size, atlases) in sizes.iter_mut() {
        for atlas in atlases.iter_mut().filter(|it| it.texture_atlas.size.x > SMALL_SIDE) {
            let was = atlas.texture.id();
            let Some(small) =
                tried.insert(was).then(|| repacked(atlas, size.font_smoothing, &mut images)).flatten()
            else {
                continue;
            };
            let rect =
                |it: &FontAtlas, key| it.texture_atlas.textures[it.glyph_to_atlas_index[key].glyph_index];
            let moves: HashMap<_, _> = atlas
                .glyph_to_atlas_index
                .keys()
                .map(|key| (rect(atlas, key).min, rect(&small, key)))
                .collect();
            for mut text in &mut texts {
                let letters = text.bypass_change_detection().glyphs.iter_mut().map(|it| &mut it.atlas_info);
                for letter in letters.filter(|it| it.texture == was) {
                    (letter.texture, letter.rect) =
                        (small.texture.id(), moves[&letter.rect.min.as_uvec2()].as_rect());
                }
            }
            // Before the renderer is sent it.
            images.remove(was);
            *atlas = small;
        }
    }
}

/// Enough for a battle and its draws. Sizes that are on show are kept, however many they are.
const KEPT_SIZES: usize = 20;

fn drop_old_sizes(
    texts: Query<&TextLayoutInfo>,
    mut sizes: ResMut<FontAtlasSet>,
    mut idle_frames: Local<HashMap<FontAtlasKey, u64>>,
) {
    let shown: HashSet<_> = texts.iter().flat_map(|it| &it.glyphs).map(|it| it.atlas_info.texture).collect();
    for (&size, atlases) in sizes.iter() {
        let idle = idle_frames.entry(size).or_default();
        *idle = if atlases.iter().any(|atlas| shown.contains(&atlas.texture.id())) { 0 } else { *idle + 1 };
    }
    while sizes.len() > KEPT_SIZES
        && let Some((&oldest, 1..)) = idle_frames.iter().max_by_key(|&(_, idle)| idle)
    {
        sizes.remove(&oldest);
        idle_frames.remove(&oldest);
    }
}
