//! A gun duel, from the side. The camera keeps every hand and every shot in view.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use tidewire_content::{Clip, Ground};
use tidewire_places::PlaceEvent;
use tidewire_places::duel::{Body, CREW, Duel, FULL_POWER, PLANK, Phase, ROCK, Role, Weapon};

use super::acting::gait_of;
use super::cast::Part;
use super::cliffs::{FRONT, cliffs, plants};
use super::mesher::{Mesher, whim};
use super::{Memory, Set};
use crate::camera::Shot;
use crate::palette::{BRASS, COBALT, CREAM, INK, SAFFRON, VERMILION, of_side};
use crate::stamp::Art;

/// Nearer than the sheet that the sky is on.
const DISTANCE: f32 = 34.0;
const PITCH_DEGREES: f32 = 11.0;
const HAND_HEIGHT: f32 = 1.35;
/// Of the window's height: what the water has under it, for the weapons' bar, and what the top cards take.
const FOOT: f32 = 0.22;
const HEAD: f32 = 0.17;
const LEAST_SPAN: f32 = 13.0;
const MAX_SPAN: f32 = 27.0;
const SIGHT_LINE: [f32; 2] = [0.9, 3.6];

pub fn show(
    duel: &Duel,
    crews: &[[String; CREW]; 2],
    (ground, water): (Ground, [LinearRgba; 3]),
    set: &mut Set,
    memory: &mut Memory,
) {
    let seconds = memory.seconds;
    let tide = frame(duel, set, memory);
    let (picture, version) = (set.picture("ground"), (seconds * 60.0) as u64);
    let carved = duel.seed ^ (duel.scene.craters.len() as u64) ^ u64::from(duel.scene.turn) << 32;
    for (name, picture, part) in [("face", set.picture("strata"), 0), ("rims", picture, 1)] {
        set.cast
            .drape(name, carved, || std::mem::take(&mut cliffs(duel, ground)[part]).painted(Some(picture)));
    }
    for (name, at, size) in plants(duel, ground) {
        set.cast.prop(name, at).scaled(size);
    }
    if let Some(at) = duel.rock() {
        let hanging = (at + Vec2::Y * (3.4 + 0.06 * (seconds * 20.0).sin())).extend(0.0);
        set.cast.prop("assets/stages/rock", hanging).scaled(1.5);
        set.sign(Art::still(&set.sprites.warning), 0.0, at.extend(FRONT + 0.5), 2.0 * ROCK.radius + 0.6);
    }
    set.cast.drape("surf", version, || surf(duel, tide, seconds, water).painted(None));
    set.cast.drape("marks", version, || marks(duel, seconds).glazed()).shift = Vec3::Z * (FRONT + 0.3);
    set.cast.drape("planks", version, || planks(duel).painted(None));
    set.cast.rehearse(&["cannonball", "rocket", "chips/keg", "chips/anchor", "assets/stages/supply"]);
    for (place, body) in duel.scene.bodies.iter().enumerate() {
        show_body(duel, (place, body), crews, seconds, set);
    }
    if matches!(duel.phase, Phase::Aiming(_)) {
        let hand = duel.hand();
        let gun = set.cast.prop("hand_cannon", (hand.middle() + Vec2::Y * 0.1).extend(0.3)).scaled(1.15);
        let turn = if hand.facing < 0 { TAU / 2.0 } else { 0.0 };
        gun.place.rotation =
            Quat::from_rotation_y(turn) * Quat::from_rotation_z(f32::from(hand.elevation).to_radians());
        let sight = duel.sight().extend(1.0);

        set.sign(Art::still(&set.picture("reticle")).tinted(SAFFRON), 0.0, sight, 0.95);
    }
    for shot in &duel.shots {
        let spin = -shot.velocity.x.signum() * f32::from(shot.ticks) * 0.15;
        let (name, scale, roll, drop) = match shot.weapon {
            Weapon::Keg => ("chips/keg", 1.4, if shot.velocity.length() > 1.0 { spin } else { 0.0 }, 0.15),
            Weapon::Anchor => ("chips/anchor", 1.2, shot.velocity.to_angle() + FRAC_PI_2, 0.2),
            Weapon::Rocket | Weapon::Lifeline => ("rocket", 1.3, shot.velocity.to_angle(), 0.0),
            Weapon::Grapeshot => ("cannonball", 0.8, spin, 0.0),
            _ => ("cannonball", 1.4, spin, 0.0),
        };
        let rotation = Quat::from_rotation_z(roll);
        set.cast
            .prop(name, shot.at.extend(FRONT + 0.3) - rotation * Vec3::Y * drop)
            .scaled(scale)
            .place
            .rotation = rotation;
        if shot.weapon == Weapon::Keg {
            let fuse = (shot.at + Vec2::Y * 0.5).extend(1.2);
            set.sign(Art::still(&set.sprites.spark), 0.0, fuse, 0.75 + 0.2 * (seconds * 25.0).sin());
        }
        if u32::from(shot.ticks) % 4 < set.view.ticks && shot.velocity.length() > 2.0 {
            memory.puffs.trail(Art::still(&set.sprites.puff), shot.at.extend(-0.9), 0.42);
        }
    }
    memory.puffs.emit(set, |at| at);
}

