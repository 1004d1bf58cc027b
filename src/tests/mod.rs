//! Headless tests through the real systems. They may use any module, so they stand apart from all.

mod characters;
mod chip_answers;
mod chip_effects;
mod chips;
mod content;
mod corners;
mod damage;
mod determinism;
#[cfg(feature = "window")]
mod devices;
mod forms;
mod guard;
mod harness;
mod melee;
mod models;
mod panels;
mod pilots;
mod prizes;
mod rounds;
mod scenarios;
mod shots;
mod soak;
mod statuses;
mod steps;
mod summons;
mod viruses;
mod weather;
