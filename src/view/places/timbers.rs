//! The part of a hold that is near the navi, with its light worked out at every corner.

use std::f32::consts::TAU;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use pathfinding::prelude::bfs_reach;
use tidewire_places::hold::{HEADINGS, Habit, Hold, Lurker, is_inside};

use super::mesher::{Mesher, SQUARE, Tiles, whim};

/// A corridor's width and height.
pub const TILE: f32 = 3.0;
pub const PORTHOLE_MIDDLE: f32 = 1.45;
const PORTHOLE_RADIUS: f32 = 1.3;
const TIMBER: Tiles = Tiles(Vec2::new(4.0, 2.0));
/// In tiles. All is dark by the first, and a lamp is lost along the corridors by the second.
const SEEN: f32 = 6.4;
const GLOW: f32 = 3.2;

pub fn point(tiles: Vec2, height: f32) -> Vec3 {
    Vec3::new(tiles.x * TILE, height, tiles.y * TILE)
}

pub fn lamp_of(habit: Habit) -> LinearRgba {
    match habit {
        Habit::Follows => LinearRgba::rgb(0.1, 1.0, 0.75),
        Habit::CutsOff => LinearRgba::rgb(1.0, 0.1, 0.08),
        Habit::Darts => LinearRgba::rgb(0.25, 0.5, 1.0),
        Habit::Borrows => LinearRgba::rgb(0.75, 0.2, 1.0),
    }
}

struct Lamp {
    at: Vec2,
    color: LinearRgba,
    /// Along the corridors, to the middle of each tile of the maze itself.
    distances: HashMap<IVec2, f32>,
}

pub struct Timbers<'a> {
    hold: &'a Hold,
    /// Of the maze itself and of the copies beyond its portholes.
    pub tiles: Vec<IVec2>,
    lamps: Vec<Lamp>,
    flare: f32,
}

impl<'a> Timbers<'a> {
    pub fn new(hold: &'a Hold) -> Self {
        let (maze, rider) = (&hold.maze, hold.cart.rider);
        let is_near = |tile: &IVec2| tile.as_vec2().distance(rider.at()) < SEEN + 0.5;
        let onward = |&tile: &IVec2| maze.exits(tile).map(move |way| tile + way).filter(is_near);
        let lamp = |it: &Lurker| {
            let [behind, ahead] = [it.rider.tile, it.rider.next_tile(maze)].map(|end| maze.distances(end));
            let far = |tile| {
                (behind[&tile] as f32 + it.rider.along).min(ahead[&tile] as f32 + 1.0 - it.rider.along)
            };
            let distances = maze.corridors().map(|tile| (tile, far(tile))).collect();
            Lamp { at: maze.image(it.rider.at(), rider.at()), color: lamp_of(it.habit), distances }
        };
        let lamps = hold.lurkers.iter().filter(|it| it.is_lit()).map(lamp).collect();
        let flare = (hold.flare_ticks as f32 / 150.0).min(1.0);
        Self { hold, tiles: bfs_reach(rider.tile, onward).collect(), lamps, flare }
    }

    /// Where a thing is seen, if it is near enough.
    pub fn find(&self, thing: Vec2) -> Option<Vec2> {
        let at = self.hold.maze.image(thing, self.hold.cart.rider.at());
        self.tiles.contains(&at.round().as_ivec2()).then_some(at)
    }

    /// From the navi's lantern and its flare alone.
    pub fn own_light(&self, at: Vec2) -> LinearRgba {
        let nearness = (1.0 - at.distance(self.hold.cart.rider.at()) / SEEN).max(0.0);
        let lantern = LinearRgba::rgb(0.72, 0.66, 0.62).mix(&LinearRgba::rgb(0.2, 0.3, 0.62), 1.0 - nearness);
        let flare = LinearRgba::rgb(1.5, 1.15, 1.1) * nearness.sqrt();
        (lantern * nearness.powf(1.2)).mix(&flare, self.flare).with_alpha(1.0)
    }

    fn light(&self, tile: IVec2, at: Vec2) -> LinearRgba {
        let maze = &self.hold.maze;
        let glow = |lamp: &Lamp| {
            let via =
                |way: IVec2| lamp.distances[&maze.wrap(tile + way)] + at.distance((tile + way).as_vec2());
            let round = maze.exits(tile).chain([IVec2::ZERO]).map(via).fold(f32::MAX, f32::min);
            let far = if round < 1.6 {
                at.distance(lamp.at).lerp(round, (round - 0.8).max(0.0) / 0.8)
            } else {
                round
            };
            lamp.color * 2.4 * (1.0 - far / GLOW).max(0.0).powf(1.5)
        };
        self.lamps.iter().map(glow).fold(self.own_light(at), |sum, it| sum + it).with_alpha(1.0)
    }

