//! Stage and encounter files: where a battle is fought, and against whom.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{PanelId, PanelKind};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Stage")]
pub struct StageDef {
    pub name: String,
    /// Panels that are not plain deck.
    #[serde(default)]
    pub panels: BTreeMap<PanelId, PanelKind>,
    /// Each round blows one of these, by chance. None is a calm.
    #[serde(default)]
    pub winds: Vec<Wind>,
    pub backdrop: Option<String>,
    /// The sea's deep, middle and foam colours.
    pub sea: Option<[(u8, u8, u8); 3]>,
}

/// Columns that a lob is blown to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Wind(i32);

impl TryFrom<i32> for Wind {
    type Error = String;

    fn try_from(columns: i32) -> Result<Self, String> {
        match columns {
            -2..=2 => Ok(Self(columns)),
            _ => Err(format!("wind {columns} is out of range: it blows from -2 to 2")),
        }
    }
}

impl From<Wind> for i32 {
    fn from(wind: Wind) -> Self {
        wind.0
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Encounter")]
pub struct EncounterDef {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// The menu lists encounters from the lowest.
    #[serde(default)]
    pub difficulty: u8,
    pub stage: String,
    /// Ids of viruses or rival navis.
    pub enemies: Vec<String>,
}
