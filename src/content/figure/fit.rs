//! What a file says about its model, in place of the game's guesses.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bone, Clip};
use crate::definition::Context;
use crate::problem::unknown;
use crate::{Problem, Source};

/// `docs/models.md` describes the fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fit {
    pub scale: Option<f32>,
    pub turn: Option<f32>,
    /// By the contract's name. `None` asks for the motion of the whole body.
    pub clips: BTreeMap<String, Option<Animation>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bones: BTreeMap<String, Option<String>>,
    pub hidden: Option<Vec<String>>,
    pub arm_modes: Option<BTreeMap<String, Vec<String>>>,
    pub attach: Option<String>,
    /// Panels ahead, up and to the left of where appendages would be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grip: Option<(f32, f32, f32)>,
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
pub enum Animation {
    Numbered(usize),
    Named(String),
}

impl Animation {
    /// The name that asks for the shared clip, unless the model has one that is called so.
    pub const SHARED: &str = "shared";
}

/// As a file has it.
impl fmt::Display for Animation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbered(number) => number.fmt(f),
            Self::Named(name) => write!(f, "{name:?}"),
        }
    }
}

impl Fit {
    pub const FIELDS: [&str; 8] =
        ["scale", "turn", "clips", "bones", "hidden", "arm_modes", "attach", "grip"];

    /// Checks what needs no model. `modes` are those that the fighter's `arms` call for.
    pub(crate) fn verify(&mut self, modes: &[&str], context: &Context) {
        self.owner.0.get_or_insert_with(|| context.source.clone());
        let grip = self.grip.into_iter().flat_map(<[f32; 3]>::from).map(|it| ("grip", Some(it), -2.0, 2.0));
        for (field, value, min, max) in
            grip.chain([("scale", self.scale, 1e-6, 1e6), ("turn", self.turn, -360.0, 360.0)])
        {
            if let Some(value) = value.filter(|value| !(min..=max).contains(value)) {
                context.require(
                    false,
                    field,
                    format!("`{value}` is out of range: `{field}` takes a number from {min} to {max}"),
                );
            }
        }
        let report = |what, name: &str, known: Vec<String>, fix| {
            let message = unknown(what, name, known.iter().map(String::as_str), fix);
            context.report(context.source.problem_at_string(name, message));
        };
        for name in self.clips.keys().filter(|name| Clip::named(name).is_none()) {
            report("clip", name, Clip::ALL.map(Clip::name).into(), "");
        }
        for name in self.bones.keys().filter(|name| Bone::named(name).is_none()) {
            report("bone", name, Bone::ALL.map(Bone::name).into(), "");
        }
        for mode in self
            .arm_modes
            .iter()
            .flat_map(BTreeMap::keys)
            .filter(|it| *it != "hand" && !modes.contains(&&it[..]))
        {
            let fix = "only a navi with `arms` changes modes, so add `arms: \"keepers_arm\"`";
            report("arm mode", mode, modes.iter().map(|&it| it.into()).collect(), fix);
        }
    }

    /// The names of all those that it mentions.
    pub fn nodes(&self) -> impl Iterator<Item = &str> {
        let arms = self.arm_modes.iter().flat_map(BTreeMap::values);
        let listed = self.hidden.iter().chain(arms).flatten();
        listed.chain(self.bones.values().flatten()).chain(&self.attach).map(String::as_str)
    }

    pub fn gives_clip(&self, clip: Clip) -> bool {
        self.clips.keys().any(|name| Clip::named(name) == Some(clip))
    }

    pub fn gives_bone(&self, bone: Bone) -> bool {
        self.bones.keys().any(|name| Bone::named(name) == Some(bone))
    }

    /// Under the key that it has already, however that is spelt.
    pub fn set_clip(&mut self, clip: Clip, animation: Option<Animation>) {
        let key = self.clips.keys().rfind(|it| Clip::named(it) == Some(clip)).cloned();
        self.clips.insert(key.unwrap_or(clip.name()), animation);
    }

    pub fn set_bone(&mut self, bone: Bone, node: Option<String>) {
        let key = self.bones.keys().rfind(|it| Bone::named(it) == Some(bone)).cloned();
        self.bones.insert(key.unwrap_or(bone.name()), node);
    }

    /// Each thing that it gives, by its path in a file and as a file has it.
    pub(crate) fn entries(&self) -> BTreeMap<Vec<String>, String> {
        fn written(value: &Option<impl fmt::Debug>) -> Option<String> {
            value.as_ref().map(|it| format!("{it:?}"))
        }
        let fields = [
            ("scale", written(&self.scale)),
            ("turn", written(&self.turn)),
            ("hidden", written(&self.hidden)),
            ("arm_modes", written(&self.arm_modes)),
            ("attach", written(&self.attach)),
            ("grip", written(&self.grip)),
        ];
        let fields = fields.into_iter().filter_map(|(field, value)| Some((vec![field.into()], value?)));
        let clips = self.clips.iter().map(|(key, it)| ("clips", key, it.as_ref().map(Animation::to_string)));
        let keyed = clips.chain(self.bones.iter().map(|(key, it)| ("bones", key, written(it))));
        let keyed = keyed.map(|(field, key, value)| {
            (vec![field.into(), format!("{key:?}")], value.unwrap_or("None".into()))
        });
        fields.chain(keyed).collect()
    }

    /// Placed at a string in it.
    pub fn problem(&self, word: &str, message: String) -> Problem {
        match &self.owner.0 {
            Some(owner) => owner.problem_at_string(word, message),
            None => Problem::new("(built in)", message),
        }
    }
}