    /// A tile of the picture in four quarters, so that light can vary across it.
    fn face(
        &self,
        mesher: &mut Mesher,
        tile: IVec2,
        (column, row): (usize, usize),
        place: impl Fn(Vec2) -> Vec3,
    ) {
        for quarter in SQUARE {
            mesher.polygon(&SQUARE.map(|corner| {
                let within = (quarter + corner) / 2.0;
                let point = place(within);
                (point, TIMBER.at(column, row, within), self.light(tile, point.xz() / TILE))
            }));
        }
    }

    pub fn mesh(&self) -> Mesher {
        let (mut mesher, maze) = (Mesher::default(), &self.hold.maze);
        for &tile in &self.tiles {
            let (own, middle) = (maze.wrap(tile), tile.as_vec2());
            let chance = |salt| whim(own.extend(0), salt);
            self.face(&mut mesher, tile, (usize::from(chance(0) < 0.15), 1), |it| {
                point(middle + it - 0.5, 0.0)
            });
            self.face(&mut mesher, tile, (2, 1), |it| point(middle + it - 0.5, TILE));
            for (way, salt) in HEADINGS.into_iter().zip(1..) {
                let out = way.as_vec2();
                let wall =
                    |it: Vec2| point(middle + out / 2.0 + out.perp() * (it.x - 0.5), TILE * (1.0 - it.y));
                // A corridor that runs out of sight is walled off in the dark.
                if !self.tiles.contains(&(tile + way)) {
                    let is_crevice = self.hold.lurkers.iter().any(|it| it.crevice == (own, way));
                    let column =
                        if is_crevice { 3 } else { ((chance(salt) * 5.0) as usize).saturating_sub(2) };
                    self.face(&mut mesher, tile, (column, 0), wall);
                    continue;
                }
                self.lay_rails(&mut mesher, tile, out);
                if !is_inside(own + way) && way.element_sum() > 0 {
                    self.bulkhead(&mut mesher, tile, wall);
                }
            }
        }
        mesher
    }

    /// From a tile's middle to one of its sides.
    fn lay_rails(&self, mesher: &mut Mesher, tile: IVec2, out: Vec2) {
        let mut plank = |[from, to]: [Vec2; 2], half_width: f32, height: f32, tint: LinearRgba| {
            let side = (to - from).normalize().perp() * half_width;
            mesher.polygon(&[from + side, from - side, to - side, to + side].map(|it| {
                let (at, uv) = (tile.as_vec2() + it, TIMBER.at(0, 1, Vec2::new(0.3, 0.45)));
                (
                    point(at, height),
                    uv,
                    LinearRgba::from_vec4(self.light(tile, at).to_vec4() * tint.to_vec4()),
                )
            }));
        };
        let across = out.perp() * 0.117;
        for far in [0.21, 0.405] {
            plank(
                [out * far - across * 1.6, out * far + across * 1.6],
                0.035,
                0.02,
                LinearRgba::rgb(0.4, 0.33, 0.4),
            );
        }
        for rail in [across, -across] {
            plank([rail - out * 0.13, rail + out * 0.5], 0.022, 0.04, LinearRgba::rgb(0.03, 0.08, 0.4));
            plank([rail - out * 0.12, rail + out * 0.5], 0.012, 0.06, LinearRgba::rgb(1.3, 3.0, 10.0));
        }
    }

    /// A wall with a round hole in it.
    fn bulkhead(&self, mesher: &mut Mesher, tile: IVec2, wall: impl Fn(Vec2) -> Vec3) {
        let ends = |spoke: i32| {
            let way = Vec2::from_angle(spoke as f32 * TAU / 16.0);
            let rim = Vec2::new(0.5, 1.0 - PORTHOLE_MIDDLE / TILE) + way * PORTHOLE_RADIUS / TILE;
            [rim, 0.5 + way / way.abs().max_element() / 2.0]
        };
        for spoke in 0..16 {
            let ([a, b], [d, c]) = (ends(spoke), ends(spoke + 1));
            mesher.polygon(
                &[a, b, c, d]
                    .map(|it| (wall(it), TIMBER.at(0, 0, it), self.light(tile, wall(it).xz() / TILE))),
            );
        }
    }
}
