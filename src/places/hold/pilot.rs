//! A scripted rider of holds. It knows the corridors, and of the lurkers only what the sonar tells.

use bevy_math::prelude::*;
use pathfinding::prelude::dijkstra;
use tidewire_content::Feature;
use tidewire_tick::{Button, Input};

use super::{Fixture, Hold};

pub fn drive(hold: &Hold) -> Input {
    let (maze, rider, mut input) = (&hold.maze, hold.cart.rider, Input::default());
    let dangers = hold.lurkers.iter().filter(|it| it.is_dangerous());
    let heard: Vec<_> = dangers.filter_map(|it| Some((it.rider.at(), hold.echo_of(it)?))).collect();
    if heard.iter().any(|it| it.1.far < 1.2) {
        input.press(Button::Chip);
    }
    if !hold.tick.is_multiple_of(6) {
        return input;
    }
    let dread = |tile: IVec2| {
        let nearness =
            |it: &(Vec2, _)| (2.0 - maze.image(it.0, tile.as_vec2()).distance(tile.as_vec2())).max(0.0);
        let bites =
            |it: &Fixture| matches!(it.feature, Feature::Bells | Feature::Mimics | Feature::GreatPearl);
        let traps = hold.fixtures.iter().filter(|it| it.tile == tile && !it.is_spent && bites(it)).count();
        let leaves_early = tile == hold.hatch && hold.terms.is_dare && hold.clams_opened() < hold.clams.len();
        1 + 40 * u32::from(leaves_early && !hold.was_caught)
            + 5 * traps as u32
            + (20.0 * heard.iter().map(nearness).sum::<f32>()) as u32
    };
    let onward = |&(tile, heading): &(IVec2, IVec2)| {
        let ways =
            maze.exits(tile).filter(move |&way| way != -heading).map(move |way| (maze.wrap(tile + way), way));
        ways.map(|next| (next, dread(next.0)))
    };
    let clams = hold.clams.iter().filter(|it| !it.is_open);
    let wants_all = hold.terms.is_dare && !hold.was_caught && clams.clone().next().is_some();
    let is_goal = |tile| {
        if hold.is_hatch_open() && !wants_all {
            tile == hold.hatch
        } else {
            clams.clone().any(|it| it.tile == tile)
        }
    };
    let plan = |from: (IVec2, IVec2)| {
        dijkstra(&from, onward, |it| is_goal(it.0)).map(|it| (it.0, it.1 + dread(from.0)))
    };
    let (Some(on), Some(back)) =
        (plan((rider.next_tile(maze), rider.heading)), plan((rider.tile, -rider.heading)))
    else {
        return input;
    };
    input.press(match on.0.get(1).map_or(0, |it| rider.heading.perp_dot(it.1)) {
        _ if back.1 + 6 < on.1 => Button::Down,
        // Just past a junction, a press would be taken as a late one for that.
        _ if rider.along < 0.3 => Button::Up,
        1 => Button::Right,
        -1 => Button::Left,
        _ => Button::Up,
    });
    input
}
