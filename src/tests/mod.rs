//! Headless tests through the real systems. They may use any module, so they stand apart from all.

mod characters;
mod chips;
mod content;
mod damage;
mod determinism;
#[cfg(feature = "window")]
mod devices;
mod guard;
mod harness;
mod models;
mod panels;
mod rounds;
mod scenarios;
mod shots;
mod statuses;
mod steps;
