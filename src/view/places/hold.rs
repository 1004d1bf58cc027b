//! A hold, from behind the cart.

use std::f32::consts::PI;

use bevy::prelude::*;
use tidewire_content::Clip;
use tidewire_places::hold::{CONE, FULL_LENGTH, HEADINGS, Hold, Lurker, Mood, SIGHT, SONAR_RANGE};

use super::cast::Part;
use super::mesher::{Mesher, whim};
use super::timbers::{PORTHOLE_MIDDLE, TILE, Timbers, lamp_of, point};
use super::{Memory, Set};
use crate::camera::Shot;
use crate::flat::Flat;
use crate::palette::{CREAM, INK, SAFFRON, VERDIGRIS};
use crate::stamp::Art;

const FIELD_OF_VIEW_DEGREES: f32 = 62.0;
const CART_DECK: f32 = 0.25;
const RING_RADIUS: f32 = 1.05;

fn turn_to(way: Vec2) -> f32 {
    way.yx().to_angle()
}

pub fn show(hold: &Hold, navi: &str, set: &mut Set, memory: &mut Memory) {
    let (at, seconds, timbers) = (hold.cart.rider.at(), memory.seconds, Timbers::new(hold));
    // With a wall close behind, the camera rises and looks down, so that the ring stays in view.
    let cramped = 1.0 - hold.arm.length / FULL_LENGTH;
    let eye = point(hold.arm.tip(at), 2.2 + 0.6 * cramped);
    let place = Transform::from_translation(eye)
        .looking_at(point(at + hold.arm.ahead() * (0.75 - 0.8 * cramped), 0.75), Vec3::Y);
    set.cast.shot = Some(Shot { place, fov: FIELD_OF_VIEW_DEGREES.to_radians(), near: 0.1, horizon: None });

    let (timber, version) = (set.picture("timber"), hold.tick.into());
    set.cast.drape("timbers", version, || timbers.mesh().painted(Some(timber)));
    set.cast.drape("cones", version, || cones(hold, &timbers).glazed()).shift = Vec3::Y * 0.08;
    set.cast.drape("sonar", version, || echoes(hold, ring(hold)).glazed()).shift = point(at, 0.1);
    // The navi and its cart stand in front of the ring's far side.
    let through =
        |(mesher, flat)| (mesher, Flat { is_ghost: true, color: LinearRgba::WHITE.with_alpha(0.7), ..flat });
    set.cast.drape("hidden echoes", version, || through(echoes(hold, default()).glazed())).shift =
        point(at, 0.1);
    furnish(hold, &timbers, seconds, set);
    super::pieces::show_in_hold(hold, &timbers, seconds, set);

    let heading = hold.cart.rider.heading.as_vec2();
    memory.turn = if memory.focus.replace(eye).is_none() { heading.to_angle() } else { memory.turn };
    let swerve = Vec2::from_angle(memory.turn).angle_to(heading);
    memory.turn += swerve * (set.elapsed() * 16.0).min(1.0);
    let lean = swerve.clamp(-1.0, 1.0) * 0.2 + hold.cart.wished_turn().map_or(0.0, |side| side as f32 * 0.14);
    let rotation =
        Quat::from_rotation_y(turn_to(Vec2::from_angle(memory.turn))) * Quat::from_rotation_z(lean);
    let jolt = if hold.ready_ticks == 0 { 0.012 * (seconds * 30.0).sin() } else { 0.0 };
    set.shadow(point(at, 0.04), 2.0);
    set.cast.prop("cart", point(at, 0.04 + jolt)).place.rotation = rotation;
    if let Some(def) = set.fighter(navi) {
        let actor = set.cast.put(Part::Fighter(def), point(at, 0.04 + CART_DECK + jolt));
        actor.playing(1.1, ("", Clip::Idle, seconds)).place.rotation = rotation;
    }
    for lurker in &hold.lurkers {
        show_lurker(lurker, &timbers, seconds, set);
    }
    memory.puffs.emit(set, |it| point(hold.maze.image(it.xz(), at), 0.0));
}

