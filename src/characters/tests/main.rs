//! The built-in cast.

mod characters;
mod manual;
mod markers;
mod navis;
mod tricks;
mod viruses;
