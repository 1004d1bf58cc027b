//! Encounter files: who is fought, where, and for what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::definition::{Context, Definition, definition, displace};
use super::{Art, Catalog, Medium, PanelId, Problem, Stats, id_of};

const MAX_TRAITS: usize = 32;
const MAX_ENEMIES: usize = PanelId::COUNT / 2;

definition! {
    EncounterDef from EncounterFile as "Encounter";
    required {
        name: String,
        stage: String,
        /// Ids of viruses or rival navis.
        enemies: Vec<String>,
    }
    defaulted {
        text: String,
        /// The ladder lists encounters from the lowest.
        difficulty: u8,
        /// How well rival navis play.
        level: Level,
        /// Forms that rival navis have.
        forms: Vec<String>,
        /// Seconds of fighting within which a win gets full marks for time.
        par: u16 = 30,
        /// Chips that it may give. With none listed, it may give any.
        rewards: Vec<String>,
        /// Forms that a win on the ladder gives. A bond or a rig that none gives is everybody's.
        unlocks: Vec<String>,
        /// Fittings that a win on the ladder gives. One that none gives is everybody's.
        fittings: Vec<String>,
        /// The traits that enemies wear, by the enemy's id.
        traits: BTreeMap<String, Vec<String>>,
        /// What all of its enemies have added.
        stats: Stats,
        /// Without it, the encounter is only in free battle.
        ladder: bool = true,
    }
    optional {}
}

/// How well a CPU pilot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, clap::ValueEnum)]
pub enum Level {
    /// It lines up and fires, and never dodges or guards.
    Masher,
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Definition for EncounterDef {
    type File = EncounterFile;

    fn build(mut file: EncounterFile, parent: Option<&Self>, context: &Context) -> Result<Self, Problem> {
        let &Context { source, catalog, .. } = context;
        displace(&file.enemies, &mut file.traits);
        displace(&file.enemies, &mut file.stats);
        let mut it = file.over(parent, source)?;
        source.look_up(&it.stage, |id| catalog.stage(id))?;
        it.enemies.iter().try_for_each(|id| source.look_up(id, |id| catalog.fighter(id)).map(drop))?;
        it.count_enemies(catalog).map_err(|message| source.problem_at("enemies", message))?;
        it.forms.iter().try_for_each(|id| source.look_up(id, |id| catalog.form(id)).map(drop))?;
        it.rewards.iter().try_for_each(|id| catalog.require_chip(id, source))?;
        for id in &mut it.unlocks {
            *id = source.look_up(id, |id| catalog.form(id))?.id.clone();
        }
        context.link_own_passives(&it.stats, &mut [])?;
        for id in &mut it.fittings {
            *id = source.look_up(id, |id| catalog.fitting(id))?.id.clone();
        }
        for (wearer, traits) in &it.traits {
            if it.enemies.iter().all(|enemy| id_of(enemy) != id_of(wearer)) {
                return Err(source.problem_at(
                    "traits",
                    format!("`traits` names `{wearer}`, which is not among the `enemies`"),
                ));
            }
            traits.iter().try_for_each(|id| source.look_up(id, |id| catalog.worn_trait(id)).map(drop))?;
        }
        if it.traits.values().flatten().count() > MAX_TRAITS {
            return Err(
                source.problem_at("traits", format!("an encounter lists at most {MAX_TRAITS} `traits`"))
            );
        }
        Ok(it)
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        Vec::new()
    }
}

impl EncounterDef {
    /// With its enemies as their own files give them.
    pub fn plain(&self) -> Self {
        Self { traits: BTreeMap::new(), stats: Stats::default(), ..self.clone() }
    }

    pub(super) fn count_enemies(&self, catalog: &Catalog) -> Result<(), String> {
        match self.enemies.iter().flat_map(|id| catalog.fighter(id)).map(|it| it.panels_filled()).sum() {
            1..=MAX_ENEMIES => Ok(()),
            _ => Err(format!("an encounter has 1 to {MAX_ENEMIES} enemies, and a wide one counts as 3")),
        }
    }
}
