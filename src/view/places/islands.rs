//! An island, seen from a corner and from far off, so that its blocks keep their size.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use bevy::prelude::*;
use tidewire_content::{Clip, Ground};
use tidewire_places::islands::{Islands, PlatformKind, foot_of};

use super::acting::gait_of;
use super::cast::Part;
use super::mesher::{Mesher, SQUARE, whim};
use super::{Memory, Set, isle};
use crate::camera::Shot;
use crate::flat::Flat;
use crate::palette::{BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS};
use crate::stamp::Art;

/// Steeper than true isometric, in which a block would line up exactly with one lower and further off.
const PITCH_DEGREES: f32 = 40.0;
const DISTANCE: f32 = 250.0;
/// The blocks from the top of a wide window to its bottom.
const SPAN: f32 = 10.5;
const NAVI_HEIGHT: f32 = 1.15;
/// A silhouette stands this much nearer the camera, so that the navi's own body does not bring it out.
const SILHOUETTE_LEAD: f32 = 0.6;
const OUTLINE_LEAD: f32 = 1.0;
const TURN_SECONDS: f32 = 0.3;

pub fn show(islands: &Islands, navi: &str, water: [LinearRgba; 3], set: &mut Set, memory: &mut Memory) {
    let (feet, seconds, blocks) = (islands.navi.at, memory.seconds, &islands.ways.blocks);
    let floor = feet.with_y(islands.floor_under(feet));
    let focus = memory.focus.get_or_insert(feet);
    // It keeps its height through a jump, which would otherwise be hard to judge.
    let wanted = feet.with_y(if islands.navi.is_grounded { feet.y } else { focus.y.min(feet.y + 1.0) });
    focus.smooth_nudge(&wanted, 6.0, set.elapsed());
    let focus = *focus + Vec3::Y;
    let toward = frame(focus, blocks.size.as_vec3(), set, memory);

    // In the middle of a turn, the faces of both views are needed.
    let (quarters, is_turning) = (set.view.quarters, memory.quarters != set.view.quarters as f32);
    let (ground, view) = (set.picture("ground"), Quat::from_rotation_y(FRAC_PI_2 * quarters as f32));
    let is_seen = |side: IVec3| is_turning || side.as_vec3().dot(view * Vec3::ONE) > 0.0;
    let version = u64::from(quarters);
    set.cast.drape("land", 2 * version + u64::from(is_turning), || {
        isle::land(blocks, is_seen).painted(Some(ground))
    });
    set.cast.drape("ink", 0, || isle::ink(blocks).painted(None)).shift = toward * 0.03;
    set.cast.drape("water", 0, || isle::water(blocks, water).painted(None));
    let foam = water[1].mix(&water[2], 0.35);
    let waves = set.cast.drape("waves", version, || isle::waves(blocks, view, foam).painted(None));
    waves.shift = view * Vec3::new(0.3, 0.0, -0.3) * (seconds * 0.7).sin();
    let moving = (seconds * 60.0) as u64 ^ u64::from(memory.quarters.to_bits()) << 32;
    set.cast.drape("tracks", memory.quarters.to_bits().into(), || tracks(islands, toward).painted(None));
    set.cast
        .drape("hidden works", moving, || {
            let (mesher, flat) = outlines(islands, toward).glazed();
            (mesher, Flat { is_ghost: true, ..flat })
        })
        .shift = toward * OUTLINE_LEAD;

    for &(name, spot) in memory.plants.get_or_insert_with(|| plants(islands)).iter() {
        let at = foot_of(spot) - Vec3::new(0.25, 0.0, 0.25);
        set.cast.prop(name, at).turned(whim(spot, 7) * TAU).scaled(0.8);
    }
    show_works(islands, seconds, set);

    let turn = Vec2::from_angle(memory.turn).angle_to(islands.facing.yx());
    memory.turn += turn * (set.elapsed() * 18.0).min(1.0);
    let blinks = set.settings.flash && islands.grace_ticks % 20 > 13;
    if let Some(def) = set.fighter(navi) {
        for (part, lead) in [(Part::Fighter(def.clone()), 0.0), (Part::Silhouette(def), SILHOUETTE_LEAD)] {
            let actor = set.cast.put(part, feet + toward * lead).turned(memory.turn);
            actor.playing(NAVI_HEIGHT, gait_of(&islands.navi, seconds)).light *=
                if blinks { 1.8 } else { 1.0 };
        }
    }
    set.shadow(floor, 0.95 - 0.06 * (feet.y - floor.y).min(5.0));
    for (place, roamer) in islands.roamers.iter().enumerate() {
        let Some(def) = set.fighter(&roamer.id) else { continue };
        let way = if roamer.is_chasing { feet - roamer.at } else { foot_of(roamer.bound_for) - roamer.at };
        let turn = way.xz().try_normalize().map_or(FRAC_PI_4, |it| it.yx().to_angle());
        let hop =
            if roamer.at == foot_of(roamer.bound_for) { 0.0 } else { (seconds * 10.0).sin().abs() * 0.12 };
        let actor = set.cast.put(Part::Fighter(def), roamer.at + Vec3::Y * hop).turned(turn);
        actor.playing(1.05, ("", Clip::Idle, seconds + place as f32));
        set.shadow(roamer.at, 1.0);
    }
    memory.puffs.emit(set, |at| at);
}

