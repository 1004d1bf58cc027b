//! What every simulation shares, battles and places alike: one input a tick, and seeded dice.

mod dice;
mod input;

pub use dice::Dice;
pub use input::{Button, Buttons, Hoist, Input};

pub const TICKS_A_SECOND: u32 = 60;
