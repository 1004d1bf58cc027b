//! The solid things on an island that move: platforms and crates.

use bevy_math::prelude::*;

use super::blocks::{Blocks, cell_at, foot_of};
use crate::{STEP, Slab};

const DOCKED_TICKS: u32 = 70;
const PLATFORM_SPEED: f32 = 2.2;
const PLATFORM_THICKNESS: f32 = 0.2;
const SLIDE_SPEED: f32 = 3.5;
const DROP_SPEED: f32 = 9.0;
/// Under half a cell, so that a crate never rubs the blocks beside it.
const CRATE_HALF_WIDTH: f32 = 0.49;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlatformKind {
    Lift,
    Ferry,
}

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub kind: PlatformKind,
    /// Of the middle of its top.
    pub ends: [Vec3; 2],
    ticks: u32,
}

impl Platform {
    pub fn new(kind: PlatformKind, ends: [Vec3; 2]) -> Self {
        Self { kind, ends, ticks: 0 }
    }

    /// The end that it last reached, the ticks since then, and the ticks that a crossing takes.
    fn leg(&self) -> (usize, u32, u32) {
        let crossing = (self.ends[0].distance(self.ends[1]) / PLATFORM_SPEED / STEP) as u32;
        let leg = DOCKED_TICKS + crossing;
        ((self.ticks / leg % 2) as usize, self.ticks % leg, crossing)
    }

    pub fn at(&self) -> Vec3 {
        let (end, ticks, crossing) = self.leg();
        let part = ticks.saturating_sub(DOCKED_TICKS) as f32 / crossing as f32;
        self.ends[end].lerp(self.ends[1 - end], (1.0 - (part * std::f32::consts::PI).cos()) / 2.0)
    }

    /// How much longer it stays where it is.
    pub fn ticks_docked(&self) -> u32 {
        DOCKED_TICKS.saturating_sub(self.leg().1)
    }

    pub fn slab(&self) -> Slab {
        let half_width = if self.kind == PlatformKind::Lift { 0.5 } else { 1.0 };
        Slab::standing(self.at() - Vec3::Y * PLATFORM_THICKNESS, half_width, PLATFORM_THICKNESS)
    }

    pub(super) fn a_tick_later(self) -> Self {
        Self { ticks: self.ticks + 1, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Crate {
    pub home: Vec3,
    pub at: Vec3,
    bound_for: Vec3,
}

impl Crate {
    pub fn new(home: Vec3) -> Self {
        Self { home, at: home, bound_for: home }
    }

    pub fn slab(&self) -> Slab {
        Slab::standing(self.at, CRATE_HALF_WIDTH, 1.0)
    }

    pub fn is_still(&self) -> bool {
        self.at == self.bound_for
    }

    /// Sends it one cell on, if that is empty.
    pub(super) fn shove(&mut self, side: IVec3, blocks: &Blocks, others: &[Slab]) -> bool {
        let to = cell_at(self.at) + side;
        let room = Self::new(foot_of(to)).slab();
        let moves = self.is_still() && !blocks.is_solid(to) && !others.iter().any(|it| it.overlaps(&room));
        if moves {
            self.bound_for = foot_of(to);
        }
        moves
    }

    pub(super) fn step(&mut self, blocks: &Blocks, others: &[Slab]) {
        if self.is_still() {
            let below = Self::new(self.at - Vec3::Y);
            if !blocks.is_solid(cell_at(below.at)) && !others.iter().any(|it| it.overlaps(&below.slab())) {
                self.bound_for = below.at;
            }
        }
        let speed = if self.bound_for.y < self.at.y { DROP_SPEED } else { SLIDE_SPEED };
        self.at = self.at.move_towards(self.bound_for, speed * STEP);
    }
}
