//! Battle tests in plain Rust. Anything that a test gets wrong, such as an id, panics at the test's own line.

mod battle;
mod fighter;
mod setup;

use std::fmt::Display;

use tidewire_content::PanelId;

pub use battle::TestBattle;
pub use fighter::TestFighter;
pub use setup::TestSetup;

#[track_caller]
fn must<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

#[track_caller]
fn panel(number: i64) -> PanelId {
    must(number.try_into())
}
