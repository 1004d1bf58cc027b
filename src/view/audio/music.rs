//! A menu's or a place's tune, or else the stage's, which loops until the battle is over.

use std::io::Cursor;

use bevy::prelude::*;
use rodio::{Decoder, Player};
use tidewire_content::{Art, read_music};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::gain;
use super::output::Output;
use crate::{ContentChanged, Frame, Library, Outdoors};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ContentChanged>, mut jukebox: ResMut<Jukebox>| jukebox.may_have_changed = true);
    app.init_resource::<Jukebox>().add_systems(Update, (change_tune, fade_tunes).in_set(Frame::Show));
}

const FADE_SECONDS: f32 = 0.4;
const PAUSED_GAIN: f32 = 0.35;

#[derive(Resource, Default)]
pub struct Jukebox {
    /// With its bytes, by which a tune that has been edited is told.
    chosen: Option<(Art, Option<AudioSource>)>,
    may_have_changed: bool,
    /// A tune that plays in place of the stage's.
    pub interlude: Option<Art>,
}

#[derive(Component)]
struct Tune {
    source: AudioSource,
    /// On the device that is open.
    player: Option<Player>,
    gain: f32,
    is_over: bool,
}

fn change_tune(
    mut tunes: Query<&mut Tune>,
    (outdoors, session): (Option<Res<Outdoors>>, Option<Res<Session>>),
    library: Res<Library>,
    mut jukebox: ResMut<Jukebox>,
    mut commands: Commands,
) {
    let wanted = match &jukebox.interlude {
        Some(tune) => Some(tune.clone()),
        None => outdoors
            .and_then(|it| it.stage.music.clone())
            .filter(|_| !session.is_some_and(|it| it.is_finished())),
    };
    if !std::mem::take(&mut jukebox.may_have_changed)
        && wanted.as_ref() == jukebox.chosen.as_ref().map(|(art, _)| art)
    {
        return;
    }
    let read = |art: &Art| {
        read_music(&library.store, &art.file()).map_err(|cause| library.report(art.problem(cause)))
    };
    let tune =
        wanted.as_ref().and_then(|art| read(art).ok()).map(|bytes| AudioSource { bytes: bytes.into() });
    let last = std::mem::replace(&mut jukebox.chosen, wanted.map(|art| (art, tune.clone())));
    if last.and_then(|(_, tune)| tune).map(|it| it.bytes) == tune.clone().map(|it| it.bytes) {
        return;
    }
    for mut tune in tunes.iter_mut() {
        tune.is_over = true;
    }
    if let Some(source) = tune {
        commands.spawn(Tune { source, player: None, gain: 1.0, is_over: false });
    }
}

fn fade_tunes(
    mut tunes: Query<(Entity, &mut Tune)>,
    (settings, output): (Res<Settings>, Res<Output>),
    game_time: Res<Time<Virtual>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let max = time.delta_secs() / FADE_SECONDS;
    for (entity, mut tune) in &mut tunes {
        let playing = if game_time.relative_speed() == 0.0 { PAUSED_GAIN } else { 1.0 };
        let wanted = if tune.is_over { 0.0 } else { playing };
        tune.gain = wanted.clamp(tune.gain - max, tune.gain + max);
        let volume = gain(&settings, settings.music) * tune.gain;
        if tune.gain == 0.0 {
            commands.entity(entity).despawn();
        } else if output.is_changed() || tune.is_added() {
            tune.player = output.0.as_ref().and_then(|mixer| {
                let player = Player::connect_new(mixer);
                player.set_volume(volume);
                player.append(Decoder::new_looped(Cursor::new(tune.source.bytes.clone())).ok()?);
                Some(player)
            });
        } else if let Some(player) = &tune.player {
            player.set_volume(volume);
        }
    }
}
