//! Portraits, each photographed once from the model itself, out of sight.

use bevy::camera::{RenderTarget, ScalingMode};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use tidewire_battle::ArmOut;
use tidewire_content::{Art, Clip, Def, FighterDef, Figure, FormDef, FormKind};

use super::camera::plain_camera;
use super::library::is_spare;
use super::model::{Animator, Model, Rig};
use super::{ContentChanged, DeviceRenewed, Frame, Lens, Library, SceneChanged, palette};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_systems(Update, take_portraits.in_set(Frame::Show));
    app.add_observer(|_: On<ContentChanged>, mut gallery: ResMut<Gallery>| gallery.portraits.clear());
    app.add_observer(retake).add_observer(thin_out);
}

/// Beyond any scene's far plane.
const STUDIO_DEPTH: f32 = -1500.0;
const MAX_PIXELS: u32 = 1024;
/// Enough for a new model's meshes and textures to reach the renderer.
const EXPOSURE_FRAMES: u32 = 4;
/// The newest are kept even while nothing shows them, so that going back to a page finds them ready.
const KEPT: usize = 8;

#[derive(Resource, Default)]
struct Gallery {
    /// By model, rank and paint, each with its side in pixels.
    portraits: Vec<((Figure, u8, Option<Art>), u32, Sitting)>,
    /// Moves the studio on, so that no two sitters meet.
    sittings: u8,
}

#[derive(Component, Clone)]
struct Sitting {
    picture: Handle<Image>,
    frames: u32,
    rank: u8,
    /// The middle of the picture and its side, in heights of the model.
    framing: (Vec3, f32),
}

#[derive(SystemParam)]
pub struct Portraits<'w, 's> {
    gallery: ResMut<'w, Gallery>,
    library: Res<'w, Library>,
    images: ResMut<'w, Assets<Image>>,

    window: Single<'w, 's, &'static Window>,
    commands: Commands<'w, 's>,
}

impl Portraits<'_, '_> {
    /// To be shown `size` layout pixels wide. The picture is blank for the few frames that it takes.
    pub fn of_fighter(&mut self, def: &FighterDef, size: f32) -> Handle<Image> {
        // A virus's face may be anywhere on it.
        let framing = match def {
            FighterDef::Navi(_) => (Vec3::new(0.0, 0.68, 0.06), 0.8),
            FighterDef::Virus(virus) if virus.wide => (Vec3::new(0.0, 0.5, 0.0), 2.0),
            FighterDef::Virus(_) => (Vec3::new(0.0, 0.52, 0.0), 1.2),
        };
        self.take(def.figure(), Some(def), size, framing)
    }

    pub fn of_form(&mut self, form: &Def<FormDef>, size: f32) -> Handle<Image> {
        // A rig hangs behind its origin, and an arm reaches forward from it.
        let (ahead, side) = match form.kind {
            FormKind::Temper { .. } => (0.0, 1.15),
            FormKind::Rig { .. } => (-0.35, 1.1),
            FormKind::Bond { .. } => (0.7, 1.9),
        };
        self.take(form.model.clone().into(), None, size, (Vec3::new(0.0, 0.5, ahead), side))
    }

    fn take(
        &mut self,
        model: Figure,
        fighter: Option<&FighterDef>,
        size: f32,
        framing: (Vec3, f32),
    ) -> Handle<Image> {
        let virus = if let Some(FighterDef::Virus(virus)) = fighter { Some(virus) } else { None };
        let (rank, paint) = (virus.map_or(1, |it| it.rank_number()), virus.and_then(|it| it.paint.clone()));
        let key = (model, rank, paint);
        // Larger than it is shown, which smooths its edges.
        let shown = size * Lens::scale(&self.window) * self.window.scale_factor();
        let pixels = ((shown * 1.4) as u32).clamp(1, MAX_PIXELS).next_power_of_two();
        if let Some((.., sitting)) = self.gallery.portraits.iter().find(|it| (&it.0, it.1) == (&key, pixels))
        {
            return sitting.picture.clone();
        }
        // Most windows have this format, so the two can share their shaders.
        let blank = Image::new_target_texture(pixels, pixels, TextureFormat::Bgra8UnormSrgb, None);
        let picture = self.images.add(Image { data: None, copy_on_resize: false, ..blank });
        let sitting = Sitting { picture: picture.clone(), frames: 0, framing, rank };
        self.gallery.portraits.push((key, pixels, sitting));
        self.seat(self.gallery.portraits.len() - 1);
        picture
    }

    fn seat(&mut self, place: usize) {
        self.gallery.sittings = self.gallery.sittings.wrapping_add(1);
        let studio = Transform::from_xyz(100.0 + 10.0 * f32::from(self.gallery.sittings), STUDIO_DEPTH, 0.0);
        let ((model, _, paint), _, sitting) = self.gallery.portraits[place].clone();
        let paint = paint.and_then(|it| self.library.paint(&it));
        self.commands.spawn((sitting, Model::character(model).painted(paint), studio));
    }
}

fn retake(_: On<DeviceRenewed>, mut portraits: Portraits) {
    for place in 0..portraits.gallery.portraits.len() {
        portraits.seat(place);
    }
}

fn thin_out(_: On<SceneChanged>, mut gallery: ResMut<Gallery>) {
    let old = ..gallery.portraits.len().saturating_sub(KEPT);
    gallery.portraits.extract_if(old, |it| is_spare(&it.2.picture)).for_each(drop);
}

fn take_portraits(
    mut sittings: Query<(Entity, &mut Sitting, &Rig)>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    mut commands: Commands,
) {
    for (entity, mut sitting, rig) in &mut sittings {
        sitting.frames += 1;
        if sitting.frames > EXPOSURE_FRAMES {
            commands.entity(entity).despawn();
        } else if sitting.frames == 1 {
            rig.pose(&[(Clip::Idle, 0.0, 1.0)], &mut animators);
            rig.show_arms(|mode| mode == ArmOut::default().0, &mut shown);
            rig.choose("RANK_", &sitting.rank.to_string(), &mut shown);
            rig.choose("PHASE_", "1", &mut shown);
            let (face, side) = (sitting.framing.0 * rig.info.size.y, sitting.framing.1 * rig.info.size.y);
            let scaling_mode = ScalingMode::Fixed { width: side, height: side };
            commands.spawn((
                (plain_camera(), Msaa::Off, ChildOf(entity)),
                Camera { order: -1, clear_color: palette::VERDIGRIS.into(), ..default() },
                RenderTarget::Image(sitting.picture.clone().into()),
                Projection::from(OrthographicProjection {
                    scaling_mode,
                    far: 6.0,
                    ..OrthographicProjection::default_3d()
                }),
                Transform::from_translation(face + Vec3::new(-1.6, 0.2, 2.4)).looking_at(face, Vec3::Y),
            ));
        }
    }
}
