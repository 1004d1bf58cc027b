//! A hold's set pieces and hazards, each of which lies on a tile.

use bevy_math::prelude::*;
use tidewire_content::{Feature, Perk};
use tidewire_tick::TICKS_A_SECOND;

use super::Hold;
use super::maze::is_inside;
use crate::{PlaceEvent, Terms};

const BITE_PERCENT: u32 = 3;
const GALLEY_PERCENT: u32 = 12;
const GREAT_PEARLS: u32 = 25;
/// The great clam is open for the first half of this.
const GAPES_EVERY: u32 = 6 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub feature: Feature,
    pub tile: IVec2,
    pub is_spent: bool,
    is_touched: bool,
}

impl Hold {
    pub fn on_terms(mut self, terms: Terms) -> Self {
        let mut free: Vec<_> =
            self.maze.corridors().filter(|it| it.min_element() > 0 && is_inside(it + 1)).collect();
        let taken: Vec<_> =
            self.clams.iter().map(|it| it.tile).chain(self.flares_lying.iter().copied()).collect();
        free.retain(|it| !taken.contains(it) && *it != self.hatch && self.distances[it] > 2);
        self.dice.shuffle(&mut free);
        for &feature in &terms.features {
            let (count, is_floor) = match feature {
                Feature::Leaks | Feature::Chutes => (12, true),
                Feature::Bells | Feature::Mimics => (4, false),
                _ => (1, false),
            };
            // What can be ridden round lies between junctions, so that it bars no other way.
            let tiles = free.extract_if(.., |it| is_floor || (it.x + it.y) % 2 == 1).take(count);
            self.fixtures.extend(tiles.map(|tile| Fixture {
                feature,
                tile,
                is_spent: false,
                is_touched: false,
            }));
        }
        if terms.is_dare {
            (self.flares, self.flares_lying) = Default::default();
        }
        self.flares += u8::from(terms.has_perk(Perk::Flare));
        self.seen.extend(self.maze.corridors().filter(|_| terms.has_perk(Perk::Charted)));
        Self { terms, ..self }
    }

    /// Whether a great clam is open just now.
    pub fn is_gaping(&self) -> bool {
        self.tick % GAPES_EVERY < GAPES_EVERY / 2
    }

    /// Of the cart's usual speed, where it now is.
    pub(super) fn pace(&self) -> f32 {
        let here = self.cart.rider.nearest_tile(&self.maze);
        match self.fixtures.iter().find(|it| it.tile == here).map(|it| it.feature) {
            Some(Feature::Leaks) if !self.terms.has_perk(Perk::SureFooted) => 0.55,
            Some(Feature::Chutes) => 1.8,
            _ => 1.0,
        }
    }

    pub(super) fn touch_fixtures(&mut self) {
        for place in 0..self.fixtures.len() {
            let Fixture { feature, tile, is_spent, is_touched } = self.fixtures[place];
            self.fixtures[place].is_touched = self.touches(tile.as_vec2());
            let (event, spends) = match feature {
                _ if is_spent || is_touched || !self.fixtures[place].is_touched => continue,
                Feature::Bells if !self.terms.has_perk(Perk::Unnoticed) => (PlaceEvent::Rang, false),
                Feature::GreatPearl if self.is_gaping() => (PlaceEvent::Found(GREAT_PEARLS), true),
                Feature::GreatPearl => (PlaceEvent::Stung(BITE_PERCENT), false),
                Feature::Mimics => (PlaceEvent::Stung(BITE_PERCENT), true),
                Feature::Galley => (PlaceEvent::Rested(GALLEY_PERCENT), true),
                _ => continue,
            };
            for lurker in self.lurkers.iter_mut().filter(|_| event == PlaceEvent::Rang) {
                lurker.alarm();
            }
            self.fixtures[place].is_spent = spends;
            self.emit(event, tile.as_vec2());
        }
    }
}
