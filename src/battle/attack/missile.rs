//! Attacks that move from panel to panel: bolts, waves, trackers and shapes.

use bevy::prelude::*;

use super::Source;
use super::field::Field;
use crate::battle::{BattleId, Panels, in_order, nearest_enemy};
use crate::content::{COLUMNS, Hit, Look, Offset, PanelId, PanelKind, PanelSet, Part, Shape};

#[derive(Clone, Debug, Hash)]
enum Motion {
    Bolt,
    Wave { rebounds: bool },
    Tracker,
    Shaped(Shape),
}

#[derive(Component, Clone, Hash)]
pub struct Missile {
    pub source: Source,
    pub look: Look,
    pub at: PanelId,
    /// Columns to the right and rows down of its last move.
    pub heading: (i32, i32),
    /// Ticks that it has spent on this panel, of `every`.
    pub age: u32,
    pub every: u32,
    hit: Hit,
    motion: Motion,
    /// Panels that it may still move on to.
    range_left: u8,
    struck: Vec<BattleId>,
}

impl Missile {
    /// The missile that a part starts on the panel ahead of `origin`.
    pub(super) fn launch(part: &Part, source: &Source, origin: PanelId) -> Option<Self> {
        let (hit, every, look, motion, range) = match part {
            Part::Bolt { hit, every, look } => (hit, every, look, Motion::Bolt, COLUMNS as u8),
            Part::Wave { hit, every, rebounds, look } => {
                (hit, every, look, Motion::Wave { rebounds: *rebounds }, 2 * COLUMNS as u8)
            }
            Part::Tracker { hit, every, range, look } => (hit, every, look, Motion::Tracker, range.get()),
            Part::Shaped { hit, every, range, shape, look } => {
                (hit, every, look, Motion::Shaped(shape.clone()), range.get())
            }
            _ => return None,
        };
        let down = if matches!(motion, Motion::Shaped(_)) { source.veer.rows() } else { 0 };
        Some(Self {
            source: source.clone(),
            look: *look,
            at: origin.toward(source.side.facing())?,
            heading: (source.side.ahead(), down),
            age: 0,
            every: every.get().into(),
            hit: *hit,
            motion,
            range_left: range - 1,
            struck: Vec::new(),
        })
    }

    pub fn tracks(&self) -> bool {
        matches!(self.motion, Motion::Tracker)
    }

    pub fn hugs_deck(&self) -> bool {
        matches!(self.motion, Motion::Wave { .. })
    }

    /// The panels that it is about to cover if it keeps its heading, each with the ticks until then.
    pub fn path(&self, panels: &Panels) -> Vec<(PanelSet, u32)> {
        let (mut ahead, mut path) = (self.clone(), Vec::new());
        let mut ticks = self.every - self.age + 1;
        while ahead.move_on() && !ahead.sinks(panels) {
            path.push((ahead.covers(), ticks));
            ticks += self.every;
        }
        path
    }

    pub fn covers(&self) -> PanelSet {
        match &self.motion {
            Motion::Shaped(shape) => {
                Offset::around(shape.panels(self.source.veer), self.at, self.source.side)
            }
            _ => PanelSet::from_iter([self.at]),
        }
    }

    fn sinks(&self, panels: &Panels) -> bool {
        self.hugs_deck() && panels[self.at].kind == PanelKind::Gap
    }

    /// Goes to the next panel, and says whether there is one.
    fn move_on(&mut self) -> bool {
        let (right, down) = self.heading;
        match (self.at.offset(right, down), &mut self.motion) {
            _ if self.range_left == 0 => return false,
            (Some(next), _) => self.at = next,
            (None, Motion::Wave { rebounds: rebounds @ true }) => {
                *rebounds = false;
                self.heading = (-right, down);
                self.struck.clear();
                return self.move_on();
            }
            (None, _) => return false,
        }
        (self.age, self.range_left) = (0, self.range_left - 1);
        true
    }

    fn steer(&mut self, field: &Field) {
        let bodies = field.bodies.iter().map(|(_, body)| body);
        let target = nearest_enemy(self.at, self.source.side, bodies, &field.panels);
        if let Some(dir) = target.and_then(|target| self.at.column_dir(target).or(self.at.row_dir(target))) {
            self.heading = dir.delta();
        }
    }

    /// Hits what it covers, and says whether it goes on.
    fn touch(&mut self, field: &mut Field) -> bool {
        let pierces = matches!(self.motion, Motion::Wave { .. } | Motion::Shaped(_));
        let target = |at| field.target_on(at, &self.source, &self.hit);
        let stopped = target(self.at).is_some_and(|body| !pierces || !body.is_fighter());
        // A piercing missile also writes to empty panels as it reaches them, to burn grass and charge water.
        let touched =
            self.covers().iter().filter(|&at| pierces && self.age == 0 || target(at).is_some()).collect();
        field.strike(touched, &self.hit, &self.source, &mut self.struck);
        !stopped
    }

    /// Runs one tick, and says whether it goes on.
    fn advance(&mut self, field: &mut Field) -> bool {
        if self.age == self.every {
            if self.tracks() {
                self.steer(field);
            }
            // A fighter who steps toward the missile as it moves must not swap places with it unhurt.
            let here = &field.panels[self.at];
            let next = self.at.offset(self.heading.0, self.heading.1);
            let swaps = here.stood == 0 && next.is_some() && here.came_from == next;
            if swaps && !self.touch(field) || !self.move_on() {
                return false;
            }
        }
        let goes_on = !self.sinks(&field.panels) && self.touch(field);
        self.age += 1;
        goes_on
    }
}

pub(super) fn advance_missiles(mut missiles: Query<(&BattleId, (Entity, &mut Missile))>, mut field: Field) {
    for (entity, mut missile) in in_order(&mut missiles) {
        if !missile.advance(&mut field) {
            field.commands.entity(entity).despawn();
        }
    }
}
