//! The whole game, with no window and no renderer.

mod audit;
mod cards;
mod couch;
mod devices;
mod diagrams;
mod footprint;
mod layout;
mod machines;
mod modding;
mod mods;
mod online;
mod pages;
mod player;
mod presses;
mod scenes;
mod settings;
mod showing;
mod staging;
mod stowage;
#[path = "../../play/tests/support/mod.rs"]
#[expect(dead_code, reason = "these tests use only some of it")]
mod support;
mod typing;
mod unseen;
mod viewer;
mod voyage;
