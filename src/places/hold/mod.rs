//! Holds: a ride through a wreck's corridors, for pearls, with lurkers about. Lengths are in tiles.

mod arm;
mod fixtures;
mod habits;
mod lurker;
mod maze;
mod pilot;
mod rail;
mod sonar;

use bevy_math::prelude::*;
use bevy_platform::collections::{HashMap, HashSet};
use tidewire_content::Perk;
use tidewire_tick::{Button, Dice, Input, TICKS_A_SECOND};

use super::{PlaceEvent, PlaceEvents, PlaceOutcome, STEP, Terms};

pub use crate::event::Habit;
pub use arm::{Arm, FULL_LENGTH};
pub use fixtures::Fixture;
pub use lurker::{CONE, DAZZLE_TICKS, Lurker, Mood, SIGHT};
pub use maze::{HEADINGS, Maze, SIZE, is_inside};
pub use pilot::drive;
pub use rail::{Cart, Rider};
pub use sonar::SONAR_RANGE;

pub const CLAMS: usize = 12;
pub const CLAMS_FOR_THE_HATCH: usize = 8;
/// The cart's, in a tick.
const SPEED: f32 = 1.8 * STEP;
const FLARES_LYING: usize = 2;
const PEARLS_A_CLAM: u32 = 4;
const PEARLS_A_BANISHING: u32 = 4;
const SEEN_TILES: i32 = 5;
const TOUCH: f32 = 0.4;
/// The cart stands for this long at the start and after a battle, while the rider looks about.
const READY_TICKS: u32 = TICKS_A_SECOND;
const BEATEN_TICKS: u32 = 25 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug)]
pub struct Clam {
    pub tile: IVec2,
    pub is_open: bool,
}

#[derive(Clone)]
pub struct Hold {
    pub maze: Maze,
    pub cart: Cart,
    pub arm: Arm,
    pub lurkers: Vec<Lurker>,
    pub clams: Vec<Clam>,
    pub hatch: IVec2,
    pub terms: Terms,
    pub fixtures: Vec<Fixture>,
    pub was_caught: bool,
    /// The corridors that have been in sight of the cart.
    pub seen: HashSet<IVec2>,
    pub flares_lying: Vec<IVec2>,
    pub flares: u8,
    /// Ticks for which the flare that was lit still burns, and before the cart rolls.
    pub flare_ticks: u32,
    pub ready_ticks: u32,
    pub tick: u32,
    pub ticks_since_ping: u32,
    pub events: PlaceEvents,
    caught_by: Option<Habit>,
    /// From the navi's tile.
    distances: HashMap<IVec2, u32>,
    dice: Dice,
}

