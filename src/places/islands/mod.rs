//! Islands: free walking and climbing, from a beach to a beacon.

mod blocks;
mod layout;
mod movers;
mod pieces;
mod pilot;
mod roamer;
mod ways;
mod works;

use bevy_math::prelude::*;
use bevy_platform::collections::HashSet;
use tidewire_tick::{Button, Dice, Input};

use super::{Gait, PlaceEvent, PlaceEvents, PlaceOutcome, SEA_LEVEL, Slab, Terms, Walker};

pub use blocks::{Blocks, SIDES, cell_at, foot_of};
pub use movers::{Crate, Platform, PlatformKind};
pub use pieces::{GEYSER_TICKS, Pieces, SHELL_RADIUS, SHELL_TICKS, SPILL_TICKS};
pub use pilot::Rambler;
pub use roamer::Roamer;
pub use ways::Ways;

pub const GAIT: Gait =
    Gait { half_width: 0.24, speed: 4.2, grip: 48.0, air_grip: 36.0, jump_height: 1.35, stair: 0.25 };
/// The camera looks along -x and -z, and the keys follow the screen.
pub const SCREEN_RIGHT: Vec2 = Vec2::new(1.0, -1.0);
pub const SCREEN_DOWN: Vec2 = Vec2::new(1.0, 1.0);
/// A crate is leant on for this long before it gives, so that it can be brushed past or climbed.
const LEANING_TICKS: u8 = 12;
/// After a battle or a ducking.
const GRACE_TICKS: u16 = 120;
/// A crate that has been left this far behind goes home, so that none is ever stuck in a corner.
const CRATE_FORGOTTEN_AT: f32 = 9.0;
const WITHIN_REACH: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Cache {
    pub spot: IVec3,
    pub pearls: u32,
    pub is_open: bool,
}

#[derive(Clone)]
pub struct Islands {
    pub ways: Ways,
    pub beacon: IVec3,
    pub platforms: Vec<Platform>,
    pub crates: Vec<Crate>,
    pub caches: Vec<Cache>,
    pub roamers: Vec<Roamer>,
    pub terms: Terms,
    pub pieces: Pieces,
    /// Of a dare.
    pub ticks_left: u32,
    pub navi: Walker,
    pub facing: Vec2,
    pub grace_ticks: u16,
    pub events: PlaceEvents,
    /// Spots from which the beacon and every cache can be reached.
    pub safe: HashSet<IVec3>,
    pub last_safe: IVec3,
    leaning_ticks: u8,
    /// The roamer that is being fought. The walk goes on only once it is beaten.
    met: Option<usize>,
    dice: Dice,
}

