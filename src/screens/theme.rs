//! The look of every screen: cream cards with ink borders, and big type.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use crate::content::{Element, Letter, Wind};
use crate::view::Trim;
pub(super) use crate::view::palette::*;

pub(super) const FADED_INK: Color = Color::srgb_u8(0x62, 0x66, 0x7A);
pub(super) const SAND: Color = Color::srgb_u8(0xE8, 0xD8, 0xB0);
/// The gap between the window's edge and what sits by it.
pub(super) const MARGIN: Val = Val::Px(12.0);

const FLAG_PIXELS: f32 = 48.0;

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

pub(super) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub(super) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

pub(super) fn floating(node: Node) -> Node {
    Node { position_type: PositionType::Absolute, ..node }
}

pub(super) fn plate(node: Node, fill: Color, border: f32, radius: f32) -> impl Bundle {
    let node = Node { border: UiRect::all(px(border)), border_radius: BorderRadius::all(px(radius)), ..node };
    (node, BackgroundColor(fill), BorderColor::all(INK))
}

pub(super) fn card(node: Node) -> impl Bundle {
    plate(Node { padding: UiRect::axes(px(12), px(8)), ..node }, CREAM, 3.0, 12.0)
}

pub(super) fn picture(image: Handle<Image>, width: f32, height: f32) -> impl Bundle {
    let image = ImageNode { image_mode: NodeImageMode::Stretch, ..ImageNode::new(image) };
    (
        plate(Node { overflow: Overflow::clip(), ..sized(width, height) }, SAND, 2.0, 0.0),
        children![(Node { flex_grow: 1.0, ..default() }, image)],
    )
}

pub(super) fn icon(image: &Handle<Image>, size: f32) -> impl Bundle + use<> {
    (sized(size, size), ImageNode::new(image.clone()))
}

/// Cuts a name that a file gave down to what its place holds.
pub(super) fn shortened(name: &str, most: usize) -> String {
    let letters = name.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    if name.chars().count() <= most {
        letters.collect()
    } else {
        letters.take(most - 1).chain(['…']).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Theme<'a>(pub &'a Trim);

impl Theme<'_> {
    pub fn text(self, words: impl Into<String>, size: f32, color: Color) -> (Text, TextFont, TextColor) {
        (Text::new(words), TextFont::from_font_size(size).with_font(self.0.font.clone()), TextColor(color))
    }

    /// One line, which never wraps.
    pub fn line(self, words: impl Into<String>, size: f32, color: Color) -> impl Bundle {
        (self.text(words, size, color), TextLayout::no_wrap())
    }

    /// A line with an ink edge, to be read over anything. The parent must centre it.
    pub fn outlined(self, words: &str, size: f32, color: Color, parent: &mut ChildSpawnerCommands) {
        let edge =
            (0..8).map(|eighth| (Vec2::from_angle(eighth as f32 * FRAC_PI_4) * (1.0 + size / 28.0), INK));
        for (offset, color) in edge.chain([(Vec2::ZERO, color)]) {
            let shift = UiTransform::from_translation(Val2::px(offset.x, offset.y));
            parent.spawn((self.line(words.to_owned(), size, color), floating(default()), shift));
        }
    }

    pub fn key_cap(self, label: &str) -> impl Bundle {
        let cap = Node {
            min_width: px(26),
            height: px(26),
            padding: UiRect::horizontal(px(5)),
            justify_content: JustifyContent::Center,
            ..row(0.0)
        };
        (plate(cap, SAFFRON, 2.0, 6.0), children![self.line(label.to_owned(), 16.0, INK)])
    }

    /// A letter's signal flag, with the letter beside it.
    pub fn flag(self, letter: Letter, size: f32) -> impl Bundle {
        let left = f32::from(letter.rank().unwrap_or(26)) * FLAG_PIXELS;
        let flag = ImageNode::new(self.0.flags.clone()).with_rect(Rect::new(
            left,
            0.0,
            left + FLAG_PIXELS,
            FLAG_PIXELS,
        ));
        (row(4.0), children![(sized(size, size), flag), self.line(letter.to_string(), size, INK)])
    }

    /// A pennant on a mast that streams further as the wind rises, and the wind in words.
    pub fn wind(self, wind: Wind) -> impl Bundle {
        let columns = i32::from(wind);
        let (length, words) = match columns {
            0 => (16.0, "Calm".to_owned()),
            ..0 => (16.0 + 16.0 * -columns as f32, format!("Wind ← {}", -columns)),
            _ => (16.0 + 16.0 * columns as f32, format!("Wind → {columns}")),
        };
        let cloth = ImageNode {
            flip_x: columns < 0,
            image_mode: NodeImageMode::Stretch,
            ..ImageNode::new(self.0.pennant.clone())
        };
        let direction = if columns < 0 { FlexDirection::RowReverse } else { FlexDirection::Row };
        let mast = (
            Node { flex_direction: direction, ..default() },
            children![(sized(3.0, 28.0), BackgroundColor(INK)), (sized(length, 18.0), cloth)],
        );
        (row(8.0), children![mast, self.line(words, 20.0, INK)])
    }

    pub fn element(self, element: Element) -> Handle<Image> {
        let Trim { brine, ember, gale, spark, .. } = self.0;
        [brine, ember, gale, spark][element as usize].clone()
    }

    pub fn rope(self) -> impl Bundle {
        let image_mode = NodeImageMode::Tiled { tile_x: true, tile_y: false, stretch_value: 0.5 };
        (
            Node { height: px(8), width: percent(100), flex_shrink: 0.0, ..default() },
            ImageNode { image_mode, ..ImageNode::new(self.0.rope.clone()) },
        )
    }
}
