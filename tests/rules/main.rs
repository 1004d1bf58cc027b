//! The rule book: docs/rules.md as tests, written with nothing but the public API.

mod damage;
mod forms;
mod guard;
mod harness;
mod panels;
mod rounds;
mod statuses;
mod steps;
mod weather;

use tidewire::prelude::*;

/// Wick against the dummy, which has 1000 HP and does nothing.
fn practice() -> TestSetup {
    game().test().red("wick", 12).blue("dummy", 15)
}

/// Wick against Wick, with these panels.
fn duel(red: i64, blue: i64) -> TestSetup {
    game().test().red("wick", red).blue("wick", blue)
}
