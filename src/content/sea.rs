//! Sea files: what one leg of a voyage holds, and the shape of its islands.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::definition::{Context, Definition, definition};
use super::{Art, Catalog, Medium};

pub const LEGS: u8 = 3;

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
        /// Where it comes in a voyage. The seed picks among the seas of one leg.
        leg: u8 = 1,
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
    optional {}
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

    fn build(file: SeaFile, parent: Option<&Self>, context: &Context) -> Self {
        let it = file.over(parent, context);
        context.look_up(&it.stage, Catalog::stage);
        for id in it.battles.iter().chain(&it.elites).chain([&it.boss]) {
            context.look_up(id, Catalog::encounter);
        }
        it.roamers.iter().for_each(|id| _ = context.look_up(id, Catalog::fighter));
        for (field, ids) in [("battles", &it.battles), ("elites", &it.elites), ("roamers", &it.roamers)] {
            context.require(!ids.is_empty(), field, format!("`{field}` needs at least one id"));
        }
        for (field, value, range) in [
            ("leg", it.leg, 1..=LEGS),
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
        Vec::new()
    }
}
