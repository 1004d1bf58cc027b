//! The sound effects, and which one each cue has.

use bevy::prelude::*;
use tidewire_battle::{Body, BodyKind, CueKind, Outcome, Passives};
use tidewire_content::{Look, PanelKind, Pose, Status};
use tidewire_play::session::Session;

use crate::drama::Beat;
use crate::{PerLook, collection};

collection! {
    Sounds {
        Handle<AudioSource>, "assets/sounds/{}.ogg":
            afflict back block boon cast_off chain charged charging chip claim count counter crack cursor dash
            defeat discard draw feat fitting gauge guard guard_break heal heavy_hit hit hoist knock line lose low_hp medal morph
            parry pause pick place refuse resume roar shield signal smash splash start step stun summon supply
            throw thunder tide tie transform turn unpick unrig vanish warn win;
        PerLook<Handle<AudioSource>>, "assets/sounds/{}/*.ogg": looks;
        PerLook<Handle<AudioSource>>, "assets/sounds/looks/*_{}.ogg": impact;
    }
}

impl Sounds {
    pub(super) fn of_beat(&self, beat: Beat) -> &Handle<AudioSource> {
        match beat {
            Beat::Landing => &self.thunder,
            Beat::Roar => &self.roar,
            Beat::Blast => &self.impact[Look::Blast],
            Beat::Burst => &self.defeat,
        }
    }

    pub(super) fn of(&self, cue: CueKind, session: &Session) -> Option<&Handle<AudioSource>> {
        Some(match cue {
            CueKind::Stepped { .. } => &self.step,
            CueKind::ChargeBegan => &self.charging,
            CueKind::Charged => &self.charged,
            CueKind::GuardRaised => &self.guard,
            CueKind::ChipUsed => &self.chip,
            CueKind::WindUp { warned: true } => &self.warn,
            CueKind::Launched { pose: Pose::Throw } => &self.throw,
            CueKind::WindUp { .. }
            | CueKind::Launched { .. }
            | CueKind::Covered { .. }
            | CueKind::Strengthened { .. } => return None,
            CueKind::Shot { look, .. } | CueKind::Burst { look, .. } | CueKind::MissileLeft { look } => {
                &self.looks[look]
            }
            CueKind::Named { name, fighter, .. } => {
                // One with a sound of its own is the library's to play.
                &self.looks[session.plan.setup.cue(name, fighter).filter(|cue| cue.sound.is_none())?.look?]
            }
            CueKind::Struck { look, .. } => &self.impact[look],
            CueKind::Splashed { .. } | CueKind::Collapsed { .. } => &self.splash,
            CueKind::Hurt { blocked: true, .. } => &self.block,
            CueKind::Hurt { heavy: true, .. } => &self.heavy_hit,
            CueKind::Hurt { .. } => &self.hit,
            CueKind::Parried { .. } | CueKind::Deflected { answered: true, .. } => &self.parry,
            CueKind::GuardBroke { .. } => &self.guard_break,
            CueKind::Countered { .. } => &self.counter,
            CueKind::ChainOpened => &self.chain,
            CueKind::Sprang { .. } => &self.dash,
            CueKind::Warped { .. } | CueKind::Blessed { status: Status::Invisible, .. } => &self.vanish,
            CueKind::Blessed { .. } => &self.boon,
            CueKind::Shielded { .. } => &self.shield,
            CueKind::Deflected { .. } => &self.block,
            CueKind::Summoned => &self.summon,
            CueKind::Signalled { .. } => &self.signal,
            CueKind::Transformed { .. } => &self.transform,
            CueKind::Unrigged { .. } => &self.unrig,
            CueKind::Enraged { .. } => &self.roar,
            CueKind::WindChanged => &self.looks[Look::Gust],
            CueKind::Supplied { .. } => &self.supply,
            CueKind::StormStruck { .. } => &self.thunder,
            CueKind::Stunned => &self.stun,
            CueKind::Afflicted => &self.afflict,
            CueKind::Healed { .. } => &self.heal,
            CueKind::PanelChanged { kind: PanelKind::Flooded | PanelKind::Current(_), .. } => &self.tide,
            CueKind::PanelChanged { kind: PanelKind::Cracked | PanelKind::Gap, .. } => &self.crack,
            CueKind::PanelChanged { .. } | CueKind::Placed { .. } => &self.place,
            CueKind::Claimed { .. } => &self.claim,
            CueKind::Defeated { kind: BodyKind::Crate, .. } => &self.smash,
            CueKind::Defeated { .. } => &self.defeat,
            CueKind::Fired { who, trigger, .. } => {
                // A change to a hit comes with the hit's own sound.
                let fired = session.battle().get::<Passives>(who)?.triggers().get(trigger)?;
                fired.trigger.hit.is_none().then_some(&self.fitting)?
            }
            CueKind::GaugeFull => &self.gauge,
            CueKind::DrawOpened => &self.draw,
            CueKind::DrawClosed => &self.hoist,
            CueKind::Counted => &self.count,
            CueKind::CastOff => &self.cast_off,
            CueKind::Ended(Outcome::Draw) => &self.tie,
            CueKind::Ended(outcome) if session.is_won_by_a_person(outcome) => &self.win,
            CueKind::Ended(_) => &self.lose,
        })
    }
}

/// The hero's HP has run low, and the battle goes on.
pub(super) fn is_in_peril(session: &Session) -> bool {
    session.battle().get::<Body>(session.hero()).is_some_and(|hero| hero.hp > 0 && hero.is_low())
}
