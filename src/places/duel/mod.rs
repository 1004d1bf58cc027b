//! Gun duels: two crews take timed turns to walk, aim and fire, on a slice of an island.
//!
//! They are the same on any system, since they use only the float operations that IEEE 754 makes exact, and `libm`.

mod blasts;
mod errands;
mod field;
mod gunner;
mod guns;
mod pieces;
mod scene;
mod ticks;
mod weapons;

use std::collections::{BTreeMap, VecDeque};

use bevy_math::prelude::*;
use tidewire_content::{Feature, Level, SeaDef, Side};
use tidewire_tick::{Button, Dice, Input, TICKS_A_SECOND};

use super::{Gait, PlaceEvent, PlaceEvents, PlaceOutcome, Terms, first_that_suits};
use scene::STRONGEST_WIND;

pub use crate::event::Weapon;
pub use field::{Field, GRAIN, PLANK};
pub use gunner::Gunner;
pub use guns::LastShot;
pub use pieces::ROCK;
pub use scene::{Body, CREW, HAND_HP, Role, Scene};
pub use ticks::Tick;
pub use weapons::{Shot, Strike};

pub const GAIT: Gait =
    Gait { half_width: 0.18, speed: 2.4, grip: 30.0, air_grip: 14.0, jump_height: 1.35, stair: 0.3 };
pub const TURN_TICKS: u32 = 25 * TICKS_A_SECOND;
/// Shoot is held this long for full power.
pub const FULL_POWER: u8 = 90;
const HURRY_TICKS: u32 = 5 * TICKS_A_SECOND;
/// All is still for this long before the next turn.
const LULL_TICKS: u32 = 40;
const SUPPLY_CHANCE: u8 = 35;
/// Some seas are so small and steep that they may never have room, and get level ground.
const MAX_TRIES: u32 = 200;

/// One long, at this many radians from the right.
fn way(angle: f32) -> Vec2 {
    Vec2::new(libm::cosf(angle), libm::sinf(angle))
}

/// The numbers are ticks that are left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Aiming(u32),
    Retreating(u32),
    Settling(u32),
    /// The scene is final, and the next turn has not begun.
    Settled,
    /// With no winner, both crews went down together.
    Over(Option<Side>),
}

/// Who plays a crew.
pub enum Captain {
    Person,
    Cpu(Gunner),
    /// Somebody at another machine, or in a replay.
    Remote,
}

impl Captain {
    pub fn cpu(level: Level) -> Self {
        Self::Cpu(Gunner::new(level))
    }
}

pub struct Duel {
    pub seed: u64,
    /// Before any crater.
    pub unmarked: Field,
    pub field: Field,
    pub scene: Scene,
    pub phase: Phase,
    /// The place of the body whose turn it is.
    pub up: usize,
    /// To the right.
    pub wind: i8,
    /// While Shoot is held.
    pub power: Option<u8>,
    /// By the place of the hand that fired it.
    pub last_shots: BTreeMap<usize, LastShot>,
    pub shots: Vec<Shot>,
    pub events: PlaceEvents,
    pub captains: [Captain; 2],
    /// The sea's size, height and roughness.
    pub ground: [u8; 3],
    /// All that have been played.
    pub ticks: Vec<Tick>,
    /// Those of remote captains that are still to be played, and our own that they are still to be sent.
    pub inbox: VecDeque<Tick>,
    pub outbox: Vec<Tick>,
    /// The tick after which it was not as a remote captain said. It goes no further.
    pub strayed_at: Option<u32>,
    pub terms: Terms,
    rock_over: Option<f32>,
    aiming_ticks: u8,
}

impl Duel {
    pub fn new(sea: &SeaDef, seed: u64, captains: [Captain; 2]) -> Self {
        Self::on_terms(sea, seed, Terms::default(), captains)
    }

    /// Ground that has no room for both crews is passed over.
    pub fn on_terms(sea: &SeaDef, seed: u64, terms: Terms, captains: [Captain; 2]) -> Self {
        let mut tries = 0;
        let (mut scene, mut field) = first_that_suits(seed, |seed| {
            tries += 1;
            let field = if tries <= MAX_TRIES { Field::of(sea, seed) } else { Field::level(sea) };
            Some((Scene::muster(&field, &mut Dice::new(seed, 0))?, field))
        });
        pieces::furnish(&mut field, &mut scene, &terms, &mut Dice::new(seed, u64::MAX - 1));
        Self {
            ground: [sea.size, sea.height, sea.roughness],
            ..Self::on(field, scene, seed, terms, captains)
        }
    }

    pub fn on(field: Field, scene: Scene, seed: u64, terms: Terms, captains: [Captain; 2]) -> Self {
        let (up, wind, power, last_shots, shots, events) = Default::default();
        let (ground, ticks, inbox, outbox, strayed_at) = Default::default();
        let (unmarked, phase) = (field.clone(), Phase::Settled);
        let mut duel = Self {
            seed,
            unmarked,
            field,
            scene,
            phase,
            up,
            wind,
            power,
            last_shots,
            shots,
            events,
            captains,
            ground,
            ticks,
            inbox,
            outbox,
            strayed_at,
            terms,
            rock_over: None,
            aiming_ticks: 0,
        };
        duel.begin_turn();
        duel
    }

