//! Writes progress and settings as soon as they change.

use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use tidewire_content::complain;
use tidewire_play::save::{Progress, SaveFile, Settings};
use tidewire_words::{english, retold, t};

use super::notices::Notice;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Last, LastWords.after(ExitSystems));
    app.add_systems(Last, save_changes.after(LastWords).run_if(resource_exists::<Autosave>));
}

/// After a failure, how long until the next try.
const RETRY_SECONDS: f32 = 3.0;

/// What must be noted before the game is left. It sees an `AppExit` of this frame, and is saved after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct LastWords;

type Files = (SaveFile<Progress>, SaveFile<Settings>);
/// For each file: what the player should be told, or why it was not written.
type Results = [Result<Vec<String>, String>; 2];

#[derive(Resource)]
pub(super) struct Autosave {
    /// While they are away, another thread is writing them, so that a slow disk holds up no frame.
    files: Option<Files>,
    writing: Option<JoinHandle<(Files, Results)>>,
    /// With no window there are no frames to keep smooth, and each is saved before the next.
    waits: bool,
    /// Why the last change is not on the disk yet.
    pub failure: Option<String>,
    next_try: f32,
}

impl Autosave {
    pub fn new(files: Files, waits: bool) -> Self {
        Self { files: Some(files), writing: None, waits, failure: None, next_try: 0.0 }
    }

    fn begin(&mut self, progress: &Progress, settings: &Settings) {
        if let Some(mut files) =
            self.files.take_if(|it| !it.0.is_up_to_date(progress) || !it.1.is_up_to_date(settings))
        {
            let (progress, settings) = (progress.clone(), settings.clone());
            self.writing = Some(std::thread::spawn(move || {
                let results = [files.0.keep(&progress), files.1.keep(&settings)];
                (files, results)
            }));
        }
    }

    fn finish(&mut self, waits: bool) -> Option<Results> {
        let (files, results) = self.writing.take_if(|it| waits || it.is_finished())?.join().ok()?;
        self.files = Some(files);
        Some(results)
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
    let waits = autosave.waits || !exits.is_empty();
    if let Some(results) = autosave.finish(waits) {
        report(results, time.elapsed_secs(), &mut autosave, &mut notice);
    }
    if time.elapsed_secs() >= autosave.next_try || !exits.is_empty() {
        autosave.begin(&progress, &settings);
    }
    if let Some(results) = autosave.finish(waits) {
        report(results, time.elapsed_secs(), &mut autosave, &mut notice);
    }
}

fn report(results: Results, now: f32, autosave: &mut Autosave, notice: &mut Notice) {
    let failure = results.iter().find_map(|result| result.as_ref().err()).cloned();
    let mut news: Vec<_> = results.into_iter().flatten().flatten().collect();
    match &failure {
        Some(_) if failure == autosave.failure => {}
        Some(failure) => news.push(english!("save-play-on", cause = failure)),
        None => news.extend(autosave.failure.as_ref().map(|_| english!("save-mended").into())),
    }
    if !news.is_empty() {
        complain(format_args!("warning: {}", news.join(". ")));
        notice.say(Vec::from_iter(news.iter().map(|it| t!("sentence", words = retold(it)))).join(" "));
    }
    autosave.next_try = if failure.is_some() { now + RETRY_SECONDS } else { 0.0 };
    autosave.failure = failure;
}
