//! The camera: it frames the raft in any window, swings for big moments, and is kicked by heavy hits.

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
/// As the camera draws back, the raft's near edge stays this far below the window's middle.
const NEAR_EDGE_DROP: f32 = 320.0;
const STEPPING_ASIDE_SECONDS: f32 = 0.2;
/// Of the raft's size, in a second.
const DRAWING_BACK_SPEED: f32 = 0.9;
const SUBJECT_DROP: f32 = -50.0;
const SHORE_PIXELS_A_DEGREE: f32 = 9.0;
/// The raft's size beside a menu, and how far to the right.
const ASIDE_ZOOM: f32 = 0.66;
const ASIDE_SHIFT: Vec2 = Vec2::new(208.0, 70.0);
/// Rows are further apart than columns, so that nobody hides whoever stands behind.
pub(super) const ROW_PITCH: f32 = 1.25;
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

/// A move away from the usual view of the raft.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    /// From 0 to 1.
    pub weight: f32,
    /// What is brought to the window's middle. With none, the raft keeps its place.
    pub subject: Option<Vec3>,
    pub zoom: f32,
    /// In degrees.
    pub yaw: f32,
    pub pitch: f32,
}

/// A point of the scene, the layout pixels right and down from the window's middle at which it shows, and the view.
struct Framing {
    pivot: Vec3,
    shown_at: Vec2,
    zoom: f32,
    yaw: f32,
    pitch: f32,
}

impl Framing {
    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.yaw.to_radians()) * Quat::from_rotation_x(-self.pitch.to_radians())
    }
}

#[derive(Resource, Default)]
pub struct Lens {
    pub(super) shot: Option<Shot>,
    pub(super) swing: Option<Swing>,
    pub(super) kick: f32,
    /// Logical pixels at the window's top that cards take. The camera draws back until they hide nobody.
    pub covered: f32,
    /// The height of the tallest fighter.
    pub(super) tallest: f32,
    /// How much of the raft's size has been given up, and how much is to be.
    drawn_back: [f32; 2],
    /// A menu is down the left.
    pub steps_aside: bool,
    /// From 0 to 1.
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
        self.drawn_back[0] != self.drawn_back[1]
            || self.swing.is_some()
            || self.aside != f32::from(self.steps_aside)
    }

    /// How large the scene is drawn, and how many layout pixels to the right and lower.
    pub(super) fn zoom_and_shift(&self) -> (f32, Vec2) {
        if let Some(drop) = self.shot.and_then(|it| it.horizon) {
            // The sky's picture is enlarged until it fills all that is over the horizon.
            let zoom = LAYOUT.y * (0.5 + drop) / HORIZON_RISE;
            return (zoom, Vec2::Y * LAYOUT.y * (0.5 + 2.0 * drop));
        }
        let framing @ Framing { pivot, shown_at, zoom, yaw, pitch } = self.framing();
        let centre = shown_at
            + (framing.rotation().inverse() * -pivot).xy() * Vec2::new(1.0, -1.0) * PANEL_PIXELS * zoom;
        // The horizon comes down as the camera does, and the far shore slides by as it circles.
        let sunk = (RAFT_DROP + HORIZON_RISE) * (1.0 - pitch / PITCH_DEGREES) / 2.0;
        (zoom, centre + Vec2::new(yaw * SHORE_PIXELS_A_DEGREE, sunk - RAFT_DROP) * zoom)
    }

    fn framing(&self) -> Framing {
        let [back, aside] = [self.drawn_back[0], EaseFunction::SmoothStep.sample_clamped(self.aside)]
            .map(|it| if self.is_indoors { 0.0 } else { it });
        let zoom = (1.0 - back).lerp(ASIDE_ZOOM, aside);
        let shown_at =
            (Vec2::Y * NEAR_EDGE_DROP * back).lerp(ASIDE_SHIFT, aside) + Vec2::Y * RAFT_DROP * zoom;
        let usual = Framing { pivot: Vec3::ZERO, shown_at, zoom, yaw: 0.0, pitch: PITCH_DEGREES };
        let Some(swing @ Swing { weight, subject, .. }) = self.swing else { return usual };
        Framing {
            pivot: subject.unwrap_or_default() * weight,
            shown_at: subject.map_or(shown_at, |_| shown_at.lerp(Vec2::Y * SUBJECT_DROP, weight)),
            zoom: zoom.lerp(swing.zoom * if subject.is_some() { 1.0 } else { zoom }, weight),
            yaw: swing.yaw * weight,
            pitch: PITCH_DEGREES.lerp(swing.pitch, weight),
        }
    }

    /// How far to draw back for the tallest fighter to clear the cards in the far row.
    fn room_wanted(&self, window: &Window) -> f32 {
        let head = Self::facing().inverse() * (Vec3::new(0.0, self.tallest, -ROW_PITCH) - Self::eye());
        let head = head.y / head.z * DISTANCE * PANEL_PIXELS;
        let cards = (self.covered - window.height() / 2.0) / Self::scale(window);
        (1.0 - (NEAR_EDGE_DROP - cards) / (NEAR_EDGE_DROP - head)).clamp(0.0, 1.0 - ASIDE_ZOOM)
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
    let stride = |onward: bool| clock.delta_secs() / STEPPING_ASIDE_SECONDS * if onward { 1.0 } else { -1.0 };
    let (back, wanted, most) =
        (lens.drawn_back[0], lens.room_wanted(&window), DRAWING_BACK_SPEED * clock.delta_secs());
    lens.drawn_back = [wanted.clamp(back - most, back + most), wanted];
    lens.aside = (lens.aside + stride(lens.steps_aside)).clamp(0.0, 1.0);
    let (scale, (zoom, _)) = (Lens::scale(&window), lens.zoom_and_shift());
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
    let framing = lens.framing();
    let offset = shake + Vec2::new(-framing.shown_at.x, framing.shown_at.y) / zoom / PANEL_PIXELS;
    let translation = framing.pivot + framing.rotation() * offset.extend(DISTANCE);
    *transform = Transform::from_translation(translation).with_rotation(framing.rotation());
}
