//! Watching a replay: its speed, and the snapshots that any tick is a short run from.

use tidewire_battle::{BattleId, Body, Rules, Snapshot};

use super::Session;
use crate::replay::Replay;

const TICKS_A_SNAPSHOT: u32 = 120;
/// Percentages.
const SPEEDS: [u32; 6] = [10, 25, 50, 100, 200, 400];

pub struct Viewer {
    /// The last tick.
    pub length: u32,
    pub speed: u32,

    pub fault: Option<String>,
    snapshots: Vec<Snapshot>,
}

impl Viewer {
    pub(super) fn new(replay: &Replay, rules: &Rules) -> Self {
        let mut snapshots = Vec::new();
        let played = replay.play(rules, |battle| {
            snapshots.extend(battle.tick().is_multiple_of(TICKS_A_SNAPSHOT).then(|| battle.snapshot()));
        });
        Self { length: played.battle.tick(), speed: 100, fault: replay.fault(&played), snapshots }
    }

    pub fn change_speed(&mut self, steps: isize) {
        let place = SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
        self.speed = SPEEDS[place.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
    }
}

impl Session {
    pub fn can_take_over(&self, fighter: BattleId) -> bool {
        self.battle.outcome().is_none() && self.battle.get::<Body>(fighter).is_some_and(|body| body.hp > 0)
    }

    /// Goes to a tick of the replay, unseen and unheard.
    pub fn seek(&mut self, tick: u32) {
        let Some(viewer) = &self.viewer else { return };
        let tick = tick.min(viewer.length);
        self.battle.restore(&viewer.snapshots[(tick / TICKS_A_SNAPSHOT) as usize]);
        self.clock = Default::default();
        self.skip_to(tick);
    }
}
