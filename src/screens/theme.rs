//! The look of every screen: cream cards with ink borders and brass corners, rope, flags and big type.

use bevy::prelude::*;
use tidewire_content::{Element, Letter};
use tidewire_view::{Frame, Trim};

use super::smear::Smeared;
use super::text_fit::fit;

pub(super) use tidewire_view::palette::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_corners.after(Frame::Overlay).run_if(resource_exists::<Trim>));
}

pub(super) const FADED_INK: Color = Color::srgb_u8(0x62, 0x66, 0x7A);
pub(super) const SAND: Color = Color::srgb_u8(0xE8, 0xD8, 0xB0);
/// For a gain, on cream and on ink.
pub(super) const DEEP_GREEN: Color = Color::srgb_u8(0x14, 0x75, 0x5F);
/// For a cost, on saffron too.
pub(super) const DEEP_RED: Color = Color::srgb_u8(0xA8, 0x24, 0x14);
pub(super) const MINT: Color = Color::srgb_u8(0x8F, 0xF0, 0xC8);
pub(super) const GREY: Color = Color::srgb_u8(0xC9, 0xC9, 0xCF);
/// The gap between the window's edge and what sits by it.
pub(super) const MARGIN: Val = Val::Px(12.0);

const FLAG_PIXELS: f32 = 72.0;
const BORDER: f32 = 3.0;
/// A card's lower border is thicker, as if it stood off the page.
const FOOT: f32 = 6.0;

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// A row whose first and last things are at its ends.
pub(super) fn spread(gap: f32) -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(gap) }
}

pub(super) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub(super) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

pub(super) fn centred(node: Node) -> Node {
    Node { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..node }
}

pub(super) fn floating(node: Node) -> Node {
    Node { position_type: PositionType::Absolute, ..node }
}

pub(super) fn plate(node: Node, fill: Color, border: f32, radius: f32) -> impl Bundle {
    let node = Node { border: UiRect::all(px(border)), border_radius: BorderRadius::all(px(radius)), ..node };
    (node, BackgroundColor(fill), BorderColor::all(INK))
}

/// On a card that hangs from the window's top. The camera keeps the raft's fighters under all of them.
#[derive(Component)]
pub(super) struct Overhead;

#[derive(Component)]
struct Card;

pub(super) fn card(node: Node) -> impl Bundle {
    let border = UiRect::all(px(BORDER)).with_bottom(px(FOOT));
    let node = Node {
        padding: UiRect::axes(px(14), px(6)),
        border,
        border_radius: BorderRadius::all(px(12)),
        ..node
    };
    (Card, node, BackgroundColor(CREAM), BorderColor::all(INK))
}

fn fit_corners(cards: Query<Entity, Added<Card>>, trim: Res<Trim>, mut commands: Commands) {
    for card in &cards {
        for (flip_x, flip_y) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut node = floating(sized(22.0, 22.0));
            *(if flip_x { &mut node.right } else { &mut node.left }) = px(-BORDER);
            *(if flip_y { &mut node.bottom } else { &mut node.top }) = px(-BORDER);
            commands.spawn((node, ImageNode { flip_x, flip_y, ..stretched(&trim.corner) }, ChildOf(card)));
        }
    }
}

pub(super) fn stretched(image: &Handle<Image>) -> ImageNode {
    ImageNode { image_mode: NodeImageMode::Stretch, ..ImageNode::new(image.clone()) }
}

pub(super) fn picture(image: Handle<Image>, width: f32, height: f32) -> impl Bundle {
    let inner = Node { flex_grow: 1.0, border_radius: BorderRadius::all(px(3)), ..default() };
    (plate(sized(width, height), SAND, 2.0, 5.0), children![(inner, stretched(&image))])
}

pub(super) fn icon(image: &Handle<Image>, size: f32) -> impl Bundle + use<> {
    (sized(size, size), ImageNode::new(image.clone()))
}

