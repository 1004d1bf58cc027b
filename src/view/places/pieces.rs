//! The set pieces and hazards of islands and holds.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::prelude::*;
use tidewire_content::{Clip, Feature, Look};
use tidewire_places::hold::Hold;
use tidewire_places::islands::{GEYSER_TICKS, Islands, SHELL_RADIUS, SHELL_TICKS, SPILL_TICKS, foot_of};

use super::Set;
use super::cast::Part;
use super::mesher::whim;
use super::timbers::{TILE, Timbers, point};
use crate::flipbooks::Act;
use crate::palette::{CREAM, SAFFRON};
use crate::stamp::{Art, lying};

const SPOUT_TICKS: u32 = 36;
/// A geyser bubbles, and a spilt pearl blinks, for this long beforehand.
const WARNING_TICKS: u32 = 50;

pub fn show_on_islands(islands: &Islands, castaway: &str, seconds: f32, set: &mut Set) {
    let (pieces, glow) = (&islands.pieces, Art::still(&set.picture("glow")));
    for (place, &spot) in pieces.geysers.iter().enumerate() {
        let (foot, age) = (foot_of(spot), islands.geyser_age(place));
        set.cast.prop("geyser", foot);
        if age < SPOUT_TICKS {
            let part = age as f32 / SPOUT_TICKS as f32;
            for up in [0.7, 1.7, 2.7] {
                set.sign(
                    Art::strip(&set.flipbooks.splash),
                    part,
                    foot + Vec3::Y * up * (0.4 + part).min(1.0),
                    2.0,
                );
            }
        } else if age + WARNING_TICKS > GEYSER_TICKS {
            set.sign(set.flipbooks.of(Look::Water, Act::WindUp), seconds * 3.0, foot + Vec3::Y * 0.4, 0.9);
        }
    }
    for &spot in &pieces.urchins {
        set.cast.prop("urchins", foot_of(spot)).turned(FRAC_PI_4 + whim(spot, 3) - 0.5);
    }
    for &(at, is_spilt) in &pieces.pearls {
        let fade = if is_spilt {
            ((SPILL_TICKS - pieces.tick) as f32 / (4 * WARNING_TICKS) as f32).min(1.0)
        } else {
            1.0
        };
        let at = at + Vec3::Y * 0.06 * (seconds * 4.0 + at.x).sin();
        set.cast.prop("pearl", at).scaled(1.3 * fade);
        set.sign(glow.clone().tinted(CREAM.with_alpha(0.5)), 0.0, at, fade);
    }
    if let Some((at, left)) = pieces.shell {
        let open = left as f32 / SHELL_TICKS as f32;
        let ring = lying(at + Vec3::Y * 0.05, Vec2::splat(2.0 * SHELL_RADIUS * (1.0 + 0.4 * open)));
        set.stamp(Art::still(&set.sprites.warning), 0.0, ring);
        set.cast.prop("cannonball", at + Vec3::new(-3.0, 14.0, 0.0) * open).scaled(1.6);
    }
    if let Some((runaway, def)) = pieces.runaway.as_ref().and_then(|it| Some((it, set.fighter(&it.id)?))) {
        let way = (foot_of(runaway.bound_for) - runaway.at).xz().try_normalize();
        let actor = set
            .cast
            .put(Part::Fighter(def), runaway.at)
            .turned(way.map_or(FRAC_PI_4, |it| it.yx().to_angle()));
        actor.playing(0.9, ("", if way.is_some() { Clip::Move } else { Clip::Idle }, seconds));
        set.cast.prop("pearl", runaway.at + Vec3::Y * 1.25).scaled(1.8);
        set.sign(glow.clone().tinted(SAFFRON.with_alpha(0.55)), 0.0, runaway.at + Vec3::Y * 1.25, 1.4);
        set.shadow(runaway.at, 0.9);
    }
    if let Some(((spot, is_reached), def)) = pieces.castaway.zip(set.fighter(castaway)) {
        set.cast.prop("camp", foot_of(spot) - Vec3::new(0.6, 0.0, 0.1)).turned(FRAC_PI_4);
        let actor =
            set.cast.put(Part::Fighter(def), foot_of(spot) + Vec3::new(0.3, 0.0, -0.3)).turned(FRAC_PI_4);
        actor.playing(1.1, ("", if is_reached { Clip::Idle } else { Clip::Victory }, seconds));
    }
}

pub fn show_in_hold(hold: &Hold, timbers: &Timbers, seconds: f32, set: &mut Set) {
    let glow = Art::still(&set.picture("glow"));
    for fixture in &hold.fixtures {
        let along = hold.maze.exits(fixture.tile).next().unwrap_or(IVec2::X).as_vec2();
        let (aside, turn) = (along.perp(), |way: Vec2| way.yx().to_angle());
        // One that is out of sight keeps its model ready.
        let seen = timbers.find(fixture.tile.as_vec2());
        let spot = |off: Vec2, up: f32| seen.map_or(Vec3::NEG_Y * 100.0, |at| point(at + off, up));
        let dim = if fixture.is_spent { LinearRgba::rgb(0.12, 0.14, 0.2) } else { LinearRgba::WHITE };
        match fixture.feature {
            Feature::Leaks | Feature::Chutes => {
                let picture = set.picture(if fixture.feature == Feature::Leaks { "leak" } else { "chute" });
                let mut place = lying(spot(Vec2::ZERO, 0.06), Vec2::splat(TILE * 0.95));
                place.rotate_y(turn(along));
                set.stamp(Art::still(&picture), 0.0, place);
            }
            Feature::Bells => {
                set.cast.prop("bell", spot(Vec2::ZERO, 0.0)).place.rotate_y(0.3 * (seconds * TAU / 4.0).sin())
            }
            Feature::Mimics => {
                let jaws = set.cast.prop("mimic", spot(aside * 0.3, 0.0)).turned(turn(-aside));
                jaws.scaled(if fixture.is_spent { 0.9 } else { 1.5 }).light = dim;
            }
            Feature::GreatPearl => {
                let is_open = hold.is_gaping() || fixture.is_spent;
                let shell =
                    set.cast.prop(if is_open { "clam_open" } else { "mimic" }, spot(aside * 0.28, 0.0));
                shell.turned(turn(-aside)).scaled(2.4).light = dim;
                if is_open && !fixture.is_spent {
                    set.cast.prop("pearl", spot(aside * 0.2, 0.9)).scaled(3.5);
                    set.sign(glow.clone().tinted(SAFFRON.with_alpha(0.6)), 0.0, spot(aside * 0.2, 0.9), 3.0);
                }
            }
            _ => {
                set.cast
                    .prop("chips/galley", spot(aside * 0.32, 0.0))
                    .turned(turn(-aside))
                    .scaled(2.0)
                    .light = dim;
                if !fixture.is_spent {
                    set.sign(Art::strip(&set.flipbooks.heal), seconds, spot(aside * 0.2, 1.2), 2.0);
                }
            }
        }
    }
}
