//! Arm morphs: one mode folds away while the next unfolds.

use bevy::prelude::*;
use tidewire_battle::{Activity, ArmOut, Body};
use tidewire_play::session::Session;

use super::model::{Animator, Rig};
use super::puppet::pose_puppets;
use super::{Frame, Puppet, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Puppet, Arms>();
    app.add_message::<Morphed>()
        .add_systems(Update, morph_arms.after(pose_puppets).run_if(shows_a_battle).in_set(Frame::Show));
}

const FOLD_SECONDS: f32 = 0.1;
const UNFOLD_SECONDS: f32 = 0.2;
/// A weapon stays out this long after its use, so that it does not flap between taps.
const LINGER_SECONDS: f32 = 0.5;

/// An arm has begun to change, with its wrist here.
#[derive(Message)]
pub struct Morphed(pub Vec3);

#[derive(Component, Default)]
pub(super) struct Arms {
    /// Each mode that shows, and how far out it is. The last is the one that is wanted.
    out: Vec<(ArmOut, f32)>,
    unused_seconds: f32,
}

impl Arms {
    /// Says whether another mode has been called for.
    fn call_for(&mut self, mode: ArmOut, may_linger: bool, seconds: f32) -> bool {
        let Some(&(current, _)) = self.out.last() else {
            self.out.push((mode, 1.0));
            return false;
        };
        self.unused_seconds = if mode == current { 0.0 } else { self.unused_seconds + seconds };
        if mode == current || may_linger && self.unused_seconds < LINGER_SECONDS {
            return false;
        }
        let share = self.out.extract_if(.., |(its, _)| *its == mode).next().map_or(0.0, |(_, share)| share);
        self.out.push((mode, share));
        true
    }

    fn advance(&mut self, seconds: f32) {
        let Some((wanted, share)) = self.out.pop() else { return };
        for (_, share) in &mut self.out {
            *share -= seconds / FOLD_SECONDS;
        }
        self.out.retain(|&(_, share)| share > 0.0);
        self.out.push((wanted, (share + seconds / UNFOLD_SECONDS).min(1.0)));
    }
}

fn morph_arms(
    mut puppets: Query<(&Puppet, &mut Arms, &Rig)>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    nodes: Query<&GlobalTransform>,
    session: Res<Session>,
    time: Res<Time>,
    mut morphed: MessageWriter<Morphed>,
) {
    let battle = session.battle();
    for (puppet, mut arms, rig) in &mut puppets {
        let has_node = |mode: &ArmOut| rig.info.arms.contains_key(mode.0);
        let mode = battle.get::<ArmOut>(puppet.id).copied().filter(has_node).unwrap_or_default();
        let is_acting =
            battle.get::<Body>(puppet.id).is_some_and(|it| matches!(it.activity, Activity::Action(_)));
        if arms.call_for(mode, mode == ArmOut::default() && !is_acting, time.delta_secs()) {
            morphed.write_batch(rig.wrist(&nodes).map(Morphed));
        }
        arms.advance(time.delta_secs());
        let share = |mode: &str| arms.out.iter().find(|(its, _)| its.0 == mode).map(|&(_, share)| share);
        for mode in rig.info.morphs.keys() {
            rig.unfold(mode, share(mode).unwrap_or(0.0), &mut animators);
        }
        // A mode with no clip to fold it away goes at once.
        let is_folding = |mode: &str| share(mode).is_some() && rig.info.morphs.contains_key(mode);
        rig.show_arms(
            |its| is_folding(its) || arms.out.last().is_some_and(|(mode, _)| mode.0 == its),
            &mut shown,
        );
    }
}
