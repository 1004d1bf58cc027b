//! Encounter files: who is fought, where, and for what.

use serde::Deserialize;

use super::{Catalog, PanelId, Problem, Source};

const MOST_ENEMIES: usize = PanelId::COUNT / 2;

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
    /// How well rival navis play.
    #[serde(default)]
    pub level: Level,
    /// Forms that rival navis have.
    #[serde(default)]
    pub forms: Vec<String>,
    /// Seconds of fighting within which a win gets full marks for time.
    #[serde(default = "usual_par")]
    pub par: u16,
    /// Chips that it may give. With none listed, it may give any.
    #[serde(default)]
    pub rewards: Vec<String>,
}

fn usual_par() -> u16 {
    30
}

/// How well a CPU pilot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl EncounterDef {
    pub(super) fn verify(&self, source: &Source, catalog: &Catalog) -> Result<(), Problem> {
        source.look_up(&self.stage, |id| catalog.stage(id))?;
        self.enemies.iter().try_for_each(|id| source.look_up(id, |id| catalog.fighter(id)).map(drop))?;
        self.count_enemies(catalog).map_err(|message| source.problem_at("enemies", message))?;
        self.forms.iter().try_for_each(|id| source.look_up(id, |id| catalog.form(id)).map(drop))?;
        self.rewards.iter().try_for_each(|id| catalog.require_chip(id, source))
    }

    pub(super) fn count_enemies(&self, catalog: &Catalog) -> Result<(), String> {
        match self.enemies.iter().flat_map(|id| catalog.fighter(id)).map(|it| it.panels_filled()).sum() {
            1..=MOST_ENEMIES => Ok(()),
            _ => Err(format!("an encounter has 1 to {MOST_ENEMIES} enemies, and a wide one counts as 3")),
        }
    }
}
