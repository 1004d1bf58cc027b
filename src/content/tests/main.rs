//! Loading and checking content.

mod bad_art;
mod content;
mod extending;
mod fitting;
mod mistakes;
mod models;
mod parcels;
