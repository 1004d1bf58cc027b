//! The camera: it frames the raft in any window, and is kicked by heavy hits.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use super::{Frame, palette};
use crate::battle::CueKind;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::INK)).init_resource::<Lens>();
    app.add_systems(Startup, spawn_camera).add_systems(Update, frame_raft.in_set(Frame::Show));
}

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
const PITCH_DEGREES: f32 = 35.0;
const DISTANCE: f32 = 22.0;

#[derive(Component)]
pub struct MainCamera;

#[derive(Resource, Default)]
pub struct Lens {
    kick: f32,
    /// A board hangs over the far row, so the camera should draw back.
    pub makes_room: bool,
    /// From 0 to 1.
    drawn_back: f32,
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
        self.drawn_back != f32::from(self.makes_room)
    }

    /// How large the scene is drawn, and how many layout pixels lower.
    pub(super) fn zoom_and_drop(&self) -> (f32, f32) {
        let zoom = 1.0.lerp(DRAWN_BACK_ZOOM, EaseFunction::SmoothStep.sample_clamped(self.drawn_back));
        (zoom, NEAR_EDGE_DROP * (1.0 - zoom))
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

fn spawn_camera(adapter: Option<Res<RenderAdapterInfo>>, mut commands: Commands) {
    // Bevy does not export the type of `device_type`.
    let is_software = adapter.is_none_or(|adapter| format!("{:?}", adapter.device_type) == "Cpu");
    commands.spawn((
        MainCamera,
        plain_camera(),
        IsDefaultUiCamera,
        if is_software { Msaa::Off } else { Msaa::Sample4 },
    ));
}

pub(super) fn frame_raft(
    camera: Single<(&mut Transform, &mut Projection), With<MainCamera>>,
    window: Single<&Window>,
    session: Res<Session>,
    time: Res<Time>,
    mut lens: ResMut<Lens>,
    mut ui_scale: ResMut<UiScale>,
) {
    lens.kick = (lens.kick - time.delta_secs() * 5.0).max(0.0);
    for cue in session.cues() {
        if let CueKind::Hurt { heavy: true, blocked: false, .. }
        | CueKind::Defeated { .. }
        | CueKind::GuardBroke { .. }
        | CueKind::Countered { .. }
        | CueKind::Enraged { .. } = cue.kind
        {
            lens.kick = 1.0;
        }
    }
    let stride = time.delta_secs() / DRAWING_BACK_SECONDS * if lens.makes_room { 1.0 } else { -1.0 };
    lens.drawn_back = (lens.drawn_back + stride).clamp(0.0, 1.0);
    let (scale, (zoom, drop)) = (Lens::scale(&window), lens.zoom_and_drop());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let (mut transform, mut projection) = camera.into_inner();
    let half_height = window.height().max(1.0) / (scale * zoom) / PANEL_PIXELS / 2.0;
    let fov = 2.0 * (half_height / DISTANCE).atan();
    if let Projection::Perspective(perspective) = &mut *projection {
        (perspective.fov, perspective.near) = (fov, 1.0);
    }
    let shake = Vec2::from_angle(lens.kick * 17.0) * lens.kick.powi(2) * 0.05;
    let translation =
        Lens::eye() + Lens::facing() * (shake + Vec2::Y * drop / zoom / PANEL_PIXELS).extend(0.0);
    *transform = Transform::from_translation(translation).with_rotation(Lens::facing());
}
