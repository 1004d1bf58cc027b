//! A hold's corridors, as square tiles. Its far sides are joined, so the plane is paved with copies of it.

use bevy_math::prelude::*;
use bevy_platform::collections::HashMap;
use pathfinding::prelude::dijkstra_all;
use tidewire_tick::Dice;

/// Junctions lie on odd tiles, with a tile of wall or corridor between each two.
pub const SIZE: IVec2 = IVec2::new(15, 13);
pub const HEADINGS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// Of a porthole's clear opening, in tiles.
const PORTHOLE_HALF_WIDTH: f32 = 0.3;
const BULKHEAD_HALF_THICKNESS: f32 = 0.06;

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    open: Vec<bool>,
    /// Where the copies beyond the east and the south portholes lie. The other two are opposite.
    shifts: [IVec2; 2],
}

pub fn tiles() -> impl Iterator<Item = IVec2> + Clone {
    (0..SIZE.x * SIZE.y).map(|index| IVec2::new(index % SIZE.x, index / SIZE.x))
}

pub fn is_inside(tile: IVec2) -> bool {
    tile.cmpge(IVec2::ZERO).all() && tile.cmplt(SIZE).all()
}

impl Maze {
    pub fn new(dice: &mut Dice) -> Self {
        let mut lane = |max: i32| 1 + 2 * i32::from(dice.between(0, (max / 2 - 1) as u16));
        let (rows, columns) = ([lane(SIZE.y), lane(SIZE.y)], [lane(SIZE.x), lane(SIZE.x)]);
        // In this order the four copies turn about the maze like a pinwheel, and none lies over another.
        let (west, east) = (rows[0].max(rows[1]), rows[0].min(rows[1]));
        let (north, south) = (columns[0].min(columns[1]), columns[0].max(columns[1]));
        let shifts = [IVec2::new(SIZE.x, east - west), IVec2::new(south - north, SIZE.y)];
        let mut maze = Self { open: tiles().map(|it| it.x % 2 == 1 && it.y % 2 == 1).collect(), shifts };
        let gaps = tiles().filter(|it| (it.x + it.y) % 2 == 1 && it.min_element() > 0 && is_inside(it + 1));
        let mut gaps: Vec<_> = gaps.collect();
        for &gap in &gaps {
            maze.set(gap, true);
        }
        // Walls go up at random wherever they leave no dead end and cut nothing off.
        dice.shuffle(&mut gaps);
        for gap in gaps.into_iter().filter(|_| dice.chance(80)) {
            maze.set(gap, false);
            let has_dead_end = maze.exits(gap).any(|way| maze.exits(gap + way).count() < 2);
            if has_dead_end || maze.distances(IVec2::ONE).len() < maze.corridors().count() {
                maze.set(gap, true);
            }
        }
        for (x, y) in [(0, west), (SIZE.x - 1, east), (north, 0), (south, SIZE.y - 1)] {
            maze.set(IVec2::new(x, y), true);
        }
        maze
    }

    fn set(&mut self, tile: IVec2, is_open: bool) {
        self.open[(tile.x + tile.y * SIZE.x) as usize] = is_open;
    }

    /// Of the maze itself and the four copies that its portholes show.
    pub fn copies(&self) -> [IVec2; 5] {
        let [east, south] = self.shifts;
        [IVec2::ZERO, east, south, -east, -south]
    }

    /// The tile of the maze itself that one of a copy stands for.
    pub fn wrap(&self, tile: IVec2) -> IVec2 {
        self.copies().map(|shift| tile - shift).into_iter().find(|&it| is_inside(it)).unwrap_or(tile)
    }

    pub fn is_open(&self, tile: IVec2) -> bool {
        let tile = self.wrap(tile);
        is_inside(tile) && self.open[(tile.x + tile.y * SIZE.x) as usize]
    }

    pub fn corridors(&self) -> impl Iterator<Item = IVec2> {
        tiles().filter(|&it| self.is_open(it))
    }

    pub fn exits(&self, tile: IVec2) -> impl Iterator<Item = IVec2> {
        HEADINGS.into_iter().filter(move |&way| self.is_open(tile + way))
    }

    /// Each one's tile, and the way out through it.
    pub fn portholes(&self) -> impl Iterator<Item = (IVec2, IVec2)> {
        let ways = self.corridors().flat_map(|tile| self.exits(tile).map(move |way| (tile, way)));
        ways.filter(|&(tile, way)| !is_inside(tile + way))
    }

    /// Tiles along the corridors to every other tile.
    pub fn distances(&self, from: IVec2) -> HashMap<IVec2, u32> {
        let onward = |&tile: &IVec2| self.exits(tile).map(move |way| (self.wrap(tile + way), 1));
        dijkstra_all(&from, onward)
            .into_iter()
            .map(|(tile, (_, far))| (tile, far))
            .chain([(from, 0)])
            .collect()
    }

    /// Where a thing appears from a point: in the maze itself, or through a porthole.
    pub fn image(&self, thing: Vec2, from: Vec2) -> Vec2 {
        let images = self.copies().map(|shift| thing + shift.as_vec2());
        images
            .into_iter()
            .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
            .unwrap_or(thing)
    }

    /// Whether a square of this half width touches no wall, and no bulkhead round a porthole.
    pub fn has_room(&self, at: Vec2, half_width: f32) -> bool {
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Vec2::from);
        let is_open = |corner: Vec2| self.is_open((at + corner * half_width).round().as_ivec2());
        let (tile, off_middle) = (self.wrap(at.round().as_ivec2()), at - at.round());
        let is_in_bulkhead = |way: IVec2| {
            let (along, across) = (off_middle.dot(way.as_vec2()), off_middle.perp_dot(way.as_vec2()).abs());
            !is_inside(tile + way)
                && along + half_width > 0.5 - BULKHEAD_HALF_THICKNESS
                && across + half_width > PORTHOLE_HALF_WIDTH
        };
        corners.into_iter().all(is_open) && !HEADINGS.into_iter().any(is_in_bulkhead)
    }

    /// How far such a square can go along a line, up to `max`.
    pub fn room_along(&self, from: Vec2, way: Vec2, half_width: f32, max: f32) -> f32 {
        const STRIDE: f32 = 0.04;
        let strides = (1..=(max / STRIDE).ceil() as u32).map(|count| (count as f32 * STRIDE).min(max));
        strides.take_while(|&far| self.has_room(from + way * far, half_width)).last().unwrap_or(0.0)
    }
}
