//! Works out how a model meets the model contract, and supplies what it lacks.

mod acting;
mod choices;
mod clips;
mod facing;
mod hands;
mod mount;
mod paint;
mod report;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy_math::Vec3;
use serde::Serialize;
use tidewire_content::{Bone, Clip, Figure, Fit, Problem, Store};

use crate::humanoid::{Evidence, shared_clips};
use crate::model::Model;
use acting::turned;
use choices::Choices;

/// Begins the name of an arm mode's node, and of the clip that unfolds it.
const ARM: &str = "ARM_";
const ATTACH: &str = "ATTACH";
/// The lengths that a guest prop is taken to mean, and the one that any other is given.
const PROP_LENGTHS: RangeInclusive<f32> = 0.1..=1.5;
const DEFAULT_PROP: f32 = 0.6;
const NO_HEIGHT: &str = "it shows no mesh with a height: export it with its meshes, and hide fewer nodes";

pub struct Fitted {
    /// With the bones, clips and mount that it was given.
    pub model: Model,
    pub info: ModelInfo,
    /// For each part that needs an outline, the panels to one of its units. Negative if it is mirrored.
    pub outlines: Vec<Option<f32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Own,
    Shared,
    /// A motion of the whole body.
    Improvised,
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
    /// In panels: across, up, and along the way that it faces.
    pub size: Vec3,
    /// The point that stands in the middle of a panel, before scaling and turning.
    pub feet: Vec3,
    /// How many times brighter its dark tones are drawn.
    pub lift: f32,
    /// The names of the file's nodes, and of those of them that show a mesh.
    pub nodes: Vec<String>,
    pub pieces: Vec<String>,
    /// The name of each animation in the file. The shared ones come after these.
    pub animations: Vec<String>,
    /// For each clip of the contract that it can play, the index of its animation.
    pub clips: BTreeMap<Clip, usize>,
    /// The node of each of a humanoid's bones.
    pub bones: BTreeMap<Bone, String>,
    /// It had no bones, and was given some.
    pub is_given_bones: bool,
    /// The nodes that show in each arm mode.
    pub arms: BTreeMap<String, Vec<String>>,
    /// For each arm mode that unfolds, the index of its animation.
    pub morphs: BTreeMap<String, usize>,
    /// The file's node that carries appendages. With none, they are put on its skin.
    pub attach: Option<String>,
    /// The node whose origin they are clamped to, and whose +Z they point along.
    pub mount: Option<usize>,
    pub hidden: Vec<String>,
}

impl ModelInfo {
    pub fn origin(&self, clip: Clip) -> Origin {
        match self.clips.get(&clip) {
            Some(&index) if index < self.animations.len() => Origin::Own,
            Some(_) => Origin::Shared,
            None => Origin::Improvised,
        }
    }
}

pub fn fit(mut model: Model, figure: &Figure, store: &Store) -> Result<Fitted, Vec<Problem>> {
    let animations: Vec<_> = model.animations.iter().map(|it| it.name.clone()).collect();
    let nodes: Vec<_> = model.nodes[1..].iter().map(|it| it.name.clone()).collect();
    let choices = Choices::of(&figure.fit, &model, &animations)?;
    let has_every_clip = Clip::ALL.iter().all(|it| animations.contains(&it.name()));
    let keeps_contract = choices.is_to_scale && figure.fit == Fit::default() && has_every_clip;
    let acting = if figure.acts && !(keeps_contract && model.node_named(ATTACH).is_some()) {
        choices.act(&mut model, &animations, shared_clips(store))
    } else {
        choices.as_it_is(&model, &animations)
    };
    let no_height = || vec![figure.model.problem(NO_HEIGHT)];
    let acting = acting.ok_or_else(no_height)?;

    // A guest may be saved in any pose.
    let poses = if choices.is_painted { &BTreeMap::new() } else { &acting.clips };
    let body = choices.idle(&model, poses, acting.turn).ok_or_else(no_height)?;
    let (all, scale) = (body.all(), choices.scale_of(&body, acting.skeleton.is_some()));
    let middle = acting.stand.unwrap_or(turned(-acting.turn).transform_point3(all.middle()));
    let (longest, name) = (all.size().max_element(), |node: usize| model.nodes[node].name.clone());
    let is_outlined = |part: &&crate::Part| !choices.is_painted && paint::is_solid(part, &model);
    let outlines =
        model.parts.iter().map(|it| Some(it).filter(is_outlined).map(|it| it.unit(&body.places) * scale));
    let outlines = outlines.map(|unit| unit.filter(|it| it.is_normal())).collect();
    let mut pieces: Vec<_> = model.parts.iter().map(|it| name(it.node)).collect();
    pieces.dedup();
    let (skeleton, evidence) = acting.skeleton.unzip();
    let info = ModelInfo {
        keeps_contract,
        scale,
        prop_scale: if choices.is_painted || PROP_LENGTHS.contains(&longest) {
            1.0
        } else {
            DEFAULT_PROP / longest
        },
        turn: acting.turn,
        size: all.size() * scale,
        feet: if choices.is_to_scale { Vec3::ZERO } else { middle }.with_y(all.min.y),
        lift: if choices.is_painted { 1.0 } else { paint::lift(&body) },
        bones: skeleton.into_iter().flatten().map(|(bone, node)| (bone, name(node))).collect(),
        is_given_bones: evidence == Some(Evidence::Outline),
        morphs: animations
            .iter()
            .zip(0..)
            .filter_map(|(name, at)| Some((name.strip_prefix(ARM)?.into(), at)))
            .collect(),
        attach: acting.attach.map(name),
        mount: acting.mount,
        hidden: choices.hidden.iter().copied().map(name).collect(),
        clips: acting.clips,
        arms: choices.arms,
        nodes,
        pieces,
        animations,
    };
    Ok(Fitted { model, info, outlines })
}