impl Hold {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed, 0);
        let maze = Maze::new(&mut dice);
        let is_inner = |tile: &IVec2| tile.min_element() > 0 && is_inside(tile + 1);
        let mut free: Vec<_> =
            maze.corridors().filter(|it| (it.x + it.y) % 2 == 1).filter(is_inner).collect();
        dice.shuffle(&mut free);
        // Each thing goes as far as it can from those before it, which scatters them evenly.
        let mut taken = Vec::<IVec2>::new();
        let mut take = || {
            let room = |place: &usize| taken.iter().map(|it| it.distance_squared(free[*place])).min();
            let tile = free.swap_remove((0..free.len()).max_by_key(room).unwrap_or(0));
            taken.push(tile);
            tile
        };
        let (start, hatch) = (take(), take());
        let along = |tile: IVec2| maze.exits(tile).next().unwrap_or(IVec2::X);
        let lurkers = Habit::ALL.map(|habit| {
            let tile = take();
            Lurker::new(habit, (tile, along(tile).perp()), &maze, Self::first_hiding(habit))
        });
        let clams = (0..CLAMS).map(|_| Clam { tile: take(), is_open: false }).collect();
        let flares_lying = (0..FLARES_LYING).map(|_| take()).collect();
        let rider = Rider { tile: start, heading: along(start), along: 0.0 };
        Self {
            cart: Cart::new(rider),
            arm: Arm::new(&maze, rider.at(), rider.heading),
            distances: maze.distances(start),
            maze,
            lurkers: lurkers.into(),
            clams,
            hatch,
            terms: Terms::default(),
            fixtures: Vec::new(),
            was_caught: false,
            seen: HashSet::new(),
            flares_lying,
            flares: 1,
            flare_ticks: 0,
            ready_ticks: READY_TICKS,
            tick: 0,
            ticks_since_ping: 0,
            events: Vec::new(),
            caught_by: None,
            dice,
        }
    }

    /// They come out one at a time.
    fn first_hiding(habit: Habit) -> u32 {
        (2 + 3 * habit as u32) * TICKS_A_SECOND
    }

    pub fn clams_opened(&self) -> usize {
        self.clams.iter().filter(|it| it.is_open).count()
    }

    pub fn is_hatch_open(&self) -> bool {
        self.clams_opened() >= CLAMS_FOR_THE_HATCH
    }

    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        self.events.clear();
        self.tick += 1;
        if let Some(habit) = self.caught_by.take() {
            self.scatter(habit);
        }
        self.ride(input);
        self.look_about();
        self.gather();
        self.touch_fixtures();
        self.flare_ticks = self.flare_ticks.saturating_sub(1);
        let wants_flare = input.pressed.has(Button::Chip) || input.pressed.has(Button::Shoot);
        if wants_flare && self.flares > 0 && self.flare_ticks == 0 {
            (self.flares, self.flare_ticks) = (self.flares - 1, DAZZLE_TICKS);
            for lurker in &mut self.lurkers {
                lurker.dazzle();
            }
            self.emit(PlaceEvent::FlareLit, self.cart.rider.at());
        }
        self.ping();
        let is_out = self.is_hatch_open() && self.touches(self.hatch.as_vec2());
        if is_out { Some(PlaceOutcome::Cleared) } else { self.prowl() }
    }

    fn emit(&mut self, event: PlaceEvent, at: Vec2) {
        self.events.push((event, Vec3::new(at.x, 0.0, at.y)));
    }

    fn touches(&self, thing: Vec2) -> bool {
        self.maze.image(thing, self.cart.rider.at()).distance(self.cart.rider.at()) < TOUCH
    }

    fn ride(&mut self, input: Input) {
        self.ready_ticks = self.ready_ticks.saturating_sub(1);
        let heading = self.cart.rider.heading;
        let speed = if self.ready_ticks > 0 { 0.0 } else { SPEED * self.pace() };
        let is_through = self.cart.step(&self.maze, speed, input);
        let rider = self.cart.rider;
        if is_through || rider.heading != heading {
            self.emit(if is_through { PlaceEvent::Porthole } else { PlaceEvent::Swerved }, rider.at());
        }
        self.arm.follow(&self.maze, rider.at(), rider.heading);
        if self.distances[&rider.nearest_tile(&self.maze)] > 0 {
            self.distances = self.maze.distances(rider.nearest_tile(&self.maze));
        }
    }

    fn look_about(&mut self) {
        let here = self.cart.rider.nearest_tile(&self.maze);
        for way in HEADINGS {
            let line = (0..=SEEN_TILES).map(|far| here + way * far).take_while(|&it| self.maze.is_open(it));
            self.seen.extend(line.map(|it| self.maze.wrap(it)));
        }
    }

    fn gather(&mut self) {
        if let Some(place) = self.clams.iter().position(|it| !it.is_open && self.touches(it.tile.as_vec2())) {
            self.clams[place].is_open = true;
            let extra = if self.terms.has_perk(Perk::Dowsing) { PEARLS_A_CLAM / 2 } else { 0 };
            self.emit(PlaceEvent::Clam(PEARLS_A_CLAM + extra), self.clams[place].tile.as_vec2());
            if self.clams_opened() == CLAMS_FOR_THE_HATCH {
                self.emit(PlaceEvent::HatchOpened, self.cart.rider.at());
            }
        }
        if let Some(place) = self.flares_lying.iter().position(|it| self.touches(it.as_vec2())) {
            let tile = self.flares_lying.remove(place);
            self.flares += 1;
            self.emit(PlaceEvent::FlareTaken, tile.as_vec2());
        }
    }

    /// The nearer a lurker, the quicker the pings.
    fn ping(&mut self) {
        self.ticks_since_ping += 1;
        let dangers = self.lurkers.iter().filter(|it| it.is_dangerous());
        let heard = dangers.filter_map(|it| Some((self.echo_of(it)?.far, it.rider.at())));
        let nearest = heard.min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, at)) = nearest.filter(|it| self.ticks_since_ping as f32 > 14.0 + 12.0 * it.0) {
            self.ticks_since_ping = 0;
            self.emit(PlaceEvent::Ping, at);
        }
    }

    fn prowl(&mut self) -> Option<PlaceOutcome> {
        for place in 0..self.lurkers.len() {
            let before = self.lurkers[place];
            self.lurkers[place].step(&self.maze, self.cart.rider, self.tick, &mut self.dice);
            let lurker @ Lurker { habit, mood, rider, .. } = self.lurkers[place];
            let calls =
                (self.tick + 47 * place as u32).is_multiple_of(200) && self.echo_of(&lurker).is_some();
            match mood {
                Mood::Dazzled(_) if self.touches(rider.at()) => {
                    self.lurkers[place].mood = Mood::Banished;
                    self.emit(PlaceEvent::Banished(PEARLS_A_BANISHING), rider.at());
                }
                _ if !lurker.is_dangerous() => {}
                _ if self.touches(rider.at()) => {
                    (self.caught_by, self.was_caught) = (Some(habit), true);
                    self.emit(PlaceEvent::Caught, rider.at());
                    return Some(PlaceOutcome::Caught(habit));
                }
                Mood::Chasing(_) if before.mood == Mood::Patrolling => {
                    self.emit(PlaceEvent::Noticed, rider.at());
                }
                _ if calls || !before.is_out() => self.emit(PlaceEvent::Call(habit), rider.at()),
                _ => {}
            }
        }
        None
    }

    /// The ride goes on only after a win, which sends every lurker into hiding.
    fn scatter(&mut self, beaten: Habit) {
        for lurker in &mut self.lurkers {
            let ticks = if lurker.habit == beaten { BEATEN_TICKS } else { Self::first_hiding(lurker.habit) };
            *lurker = Lurker::new(lurker.habit, lurker.crevice, &self.maze, ticks);
        }
        self.ready_ticks = READY_TICKS;
    }
}
