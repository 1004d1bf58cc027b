//! The built-in cast.

mod characters;
mod manual;
mod markers;
mod viruses;
