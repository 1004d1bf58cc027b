//! Loading and checking content.

mod bad_art;
mod bundles;
mod content;
mod extending;
mod fitting;
mod gear;
mod mistakes;
mod models;
