//! Flat pictures in the scene. Each is stamped afresh on every frame, so that none has to be cleared away.

use std::f32::consts::FRAC_PI_2;

use bevy::mesh::VertexAttributeValues;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::batching::NoAutomaticBatching;
use tidewire_content::Look;

use super::flat::Flat;
use super::{Flipbooks, Frame, Lens};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>().add_systems(First, |mut stamps: ResMut<Stamps>| stamps.0.clear());
    app.add_systems(Update, print_stamps.after(Frame::Overlay));
}

/// The frames in a strip.
pub const FRAMES: usize = 6;
/// How far below a frame's middle the ground is drawn, in frames.
const BASELINE: f32 = 0.36;

/// The strips of a look's sheet, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    WindUp,
    Travel,
    Impact,
    /// On a panel that an area or a wave covers.
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layout {
    Still,
    Strip,
    Sheet(Act),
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

    pub fn strip(picture: &Handle<Image>) -> Self {
        Self { layout: Layout::Strip, ..Self::still(picture) }
    }

    /// Each picture and tint costs a material, so tints do not change smoothly.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn moves(&self) -> bool {
        self.layout != Layout::Still
    }
}

impl Flipbooks {
    pub fn of(&self, look: Look, act: Act) -> Art {
        Art { layout: Layout::Sheet(act), ..Art::still(&self.looks[look]) }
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

fn print_stamps(
    stamps: Res<Stamps>,
    mut pads: Local<HashMap<(Option<AssetId<Image>>, [u8; 4]), Pad>>,
    mut squares: Local<HashMap<(Layout, usize), Handle<Mesh>>>,
    mut prints: Query<(&mut Mesh3d, &mut Transform, &mut Visibility)>,
    mut flats: ResMut<Assets<Flat>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) -> Result {
    if squares.is_empty() {
        let sheets = [Act::WindUp, Act::Travel, Act::Impact, Act::Ground].map(Layout::Sheet);
        let moving = sheets.into_iter().chain([Layout::Strip]);
        let cells = moving.flat_map(|layout| (0..FRAMES).map(move |frame| (layout, frame)));
        squares.extend(cells.chain([(Layout::Still, 0)]).map(|cell| (cell, meshes.add(square(cell)))));
    }
    for Stamp { art, frame, place } in &stamps.0 {
        let key = (art.picture.as_ref().map(Handle::id), art.tint.to_srgba().to_u8_array());
        let pad = pads.entry(key).or_insert_with(|| {
            let flat =
                Flat { see_through: true, two_sided: true, ..Flat::solid(art.tint, art.picture.clone()) };
            Pad { material: flats.add(flat), entities: Vec::new(), used: 0 }
        });
        let square = Mesh3d(squares[&(art.layout, *frame)].clone());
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
    for pad in pads.values_mut() {
        for &spare in &pad.entities[std::mem::take(&mut pad.used)..] {
            prints.get_mut(spare)?.2.set_if_neq(Visibility::Hidden);
        }
    }
    Ok(())
}

fn square((layout, frame): (Layout, usize)) -> Mesh {
    let (columns, rows, row) = match layout {
        Layout::Still => (1, 1, 0),
        Layout::Strip => (FRAMES, 1, 0),
        Layout::Sheet(act) => (FRAMES, Act::Ground as usize + 1, act as usize),
    };
    let mut mesh = Mesh::from(Rectangle::from_length(1.0));
    if let Some(VertexAttributeValues::Float32x2(uvs)) = mesh.attribute_mut(Mesh::ATTRIBUTE_UV_0) {
        for [u, v] in uvs {
            (*u, *v) = ((*u + frame as f32) / columns as f32, (*v + row as f32) / rows as f32);
        }
    }
    mesh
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
