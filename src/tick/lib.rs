//! What every simulation shares, battles and places alike: one input a tick, seeded dice, and the clock.

mod clock;
mod dice;
mod input;

pub use clock::{MAX_TICKS_A_FRAME, TICK, TickClock};
pub use dice::Dice;
pub use input::{Button, Buttons, Hoist, Input};

/// Every time in the rules is a count of ticks.
pub const TICKS_A_SECOND: u32 = 60;