/// Gives the height of the water, which follows the tide gently.
fn frame(duel: &Duel, set: &mut Set, memory: &mut Memory) -> f32 {
    let hands = duel.scene.bodies.iter().filter(|it| it.hp > 0 && matches!(it.role, Role::Hand(_)));
    let on_field = |at: Vec2| at.clamp(Vec2::ZERO, Vec2::new(duel.field.size.x as f32, MAX_SPAN));
    let sight = matches!(duel.phase, Phase::Aiming(_))
        .then(|| Rect::from_center_size(duel.sight(), Vec2::splat(1.6)));
    let start = Rect::from_center_size(on_field(duel.hand().middle()), Vec2::ZERO);
    let crews =
        hands.fold(sight.unwrap_or(start), |all, it| all.union_point(on_field(it.middle() + Vec2::Y * 2.2)));
    let bounds = duel.shots.iter().fold(crews, |all, it| all.union_point(on_field(it.at)));
    let (tide, aspect) = (duel.scene.tide(), set.window.width() / set.window.height().max(1.0));
    let foot = sight.map_or(tide, |it| it.min.y.min(tide));
    let span_of =
        |it: Rect| ((it.width() + 6.0) / aspect.min(16.0 / 9.0)).max((it.max.y - foot) / (1.0 - FOOT - HEAD));
    // A shot may leave the picture, but the sight never does.
    let span = span_of(bounds).clamp(LEAST_SPAN, MAX_SPAN).max(span_of(crews));
    let wanted = Vec3::new(bounds.center().x, foot, span);
    let water = memory.tide.get_or_insert(tide);
    water.smooth_nudge(&tide, 2.5, set.elapsed());
    let focus = memory.focus.get_or_insert(wanted);
    focus.smooth_nudge(&wanted, 2.5, set.elapsed());
    let has_blast = set.view.events.iter().any(|it| matches!(it.0, PlaceEvent::Blast(_)));
    memory.shake =
        if has_blast { f32::from(set.settings.shake) } else { (memory.shake - 3.0 * set.elapsed()).max(0.0) };
    let shake = Vec2::from_angle(memory.shake * 17.0) * memory.shake.powi(2) * 0.2;
    let rotation = Quat::from_rotation_x(-PITCH_DEGREES.to_radians());
    let middle = (focus.xy() + Vec2::Y * focus.z * (0.5 - FOOT) + shake).extend(0.0);
    let place = Transform::from_translation(middle + rotation * Vec3::Z * DISTANCE).with_rotation(rotation);
    set.cast.shot =
        Some(Shot { place, fov: 2.0 * (focus.z / 2.0 / DISTANCE).atan(), near: 1.0, horizon: Some(0.12) });
    *water
}

fn show_body(
    duel: &Duel,
    (place, body): (usize, &Body),
    crews: &[[String; CREW]; 2],
    seconds: f32,
    set: &mut Set,
) {
    let feet = body.walker.at;
    match body.role {
        Role::Hand(side) => {
            let Some(def) = set.fighter(&crews[side as usize][place % CREW]) else { return };
            let is_up = duel.is_in_play(place);
            let motion = match duel.phase {
                Phase::Over(_) => ("", Clip::Victory, seconds),
                _ if !is_up && !body.walker.is_grounded => ("", Clip::Hurt, 0.12),
                _ if is_up && duel.power.is_some() => ("", Clip::Charge, seconds),
                _ => gait_of(&body.walker, seconds + place as f32),
            };
            if body.hp > 0 {
                let disc = Art::still(&set.picture("glow")).tinted(of_side(side, &set.settings));
                set.sign(disc, 0.0, body.middle().extend(-0.6) + Vec3::Y * 0.2, 2.3);
            }
            // One that has gone keeps its model, so that the others keep theirs.
            let actor = set.cast.put(Part::Fighter(def), feet).turned(body.facing.into());
            actor.playing(HAND_HEIGHT, motion).scaled(f32::from(body.hp > 0));
        }
        _ if body.hp == 0 => {}
        Role::Barrel => _ = set.cast.prop("chips/powder_barrel", feet).scaled(1.15),
        Role::Supplies(_) => {
            let supplies = set.cast.prop("assets/stages/supply", feet).turned(0.3).scaled(1.7);
            supplies.switch = Some(("CHUTE_open", body.has_parachute));
            supplies.place.rotate_z(if body.has_parachute { 0.15 * (seconds * 3.0).sin() } else { 0.0 });
        }
    }
}

