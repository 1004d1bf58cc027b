//! Helpers that the screens' tests use too. They are not in the test kit, so that the rules' tests do not build this crate.

pub mod ends;
pub mod piloted;
pub mod trips;
