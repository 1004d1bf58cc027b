//! Tidewire, a real-time battle game on a raft of 18 panels, as a library: for battle tests in Rust, and for
//! markers of your own. Everything that those need is in the [`prelude`].
//!
//! A battle test:
//!
//! ```
//! use tidewire::prelude::*;
//!
//! let mut battle = game().test().red("wick", 12).blue("dummy", 15).panel(15, PanelKind::Grass).start();
//! battle.red().use_chip("cinder");
//! battle.run_until_idle();
//! assert_eq!(battle.blue().damage_taken(), 100, "Ember on grass is doubled");
//! ```
//!
//! The whole game, with one more passive for files to name:
//!
//! ```no_run
//! use tidewire::prelude::*;
//!
//! #[derive(Component, Clone, Default, Hash)]
//! struct Nimble;
//!
//! fn quicken(mut bodies: Query<&mut Body, With<Nimble>>) {
//!     for mut body in &mut bodies {
//!         body.traits.step_ticks = 6;
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     tidewire::run_with(|rules| {
//!         rules.behaviour::<Nimble>(Role::Passive, "nimble").system(Stage::Fit, quicken);
//!     })
//! }
//! ```
#![warn(missing_docs)]

mod cli;
mod load;

pub use cli::{run, run_with};
pub use load::{LoadError, game, game_with};

/// Everything that a marker or a battle test needs.
///
/// | To | Start from |
/// |---|---|
/// | Test a battle | [`game`], [`TestSetup`](prelude::TestSetup) |
/// | Register a marker | [`Rules`](prelude::Rules), [`Stage`](prelude::Stage) |
/// | Learn what has happened | [`BattleEvents`](prelude::BattleEvents) |
/// | Launch, spawn or make a cue | [`BattleCommands`](prelude::BattleCommands) |
/// | Change a hit | [`PendingHit`](prelude::PendingHit) |
/// | Warn of an attack | [`Threats`](prelude::Threats) |
/// | Write an attack | [`Attack`](prelude::Attack), [`Part`](prelude::Part) |
pub mod prelude {
    #[doc(inline)]
    pub use tidewire_battle::prelude::*;

    pub use crate::{LoadError, game, game_with};
}

/// The manual's Rust runs with the doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/behaviours.md")]
#[doc = include_str!("../docs/testing.md")]
struct Manual;
