//! Stage files: the raft that a battle is fought on, and its weather.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Catalog, PanelId, PanelKind, Problem, Side, Source};

pub const MOST_ADRIFT: usize = 6;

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
    /// Each round has one of these, by chance.
    #[serde(default)]
    pub tides: Vec<Tide>,
    #[serde(default)]
    pub supplies: Supplies,
    /// Crates that stand on the raft at the start, each with its HP.
    #[serde(default)]
    pub obstacles: BTreeMap<PanelId, NonZeroU16>,
    pub obstacle_model: Option<String>,
    pub music: Option<String>,
    pub backdrop: Option<String>,
    /// A see-through picture that the wind carries over the backdrop.
    pub clouds: Option<String>,
    /// Pictures of things that float in the sea around the raft.
    #[serde(default)]
    pub adrift: Vec<String>,
    /// The sea's deep, middle and foam colours.
    pub sea: Option<[(u8, u8, u8); 3]>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename = "Supplies")]
pub struct Supplies {
    /// The percentage of rounds in which a supply crate comes.
    pub chance: u8,
    /// A crate holds one of these chips or a repair, by chance.
    #[serde(default)]
    pub chips: Vec<String>,
}

impl StageDef {
    pub(super) fn verify(&self, source: &Source, catalog: &Catalog) -> Result<(), Problem> {
        if self.adrift.len() > MOST_ADRIFT {
            return Err(source.problem_at("adrift", format!("`adrift` takes at most {MOST_ADRIFT} pictures")));
        }
        if self.supplies.chance > 100 {
            return Err(source.problem_at("chance", "`chance` is a percentage, from 0 to 100".into()));
        }
        if let Some(at) = self.obstacles.keys().find(|at| self.panels.get(at) == Some(&PanelKind::Gap)) {
            return Err(source.problem_at("obstacles", format!("the obstacle on panel {at} is over a gap")));
        }
        self.supplies.chips.iter().try_for_each(|id| catalog.require_chip(id, source))
    }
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

impl Wind {
    /// The wind that blows this much the way that `side` faces.
    pub fn behind(self, side: Side) -> Self {
        Self(self.0 * side.ahead())
    }
}

/// Which row a round's tide floods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Tide {
    Far,
    Middle,
    Near,
    #[default]
    Slack,
}

impl Tide {
    pub fn in_row_of(panel: PanelId) -> Self {
        [Self::Far, Self::Middle, Self::Near][panel.row() as usize]
    }

    pub fn covers(self, panel: PanelId) -> bool {
        self == Self::in_row_of(panel)
    }
}
