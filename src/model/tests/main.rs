//! Reading models, and fitting them.

mod bad_art;
mod fitting;
mod formats;
mod humanoids;
mod materials;
mod models;
