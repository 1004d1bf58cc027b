//! The voyage: a seeded run across three seas, and the islands, holds and duels on its chart.

mod chart;
mod expedition;
mod fight;
mod outcomes;
mod pilot;
mod run;
mod wares;

pub use chart::{Chart, Port, Stop};
pub use expedition::{Due, Expedition, Outing};
pub use fight::Fight;
pub use pilot::{Helm, sail};
pub use run::{Log, MOST_HARDSHIP, Run, TOUGHER_BY_PERCENT, Task};
pub use wares::{Goods, Ware};

/// By chance, and short enough to be told to a friend.
pub fn short_seed() -> u64 {
    crate::session::fresh_seed() % 1_000_000
}
