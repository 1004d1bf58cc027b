//! The custom layer: a file a character or a chip, each a few marker components and their systems.
//!
//! It uses only what `tidewire::prelude` gives to anybody.

mod chips;
mod navis;
mod viruses;

use tidewire_battle::Rules;

/// Registers every built-in marker.
pub fn plugin(rules: &mut Rules) {
    navis::plugin(rules);
    viruses::plugin(rules);
    chips::plugin(rules);
}
