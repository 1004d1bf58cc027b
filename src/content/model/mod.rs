//! Opens a glTF model without the engine, checks it, and works out how it meets the model contract.

mod clips;
mod fit;
mod hands;
mod materials;
mod pack;
mod report;
mod soundness;
mod stance;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy_math::Vec3;

use super::problem::unknown;
use super::{Art, Problem};
use stance::Stance;

pub use clips::Clip;
pub use fit::Fit;
pub use pack::Packed;

/// Begins the name of an arm mode's node, and of the clip that unfolds it.
const ARM: &str = "ARM_";
/// Heights, in panels, that a model of the contract is taken to mean. Any other is scaled to one panel.
const DEFAULT_HEIGHTS: RangeInclusive<f32> = 0.5..=1.3;
/// In panels. A long beast is made lower than a panel rather than longer than this.
const LONGEST: f32 = 1.6;
/// The lengths that a lit prop is taken to mean, and the one that any other is given.
const PROP_LENGTHS: RangeInclusive<f32> = 0.1..=1.5;
const DEFAULT_PROP: f32 = 0.6;
/// In heights. A clip that carries its model farther would leave the panel.
const FARTHEST_DRIFT: f32 = 0.5;

const NO_HEIGHT: &str = "it shows no mesh with a height: export it with its meshes, and hide fewer nodes";

/// A model, with what its owner's file says about fitting it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub model: Art,
    pub fit: Fit,
}

