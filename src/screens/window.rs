//! The window itself: it fits the screen, comes back where it was left, and follows the settings.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PresentMode, PrimaryMonitor, RawHandleWrapper, WindowMode};
use tidewire_battle::Game;
use tidewire_content::{StorePath, read_picture};
use tidewire_play::save::{Placement, Settings};

use super::Launch;
use super::autosave::LastWords;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        (place, set_icon).run_if(|new: Query<(), Added<RawHandleWrapper>>| !new.is_empty()),
    );
    app.add_systems(Update, dress.run_if(resource_changed::<Settings>));
    app.add_systems(Last, (insist, remember).chain().in_set(LastWords).run_if(resource_exists::<Placed>));
}

/// In logical pixels.
const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
const LEAST_SIZE: Vec2 = Vec2::splat(320.0);
/// Logical pixels of a screen's height that a title bar and a task bar take.
const BARS: f32 = 88.0;
/// A window that is being dragged is not saved at every step.
const SETTLING_SECONDS: f32 = 0.5;
const SHOWING_FRAMES: u32 = 30;

/// It stays hidden until it has been placed, unless its size is given.
pub(super) fn first_window(size: Option<(u32, u32)>) -> Window {
    let resolution = size.map_or(USUAL_SIZE, UVec2::from).into();
    Window {
        title: "Tidewire".into(),
        name: Some("tidewire".into()),
        resolution,
        visible: size.is_some(),
        ..default()
    }
}

/// A screen's corner and size in physical pixels, and how many of those make a logical one.
#[derive(Clone, Copy)]
pub struct Screen {
    pub area: IRect,
    pub scale: f32,
}

/// As it was left, so far as that still suits a screen. The first screen is the main one.
pub fn placement(saved: Option<Placement>, screens: &[Screen]) -> Placement {
    let corner = saved.and_then(|it| it.corner).map(IVec2::from);
    // Its title bar must be within reach.
    let home = corner.and_then(|it| {
        screens.iter().find(|screen| screen.area.contains(it.saturating_add(IVec2::splat(32))))
    });
    let size = saved.map_or(USUAL_SIZE, |it| it.size.into()).as_vec2().max(LEAST_SIZE);
    let room =
        home.or(screens.first()).map_or(size, |it| it.area.size().as_vec2() / it.scale - Vec2::Y * BARS);
    let size = (size * (room / size).min_element().min(1.0)).round().max(LEAST_SIZE);
    let corner = corner.zip(home).map(|(corner, screen)| {
        corner.min(screen.area.max - (size * screen.scale).as_ivec2()).max(screen.area.min).into()
    });
    Placement { size: size.as_uvec2().into(), corner }
}

#[derive(Resource)]
struct Placed {
    corner: Option<IVec2>,
    frames: u32,
}

fn place(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    (launch, settings): (Res<Launch>, Res<Settings>),
    mut window: Single<&mut Window>,
    mut commands: Commands,
) {
    if launch.size.is_some() {
        return;
    }
    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|it| !it.1);
    let screen = |(it, _): (&Monitor, bool)| Screen {
        area: IRect::from_corners(it.physical_position, it.physical_position + it.physical_size().as_ivec2()),
        scale: it.scale_factor as f32,
    };
    let Placement { size, corner } =
        placement(settings.window, &Vec::from_iter(monitors.into_iter().map(screen)));
    window.resolution.set(size.0 as f32, size.1 as f32);
    window.position = corner.map_or(WindowPosition::Automatic, |it| WindowPosition::At(it.into()));
    window.visible = true;
    commands.insert_resource(Placed { corner: corner.map(IVec2::from), frames: 0 });
}

/// An X11 window manager puts a window where it likes as it first shows it.
fn insist(mut placed: ResMut<Placed>, mut window: Single<&mut Window>) {
    placed.frames = placed.frames.saturating_add(1);
    let is_new = placed.frames < SHOWING_FRAMES;
    if let Some(corner) = placed.corner.take_if(|&mut it| is_new && window.position != WindowPosition::At(it))
    {
        window.position = WindowPosition::At(corner);
    }
}

fn remember(
    window: Single<&Window>,
    (time, exits): (Res<Time<Real>>, MessageReader<AppExit>),
    mut settings: ResMut<Settings>,
    mut last: Local<(Option<Placement>, Option<f32>)>,
) {
    // Windows puts a minimized window far off the screen, with no size.
    if window.mode != WindowMode::Windowed || window.size().cmplt(LEAST_SIZE).any() {
        return;
    }
    let corner = if let WindowPosition::At(it) = window.position { Some(it.into()) } else { None };
    let now = Placement { size: window.size().round().as_uvec2().into(), corner };
    if last.0.replace(now).is_some_and(|it| it != now) {
        last.1 = Some(time.elapsed_secs() + SETTLING_SECONDS);
    }
    if last.1.take_if(|&mut due| time.elapsed_secs() > due || !exits.is_empty()).is_some() {
        settings.window = Some(now);
    }
}

/// For X11 and Windows. Wayland and macOS take theirs from the desktop entry and the app bundle.
fn set_icon(game: Res<Game>, _: NonSendMarker) -> Result {
    let picture = read_picture(&game.store, &StorePath::built_in("assets/ui/icon.png"))?;
    let picture = picture.thumbnail(64, 64).into_rgba8();
    let icon = winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height())?;
    bevy::winit::WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|it| it.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}

/// The window always opens windowed, so that it has a monitor to fill and a size to come back to.
fn dress(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}
