//! An island's set pieces and hazards. None of them bars a way.

use bevy_math::prelude::*;
use tidewire_content::{Feature, Perk};
use tidewire_tick::TICKS_A_SECOND;

use super::blocks::{SIDES, cell_at, foot_of};
use super::roamer::Roamer;
use super::{Islands, WITHIN_REACH};
use crate::{PlaceEvent, Terms};

pub const GEYSER_TICKS: u32 = 150;
pub const SHELL_TICKS: u32 = 70;
pub const SHELL_RADIUS: f32 = 0.9;
pub const SPILL_TICKS: u32 = 20 * TICKS_A_SECOND;
const SHELLS_EVERY: u32 = 270;
const GEYSER_SPEED: f32 = 13.5;
const STING_PERCENT: u32 = 2;
const STING_REST_TICKS: u32 = 75;
const CASTAWAY_PERCENT: u32 = 15;
const RUNAWAY_PEARLS: u32 = 20;
const RUNAWAY: &str = "bilgerat";
/// A dare allows this long, and this much more for each of the moves of the shortest round of its caches.
const DARE_TICKS: u32 = 12 * TICKS_A_SECOND;
const TICKS_A_COST: u32 = 13;

#[derive(Clone, Default)]
pub struct Pieces {
    pub tick: u32,
    pub geysers: Vec<IVec3>,
    pub urchins: Vec<IVec3>,
    /// Loose pearls, each with whether it washes away when the spill's time is up.
    pub pearls: Vec<(Vec3, bool)>,
    /// Where a shell is going to land, and in how many ticks.
    pub shell: Option<(Vec3, u32)>,
    pub runaway: Option<Roamer>,
    /// With whether they have been reached.
    pub castaway: Option<(IVec3, bool)>,
    stung_at: Option<u32>,
}

impl Islands {
    pub fn on_terms(mut self, terms: Terms) -> Self {
        let (start, ways) = (self.last_safe, &self.ways);
        let mut taken: Vec<_> = self.caches.iter().map(|it| it.spot).chain([start, self.beacon]).collect();
        taken.extend(ways.links.iter().flat_map(|it| [it.from, it.to]));
        let mut spots = ways.reached_from(start, false);
        spots.retain(|&it| self.safe.contains(&it) && ways.blocks.is_in_view(it));
        self.dice.shuffle(&mut spots);
        let is_level = |spot: IVec3| SIDES.iter().all(|&side| ways.is_free_spot(spot + side));
        let mut take = |count: usize, apart: i32, suits: &dyn Fn(IVec3) -> bool| {
            let mut picked = Vec::new();
            for &spot in spots.iter().filter(|&&it| suits(it)) {
                if picked.len() < count && taken.iter().all(|it| it.distance_squared(spot) >= apart * apart) {
                    taken.push(spot);
                    picked.push(spot);
                }
            }
            picked
        };
        let is_far = |spot: IVec3| is_level(spot) && spot.distance_squared(start) > 49;
        for feature in &terms.features {
            match feature {
                Feature::Geysers => {
                    self.pieces.geysers = take(5, 3, &is_level);
                    let over = |&spot: &IVec3| [2.2, 3.2].map(|up| (foot_of(spot) + Vec3::Y * up, false));
                    self.pieces.pearls.extend(self.pieces.geysers.iter().flat_map(over));
                }
                Feature::Spill => {
                    let way = ways
                        .route(start, self.beacon)
                        .unwrap_or_default()
                        .into_iter()
                        .rev()
                        .skip(4)
                        .step_by(2);
                    self.pieces.pearls.extend(way.take(12).map(|it| (foot_of(it.0) + Vec3::Y * 0.4, true)));
                }
                Feature::Urchins => self.pieces.urchins = take(22, 2, &|it| it.distance_squared(start) > 9),
                Feature::Runaway => {
                    self.pieces.runaway =
                        take(1, 2, &is_far).pop().map(|it| Roamer::new(RUNAWAY.into(), it).fleeing());
                }
                Feature::Castaway => self.pieces.castaway = take(1, 3, &is_far).pop().map(|it| (it, false)),
                _ => {}
            }
        }
        for roamer in self.roamers.iter_mut().filter(|_| terms.has_perk(Perk::Unnoticed)) {
            roamer.notices_within /= 2.0;
        }
        for cache in self.caches.iter_mut().filter(|_| terms.has_perk(Perk::Dowsing)) {
            cache.pearls += cache.pearls / 2;
        }
        self.ticks_left = if terms.is_dare { DARE_TICKS + TICKS_A_COST * self.cost_of_a_round() } else { 0 };
        Self { terms, ..self }
    }

