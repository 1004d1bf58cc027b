//! Which panels an attack will hit, worked out from its data without running it.

use std::num::NonZeroU8;

use super::{Lob, Missile, Source};
use crate::battle::{Body, Panels};
use crate::content::{Anchor, Offset, PanelId, PanelSet, Part, Side, Timeline, Wind};

/// The panels that `body` would hurt from `origin`, if nobody moved and nothing stood in the way.
pub fn reach(
    parts: &Timeline,
    body: &Body,
    origin: PanelId,
    target: Option<PanelId>,
    panels: &Panels,
    wind: Wind,
) -> PanelSet {
    let source = Source { target, ..Source::of(body) };
    let mut reached = PanelSet::default();
    let mut forecast = Forecast { panels, wind, on_hit: &mut |at, _| reached.insert(at) };
    forecast.timeline(parts, &source, origin, 0, 0);
    reached
}

pub(super) fn row_ahead(
    origin: PanelId,
    side: Side,
    range: Option<NonZeroU8>,
) -> impl Iterator<Item = PanelId> {
    origin.ray(side.facing()).take(range.map_or(usize::MAX, |range| range.get().into()))
}

/// The centre of an area, and its panels. With nobody to aim at, it falls on the mirror of the origin.
pub(super) fn anchored(
    from: Anchor,
    offsets: &[Offset],
    source: &Source,
    origin: PanelId,
) -> (PanelId, PanelSet) {
    let centre = match from {
        Anchor::Origin => origin,
        Anchor::Target => source.target.unwrap_or(origin.mirrored()),
    };
    (centre, Offset::around(offsets, centre, source.side))
}

/// Tells `on_hit` of each panel that is going to be hit, and in how many ticks.
pub(super) struct Forecast<'a> {
    pub panels: &'a Panels,
    pub wind: Wind,
    pub on_hit: &'a mut dyn FnMut(PanelId, u32),
}

impl Forecast<'_> {
    /// Looks at a timeline from its tick `age`, which comes in `delay` ticks.
    pub fn timeline(&mut self, parts: &Timeline, source: &Source, origin: PanelId, age: u32, delay: u32) {
        for (tick, part) in parts.beats().iter().filter(|(tick, _)| *tick >= age) {
            let delay = delay + tick - age;
            match part {
                Part::Shot { range, .. } => {
                    self.hits(row_ahead(origin, source.side, *range).collect(), delay)
                }
                Part::Area { panels, from, .. } => {
                    self.hits(anchored(*from, panels, source, origin).1, delay)
                }
                Part::Lob { range, flight, lands } => {
                    let column = Lob::landing_column(*range, source, origin, self.wind);
                    if let Some(landing) = PanelId::at(column, origin.row()) {
                        self.timeline(lands, source, landing, 0, delay + u32::from(flight.get()));
                    }
                }
                _ => {
                    if let Some(missile) = Missile::launch(part, source, origin) {
                        self.hits(missile.covers(), delay);
                        self.missile(&missile, delay.saturating_sub(1));
                    }
                }
            }
        }
    }

    pub fn missile(&mut self, missile: &Missile, delay: u32) {
        for (panels, ticks) in missile.path(self.panels) {
            self.hits(panels, delay + ticks);
        }
    }

    fn hits(&mut self, panels: PanelSet, delay: u32) {
        panels.iter().for_each(|at| (self.on_hit)(at, delay));
    }
}
