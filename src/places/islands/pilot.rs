//! A scripted player of islands. It opens every cache and makes for the beacon, with ordinary buttons.

use std::collections::VecDeque;

use bevy_math::prelude::*;
use tidewire_tick::{Button, Input};

use super::ways::Move;
use super::{GAIT, Islands, SCREEN_DOWN, SCREEN_RIGHT, cell_at, foot_of};
use crate::Walker;

/// Longer than the wait for any platform and the ride on it.
const PATIENCE_TICKS: u32 = 1200;
const NEAR: f32 = 0.12;

#[derive(Default)]
pub struct Rambler {
    from: IVec3,
    route: VecDeque<(IVec3, Move)>,
    /// How far the move in hand has got, and how long it has taken.
    stage: u8,
    ticks: u32,
    /// Moves that did not end where they should have.
    pub slips: u32,
}

impl Rambler {
    pub fn decide(&mut self, islands: &Islands) -> Input {
        let (navi, here) = (&islands.navi, cell_at(islands.navi.at));
        self.ticks += 1;
        let has_slipped =
            navi.is_grounded && self.route.front().is_some_and(|it| here.y < it.0.y.min(self.from.y));
        if self.ticks > PATIENCE_TICKS || has_slipped || navi.at.y < 0.0 {
            *self = Self { slips: self.slips + 1, ..Default::default() };
            return pressing(Button::Guard, Default::default());
        }
        let Some(&(to, by)) = self.route.front() else {
            let cache = islands.caches.iter().filter(|it| !it.is_open).map(|it| it.spot);
            let goal = cache.min_by_key(|it| it.distance_squared(here)).unwrap_or(islands.beacon);
            // The beacon ends the visit, so the way to a cache goes round it.
            let mut ways = islands.ways.clone();
            ways.reserved.extend((goal != islands.beacon).then_some(islands.beacon));
            let mut wary = ways.clone();
            wary.reserved.extend(
                islands.pieces.urchins.iter().chain(&islands.pieces.geysers).filter(|&&it| it != here),
            );
            let Some(route) = [&wary, &ways, &islands.ways].iter().find_map(|it| it.route(here, goal)) else {
                return pressing(Button::Guard, Default::default());
            };
            (self.from, self.route, self.stage) = (here, route.into(), 0);
            return steer(navi, foot_of(here));
        };
        let is_there = navi.is_grounded && here == to && navi.at.distance(foot_of(to)) < 2.0 * NEAR;
        if is_there {
            (self.from, self.stage, self.ticks) = (to, 0, 0);
            self.route.pop_front();
        }
        if is_there { steer(navi, foot_of(to)) } else { self.perform(islands, foot_of(to), by) }
    }

    fn perform(&mut self, islands: &Islands, to: Vec3, by: Move) -> Input {
        let (navi, from) = (&islands.navi, foot_of(self.from));
        let is_at = |point: Vec3| navi.is_grounded && navi.at.distance(point) < 2.0 * NEAR;
        let gone = navi.at.xz().distance(from.xz());
        let (toward, is_done, jumps) = match (by, self.stage) {
            (Move::Climb, 0) => (to, navi.is_grounded, true),
            (Move::Leap, 0) => (to, gone > 0.4, true),
            (Move::Ride(place), 0..=2) => {
                let platform = &islands.platforms[place];
                let [mut near, mut far] = platform.ends;
                if near.distance(from) > far.distance(from) {
                    (near, far) = (far, near);
                }
                let is_docked_at =
                    |end: Vec3| platform.at().distance(end) < 0.01 && platform.ticks_docked() > 45;
                // Along the lane's edge, which is all that both landings have in line.
                let berth = |at: Vec3| match platform.kind {
                    super::PlatformKind::Lift => at,
                    super::PlatformKind::Ferry => from + (at - from).project_onto(to - from),
                };
                match self.stage {
                    0 => (from, is_docked_at(near), false),
                    1 => (berth(near), is_at(berth(near)), false),
                    _ => (berth(platform.at()), is_docked_at(far), false),
                }
            }
            (Move::Shove(place), 0..=2) => {
                let (it, foot) = (&islands.crates[place], from.lerp(to.with_y(from.y), 0.75));
                match self.stage {
                    0 => (foot, it.at == foot && navi.at.distance(foot) < 0.8, true),
                    1 => (foot, is_at(foot + Vec3::Y), true),
                    _ => (to, true, false),
                }
            }
            _ => (to, false, false),
        };
        self.stage += u8::from(is_done);
        if is_done && jumps { pressing(Button::Shoot, steer(navi, toward)) } else { steer(navi, toward) }
    }
}

fn pressing(button: Button, mut input: Input) -> Input {
    input.press(button);
    input
}

/// Lets go in time to stop at the point.
fn steer(navi: &Walker, to: Vec3) -> Input {
    let velocity = navi.velocity.xz();
    let grip = if navi.is_grounded { GAIT.grip } else { GAIT.air_grip };
    let left = to.xz() - navi.at.xz() - velocity * velocity.length() / (2.0 * grip);
    let way = Vec2::select(left.abs().cmpgt(Vec2::splat(NEAR)), left.signum(), Vec2::ZERO);
    let button = |along: f32, less, more| (along != 0.0).then_some(if along < 0.0 { less } else { more });
    let held = [
        button(way.dot(SCREEN_RIGHT), Button::Left, Button::Right),
        button(way.dot(SCREEN_DOWN), Button::Up, Button::Down),
    ];
    Input { held: held.into_iter().flatten().collect(), ..Default::default() }
}
