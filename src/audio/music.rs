//! The stage's tune, which loops until the battle is over.

use std::sync::Arc;

use bevy::audio::Volume;
use bevy::prelude::*;

use super::VOLUME;
use crate::content::{Store, StorePath, read_music};
use crate::session::Session;
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, change_tune.in_set(Frame::Show));
}

#[derive(Resource)]
pub struct Jukebox {
    store: Arc<Store>,
    chosen: Option<StorePath>,
}

impl Jukebox {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, chosen: None }
    }
}

#[derive(Component)]
struct Tune;

fn change_tune(
    playing: Query<Entity, With<Tune>>,
    session: Res<Session>,
    mut jukebox: ResMut<Jukebox>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut commands: Commands,
) {
    let stage = &session.plan.stage;
    let wanted =
        stage.music.as_ref().filter(|_| !session.is_finished()).map(|named| stage.file.sibling(named));
    if wanted == jukebox.chosen {
        return;
    }
    playing.iter().for_each(|tune| commands.entity(tune).despawn());
    jukebox.chosen = wanted;
    let Some(file) = &jukebox.chosen else { return };
    match read_music(&jukebox.store, file) {
        Ok(bytes) => {
            let source = sources.add(AudioSource { bytes: bytes.into() });
            commands.spawn((
                Tune,
                AudioPlayer(source),
                PlaybackSettings::LOOP.with_volume(Volume::Linear(VOLUME)),
            ));
        }
        Err(cause) => eprintln!("warning: {}: cannot use this music: {cause}", jukebox.store.name(file)),
    }
}
