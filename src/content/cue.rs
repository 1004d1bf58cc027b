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
}

pub(super) fn sounds(cues: &CueTable) -> Vec<(Medium, &Art)> {
    all(Medium::Music, cues.values().filter_map(|cue| cue.sound.as_ref()))
}
