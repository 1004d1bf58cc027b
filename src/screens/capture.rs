//! `--screenshot`: plays up to a tick on a fixed clock, saves the picture or a run of them, and exits.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use tidewire_content::complain;
use tidewire_play::session::{Session, TICK};
use tidewire_view::{Frame, Lens, Loading, Scene};

use super::Launch;
use super::launch::{Capture, SHOWN_TICKS};
use super::play::Playing;
use super::route::{Page, Route};
use super::sheet::Entering;
use super::voyage::Visit;

pub(super) fn plugin(app: &mut App) {
    let Some(capture) = app.world().resource::<Launch>().capture.clone() else { return };
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICK))
        .add_systems(OnEnter(Scene::Battle), skip_ahead);
    match capture.from {
        Some(_) => app.add_systems(Update, film.run_if(in_state(Scene::Battle)).in_set(Frame::Overlay)),
        None => app.add_systems(Update, shoot_when_still.in_set(Frame::Overlay)),
    };
    app.insert_resource(capture);
}

/// Frames for the interface to be laid out and portraits to be taken.
const SETTLING_FRAMES: u32 = 8;
const TICKS_A_PICTURE: u32 = 2;
/// The time in which a result's medals are pinned on.
const RESULT_SETTLES: Duration = Duration::from_millis(1400);

fn skip_ahead(capture: Res<Capture>, mut session: ResMut<Session>) {
    let first_tick = capture.from.or(session.plan.last_tick).unwrap_or(0);
    session.skip_to(first_tick.saturating_sub(SHOWN_TICKS));
}

fn shoot_when_still(
    loading: Query<(), With<Loading>>,
    entering: Query<(), With<Entering>>,
    lens: Res<Lens>,
    route: Res<Route>,
    (capture, device): (Res<Capture>, Res<RenderDevice>),
    (session, playing, visit): (Option<Res<Session>>, Option<Res<Playing>>, Option<Res<Visit>>),
    mut clock: ResMut<TimeUpdateStrategy>,
    mut still_frames: Local<u32>,
    mut commands: Commands,
) {
    let is_over = match (session.zip(playing), visit) {
        (Some((session, playing)), _) => {
            let ended_early = session.battle().outcome().is_some()
                && session.plan.last_tick > Some(session.battle().tick());
            let awaits_result = ended_early
                && session.viewer.is_none()
                && playing.since_finish < playing.result_delay + RESULT_SETTLES;
            playing.begun && session.is_finished() && !awaits_result
        }
        (_, Some(visit)) => visit.stands_still(),
        _ => [Page::Workshop, Page::Chart, Page::Event, Page::Story].into_iter().any(|it| route.has(it)),
    };
    if !is_over || !entering.is_empty() || lens.is_moving() {
        (*clock, *still_frames) = (TimeUpdateStrategy::ManualDuration(TICK), 0);
        return;
    }
    *clock = TimeUpdateStrategy::ManualDuration(default());
    *still_frames += u32::from(loading.is_empty());
    if !still_frames.is_multiple_of(SETTLING_FRAMES) {
        return;
    }
    match (*still_frames / SETTLING_FRAMES, capture.loses_device) {
        (1, true) => shoot(capture.path.with_extension("before.png"), false, &mut commands),
        (2, true) => device.wgpu_device().destroy(),
        (1, false) | (5, true) => shoot(capture.path.clone(), true, &mut commands),
        _ => {}
    }
}

fn film(
    capture: Res<Capture>,
    session: Res<Session>,
    playing: Res<Playing>,
    mut clock: ResMut<TimeUpdateStrategy>,
    mut next_tick: Local<Option<u32>>,
    mut commands: Commands,
) {
    let tick = next_tick.unwrap_or(capture.from.unwrap_or(0));
    let has_begun =
        next_tick.is_some() || playing.begun && (session.battle().tick() >= tick || session.is_finished());
    if !has_begun || Some(tick) > session.plan.last_tick {
        return;
    }
    *clock = TimeUpdateStrategy::ManualDuration(TICK * TICKS_A_PICTURE);
    // Counted here, since the effects go on after the battle's own ticks have stopped.
    *next_tick = Some(tick + TICKS_A_PICTURE);
    let stem = capture.path.file_stem().unwrap_or_default().display();
    shoot(
        capture.path.with_file_name(format!("{stem}-{tick:07}.png")),
        *next_tick > session.plan.last_tick,
        &mut commands,
    );
}

fn shoot(path: PathBuf, is_last: bool, commands: &mut Commands) {
    let on_capture = move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
        if let Err(error) = save(&captured.image, &path) {
            complain(format_args!("{}: cannot save the picture: {error}", path.display()));
            exit.write(AppExit::error());
        } else if is_last {
            exit.write(AppExit::Success);
        }
    };
    commands.spawn(Screenshot::primary_window()).observe(on_capture);
}

fn save(picture: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(picture.clone().try_into_dynamic()?.to_rgb8().save_with_format(path, image::ImageFormat::Png)?)
}
