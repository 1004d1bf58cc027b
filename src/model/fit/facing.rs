//! Which way a model faces. Most face +Z, as glTF asks, so it takes good evidence to turn one.

use bevy_math::Vec3;
use tidewire_content::Bone;

use super::hands::right_hand;
use crate::body::{Body, Mass};
use crate::humanoid::{Evidence, Skeleton, roots};
use crate::names::{has_any, words};

/// What each kind of evidence counts for.
const TOES: f32 = 3.0;
const FEET: f32 = 1.5;
const HAND_NAMES: f32 = 1.0;
const CONVENTION: f32 = 0.75;
/// A skinned rig with no hands is often a machine's, whose sides were named from the front.
const LIMB_NAMES: f32 = 0.5;

/// The quarter turns, in degrees, that bring this way round to +Z.
fn turn_for(ahead: Vec3) -> f32 {
    (-ahead.x.atan2(ahead.z).to_degrees() / 90.0).round().rem_euclid(4.0) * 90.0 + 0.0
}

fn is_called(node: usize, wanted: &str, body: &Body) -> bool {
    let words = words(&body.model.nodes[node].name);
    has_any(&words, wanted) && !has_any(&words, "ik control")
}

fn toes(body: &Body) -> Option<Vec3> {
    let feet = (0..body.places.len()).filter(|&it| is_called(it, "foot ankle", body));
    let toe_of = |foot| body.model.children_of(foot).find(|&it| is_called(it, "toe toes ball", body));
    let ahead: Vec3 = feet.filter_map(|foot| Some(body.at(toe_of(foot)?) - body.at(foot))).sum();
    (ahead.with_y(0.0).length() > 0.3 * ahead.length()).then_some(ahead)
}

/// Its shoulders tell which way is across, and the evidence is weighed for which side of that is the front.
pub(super) fn of_humanoid(skeleton: &Skeleton, evidence: Evidence, body: &Body) -> f32 {
    let Some([left, right]) = roots(skeleton, Bone::ARMS, body) else { return 0.0 };
    let across = left - right;
    let ahead = if across.x.abs() >= across.z.abs() {
        Vec3::Z * across.x.signum()
    } else {
        Vec3::X * -across.z.signum()
    };
    let names = match evidence {
        Evidence::File => TOES,
        Evidence::Shape | Evidence::Outline => 0.0,
        _ if skeleton.contains_key(&Bone::RightHand) || !body.is_joint(skeleton[&Bone::RightUpperArm]) => {
            HAND_NAMES
        }
        _ => LIMB_NAMES,
    };
    let (floor, height) = (body.all().min.y, body.height());
    let band = |from: f32, to: f32| {
        Mass::of(
            body.points.iter().map(|it| it.0).filter(|it| (from..to).contains(&((it.y - floor) / height))),
        )
        .middle()
    };
    // Soles reach farther ahead of the ankles than behind.
    let ankles =
        Bone::LEGS.map(|leg| skeleton.get(&leg[2]).filter(|&&it| body.is_joint(it)).map(|&it| body.at(it)));
    let ankles = ankles[0].zip(ankles[1]).map_or(band(0.08, 0.2), |(left, right)| left.midpoint(right));
    let soles = (band(0.0, 0.04) - ankles).dot(ahead) / height;
    let votes = [
        (toes(body).map_or(0.0, |it| it.normalize().dot(ahead)), 0.2, TOES),
        (soles, 0.015, FEET),
        (if body.model.is_made_backward { -ahead.z } else { ahead.z }, 0.5, CONVENTION),
    ];
    let votes: f32 = votes.iter().filter(|it| it.0.abs() > it.1).map(|it| it.0.signum() * it.2).sum();
    turn_for(if names + votes >= 0.0 { ahead } else { -ahead })
}

/// By its head if that sticks out, or its toes, or else its right hand.
pub(super) fn of_other(body: &Body) -> f32 {
    let (all, nodes) = (body.all(), 0..body.places.len());
    let head = nodes.filter(|&it| body.under[it].count > 0).find(|&it| is_called(it, "head", body));
    let neck = head.map(|it| (body.under[it].middle() - all.middle()).with_y(0.0));
    if let Some(ahead) = neck.filter(|it| it.length() > 0.2 * all.size().max_element()).or(toes(body)) {
        return turn_for(ahead);
    }
    let is_trusted = |&node: &usize| !body.is_joint(node) || is_called(node, "hand", body);
    let is_on_left = |hand| body.at(hand).x - all.middle().x > 0.15 * all.size().x;
    let shows_its_back = right_hand(body.model).filter(is_trusted).is_some_and(is_on_left);
    if shows_its_back || body.model.is_made_backward { 180.0 } else { 0.0 }
}
