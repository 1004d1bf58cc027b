//! Attacks that move from panel to panel: bolts, waves, trackers, routes and shapes.

use bevy_ecs::prelude::*;
use tidewire_content::{COLUMNS, Hit, Look, Offset, PanelId, PanelKind, PanelSet, Part, Shape, Timeline};

use super::Source;
use super::field::{Field, Met};
use crate::{BattleId, Panels, in_order};

#[derive(Clone, Debug, Hash)]
enum Motion {
    Bolt {
        pierces: bool,
    },
    Wave {
        rebounds: bool,
    },
    Tracker,
    /// The panels that it has still to go through, the next one last.
    Route(Vec<PanelId>),
    Shaped(Shape),
}

/// An attack that moves from panel to panel.
#[derive(Component, Clone, Hash)]
pub struct Missile {
    pub source: Source,
    pub look: Look,
    pub at: PanelId,
    /// Columns to the right and rows down of its next move. A marker steers a bolt or a wave by setting it.
    pub heading: (i32, i32),
    /// Ticks that it has spent on this panel, of `every`.
    pub age: u32,
    /// Ticks from one panel to the next.
    pub every: u32,
    /// What it does to each target.
    pub hit: Hit,
    pub(super) bursts: Option<Timeline>,
    motion: Motion,
    /// Panels that it may still move on to.
    range_left: u8,
    struck: Vec<BattleId>,
}

impl Missile {
    /// A bolt on this panel, heading down the row at a panel `every` so many ticks. It is spent on the first
    /// target, at the raft's edge, or after `range` panels.
    pub fn new(source: &Source, at: PanelId, hit: Hit, every: u16, range: u8, look: Look) -> Self {
        Self {
            source: source.clone(),
            look,
            at,
            heading: (source.side.ahead(), 0),
            age: 0,
            every: every.max(1).into(),
            hit,
            bursts: None,
            motion: Motion::Bolt { pierces: false },
            range_left: range.saturating_sub(1),
            struck: Vec::new(),
        }
    }

    /// It goes through fighters, and hits each once.
    pub fn piercing(self) -> Self {
        Self { motion: Motion::Bolt { pierces: true }, ..self }
    }

    /// Whether it moves on in the next `Stage::Strike`, which makes now the time to steer it.
    pub fn is_about_to_move(&self) -> bool {
        self.age >= self.every
    }

    /// The missile that a part starts on the panel ahead of `origin`.
    pub(super) fn launch(part: &Part, source: &Source, origin: PanelId) -> Option<Self> {
        let (every, look, motion, range) = match part {
            Part::Bolt { every, look, pierces, .. } => {
                (every, look, Motion::Bolt { pierces: *pierces }, COLUMNS as u8)
            }
            Part::Wave { every, rebounds, look, .. } => {
                (every, look, Motion::Wave { rebounds: *rebounds }, 2 * COLUMNS as u8)
            }
            Part::Tracker { every, range, look, .. } => (every, look, Motion::Tracker, range.get()),
            Part::Route { every, through, look, .. } => {
                let place = |&Offset(ahead, down): &Offset| {
                    let column = origin.column() + i32::from(ahead) * source.side.ahead();
                    PanelId::nearest(column, origin.row() + i32::from(down))
                };
                (every, look, Motion::Route(through.iter().rev().map(place).collect()), u8::MAX)
            }
            Part::Shaped { every, range, shape, look, .. } => {
                (every, look, Motion::Shaped(shape.clone()), range.get())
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
            hit: *part.hit()?,
            bursts: part.inner().next().cloned(),
            motion,
            range_left: range - 1,
            struck: Vec::new(),
        })
    }

    /// Whether it picks its way afresh on each panel.
    pub fn turns(&self) -> bool {
        matches!(self.motion, Motion::Tracker | Motion::Route(_))
    }

    /// Whether it is a wave.
    pub fn hugs_deck(&self) -> bool {
        matches!(self.motion, Motion::Wave { .. })
    }

    pub fn is_shaped(&self) -> bool {
        matches!(self.motion, Motion::Shaped(_))
    }

    pub(super) fn covers(&self) -> PanelSet {
        match &self.motion {
            Motion::Shaped(shape) => {
                Offset::around(shape.panels(self.source.veer), self.at, self.source.side)
            }
            _ => PanelSet::from_iter([self.at]),
        }
    }

    pub(super) fn is_stopped_by(&self, met: Met) -> bool {
        match self.motion {
            Motion::Route(_) => false,
            Motion::Bolt { pierces: false } | Motion::Tracker => true,
            _ => met == Met::Obstacle,
        }
    }

    pub(super) fn sinks(&self, panels: &Panels) -> bool {
        self.hugs_deck() && panels[self.at].kind == PanelKind::Gap
    }

    /// Picks the heading for its next move, and says whether it has anywhere to go.
    pub(super) fn steer(&mut self, target: impl FnOnce() -> Option<PanelId>) -> bool {
        let at = self.at;
        match &mut self.motion {
            Motion::Tracker => {
                let dir = target().and_then(|target| at.column_dir(target).or(at.row_dir(target)));
                self.heading = dir.map_or(self.heading, |dir| dir.delta());
            }
            Motion::Route(through) => {
                while through.pop_if(|next| *next == at).is_some() {
                    // A target on the turning point has had its hit for both legs.
                    self.struck.clear();
                }
                let Some(next) = through.last() else { return false };
                self.heading = ((next.column() - at.column()).signum(), (next.row() - at.row()).signum());
            }
            _ => {}
        }
        true
    }

    /// Goes to the next panel, and says whether there is one.
    pub(super) fn move_on(&mut self) -> bool {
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

    /// Hits what it covers, and says whether it goes on.
    fn touch(&mut self, field: &mut Field) -> bool {
        let met = |at| field.meets(at, &self.source, &self.hit);
        let touched: PanelSet = self.covers().iter().filter(|&at| met(at).is_some()).collect();
        let goes_off = self.bursts.is_some() && !touched.is_empty();
        let stopped = goes_off || met(self.at).is_some_and(|met| self.is_stopped_by(met));
        // A piercing missile also writes to empty panels as it reaches them, to burn grass and charge water.
        let sweeps = goes_off || self.age == 0 && !self.is_stopped_by(Met::Fighter);
        let reached = if sweeps { self.covers() } else { touched };
        field.strike(reached, &self.hit, self.look, &self.source, &mut self.struck);
        if let Some(bursts) = self.bursts.as_ref().filter(|_| goes_off) {
            field.begin(bursts, &self.source, self.at);
        }
        !stopped
    }

    /// Runs one tick, and says whether it goes on.
    fn advance(&mut self, field: &mut Field) -> bool {
        if self.is_about_to_move() {
            let (at, side) = (self.at, self.source.side);
            if !self.steer(|| field.nearest_enemy(at, side)) {
                return false;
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
        if missile.source.runs_in(&field.round) && !missile.advance(&mut field) {
            field.commands.entity(entity).despawn();
        }
    }
}
