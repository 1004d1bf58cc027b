//! Music, and sounds for the battle's cues and for menus. With no sound device the engine drops them.

mod music;
mod places;
mod sounds;

use bevy::audio::Volume;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use tidewire_battle::CueKind;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use crate::{Drama, Frame, Library, Morphed, shows_a_battle};

pub use music::Jukebox;
pub use places::PlaceSounds;
pub use sounds::Sounds;

pub fn plugin(app: &mut App) {
    app.add_plugins((music::plugin, places::plugin))
        .add_systems(Update, (sound_cues.run_if(shows_a_battle), forget_old_sounds).in_set(Frame::Show));
}

/// Leaves room for several sounds at once.
const VOLUME: f32 = 0.5;
const LONGEST_SECONDS: f32 = 6.0;

/// Squared, so that the steps of a dial sound about even.
pub fn gain(settings: &Settings, percentage: u16) -> f32 {
    VOLUME * (f32::from(settings.volume) / 100.0 * f32::from(percentage) / 100.0).powi(2)
}

/// With no device a sound never starts, so it never ends by itself either.
#[derive(Component)]
struct Started(f32);

#[derive(SystemParam)]
pub struct Speaker<'w, 's> {
    sounds: Res<'w, Sounds>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time<Real>>,
    commands: Commands<'w, 's>,
}

impl Speaker<'_, '_> {
    pub fn play(&mut self, choose: impl FnOnce(&Sounds) -> &Handle<AudioSource>) {
        self.start(choose(&self.sounds).clone());
    }

    pub fn start(&mut self, sound: Handle<AudioSource>) {
        self.spawn(sound, PlaybackSettings::ONCE, 1.0);
    }

    /// `side` is from -1 at the left ear to 1 at the right. The engine's own fall with distance is too steep to use.
    fn start_from(&mut self, sound: Handle<AudioSource>, side: f32, loudness: f32) {
        self.spawn(sound, PlaybackSettings::ONCE.with_spatial(true), loudness)
            .insert(Transform::from_xyz(side, 0.0, -0.8));
    }

    fn spawn(
        &mut self,
        sound: Handle<AudioSource>,
        manner: PlaybackSettings,
        loudness: f32,
    ) -> EntityCommands<'_> {
        let manner =
            manner.with_volume(Volume::Linear(loudness * gain(&self.settings, self.settings.effects)));
        self.commands.spawn((AudioPlayer(sound), manner, Started(self.time.elapsed_secs())))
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

fn forget_old_sounds(sounds: Query<(Entity, &Started)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (sound, _) in sounds.iter().filter(|(_, started)| time.elapsed_secs() - started.0 > LONGEST_SECONDS) {
        commands.entity(sound).despawn();
    }
}
