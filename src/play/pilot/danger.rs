//! When each panel is going to be hit, and the steps that get through it all.

use tidewire_battle::{ARRIVAL_AGE, Body, Panels};
use tidewire_content::{Dir, PanelId};

use super::sight::Sight;

/// One bit a tick, the next tick lowest.
type Ticks = u128;

const HORIZON: u32 = 64;

fn span(from: u32, length: u32) -> Ticks {
    ((1 << length.min(HORIZON)) - 1) << from.min(HORIZON)
}

/// The ticks from which the next `length` ticks include one of `ticks`.
fn within(ticks: Ticks, length: u32) -> Ticks {
    let (mut any, mut covered) = (if length == 0 { 0 } else { ticks }, 1);
    while covered < length {
        let by = covered.min(length - covered);
        (any, covered) = (any | any >> by, covered + by);
    }
    any
}

pub(super) struct Danger {
    hit: [Ticks; PanelId::COUNT],
    breaking: [Ticks; PanelId::COUNT],
    /// The ticks on which a navi that is free on a panel can still get away unhurt.
    escape: [Ticks; PanelId::COUNT],
}

impl Danger {
    /// What was seen `age` ticks ago means this for `body` now.
    pub fn new(sight: &Sight, age: u32, body: &Body, panels: &Panels) -> Self {
        let (mut hit, mut breaking) = ([0; PanelId::COUNT], [0; PanelId::COUNT]);
        let safe_for = span(0, body.statuses.invincible.max(body.statuses.invisible).into());
        for blow in &sight.blows {
            let (from, to) =
                (blow.delay.saturating_sub(age + 1), (blow.delay + blow.lasts).saturating_sub(age + 1));
            let ticks = span(from, to - from) & span(0, HORIZON) & !safe_for;
            hit[blow.at.index()] |= ticks;
            breaking[blow.at.index()] |= if blow.hit.breaking { ticks } else { 0 };
        }
        let mut danger = Self { hit, breaking, escape: [Ticks::MAX; PanelId::COUNT] };
        if hit.iter().any(|&ticks| ticks != 0) {
            danger.find_escapes(body, panels);
        }
        danger
    }

    /// Grows the escapes back from the horizon, by one step a pass.
    fn find_escapes(&mut self, body: &Body, panels: &Panels) {
        let ours: Vec<_> = PanelId::all().filter(|&at| body.can_stand_on(at, panels)).collect();
        self.escape = [0; PanelId::COUNT];
        loop {
            let before = self.escape;
            for &at in &ours {
                let steps = Dir::ALL.into_iter().filter_map(|dir| at.toward(dir));
                let leaving = steps.fold(0, |any, to| any | self.step_escapes(at, to, body, panels));
                let mut escape = leaving | Ticks::MAX << HORIZON;
                // Back through the ticks with no hit, twice as far each time.
                let mut clear = !self.hit[at.index()];
                for by in [1, 2, 4, 8, 16, 32, 64] {
                    escape |= escape >> by & clear;
                    clear &= clear >> by;
                }
                self.escape[at.index()] = escape;
            }
            if before == self.escape {
                return;
            }
        }
    }

    /// The ticks on which beginning this step gets away.
    fn step_escapes(&self, from: PanelId, to: PanelId, body: &Body, panels: &Panels) -> Ticks {
        let (lingers, length) = (u32::from(ARRIVAL_AGE) - 1, u32::from(body.step_ticks(panels[from].kind)));
        let caught = within(self.hit[from.index()], lingers)
            | within(self.hit[to.index()] >> lingers, length - lingers);
        !caught & self.escape[to.index()] >> length & !span(0, body.statuses.root.into())
    }

    pub fn allows_step(&self, from: PanelId, to: PanelId, body: &Body, panels: &Panels) -> bool {
        self.step_escapes(from, to, body, panels) & 1 != 0
    }

    /// Whether it can spend this long on a panel, and still get away.
    pub fn allows_stay(&self, at: PanelId, ticks: u32) -> bool {
        self.hit[at.index()] & span(0, ticks) == 0 && self.escape[at.index()] >> ticks.min(HORIZON) & 1 != 0
    }

    /// Ticks before the one on which the panel is next hit.
    pub fn next_hit(&self, at: PanelId) -> Option<u32> {
        Some(self.hit[at.index()].trailing_zeros()).filter(|&ticks| ticks < HORIZON)
    }

    pub fn next_hit_breaks(&self, at: PanelId) -> bool {
        self.next_hit(at).is_some_and(|ticks| self.breaking[at.index()] >> ticks & 1 != 0)
    }
}
