//! Finds limbs by the names that riggers and their tools give them.

use tidewire_content::Bone;

use super::Skeleton;
use crate::body::Body;
use crate::names::{HELPERS, has_any, words};

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Shoulder,
    UpperArm,
    LowerArm,
    Hand,
    Hip,
    Thigh,
    /// The thigh in some rigs, and the shin in others.
    Leg,
    Shin,
    Foot,
}

const LABELS: [(Label, &str); 9] = [
    (Label::Shoulder, "shoulder"),
    (Label::UpperArm, "upperarm uparm armupper armup arm shldr bicep humerus"),
    (Label::LowerArm, "forearm lowerarm lowarm armlower armlow elbow"),
    (Label::Hand, "hand wrist palm fist"),
    (Label::Hip, "hip"),
    (Label::Thigh, "thigh upleg upperleg legupper legup femur"),
    (Label::Leg, "leg"),
    (Label::Shin, "shin calf lowerleg lowleg leglower leglow knee tibia"),
    (Label::Foot, "foot ankle"),
];
const NOISE: &str = "joint jnt jt j bone def bind bend sk mesh geo";
/// Left, then right.
const SIDES: [[&str; 3]; 2] = [["left", "lf", "l"], ["right", "rt", "r"]];

/// What a name calls its bone, and on which side. Only its end counts, since tools put anything before that.
fn label(name: &str) -> Option<(Label, usize)> {
    let mut words = words(name);
    if has_any(&words, HELPERS) {
        return None;
    }
    words.retain(|it| !NOISE.split(' ').any(|noise| noise == it));
    let known = |core: &str| LABELS.iter().find(|it| it.1.split(' ').any(|it| it == core)).map(|it| it.0);
    let side = SIDES.iter().position(|names| words.iter().any(|it| names.contains(&&it[..])));
    words.retain(|it| !SIDES.as_flattened().contains(&&it[..]));
    let mut endings = (words.len().saturating_sub(3)..words.len()).map(|first| words[first..].concat());
    endings.find_map(|ending| match side {
        Some(side) => Some((known(&ending)?, side)),
        // As in `lefthand` and `handr`.
        None => (0..2).find_map(|side| {
            let cores = SIDES[side].iter().flat_map(|it| [ending.strip_prefix(it), ending.strip_suffix(it)]);
            Some((cores.flatten().find_map(known)?, side))
        }),
    })
}

pub(super) fn limbs(body: &Body) -> Skeleton {
    let (model, mut skeleton) = (body.model, Skeleton::new());
    let labels: Vec<_> = model.nodes.iter().map(|it| label(&it.name)).collect();
    for side in 0..2 {
        // Of several, the one that moves the skin, and then the highest in the tree.
        let best = |label, suits: &dyn Fn(usize) -> bool| {
            let named = (0..labels.len()).filter(|&it| labels[it] == Some((label, side)) && suits(it));
            named.min_by_key(|&it| (body.under[it].count == 0, body.own[it].count == 0, it))
        };
        let moves = |node: usize| body.under[node].count > 0;
        let below =
            |top: Option<usize>| move |node| top.is_some_and(|top| node != top && model.is_under(node, top));

        let upper_arm = best(Label::UpperArm, &moves).or_else(|| best(Label::Shoulder, &moves));
        let lower_arm = best(Label::LowerArm, &moves);
        let hand = best(Label::Hand, &|it| moves(it) || below(upper_arm)(it));
        let thigh = [Label::Thigh, Label::Leg, Label::Hip].into_iter().find_map(|it| best(it, &moves));
        let shin =
            best(Label::Shin, &moves).or_else(|| best(Label::Leg, &|it| moves(it) && below(thigh)(it)));
        let foot = best(Label::Foot, &|it| moves(it) || below(thigh)(it));
        let found = [[upper_arm, lower_arm, hand], [thigh, shin, foot]];
        for (limb, nodes) in
            [Bone::ARMS[side], Bone::LEGS[side]].into_iter().zip(found).filter(|it| it.1[0].is_some())
        {
            skeleton.extend(limb.into_iter().zip(nodes).filter_map(|(bone, node)| Some((bone, node?))));
        }
    }
    skeleton
}