    pub fn hand(&self) -> &Body {
        &self.scene.bodies[self.up]
    }

    pub fn is_awaiting_a_person(&self) -> bool {
        matches!(self.captains[self.scene.side() as usize], Captain::Person)
    }

    /// Whether this is the body whose turn it is, and it can still move.
    pub fn is_in_play(&self, place: usize) -> bool {
        place == self.up && matches!(self.phase, Phase::Aiming(_) | Phase::Retreating(_))
    }

    pub fn weapon(&self) -> Weapon {
        self.scene.weapons[self.scene.side() as usize]
    }

    /// `input` is for a crew that a person here plays. The outcome is red's.
    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        self.events.clear();
        let side = self.scene.side() as usize;
        match &mut self.captains[side] {
            Captain::Person => self.lead(input),
            Captain::Remote => self.follow(),
            Captain::Cpu(gunner) => {
                let mut gunner = gunner.clone();
                let input = gunner.decide(self);
                self.captains[side] = Captain::Cpu(gunner);
                self.lead(input);
            }
        }
        let Phase::Over(winner) = self.phase else { return None };
        Some(if winner == Some(Side::Red) { PlaceOutcome::Cleared } else { PlaceOutcome::Outgunned })
    }

    fn emit(&mut self, event: PlaceEvent, at: Vec2) {
        self.events.push((event, at.extend(0.0)));
    }

    fn play(&mut self, input: Input) {
        let (hp, is_free) = (self.hand().hp, self.is_in_play(self.up));
        let walks = is_free && self.power.is_none();
        let wish = if walks { input.held.axis(Button::Left, Button::Right) } else { 0 };
        if wish != 0 {
            self.scene.bodies[self.up].facing = wish as i8;
        }
        if matches!(self.phase, Phase::Aiming(_)) {
            self.aim(input);
        }
        self.fly_shots();
        self.note_trail();
        let before: Vec<_> = self.scene.bodies.iter().map(|it| it.walker.at).collect();
        self.move_bodies(wish as f32, walks && input.pressed.has(Button::Chip));
        // One that is wedged never lands, and must not hold up the duel.
        let is_at_rest = |(it, before): (&Body, Vec3)| {
            it.hp == 0
                || if it.walker.is_grounded {
                    it.walker.velocity == Vec3::ZERO
                } else {
                    it.walker.at == before
                }
        };
        let is_still = self.shots.is_empty() && self.scene.bodies.iter().zip(before).all(is_at_rest);
        self.phase = match self.phase {
            // A hand that is hurt on its own turn has had it.
            Phase::Aiming(_) | Phase::Retreating(_) if self.hand().hp < hp => Phase::Settling(LULL_TICKS),
            Phase::Aiming(0) if self.power.is_some() => Phase::Aiming(0),
            Phase::Aiming(0) | Phase::Retreating(0) => Phase::Settling(LULL_TICKS),
            Phase::Aiming(left) => Phase::Aiming(left - 1),
            Phase::Retreating(left) => Phase::Retreating(left - 1),
            Phase::Settling(_) if !is_still => Phase::Settling(LULL_TICKS),
            Phase::Settling(0) => Phase::Settled,
            Phase::Settling(left) => Phase::Settling(left - 1),
            phase => phase,
        };
        if matches!(self.phase, Phase::Aiming(left @ 1..=HURRY_TICKS) if left.is_multiple_of(TICKS_A_SECOND))
        {
            self.emit(PlaceEvent::Hurry, self.hand().middle());
        }
    }

    fn begin_turn(&mut self) {
        let (side, mut dice) = (self.scene.side(), Dice::new(self.seed, 1 + u64::from(self.scene.turn)));
        (self.power, self.shots, self.aiming_ticks) = Default::default();
        self.drop_rock();
        let last = usize::from(self.scene.last_up[side as usize]);
        let next = self.scene.crew(side).find(|&it| it > last).or(self.scene.crew(side).next());
        let (Some(up), Some(_)) = (next, self.scene.crew(side.other()).next()) else {
            return self.phase =
                Phase::Over(Side::BOTH.into_iter().find(|&it| self.scene.crew(it).next().is_some()));
        };
        (self.up, self.scene.last_up[side as usize], self.phase) = (up, up as u8, Phase::Aiming(TURN_TICKS));
        if usize::from(self.scene.turn) < 2 * CREW {
            self.aim_clear_of_the_crew();
        }
        self.wind = dice.between(0, 2 * STRONGEST_WIND as u16) as i8 - STRONGEST_WIND;
        if self.terms.has(Feature::Convoy) || self.scene.turn > 1 && dice.chance(SUPPLY_CHANCE) {
            self.drop_supplies(&mut dice);
        }
        self.work_weather(&mut dice);
        self.emit(PlaceEvent::TurnBegan, self.hand().middle());
    }
}