/// The water in front of the ground, in bands with rolling tops.
fn surf(duel: &Duel, tide: f32, seconds: f32, [deep, middle, foam]: [LinearRgba; 3]) -> Mesher {
    let mut mesher = Mesher::default();
    for band in 0..4 {
        let (sunk, depth) = (band as f32, FRONT + 0.1 + 0.05 * band as f32);
        let crest = |step: i32| {
            let x = step as f32 / 2.0;
            let swell = (x * (1.3 - 0.2 * sunk) + seconds * (1.6 - 0.9 * sunk) + sunk * 2.0).sin();
            Vec3::new(x, tide - 0.95 * sunk + (0.08 + 0.03 * sunk) * swell, depth)
        };
        for ends in (-40..2 * duel.field.size.x + 40).map(|step| [crest(step), crest(step + 1)]) {
            let down = Vec3::Y * if band == 3 { 20.0 } else { 1.3 };
            mesher.plain([ends[0], ends[0] - down, ends[1] - down, ends[1]], middle.mix(&deep, sunk / 3.0));
            mesher.line(ends.map(|it| it + Vec3::Z * 0.02), Vec3::Z, 0.09, foam.mix(&middle, 0.28 * sunk));
        }
    }
    mesher
}

fn planks(duel: &Duel) -> Mesher {
    let mut mesher = Mesher::default();
    for plank in &duel.field.planks {
        let ends = |depth| {
            [-1.0, 1.0].map(|side| (plank + Vec2::X * side * (PLANK.x - PLANK.y) / 2.0).extend(depth))
        };
        let [left, right] = ends(FRONT).map(|it| it + Vec3::Y * PLANK.y / 2.0);
        mesher.plain([left, right, right - Vec3::Z, left - Vec3::Z], SAFFRON.mix(&BRASS, 0.5));
        mesher.line(ends(FRONT + 0.04), Vec3::Z, PLANK.y + 0.1, INK);
        mesher.line(ends(FRONT + 0.06), Vec3::Z, PLANK.y, BRASS);
    }
    mesher
}

/// Streaks of wind, the line of sight, which fills with the power, and the trail of the hand's last shot.
fn marks(duel: &Duel, seconds: f32) -> Mesher {
    let (mut mesher, wind, size) =
        (Mesher::default(), f32::from(duel.wind), duel.field.size.as_vec2() + 12.0);
    for streak in (0..5 * i32::from(duel.wind.abs())).map(IVec3::splat) {
        let x =
            (whim(streak, 0) * size.x + seconds * wind * (0.9 + whim(streak, 1))).rem_euclid(size.x) - 6.0;
        let at = Vec3::new(x, 2.0 + whim(streak, 2) * size.y * 0.7 + 0.2 * (x * 0.7).sin(), -3.0);
        mesher.line(
            [at, at + Vec3::X * (0.4 + 0.18 * wind.abs())],
            Vec3::Z,
            0.06,
            Color::WHITE.with_alpha(0.75),
        );
    }
    if !matches!(duel.phase, Phase::Aiming(_)) {
        return mesher;
    }
    if duel.weapon() == Weapon::Gangplank {
        let ends = [-1.0, 1.0]
            .map(|side| (duel.hand().plank() + Vec2::X * side * (PLANK.x - PLANK.y) / 2.0).extend(0.0));
        mesher.line(
            ends,
            Vec3::Z,
            PLANK.y,
            if duel.has_room_for(duel.hand().plank()) { CREAM } else { VERMILION }.with_alpha(0.8),
        );
        return mesher;
    }
    let (hand, share) = (duel.hand(), |power: u8| f32::from(power) / f32::from(FULL_POWER));
    let along =
        |part: f32| (hand.middle() + hand.aim() * SIGHT_LINE[0].lerp(SIGHT_LINE[1], part)).extend(0.0);
    let across = |part: f32, more: f32| hand.aim().perp().extend(0.0) * (0.04 + 0.2 * part + more);
    let mut wedge = |[from, to]: [f32; 2], more: f32, color: Color| {
        let (near, far) = (across(from, more), across(to, more));
        mesher.plain([along(from) + near, along(from) - near, along(to) - far, along(to) + far], color);
    };
    wedge([-0.02, 1.02], 0.05, INK);
    wedge([0.0, 1.0], 0.0, CREAM);
    if let Some(power) = duel.power.map(share) {
        wedge([0.0, power], 0.0, SAFFRON.mix(&VERMILION, power));
    }
    let last = duel.last_shots.get(&duel.up);
    if let Some(last) = last {
        wedge([share(last.power) - 0.012, share(last.power) + 0.012], 0.1, COBALT);
    }
    let trail = last.into_iter().flat_map(|it| &it.trail).map(|&at| (at, COBALT));
    for (at, color) in trail.chain(duel.foreseen_path().into_iter().map(|at| (at, VERMILION))) {
        for (size, color) in [(0.16, CREAM), (0.1, color)] {
            mesher
                .plain([Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|it| (at + it * size).extend(0.0)), color);
        }
    }
    mesher
}
