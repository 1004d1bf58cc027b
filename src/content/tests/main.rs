//! Loading and checking content.

mod bundles;
mod content;
mod extending;
mod gear;
mod mistakes;
mod packs;
mod rewriting;
mod slips;
mod whole;
