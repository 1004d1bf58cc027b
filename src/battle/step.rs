//! Moving between panels: steps, slides, shoves, springs and warps.

use bevy_ecs::prelude::*;
use tidewire_content::{Dir, PanelId, PanelKind};

use super::body::Bodies;
use super::cue::Cues;
use super::{Activity, BattleEvent, BattleEvents, Body, CueKind, Dice, Panels, Rules, Stage, in_order};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Act, advance_steps);
}

const SLIDE_TICKS: u16 = 8;
/// What wading and being slowed each add to a step.
const WADING_TICKS: u16 = 4;
const SLOWED_TICKS: u16 = 8;
/// A fighter stands on its destination from this tick of a step.
pub const ARRIVAL_AGE: u16 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Step {
    pub from: PanelId,
    pub to: PanelId,
    pub dir: Dir,
    /// Ticks of the step that have run.
    pub age: u16,
    pub length: u16,
    pub sliding: bool,
}

impl Body {
    /// The next panel that way, if this body could step onto it.
    pub fn way(&self, dir: Dir, panels: &Panels) -> Option<PanelId> {
        let to = panels.locate(self.id).filter(|_| !self.traits.wide)?.toward(dir)?;
        let has_room = self.fits(to, panels) || panels[to].reservation == Some(self.id);
        (has_room && (panels[to].owner == self.side || !self.is_fighter())).then_some(to)
    }

    /// Whether it stands on this panel, or could once it got there.
    pub fn can_stand_on(&self, at: PanelId, panels: &Panels) -> bool {
        let is_free = self.fits(at, panels) || self.traits.clears.contains(at);
        panels[at].occupant == Some(self.id) || panels[at].owner == self.side && is_free
    }

    pub(super) fn fits(&self, on: PanelId, panels: &Panels) -> bool {
        let hovers = self.traits.floats || self.statuses.floating > 0;
        if hovers { panels[on].is_vacant() } else { panels[on].has_room() }
    }

    /// How long its step off a panel of this kind takes.
    pub fn step_ticks(&self, off: PanelKind) -> u16 {
        let wades = off == PanelKind::Flooded && !self.floats();
        self.traits.step_ticks
            + u16::from(wades) * WADING_TICKS
            + u16::from(self.statuses.slow > 0) * SLOWED_TICKS
    }

    /// Begins a step if it can, and says whether it did.
    pub fn step(&mut self, dir: Dir, panels: &mut Panels) -> bool {
        self.is_free() && self.set_off(dir, false, panels)
    }

    fn set_off(&mut self, dir: Dir, sliding: bool, panels: &mut Panels) -> bool {
        let (Some(from), Some(to), 0) = (panels.locate(self.id), self.way(dir, panels), self.statuses.root)
        else {
            return false;
        };
        let length = if sliding { SLIDE_TICKS } else { self.step_ticks(panels[from].kind) };
        panels.reserve(to, self.id);
        self.activity = Activity::Step(Step { from, to, dir, age: 0, length, sliding });
        true
    }

    /// Moves one panel at once if there is room, cutting short a step but nothing else.
    pub fn shove(&mut self, dir: Dir, panels: &mut Panels) -> bool {
        let Some(to) = self.way(dir, panels) else { return false };
        if matches!(self.activity, Activity::Step(_)) {
            self.interrupt(panels);
        }
        panels.place(self.id, to, self.floats());
        true
    }

    /// Springs to a free panel of either side, keeping its own to come back to. Says whether it could.
    pub(super) fn board(&self, to: PanelId, panels: &mut Panels, cues: &mut Cues) -> bool {
        let can_go = self.fits(to, panels) && self.statuses.root == 0 && !self.traits.wide;
        let Some(from) = panels.locate(self.id).filter(|_| can_go) else { return false };
        panels.set_berth(panels.berth_of(self.id).unwrap_or(from), Some(self.id));
        panels.place(self.id, to, self.floats());
        cues.push(CueKind::Sprang { from, to });
        true
    }

    pub(super) fn go_back_if_free(&self, panels: &mut Panels, cues: &mut Cues) {
        if let Some(to) = panels.berth_of(self.id).filter(|_| self.is_free())
            && let Some(from) = panels.locate(self.id)
        {
            panels.place(self.id, to, self.floats());
            panels.set_berth(to, None);
            cues.push(CueKind::Sprang { from, to });
        }
    }

    /// Moves at once to a place on its own side, by chance. With none free, or rooted, it stays.
    pub(super) fn warp(&self, panels: &mut Panels, dice: &mut Dice, cues: &mut Cues) {
        let covers = |at: PanelId| at.whole_column().filter(move |&other| self.traits.wide || other == at);
        let is_free =
            |&at: &PanelId| covers(at).all(|at| panels[at].owner == self.side && self.fits(at, panels));
        let free: Vec<_> = PanelId::all().filter(is_free).filter(|_| self.statuses.root == 0).collect();
        if let Some(at) = dice.pick(&free)
            && let Some(from) = panels.lift(self.id, self.floats())
        {
            panels.fill(self.id, &covers(at).collect::<Vec<_>>());
            cues.push(CueKind::Warped { from, to: panels.locate(self.id).unwrap_or(at) });
        }
    }
}

fn advance_steps(
    mut bodies: Bodies,
    mut panels: ResMut<Panels>,
    mut cues: ResMut<Cues>,
    mut events: ResMut<BattleEvents>,
) {
    for mut body in in_order(bodies.iter_mut().filter(|(_, body)| matches!(body.activity, Activity::Step(_))))
    {
        let Activity::Step(step) = &mut body.activity else { continue };
        step.age += 1;
        let step = *step;
        if step.age == ARRIVAL_AGE {
            panels.place(body.id, step.to, body.floats());
            cues.push(CueKind::Stepped { to: step.to });
            events.push(BattleEvent::Stepped { who: body.id, from: step.from, to: step.to });
        }
        if step.age == step.length {
            body.activity = Activity::Idle;
            if step.sliding || panels[step.to].kind == PanelKind::Slick && !body.floats() {
                body.set_off(step.dir, true, &mut panels);
            }
        }
    }
}
