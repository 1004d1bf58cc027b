//! The camera: it frames the raft in any window, and is kicked by heavy hits.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;
use tidewire_battle::CueKind;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::{Frame, Scene, palette};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::INK)).init_resource::<Lens>();
    app.add_systems(Startup, spawn_camera).add_systems(Update, frame_raft.in_set(Frame::Show));
}

/// Layout pixels from the window's middle up to the horizon.
pub(super) const HORIZON_RISE: f32 = 180.0;
/// The interface and the backdrop are laid out for this window, and scaled to fit any other.
const LAYOUT: Vec2 = Vec2::new(1280.0, 720.0);
/// Layout pixels to one panel, at the raft's centre.
const PANEL_PIXELS: f32 = 180.0;
/// How far below the window's middle the raft's centre is, in layout pixels.
const RAFT_DROP: f32 = 82.0;
/// The raft's size when the camera has drawn back. Its near edge stays this far below the window's middle.
const DRAWN_BACK_ZOOM: f32 = 0.9;
const NEAR_EDGE_DROP: f32 = 320.0;
const DRAWING_BACK_SECONDS: f32 = 0.2;
/// The same beside a menu, and how far to the right.
const ASIDE_ZOOM: f32 = 0.66;
const ASIDE_SHIFT: Vec2 = Vec2::new(208.0, 70.0);
const PITCH_DEGREES: f32 = 35.0;
const DISTANCE: f32 = 22.0;

#[derive(Component)]
pub struct MainCamera;

/// A camera that looks at something other than the raft.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub place: Transform,
    /// Upward, in a window of the layout's shape or a wider one.
    pub fov: f32,
    pub near: f32,
    /// How far under the window's middle the horizon is, as a part of its height. With none there is no sky.
    pub horizon: Option<f32>,
}

#[derive(Resource, Default)]
pub struct Lens {
    pub(super) shot: Option<Shot>,
    kick: f32,
    /// A board hangs over the far row, so the camera should draw back.
    pub makes_room: bool,
    /// From 0 to 1.
    drawn_back: f32,
    /// The same for a menu down the left.
    pub steps_aside: bool,
    aside: f32,
    pub(super) is_indoors: bool,
    /// The least room, in layout pixels, that the interface on show needs. It limits how far that is enlarged.
    pub needs: Option<Vec2>,
}

impl Lens {
    /// The camera's rotation, which anything that faces it shares.
    pub fn facing() -> Quat {
        Quat::from_rotation_x(-PITCH_DEGREES.to_radians())
    }

    /// Where the camera is when nothing shakes it.
    pub fn eye() -> Vec3 {
        Self::facing() * Vec3::new(0.0, RAFT_DROP / PANEL_PIXELS, DISTANCE)
    }

    pub fn is_moving(&self) -> bool {
        self.drawn_back != f32::from(self.makes_room) || self.aside != f32::from(self.steps_aside)
    }

    /// How large the scene is drawn, and how many layout pixels to the right and lower.
    pub(super) fn zoom_and_shift(&self) -> (f32, Vec2) {
        if let Some(drop) = self.shot.and_then(|it| it.horizon) {
            // The sky's picture is enlarged until it fills all that is over the horizon.
            let zoom = LAYOUT.y * (0.5 + drop) / HORIZON_RISE;
            return (zoom, Vec2::Y * LAYOUT.y * (0.5 + 2.0 * drop));
        }
        if self.is_indoors {
            return (1.0, Vec2::ZERO);
        }
        let [back, aside] =
            [self.drawn_back, self.aside].map(|it| EaseFunction::SmoothStep.sample_clamped(it));
        let zoom = 1.0.lerp(DRAWN_BACK_ZOOM, back);
        (zoom.lerp(ASIDE_ZOOM, aside), (Vec2::Y * NEAR_EDGE_DROP * (1.0 - zoom)).lerp(ASIDE_SHIFT, aside))
    }

