//! Lets go of old letter pictures. The engine keeps 2 MB for every size that it has ever drawn, and each step in
//! resizing the window brings a dozen new ones.

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::text::{FontAtlasKey, FontAtlasSet, TextLayoutInfo};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, drop_old_sizes);
}

/// Enough for a battle. Sizes that are on show are kept, however many they are.
const KEPT_SIZES: usize = 12;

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
