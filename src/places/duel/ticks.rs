//! A duel as a list of buttons, which any game that runs them must turn into the same duel.

use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};
use tidewire_tick::{Buttons, Input, TICKS_A_SECOND};

use super::{Captain, Duel, Phase};

/// A game that is further behind than this plays two ticks for one, and so on up to the most.
const TICKS_IN_HAND: usize = 20;
const MOST_AT_ONCE: usize = 60;
/// More at once than this are not heard.
const MOST_HEARD: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    pub held: Buttons,
    pub pressed: Buttons,
    /// Of the duel after it, once a second and at the end of each turn.
    pub digest: Option<u32>,
}

impl Duel {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Whether its next tick has to come from elsewhere.
    pub fn is_following(&self) -> bool {
        matches!(self.captains[self.scene.side() as usize], Captain::Remote)
            && !self.is_over()
            && self.strayed_at.is_none()
    }

    /// The same on any system.
    pub fn digest(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        let (scene, shots) = (&self.scene, self.shots.iter().flat_map(|it| [it.at, it.velocity]));
        let bodies = scene.bodies.iter().flat_map(|it| [it.walker.at.xy(), it.walker.velocity.xy()]);
        let craters = scene.craters.iter().flat_map(|&(at, radius)| [at, Vec2::X * radius]);
        for point in bodies.chain(shots).chain(craters).chain(self.field.planks.iter().copied()) {
            // Adding 0 takes the sign off a zero.
            point.to_array().iter().for_each(|it| sum.update(&(it + 0.0).to_le_bytes()));
        }
        for body in &scene.bodies {
            sum.update(&body.hp.to_le_bytes());
            sum.update(&[body.facing as u8, body.elevation as u8]);
        }
        sum.update(&scene.turn.to_le_bytes());
        sum.update(&[self.up as u8, self.wind as u8, self.power.unwrap_or(u8::MAX)]);
        sum.update(&scene.weapons.map(|it| it as u8));
        scene.stocks.iter().for_each(|it| sum.update(&it.map(|it| it.unwrap_or(u8::MAX))));
        sum.finalize()
    }

    fn run(&mut self, held: Buttons, pressed: Buttons) -> Tick {
        self.play(Input { held, pressed, hoist: None });
        let ends_turn = self.phase == Phase::Settled;
        if ends_turn {
            self.scene.turn += 1;
            self.begin_turn();
        }
        let is_due = ends_turn || (self.ticks.len() as u32 + 1).is_multiple_of(TICKS_A_SECOND);
        let tick = Tick { held, pressed, digest: is_due.then(|| self.digest()) };
        self.ticks.push(tick);
        tick
    }

    /// A tick of a turn that is played here.
    pub(super) fn lead(&mut self, input: Input) {
        if !self.is_over() && self.strayed_at.is_none() {
            let tick = self.run(input.held, input.pressed);
            self.outbox.extend(self.captains.iter().any(|it| matches!(it, Captain::Remote)).then_some(tick));
        }
    }

    /// Ticks of another's turn, if any have come.
    pub(super) fn follow(&mut self) {
        let count = MOST_AT_ONCE.min(1 + self.inbox.len() / TICKS_IN_HAND);
        for _ in 0..count {
            let is_following = self.is_following();
            let Some(told) = self.inbox.pop_front_if(|_| is_following) else { break };
            if self.run(told.held, told.pressed) != told {
                self.strayed_at = Some(self.ticks.len() as u32);
            }
        }
        self.events.retain(|_| count <= MOST_HEARD);
    }
}
