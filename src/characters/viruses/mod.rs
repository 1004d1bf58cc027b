//! The custom layer for viruses whose brains need more than a routine.

mod snip;

use tidewire_battle::Rules;

pub fn plugin(rules: &mut Rules) {
    snip::plugin(rules);
}
