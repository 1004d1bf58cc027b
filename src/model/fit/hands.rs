//! Finding a model's hands, and what they hold, by the names that riggers give them.

use super::ARM;
use crate::model::Model;
use crate::names::{HELPERS, has_any, words};

/// What may carry an appendage, the best first.
const CARRIERS: [&str; 5] = [
    "handslot slot socket grip",
    "hand righthand handr rhand",
    "fist palm wrist paw claw",
    "forearm lowerarm fore lower",
    "arm rightarm",
];
const FINGERS: &str = "finger fingers thumb index middle ring pinky little";

pub(super) fn right_hand(model: &Model) -> Option<usize> {
    let rank = |node: usize| {
        let words = words(&model.nodes[node].name);
        if words.last().is_some_and(|last| last == "attach") {
            return Some((0, words.len()));
        }
        let is_right = has_any(&words, "r right righthand rightarm handr rhand");
        let is_limb =
            has_any(&words, "hand handslot weapon arm") || !has_any(&words, "slot socket grip fore lower");
        let rank = CARRIERS.iter().position(|these| has_any(&words, these))?;
        let is_other = [HELPERS, FINGERS, "org"].iter().any(|it| has_any(&words, it));
        (is_right && is_limb && !is_other).then_some((1 + rank, words.len()))
    };
    // A skinned mesh is not where its node is.
    let is_placed = |node: &usize| model.parts.iter().all(|it| it.node != *node || it.joints.is_empty());
    let ranked = (0..model.nodes.len()).filter_map(|node| Some((rank(node)?, node)));
    ranked.filter(|it| is_placed(&it.1)).min().map(|it| it.1)
}

/// For each hand that holds anything, the nodes of those things.
pub(super) fn held(model: &Model) -> Vec<Vec<usize>> {
    let has_mesh = |node: usize| model.parts.iter().any(|it| it.node == node);
    let is_joint = |node: usize| model.parts.iter().flat_map(|it| &it.joints).any(|it| it.node == node);
    let is_thing = |&node: &usize| {
        let name = &model.nodes[node].name;
        let is_body = [FINGERS, "hand handslot slot socket"].iter().any(|it| has_any(&words(name), it));
        (has_mesh(node) || model.children_of(node).any(has_mesh))
            && !name.starts_with(ARM)
            && !is_body
            && !is_joint(node)
    };
    let is_hand = |&node: &usize| {
        let words = words(&model.nodes[node].name);
        CARRIERS[..3].iter().chain(&["lefthand handl lhand"]).any(|it| has_any(&words, it)) && !has_mesh(node)
    };
    let things = |hand| model.children_of(hand).filter(is_thing).collect::<Vec<_>>();
    (0..model.nodes.len()).filter(is_hand).map(things).filter(|things| !things.is_empty()).collect()
}
