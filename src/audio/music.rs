//! The title's tune or the stage's, which loops until the battle is over.

use std::sync::Arc;

use bevy::audio::Volume;
use bevy::prelude::*;

use super::VOLUME;
use crate::content::{Store, StorePath, read_music};
use crate::session::Session;
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (change_tune, fade_tunes).in_set(Frame::Show));
}

const TITLE_TUNE: &str = "assets/music/title.ogg";
const FADE_SECONDS: f32 = 0.4;
const PAUSED_GAIN: f32 = 0.35;

#[derive(Resource)]
pub struct Jukebox {
    store: Arc<Store>,
    chosen: Option<StorePath>,
    pub plays_title: bool,
}

impl Jukebox {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, chosen: None, plays_title: false }
    }
}

#[derive(Component)]
struct Tune {
    gain: f32,
    is_over: bool,
}

fn change_tune(
    mut tunes: Query<&mut Tune>,
    session: Res<Session>,
    mut jukebox: ResMut<Jukebox>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut commands: Commands,
) {
    let stage = &session.plan.stage;
    let wanted = match jukebox.plays_title {
        true => Some(StorePath::built_in(TITLE_TUNE)),
        false => {
            stage.music.as_ref().filter(|_| !session.is_finished()).map(|named| stage.file.sibling(named))
        }
    };
    if wanted == jukebox.chosen {
        return;
    }
    tunes.iter_mut().for_each(|mut tune| tune.is_over = true);
    jukebox.chosen = wanted;
    let Some(file) = &jukebox.chosen else { return };
    match read_music(&jukebox.store, file) {
        Ok(bytes) => {
            let source = sources.add(AudioSource { bytes: bytes.into() });
            commands.spawn((
                Tune { gain: 1.0, is_over: false },
                AudioPlayer(source),
                PlaybackSettings::LOOP.with_volume(Volume::Linear(VOLUME)),
            ));
        }
        Err(cause) => eprintln!("warning: {}: cannot use this music: {cause}", jukebox.store.name(file)),
    }
}

fn fade_tunes(
    mut tunes: Query<(Entity, &mut Tune, Option<&mut AudioSink>)>,
    game_time: Res<Time<Virtual>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let most = time.delta_secs() / FADE_SECONDS;
    for (entity, mut tune, sink) in &mut tunes {
        let wanted = if tune.is_over { 0.0 } else { PAUSED_GAIN.lerp(1.0, game_time.relative_speed()) };
        tune.gain = wanted.clamp(tune.gain - most, tune.gain + most);
        if tune.gain == 0.0 {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(Volume::Linear(VOLUME * tune.gain));
        }
    }
}
