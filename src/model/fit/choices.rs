//! A `fit` with its names looked up in the model, and the guesses that need only names.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy_math::Vec3;
use tidewire_content::{Animation, Bone, Clip, Fit, Problem, unknown};

use super::{ARM, ATTACH, hands};
use crate::body::Body;
use crate::model::Model;

/// Heights, in panels, that a model of the contract is taken to mean. Any other is scaled to one panel.
const DEFAULT_HEIGHTS: RangeInclusive<f32> = 0.5..=1.3;
/// In panels. A humanoid's arms or tail may overhang its panel, and nothing of a beast does.
const LONGEST_HUMANOID: f32 = 1.6;
const LONGEST_OTHER: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Own(usize),
    Shared,
    Improvised,
}

pub(super) struct Choices {
    /// It has its ink and shading painted in, as the contract asks.
    pub is_painted: bool,
    /// It is also of a size that can be meant.
    pub is_to_scale: bool,
    scale: Option<f32>,
    pub turn: Option<f32>,
    pub clips: BTreeMap<Clip, Wanted>,
    pub bones: BTreeMap<Bone, Option<usize>>,
    pub arms: BTreeMap<String, Vec<String>>,
    pub hidden: Vec<usize>,
    pub held: Vec<usize>,
    pub attach: Option<usize>,
    /// In panels.
    pub grip: Vec3,
}

fn wanted(key: &str, animation: &Option<Animation>, names: &[String], fit: &Fit) -> Result<Wanted, Problem> {
    match animation {
        None => Ok(Wanted::Improvised),
        &Some(Animation::Numbered(index)) if index < names.len() => Ok(Wanted::Own(index)),
        Some(Animation::Numbered(index)) => Err(
            fit.problem(key, format!("unknown clip {index}: the model has {}, numbered from 0", names.len()))
        ),
        Some(Animation::Named(name)) => match names.iter().position(|it| it == name) {
            Some(index) => Ok(Wanted::Own(index)),
            None if name == Animation::SHARED => Ok(Wanted::Shared),
            None if name.parse::<usize>().is_ok() => {
                Err(fit.problem(name, format!("unknown clip `{name}`: a clip's number has no quotes")))
            }
            None => {
                let fix = if names.is_empty() { "the model has none" } else { "`tidewire view` lists them" };
                Err(fit.problem(name, unknown("clip", name, names.iter().map(String::as_str), fix)))
            }
        },
    }
}

impl Choices {
    /// `names` are those of the model's animations.
    pub fn of(fit: &Fit, model: &Model, names: &[String]) -> Result<Self, Vec<Problem>> {
        let (mut problems, mut clips) = (Vec::new(), BTreeMap::new());
        for name in fit.nodes().filter(|it| model.node_named(it).is_none()) {
            let (known, fix) = (
                model.nodes[1..].iter().map(|it| &it.name[..]),
                "copy a name from the outliner of your modelling program",
            );
            problems.push(fit.problem(name, unknown("node", name, known, fix)));
        }
        for (key, animation) in &fit.clips {
            match wanted(key, animation, names, fit) {
                Ok(wanted) => clips.extend(Clip::named(key).map(|it| (it, wanted))),
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let node = |name: &String| model.node_named(name);
        let named_arms = model
            .nodes
            .iter()
            .filter_map(|it| Some((it.name.strip_prefix(ARM)?.into(), vec![it.name.clone()])));
        let arms: BTreeMap<String, Vec<String>> =
            fit.arm_modes.clone().unwrap_or_else(|| named_arms.collect());
        let (held, is_arm) =
            (hands::held(model), |it: &usize| arms.values().flatten().any(|arm| node(arm) == Some(*it)));
        let spares = held
            .iter()
            .flat_map(|hand| &hand[usize::from(!hand.iter().any(is_arm))..])
            .filter(|it| !is_arm(it));
        let hidden =
            fit.hidden.as_ref().map_or(spares.copied().collect(), |it| it.iter().filter_map(node).collect());

        // Being unlit is no sign by itself: scans, pixel art and avatars are too.
        let knows_contract =
            model.is_ours || names.contains(&Clip::Idle.name()) || model.node_named(ATTACH).is_some();
        let is_painted = knows_contract && model.materials.iter().all(|it| it.is_unlit);
        let mut choices = Self {
            is_painted,
            is_to_scale: false,
            scale: fit.scale,
            turn: fit.turn.or(model.turn),
            bones: fit
                .bones
                .iter()
                .filter_map(|(bone, it)| Some((Bone::named(bone)?, it.as_ref().and_then(node))))
                .collect(),
            held: held.concat(),
            attach: fit.attach.as_ref().and_then(node),
            grip: fit.grip.map_or(Vec3::ZERO, |(ahead, up, left)| Vec3::new(left, up, ahead)),
            clips,
            arms,
            hidden,
        };
        let height = || choices.body(model, model.places(&model.rest()), 0.0).map(|it| it.height());
        choices.is_to_scale = is_painted && height().is_some_and(|it| DEFAULT_HEIGHTS.contains(&it));
        choices.turn = choices.turn.or(choices.is_to_scale.then_some(0.0));
        Ok(choices)
    }

    /// Panels to one of its units.
    pub fn scale_of(&self, idle: &Body, is_humanoid: bool) -> f32 {
        let (size, longest) = (idle.all().size(), if is_humanoid { LONGEST_HUMANOID } else { LONGEST_OTHER });
        self.scale.unwrap_or(if self.is_to_scale {
            1.0
        } else {
            size.y.max(size.max_element() / longest).recip()
        })
    }
}