    /// To the nearest cache, and so on to the beacon.
    fn cost_of_a_round(&self) -> u32 {
        let (mut here, mut left, mut cost) =
            (self.last_safe, self.caches.iter().map(|it| it.spot).collect::<Vec<_>>(), 0);
        for _ in 0..=self.caches.len() {
            left.sort_by_key(|it| -it.distance_squared(here));
            let next = left.pop().unwrap_or(self.beacon);
            cost += self.ways.route(here, next).into_iter().flatten().map(|it| it.1.cost()).sum::<u32>();
            here = next;
        }
        cost
    }

    /// How far the geyser at this place among them is from its last spout to its next, in ticks.
    pub fn geyser_age(&self, place: usize) -> u32 {
        (self.pieces.tick + 37 * place as u32) % GEYSER_TICKS
    }

    pub(super) fn run_pieces(&mut self) {
        self.pieces.tick += 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let (feet, tick) = (self.navi.at, self.pieces.tick);
        let is_on = |spot: IVec3| feet.distance(foot_of(spot)) < WITHIN_REACH;
        for (place, &spot) in self.pieces.geysers.iter().enumerate() {
            if self.geyser_age(place) == 0 && feet.distance(foot_of(spot)) < 9.0 {
                self.events.push((PlaceEvent::Spouted, foot_of(spot)));
                if is_on(spot) {
                    self.navi.throw(Vec3::Y * (GEYSER_SPEED - self.navi.velocity.y));
                }
            }
        }
        self.pieces.pearls.retain(|it| !it.1 || tick < SPILL_TICKS);
        let found =
            self.pieces.pearls.extract_if(.., |it| it.0.distance(feet + Vec3::Y * 0.4) < WITHIN_REACH);
        self.events.extend(found.map(|it| (PlaceEvent::Found(2), it.0)));
        if self.navi.is_grounded && self.pieces.urchins.iter().any(|&it| feet.distance(foot_of(it)) < 0.5) {
            self.sting();
        }
        self.shell();
        if let Some(runaway) = &mut self.pieces.runaway {
            runaway.step(&self.ways, Some(feet), &mut self.dice);
        }
        let caught = self.pieces.runaway.take_if(|it| it.touches(feet));
        self.events.extend(caught.map(|it| (PlaceEvent::Found(RUNAWAY_PEARLS), it.at)));
        if let Some((spot, is_reached @ false)) = &mut self.pieces.castaway
            && feet.distance(foot_of(*spot)) < 2.0 * WITHIN_REACH
        {
            *is_reached = true;
            self.events.push((PlaceEvent::Rested(CASTAWAY_PERCENT), feet));
        }
    }

    /// Each is aimed where the navi stands, but never while it waits for a platform or rides one.
    fn shell(&mut self) {
        let feet = self.navi.at;
        if let Some((_, left)) = &mut self.pieces.shell {
            *left -= 1;
        }
        if let Some((at, _)) = self.pieces.shell.take_if(|it| it.1 == 0) {
            self.events.push((PlaceEvent::Blast(SHELL_RADIUS), at));
            if feet.distance(at) < SHELL_RADIUS {
                self.sting();
            }
        }
        if self.terms.has(Feature::Cannonade) && self.pieces.tick.is_multiple_of(SHELLS_EVERY) {
            let floor = feet.with_y(self.floor_under(feet));
            let is_landing = self.ways.links.iter().any(|it| foot_of(it.from).distance(floor) < 1.5);
            let is_open = self.ways.is_free_spot(cell_at(floor)) && !is_landing;
            self.pieces.shell = is_open.then_some((floor, SHELL_TICKS));
        }
    }

    fn sting(&mut self) {
        let is_sore = self.pieces.stung_at.is_some_and(|it| self.pieces.tick - it < STING_REST_TICKS);
        if !is_sore && !self.terms.has_perk(Perk::SureFooted) {
            self.pieces.stung_at = Some(self.pieces.tick);
            self.events.push((PlaceEvent::Stung(STING_PERCENT), self.navi.at));
        }
    }
}
