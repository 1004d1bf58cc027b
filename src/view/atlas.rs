//! Packs an effect's frames into one picture, without the clear margins that are nearly half of them.

use bevy::prelude::*;
use image::{GenericImage, RgbaImage, imageops};

/// What is kept of a frame. Each rectangle is in shares of a picture's width and height.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub in_frame: Rect,
    pub in_atlas: Rect,
}

/// A frame, cut down to what can be seen of it.
pub struct Cutting {
    pixels: RgbaImage,
    corner: UVec2,
    whole: UVec2,
}

impl Cutting {
    /// A ring of clear pixels stays, for the edge to fade into.
    pub fn of(sheet: &RgbaImage, frame: URect) -> Self {
        let (whole, mut seen) = (frame.size(), None::<URect>);
        let rows = sheet.chunks_exact(4 * sheet.width() as usize).skip(frame.min.y as usize);
        for (y, row) in (0..whole.y).zip(rows) {
            let row = &row[4 * frame.min.x as usize..4 * frame.max.x as usize];
            let alphas = || row.chunks_exact(4).map(|it| it[3]);
            if let Some((left, right)) = alphas().position(|it| it > 0).zip(alphas().rposition(|it| it > 0)) {
                let line = URect::new(left as u32, y, right as u32 + 1, y + 1);
                seen = Some(seen.map_or(line, |it| it.union(line)));
            }
        }
        let seen = seen.unwrap_or_default();
        let corner = seen.min.saturating_sub(UVec2::ONE);
        let size = (seen.max + 1).min(whole) - corner;
        let start = frame.min + corner;
        Self { pixels: imageops::crop_imm(sheet, start.x, start.y, size.x, size.y).to_image(), corner, whole }
    }

    /// From the middles of its outermost pixels, so that no neighbour bleeds in.
    fn rect_at(&self, corner: UVec2, within: UVec2) -> Rect {
        let [min, max] = [corner, corner + UVec2::from(self.pixels.dimensions())].map(|it| it.as_vec2());
        Rect::from_corners((min + 0.5) / within.as_vec2(), (max - 0.5) / within.as_vec2())
    }
}

/// Side by side, with a cell for each.
pub fn pack(cuttings: &[Cutting]) -> (RgbaImage, Vec<Cell>) {
    let sizes = || cuttings.iter().map(|it| it.pixels.dimensions());
    let size = UVec2::new(sizes().map(|it| it.0).sum(), sizes().map(|it| it.1).max().unwrap_or(1));
    let (mut atlas, mut cells, mut corner) = (RgbaImage::new(size.x, size.y), Vec::new(), UVec2::ZERO);
    for it in cuttings {
        atlas.copy_from(&it.pixels, corner.x, corner.y).expect("the atlas was measured to hold it");
        cells.push(Cell { in_frame: it.rect_at(it.corner, it.whole), in_atlas: it.rect_at(corner, size) });
        corner.x += it.pixels.width();
    }
    (atlas, cells)
}