/// Gives the way to the camera.
fn frame(focus: Vec3, size: Vec3, set: &mut Set, memory: &mut Memory) -> Vec3 {
    let stride = set.clock.delta_secs() / TURN_SECONDS;
    let toward = |now: f32, wanted: f32| wanted.clamp(now - stride, now + stride);
    memory.quarters = toward(memory.quarters, set.view.quarters as f32);
    memory.overview = toward(memory.overview, f32::from(set.view.is_overview));
    let [turn, overview] =
        [memory.quarters.fract(), memory.overview].map(|it| EaseFunction::SmoothStep.sample_clamped(it));
    let rotation = Quat::from_rotation_y(FRAC_PI_4 + FRAC_PI_2 * (memory.quarters.floor() + turn))
        * Quat::from_rotation_x(-PITCH_DEGREES.to_radians());
    let (focus, span) = (focus.lerp(size / 2.0, overview), SPAN.lerp(size.x * 0.72 + size.y * 0.4, overview));
    let place = Transform::from_translation(focus + rotation * Vec3::Z * DISTANCE).with_rotation(rotation);
    set.cast.shot = Some(Shot { place, fov: span / DISTANCE, near: DISTANCE - 60.0, horizon: None });
    rotation * Vec3::Z
}

/// What shows of platforms and shut caches through a cliff. A platform turns green with the navi aboard.
fn outlines(islands: &Islands, toward: Vec3) -> Mesher {
    let mut mesher = Mesher::default();
    let mut plate = |corners: [Vec3; 4], normal: Vec3, fill: Color| {
        mesher.plain(corners, fill.with_alpha(0.6));
        for side in 0..4 {
            mesher.line([corners[side], corners[(side + 1) % 4]], normal, 0.07, CREAM);
        }
    };
    for platform in &islands.platforms {
        let slab = platform.slab();
        let corners = SQUARE.map(|it| slab.min + (slab.max - slab.min) * Vec3::new(it.x, 1.0, it.y));
        plate(corners, Vec3::Y, if islands.is_aboard(platform) { VERDIGRIS } else { COBALT });
    }
    let across = Vec3::Y.cross(toward).normalize();
    for foot in islands.caches.iter().filter(|it| !it.is_open).map(|it| foot_of(it.spot)) {
        // Its lid, and then its box.
        for (low, high, narrowing) in [(0.4, 0.68, 0.7), (0.0, 0.4, 1.0)] {
            let corner = |side: f32, up: f32| foot + across * 0.38 * side + Vec3::Y * up;
            plate(
                [corner(-1.0, low), corner(1.0, low), corner(narrowing, high), corner(-narrowing, high)],
                toward,
                SAFFRON,
            );
        }
    }
    mesher
}

fn plants(islands: &Islands) -> Vec<(&'static str, IVec3)> {
    let ways = &islands.ways;
    let is_taken = |spot: IVec3| {
        let mut things =
            islands.caches.iter().map(|it| it.spot).chain(ways.links.iter().flat_map(|it| [it.from, it.to]));
        things.any(|it| it == spot) || spot.distance_squared(islands.beacon) < 5
    };
    let plant = |spot| {
        // Trees keep to the far rims, where they hide no path.
        let is_tree = ways.blocks.drops(spot).any(|side| side.element_sum() < 0) && whim(spot, 6) < 0.8;
        let name = match (ways.blocks.ground(spot), is_tree) {
            (Ground::Bog, _) => "coral",
            (_, true) if ways.blocks.ground(ways.blocks.size) == Ground::Grass => "palm",
            (_, true) => "pine",
            (Ground::Grass, false) => "tuft",
            (Ground::Sand, false) => "shell",
            (Ground::Ice | Ground::Stone, false) => "crystal",
        };
        (name, spot)
    };
    let beds = ways.blocks.spots().filter(|&it| whim(it, 5) < 0.09 && ways.is_clear(it, 3) && !is_taken(it));
    beds.map(plant).collect()
}

fn show_works(islands: &Islands, seconds: f32, set: &mut Set) {
    let glow = Art::still(&set.picture("glow")).tinted(SAFFRON.with_alpha(0.55));
    let pulse = 1.0 + 0.1 * (seconds * 4.0).sin();
    set.cast.prop("beacon", foot_of(islands.beacon)).turned(FRAC_PI_4);
    set.sign(glow.clone(), 0.0, foot_of(islands.beacon) + Vec3::Y * 2.25, 2.2 * pulse);
    for cache in &islands.caches {
        set.cast.prop(if cache.is_open { "cache_open" } else { "cache_shut" }, foot_of(cache.spot));
        if !cache.is_open {
            set.sign(glow.clone(), 0.0, foot_of(cache.spot) + Vec3::Y * 0.35, 1.7 * pulse);
        }
    }
    set.cast.rehearse(&["cache_open"]);
    for platform in &islands.platforms {
        let (name, size) = if platform.kind == PlatformKind::Lift { ("lift", 1.3) } else { ("ferry", 2.6) };
        set.cast.prop(name, platform.at());
        set.shadow(platform.at().with_y(islands.floor_under(platform.at() - Vec3::Y * 0.1)), size);
    }
    for it in &islands.crates {
        set.cast.prop("block", it.at);
    }
}

/// A dashed line along each platform's run, so that one that is away is still waited for.
fn tracks(islands: &Islands, toward: Vec3) -> Mesher {
    let mut mesher = Mesher::default();
    for platform in &islands.platforms {
        let [from, to] = platform.ends.map(|it| it - Vec3::Y * 0.25);
        let over = if platform.kind == PlatformKind::Ferry { (to - from).normalize() } else { Vec3::ZERO };
        let (from, to) = (from - over, to + over);
        let dashes = (from.distance(to) * 2.5).round();
        for dash in 0..dashes as i32 {
            let ends = [0.25, 0.65].map(|part| from.lerp(to, (dash as f32 + part) / dashes));
            mesher.line(ends, toward, 0.13, INK);
            mesher.line(ends.map(|it| it + toward * 0.02), toward, 0.07, BRASS.mix(&SAFFRON, 0.7));
        }
    }
    mesher
}