fn show_lurker(lurker: &Lurker, timbers: &Timbers, seconds: f32, set: &mut Set) {
    let Some(def) = set.fighter(lurker.habit.virus()) else { return };
    let (heading, wall) = (lurker.rider.heading.as_vec2(), lurker.crevice.1.as_vec2());
    let seen = timbers.find(lurker.rider.at());
    let (at, way, size, motion) = match lurker.mood {
        Mood::Hiding(_) => (seen.map(|it| it + wall * 0.56), -wall, 0.8, ("", Clip::Idle, seconds)),
        Mood::Dazzled(_) => (seen, heading, 1.0, ("DAZZLED", Clip::Hurt, seconds)),
        Mood::Banished => (seen, heading, 0.4, ("DAZZLED", Clip::Hurt, seconds * 3.0)),
        Mood::Patrolling => (seen, heading, 1.0, ("", Clip::Move, seconds)),
        Mood::Chasing(_) | Mood::Bolting(_) => (seen, heading, 1.0, ("", Clip::Move, seconds * 1.7)),
    };
    // One that is out of sight keeps its model ready.
    let actor = set.cast.put(Part::Fighter(def), at.map_or(Vec3::NEG_Y * 100.0, |it| point(it, 0.05)));
    actor.turned(turn_to(way)).playing(2.25 * size, motion).switch = Some(("LAMP", lurker.is_lit()));
    actor.light = match lurker.mood {
        _ if lurker.is_lit() => LinearRgba::WHITE,
        Mood::Hiding(_) => LinearRgba::rgb(0.1, 0.1, 0.16),
        _ => LinearRgba::rgb(0.42, 0.45, 0.5),
    };
    let Some(at) = at else { return };
    set.shadow(point(at, 0.04), 2.0 * size);
    if lurker.is_lit() {
        let lamp = Color::from(lamp_of(lurker.habit)).with_alpha(0.5);
        set.sign(Art::still(&set.picture("glow")).tinted(lamp), 0.0, point(at + way * 0.2, 2.05), 1.3);
    }
    if matches!(lurker.mood, Mood::Dazzled(_)) {
        set.sign(Art::strip(&set.flipbooks.stun), seconds * 1.5, point(at, 1.9), 2.0);
    }
}

fn furnish(hold: &Hold, timbers: &Timbers, seconds: f32, set: &mut Set) {
    let (maze, glow) = (&hold.maze, Art::still(&set.picture("glow")));
    // In steps, since each change of a model's light costs a new material.
    let light = |at: Vec2| {
        LinearRgba::from_vec4((timbers.own_light(at).to_vec4() * 16.0).round() / 12.0).with_alpha(1.0)
    };
    set.cast.rehearse(&[
        "clam_shut",
        "clam_open",
        "pearl",
        "signal_flare",
        "porthole",
        "hatch_shut",
        "hatch_open",
    ]);
    set.cast.rehearse(&["lantern", "barrels", "crates", "coil"]);
    for &tile in &timbers.tiles {
        let (own, middle) = (maze.wrap(tile), tile.as_vec2());
        for (way, salt) in HEADINGS.into_iter().zip(10..) {
            let (out, chance) = (way.as_vec2(), whim(own.extend(0), salt));
            let is_bare = !maze.is_open(tile + way) && hold.lurkers.iter().all(|it| it.crevice != (own, way));
            let Some(&name) = ["barrels", "crates", "coil", "lantern", "lantern"]
                .get((chance * 17.0) as usize)
                .filter(|_| is_bare)
            else {
                continue;
            };
            let at = point(middle + out * 0.5, if name == "lantern" { 1.9 } else { 0.0 });
            let actor = set.cast.prop(name, at).turned(turn_to(-out));
            if name == "lantern" {
                set.sign(
                    glow.clone().tinted(SAFFRON.with_alpha(0.25)),
                    0.0,
                    at - point(out, 0.0) * 0.12,
                    1.3,
                );
            } else {
                actor.light = light(middle);
            }
        }
    }
    for (tile, way) in maze.portholes().filter(|it| it.1.element_sum() > 0) {
        if let Some(at) = timbers.find(tile.as_vec2() + way.as_vec2() * 0.499) {
            set.cast.prop("porthole", point(at, PORTHOLE_MIDDLE)).turned(turn_to(way.as_vec2()));
        }
    }
    let (bob, along) =
        (0.08 * (seconds * 3.0).sin(), |tile| maze.exits(tile).next().unwrap_or(IVec2::X).as_vec2());
    for clam in &hold.clams {
        let Some(at) = timbers.find(clam.tile.as_vec2()) else { continue };
        let aside = along(clam.tile).perp();
        let shell =
            set.cast.prop(if clam.is_open { "clam_open" } else { "clam_shut" }, point(at + aside * 0.3, 0.0));
        shell.turned(turn_to(-aside)).scaled(if clam.is_open { 0.9 } else { 1.5 });
        if clam.is_open {
            shell.light = LinearRgba::rgb(0.12, 0.14, 0.2);
        } else {
            let pearl = point(at + aside * 0.2, 0.85 + bob);
            set.cast.prop("pearl", pearl).scaled(1.5);
            set.sign(glow.clone().tinted(CREAM.with_alpha(0.5)), 0.0, pearl, 1.5);
        }
    }
    for at in hold.flares_lying.iter().filter_map(|it| timbers.find(it.as_vec2())) {
        set.cast.prop("signal_flare", point(at, 1.0 + bob)).turned(seconds * 2.0).scaled(1.4);
        set.sign(glow.clone().tinted(Color::srgba(1.0, 0.5, 0.3, 0.5)), 0.0, point(at, 1.0 + bob), 1.8);
    }
    if let Some(at) = timbers.find(hold.hatch.as_vec2()) {
        set.cast.prop(if hold.is_hatch_open() { "hatch_open" } else { "hatch_shut" }, point(at, 0.02));
        if hold.is_hatch_open() {
            set.sign(glow.tinted(SAFFRON.with_alpha(0.6)), 0.0, point(at, 1.3), 2.8 + 3.0 * bob);
        }
    }
}

