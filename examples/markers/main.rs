//! The whole game, with a navi, a virus and a chip of our own.
//!
//! ```sh
//! cargo run --example markers -- battle --navi tern --vs copycat --chips slow_match
//! cargo test --example markers
//! ```
//!
//! These files work as they are as the `src` of a crate that depends on `tidewire`.

mod chip;
mod navi;
#[cfg(test)]
mod tests;
mod virus;

use std::path::Path;
use std::process::ExitCode;

use tidewire::prelude::*;

fn main() -> ExitCode {
    tidewire::run_with(plugin)
}

fn plugin(rules: &mut Rules) {
    // The RON files that name these markers lie beside this file.
    rules.content(Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("content"));
    navi::plugin(rules);
    virus::plugin(rules);
    chip::plugin(rules);
}
