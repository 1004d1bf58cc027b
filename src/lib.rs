//! Tidewire, a real-time battle game on a raft of 18 panels.

mod cli;

pub use cli::run;
