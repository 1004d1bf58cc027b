//! The custom layer: a file a character, each a few marker components and their systems.

pub mod navis;
pub mod viruses;
