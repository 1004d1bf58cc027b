//! Finding a model's hands, and what they hold, by the names that riggers give them.

use bevy_math::Vec3;
use gltf::{Gltf, Node};

use super::{ARM, has_any, name_of, words};

/// What may carry an appendage, the best first.
const CARRIERS: [&str; 5] = [
    "handslot slot socket grip",
    "hand righthand handr rhand",
    "fist palm wrist paw claw",
    "forearm lowerarm fore lower",
    "arm rightarm",
];
const HELPERS: &str = "ik pole target ctrl control twist roll end mch org";
const FINGERS: &str = "finger fingers thumb index middle ring pinky little";

pub(super) fn right_hand(gltf: &Gltf) -> Option<Node<'_>> {
    let rank = |node: &Node| {
        let words = words(name_of(node));
        if words.last().is_some_and(|last| last == "attach") {
            return Some((0, words.len()));
        }
        let is_right = has_any(&words, "r right righthand rightarm handr rhand");
        let is_limb =
            has_any(&words, "hand handslot weapon arm") || !has_any(&words, "slot socket grip fore lower");
        let rank = CARRIERS.iter().position(|these| has_any(&words, these))?;
        (is_right && is_limb && !has_any(&words, HELPERS) && !has_any(&words, FINGERS))
            .then_some((1 + rank, words.len()))
    };
    // A skinned mesh is not where its node is.
    let ranked =
        gltf.nodes().filter(|node| node.skin().is_none()).filter_map(|node| Some((rank(&node)?, node)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, node)| node)
}

/// A rigid limb turns about its shoulder, so it carries things at its own middle.
pub(super) fn grip(node: &Node) -> Vec3 {
    let part = node.mesh().and_then(|mesh| mesh.primitives().next());
    part.map(|part| part.bounding_box()).map_or(Vec3::ZERO, |it| Vec3::from(it.min).midpoint(it.max.into()))
}

/// For each hand that holds anything, the names of those things.
pub(super) fn held(gltf: &Gltf) -> Vec<Vec<String>> {
    let is_joint = |node: &Node| gltf.skins().any(|skin| skin.joints().any(|it| it.index() == node.index()));
    let is_thing = |node: &Node| {
        let (name, has_mesh) =
            (name_of(node), node.mesh().is_some() || node.children().any(|it| it.mesh().is_some()));
        let is_body = || {
            has_any(&words(name), FINGERS)
                || has_any(&words(name), "hand handslot slot socket")
                || is_joint(node)
        };
        has_mesh && !name.starts_with(ARM) && !is_body()
    };
    let is_hand = |node: &Node| {
        let words = words(name_of(node));
        node.mesh().is_none()
            && CARRIERS[..3].iter().chain(&["lefthand handl lhand"]).any(|it| has_any(&words, it))
    };
    let things =
        |hand: Node| hand.children().filter(is_thing).map(|it| name_of(&it).to_owned()).collect::<Vec<_>>();
    gltf.nodes().filter(is_hand).map(things).filter(|things| !things.is_empty()).collect()
}
