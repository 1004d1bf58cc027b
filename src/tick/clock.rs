//! Turns the time that frames take into whole ticks.

use std::time::Duration;

use super::TICKS_A_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_A_SECOND as u64));
/// After a stall the game slows rather than leaps. Under a step's length, so that a tap never steps twice.
pub const MAX_TICKS_A_FRAME: u32 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct TickClock {
    /// Time that has passed and has not been taken as a tick.
    lag: Duration,
}

impl TickClock {
    /// Time beyond `max_ticks` is lost.
    pub fn add(&mut self, elapsed: Duration, max_ticks: u32) {
        self.lag = (self.lag + elapsed).min(TICK * max_ticks);
    }

    /// Says whether a tick was due.
    pub fn take_tick(&mut self) -> bool {
        let is_due = self.lag >= TICK;
        if is_due {
            self.lag -= TICK;
        }
        is_due
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between_ticks(&self) -> f32 {
        self.lag.div_duration_f32(TICK).min(1.0)
    }
}
