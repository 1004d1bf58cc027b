//! On the first launch, lowers the detail if the machine cannot keep up.

use bevy::prelude::*;
use bevy::window::Monitor;
use tidewire_play::bench::quantile;
use tidewire_play::save::Settings;
use tidewire_view::{Frame, Loading};
use tidewire_words::t;

use super::Launch;
use super::notices::Notice;

pub(super) fn plugin(app: &mut App) {
    // A picture, a script and a benchmark all give a size.
    let is_due =
        |launch: Res<Launch>, settings: Res<Settings>| launch.size.is_none() && !settings.is_detail_chosen;
    app.add_systems(Update, choose.run_if(is_due).in_set(Frame::Control));
}

/// The busiest battle runs at about 0.6 of the title's rate, and is to keep to 30 frames a second.
const ENOUGH_FRAMES_A_SECOND: f64 = 50.0;
const TRIAL_SECONDS: f64 = 2.0;
/// The first ones build shaders.
const LEAST_FRAMES: usize = 12;

/// None until there are enough frames to tell. With vsync, a slow screen is no sign of a slow machine.
pub fn is_too_slow(frame_seconds: &[f64], screen_hertz: Option<f64>) -> Option<bool> {
    let enough = screen_hertz.map_or(ENOUGH_FRAMES_A_SECOND, |it| ENOUGH_FRAMES_A_SECOND.min(it * 0.85));
    (frame_seconds.len() >= LEAST_FRAMES && frame_seconds.iter().sum::<f64>() >= TRIAL_SECONDS)
        .then(|| quantile(frame_seconds, 0.5) * enough > 1.0)
}

fn choose(
    (loading, monitors): (Query<(), With<Loading>>, Query<&Monitor>),
    time: Res<Time<Real>>,
    mut frames: Local<Vec<f64>>,
    mut settings: ResMut<Settings>,
    mut notice: ResMut<Notice>,
) {
    frames.extend(Some(time.delta_secs_f64()).filter(|&it| it > 0.0 && loading.is_empty()));
    let hertz = monitors.iter().filter_map(|it| it.refresh_rate_millihertz).filter(|&it| it > 0).min();
    let Some(is_slow) = is_too_slow(&frames, hertz.map(|it| f64::from(it) / 1000.0)) else { return };
    settings.is_detail_chosen = true;
    if is_slow && !settings.low_detail {
        settings.low_detail = true;
        notice.say(t!("detail-lowered"));
    }
}
