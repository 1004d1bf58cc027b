//! What a file says about its model, in place of the game's guesses.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Clip;
use crate::problem::unknown;
use crate::{Problem, Source};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fit {
    pub(super) scale: Option<f32>,
    pub(super) turn: Option<f32>,
    /// By the contract's name. `None` asks for the motion of the whole body.
    clips: BTreeMap<String, Option<Animation>>,
    pub(super) hidden: Option<Vec<String>>,
    pub(super) arm_modes: Option<BTreeMap<String, Vec<String>>>,
    pub(super) attach: Option<String>,
    /// The file that it is written in.
    #[serde(skip)]
    owner: Owner,
}

#[derive(Clone, Debug, Default)]
struct Owner(Option<Arc<Source>>);

impl PartialEq for Owner {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "a clip is its name in double quotes, its number from 0, or `None`")]
enum Animation {
    Numbered(usize),
    Named(String),
}

impl Fit {
    pub const FIELDS: [&str; 6] = ["scale", "turn", "clips", "hidden", "arm_modes", "attach"];

    /// Checks what needs no model. `modes` are those that the fighter's `arms` call for.
    pub(crate) fn verify(&mut self, modes: &[&str], source: &Arc<Source>) -> Result<(), Problem> {
        self.owner.0.get_or_insert_with(|| source.clone());
        for (field, value, min, max) in [("scale", self.scale, 1e-6, 1e6), ("turn", self.turn, -360.0, 360.0)]
        {
            if let Some(value) = value.filter(|value| !(min..=max).contains(value)) {
                let message =
                    format!("`{value}` is out of range: `{field}` takes a number from {min} to {max}");
                return Err(source.problem_at(field, message));
            }
        }
        if let Some(name) = self.clips.keys().find(|name| clip_named(name).is_none()) {
            let known = Clip::ALL.map(Clip::name);
            return Err(
                source.problem_at_string(name, unknown("clip", name, known.iter().map(String::as_str), ""))
            );
        }
        match self
            .arm_modes
            .iter()
            .flat_map(BTreeMap::keys)
            .find(|mode| *mode != "hand" && !modes.contains(&mode.as_str()))
        {
            Some(mode) => {
                let fix = "only a navi with `arms` changes modes, so add `arms: \"keepers_arm\"`";
                Err(source.problem_at_string(mode, unknown("arm mode", mode, modes.iter().copied(), fix)))
            }
            None => Ok(()),
        }
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = &str> {
        let arms = self.arm_modes.iter().flat_map(BTreeMap::values);
        self.hidden.iter().chain(arms).flatten().chain(&self.attach).map(String::as_str)
    }

    pub(super) fn gives_clip(&self, clip: Clip) -> bool {
        self.clips.keys().any(|name| clip_named(name) == Some(clip))
    }

    pub(super) fn chosen_clips(
        &self,
        animations: &[String],
    ) -> Result<BTreeMap<Clip, Option<usize>>, Problem> {
        let index_of = |key: &str, animation: &Animation| match animation {
            &Animation::Numbered(index) if index < animations.len() => Ok(index),
            Animation::Numbered(index) => {
                let count = animations.len();
                Err(self
                    .problem(key, format!("unknown clip {index}: the model has {count}, numbered from 0")))
            }
            Animation::Named(name) => animations.iter().position(|its| its == name).ok_or_else(|| {
                let fix =
                    if animations.is_empty() { "the model has none" } else { "`tidewire view` lists them" };
                match name.parse::<usize>() {
                    Ok(_) => {
                        self.problem(name, format!("unknown clip `{name}`: a clip's number has no quotes"))
                    }
                    Err(_) => {
                        self.problem(name, unknown("clip", name, animations.iter().map(String::as_str), fix))
                    }
                }
            }),
        };
        let chosen =
            self.clips.iter().filter_map(|(key, animation)| Some((clip_named(key)?, key, animation)));
        chosen
            .map(|(clip, key, it)| Ok((clip, it.as_ref().map(|it| index_of(key, it)).transpose()?)))
            .collect()
    }

    pub(super) fn problem(&self, word: &str, message: String) -> Problem {
        match &self.owner.0 {
            Some(owner) => owner.problem_at_string(word, message),
            None => Problem::new("(built in)", message),
        }
    }
}

fn clip_named(name: &str) -> Option<Clip> {
    Clip::ALL.into_iter().find(|clip| clip.name().eq_ignore_ascii_case(name))
}