impl Islands {
    /// With nothing on it.
    pub fn bare(ways: Ways, start: IVec3, beacon: IVec3) -> Self {
        let (platforms, crates, caches, roamers, grace_ticks, events, leaning_ticks) = Default::default();
        Self {
            safe: ways.blocks.spots().collect(),
            ways,
            beacon,
            platforms,
            crates,
            caches,
            roamers,
            terms: Terms::default(),
            pieces: Pieces::default(),
            ticks_left: 0,
            navi: Walker::new(foot_of(start)),
            facing: SCREEN_DOWN.normalize(),
            grace_ticks,
            events,
            last_safe: start,
            leaning_ticks,
            met: None,
            dice: Dice::new(0, 0),
        }
    }

    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        self.events.clear();
        self.move_platforms();
        self.move_crates();
        self.walk(input);
        self.run_pieces();
        let feet = self.navi.at;
        let is_at = |spot: IVec3| feet.distance(foot_of(spot)) < WITHIN_REACH;
        for cache in self.caches.iter_mut().filter(|it| !it.is_open && is_at(it.spot)) {
            cache.is_open = true;
            self.events.push((PlaceEvent::Cache(cache.pearls), foot_of(cache.spot)));
        }
        if is_at(self.beacon) { Some(PlaceOutcome::Cleared) } else { self.roam() }
    }

    pub fn caches_opened(&self) -> usize {
        self.caches.iter().filter(|it| it.is_open).count()
    }

    pub fn is_aboard(&self, platform: &Platform) -> bool {
        let slab = platform.slab();
        let is_level = (self.navi.at.y - slab.max.y).abs() < 0.01;
        self.navi.is_grounded && is_level && slab.is_in_column_of(&self.navi.body(&GAIT))
    }

    /// The height of the highest surface under a point, or else of the sea.
    pub fn floor_under(&self, feet: Vec3) -> f32 {
        let column = Slab::standing(feet.with_y(0.0), GAIT.half_width, feet.y + 0.05);
        let under = self.solids(column).into_iter().filter(|it| it.is_in_column_of(&column));
        under.map(|it| it.max.y).filter(|&top| top < column.max.y).fold(SEA_LEVEL, f32::max)
    }

    fn solids(&self, reach: Slab) -> Vec<Slab> {
        let movers = self.platforms.iter().map(Platform::slab).chain(self.crates.iter().map(Crate::slab));
        let mut solids = self.ways.blocks.slabs_in(reach);
        solids.extend(movers.filter(|it| it.overlaps(&reach)));
        solids
    }

    /// A platform waits for whatever is in its way, and so never crushes.
    fn move_platforms(&mut self) {
        for place in 0..self.platforms.len() {
            let (now, next) = (self.platforms[place], self.platforms[place].a_tick_later());
            let (mut navi, by) = (self.navi, next.at() - now.at());
            if self.is_aboard(&now) {
                let solids = self.ways.blocks.slabs_in(navi.reach(&GAIT));
                navi.shift(&GAIT, by.xz(), &solids);
                navi.at.y = next.slab().max.y;
                // Half on a ledge, it stays there as the lift sinks. Under one, the lift waits.
                if solids.iter().any(|it| it.overlaps(&navi.body(&GAIT))) {
                    navi = self.navi;
                }
            }
            let mut in_the_way = self.crates.iter().map(Crate::slab).chain([navi.body(&GAIT)]);
            if !in_the_way.any(|it| it.overlaps(&next.slab())) {
                (self.platforms[place], self.navi) = (next, navi);
            }
        }
    }

    fn others_than_crate(&self, place: usize) -> Vec<Slab> {
        let crates = self.crates.iter().enumerate().filter(|it| it.0 != place).map(|it| it.1.slab());
        crates.chain(self.platforms.iter().map(Platform::slab)).collect()
    }

    fn move_crates(&mut self) {
        for place in 0..self.crates.len() {
            let mut others = self.others_than_crate(place);
            others.push(self.navi.body(&GAIT));
            let it = &mut self.crates[place];
            let was_afloat = it.at.y > 0.0;
            it.step(&self.ways.blocks, &others);
            if was_afloat && it.at.y <= 0.0 {
                self.events.push((PlaceEvent::Splashed, it.at.with_y(SEA_LEVEL)));
            }
            let at_home = Crate::new(it.home);
            let is_lost = it.at.y < -2.0 || it.at.distance(self.navi.at) > CRATE_FORGOTTEN_AT;
            if is_lost && !others.iter().any(|other| other.overlaps(&at_home.slab())) {
                *it = at_home;
            }
        }
    }

    fn walk(&mut self, input: Input) {
        let (right, down) =
            (input.held.axis(Button::Left, Button::Right), input.held.axis(Button::Up, Button::Down));
        let wish = (SCREEN_RIGHT * right as f32 + SCREEN_DOWN * down as f32).normalize_or_zero();
        self.facing = wish.normalize_or(self.facing);
        let jump = input.pressed.has(Button::Shoot) || input.pressed.has(Button::Chip);
        let stride = self.navi.step(&GAIT, wish, jump, &self.solids(self.navi.reach(&GAIT)));
        let feet = self.navi.at;
        self.events.extend(stride.jumped.then_some((PlaceEvent::Jumped, feet)));
        self.events.extend(stride.landed.filter(|&speed| speed > 3.0).map(|_| (PlaceEvent::Landed, feet)));
        self.lean(wish);
        if self.navi.is_grounded && self.safe.contains(&cell_at(feet)) {
            self.last_safe = cell_at(feet);
        }
        let is_ducked = feet.y < SEA_LEVEL - 1.0;
        if feet.y < SEA_LEVEL && feet.y - self.navi.velocity.y * super::STEP >= SEA_LEVEL {
            self.events.push((PlaceEvent::Splashed, feet.with_y(SEA_LEVEL)));
        }
        if is_ducked || input.pressed.has(Button::Guard) {
            self.recall(is_ducked);
        }
    }

    fn recall(&mut self, is_ducked: bool) {
        self.navi = Walker::new(foot_of(self.last_safe));
        self.grace_ticks = if is_ducked { GRACE_TICKS } else { self.grace_ticks };
        for it in &mut self.crates {
            *it = Crate::new(it.home);
        }
        self.events.push((PlaceEvent::Recalled, self.navi.at));
    }

    fn lean(&mut self, wish: Vec2) {
        let feet = self.navi.at;
        let leant_on = |(place, it): (usize, &Crate)| {
            let side = SIDES.into_iter().find(|side| {
                let (way, apart) = (side.xz().as_vec2(), it.at - feet);
                let is_against =
                    (0.6..0.8).contains(&apart.xz().dot(way)) && apart.xz().perp_dot(way).abs() < 0.6;
                is_against && apart.y.abs() < 0.1 && wish.dot(way) > 0.5
            });
            Some((place, side?))
        };
        let leaning = self.crates.iter().enumerate().find_map(leant_on).filter(|_| self.navi.is_grounded);
        self.leaning_ticks = leaning.map_or(0, |_| self.leaning_ticks.saturating_add(1));
        if let Some((place, side)) = leaning.filter(|_| self.leaning_ticks >= LEANING_TICKS) {
            let others = self.others_than_crate(place);
            if self.crates[place].shove(side, &self.ways.blocks, &others) {
                self.events.push((PlaceEvent::Shoved, self.crates[place].at));
            }
        }
    }

    fn roam(&mut self) -> Option<PlaceOutcome> {
        if let Some(beaten) = self.met.take() {
            self.roamers.remove(beaten);
            self.grace_ticks = GRACE_TICKS;
        }
        self.grace_ticks = self.grace_ticks.saturating_sub(1);
        let navi = (self.grace_ticks == 0).then_some(self.navi.at);
        for roamer in &mut self.roamers {
            let was_chasing = roamer.is_chasing;
            roamer.step(&self.ways, navi, &mut self.dice);
            self.events
                .extend((roamer.is_chasing && !was_chasing).then_some((PlaceEvent::Noticed, roamer.at)));
        }
        self.met = self.roamers.iter().position(|it| navi.is_some_and(|feet| it.touches(feet)));
        let Roamer { id, at, .. } = self.roamers[self.met?].clone();
        self.events.push((PlaceEvent::Caught, at));
        Some(PlaceOutcome::Met { foe: id, ground: self.ways.blocks.ground(cell_at(at)) })
    }
}
