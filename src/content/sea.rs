//! Sea files: what one leg of a voyage holds, and the shape of its islands.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::definition::{Context, Definition, definition, displace};
use super::{Art, Catalog, Fact, Feature, Medium};

/// A voyage is won after these. A sea may lie one leg beyond.
pub const LEGS: u8 = 3;
const COLUMNS: RangeInclusive<usize> = 5..=9;
const LANES: RangeInclusive<u8> = 2..=4;

definition! {
    SeaDef from SeaFile as "Sea";
    required {
        name: String,
        /// Its sky and water, and the raft of battles that have none of their own.
        stage: String,
        /// Ids of encounters, from the easiest.
        battles: Vec<String>,
        elites: Vec<String>,
        boss: String,
        /// Ids of the viruses on its islands.
        roamers: Vec<String>,
    }
    defaulted {
        text: String,
        /// Where it comes in a voyage. The seed offers two of the seas of each leg.
        leg: u8 = 1,
        /// It is offered only while these hold.
        when: Vec<Fact>,
        /// A battle whose own stage is none of these is moved to one. A boss's stays.
        stages: Vec<String>,
        /// How many stops each column of its chart has, give or take one.
        lanes: Vec<u8> = vec![3; 7],
        /// Stops that its chart has in place of common battles.
        favours: Vec<StopKind>,
        odds: Odds,
        /// Of its places. Each visit has two.
        features: Vec<Feature>,
        /// An island's width and its hills' height, in blocks.
        size: u8 = 32,
        height: u8 = 5,
        /// How far crags and overhangs stand out, in percent.
        roughness: u8 = 70,
        /// The tops of an island's lowest blocks, of most, and of its floating islets and peaks.
        shore: Ground = Ground::Sand,
        turf: Ground = Ground::Grass,
        peaks: Ground = Ground::Grass,
    }
    optional {
        /// The id of a trait that the navi wears in each of its battles.
        weather: String,
        /// For its chart and its islands.
        music: Art,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum StopKind {
    Battle,
    Elite,
    Event,
    Islands,
    Hold,
    Duel,
    Trader,
    Yard,
}

/// How its enemies differ from those of the same encounter on the ladder.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Odds {
    pub battles: Edge,
    pub elites: Edge,
    pub boss: Edge,
}

/// Percentages that are added to their HP, and to the damage that they deal.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edge {
    pub hp: i16,
    pub dealt: i16,
}

/// In the order of the columns of `voyage/ground.png`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Ground {
    #[default]
    Grass,
    Sand,
    Stone,
    Ice,
    Bog,
}

impl SeaDef {
    pub const SIZES: RangeInclusive<u8> = 24..=48;
    pub const HEIGHTS: RangeInclusive<u8> = 3..=8;
    pub const ROUGHNESSES: RangeInclusive<u8> = 0..=150;
}

impl Definition for SeaDef {
    type File = SeaFile;

    fn build(mut file: SeaFile, parent: Option<&Self>, context: &Context) -> Self {
        displace(&file.stage, &mut file.stages);
        displace(&file.stage, &mut file.music);
        let mut it = file.over(parent, context);
        for id in it.stages.iter().chain([&it.stage]) {
            context.look_up(id, Catalog::stage);
        }
        it.weather.iter().for_each(|id| _ = context.look_up(id, Catalog::worn_trait));
        context.link_facts(&mut it.when);
        let is_a_chart = COLUMNS.contains(&it.lanes.len()) && it.lanes.iter().all(|it| LANES.contains(it));
        context.require(is_a_chart, "lanes", "`lanes` lists 5 to 9 columns, of 2 to 4 stops each");
        for id in it.battles.iter().chain(&it.elites).chain([&it.boss]) {
            context.look_up(id, Catalog::encounter);
        }
        it.roamers.iter().for_each(|id| _ = context.look_up(id, Catalog::fighter));
        for (field, ids) in [("battles", &it.battles), ("elites", &it.elites), ("roamers", &it.roamers)] {
            context.require(!ids.is_empty(), field, format!("`{field}` needs at least one id"));
        }
        for (field, value, range) in [
            ("leg", it.leg, 1..=LEGS + 1),
            ("size", it.size, Self::SIZES),
            ("height", it.height, Self::HEIGHTS),
            ("roughness", it.roughness, Self::ROUGHNESSES),
        ] {
            let message = format!("`{field}` is from {} to {}, not {value}", range.start(), range.end());
            context.require(range.contains(&value), field, message);
        }
        it
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        all(Medium::Music, &self.music)
    }
}
