//! The voyage: a seeded run across three seas, and the islands, holds and duels on its chart.

mod chart;
pub mod duel;
mod expedition;
mod fight;
pub mod hold;
pub mod islands;
mod outcomes;
mod pilot;
mod place;
mod run;
mod terrain;
mod walking;
mod wares;

pub use chart::{Chart, Port, Stop};
pub use expedition::{Due, Expedition, Outing};
pub use fight::Fight;
pub use pilot::{Helm, sail};
pub use place::{Place, PlaceKind, Stir, Stirs, Upshot};
pub use run::{Log, MOST_HARDSHIP, Run, TOUGHER_BY_PERCENT, Task};
pub use terrain::{SEA_LEVEL, Terrain};
#[cfg(test)]
pub use walking::TOP_FALL_SPEED;
pub use walking::{Gait, STATURE, Slab, Walker};
pub use wares::{Goods, Ware};

use crate::battle::{Dice, TICKS_A_SECOND};

/// One tick, in seconds.
pub const STEP: f32 = 1.0 / TICKS_A_SECOND as f32;

/// A seed that follows from another, and differs for each `branch`.
fn next_seed(seed: u64, branch: u64) -> u64 {
    let mut dice = Dice::new(seed, !branch);
    (0..4).fold(0, |bits, _| bits << 16 | u64::from(dice.between(0, u16::MAX)))
}

/// From this seed, or else from one that follows from it.
fn first_that_suits<T>(seed: u64, make: impl FnMut(u64) -> Option<T>) -> T {
    let mut seeds = std::iter::successors(Some(seed), |&it| Some(next_seed(it, 0)));
    seeds.find_map(make).expect("the seeds never run out")
}

/// By chance, and short enough to be told to a friend.
pub fn short_seed() -> u64 {
    crate::session::fresh_seed() % 1_000_000
}
