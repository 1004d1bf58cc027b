//! Finds a humanoid's bones, and moves them by the shared clips.

mod by_name;
mod by_shape;
mod frame;
mod retarget;
mod rigging;
mod shared;
mod silhouette;

use std::collections::BTreeMap;

use bevy_math::Vec3;
use tidewire_content::Bone;

use crate::body::Body;
use crate::names::{HELPERS, has_any, words};

pub(crate) use frame::Frame;
pub(crate) use rigging::add_skeleton;
pub(crate) use shared::{SharedClip, shared_clips};

/// The node of each bone.
pub(crate) type Skeleton = BTreeMap<Bone, usize>;

/// The cosine of the most that a humanoid's back may lean. A beast's leans more.
const UPRIGHT: f32 = 0.6;

/// Where a guess at the limbs came from, which says how far its left and right can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Evidence {
    File,
    Names,
    Shape,
    /// The model had no bones, and was given some.
    Outline,
}

/// The first bone of each limb at least, if it stands upright and has two arms.
pub(crate) fn guess_limbs(body: &Body) -> Option<(Skeleton, Evidence)> {
    let is_sound = |it: &Skeleton| has_both(it, Bone::ARMS) && stands_upright(it, body);
    let (listed, named) = (Skeleton::from_iter(body.model.bones.iter().copied()), by_name::limbs(body));
    if has_both(&listed, Bone::ARMS) {
        return Some((listed, Evidence::File));
    } else if has_both(&named, Bone::ARMS) && has_both(&named, Bone::LEGS) {
        return is_sound(&named).then_some((named, Evidence::Names));
    }
    let shaped = by_shape::limbs(body).filter(is_sound).map(|it| (it, Evidence::Shape));
    shaped.or(is_sound(&named).then_some((named, Evidence::Names)))
}

pub(crate) fn has_both(skeleton: &Skeleton, limbs: [[Bone; 3]; 2]) -> bool {
    limbs.iter().all(|it| skeleton.contains_key(&it[0]))
}

/// Where the left and the right of a pair of limbs begin.
pub(crate) fn roots(skeleton: &Skeleton, limbs: [[Bone; 3]; 2], body: &Body) -> Option<[Vec3; 2]> {
    let [left, right] = limbs.map(|it| Some(frame::pivot(it[0], *skeleton.get(&it[0])?, body)));
    Some([left?, right?])
}

fn stands_upright(skeleton: &Skeleton, body: &Body) -> bool {
    let middle = |limbs| roots(skeleton, limbs, body).map(|[left, right]| left.midpoint(right));
    let size = body.all().size();
    match middle(Bone::ARMS).zip(middle(Bone::LEGS)) {
        Some((shoulders, hips)) => (shoulders - hips).normalize_or_zero().y > UPRIGHT,
        None => size.y > size.x.min(size.z),
    }
}

/// For a body that faces +Z: puts each limb on the side where it is, whatever it is called.
pub(crate) fn sort_sides(skeleton: &mut Skeleton, body: &Body) {
    for limbs in [Bone::ARMS, Bone::LEGS] {
        if roots(skeleton, limbs, body).is_some_and(|[left, right]| left.x < right.x) {
            let [left, right] = limbs.map(|limb| limb.map(|it| skeleton.remove(&it)));
            let swapped = limbs[0].into_iter().zip(right).chain(limbs[1].into_iter().zip(left));
            skeleton.extend(swapped.filter_map(|(bone, node)| Some((bone, node?))));
        }
    }
}

/// Adds the bones that follow from the limbs: their lower parts, and the back and head between them.
pub(crate) fn complete(skeleton: &mut Skeleton, body: &Body) {
    for limb in [Bone::ARMS, Bone::LEGS].concat() {
        let Some(&top) = skeleton.get(&limb[0]).filter(|_| !skeleton.contains_key(&limb[1])) else {
            continue;
        };
        let [_, middle, end] = by_shape::split_limb(top, Bone::ARMS.contains(&limb), true, body);
        for (bone, node) in [(limb[1], middle), (limb[2], end)] {
            node.filter(|node| !skeleton.values().any(|it| it == node))
                .map(|it| skeleton.entry(bone).or_insert(it));
        }
    }
    let model = body.model;
    let tops = |limbs: [[Bone; 3]; 2]| {
        limbs.iter().filter_map(|it| skeleton.get(&it[0]).copied()).collect::<Vec<_>>()
    };
    let (arms, legs) = (tops(Bone::ARMS), tops(Bone::LEGS));
    let over = |nodes: &[usize]| {
        model.line_of(nodes[0]).find(|&top| nodes.iter().all(|&it| model.is_under(it, top)))
    };
    let fork = over(&arms).unwrap_or(0);
    let hips = match legs.is_empty() {
        true => model.line_of(fork).filter(|&it| body.own[it].count > 0).last().unwrap_or(fork),
        false => over(&[&arms[..], &legs].concat()).unwrap_or(0),
    };
    let back: Vec<_> = model.line_of(fork).take_while(|&it| it != hips).collect();
    let is_in_a_limb =
        |node| arms.iter().chain(&legs).any(|&it| model.is_under(node, it) || model.is_under(it, node));
    let shoulders = roots(skeleton, Bone::ARMS, body).map_or(0.0, |it| it[0].y);
    let is_head = |node: usize| {
        let words = words(&model.nodes[node].name);
        has_any(&words, "head") && !has_any(&words, HELPERS) && body.under[node].count > 0
    };
    let free = || (1..model.nodes.len()).filter(|&it| !is_in_a_limb(it));
    let high = || free().filter(|&it| body.own[it].count > 0 && body.own[it].mean().y > shoulders);
    let head = free().find(|&it| is_head(it)).or_else(|| high().max_by_key(|&it| body.own[it].count));
    let neck = head
        .map(|it| model.nodes[it].parent)
        .filter(|&it| it > 0 && !is_in_a_limb(it) && body.at(it).y > shoulders);
    let spine = back.last().filter(|_| back.len() > 1);
    let found = [
        (Bone::Hips, Some(hips)),
        (Bone::Spine, spine.copied()),
        (Bone::Chest, back.first().copied()),
        (Bone::Neck, neck),
        (Bone::Head, head),
    ];
    for (bone, node) in found {
        node.filter(|node| !skeleton.values().any(|it| it == node))
            .map(|it| skeleton.entry(bone).or_insert(it));
    }
}
