//! Short ways to write an attack in Rust. A count that must be at least 1 is raised to 1.

use std::num::{NonZeroU8, NonZeroU16};
use std::sync::Arc;

use super::{
    Anchor, Attack, FollowUp, Hit, Look, Offset, PanelId, PanelSet, Part, Pose, Shape, Side, Timeline,
};

fn ticks(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap_or(NonZeroU16::MIN)
}

fn count(count: u8) -> NonZeroU8 {
    NonZeroU8::new(count).unwrap_or(NonZeroU8::MIN)
}

impl Hit {
    /// A hit of this damage that causes a flinch, and nothing else.
    pub fn new(damage: u16) -> Self {
        Self { damage, ..Self::default() }
    }
}

impl Part {
    /// Hits the first target in the row at once.
    pub fn shot(hit: Hit, look: Look) -> Self {
        Self::Shot { hit, range: None, pierces: false, bursts: None, look }
    }

    /// Hits panels at once, each given as panels ahead of and down from the origin.
    pub fn area(hit: Hit, panels: &[(i8, i8)], look: Look) -> Self {
        let panels = panels.iter().map(|&(ahead, down)| Offset(ahead, down)).collect();
        Self::Area { hit, panels, from: Anchor::Origin, look }
    }

    /// Hits these very panels, wherever a user on that side stands.
    pub fn on_panels(hit: Hit, panels: PanelSet, side: Side, look: Look) -> Self {
        let panels = panels.iter().map(|at| Offset::between(side.other().middle(), at, side)).collect();
        Self::Area { hit, panels, from: Anchor::Theirs, look }
    }

    /// Runs parts from this very panel, wherever a user on that side stands.
    pub fn from_panel(at: PanelId, side: Side, parts: Timeline) -> Self {
        Self::Shift { from: Anchor::Ours, by: Offset::between(side.middle(), at, side), parts }
    }

    /// Flies through everything by way of these panels, each given as panels ahead of and down from the origin.
    pub fn route(hit: Hit, every: u16, through: &[(i8, i8)], look: Look) -> Self {
        let through = through.iter().map(|&(ahead, down)| Offset(ahead, down)).collect();
        Self::Route { hit, every: ticks(every), through, look }
    }

    /// Flies onto the nearest enemy, and runs `lands` there.
    pub fn seeking_lob(flight: u16, lands: Timeline, look: Look) -> Self {
        Self::Lob { range: 0, seeks: true, flight: ticks(flight), lands, look }
    }

    /// Hits the panel where the nearest enemy stood when the wind-up began.
    pub fn on_target(hit: Hit, look: Look) -> Self {
        Self::Area { hit, panels: vec![Offset(0, 0)], from: Anchor::Target, look }
    }

    /// Flies down the row, a panel `every` so many ticks, and is spent on the first target.
    pub fn bolt(hit: Hit, every: u16, look: Look) -> Self {
        Self::Bolt { hit, every: ticks(every), pierces: false, bursts: None, look }
    }

    /// A chain of piercing bolts, nose to tail.
    pub fn beam(hit: Hit, links: u8, every: u16, look: Look) -> Self {
        Self::Beam { hit, links: count(links), every: ticks(every), look }
    }

    /// Runs along the deck through every fighter.
    pub fn wave(hit: Hit, every: u16, look: Look) -> Self {
        Self::Wave { hit, every: ticks(every), rebounds: false, look }
    }

    /// Carries a stroke through these points for `range` panels.
    ///
    /// # Panics
    /// On points that a file would be refused for.
    #[track_caller]
    pub fn shaped(hit: Hit, every: u16, range: u8, points: &[(f32, f32)], look: Look) -> Self {
        let shape = Shape::try_from(points.to_vec()).unwrap_or_else(|fault| panic!("{fault}"));
        Self::Shaped { hit, every: ticks(every), range: count(range), shape, bursts: None, look }
    }

    /// Flies `range` columns plus the wind, and runs `lands` where it comes down.
    pub fn lob(range: u8, flight: u16, lands: Timeline, look: Look) -> Self {
        Self::Lob { range, seeks: false, flight: ticks(flight), lands, look }
    }

    /// The user dashes up to this many panels down the row.
    pub fn lunge(range: u8) -> Self {
        Self::Lunge(count(range))
    }
}

impl Timeline {
    /// These parts in order, as a file's `parts` would list them.
    ///
    /// # Panics
    /// Past an attack's limits, and on a [`Part::Chip`], which only a file can name. `try_from` gives an
    /// error for the limits instead.
    #[track_caller]
    pub fn new(parts: impl Into<Vec<Part>>) -> Self {
        let timeline = Self::try_from(parts.into()).unwrap_or_else(|fault| panic!("{fault}"));
        assert!(!timeline.has(|part| matches!(part, Part::Chip(_))), "only a file can name a chip's parts");
        timeline
    }
}

impl Attack {
    /// `windup` is the ticks until the launch, and `recover` those from then until the user is free.
    pub fn new(pose: Pose, windup: u16, recover: u16, parts: Timeline) -> Self {
        let recover = ticks(recover);
        Self { pose, windup, recover, aimed: false, marked: false, parts, then: None, launched_by: None }
    }

    /// Up or Down, held at the press, turns its shapes and lobs out of the row.
    pub fn aimed(self) -> Self {
        Self { aimed: true, ..self }
    }

    /// It lays warning rings, as a virus's move always does.
    pub fn marked(self) -> Self {
        Self { marked: true, ..self }
    }

    /// A well-timed press of Shoot chains it into another.
    pub fn then(self, follow_up: FollowUp) -> Self {
        Self { then: Some(Arc::new(follow_up)), ..self }
    }

    /// Leaves the launch to the marker that asks for this name's launches. The parts then only tell the pilot
    /// and the warning rings what to expect.
    pub fn launched_by(self, name: &'static str) -> Self {
        Self { launched_by: Some(name), ..self }
    }
}

impl FollowUp {
    /// `window` is the first and the last tick after the launch on which the press counts.
    pub fn new(window: (u16, u16), attack: Attack) -> Self {
        Self { window, attack, ahead: None, up: None, down: None }
    }
}
