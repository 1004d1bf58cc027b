//! Tidewire, a real-time battle game on a raft of 18 panels.
//!
//! Each group of modules below imports only from the groups above it.

// Without a window, nothing reads what the rules expose for showing.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod content;

mod battle;

mod navis;
mod viruses;

mod bench;
mod modes;
mod net;
mod pilot;
mod prize;
mod replay;
mod save;
mod scenario;
mod session;
mod trial;
mod voyage;

#[cfg(feature = "window")]
mod audio;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod screens;
#[cfg(feature = "window")]
mod view;

mod cli;

#[cfg(test)]
mod tests;

pub use cli::run;
