//! A voyage under way: its places, its battles, and what each does to the run.

mod expedition;
mod fight;
mod news;
mod outcomes;
mod pilot;

pub use expedition::{Due, Expedition, Outing, Pick};
pub use fight::{BITE_PERCENT, Fight};
pub use news::News;
pub use outcomes::OUTGUNNED_PERCENT;
pub use pilot::{Helm, sail};

/// By chance, and short enough to be told to a friend.
pub fn short_seed() -> u64 {
    crate::session::fresh_seed() % 1_000_000
}
