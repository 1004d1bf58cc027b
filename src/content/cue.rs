//! How a file says that a marker's cue looks and sounds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::{Art, Look, Medium};

/// By the name that the marker gives the cue.
pub type CueTable = BTreeMap<String, CueDef>;

/// What is seen and heard of one cue. No rule reads it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename = "Cue")]
pub struct CueDef {
    /// A burst on the cue's panel, with that look's sound.
    pub look: Option<Look>,
    /// An Ogg Vorbis file, in place of the look's sound.
    pub sound: Option<Art>,
    /// They rise from the panel.
    pub words: Option<String>,
    /// The camera is kicked.
    pub shake: bool,
    /// What a sign of this name shows: it lies on its panel, or is stretched between its two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Art>,
    /// The picture stands beside whoever is on the panel.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub upright: bool,
    /// A model that stands on a sign's panel, and moves as the fighter does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub double: Option<Art>,
}

pub(super) fn art_of(cues: &CueTable) -> Vec<(Medium, &Art)> {
    let each = cues.values().map(|it| {
        [all(Medium::Music, &it.sound), all(Medium::Picture, &it.picture), all(Medium::Model, &it.double)]
    });
    each.flatten().flatten().collect()
}