    /// The size of a layout pixel, `depth` beyond the raft's distance.
    pub(super) fn pixel(depth: f32) -> f32 {
        (DISTANCE + depth) / DISTANCE / PANEL_PIXELS
    }

    /// From the camera to what shows this many layout pixels from the window's middle, at that depth.
    pub(super) fn ahead(pixels: Vec2, depth: f32) -> Vec3 {
        (pixels * Self::pixel(depth)).extend(-DISTANCE - depth)
    }

    /// Logical pixels to one layout pixel.
    pub fn scale(window: &Window) -> f32 {
        (window.size() / LAYOUT).min_element().max(0.01)
    }
}

/// What every camera needs to leave painted colours as they are, and to do no work for lights.
pub(super) fn plain_camera() -> impl Bundle {
    (Camera3d::default(), Tonemapping::None, DebandDither::Disabled, ClusterConfig::None)
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((MainCamera, plain_camera(), IsDefaultUiCamera, Msaa::Off));
}

pub(super) fn frame_raft(
    camera: Single<(&mut Transform, &mut Projection), With<MainCamera>>,
    window: Single<&Window>,
    (scene, session): (Res<State<Scene>>, Option<Res<Session>>),
    settings: Res<Settings>,
    time: Res<Time>,
    clock: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
    mut ui_scale: ResMut<UiScale>,
) {
    lens.kick = (lens.kick - time.delta_secs() * 5.0).max(0.0);
    lens.is_indoors = *scene == Scene::Cabin;
    for (session, cue) in
        session.iter().flat_map(|session| session.cues().iter().map(move |cue| (session, cue)))
    {
        let kicks = match cue.kind {
            CueKind::Hurt { heavy, blocked, .. } => heavy && !blocked,
            CueKind::Defeated { .. }
            | CueKind::GuardBroke { .. }
            | CueKind::Countered { .. }
            | CueKind::Enraged { .. } => true,
            CueKind::Named { name, fighter, .. } => {
                session.plan.setup.cue(name, fighter).is_some_and(|cue| cue.shake)
            }
            _ => false,
        };
        if kicks {
            lens.kick = f32::from(settings.shake);
        }
    }
    let stride = |onward: bool| clock.delta_secs() / DRAWING_BACK_SECONDS * if onward { 1.0 } else { -1.0 };
    lens.drawn_back = (lens.drawn_back + stride(lens.makes_room)).clamp(0.0, 1.0);
    lens.aside = (lens.aside + stride(lens.steps_aside)).clamp(0.0, 1.0);
    let (scale, (zoom, shift)) = (Lens::scale(&window), lens.zoom_and_shift());
    let max = (window.size() / lens.needs.unwrap_or(LAYOUT)).min_element().max(scale);
    let interface = (scale * f32::from(settings.interface) / 100.0).min(max);
    if ui_scale.0 != interface {
        ui_scale.0 = interface;
    }
    let (mut transform, mut projection) = camera.into_inner();
    let half_height = window.height().max(1.0) / (scale * zoom) / PANEL_PIXELS / 2.0;
    let fov = 2.0 * (half_height / DISTANCE).atan();
    if let Projection::Perspective(perspective) = &mut *projection {
        let taller = window.height().max(1.0) / scale / LAYOUT.y;
        let widened = |shot: Shot| (2.0 * ((shot.fov / 2.0).tan() * taller).atan(), shot.near);
        (perspective.fov, perspective.near) = lens.shot.map_or((fov, 1.0), widened);
    }
    if let Some(shot) = lens.shot {
        return *transform = shot.place;
    }
    let shake = Vec2::from_angle(lens.kick * 17.0) * lens.kick.powi(2) * 0.05;
    let offset = shake + Vec2::new(-shift.x, shift.y) / zoom / PANEL_PIXELS;
    let translation = Lens::eye() + Lens::facing() * offset.extend(0.0);
    *transform = Transform::from_translation(translation).with_rotation(Lens::facing());
}
