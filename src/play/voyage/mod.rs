//! A voyage under way: its seas, stops, events and battles, and what each does to the run.

mod endings;
mod events;
mod expedition;
mod facts;
mod feats;
mod fight;
mod navigator;
mod news;
mod outcomes;
mod pilot;
mod places;
mod trade;

pub use endings::give_up;
pub use expedition::{Due, Expedition};
pub use facts::Facts;
pub use fight::{BITE_PERCENT, Fight};
pub use news::News;
pub use pilot::{Helm, sail};
pub use places::{FORFEIT_PERCENT, OUTGUNNED_PERCENT, Outing};
pub use trade::Pick;

/// By chance, and short enough to be told to a friend.
pub fn short_seed() -> u64 {
    crate::session::fresh_seed() % 1_000_000
}

/// The date in UTC, as in 20260131, so that it is the same all over the world.
pub fn seed_of_the_day() -> u64 {
    let today = time::UtcDateTime::now().date();
    u64::from(today.year().unsigned_abs()) * 10_000
        + u64::from(u8::from(today.month())) * 100
        + u64::from(today.day())
}
