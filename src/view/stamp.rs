//! Flat pictures in the scene. Each is stamped afresh on every frame, so that none has to be cleared away.

use std::f32::consts::FRAC_PI_2;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::batching::NoAutomaticBatching;
use tidewire_content::Look;

use super::atlas::Cell;
use super::flat::{Flat, PAINT};
use super::strips::Strips;
use super::{Act, FRAMES, Flipbooks, Frame, Lens, SceneChanged, Strip};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>().add_systems(First, |mut stamps: ResMut<Stamps>| stamps.0.clear());
    app.init_resource::<Press>().add_systems(Update, print_stamps.after(Frame::Overlay));
    app.add_observer(|_: On<SceneChanged>, mut press: ResMut<Press>| press.is_stale = true);
}

/// How far below a frame's middle the ground is drawn, in frames.
const BASELINE: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layout {
    Still,
    /// Its frames lie side by side.
    Row,
    Strip(Strip),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Art {
    picture: Option<Handle<Image>>,
    layout: Layout,
    tint: Color,
}

impl Art {
    pub fn plain(tint: Color) -> Self {
        Self { picture: None, layout: Layout::Still, tint }
    }

    pub fn still(picture: &Handle<Image>) -> Self {
        Self { picture: Some(picture.clone()), ..Self::plain(Color::WHITE) }
    }

    pub fn row(picture: &Handle<Image>) -> Self {
        Self { layout: Layout::Row, ..Self::still(picture) }
    }

    pub fn strip(&strip: &Strip) -> Self {
        Self { layout: Layout::Strip(strip), ..Self::plain(Color::WHITE) }
    }

    /// Each picture and tint costs a material, so tints do not change smoothly.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn moves(&self) -> bool {
        self.layout != Layout::Still
    }

    /// The picture that has this frame, and where.
    fn frame(&self, frame: usize, strips: &mut Strips) -> Result<(Option<Handle<Image>>, Cell)> {
        let (whole, share) = (Rect::new(0.0, 0.0, 1.0, 1.0), |frame| frame as f32 / FRAMES as f32);
        let own = |in_atlas| (self.picture.clone(), Cell { in_frame: whole, in_atlas });
        Ok(match self.layout {
            Layout::Still => own(whole),
            Layout::Row => own(Rect::new(share(frame), 0.0, share(frame + 1), 1.0)),
            Layout::Strip(strip) => strips
                .get(strip)?
                .map_or_else(|| own(whole), |it| (Some(it.picture.clone()), it.cells[frame])),
        })
    }
}

impl Flipbooks {
    pub fn of(&self, look: Look, act: Act) -> Art {
        Art::strip(&Strip::Of(look, act))
    }
}

pub struct Stamp {
    pub art: Art,
    pub frame: usize,
    /// Of a unit square.
    pub place: Transform,
}

/// This frame's pictures.
#[derive(Resource, Default)]
pub struct Stamps(pub Vec<Stamp>);

impl Stamps {
    pub fn put(&mut self, art: Art, place: Transform) {
        self.play(art, 0.0, place);
    }

    /// `turns` counts runs through the frames.
    pub fn play(&mut self, art: Art, turns: f32, place: Transform) {
        let frame = if art.moves() { (turns.rem_euclid(1.0) * FRAMES as f32) as usize % FRAMES } else { 0 };
        self.0.push(Stamp { art, frame, place });
    }
}

/// The entities that show one picture in one tint.
struct Pad {
    material: Handle<Flat>,
    entities: Vec<Entity>,
    used: usize,
}

#[derive(Resource, Default)]
struct Press {
    pads: HashMap<(Layout, Option<AssetId<Image>>, [u8; 4]), Pad>,
    squares: HashMap<(Layout, usize), Handle<Mesh>>,
    /// It holds what the last scene showed.
    is_stale: bool,
}