/// What each lamp lights on the floor is just what its lurker sees.
fn cones(hold: &Hold, timbers: &Timbers) -> Mesher {
    const RAYS: i32 = 24;
    let mut mesher = Mesher::default();
    for lurker in hold.lurkers.iter().filter(|it| it.is_dangerous()) {
        let Some(from) = timbers.find(lurker.rider.at()) else { continue };
        let color = lamp_of(lurker.habit);
        let end = |ray: i32| {
            let way = Vec2::from_angle(CONE * (2.0 * ray as f32 / RAYS as f32 - 1.0))
                .rotate(lurker.rider.heading.as_vec2());
            let far = hold.maze.room_along(from, way, 0.0, SIGHT);
            (point(from + way * far, 0.0), Vec2::ZERO, color.with_alpha(0.5 - 0.42 * far / SIGHT))
        };
        let tip = (point(from, 0.0), Vec2::ZERO, color.with_alpha(0.5));
        mesher.polygon(&[tip].into_iter().chain((0..=RAYS).map(end)).collect::<Vec<_>>());
    }
    mesher
}

fn arc(
    mesher: &mut Mesher,
    way: Vec2,
    half_angle: f32,
    [inner, outer]: [f32; 2],
    color: impl Into<LinearRgba> + Copy,
) {
    let steps = (half_angle * 12.0).ceil() as i32;
    let corner = |step: i32, beyond: f32| {
        let turn = Vec2::from_angle(half_angle * (2.0 * step as f32 / steps as f32 - 1.0));
        point(turn.rotate(way) * (RING_RADIUS + beyond) / TILE, 0.0)
    };
    for step in 0..steps {
        mesher.plain(
            [corner(step, inner), corner(step, outer), corner(step + 1, outer), corner(step + 1, inner)],
            color,
        );
    }
}

fn ring(hold: &Hold) -> Mesher {
    let (mut mesher, ping) = (Mesher::default(), hold.ticks_since_ping as f32 / 24.0);
    arc(&mut mesher, Vec2::X, PI, [-0.05, 0.05], INK.with_alpha(0.7));
    arc(&mut mesher, Vec2::X, PI, [-0.02, 0.02], VERDIGRIS);
    if ping < 1.0 && hold.tick > hold.ticks_since_ping {
        arc(&mut mesher, Vec2::X, PI, [0.4 * ping, 0.04 + 0.4 * ping], CREAM.with_alpha(1.0 - ping));
    }
    mesher
}

/// Adds an arc for each lurker, which grows as it nears, and a pip toward the next pearl or the hatch.
fn echoes(hold: &Hold, mut mesher: Mesher) -> Mesher {
    for (lurker, echo) in hold.lurkers.iter().filter_map(|it| Some((it, hold.echo_of(it)?))) {
        let nearness = 1.0 - echo.far / SONAR_RANGE;
        let (half_angle, outer) = (0.16 + 0.4 * nearness, 0.1 + 0.3 * nearness * nearness);
        let color = if lurker.is_dangerous() { lamp_of(lurker.habit) } else { LinearRgba::gray(0.3) };
        arc(&mut mesher, echo.way, half_angle + 0.05, [-0.12, outer + 0.06], INK);
        arc(&mut mesher, echo.way, half_angle + 0.02, [-0.085, outer + 0.025], CREAM);
        arc(&mut mesher, echo.way, half_angle, [-0.06, outer], color);
    }
    let (way, pip) =
        (hold.echo(hold.goal().as_vec2()).way, if hold.is_hatch_open() { SAFFRON } else { Color::WHITE });
    for (size, color) in [(0.17, INK), (0.11, pip)] {
        let corners = [way * 1.6, way.perp(), -way * 0.7, -way.perp()];
        mesher.plain(corners.map(|it| point((way * RING_RADIUS + it * size) / TILE, 0.0)), color);
    }
    mesher
}