impl From<Art> for Figure {
    fn from(model: Art) -> Self {
        Self { model, fit: Fit::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModelInfo {
    /// Nothing about it had to be guessed.
    pub keeps_contract: bool,
    pub scale: f32,
    /// Its scale when it is worn or thrown.
    pub prop_scale: f32,
    /// Degrees to the model's left.
    pub turn: f32,
    /// Height after scaling.
    pub height: f32,
    /// The point that stands in the middle of a panel, before scaling and turning.
    pub feet: Vec3,
    /// The name of each animation in the file.
    pub animations: Vec<String>,
    /// For each clip of the contract that the model has, the index of its animation.
    pub clips: BTreeMap<Clip, usize>,
    /// The nodes that show in each arm mode.
    pub arms: BTreeMap<String, Vec<String>>,
    /// For each arm mode that unfolds, the index of its animation.
    pub morphs: BTreeMap<String, usize>,
    /// The node that carries appendages, and where in its own space.
    pub attach: Option<(String, Vec3)>,
    pub hidden: Vec<String>,
    /// The nodes whose meshes need an outline, each with the panels to one of its units.
    pub outlined: BTreeMap<String, f32>,
}

impl Figure {
    pub fn fitted(&self, packed: &Packed) -> Result<ModelInfo, Problem> {
        let names: Vec<_> = packed.gltf.nodes().map(|node| name_of(&node)).collect();
        if let Some(name) = self.fit.nodes().find(|name| !names.contains(name)) {
            let message =
                unknown("node", name, names, "copy a name from the outliner of your modelling program");
            return Err(self.fit.problem(name, message));
        }
        let animations: Vec<_> =
            packed.gltf.animations().map(|it| it.name().unwrap_or("").to_owned()).collect();
        let chosen = self.fit.chosen_clips(&animations)?;
        self.work_out(packed, animations, chosen).map_err(|cause| self.model.problem(cause))
    }

    fn work_out(
        &self,
        packed: &Packed,
        animations: Vec<String>,
        chosen: BTreeMap<Clip, Option<usize>>,
    ) -> Result<ModelInfo, String> {
        let (fit, gltf) = (&self.fit, &packed.gltf);
        let is_painted = packed.is_unlit;
        let mut clips = clips::match_names(&animations);
        let drifts = |index| {
            let [start, end] =
                [false, true].map(|at_end| Stance::of(packed, Some((index, at_end))).bounds(&[]));
            start.zip(end).is_some_and(|(a, b)| {
                (a.middle() - b.middle()).with_y(0.0).length() > FARTHEST_DRIFT * a.size().y
            })
        };
        clips.retain(|clip, &mut index| is_painted || *clip != Clip::Move || !drifts(index));
        for (clip, index) in chosen {
            _ = index.map_or(clips.remove(&clip), |index| clips.insert(clip, index));
        }

        let named_arms = gltf
            .nodes()
            .map(|node| name_of(&node))
            .filter_map(|name| Some((name.strip_prefix(ARM)?.into(), vec![name.into()])));
        let arms: BTreeMap<String, Vec<String>> =
            fit.arm_modes.clone().unwrap_or_else(|| named_arms.collect());
        let held = hands::held(gltf);
        let is_arm = |name: &String| arms.values().flatten().any(|arm| arm == name);
        let spares = held.iter().flat_map(|hand| &hand[usize::from(!hand.iter().any(is_arm))..]);
        let hidden =
            fit.hidden.clone().unwrap_or_else(|| spares.filter(|name| !is_arm(name)).cloned().collect());

        // A lit model may be saved in any pose. What it holds may be taller than it is.
        let stance =
            Stance::of(packed, clips.get(&Clip::Idle).filter(|_| !is_painted).map(|&index| (index, false)));
        let bounds =
            stance.bounds(&[&hidden[..], &held.concat()].concat()).or_else(|| stance.bounds(&hidden));
        let bounds = bounds.ok_or(NO_HEIGHT)?;
        let (size, middle) = (bounds.size(), bounds.middle());
        let is_to_scale = is_painted && DEFAULT_HEIGHTS.contains(&size.y);
        let default_scale = if is_to_scale { 1.0 } else { size.y.max(size.max_element() / LONGEST).recip() };
        let scale = fit.scale.unwrap_or(default_scale);
        let is_off_centre = !is_to_scale && (middle.x.abs() > 0.4 * size.x || middle.z.abs() > 0.4 * size.z);
        let attach = match &fit.attach {
            Some(name) => gltf.nodes().find(|node| name_of(node) == name),
            None => hands::right_hand(gltf),
        };
        let meshes = gltf.nodes().filter(|node| !is_painted && node.mesh().is_some_and(is_solid));
        Ok(ModelInfo {
            keeps_contract: is_to_scale
                && *fit == Fit::default()
                && Clip::ALL.iter().all(|it| animations.contains(&it.name())),
            scale,
            prop_scale: if is_painted || PROP_LENGTHS.contains(&size.max_element()) {
                1.0
            } else {
                DEFAULT_PROP / size.max_element()
            },
            turn: fit
                .turn
                .unwrap_or_else(|| if is_to_scale { 0.0 } else { stance.turn_to_face_front(bounds) }),
            height: size.y * scale,
            feet: if is_off_centre { middle } else { Vec3::ZERO }.with_y(bounds.min.y),
            morphs: animations
                .iter()
                .zip(0..)
                .filter_map(|(name, at)| Some((name.strip_prefix(ARM)?.into(), at)))
                .collect(),
            attach: attach.map(|node| (name_of(&node).into(), hands::grip(&node))),
            outlined: meshes.map(|node| (name_of(&node).into(), stance.unit(&node) * scale)).collect(),
            animations,
            clips,
            arms,
            hidden,
        })
    }
}

/// An outline would show through holes, and would not follow shape keys.
fn is_solid(mesh: gltf::Mesh) -> bool {
    mesh.primitives().all(|part| {
        part.material().alpha_mode() == gltf::material::AlphaMode::Opaque && part.morph_targets().len() == 0
    })
}

/// Packing has given every node a name of its own.
fn name_of<'a>(node: &gltf::Node<'a>) -> &'a str {
    node.name().unwrap_or("")
}

/// The words of a name, in lower case: `Armature|1_runFast.R` has armature, run, fast and r.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let mut spaced = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower =
            |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(|it| it.is_lowercase());
        if letter.is_uppercase() && (is_lower(at.checked_sub(1)) || is_lower(Some(at + 1))) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

fn has_any(words: &[String], wanted: &str) -> bool {
    wanted.split(' ').any(|word| words.iter().any(|its| its == word))
}
