//! `--screenshot`: plays up to one tick on a fixed clock, saves the picture and exits.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;

use super::Launch;
use super::overlays::RESULT_DELAY;
use super::play::Playing;
use crate::session::{Session, TICK};
use crate::view::{Frame, Loading, SessionChanged};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Launch>().screenshot.is_some() {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(TICK));
        app.add_observer(skip_ahead).add_systems(Update, shoot_when_still.in_set(Frame::Overlay));
    }
}

/// The last ticks are shown, so that the picture has their effects.
const SHOWN_TICKS: u32 = 30;
/// Frames for the interface to be laid out and portraits to be taken.
const SETTLING_FRAMES: u32 = 8;

fn skip_ahead(_: On<SessionChanged>, mut session: ResMut<Session>) {
    let last_tick = session.plan.last_tick.unwrap_or(0);
    session.skip_to(last_tick.saturating_sub(SHOWN_TICKS));
}

fn shoot_when_still(
    loading: Query<(), With<Loading>>,
    session: Res<Session>,
    playing: Res<Playing>,
    mut clock: ResMut<TimeUpdateStrategy>,
    mut still_frames: Local<u32>,
    mut commands: Commands,
) {
    let ended_early =
        session.battle().outcome().is_some() && session.plan.last_tick > Some(session.battle().tick());
    if !playing.begun || !session.is_finished() || ended_early && playing.since_finish < RESULT_DELAY {
        return;
    }
    *clock = TimeUpdateStrategy::ManualDuration(default());
    *still_frames += u32::from(loading.is_empty());
    if *still_frames == SETTLING_FRAMES {
        commands.spawn(Screenshot::primary_window()).observe(save);
    }
}

fn save(captured: On<ScreenshotCaptured>, launch: Res<Launch>, mut exit: MessageWriter<AppExit>) {
    let Some(path) = &launch.screenshot else { return };
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        Ok(captured
            .image
            .clone()
            .try_into_dynamic()?
            .to_rgb8()
            .save_with_format(path, image::ImageFormat::Png)?)
    };
    let written =
        write().inspect_err(|error| eprintln!("{}: cannot save the picture: {error}", path.display()));
    exit.write(if written.is_ok() { AppExit::Success } else { AppExit::error() });
}
