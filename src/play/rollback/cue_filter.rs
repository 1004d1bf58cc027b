//! Keeps a tick that is run again from repeating its sounds and effects.

use tidewire_battle::{Cue, CueKind};

/// A correction may put an event off by this many ticks, and it is still the same event.
const DRIFT: u32 = 12;

#[derive(Default)]
pub struct CueFilter {
    /// Shown for ticks that may yet be run again.
    shown: Vec<Cue>,
    /// Shown for ticks that were taken back, and not yet met again.
    undone: Vec<Cue>,
}

impl CueFilter {
    pub fn go_back_to(&mut self, tick: u32) {
        self.undone.extend(self.shown.extract_if(.., |cue| cue.tick > tick));
    }

    /// Those that have not been shown. All the ticks of one rollback are given at once.
    pub fn fresh(&mut self, cues: &[Cue]) -> Vec<Cue> {
        self.shown.extend(cues);
        let mut fresh = cues.to_vec();
        // Exact repeats first, so that a new event never takes the place of one.
        let tests: [fn(&Cue, &Cue) -> bool; 2] =
            [|a, b| a == b, |a, b| a.tick.abs_diff(b.tick) <= DRIFT && are_alike(a.kind, b.kind)];
        for is_same in tests {
            fresh.retain(|cue| {
                let echoed = self.undone.iter().position(|old| is_same(old, cue));
                echoed.map(|place| self.undone.remove(place)).is_none()
            });
        }
        fresh
    }

    pub fn confirm(&mut self, tick: u32) {
        self.shown.retain(|cue| cue.tick > tick);
        self.undone.retain(|cue| cue.tick + DRIFT > tick);
    }
}

/// A hit that a correction moves or softens is the same hit.
fn are_alike(a: CueKind, b: CueKind) -> bool {
    use CueKind::*;
    match (a, b) {
        (Hurt { who: a, .. }, Hurt { who: b, .. }) => a == b,
        (Shot { side, look, .. }, Shot { side: its, look: like, .. })
        | (Burst { side, look, .. }, Burst { side: its, look: like, .. })
        | (Struck { side, look, .. }, Struck { side: its, look: like, .. }) => (side, look) == (its, like),
        _ => a == b,
    }
}
