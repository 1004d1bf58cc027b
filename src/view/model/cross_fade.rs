//! Blends a model from the motion that it was in to the next.

use bevy::prelude::*;

use super::{Animator, Motion, Rig};

#[derive(Default)]
pub struct CrossFade {
    /// Each with its seconds: what plays, and what is fading out.
    motions: Option<[(Motion, f32); 2]>,
    since_change: f32,
}

impl CrossFade {
    pub fn has_begun(&self) -> bool {
        self.motions.is_some()
    }

    /// Calls for a motion on a frame that took this long, and gives the seconds for which it has played.
    pub fn advance(&mut self, motion: Motion, frame_seconds: f32) -> f32 {
        let [playing, fading] = self.motions.get_or_insert([(motion, 0.0); 2]);
        if playing.0 != motion {
            (*fading, playing.0, self.since_change) = (*playing, motion, 0.0);
        }
        self.since_change += frame_seconds;
        self.since_change
    }

    /// Poses the model this many seconds into that motion. The last one fades out over `blend_seconds`.
    pub fn pose(
        &mut self,
        seconds: f32,
        blend_seconds: f32,
        rig: &Rig,
        animators: &mut Query<&mut Animator>,
    ) {
        let Some([playing, fading]) = &mut self.motions else { return };
        playing.1 = seconds;
        let weight =
            if fading.0 == playing.0 { 1.0 } else { (self.since_change / blend_seconds).clamp(0.01, 1.0) };
        rig.pose(&[(fading.0, fading.1, 1.0 - weight), (playing.0, playing.1, weight)], animators);
    }
}
