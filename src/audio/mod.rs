//! Music, and sounds for the battle's cues and for menus. With no sound device the engine drops them.

mod music;
mod sounds;

use bevy::audio::Volume;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
pub use music::Jukebox;
pub use sounds::Sounds;

use crate::battle::{CueKind, Outcome};
use crate::content::{Look, Pose, Side};
use crate::session::Session;
use crate::view::Frame;

pub fn plugin(app: &mut App) {
    app.add_plugins(music::plugin).add_systems(Update, (sound_cues, forget_old_sounds).in_set(Frame::Show));
}

/// Leaves room for several sounds at once.
const VOLUME: f32 = 0.6;
const LONGEST_SECONDS: f32 = 4.0;

/// With no device a sound never starts, so it never ends by itself either.
#[derive(Component)]
struct Started(f32);

#[derive(SystemParam)]
pub struct Speaker<'w, 's> {
    sounds: Res<'w, Sounds>,
    time: Res<'w, Time<Real>>,
    commands: Commands<'w, 's>,
}

impl Speaker<'_, '_> {
    pub fn play(&mut self, choose: impl FnOnce(&Sounds) -> &Handle<AudioSource>) {
        self.start(choose(&self.sounds).clone());
    }

    fn start(&mut self, sound: Handle<AudioSource>) {
        let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(VOLUME));
        self.commands.spawn((AudioPlayer(sound), settings, Started(self.time.elapsed_secs())));
    }
}

fn sound_cues(session: Res<Session>, mut speaker: Speaker) {
    let sounds =
        session.cues().iter().filter_map(|cue| sound_of(cue.kind, session.hero_side(), &speaker.sounds));
    // One sound twice at once is only louder.
    let distinct: HashSet<_> = sounds.cloned().collect();
    distinct.into_iter().for_each(|sound| speaker.start(sound));
}

fn sound_of(cue: CueKind, hero_side: Side, sounds: &Sounds) -> Option<&Handle<AudioSource>> {
    Some(match cue {
        CueKind::Stepped { .. } => &sounds.step,
        CueKind::Charged => &sounds.charged,
        CueKind::WindUp { warned: true } => &sounds.warn,
        CueKind::Launched { pose: Pose::Throw } => &sounds.throw,
        CueKind::WindUp { .. } | CueKind::Launched { .. } => return None,
        CueKind::Shot { look, .. } | CueKind::Burst { look, .. } | CueKind::MissileLeft { look } => {
            match look {
                Look::Plain => &sounds.shot,
                Look::Blast | Look::Iron => &sounds.blast,
                Look::Slash | Look::Shears | Look::Feathers => &sounds.swing,
                Look::Flame => &sounds.flame,
                Look::Water | Look::Fish => &sounds.wave,
                Look::Spark => &sounds.zap,
                Look::Lamplight => &sounds.charge_shot,
                Look::Rope | Look::Ring | Look::Venom => &sounds.throw,
                Look::Beam | Look::Void => &sounds.beam,
                Look::Gust | Look::Gull | Look::Frost => &sounds.gust,
                Look::Toll => &sounds.toll,
            }
        }
        CueKind::Splashed { .. } | CueKind::Collapsed { .. } => &sounds.splash,
        CueKind::Hurt { blocked: true, .. } => &sounds.block,
        CueKind::Hurt { heavy: true, .. } => &sounds.heavy_hit,
        CueKind::Hurt { .. } => &sounds.hit,
        CueKind::Parried { .. } => &sounds.parry,
        CueKind::GuardBroke { .. } => &sounds.guard_break,
        CueKind::Countered { .. } => &sounds.counter,
        CueKind::ChainOpened => &sounds.chain,
        CueKind::Sprang { .. } => &sounds.step,
        CueKind::Warped { .. } => &sounds.vanish,
        CueKind::Shielded { .. } => &sounds.shield,
        CueKind::Deflected { answered: true, .. } => &sounds.parry,
        CueKind::Deflected { .. } => &sounds.block,
        CueKind::Summoned => &sounds.summon,
        CueKind::Signalled { .. } => &sounds.signal,
        CueKind::Transformed { .. } => &sounds.transform,
        CueKind::Unrigged { .. } => &sounds.unrig,
        CueKind::Enraged { .. } => &sounds.roar,
        CueKind::WindChanged => &sounds.gust,
        CueKind::Supplied { .. } => &sounds.supply,
        CueKind::StormStruck { .. } => &sounds.thunder,
        CueKind::Stunned => &sounds.stun,
        CueKind::Healed { .. } => &sounds.heal,
        CueKind::Veiled { .. } => &sounds.vanish,
        CueKind::Placed { .. } => &sounds.place,
        CueKind::Claimed { .. } => &sounds.claim,
        CueKind::Defeated { .. } => &sounds.defeat,
        CueKind::GaugeFull => &sounds.gauge,
        CueKind::DrawOpened => &sounds.draw,
        CueKind::DrawClosed => &sounds.hoist,
        CueKind::Ended(outcome) if outcome == Outcome::from(hero_side) => &sounds.win,
        CueKind::Ended(_) => &sounds.lose,
    })
}

fn forget_old_sounds(sounds: Query<(Entity, &Started)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (sound, _) in sounds.iter().filter(|(_, started)| time.elapsed_secs() - started.0 > LONGEST_SECONDS) {
        commands.entity(sound).despawn();
    }
}
