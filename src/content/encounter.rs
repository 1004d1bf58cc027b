//! Encounter files: who is fought, where, and for what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::definition::{Context, Definition, definition, displace};
use super::{Art, Catalog, Medium, PanelId, Stats, id_of};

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

    fn build(mut file: EncounterFile, parent: Option<&Self>, context: &Context) -> Self {
        displace(&file.enemies, &mut file.traits);
        displace(&file.enemies, &mut file.stats);
        let mut it = file.over(parent, context);
        context.look_up(&it.stage, Catalog::stage);
        let known = it.enemies.iter().filter_map(|id| context.look_up(id, Catalog::fighter)).count();
        if let (true, Err(message)) = (known == it.enemies.len(), it.count_enemies(context.catalog)) {
            context.require(false, "enemies", message);
        }
        it.forms.iter().for_each(|id| _ = context.look_up(id, Catalog::form));
        context.require_chips(&it.rewards);
        it.unlocks =
            it.unlocks.iter().filter_map(|id| Some(context.look_up(id, Catalog::form)?.id.clone())).collect();
        it.fittings = it
            .fittings
            .iter()
            .filter_map(|id| Some(context.look_up(id, Catalog::fitting)?.id.clone()))
            .collect();
        context.link_own_passives(&it.stats, &mut []);
        for (wearer, traits) in &it.traits {
            let is_there = it.enemies.iter().any(|enemy| id_of(enemy) == id_of(wearer));
            context.require(
                is_there,
                "traits",
                format!("`traits` names `{wearer}`, which is not among the `enemies`"),
            );
            traits.iter().for_each(|id| _ = context.look_up(id, Catalog::worn_trait));
        }
        let are_few = it.traits.values().flatten().count() <= MAX_TRAITS;
        context.require(are_few, "traits", format!("an encounter lists at most {MAX_TRAITS} `traits`"));
        it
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
