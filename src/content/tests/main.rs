//! Loading and checking content.

mod bad_art;
mod bundles;
mod content;
mod extending;
mod fitting;
mod mistakes;
mod models;
