//! Reads a model of any common format into one plain form, and fits that to the raft. No engine is involved, so
//! `check` and the window cannot disagree.

mod body;
mod cache;
mod check;
mod fit;
mod humanoid;
mod model;
mod names;
mod pose;
mod read;
mod tidy;

pub use cache::{load, load_with};
pub use check::{Findings, check_art};
pub use fit::{Fitted, ModelInfo, Origin, fit};
pub use model::{Alpha, Animation, Joint, Material, Mesh, Model, Node, Part, Texture, Trs, Wrap};
pub use read::{ENDINGS, side_files};