/// Its parent sets its height. It keeps its room even when everything is in view.
pub(super) fn scroll_bar(top: usize, shown: usize, count: usize, parent: &mut ChildSpawnerCommands) {
    let round = Node { width: px(8), border_radius: BorderRadius::MAX, ..default() };
    let mut track = parent.spawn(round.clone());
    if count > shown {
        let share = |rows: usize| percent(100.0 * rows as f32 / count as f32);
        let thumb = Node { top: share(top), height: share(shown), ..floating(round) };
        track.insert(BackgroundColor(SAND)).with_child((thumb, BackgroundColor(BRASS)));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Theme<'a>(pub &'a Trim);

impl Theme<'_> {
    /// Words of the game's own, which are known to fit.
    pub fn line(
        self,
        words: impl Into<String>,
        size: f32,
        color: Color,
    ) -> (Text, TextFont, TextColor, TextLayout) {
        // Our font has one weight. This is for the letters that it borrows.
        let font = TextFont {
            weight: FontWeight::BOLD,
            ..TextFont::from_font_size(size).with_font(self.0.tidewire.clone())
        };
        (Text::new(words), font, TextColor(color), TextLayout::no_wrap())
    }

    /// Words from a file, which wrap and shrink to stay within a width and a height.
    pub fn fitted(
        self,
        words: &str,
        size: f32,
        room: [f32; 2],
        color: Color,
    ) -> (Text, TextFont, TextColor, TextLayout) {
        let (lines, size) = fit(words, size, room.into());
        self.line(lines, size, color)
    }

    /// The same, with each line in the middle.
    pub fn caption(self, words: &str, size: f32, room: [f32; 2], color: Color) -> impl Bundle + use<> {
        let (text, font, color, layout) = self.fitted(words, size, room, color);
        (text, font, color, layout.with_justify(Justify::Center))
    }

    /// A line with an ink edge, to be read over anything. The parent must centre it.
    pub fn outlined(self, words: &str, size: f32, color: Color, parent: &mut ChildSpawnerCommands) {
        parent.spawn((self.line(words, size, INK), floating(default()), Smeared(1.0 + size / 28.0)));
        parent.spawn((self.line(words, size, color), floating(default())));
    }

    /// A headline on a ribbon of a side's colour.
    pub fn ribbon(self, words: &str, side: Color, width: f32, parent: &mut ChildSpawnerCommands) {
        let cloth = if side == COBALT { &self.0.ribbon_blue } else { &self.0.ribbon };
        let node = Node { padding: UiRect::bottom(px(width * 0.02)), ..centred(sized(width, width / 6.0)) };
        let (words, size) = fit(words, width * 0.085, Vec2::new(0.7, 0.105) * width);
        let cloth = ImageNode { visual_box: VisualBox::BorderBox, ..stretched(cloth) };
        parent.spawn((node, cloth)).with_children(|ribbon| {
            ribbon
                .spawn(centred(default()))
                .with_children(|middle| self.outlined(&words, size, CREAM, middle));
        });
    }

    /// A portrait in a brass ring.
    pub fn porthole(self, portrait: Handle<Image>, size: f32) -> impl Bundle + use<> {
        let glass = Node { border_radius: BorderRadius::MAX, ..sized(size * 0.84, size * 0.84) };
        let ring = (floating(sized(size, size)), stretched(&self.0.porthole));
        (centred(sized(size, size)), children![(glass, stretched(&portrait)), ring])
    }

    /// A navi's logo, or its initial if it has none.
    pub fn logo(
        self,
        logo: Option<Handle<Image>>,
        name: &str,
        node: Node,
        size: f32,
        parent: &mut ChildSpawnerCommands,
    ) {
        let node = centred(Node { width: px(size), height: px(size), flex_shrink: 0.0, ..node });
        if let Some(logo) = logo {
            parent.spawn((node, stretched(&logo)));
        } else {
            let initial = name
                .chars()
                .find(|it| it.is_alphanumeric())
                .map_or("?".into(), |it| it.to_uppercase().to_string());
            let initial = self.fitted(&initial, size * 0.6, [size * 0.8; 2], CREAM);
            parent.spawn((plate(node, VIOLET, 2.0, size), children![initial]));
        }
    }

    pub fn key_cap(self, label: &str) -> impl Bundle + use<> {
        self.scaled_key_cap(label, 1.0)
    }

    pub fn scaled_key_cap(self, label: &str, scale: f32) -> impl Bundle + use<> {
        let cap = Node {
            min_width: px(26.0 * scale),
            height: px(26),
            flex_shrink: 0.0,
            padding: UiRect::horizontal(px(5.0 * scale)),
            ..centred(default())
        };
        (plate(cap, SAFFRON, 2.0, 6.0), children![self.line(label, 16.0 * scale, INK)])
    }

    /// A letter's signal flag, with the letter beside it.
    pub fn flag(self, letter: Letter, size: f32) -> impl Bundle + use<> {
        let left = f32::from(letter.rank().unwrap_or(26)) * FLAG_PIXELS;
        let flag = ImageNode::new(self.0.flags.clone()).with_rect(Rect::new(
            left,
            0.0,
            left + FLAG_PIXELS,
            FLAG_PIXELS,
        ));
        (row(2.0), children![(sized(size, size), flag), self.line(letter.to_string(), size * 0.9, INK)])
    }

    pub fn element(self, element: Element) -> Handle<Image> {
        let Trim { brine, ember, gale, spark, .. } = self.0;
        [brine, ember, gale, spark][element as usize].clone()
    }

    pub fn rope(self) -> impl Bundle + use<> {
        let image_mode = NodeImageMode::Tiled { tile_x: true, tile_y: false, stretch_value: 0.25 };
        (
            Node { height: px(8), width: percent(100), flex_shrink: 0.0, ..default() },
            ImageNode { image_mode, ..ImageNode::new(self.0.rope.clone()) },
        )
    }
}
