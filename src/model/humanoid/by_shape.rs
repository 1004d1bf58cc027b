//! Finds limbs by the shape of the tree, for bones whose names tell nothing.

use bevy_math::Vec3;
use tidewire_content::Bone;

use super::Skeleton;
use crate::body::Body;
use crate::names::{has_any, words};

const NOT_LIMBS: &str = "wing wings fin ear eye tail hair skirt cape antenna breast bust horn wheel";
/// The shares of a limb that its upper and middle bones usually take.
const ARM_SHARES: [f32; 2] = [0.4, 0.36];
const LEG_SHARES: [f32; 2] = [0.42, 0.42];
const GEAR: &str = "shield sword axe weapon bow staff spear gun item";
const LONGEST_CHAIN: usize = 12;
const MAX_BRANCHES: usize = 200;

/// Twin branches on either side of the middle.
struct Pair {
    nodes: [usize; 2],
    /// In heights: its lowest and highest points, and the way across it.
    low: f32,
    high: f32,
    span: f32,
}

pub(super) fn limbs(body: &Body) -> Option<Skeleton> {
    [Vec3::X, Vec3::Z].into_iter().find_map(|across| limbs_across(across, body))
}

fn limbs_across(across: Vec3, body: &Body) -> Option<Skeleton> {
    let pairs = pairs(across, body);
    let longest = |suits: &dyn Fn(&Pair) -> bool, length: fn(&Pair) -> f32| {
        pairs.iter().filter(|it| suits(it)).max_by(|a, b| length(a).total_cmp(&length(b)))
    };
    let legs =
        longest(&|it| it.low < 0.2 && it.high < 0.7 && it.high - it.low > 0.08, |it| it.high - 2.0 * it.low)?;
    let is_arms =
        |it: &Pair| it.nodes != legs.nodes && it.high > legs.high && it.low < 0.85 && it.span > 0.12;
    let arms = longest(&is_arms, |it| it.span)?;
    // Some rigs hang the feet on the root, and let the legs reach for them.
    let feet = longest(&|it| it.nodes != legs.nodes && it.low < legs.low && it.high < 0.25, |it| it.span);
    let mut skeleton = Skeleton::new();
    for side in 0..2 {
        let [thigh, shin, foot] = split_limb(legs.nodes[side], false, false, body);
        let found = [
            split_limb(arms.nodes[side], true, false, body),
            [thigh, shin, feet.map(|it| it.nodes[side]).or(foot)],
        ];
        let bones = [Bone::ARMS[side], Bone::LEGS[side]].concat();
        skeleton.extend(bones.into_iter().zip(found.concat()).filter_map(|(bone, node)| Some((bone, node?))));
    }
    Some(skeleton)
}

fn pairs(across: Vec3, body: &Body) -> Vec<Pair> {
    let (all, height, model) = (body.all(), body.height(), body.model);
    let aside = |point: Vec3| (point - all.mean()).dot(across) / height;
    let is_on = |side: f32, node: usize| {
        let mass = body.under[node];
        let inmost = (side * aside(mass.min)).min(side * aside(mass.max));
        mass.count > 0 && side * aside(mass.mean()) > 0.025 && inmost > -0.06
    };
    let [left, right] = [1.0, -1.0].map(|side| {
        let tops =
            (1..model.nodes.len()).filter(|&it| is_on(side, it) && !is_on(side, model.nodes[it].parent));
        tops.filter(|&it| !has_any(&words(&model.nodes[it].name), NOT_LIMBS))
            .take(MAX_BRANCHES)
            .collect::<Vec<_>>()
    });
    let mirrored = |point: Vec3| point - 2.0 * across * (point - all.mean()).dot(across);
    // One hand may hold something, so twin joints count as well as twin shapes.
    let unlikeness = |a: usize, b: usize| {
        let of_joints = body.at(a).distance(mirrored(body.at(b))) / height;
        let of_shapes = body.under[a].middle().distance(mirrored(body.under[b].middle())) / height;
        if aside(body.at(a)) > 0.02 { of_shapes.min(of_joints + 0.1 * of_shapes) } else { of_shapes }
    };
    let pair = |a: usize| {
        let b = *right.iter().min_by(|&&b, &&c| unlikeness(a, b).total_cmp(&unlikeness(a, c)))?;
        let (mass, level) = (body.under[a], |y: f32| (y - all.min.y) / height);
        let span = mass.size().length().min(body.under[b].size().length()) / height;
        (unlikeness(a, b) < 0.12).then(|| Pair {
            nodes: [a, b],
            low: level(mass.min.y),
            high: level(mass.max.y),
            span,
        })
    };
    left.into_iter().filter_map(pair).collect()
}

/// Picks from the chain under a node the three bones whose lengths are most like a limb's. That passes over
/// collarbones, twist bones and fingers.
pub(super) fn split_limb(top: usize, is_arm: bool, starts_there: bool, body: &Body) -> [Option<usize>; 3] {
    let far = |a: &Vec3, b: &Vec3| a.distance(body.at(top)).total_cmp(&b.distance(body.at(top)));
    let Some(tip) = body.points_under(top).max_by(far) else { return [Some(top), None, None] };
    let next = |&node: &usize| {
        let is_gear = |node: usize| has_any(&words(&body.model.nodes[node].name), GEAR);
        let children = body.model.children_of(node).filter(|&it| body.under[it].count > 0 && !is_gear(it));
        let gap = |it: usize| tip.distance(tip.max(body.under[it].min).min(body.under[it].max));
        children
            .min_by(|&a, &b| gap(a).total_cmp(&gap(b)).then(body.under[b].count.cmp(&body.under[a].count)))
    };
    let chain: Vec<_> = std::iter::successors(Some(top), next).take(LONGEST_CHAIN).collect();
    let (shares, at) = (if is_arm { ARM_SHARES } else { LEG_SHARES }, |place: usize| body.at(chain[place]));
    let mut best = (1.0, [Some(top), None, None]);
    for first in 0..if starts_there { 1 } else { chain.len() } {
        for second in first + 1..chain.len() {
            for third in (second + 1..chain.len()).map(Some).chain([None]) {
                let wrist = third.map_or(at(second).lerp(tip, 0.65), at);
                let lengths =
                    [at(first).distance(at(second)), at(second).distance(wrist), wrist.distance(tip)];
                let whole: f32 = lengths.iter().sum();
                let miss = (lengths[0] / whole - shares[0]).abs() + (lengths[1] / whole - shares[1]).abs();
                let cost = miss
                    + 0.15 * at(0).distance(at(first)) / whole
                    + if third.is_none() { 0.25 } else { 0.0 };
                if cost < best.0 && lengths[0].min(lengths[1]) > 0.1 * whole {
                    best = (cost, [Some(first), Some(second), third].map(|it| it.map(|it| chain[it])));
                }
            }
        }
    }
    best.1
}
