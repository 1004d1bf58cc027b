//! Stage files: the raft that a battle is fought on, and its weather.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::definition::{Context, Definition, definition};
use super::{Art, InvalidValue, Medium, PanelId, PanelKind, Side};

pub const MAX_ADRIFT: usize = 6;

definition! {
    StageDef from StageFile as "Stage";
    required {
        name: String,
    }
    defaulted {
        /// Panels that are not plain deck.
        panels: BTreeMap<PanelId, PanelKind>,
        /// Each round blows one of these, by chance. None is a calm.
        winds: Vec<Wind>,
        /// Each round has one of these, by chance.
        tides: Vec<Tide>,
        supplies: Supplies,
        /// Crates that stand on the raft at the start, each with its HP.
        obstacles: BTreeMap<PanelId, NonZeroU16>,
        /// Pictures of things that float in the sea around the raft.
        adrift: Vec<Art>,
    }
    optional {
        obstacle_model: Art,
        music: Art,
        backdrop: Art,
        /// A see-through picture that the wind carries over the backdrop.
        clouds: Art,
        /// The sea's deep, middle and foam colours.
        sea: [(u8, u8, u8); 3],
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename = "Supplies")]
pub struct Supplies {
    /// The percentage of rounds in which a supply crate comes.
    pub chance: u8,
    /// A crate holds one of these chips or a repair, by chance.
    #[serde(default)]
    pub chips: Vec<String>,
}

impl Definition for StageDef {
    type File = StageFile;

    fn build(file: StageFile, parent: Option<&Self>, context: &Context) -> Self {
        let it = file.over(parent, context);
        context.require(
            it.adrift.len() <= MAX_ADRIFT,
            "adrift",
            format!("`adrift` takes at most {MAX_ADRIFT} pictures"),
        );
        context.require(it.supplies.chance <= 100, "chance", "`chance` is a percentage, from 0 to 100");
        for at in it.obstacles.keys() {
            let message = format!("the obstacle on panel {at} is over a gap: move it");
            context.require(it.panels.get(at) != Some(&PanelKind::Gap), "obstacles", message);
        }
        context.require_chips(&it.supplies.chips);
        it
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        let pictures = all(Medium::Picture, self.backdrop.iter().chain(&self.clouds).chain(&self.adrift));
        [pictures, all(Medium::Model, &self.obstacle_model), all(Medium::Music, &self.music)].concat()
    }
}

/// Columns that a lob is blown to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Wind(i32);

impl TryFrom<i32> for Wind {
    type Error = InvalidValue;

    fn try_from(columns: i32) -> Result<Self, InvalidValue> {
        match columns {
            -2..=2 => Ok(Self(columns)),
            _ => Err(InvalidValue::Wind(columns)),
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
    /// The tide that floods that panel's row.
    pub fn in_row_of(panel: PanelId) -> Self {
        [Self::Far, Self::Middle, Self::Near][panel.row() as usize]
    }

    pub fn covers(self, panel: PanelId) -> bool {
        self == Self::in_row_of(panel)
    }
}
