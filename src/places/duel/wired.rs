//! Handing a duel from one turn to the next, on one machine or between two.
//!
//! The game whose turn it is sends its buttons, for show, and then the scene that they led to. Floats may
//! differ between machines, so only that scene counts.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tidewire_tick::{Buttons, Input};

use super::{Duel, Phase, Scene};

/// A game that is further behind than this plays two ticks for one.
const TICKS_IN_HAND: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dispatch {
    Tick { held: Buttons, pressed: Buttons },
    Result(Box<Scene>),
}

#[derive(Default)]
pub struct Wired {
    pub outbox: Vec<Dispatch>,
    pub inbox: VecDeque<Dispatch>,
    /// The other game sent a scene that cannot be.
    pub is_broken: bool,
}

impl Duel {
    /// A tick of a turn that is played here.
    pub(super) fn lead(&mut self, input: Input) {
        if matches!(self.phase, Phase::Over(_)) {
            return;
        }
        self.play(input);
        self.send(Dispatch::Tick { held: input.held, pressed: input.pressed });
        if self.phase == Phase::Settled {
            self.scene.planks = self.field.planks.iter().map(|&it| it.into()).collect();
            self.send(Dispatch::Result(Box::new(self.scene.clone())));
            self.pass_turn();
        }
    }

    /// A tick of the other game's turn, if one has come.
    pub(super) fn follow(&mut self) {
        let Some(waiting) = self.wired.as_ref().map(|it| it.inbox.len()) else { return };
        for _ in 0..=waiting / TICKS_IN_HAND {
            match self.wired.as_mut().and_then(|it| it.inbox.pop_front()) {
                _ if matches!(self.phase, Phase::Over(_)) => {}
                Some(Dispatch::Tick { held, pressed }) => self.play(Input { held, pressed, hoist: None }),
                Some(Dispatch::Result(scene)) => return self.adopt(*scene),
                None => {}
            }
        }
    }

    fn send(&mut self, dispatch: Dispatch) {
        if let Some(wired) = &mut self.wired {
            wired.outbox.push(dispatch);
        }
    }

    fn adopt(&mut self, scene: Scene) {
        if !self.scene.may_lead_to(&scene) {
            if let Some(wired) = &mut self.wired {
                wired.is_broken = true;
            }
            return;
        }
        self.field = self.unmarked.clone();
        for &(at, radius) in &scene.craters {
            self.field.carve(at.into(), radius);
        }
        self.field.planks = scene.planks.iter().map(|&it| it.into()).collect();
        self.scene = scene;
        self.pass_turn();
    }

    fn pass_turn(&mut self) {
        self.scene.turn += 1;
        self.begin_turn();
    }
}
