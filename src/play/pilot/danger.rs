//! When each panel is going to be hit, and the steps that get through it all.

use tidewire_battle::{ARRIVAL_AGE, Body, Panels};
use tidewire_content::{Dir, PanelId, PanelSet};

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
        let (none, mut any) = ([0; PanelId::COUNT], 0);
        let mut danger = Self { hit: none, breaking: none, escape: [Ticks::MAX; PanelId::COUNT] };
        let safe_for = span(0, body.statuses.invincible.max(body.statuses.invisible).into());
        for blow in &sight.blows {
            let (from, to) =
                (blow.delay.saturating_sub(age + 1), (blow.delay + blow.lasts).saturating_sub(age + 1));
            let ticks = span(from, to - from) & span(0, HORIZON) & !safe_for;
            any |= ticks;
            danger.hit[blow.at.index()] |= ticks;
            danger.breaking[blow.at.index()] |= if blow.hit.breaking { ticks } else { 0 };
        }
        if any != 0 {
            danger.find_escapes(body, panels);
        }
        danger
    }

    /// Grows the escapes back from the horizon, by one step a pass.
    fn find_escapes(&mut self, body: &Body, panels: &Panels) {
        let mut marked = PanelSet::default();
        for at in PanelId::all() {
            let (is_ours, is_hit) = (body.can_stand_on(at, panels), self.hit[at.index()] != 0);
            self.escape[at.index()] = if is_ours && !is_hit { Ticks::MAX } else { 0 };
            marked.set(at, is_ours && is_hit);
        }
        loop {
            let mut has_grown = false;
            for at in marked.iter() {
                let steps = Dir::ALL.into_iter().filter_map(|dir| at.toward(dir));
                let ways_on = steps.filter(|to| self.escape[to.index()] != 0);
                let leaving = ways_on.fold(0, |any, to| any | self.step_escapes(at, to, body, panels));
                let mut escape = leaving | Ticks::MAX << HORIZON;
                // Back through the ticks with no hit, twice as far each time.
                let mut clear = !self.hit[at.index()];
                for by in [1, 2, 4, 8, 16, 32, 64] {
                    escape |= escape >> by & clear;
                    clear &= clear >> by;
                }
                has_grown |= std::mem::replace(&mut self.escape[at.index()], escape) != escape;
            }
            if !has_grown {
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
