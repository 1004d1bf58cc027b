//! The built-in cast.

mod characters;
mod manual;
mod viruses;
