//! Makes the interface's large plain boxes cheap to draw. A software renderer pays for every pixel of a quad, clear or
//! not, and for whichever picture its batch has.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::{ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType, queue_uinodes};
use image::RgbaImage;

use super::flat::paint_of;

pub(super) fn plugin(app: &mut App) {
    let mut white = paint_of(RgbaImage::from_pixel(1, 1, [u8::MAX; 4].into()));
    // With its pixel kept, it outlives a lost device.
    (white.sampler, white.asset_usage) = (ImageSampler::nearest(), RenderAssetUsages::all());
    let white = White(app.world_mut().resource_mut::<Assets<Image>>().add(white));
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .insert_resource(white)
        .add_systems(Render, lighten_plates.before(queue_uinodes).in_set(RenderSystems::Queue));
}

/// In pixels. A smaller box would not repay a batch of its own.
const LARGE: f32 = 4000.0;

/// The cheapest picture. The engine's own white one joins any batch.
#[derive(Resource)]
struct White(Handle<Image>);

fn lighten_plates(mut nodes: ResMut<ExtractedUiNodes>, white: Res<White>, mut commands: Commands) {
    let mut strips = Vec::new();
    // The engine cannot clip what is turned or scaled.
    let is_plain =
        |it: &&mut ExtractedUiNode| it.image == AssetId::default() && it.transform.matrix2 == Mat2::IDENTITY;
    for node in nodes.uinodes.iter_mut().filter(is_plain) {
        let ExtractedUiItem::Node { color, rect, border, border_radius, node_type, .. } = node.item else {
            continue;
        };
        if rect.size().element_product() < LARGE {
            continue;
        }
        node.image = white.0.id();
        let whole = Rect::from_center_size(node.transform.translation, rect.size());
        // The shader's one radius. A rounded corner keeps within three tenths of it from the square one.
        let corner = 0.3 * border_radius.top_left + 1.0;
        let hole =
            Rect { min: whole.min + border.min_inset + corner, max: whole.max - border.max_inset - corner };
        if !matches!(node_type, NodeType::Border(_)) || hole.is_empty() {
            continue;
        }
        let [first, others @ ..] = frame(whole, hole).map(|it| it.intersect(node.clip.unwrap_or(whole)));
        node.clip = Some(first);
        strips.extend(others.map(|strip| ExtractedUiNode {
            clip: Some(strip),
            render_entity: commands.spawn(TemporaryRenderEntity).id(),
            item: ExtractedUiItem::Node {
                color,
                rect,
                atlas_scaling: None,
                flip_x: false,
                flip_y: false,
                border_radius,
                border,
                node_type,
            },
            ..*node
        }));
    }
    nodes.uinodes.append(&mut strips);
}

/// The top, bottom, left and right of a box, round a hole.
fn frame(whole: Rect, hole: Rect) -> [Rect; 4] {
    [
        Rect::new(whole.min.x, whole.min.y, whole.max.x, hole.min.y),
        Rect::new(whole.min.x, hole.max.y, whole.max.x, whole.max.y),
        Rect::new(whole.min.x, hole.min.y, hole.min.x, hole.max.y),
        Rect::new(hole.max.x, hole.min.y, whole.max.x, hole.max.y),
    ]
}
