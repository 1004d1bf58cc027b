//! The rules of a voyage's places: islands, holds and gun duels.

pub mod duel;
mod event;
pub mod hold;
pub mod islands;
mod place;
mod terms;
mod terrain;
mod walking;

use tidewire_tick::{Dice, TICKS_A_SECOND};

pub use event::{PlaceEvent, PlaceEvents, PlaceOutcome};
pub use place::Place;
pub use terms::Terms;
pub use terrain::{SEA_LEVEL, Terrain};
pub use tidewire_content::PlaceKind;
pub use walking::{Gait, STATURE, Slab, TOP_FALL_SPEED, Walker};

/// One tick, in seconds.
pub const STEP: f32 = 1.0 / TICKS_A_SECOND as f32;

/// A seed that follows from another, and differs for each `branch`.
pub fn next_seed(seed: u64, branch: u64) -> u64 {
    let mut dice = Dice::new(seed, !branch);
    (0..4).fold(0, |bits, _| bits << 16 | u64::from(dice.between(0, u16::MAX)))
}

/// From this seed, or else from one that follows from it.
fn first_that_suits<T>(seed: u64, make: impl FnMut(u64) -> Option<T>) -> T {
    let mut seeds = std::iter::successors(Some(seed), |&it| Some(next_seed(it, 0)));
    seeds.find_map(make).expect("the seeds never run out")
}
