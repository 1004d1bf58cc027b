//! Walking, jumping and falling among boxes.

use bevy_math::prelude::*;

use super::STEP;

pub const GRAVITY: f32 = 26.0;
pub const TOP_FALL_SPEED: f32 = 14.0;
pub const STATURE: f32 = 0.9;
/// A jump still counts this long after an edge, and may be pressed this long before landing.
const FORGIVEN_TICKS: u8 = 6;
/// The gap that a body keeps to every surface.
const SKIN: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub min: Vec3,
    pub max: Vec3,
}

impl Slab {
    /// From the middle of its base.
    pub fn standing(base: Vec3, half_width: f32, height: f32) -> Self {
        let half = Vec3::new(half_width, 0.0, half_width);
        Self { min: base - half, max: base + half + Vec3::Y * height }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn is_in_column_of(&self, other: &Self) -> bool {
        self.min.xz().cmplt(other.max.xz()).all() && other.min.xz().cmplt(self.max.xz()).all()
    }
}

pub struct Gait {
    pub half_width: f32,
    pub speed: f32,
    /// How fast the speed changes on the ground, and in the air.
    pub grip: f32,
    pub air_grip: f32,
    pub jump_height: f32,
    /// The most that is walked up or down without a jump or a fall.
    pub stair: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Walker {
    /// The feet.
    pub at: Vec3,
    pub velocity: Vec3,
    pub is_grounded: bool,
    ticks_to_jump: u8,
    ticks_of_footing: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    pub jumped: bool,
    /// The speed of a fall that has just ended.
    pub landed: Option<f32>,
}

impl Walker {
    pub fn new(at: Vec3) -> Self {
        Self { at, ..Default::default() }
    }

    pub fn body(&self, gait: &Gait) -> Slab {
        Slab::standing(self.at, gait.half_width, STATURE)
    }

    /// Holds everything that the next step could touch.
    pub fn reach(&self, gait: &Gait) -> Slab {
        let Slab { min, max } = self.body(gait);
        let margin = self.velocity.abs() * STEP + Vec3::new(0.1, gait.stair + 0.2, 0.1);
        Slab { min: min - margin, max: max + margin }
    }

    pub fn throw(&mut self, velocity: Vec3) {
        *self = Self { velocity: self.velocity + velocity, ..Self::new(self.at) };
    }

    /// One tick. `wish` is along x and z, and at most 1 long.
    pub fn step(&mut self, gait: &Gait, wish: Vec2, jump: bool, solids: &[Slab]) -> Stride {
        let grip = if self.is_grounded { gait.grip } else { gait.air_grip };
        let across = self.velocity.xz().move_towards(wish * gait.speed, grip * STEP);
        self.velocity = Vec3::new(across.x, self.velocity.y, across.y);
        let count_down = |renews, ticks: u8| if renews { FORGIVEN_TICKS } else { ticks.saturating_sub(1) };
        self.ticks_to_jump = count_down(jump, self.ticks_to_jump);
        self.ticks_of_footing = count_down(self.is_grounded, self.ticks_of_footing);
        let jumped = self.ticks_to_jump > 0 && self.ticks_of_footing > 0;
        if jumped {
            self.throw(Vec3::Y * ((2.0 * GRAVITY * gait.jump_height).sqrt() - self.velocity.y));
        }
        self.shift(gait, across * STEP, solids);
        Stride { jumped, landed: self.rise_or_fall(gait, solids) }
    }

    /// Slides along walls, and climbs stairs that have headroom.
    pub fn shift(&mut self, gait: &Gait, by: Vec2, solids: &[Slab]) {
        if by == Vec2::ZERO {
            return;
        }
        let (knee, head) = (self.at.y + gait.stair, self.at.y + STATURE);
        // Stretched, so that a low ledge or a beam meets the body squarely and never tips it.
        let walls = solids
            .iter()
            .filter(|it| it.max.y > knee && it.min.y < head)
            .map(|it| Slab { min: it.min.with_y(self.at.y - 1.0), max: it.max.with_y(head + 1.0) });
        let moved = self.at + self.sweep(gait, Vec3::new(by.x, 0.0, by.y), walls).with_y(0.0);
        let body = Slab::standing(moved, gait.half_width, STATURE);
        let under = solids.iter().filter(|it| it.overlaps(&body) && it.max.y <= knee);
        let moved = moved.with_y(under.fold(moved.y, |top, it| top.max(it.max.y)));
        let body = Slab::standing(moved, gait.half_width, STATURE);
        if moved.y == self.at.y || !solids.iter().any(|it| it.overlaps(&body)) {
            self.at = moved;
        }
    }

    fn rise_or_fall(&mut self, gait: &Gait, solids: &[Slab]) -> Option<f32> {
        let (body, was_grounded) = (self.body(gait), self.is_grounded);
        let column = solids.iter().copied().filter(|it| it.is_in_column_of(&body));
        let tops = column.clone().map(|it| it.max.y).filter(|&top| top <= self.at.y + gait.stair);
        let floor = tops.fold(f32::MIN, f32::max);
        let before = self.velocity.y;
        if !was_grounded || self.at.y - floor > gait.stair {
            self.velocity.y = (before - GRAVITY * STEP).max(-TOP_FALL_SPEED);
            let rise = (before + self.velocity.y) / 2.0 * STEP;
            let risen = self.sweep(gait, Vec3::Y * rise, column).y;
            self.at.y += risen;
            if risen < rise - SKIN {
                self.velocity.y = self.velocity.y.min(0.0);
            }
            self.is_grounded = rise <= 0.0 && self.at.y - floor < SKIN;
        }
        if self.is_grounded {
            (self.at.y, self.velocity.y) = (floor, 0.0);
        }
        (self.is_grounded && !was_grounded).then_some(-before)
    }

    /// How far the body gets, along one axis after another, so that it slides along what it meets.
    fn sweep(&self, gait: &Gait, by: Vec3, solids: impl Iterator<Item = Slab> + Clone) -> Vec3 {
        let mut moved = Vec3::ZERO;
        for axis in (0..3).filter(|&it| by[it] != 0.0) {
            let body = Slab::standing(self.at + moved + Vec3::Y * SKIN, gait.half_width, STATURE);
            let is_in_line = |it: &Slab| {
                (0..3).all(|other| {
                    other == axis || it.min[other] < body.max[other] && body.min[other] < it.max[other]
                })
            };
            let gap = |it: Slab| {
                if by[axis] > 0.0 { it.min[axis] - body.max[axis] } else { body.min[axis] - it.max[axis] }
            };
            // What begins behind the body's middle is not in its way.
            let ahead = solids
                .clone()
                .filter(is_in_line)
                .map(gap)
                .filter(|&it| it > (body.min[axis] - body.max[axis]) / 2.0);
            moved[axis] =
                ahead.fold(by[axis].abs(), |far, gap| far.min((gap - SKIN).max(0.0))) * by[axis].signum();
        }
        moved
    }
}
