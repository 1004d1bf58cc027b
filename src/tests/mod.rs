//! Headless tests through the real systems. They may use any module, so they stand apart from all.

mod bad_art;
mod characters;
mod chip_answers;
mod chip_effects;
mod chips;
mod content;
mod corners;
#[cfg(feature = "window")]
mod couch;
mod damage;
mod decks;
mod determinism;
#[cfg(feature = "window")]
mod devices;
#[cfg(feature = "window")]
mod diagrams;
mod doll;
mod ends;
mod extending;
mod fitting;
#[cfg(feature = "window")]
mod footprint;
mod forms;
mod guard;
mod handshake;
mod harness;
#[cfg(feature = "window")]
mod layout;
mod link;
mod manual;
mod melee;
mod mistakes;
#[cfg(feature = "window")]
mod modding;
mod models;
mod modes;
#[cfg(feature = "window")]
mod online;
#[cfg(feature = "window")]
mod pages;
mod panels;
mod parcels;
mod pilots;
#[cfg(feature = "window")]
mod player;
mod prizes;
mod replays;
mod rollback;
mod rounds;
mod saves;
mod scenarios;
#[cfg(feature = "window")]
mod settings;
mod shelf;
mod shots;
#[cfg(feature = "window")]
mod showing;
mod soak;
mod statuses;
mod steps;
mod summons;
#[cfg(feature = "window")]
mod unseen;
#[cfg(feature = "window")]
mod viewer;
mod viruses;
mod voyage;
mod weather;
