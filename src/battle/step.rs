//! Moving between panels: steps, slides and shoves.

use bevy::prelude::*;

use super::body::Bodies;
use super::cue::Cues;
use super::{Activity, Body, CueKind, Panels, Rules, Stage, in_order};
use crate::content::{Dir, PanelId, PanelKind};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Act, advance_steps);
}

const STEP_TICKS: u16 = 8;
const FLOODED_STEP_TICKS: u16 = 12;
/// A fighter stands on its destination from this tick of a step.
pub const ARRIVAL_AGE: u16 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Step {
    pub from: PanelId,
    pub to: PanelId,
    dir: Dir,
    /// Ticks of the step that have run.
    pub age: u16,
    pub length: u16,
    pub sliding: bool,
}

impl Body {
    /// The next panel that way, if this body could step onto it.
    pub fn way(&self, dir: Dir, panels: &Panels) -> Option<PanelId> {
        let to = panels.locate(self.id)?.toward(dir)?;
        let has_room = panels[to].has_room() || panels[to].reservation == Some(self.id);
        (has_room && (panels[to].owner == self.side || !self.is_fighter())).then_some(to)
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
        let wading = panels[from].kind == PanelKind::Flooded && !sliding;
        let length = if wading { FLOODED_STEP_TICKS } else { STEP_TICKS };
        panels.reserve(to, self.id);
        self.activity = Activity::Step(Step { from, to, dir, age: 0, length, sliding });
        true
    }

    /// Moves one panel at once if there is room, cutting short a step but nothing else.
    pub(super) fn shove(&mut self, dir: Dir, panels: &mut Panels) -> bool {
        let Some(to) = self.way(dir, panels) else { return false };
        if matches!(self.activity, Activity::Step(_)) {
            self.interrupt(panels);
        }
        panels.place(self.id, to);
        true
    }
}

fn advance_steps(mut bodies: Bodies, mut panels: ResMut<Panels>, mut cues: ResMut<Cues>) {
    for mut body in in_order(bodies.iter_mut().filter(|(_, body)| matches!(body.activity, Activity::Step(_))))
    {
        let Activity::Step(step) = &mut body.activity else { continue };
        step.age += 1;
        let step = *step;
        if step.age == ARRIVAL_AGE {
            panels.place(body.id, step.to);
            cues.push(CueKind::Stepped { to: step.to });
        }
        if step.age == step.length {
            body.activity = Activity::Idle;
            if step.sliding || panels[step.to].kind == PanelKind::Slick {
                body.set_off(step.dir, true, &mut panels);
            }
        }
    }
}
