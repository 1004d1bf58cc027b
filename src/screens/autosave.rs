//! Writes progress and settings as soon as they change, and applies the settings that the window has.

use bevy::prelude::*;
use bevy::window::{PresentMode, WindowMode};
use tidewire_content::complain;
use tidewire_play::save::{Progress, SaveFile, Settings};

use super::notices::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_changes.run_if(resource_exists::<Autosave>));
    app.add_systems(Update, dress_window.run_if(resource_changed::<Settings>));
}

/// After a failure, how long until the next try.
const RETRY_SECONDS: f32 = 3.0;

#[derive(Resource)]
pub(super) struct Autosave {
    files: (SaveFile<Progress>, SaveFile<Settings>),
    /// Why the last change is not on the disk yet.
    pub failure: Option<String>,
    next_try: f32,
}

impl Autosave {
    pub fn new(files: (SaveFile<Progress>, SaveFile<Settings>)) -> Self {
        Self { files, failure: None, next_try: 0.0 }
    }
}

fn save_changes(
    progress: Res<Progress>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
) {
    if time.elapsed_secs() < autosave.next_try && exits.is_empty() {
        return;
    }
    let results = [autosave.files.0.keep(&progress), autosave.files.1.keep(&settings)];
    let failure = results.iter().find_map(|result| result.as_ref().err()).cloned();
    let mut news: Vec<_> = results.into_iter().flatten().flatten().collect();
    match &failure {
        Some(_) if failure == autosave.failure => {}
        Some(failure) => news.push(format!("{failure}. You can play on")),
        None => news.extend(autosave.failure.as_ref().map(|_| "Everything is saved again".into())),
    }
    if !news.is_empty() {
        complain(format_args!("warning: {}", news.join(". ")));
        notice.say(news.join(". ") + ".");
    }
    autosave.next_try = if failure.is_some() { time.elapsed_secs() + RETRY_SECONDS } else { 0.0 };
    autosave.failure = failure;
}

/// The window always opens windowed, so that it has a monitor to fill and a size to come back to.
fn dress_window(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}
