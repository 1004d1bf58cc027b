//! Music, and sounds for the battle's cues and for menus.

mod music;
mod output;
mod places;
mod sounds;

use std::io::Cursor;
use std::time::Duration;

use bevy::audio::AudioLoader;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use rodio::mixer::Mixer;
use rodio::source::Spatial;
use rodio::{Decoder, Source};
use tidewire_battle::CueKind;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use crate::{Drama, Frame, Library, Morphed, shows_a_battle};

use output::Output;

pub use music::Jukebox;
pub use places::PlaceSounds;
pub use sounds::Sounds;

pub fn plugin(app: &mut App) {
    app.init_asset::<AudioSource>().init_asset_loader::<AudioLoader>();
    app.add_plugins((output::plugin, music::plugin, places::plugin))
        .add_systems(Update, sound_cues.run_if(shows_a_battle).in_set(Frame::Show));
}

/// Leaves room for several sounds at once.
const VOLUME: f32 = 0.5;
const LONGEST_SOUND: Duration = Duration::from_secs(6);

/// Squared, so that the steps of a dial sound about even.
pub fn gain(settings: &Settings, percentage: u16) -> f32 {
    VOLUME * (f32::from(settings.volume) / 100.0 * f32::from(percentage) / 100.0).powi(2)
}

#[derive(SystemParam)]
pub struct Speaker<'w> {
    sounds: Res<'w, Sounds>,
    settings: Res<'w, Settings>,
    sources: Res<'w, Assets<AudioSource>>,
    output: Res<'w, Output>,
}

impl Speaker<'_> {
    pub fn play(&mut self, choose: impl FnOnce(&Sounds) -> &Handle<AudioSource>) {
        self.start(choose(&self.sounds).clone());
    }

    pub fn start(&mut self, sound: Handle<AudioSource>) {
        if let Some((mixer, sound)) = self.open(&sound, 1.0) {
            mixer.add(sound);
        }
    }

    /// `side` is from -1 at the left ear to 1 at the right. The library's own fall with distance is too steep to use.
    fn start_from(&mut self, sound: Handle<AudioSource>, side: f32, loudness: f32) {
        if let Some((mixer, sound)) = self.open(&sound, loudness) {
            mixer.add(Spatial::new(sound, [side, 0.0, -0.8], [-1.0, 0.0, 0.0], [1.0, 0.0, 0.0]));
        }
    }

    fn open(&self, sound: &Handle<AudioSource>, loudness: f32) -> Option<(&Mixer, impl Source + use<>)> {
        let (mixer, bytes) = (self.output.0.as_ref()?, self.sources.get(sound)?.bytes.clone());
        let gain = loudness * gain(&self.settings, self.settings.effects);
        Some((mixer, Decoder::new(Cursor::new(bytes)).ok()?.amplify(gain).take_duration(LONGEST_SOUND)))
    }
}

fn sound_cues(
    (session, drama): (Res<Session>, Option<Res<Drama>>),
    library: Res<Library>,
    mut morphs: MessageReader<Morphed>,
    mut was_in_peril: Local<bool>,
    mut speaker: Speaker,
) {
    let sounds = &speaker.sounds;
    let is_in_peril = sounds::is_in_peril(&session);
    let alarm =
        (!std::mem::replace(&mut *was_in_peril, is_in_peril) && is_in_peril).then_some(&sounds.low_hp);
    let cued = session.cues().iter().filter_map(|cue| sounds.of(cue.kind, &session));
    let cued = cued.chain(drama.iter().flat_map(|it| it.beats()).map(|it| sounds.of_beat(it.0)));
    let own = session.cues().iter().filter_map(|cue| match cue.kind {
        CueKind::Named { name, fighter, .. } => {
            library.sound(session.plan.setup.cue(name, fighter)?.sound.as_ref()?)
        }
        _ => None,
    });
    // One sound twice at once is only louder.
    let distinct: HashSet<_> =
        cued.chain(morphs.read().map(|_| &sounds.morph)).chain(alarm).cloned().chain(own).collect();
    for sound in distinct {
        speaker.start(sound);
    }
}