fn print_stamps(
    stamps: Res<Stamps>,
    mut press: ResMut<Press>,
    mut strips: Strips,
    mut prints: Query<(&mut Mesh3d, &mut Transform, &mut Visibility)>,
    mut flats: ResMut<Assets<Flat>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) -> Result {
    let Press { pads, squares, is_stale } = &mut *press;
    for Stamp { art, frame, place } in &stamps.0 {
        let (picture, cell) = art.frame(*frame, &mut strips)?;
        let key = (art.layout, picture.as_ref().map(Handle::id), art.tint.to_srgba().to_u8_array());
        let pad = pads.entry(key).or_insert_with(|| {
            let image = picture.as_ref().and_then(|it| strips.images.get(it));
            let is_decoded = image.is_some_and(|it| it.texture_descriptor.format != PAINT).into();
            let flat =
                Flat { see_through: true, two_sided: true, is_decoded, ..Flat::solid(art.tint, picture) };
            Pad { material: flats.add(flat), entities: Vec::new(), used: 0 }
        });
        let square =
            Mesh3d(squares.entry((art.layout, *frame)).or_insert_with(|| meshes.add(quad(cell))).clone());
        if let Some(&entity) = pad.entities.get(pad.used) {
            let (mut mesh, mut transform, mut visibility) = prints.get_mut(entity)?;
            // The engine sorts a see-through mesh by where it was when its mesh was last set.
            if transform.set_if_neq(*place) || *mesh != square {
                *mesh = square;
            }
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            // On their first frame all new materials look alike to the batcher, which would draw them as one.
            let print = (square, MeshMaterial3d(pad.material.clone()), *place, NoAutomaticBatching);
            pad.entities.push(commands.spawn(print).id());
        }
        pad.used += 1;
    }
    if std::mem::take(is_stale) {
        for (_, pad) in pads.extract_if(|_, pad| pad.used == 0) {
            pad.entities.into_iter().for_each(|it| commands.entity(it).despawn());
        }
        let is_shown = |layout| pads.keys().any(|it| it.0 == layout);
        squares.retain(|key, _| is_shown(key.0));
        strips.keep_only(|strip| is_shown(Layout::Strip(strip)));
    }
    for pad in pads.values_mut() {
        for &spare in &pad.entities[std::mem::take(&mut pad.used)..] {
            prints.get_mut(spare)?.2.set_if_neq(Visibility::Hidden);
        }
    }
    Ok(())
}

/// The part of a unit square that a cell covers.
fn quad(Cell { in_frame, in_atlas }: Cell) -> Mesh {
    // The last two are in no triangle. They keep the middle, by which the engine sorts, where a whole square's is.
    let corners = |Rect { min, max }| [min.with_x(max.x), min, min.with_y(max.y), max, Vec2::ZERO, Vec2::ONE];
    let points = corners(in_frame).map(|it| Vec3::new(it.x - 0.5, 0.5 - it.y, 0.0));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, points.to_vec())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vec![Vec3::Z; points.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners(in_atlas).to_vec())
        .with_inserted_indices(Indices::U32(vec![0, 1, 2, 0, 2, 3]))
}

/// Faces the camera, brought toward it so that neither the deck nor a body cuts into it.
pub fn standing(at: Vec3, size: Vec2) -> Transform {
    standing_behind(at, size, -0.9)
}

/// Faces the camera from `depth` behind whoever stands at the same place, so that it does not hide them.
pub fn standing_behind(at: Vec3, size: Vec2, depth: f32) -> Transform {
    let translation = at + (at - Lens::eye()).normalize() * depth;
    Transform { translation, rotation: Lens::facing(), scale: size.extend(1.0) }
}

/// The middle of a standing picture of this height that is drawn as rising from `ground`.
pub fn over(ground: Vec3, height: f32) -> Vec3 {
    ground + Lens::facing() * Vec3::Y * BASELINE * height
}

pub fn lying(at: Vec3, size: Vec2) -> Transform {
    Transform { translation: at, rotation: Quat::from_rotation_x(-FRAC_PI_2), scale: size.extend(1.0) }
}

pub fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
